//! The filters that the tab makes, and what only it asks of them.

use crate::board::{Board, Solution};
use crate::count::Filter;

impl Filter {
    pub(super) fn none(size: u32) -> Self {
        Self::of(Board::new(size).expect("the tab's sizes are valid"))
    }

    /// With the queens of `board` for its pins, and its blocked squares.
    pub(super) fn pinning(&self, board: &Board) -> Self {
        let board = board.clone().locking(board.queens().to_vec()).expect("these are the board's own queens");
        Self { board, ..*self }
    }

    /// The members of a solution's family that match, in order.
    pub(super) fn relatives(&self, solution: &Solution) -> Vec<Solution> {
        solution.family().into_iter().filter(|member| self.admits(member)).collect()
    }
}
