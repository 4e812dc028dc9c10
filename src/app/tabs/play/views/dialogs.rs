//! What Play shows over the window: How to play, and the question before a puzzle is given away.

use egui::{Frame, Id, Modal, ScrollArea, Ui, vec2};

use super::how_to_play;
use crate::app::tabs::play::{Command, Dialog, Spoiler, View};
use crate::app::ui::{self, layout};

pub fn show(view: &mut View, ui: &mut Ui) {
    let is_new = layout::has_changed(ui, "dialog in Play", view.tab.dialog);
    let Some(dialog) = view.tab.dialog else { return };
    let room = ui.ctx().content_rect().size() - vec2(70.0, 150.0);
    let modal =
        Modal::new(Id::unique(("dialog in Play", std::mem::discriminant(&dialog)))).frame(Frame::window(ui.style()));
    let shown = modal.show(ui.ctx(), |ui| {
        let way_back = match dialog {
            Dialog::HowToPlay => {
                ui.set_width(room.x.min(620.0));
                ui.heading("How to play");
                let scroll = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
                scroll.show(ui, |ui| how_to_play::show(ui, view.context.notation));
                ui.button("Close")
            }
            Dialog::Warning(spoiler) => {
                ui.set_width(room.x.min(380.0));
                warning(view, ui, spoiler)
            }
        };
        if is_new {
            way_back.request_focus();
        }
        way_back.clicked()
    });
    if shown.inner || shown.should_close() {
        view.send(Command::CloseDialog);
    }
}

/// Gives the button that leads back to the puzzle.
fn warning(view: &mut View, ui: &mut Ui, spoiler: Spoiler) -> egui::Response {
    ui.heading("Give the puzzle away?");
    ui::live(&ui.label(
        "This shows the answer. The puzzle then sets no best time and counts towards no streak, even after Undo.",
    ));
    ui.horizontal(|ui| {
        let way_back = ui::primary(ui, "Keep playing");
        if ui.button("Show the answer").clicked() {
            view.send(Command::GiveAway(spoiler));
        }
        way_back
    })
    .inner
}
