//! What is left to fill of a board.

use crate::board::{attacked_by, low_bits, mirrored, ones};

/// The rows that still need a queen, each with the columns that it may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct OpenRows {
    pub size: u32,
    /// From the top.
    pub rows: Vec<OpenRow>,
    /// The columns that still need a queen.
    pub columns: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct OpenRow {
    pub row: u32,
    pub columns: u64,
}

impl OpenRow {
    /// What is left of this row once a queen stands in another.
    pub fn safe_from(self, row: u32, queen: u64) -> Self {
        Self { columns: self.columns & !attacked_by(queen, self.row.abs_diff(row)), ..self }
    }
}

impl OpenRows {
    /// Takes each row's allowed columns, and places the queen of every row that has only one.
    pub fn new(allowed: &[u64]) -> Self {
        let size = allowed.len() as u32;
        let rows = (0..).zip(allowed).map(|(row, &columns)| OpenRow { row, columns }).collect();
        let mut open = Self { size, rows, columns: low_bits(size) };
        while let Some(index) = open.rows.iter().position(|row| row.columns.is_power_of_two()) {
            open = open.with_queen(index, open.rows[index].columns);
        }
        open
    }

    pub fn is_empty_board(&self) -> bool {
        self.rows.len() == self.size as usize && self.rows.iter().all(|row| row.columns == low_bits(self.size))
    }

    /// Whether the mirror leaves every open line and square open.
    pub fn is_own_mirror_image(&self) -> bool {
        let is_symmetric = |columns: u64| columns == mirrored(columns, self.size);
        is_symmetric(self.columns) && self.rows.iter().all(|row| is_symmetric(row.columns))
    }

    /// Whether some row or column has no square left.
    pub fn is_dead(&self) -> bool {
        self.rows.iter().any(|row| row.columns == 0)
            || self.rows.iter().fold(0, |all, row| all | row.columns) != self.columns
    }

    /// Where the row with the fewest squares is in the list: the topmost, if several tie.
    pub fn tightest(&self) -> Option<usize> {
        (0..self.rows.len()).min_by_key(|&index| self.rows[index].columns.count_ones())
    }

    pub fn with_queen(&self, index: usize, queen: u64) -> Self {
        let row = self.rows[index].row;
        let rows = self.rows.iter().filter(|other| other.row != row).map(|other| other.safe_from(row, queen));
        Self { size: self.size, rows: rows.collect(), columns: self.columns & !queen }
    }

    /// The columns that the tightest row may use, from the left.
    pub fn choices(&self) -> impl Iterator<Item = u32> + use<> {
        ones(self.tightest().map_or(0, |index| self.rows[index].columns))
    }

    /// The board after a queen in each of these columns in turn, always in the row that is tightest by then.
    pub fn after(&self, columns: &[u8]) -> Self {
        columns.iter().fold(self.clone(), |open, &column| match open.tightest() {
            Some(index) => open.with_queen(index, 1 << column),
            None => open,
        })
    }
}
