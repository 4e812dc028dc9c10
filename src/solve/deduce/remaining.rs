//! The squares that may still take a queen.

use super::{Deduction, ForcedMove, RowOrColumn};
use crate::board::{Board, Solution, Square, attacked_by, low_bits, ones};

/// Small enough to copy for each trial, so nothing is ever undone.
#[derive(Clone, Debug)]
pub(super) struct Remaining {
    /// For each row, the columns that are left, with column 0 in bit 0. A row that has its queen has none.
    rows: [u64; Solution::MAX_SIZE as usize],
    /// The rows that need a queen.
    open_rows: u64,
    /// The columns that need a queen.
    open_columns: u64,
}

impl Remaining {
    /// The board has no conflict, and a row of it fits a word.
    pub fn of(board: &Board) -> Self {
        let all = low_bits(board.size());
        let mut remaining = Self { rows: [0; _], open_rows: all, open_columns: all };
        remaining.rows[..board.size() as usize].fill(all);
        for &square in board.blocked() {
            remaining.cross(square);
        }
        for &queen in board.queens() {
            remaining.place(queen);
        }
        remaining
    }

    pub fn is_complete(&self) -> bool {
        self.open_rows == 0
    }

    pub fn open_row_count(&self) -> usize {
        self.open_rows.count_ones() as usize
    }

    /// How many squares each line has that needs a queen, fewest first.
    pub fn line_counts(&self) -> Vec<usize> {
        let mut counts: Vec<_> = lines(self.open_rows, self.open_columns).map(|line| self.on(line).count()).collect();
        counts.sort_unstable();
        counts
    }

    pub fn contains(&self, square: Square) -> bool {
        self.rows[square.row as usize] >> square.column & 1 == 1
    }

    /// In reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        ones(self.open_rows).flat_map(|row| self.on(RowOrColumn::Row(row)))
    }

    pub fn on(&self, line: RowOrColumn) -> impl Iterator<Item = Square> {
        let along = match line {
            RowOrColumn::Row(row) => self.rows[row as usize],
            RowOrColumn::Column(_) => self.open_rows,
        };
        ones(along).map(move |along| line.square(along)).filter(|&square| self.contains(square))
    }

    pub fn cross(&mut self, square: Square) {
        self.rows[square.row as usize] &= !(1 << square.column);
    }

    pub fn place(&mut self, queen: Square) {
        self.rows[queen.row as usize] = 0;
        self.open_rows &= !(1 << queen.row);
        self.open_columns &= !(1 << queen.column);
        for row in ones(self.open_rows) {
            self.rows[row as usize] &= !attacked_by(1 << queen.column, row.abs_diff(queen.row));
        }
    }

    pub fn with_queen(&self, queen: Square) -> Self {
        let mut after = self.clone();
        after.place(queen);
        after
    }

    pub fn without<'a>(&self, squares: impl IntoIterator<Item = &'a Square>) -> Self {
        let mut after = self.clone();
        for &square in squares {
            after.cross(square);
        }
        after
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        match deduction {
            Deduction::Place(forced) => self.place(forced.square),
            Deduction::Cross(squares, _) => {
                for &square in squares {
                    self.cross(square);
                }
            }
        }
    }

    /// The lines that need a queen and have no square, rows first.
    pub fn empty_lines(&self) -> impl Iterator<Item = RowOrColumn> + use<> {
        let mut empty_rows = 0;
        let mut used_columns = 0;
        for row in ones(self.open_rows) {
            empty_rows |= u64::from(self.rows[row as usize] == 0) << row;
            used_columns |= self.rows[row as usize];
        }
        lines(empty_rows, self.open_columns & !used_columns)
    }

    /// A move for each line that has one square, rows first.
    pub fn forced_moves(&self) -> impl Iterator<Item = ForcedMove> {
        let mut single_rows = 0;
        let mut used_once = 0;
        let mut used_twice = 0;
        for row in ones(self.open_rows) {
            let columns = self.rows[row as usize];
            single_rows |= u64::from(columns.is_power_of_two()) << row;
            used_twice |= used_once & columns;
            used_once |= columns;
        }
        lines(single_rows, used_once & !used_twice)
            .filter_map(|line| Some(ForcedMove { square: self.on(line).next()?, line }))
    }
}

fn lines(rows: u64, columns: u64) -> impl Iterator<Item = RowOrColumn> {
    ones(rows).map(RowOrColumn::Row).chain(ones(columns).map(RowOrColumn::Column))
}
