//! The card of a solved puzzle.

use egui::{RichText, Ui};

use super::card;
use crate::app::tabs::Tab;
use crate::app::tabs::play::attempt::clock_face;
use crate::app::tabs::play::{Command, Dialog, Mode, View, result};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, Card, ControlRow, layout};

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    let is_revealed = tab.is_revealed();
    let (card, title, colour) =
        if is_revealed { (Card::Quiet, "Solution revealed", tokens.text) } else { (Card::Good, "Solved", tokens.good) };
    card.frame(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(title).font(theme::bold(text::LARGE)).color(colour));
            let time = tab.winning_attempt().map(|attempt| clock_face(attempt.time));
            if let Some(time) = &time {
                let size = if layout::is_low(ui) { text::FIGURE } else { text::HERO };
                ui.label(RichText::new(time).font(theme::bold(size)));
            }
            let lines = result::lines(tab);
            for line in &lines {
                ui::note(ui, line);
            }
            ui::announce(ui, "result", &format!("{title} {}. {}", time.unwrap_or_default(), lines.join(" ")));
        });
        ui.add_space(space::XS);
        let (_, rest) = ui.allocate_space([ui.available_width(), ControlRow::height(ui)].into());
        let [lesser, main] = buttons(view);
        card::buttons(view, ui, ControlRow { rest }, lesser, main);
    });
}

/// The lesser and the blue one. The day's other puzzles are listed under the card.
fn buttons(view: &View) -> [(&'static str, Command); 2] {
    let tab = view.tab;
    let best_times = ("Best times", Command::OpenDialog(Dialog::BestTimes));
    let copy = ("Copy result", Command::CopyResult);
    let next = if tab.is_enabled(&Command::NextPuzzle) {
        ("Next puzzle", Command::NextPuzzle)
    } else {
        ("New puzzle…", Command::OpenDialog(Dialog::NewPuzzle))
    };
    match (tab.is_enabled(&Command::CopyResult), tab.game().mode()) {
        (true, Mode::Daily) => [best_times, copy],
        (true, _) => [copy, next],
        (false, _) => [best_times, next],
    }
}
