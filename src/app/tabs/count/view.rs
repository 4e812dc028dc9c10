//! The controls and the table.

use egui::{Align, CentralPanel, Layout, ProgressBar, Ui, UiBuilder, vec2};

use super::{Command, CountTab, View, plot, table};
use crate::app::tabs::Tab;
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, Card, Icon, inputs, layout};
use crate::count::MAX_EMPTY_SIZE;
use crate::task;
use crate::words::listed;

/// What the tab needs to have the table and the plot side by side, and one above the other.
const WIDTH_FOR_BOTH: f32 = 900.0;
const HEIGHT_FOR_BOTH: f32 = 530.0;
const TABLE_SHARE: f32 = 0.58;
/// Enough for the longest numbers. Any more is the plot's.
const WIDEST_TABLE: f32 = 860.0;
/// Enough for Start, Pause and Resume, so that the next button stays where it is.
const START_WIDTH: f32 = 100.0;
const SWITCH_WIDTH: f32 = 116.0;
/// Enough for a note of two rows, so that the table stays where it is.
const PROGRESS_HEIGHT: f32 = 32.0;
const SHOWS_PLOT: &str = "shows plot";

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    CentralPanel::no_frame().frame(layout::page(ui)).show(ui, |ui| {
        let is_wide = ui.available_width() >= WIDTH_FOR_BOTH;
        let has_room_for_both = is_wide || ui.available_height() >= HEIGHT_FOR_BOTH;
        if !is_wide {
            ui.horizontal(|ui| steppers(view, ui));
        }
        ui.horizontal(|ui| {
            if is_wide {
                steppers(view, ui);
            }
            buttons(view, ui);
            if !has_room_for_both {
                table_or_plot_switch(ui);
            }
        });
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), PROGRESS_HEIGHT));
        let line = UiBuilder::new().id_salt("progress").max_rect(line).layout(Layout::left_to_right(Align::Center));
        progress(tab, &mut ui.new_child(line));

        let room = ui.available_rect_before_wrap();
        let (table_rect, plot_rect) = if is_wide {
            room.split_left_right_at_x(room.left() + (room.width() * TABLE_SHARE).min(WIDEST_TABLE))
        } else if has_room_for_both {
            room.split_top_bottom_at_fraction(TABLE_SHARE)
        } else {
            let show = if layout::remembered(ui, SHOWS_PLOT, false) { plot::show } else { table::show };
            return card(ui, "table or plot", room, |ui| show(tab, ui));
        };
        card(ui, "table", table_rect, |ui| table::show(tab, ui));
        card(ui, "plot", plot_rect, |ui| plot::show(tab, ui));
    });
}

/// At the right end of its row.
fn table_or_plot_switch(ui: &mut Ui) {
    ui.add_space((ui.available_width() - SWITCH_WIDTH).max(0.0));
    let shows_plot = layout::remembered(ui, SHOWS_PLOT, false);
    if let Some(shows_plot) = ui::segments(ui, [(false, "Table"), (true, "Plot")], |value| value == shows_plot) {
        layout::remember(ui, SHOWS_PLOT, shows_plot);
    }
}

fn card(ui: &mut Ui, name: &str, rect: egui::Rect, contents: impl FnOnce(&mut Ui)) {
    let rect = rect.shrink(4.0);
    Card::Plain.paint(ui, rect);
    contents(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(12.0, 8.0)))));
}

fn steppers(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let sizes = 1..=MAX_EMPTY_SIZE;
    let steppers = [
        ("From", "First size", tab.from, sizes.clone(), Command::SetFrom as fn(u32) -> Command),
        ("to", "Last size", tab.to, sizes, Command::SetTo),
        ("Threads", "Thread count", tab.threads().get() as u32, 1..=task::cores().get() as u32, Command::SetThreads),
    ];
    for (text, label, value, range, command) in steppers {
        ui.allocate_ui_with_layout(
            vec2(112.0 + 8.0 * text.len() as f32, CONTROL),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.weak(text);
                let changed = ui
                    .add_enabled_ui(tab.is_enabled(&command(value)), |ui| inputs::stepper(ui, label, value, &range))
                    .inner;
                view.commands.extend(changed.filter(|&value| value > 0).map(command));
            },
        );
    }
}

fn buttons(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let (icon, verb) = if tab.is_running {
        (Icon::Pause, "Pause")
    } else if tab.counts.queue.is_empty() {
        (Icon::Play, "Start")
    } else {
        (Icon::Play, "Resume")
    };
    let filling = Layout::centered_and_justified(egui::Direction::LeftToRight);
    let start =
        ui.allocate_ui_with_layout(vec2(START_WIDTH, CONTROL), filling, |ui| ui::primary(ui, (icon.atom(), verb)));
    if start.inner.clicked() {
        view.send(Command::StartPause);
    }
    view.button(ui, Command::Cancel);
}

fn idle_note(tab: &CountTab) -> String {
    let counts = &tab.counts;
    let begun =
        counts.unfinished.keys().map(|&size| (size, counts.fraction_done(size))).filter(|&(_, done)| done > 0.0);
    let begun: Vec<String> = begun.map(|(size, done)| format!("{size}×{size} at {}", percent(done))).collect();
    if begun.is_empty() {
        "Every count is computed here. The published value (OEIS) stands beside it only as a check.".to_owned()
    } else {
        format!("Kept for when you ask again: {}.", listed(begun))
    }
}

/// Rounded down, so that 100% means done.
fn percent(done: f64) -> String {
    format!("{:.1}%", (done * 1000.0).floor() / 10.0)
}

fn progress(tab: &CountTab, ui: &mut Ui) {
    let Some((size, done)) = tab.progress() else {
        ui::note(ui, idle_note(tab));
        return;
    };
    ui::live(
        &ui.label(theme::strong(format!("{} {size}×{size}", if tab.is_running { "Counting" } else { "Paused at" }))),
    );
    let bar = ProgressBar::new(done as f32)
        .desired_width((ui.available_width() - 240.0).clamp(60.0, 420.0))
        .desired_height(8.0);
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = theme::tokens(ui).control_hovered;
        ui.add(bar.fill(theme::tokens(ui).primary));
    });
    let left = tab.job.as_ref().filter(|_| tab.is_running).and_then(|job| job.task.time_left());
    ui.weak(format!("{}{}", percent(done), left.map_or(String::new(), |left| format!(", {} left", ui::about(left)))));
}
