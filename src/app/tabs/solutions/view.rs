//! How the parts of Solutions share the window.

use egui::Ui;

use super::{View, board_view, controls, gallery, side};
use crate::app::ui::side_panel::{self, Width};
use crate::app::ui::theme::space;
use crate::app::ui::{ControlRow, layout};

pub fn show(view: &mut View, ui: &mut Ui) {
    side_panel::show(view, ui, Width::USUAL, main, side::show);
}

/// The controls keep their places when the gallery takes the board's.
fn main(view: &mut View, ui: &mut Ui) {
    let (board, row) = ControlRow::under_board(ui, view.tab.board_size());
    let above = ui.max_rect().with_max_y(row.rest.top() - space::S);
    controls::show(view, ui, row);
    if view.tab.gallery.is_open {
        gallery::view::show(view, &mut layout::column_in(ui, "gallery", above));
    } else {
        board_view::show(view, ui, board);
    }
}
