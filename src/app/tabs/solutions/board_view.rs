//! The shown solution, with its pins and the heat map.

use egui::{Align2, Pos2, Rect, StrokeKind, Ui, vec2};

use super::{Command, View, family_view, words};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{BoardWidget, paint};
use crate::count::HeatMap;
use crate::scene::Mark;
use crate::words::counted;

/// On smaller squares, or from this count up, the heat map's figures are tiny or rounded, and pointing gives them in full.
const LEGIBLE_CELL: f32 = 44.0;
const ROUNDED_COUNT: u128 = 10_000;

pub fn show(view: &mut View, ui: &mut Ui, room: Rect) {
    let tab = view.tab;
    let notation = view.context.notation;
    let board = tab.shown_board();
    let heat = tab.heat();
    let mut widget = BoardWidget::new(ui, room, &board, view.board_options());
    widget.describe(ui, |square| {
        let uses = heat.map(|heat| format!("in {}", counted(heat.through(square), "solution")));
        if board.is_locked(square) { Some("pinned".to_owned()) } else { uses }
    });
    widget.marks = tab.marks();
    widget.show_attacks();
    if let Some((symmetry, shown)) = family_view::pointed(ui).zip(tab.shown()) {
        let relative = shown.transformed(symmetry);
        widget.marks.extend(relative.queens().filter(|&queen| !board.has_queen(queen)).map(Mark::Ghost));
        widget.marks.push(Mark::Symmetry(symmetry));
    }
    // On the heat map she would hide the count that the user is looking at.
    let is_free = |square| !board.has_queen(square) && !board.is_blocked(square);
    if let Some(square) = widget.pointed.filter(|&square| tab.is_pinning && heat.is_none() && is_free(square)) {
        widget.marks.push(Mark::Ghost(square));
    }
    if tab.is_pinning
        && let Some(square) = widget.pressed
    {
        view.send(Command::TogglePin(square));
    }
    let grid = widget.scene.grid;
    let pointed = widget.pointed;
    widget.paint(ui, |scene| {
        if let Some(heat) = heat {
            scene.heat_legend(heat, &board, -space::M);
        }
    });
    if tab.is_pinning {
        let ring = (2.0, theme::tokens(ui).primary);
        ui.painter().rect_stroke(paint::grid_rect(grid), 1.0, ring, StrokeKind::Outside);
    }

    let is_plain_to_read = |heat: &HeatMap| grid.cell >= LEGIBLE_CELL && heat.hottest() < ROUNDED_COUNT;
    if let Some((heat, square)) = heat.filter(|heat| !is_plain_to_read(heat)).zip(pointed) {
        let words = format!("{}: {}", notation.square(square, board.size()), counted(heat.through(square), "solution"));
        let side = if square.row == 0 { 1.0 } else { -1.0 };
        let beside = paint::square_rect(grid, square).center() + vec2(0.0, side * (grid.cell / 2.0 + 8.0));
        banner(ui, beside, &words, text::NOTE);
    }
    // Under a filter the side panel says it, and leaves the pins in sight.
    if tab.match_count() == Some(0) && !tab.filter().is_active() && !tab.gallery.is_open {
        banner(ui, paint::grid_rect(grid).center(), &words::why_none(tab, notation), text::TITLE);
    }
}

fn banner(ui: &Ui, centre: Pos2, text: &str, size: f32) {
    let tokens = theme::tokens(ui);
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::bold(size), tokens.text);
    let padding = vec2(size, size * size / 32.0);
    let half = galley.size().x / 2.0 + padding.x;
    let x = centre.x.min(ui.clip_rect().right() - half).max(ui.clip_rect().left() + half);
    let rect = Align2::CENTER_CENTER.anchor_size(Pos2::new(x, centre.y), galley.size());
    ui.painter().rect(rect.expand2(padding), 2 * theme::RADIUS, tokens.surface, (1.0, tokens.line), StrokeKind::Inside);
    ui.painter().galley(rect.min, galley, tokens.text);
}
