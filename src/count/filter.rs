//! Which of the solutions of a size are meant.

use crate::board::{Board, Solution, Symmetry};

/// The solutions that pass a filter are its matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Filter {
    /// A match keeps its queens, and avoids its blocked squares.
    pub board: Board,
    /// Only the first of each family.
    pub distinct: bool,
    /// Only those that a half turn leaves unchanged.
    pub symmetric: bool,
}

impl Filter {
    /// Lets all the solutions of `board` pass.
    pub fn of(board: Board) -> Self {
        Self { board, distinct: false, symmetric: false }
    }

    /// Whether it may leave out some solution of its size.
    pub fn is_active(&self) -> bool {
        self.distinct || self.symmetric || !self.board.is_empty()
    }

    pub fn admits(&self, solution: &Solution) -> bool {
        solution.keeps_to(&self.board.open_columns())
            && (!self.distinct || solution.is_distinct())
            && (!self.symmetric || solution.transformed(Symmetry::HalfTurn) == *solution)
    }

    /// Whether a match is marked as one that a quarter turn leaves unchanged too.
    pub fn flags(&self, solution: &Solution) -> bool {
        self.symmetric && solution.transformed(Symmetry::QuarterTurn) == *solution
    }

    /// What one match is called: "solution", or "distinct symmetric solution".
    pub fn noun(&self) -> String {
        let distinct = if self.distinct { "distinct " } else { "" };
        let symmetric = if self.symmetric { "symmetric " } else { "" };
        format!("{distinct}{symmetric}solution")
    }
}
