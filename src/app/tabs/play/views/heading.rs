//! The game's title and clock, and a line on how it stands.

use std::time::Duration;

use egui::{Align, FontId, Label, Layout, RichText, Ui};

use crate::app::tabs::play::attempt::clock_face;
use crate::app::tabs::play::verdict::Verdict;
use crate::app::tabs::play::{Command, View};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, layout};
use crate::words::grouped;

/// The clock must have turned when the window wakes, or it would need a second repaint.
const PAST_THE_SECOND: Duration = Duration::from_millis(10);
const LINE_HEIGHT: f32 = 24.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.scope(|ui| {
        let spacing = ui.spacing_mut();
        spacing.item_spacing.y = 0.0;
        spacing.interact_size.y = LINE_HEIGHT;
        spacing.button_padding = egui::vec2(space::XS, 0.0);
        ui.horizontal(|ui| {
            ui.heading(view.tab.game().title());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| clock(view, ui));
        });
        if layout::is_low(ui) {
            ui.style_mut().override_font_id = Some(FontId::proportional(text::NOTE));
        }
        ui.horizontal(|ui| standing(view, ui));
    });
}

fn clock(view: &View, ui: &mut Ui) {
    let tab = view.tab;
    if !tab.shows_clock {
        return;
    }
    let Some(attempt) = tab.attempt() else { return };
    ui.label(RichText::new(clock_face(attempt.time)).size(text::TITLE).weak());
    if tab.scorer.is_running() {
        let to_next_second = Duration::from_secs(1) - Duration::new(0, attempt.time.subsec_nanos());
        ui.ctx().request_repaint_after(to_next_second + PAST_THE_SECOND);
    }
}

fn standing(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let game = tab.game();
    let tokens = theme::tokens(ui);
    let (words, colour) = match (game.board.attacking_pairs(), tab.verdict()) {
        (0, None) => (game.progress(), tokens.weak_text),
        (0, Some(verdict @ Verdict::DeadEnd)) => (verdict.words(), tokens.bad),
        (0, Some(verdict @ Verdict::Finished(_))) => (verdict.words(), tokens.good),
        (0, Some(verdict)) => (verdict.words(), tokens.text),
        (1, _) => ("Two queens attack each other".to_owned(), tokens.bad),
        (pairs, _) => (format!("{} pairs attack each other", grouped(pairs)), tokens.bad),
    };
    ui::live(&ui.add(Label::new(RichText::new(words).color(colour)).truncate()));
    if tab.verdict().is_some() && tab.assessment.has_given_up() && ui::link(ui, "Keep trying").clicked() {
        view.send(Command::Ask);
    }
}
