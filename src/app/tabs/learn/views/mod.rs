//! How the tab looks: at a desk, and in a presentation.

mod bars;
mod board;
mod call_stack;
mod code;
mod controls;
mod explanation;
mod figures;
mod plot;
mod presentation;
mod shift;
mod side;
mod state;
mod strips;
mod tree;
mod variables;

use std::time::Duration;

use egui::{Frame, Panel, Ui, vec2};

use super::View;
use crate::app::ui::layout;
use crate::app::ui::side_panel::{self, Width};

const SIDE_PANEL: Width = Width { share: 0.45, max: 760.0 };
/// In a window with no room for that panel, the width of the sentence beside the board.
const SENTENCE_WIDTH: f32 = 210.0;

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
    // In a low window the counters move to the side panel.
    let is_low = layout::is_low(ui);
    // At a high zoom the board has width to spare, and no height.
    let is_sentence_beside = layout::is_narrow(ui) && ui.available_width() > ui.available_height();
    layout::bottom_bar(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, if is_low { 4.0 } else { 8.0 });
        if !is_sentence_beside {
            explanation::at_desk(view, ui);
        }
        controls::show(view, ui);
        if !is_low {
            figures::counters(view.tab, ui, figures::DESK_SIZE);
        }
    });
    if is_sentence_beside {
        let panel = Panel::right("sentence").exact_size(SENTENCE_WIDTH).resizable(false).show_separator_line(false);
        panel.frame(Frame::new()).show(ui, |ui| explanation::at_desk(view, ui));
    }
    board::show(view, ui);
}
