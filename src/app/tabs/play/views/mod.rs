//! How the parts of Play share the window.

mod best_times;
mod board;
mod calendar;
mod card;
mod controls;
mod dailies;
mod dialogs;
mod earlier_games;
mod heading;
mod hint;
mod how_to_play;
mod list;
mod new_puzzle;
mod rules;
mod side;
mod warning;
mod win;

use egui::{Rect, Ui};

use super::View;
use crate::app::ui::side_panel::{self, Width};
use crate::app::ui::theme::space;
use crate::app::ui::{ControlRow, layout};

/// In a narrow window, the panel's width beside the board, and its height below it.
const PANEL_WIDTH: f32 = 210.0;
const PANEL_HEIGHT: f32 = 196.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    side_panel::show(view, ui, Width::USUAL, main, side::show);
    dialogs::show(view, ui);
}

fn main(view: &mut View, ui: &mut Ui) {
    if !layout::is_narrow(ui) {
        let (room, row) = ControlRow::under_board(ui, view.tab.game().board.size());
        board::show(view, ui, room);
        return controls::show(view, ui, row);
    }
    let (room, panel, row) = narrow_parts(ui);
    board::show(view, ui, room);
    controls::show(view, ui, row);
    side::game_in_hand(view, &mut layout::column_in(ui, "game in hand", panel));
}

/// With no side panel in sight, the clock and the hint take the room that the board can better spare.
fn narrow_parts(ui: &Ui) -> (Rect, Rect, ControlRow) {
    if ui.available_width() > ui.available_height() {
        let (room, row) = ControlRow::split(ui, 0.0);
        let (board, panel) = room.split_left_right_at_x(room.right() - PANEL_WIDTH);
        (board, panel, row)
    } else {
        let (board, row) = ControlRow::split(ui, PANEL_HEIGHT);
        (board, board.with_min_y(board.bottom()).with_max_y(row.rest.top() - space::S), row)
    }
}
