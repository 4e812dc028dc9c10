//! How the parts of Solutions share the window.

use egui::Ui;

use super::{View, board_view, controls, filter_line, gallery, side};
use crate::app::ui::layout;
use crate::app::ui::side_panel::{self, Width};

pub fn show(view: &mut View, ui: &mut Ui) {
    side_panel::show(view, ui, Width::USUAL, main, side::show);
}

fn main(view: &mut View, ui: &mut Ui) {
    // The controls are laid out first, to leave the board the rest. They keep their places whatever else comes or goes.
    layout::bottom_bar(ui, |ui| controls::show(view, ui));
    let room = filter_line::show(view, ui);
    let mut ui = ui.new_child(egui::UiBuilder::new().id_salt("above the controls").max_rect(room));
    if view.tab.gallery.is_open {
        gallery::view::show(view, &mut ui);
    } else {
        board_view::show(view, &mut ui);
    }
}
