//! Which solutions are being browsed.

use crate::backtrack::Direction;
use crate::board::{Board, Solution};
use crate::solve::Walk;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// Its queens are the pins.
    pub board: Board,
    pub distinct: bool,
}

impl Query {
    pub fn all(size: u32) -> Self {
        Self { board: Board::new(size).expect("the tab's sizes are valid"), distinct: false }
    }

    pub fn is_filtered(&self) -> bool {
        self.distinct || !self.board.is_empty()
    }

    pub fn admits(&self, solution: &Solution) -> bool {
        solution.keeps_to(&self.board.open_columns()) && (!self.distinct || solution.is_distinct())
    }

    /// The matches after `from`, or from the start, in `direction`.
    pub fn walk(&self, from: Option<Solution>, direction: Direction) -> Walk {
        Walk::new(&self.board, self.distinct, from, direction)
    }
}
