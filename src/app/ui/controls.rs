//! The one row of controls under a board, flush with its edges.

use egui::{Direction, Layout, Rect, Ui, UiBuilder};

use super::theme::{CONTROL, ROW, space};
use super::{BoardWidget, layout, paint};

/// Under a narrower board, the row juts out on both sides.
const MIN_WIDTH: f32 = 320.0;

/// A row that is cut into cells from both ends, so that nothing in the middle can move a button.
///
/// The cells are filled afterwards, from the left, which is then the order of the Tab key.
pub struct ControlRow {
    /// What no cell has taken.
    pub rest: Rect,
}

impl ControlRow {
    pub fn height(ui: &Ui) -> f32 {
        if layout::is_low(ui) { CONTROL } else { ROW }
    }

    /// Shares what is left of `ui` between a board of `size` and its row. Returns the board's room too.
    pub fn under_board(ui: &Ui, size: u32) -> (Rect, Self) {
        let (board, row) = Self::split(ui, 0.0);
        (board, row.flush_with(paint::grid_rect(BoardWidget::grid_in(ui, board, size, 0.0))))
    }

    /// The board's room, and a row of the whole width, with `between` more of the height kept free above the row.
    pub fn split(ui: &Ui, between: f32) -> (Rect, Self) {
        let height = Self::height(ui);
        let gap = if layout::is_low(ui) { space::S } else { space::M };
        let mut room = ui.available_rect_before_wrap();
        room.min.y += gap;
        // In a tall window the two stay together.
        let spare = room.height() - gap - between - height - room.width();
        let room = room.shrink2([0.0, (spare / 2.0).max(0.0).floor()].into());
        let (above, row) = room.split_top_bottom_at_y(room.bottom() - height);
        (above.with_max_y(above.bottom() - gap - between), Self { rest: row })
    }

    pub fn flush_with(self, squares: Rect) -> Self {
        let jut = (MIN_WIDTH.min(self.rest.width()) - squares.width()).max(0.0) / 2.0;
        Self { rest: self.rest.with_min_x(squares.left() - jut).with_max_x(squares.right() + jut) }
    }

    pub fn take_left(&mut self, width: f32) -> Rect {
        let cell = self.rest.with_max_x(self.rest.left() + width);
        self.rest.min.x = cell.right() + space::S;
        cell
    }

    pub fn take_right(&mut self, width: f32) -> Rect {
        let cell = self.rest.with_min_x(self.rest.right() - width);
        self.rest.max.x = cell.left() - space::S;
        cell
    }

    pub fn equal_cells<const N: usize>(mut self) -> [Rect; N] {
        let width = (self.rest.width() + space::S) / N as f32 - space::S;
        std::array::from_fn(|_| self.take_left(width))
    }
}

/// A place in which one control fills the whole `cell`.
pub fn filling(ui: &mut Ui, name: &str, cell: Rect) -> Ui {
    let layout = Layout::centered_and_justified(Direction::LeftToRight);
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(cell).layout(layout));
    ui.spacing_mut().button_padding.x = 0.0;
    ui
}
