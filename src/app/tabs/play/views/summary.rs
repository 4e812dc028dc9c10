//! The card that holds the rule, the hint or the result. It has one height, so that nothing below it ever moves.

use std::time::Duration;

use egui::{Align, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use crate::app::tabs::play::attempt::{Attempt, clock_face};
use crate::app::tabs::play::{Command, Dialog, Tool, View};
use crate::app::ui::{self, Card, theme};
use crate::words::counted;

const PADDING: f32 = theme::space::M;
/// The clock must have turned when the window wakes, or it would need a second repaint.
const PAST_THE_SECOND: Duration = Duration::from_millis(10);

/// The puzzle's name and its clock, over a card of this `height`.
pub fn show(view: &mut View, ui: &mut Ui, height: f32) {
    heading(view, ui);
    let tab = view.tab;
    let game = tab.game();
    // Only the rule's card says how to put a queen down again.
    let has_free_hands = tab.carried.is_none();
    let result = tab.attempt().filter(|attempt| has_free_hands && attempt.is_finished && game.board.is_solution());

    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    if let Some(help) = tab.warning {
        return super::warning::show(view, ui, rect, help);
    }
    if has_free_hands && let Some((hint, index)) = tab.shown_hint() {
        return super::hint::show(view, ui, rect, hint, index);
    }
    let card = if result.is_some() { Card::Accent } else { Card::Quiet };
    card.paint(ui, rect);
    let inside = rect.shrink(PADDING);
    if let Some(attempt) = result {
        within(ui, "result", inside, |ui| finish(view, ui, attempt));
        return;
    }
    let (text, buttons) = inside.split_top_bottom_at_y(inside.bottom() - ui.spacing().interact_size.y);
    let text = text.with_max_y(text.bottom() - PADDING / 2.0);
    within(ui, "rule", text, |ui| scrolled(ui, |ui| rule(view, ui)));
    if (tab.tool == Tool::Block) {
        within(ui, "editing", buttons, |ui| {
            if ui::primary(ui, "Done editing").clicked() {
                view.send(Command::ToggleTool(Tool::Block));
            }
        });
    }
}

fn within(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)));
    child.spacing_mut().item_spacing.y = 4.0;
    contents(&mut child);
}

fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents);
}

fn heading(view: &View, ui: &mut Ui) {
    let tab = view.tab;
    let game = tab.game();
    let title = match game.id() {
        Some(id) => match game.day {
            Some(day) => format!("Daily, {}: {}", day.short_name(), id.level),
            None => format!("Puzzle: {}", id.level),
        },
        None if game.is_puzzle() => "Puzzle".to_owned(),
        None => "Open board".to_owned(),
    };
    ui.horizontal(|ui| {
        ui.label(theme::strong(title));
        let Some(attempt) = tab.attempt().filter(|_| tab.shows_clock) else { return };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(clock_face(attempt.time)));
        if tab.scorer.is_running() {
            let to_next_second = Duration::from_secs(1) - Duration::new(0, attempt.time.subsec_nanos());
            ui.ctx().request_repaint_after(to_next_second + PAST_THE_SECOND);
        }
    });
}

fn rule(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let queens = counted(tab.game().board.size(), "queen");
    ui.label(format!("Place {queens} so that no two share a row, a column or a diagonal."));
    let advice = if tab.carried.is_some() {
        "Move the cursor, then press Enter to put her down."
    } else if (tab.tool == Tool::Block) {
        "Click a square to block or unblock it."
    } else if tab.attempt().is_some_and(|attempt| attempt.is_given_away) {
        "This puzzle was given away."
    } else {
        "Right-click or right-drag for pencil marks."
    };
    ui::note(ui, advice);
    if !(tab.tool == Tool::Block) {
        view.button(ui, Command::OpenDialog(Dialog::HowToPlay));
    }
}

/// Its button is at the top, where no hint has one: a second click on the last hint must not start another puzzle.
fn finish(view: &mut View, ui: &mut Ui, attempt: Attempt) {
    let tab = view.tab;
    let records = &tab.scorer.records;
    let id = tab.game().id();
    ui.horizontal(|ui| {
        ui.label(RichText::new(clock_face(attempt.time)).font(theme::bold(theme::text::FIGURE)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| view.primary_button(ui, Command::NextPuzzle));
    });
    scrolled(ui, |ui| {
        let how = match attempt.hints {
            _ if attempt.is_given_away => "with the answer shown".to_owned(),
            0 => "with no hints".to_owned(),
            hints => format!("with {}", counted(hints, "hint")),
        };
        ui.label(format!("Finished {how}."));
        ui::announce(ui, "result", &format!("Finished in {} {how}.", clock_face(attempt.time)));
        let Some(id) = id else { return };
        let best = records.best_time(id).map_or("none yet".to_owned(), clock_face);
        ui.label(format!("Best {} {1}×{1}: {best}", id.level, id.size));
        if attempt.has_set_best {
            ui.label(theme::strong("A new best time!").color(theme::tokens(ui).good));
        } else if let Some(obstacle) = attempt.obstacle_to_best() {
            ui::note(ui, obstacle);
        }
        if tab.game().day.is_some_and(|day| records.is_done(day)) {
            ui.label(format!("Streak: {}", counted(records.streak((tab.today)()), "day")));
        }
    });
}
