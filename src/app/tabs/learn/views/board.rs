//! The board with its marks.

use egui::{Rect, Ui, vec2};

use super::{bars, strips};
use crate::app::tabs::learn::{self, LearnTab, View};
use crate::app::ui::{BoardOptions, BoardWidget, paint, theme};
use crate::board::Square;
use crate::methods::Method;
use crate::scene::{FlagStrip, Grid, Mark, Scene};

/// Faster than this, gliding queens would only lag behind.
const FOLLOWABLE_SPEED: usize = 2;
/// A strip's share of the height, and the least that can be read.
const STRIP_SHARE: f32 = 1.0 / 26.0;
const MIN_STRIP_HEIGHT: f32 = 13.0;
/// The bars are as high as this many strips.
const BAR_LINES: usize = 3;
/// Squares smaller than this hold no number that can be read.
const MIN_NUMBERED_CELL: f32 = 14.0;
/// The sentence names squares, so on a projector their coordinates are larger by this much of their margin.
const PRESENTED_MARGIN: f32 = 0.7;

/// How the board shares its room with its margins and with what stands under it.
struct BoardLayout {
    room: Rect,
    margin: f32,
    masks: Vec<FlagStrip>,
    has_bars: bool,
    /// The height of the masks or the bars.
    below: f32,
}

impl BoardLayout {
    fn of(tab: &LearnTab, mut room: Rect) -> Self {
        let mut masks = learn::strips::of(tab.lesson(), tab.display());
        masks.retain(|strip| !strip.is_array);
        let side = room.size().min_elem();
        let has_bars = tab.method() == Method::MinConflicts && side < MIN_NUMBERED_CELL * tab.board_size() as f32;
        let lines = if has_bars { BAR_LINES } else { masks.len() };
        let below = lines as f32 * (room.height() * STRIP_SHARE).max(MIN_STRIP_HEIGHT).floor();
        let extra_margin = if tab.is_presenting { (Grid::margin_for(side) * PRESENTED_MARGIN).round() } else { 0.0 };
        room.min.x += extra_margin;
        room.max.y -= extra_margin;
        if tab.method() == Method::FewestSquaresFirst {
            room.max.x -= extra_margin;
        }
        Self { room, margin: Grid::margin_for(room.size().min_elem()) + extra_margin, masks, has_bars, below }
    }
}

/// Where the squares lie in `room`.
pub fn squares(tab: &LearnTab, ui: &Ui, room: Rect) -> Rect {
    let BoardLayout { room, below, .. } = BoardLayout::of(tab, room);
    paint::grid_rect(BoardWidget::grid_in(ui, room, tab.board_size(), below))
}

pub fn show(view: &mut View, ui: &mut Ui, room: Rect) {
    let tab = view.tab;
    let lesson = tab.lesson();
    let board = lesson.board();
    let BoardLayout { room, margin, masks, has_bars, below } = BoardLayout::of(tab, room);
    let mut widget = BoardWidget::new(ui, room, &board, BoardOptions { below, ..view.board_options() });
    let grid = widget.scene.grid;
    if tab.is_presenting {
        widget.scene = Scene::new(grid, theme::of(ui));
        widget.scene.coordinates(view.context.notation, margin);
    }
    if tab.is_playing() && tab.speed > FOLLOWABLE_SPEED {
        widget.is_moving = false;
    }
    let marks = lesson.marks(tab.display());
    widget.describe(ui, |square| words_for(&marks, square));
    widget.marks = marks;
    view.commands.extend(widget.pressed.and_then(|square| tab.command_for_click(square)));

    let top = grid.corner[1] + grid.side() + margin;
    let rect_below = Rect::from_min_size([grid.corner[0], top].into(), vec2(grid.side(), below));
    if has_bars {
        bars::show(&widget.marks, ui, rect_below, grid.cell);
    }
    if !masks.is_empty() {
        strips::masks(tab, ui, rect_below, &masks);
    }
    let pointed_lines = strips::take_pointed_lines(ui);
    if !pointed_lines.is_empty() {
        // Two frames would cross, and be hard to tell apart.
        widget.marks.retain(|mark| !matches!(mark, Mark::FocusLine(..)));
        widget.marks.extend(pointed_lines);
    }
    if tab.has_hints {
        if let Some(square) = widget.pointed {
            widget.marks.extend(lesson.culprit(square, tab.version).map(|queen| Mark::Attack(queen, square)));
        }
        widget.show_attacks();
    }
    widget.paint(ui, |_| {});
}

/// What the marks say of a square, for a screen reader.
fn words_for(marks: &[Mark], square: Square) -> Option<String> {
    let word = |mark: &Mark| match *mark {
        Mark::Attacked(marked) if marked == square => Some("attacked".to_owned()),
        Mark::StruckOut(marked) if marked == square => Some("struck out".to_owned()),
        Mark::Focus(marked) if marked == square => Some("picked".to_owned()),
        Mark::Number(marked, number) if marked == square => Some(format!("scores {number}")),
        Mark::Best(marked) if marked == square => Some("best".to_owned()),
        Mark::RowCount(row, count) if row == square.row => Some(format!("{count} left in the row")),
        _ => None,
    };
    let words: Vec<String> = marks.iter().filter_map(word).collect();
    (!words.is_empty()).then(|| words.join(", "))
}
