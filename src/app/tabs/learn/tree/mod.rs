//! The part of the search tree that lies behind a moment of a complete method.
//!
//! Each call of the search is a strip with a cell for each column. The strip below a queen hangs from her cell.

mod drawing;
mod export;
mod layout;

pub use drawing::{DETAILED_CELL, Drawing, legend};
pub use export::WholeTree;
pub use layout::Memo;

/// Up to this size the whole tree fits a panel. Above it, finished subtrees start folded.
pub const MAX_WHOLE_SIZE: u32 = 4;
/// From one level of strips to the next, in cells.
const LEVEL_PITCH: f32 = 2.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Untried,
    /// Attacked, and never tried: masked out, or struck out.
    Skipped,
    Rejected,
    /// A queen who is on the board now.
    OnPath,
    /// A queen who left some row with no square.
    WipedOut,
    /// A queen with no solution below her.
    DeadEnd,
    /// A queen with some solution below her.
    Fruitful,
    /// The last queen of a solution.
    Solution,
    /// A queen with too much below her to tell.
    Explored,
}

/// A cell, by the index of its strip and its column.
pub type CellId = (usize, u8);

#[derive(Clone, Debug)]
pub struct Strip {
    /// The cell that this one hangs from.
    pub parent: Option<CellId>,
    /// How many calls lie above this one.
    pub depth: u32,
    /// The row of the board that it fills.
    pub row: u32,
    /// In cells.
    pub left: f32,
    pub cells: Vec<Cell>,
    pub is_on_path: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub size: u32,
    pub strips: Vec<Strip>,
    /// In cells.
    pub width: f32,
    /// The cell of the latest step.
    pub current: Option<CellId>,
    /// Whether a strip needs its row beside it, since its depth does not tell.
    pub names_rows: bool,
}

impl Tree {
    /// In cells, with room for every level that the search can reach.
    pub fn extent(&self) -> [f32; 2] {
        [self.width, (self.size - 1) as f32 * LEVEL_PITCH + 1.0]
    }

    /// The columns down to a cell.
    pub fn path(&self, cell: CellId) -> Vec<u8> {
        let upwards = std::iter::successors(Some(cell), |&(strip, _)| self.strips[strip].parent);
        let mut path: Vec<u8> = upwards.map(|(_, column)| column).collect();
        path.reverse();
        path
    }

    /// The cell at a point, measured in cells.
    pub fn cell_at(&self, [x, y]: [f32; 2]) -> Option<CellId> {
        self.strips.iter().enumerate().find_map(|(index, strip)| {
            let [left, top] = strip.corner();
            let is_inside = (0.0..self.size as f32).contains(&(x - left)) && (0.0..1.0).contains(&(y - top));
            is_inside.then_some((index, (x - left) as u8))
        })
    }
}

impl Strip {
    /// In cells.
    pub fn corner(&self) -> [f32; 2] {
        [self.left, self.depth as f32 * LEVEL_PITCH]
    }

    fn has_solution(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Solution | Cell::Fruitful))
    }
}
