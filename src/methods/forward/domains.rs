//! The squares that each row has left.

use super::RowOrder;
use crate::board::{Square, attacked_by, low_bits, ones};
use crate::trace::MAX_SIZE;

/// The rows that have no queen yet, and the squares of each that no queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Domains {
    /// A bit for each row.
    open_rows: u64,
    /// For each open row, a bit for each column.
    columns: [u32; MAX_SIZE as usize],
}

impl Domains {
    /// Those of an empty board.
    pub fn new(size: u32) -> Self {
        Self { open_rows: low_bits(size), columns: [low_bits(size) as u32; _] }
    }

    /// What these `queens` leave of an empty board.
    pub fn with(size: u32, queens: &[Square]) -> Self {
        queens.iter().fold(Self::new(size), |domains, &queen| domains.after(queen))
    }

    pub fn open_rows(&self) -> impl Iterator<Item = u32> + use<> {
        ones(self.open_rows)
    }

    /// The columns that `row` has left, with column 0 in the lowest bit. A row with a queen has none.
    pub fn columns(&self, row: u32) -> u64 {
        let is_open = row < MAX_SIZE && self.open_rows >> row & 1 == 1;
        if is_open { self.columns[row as usize].into() } else { 0 }
    }

    /// What is left once `queen` is placed.
    pub fn after(mut self, queen: Square) -> Self {
        self.open_rows &= !(1 << queen.row);
        for row in self.open_rows() {
            self.columns[row as usize] &= !attacked_by(1 << queen.column, row.abs_diff(queen.row)) as u32;
        }
        self
    }

    /// The topmost open row with no square left.
    pub fn wiped_out(&self) -> Option<u32> {
        self.open_rows().find(|&row| self.columns[row as usize] == 0)
    }

    /// The row to fill next. Returns `None` on a full board.
    pub fn next_row(&self, order: RowOrder) -> Option<u32> {
        match order {
            RowOrder::FromTheTop => self.open_rows().next(),
            RowOrder::FewestSquares => self.open_rows().min_by_key(|&row| self.columns[row as usize].count_ones()),
        }
    }
}
