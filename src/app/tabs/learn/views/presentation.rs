//! The whole screen for a lecture: the board, the sentence and one panel, in type that the back row can read.

use egui::{ScrollArea, Ui, vec2};

use super::{board, code, explanation, figures, plot, top_bar, tree};
use crate::app::tabs::learn::{Panel, View};
use crate::app::ui::layout;
use crate::app::ui::theme::{self, MESSAGE, SMALL_CONTROL, space};

/// The least of the usual projectors in each direction. The measures below are for this, and scale with the screen.
const SCREEN: egui::Vec2 = vec2(1024.0, 720.0);
const SENTENCE_SIZE: f32 = 28.0;
const PANEL_SIZE: f32 = 20.0;
const MARGIN: f32 = 12.0;
/// In ems of the panel.
const BAR_HEIGHT: f32 = 1.4;
/// The share of the width that the tree or the figures take at least.
const PANEL_SHARE: f32 = 0.46;
/// The code is set smaller rather than take more of the width than this.
const MAX_PANEL_SHARE: f32 = 0.63;

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let scale = (ui.ctx().content_rect().size() / SCREEN).min_elem();
    let size = (PANEL_SIZE * scale).floor();
    let sentence_size = (SENTENCE_SIZE * scale).floor();
    let margin = MARGIN * scale;
    let screen = ui.available_rect_before_wrap();
    ui.painter().rect_filled(screen, 0.0, theme::tokens(ui).page);

    let room = screen.shrink2(vec2(margin, space::S)).with_max_y(screen.bottom() - MESSAGE);
    let (bar, room) = room.split_top_bottom_at_y(room.top() + SMALL_CONTROL.max(size * BAR_HEIGHT));
    let (room, sentence) =
        room.split_top_bottom_at_y(room.bottom() - explanation::presented_height(sentence_size, room.width()));
    let room = room.shrink2(vec2(0.0, margin * 0.75));
    let least_width = if tab.panel == Panel::Code {
        code::presented_width(tab, size).min(room.width() * MAX_PANEL_SHARE)
    } else {
        room.width() * PANEL_SHARE
    };
    // The board is square, and the panel gets what that leaves.
    let board_width = room.height().min(room.width() - least_width - margin);
    let (board_rect, panel_rect) = room.split_left_right_at_x(room.left() + board_width);
    let panel_rect = panel_rect.with_min_x(panel_rect.left() + margin);

    board::show(view, ui, board_rect);
    explanation::presented(view, ui, sentence, sentence_size);
    panel(view, &mut layout::column_in(ui, "panel", panel_rect), size);
    top_bar::show(view, &mut layout::column_in(ui, "bar", bar), size);
}

fn panel(view: &mut View, ui: &mut Ui, size: f32) {
    let tab = view.tab;
    match (tab.panel, tab.lesson().local()) {
        (Panel::Code, _) => code::presented(tab, ui, size),
        (Panel::Tree, None) => tree::show(view, ui, size),
        (Panel::Tree, Some(local)) => plot::show(local, ui, size),
        (Panel::Figures, _) => {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                figures::show(view, ui, size * 1.1);
            });
        }
    }
}
