//! How the tab looks: at a desk, and in a presentation.

mod bars;
mod board;
mod call_stack;
mod code;
mod controls;
mod explanation;
mod figures;
mod listing;
mod plot;
mod presentation;
mod shift;
mod side;
mod state;
mod strips;
mod top_bar;
mod tree;
mod variables;

use std::time::Duration;

use egui::{Rect, Ui};

use super::View;
use crate::app::ui::inputs::SLIDER_HEIGHT;
use crate::app::ui::side_panel::{self, Width};
use crate::app::ui::theme::space;
use crate::app::ui::{ControlRow, layout};

const SIDE_PANEL: Width = Width { share: 0.427, max: 760.0 };
/// In a window with no room for that panel, the width of the sentence beside the board.
const SENTENCE_WIDTH: f32 = 210.0;
/// Under the board, the sentence is as wide as the board, which has about this share of the height.
const BOARD_SHARE: f32 = 0.74;
const MIN_SENTENCE_WIDTH: f32 = 320.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    if view.tab.is_presenting {
        presentation::show(view, ui);
    } else {
        side_panel::show(view, ui, SIDE_PANEL, main, side::show);
    }
    if let Some(wait) = view.tab.next_step_in(Duration::from_secs_f64(ui.input(|input| input.time))) {
        ui.ctx().request_repaint_after(wait);
    }
}

fn main(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let room = ui.available_size();
    // At a high zoom the board has width to spare, and no height.
    let is_sentence_beside = layout::is_narrow(ui) && room.x > room.y;
    let board_side = (room.x - space::XL).min(room.y * BOARD_SHARE).max(MIN_SENTENCE_WIDTH);
    let (size, sentence_height) = explanation::desk_measures(board_side);
    let between = SLIDER_HEIGHT + if is_sentence_beside { 0.0 } else { sentence_height + space::XS };
    let (mut board, row) = ControlRow::split(ui, between);
    let row = row.flush_with(board::squares(tab, ui, board));

    let above = Rect::from_x_y_ranges(row.rest.x_range(), board.bottom() + space::XS..=row.rest.top() - space::XS);
    let timeline = above.with_min_y(above.bottom() - SLIDER_HEIGHT);
    let mut sentence = above.with_max_y(timeline.top() - space::XS);
    if is_sentence_beside {
        (board, sentence) = board.split_left_right_at_x(board.right() - SENTENCE_WIDTH);
    }
    controls::show(view, ui, row);
    controls::timeline(view, ui, timeline);
    explanation::at_desk(view, ui, sentence, size);
    board::show(view, ui, board);
}
