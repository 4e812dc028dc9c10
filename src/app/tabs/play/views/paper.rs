//! The dialog that exports a worksheet and its answer key.

use egui::{Response, Ui};

use super::dialogs::closing;
use super::new_puzzle;
use crate::app::tabs::play::worksheet::{Kind, MOST_PUZZLES};
use crate::app::tabs::play::{Command, View};
use crate::app::ui::{self, inputs};
use crate::words::counted;

/// Returns the button that closes it.
pub fn show(view: &mut View, ui: &mut Ui) -> Response {
    let sheet = view.tab.worksheet(Kind::Puzzles);
    new_puzzle::size_and_level(view, ui);
    ui.horizontal(|ui| {
        let count = inputs::stepper(ui, "Puzzles on a sheet", sheet.count, &(1..=MOST_PUZZLES));
        view.commands.extend(count.map(Command::SetSheetCount));
        ui::note(ui, format!("{}, from {} on", counted(sheet.count, "puzzle"), sheet.first.code()));
    });
    let buttons = ui.horizontal(|ui| {
        for (label, kind) in [("Export worksheet…", Kind::Puzzles), ("Export key…", Kind::Answers)] {
            if ui.button(label).clicked() {
                view.send(Command::ExportSheet(kind));
            }
        }
        closing(view, ui.button("Close"))
    });
    buttons.inner
}
