//! What Play shows over the window.

use egui::{Response, ScrollArea, Ui};

use super::{best_times, calendar, earlier_games, how_to_play, new_puzzle};
use crate::app::tabs::play::{Command, Dialog, Spoiler, View};
use crate::app::ui::{self, layout, modal};

pub fn show(view: &mut View, ui: &mut Ui) {
    let is_new = layout::has_changed(ui, "dialog in Play", view.tab.dialog);
    let Some(dialog) = view.tab.dialog else { return };
    let (title, width) = match dialog {
        Dialog::NewPuzzle => ("New puzzle", 380.0),

        Dialog::Calendar => ("Calendar", 280.0),
        Dialog::BestTimes => ("Best times", 340.0),
        Dialog::EarlierGames => ("Earlier games", 420.0),
        Dialog::HowToPlay => ("How to play", 620.0),
        Dialog::Warning(_) => ("Reveal the solution?", 380.0),
    };
    let should_close = modal::show(ui, ("dialog in Play", title), width, |ui, height| {
        ui.heading(title);
        let first_focus = match dialog {
            Dialog::NewPuzzle => new_puzzle::show(view, ui, is_new),

            Dialog::Calendar => page(view, ui, height, calendar::show),
            Dialog::BestTimes => page(view, ui, height, best_times::show),
            Dialog::EarlierGames => page(view, ui, height, earlier_games::show),
            Dialog::HowToPlay => page(view, ui, height, how_to_play::show),
            Dialog::Warning(spoiler) => warning(view, ui, spoiler),
        };
        modal::focus_by_default(&first_focus, is_new);
    });
    if should_close {
        view.send(Command::CloseDialog);
    }
}

/// Contents that scroll past a `height`, and Close, which is returned.
fn page(view: &mut View, ui: &mut Ui, height: f32, contents: fn(&mut View, &mut Ui)) -> Response {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| contents(view, ui));
    view.send_on_click(ui.button("Close"), Command::CloseDialog)
}

/// Returns the button that leads back to the puzzle.
fn warning(view: &mut View, ui: &mut Ui, spoiler: Spoiler) -> Response {
    ui::live(&ui.label("The puzzle then sets no best time and counts towards no streak, even after Undo."));
    let row = ui.horizontal(|ui| {
        let way_back = view.send_on_click(ui::primary(ui, "Keep playing"), Command::CloseDialog);
        view.send_on_click(ui.button("Reveal the solution"), Command::GiveAway(spoiler));
        way_back
    });
    row.inner
}
