//! The side panel: the modes, and under them the game in hand.

use egui::Ui;

use super::summary;
use crate::app::tabs::play::{Command, Dialog, Mode, Tool, View};
use crate::app::ui::{filling, side_panel};

const MODES: [(Mode, &str); 3] = [(Mode::Daily, "Daily"), (Mode::Puzzle, "Puzzle"), (Mode::Free, "Free board")];

pub fn show(view: &mut View, ui: &mut Ui) {
    let (mut body, footer) = side_panel::split_off_footer(ui);
    view.segments(&mut body, view.tab.game().mode(), MODES, Command::SetMode);
    summary::show(view, &mut body, 216.0);
    view.switch(&mut body, Command::ToggleTool(Tool::Block));
    let [left, right] = footer.equal_cells();
    view.button(&mut filling(ui, "new", left), Command::OpenDialog(Dialog::NewPuzzle));
    view.button(&mut filling(ui, "earlier", right), Command::OpenDialog(Dialog::EarlierGames));
}
