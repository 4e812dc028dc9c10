//! The table, over one row with the progress and the buttons.

use egui::{Label, Rect, RichText, Ui, vec2};

use super::{Command, CountTab, View, plot, side, table};
use crate::app::ui::side_panel::{self, Width};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, Card, ControlRow, filling, layout};
use crate::words::listed;

/// Enough for the longest numbers.
const MAX_WIDTH: f32 = 860.0;
/// Enough for Start, Pause, Resume and Cancel.
const BUTTON_WIDTH: f32 = 88.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    side_panel::show(view, ui, Width::USUAL, main, side::show);
}

fn main(view: &mut View, ui: &mut Ui) {
    let margin = if layout::is_low(ui) { 0.0 } else { space::M };
    let room = ui.available_rect_before_wrap();
    let sides = ((room.width() - MAX_WIDTH) / 2.0).max(margin).floor();
    let room = room.with_min_y(room.top() + margin).shrink2(vec2(sides, 0.0));
    let (above, row) = room.split_top_bottom_at_y(room.bottom() - ControlRow::height(ui));
    controls(view, ui, ControlRow { rest: row });

    let card = above.with_max_y(above.bottom() - space::M);
    Card::Plain.paint(ui, card);
    let ui = &mut layout::column_in(ui, "card", card.shrink(space::S));
    if side::is_plot_in_tables_place(ui) {
        plot::show(view.tab, ui);
    } else {
        table::show(view, ui);
    }
}

fn controls(view: &mut View, ui: &mut Ui, mut row: ControlRow) {
    let tab = view.tab;
    let has_count = !tab.counts.queue.is_empty();
    let start = row.take_left(BUTTON_WIDTH);
    let verb = if tab.is_running {
        "Pause"
    } else if has_count {
        "Resume"
    } else {
        "Start"
    };
    view.control(&mut filling(ui, "start", start), Command::StartPause, |ui, _| ui::primary(ui, verb));
    if has_count {
        let cancel = row.take_left(BUTTON_WIDTH);
        view.control(&mut filling(ui, "cancel", cancel), Command::Cancel, |ui, _| ui.button("Cancel"));
    }
    let rest = row.rest.with_min_x(row.rest.left() + space::S);
    match tab.progress() {
        Some((size, done)) => progress(tab, ui, rest, size, done),
        None => {
            let note = Label::new(RichText::new(idle_note(tab, layout::is_low(ui))).size(text::NOTE).weak()).wrap();
            layout::row_in(ui, "note", rest).add(note);
        }
    }
}

/// What Start would do. If it `is_short`, it has one sentence.
fn idle_note(tab: &CountTab, is_short: bool) -> String {
    let counts = &tab.counts;
    let missing = tab.missing();
    let begun =
        counts.unfinished.keys().map(|&size| (size, counts.fraction_done(size))).filter(|&(_, done)| done > 0.0);
    let begun: Vec<String> = begun.map(|(size, done)| format!("{size}×{size} at {}", percent(done))).collect();
    let mut sentences = Vec::new();
    if let Some(last) = missing.last() {
        let time = tab.time_for(&missing).map(ui::estimate);
        sentences.extend(time.map(|time| format!("Up to {last}×{last} takes {time} on this machine.")));
    } else {
        sentences.push("The chosen sizes are all counted.".to_owned());
    }
    if !begun.is_empty() {
        sentences.push(format!("Kept for when you ask again: {}.", listed(begun)));
    }
    if is_short { sentences.pop().unwrap_or_default() } else { sentences.join(" ") }
}

/// Rounded down, so that 100% means done.
fn percent(done: f64) -> String {
    format!("{:.1}%", (done * 1000.0).floor() / 10.0)
}

/// The words stand over a bar for the current size.
fn progress(tab: &CountTab, ui: &mut Ui, rect: Rect, size: u32, done: f64) {
    /// With less, the time left matters more, and the button tells whether the count runs.
    const MIN_WIDTH_FOR_VERB: f32 = 260.0;

    let (words, bar) = rect.split_top_bottom_at_y(rect.bottom() - space::M);
    ui::progress_bar(&mut layout::row_in(ui, "bar", bar), done, bar.width());
    let ui = &mut layout::row_in(ui, "progress", words);
    let heading = if rect.width() < MIN_WIDTH_FOR_VERB {
        format!("{size}×{size}")
    } else if tab.is_running {
        format!("Counting {size}×{size}")
    } else {
        format!("Paused at {size}×{size}")
    };
    ui::live(&ui.label(theme::strong(heading).size(text::NOTE)));
    let queue = &tab.counts.queue;
    let mut words = percent(done);
    if let Some(time) = tab.time_for(queue) {
        let short = format!("{} left", ui::estimate(time));
        let left = match queue[..] {
            [_, .., last] => format!("{short} for all up to {last}×{last}"),
            _ => short.clone(),
        };
        // Short of room, the bar says how much is done.
        let wordings = [format!("{words} done; {left}"), left, short];
        let font = egui::FontId::proportional(text::NOTE);
        let fits = |words: &String| ui::text_width(ui, words, font.clone()) <= ui.available_width();
        words = wordings.into_iter().find(fits).unwrap_or(words);
    }
    ui.add(Label::new(RichText::new(words).size(text::NOTE).weak()).truncate());
}
