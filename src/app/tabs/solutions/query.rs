//! Which solutions are being browsed.

use crate::backtrack::Direction;
use crate::board::{Board, Notation, Solution, Symmetry};
use crate::count::{CountError, HeatMap, Numbering};
use crate::solve::Walk;
use crate::task::Task;

/// A file's name lists at most so many pins, and counts more.
const MAX_NAMED_PINS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// Its queens are the pins.
    pub board: Board,
    pub distinct: bool,
    /// Only those that a half turn leaves unchanged.
    pub symmetric: bool,
}

impl Query {
    pub fn all(size: u32) -> Self {
        Self { board: Board::new(size).expect("the tab's sizes are valid"), distinct: false, symmetric: false }
    }

    /// With the queens of `board` for its pins, and its blocked squares.
    pub fn pinning(&self, board: &Board) -> Self {
        let board = board.clone().locking(board.queens().to_vec()).expect("these are the board's own queens");
        Self { board, ..*self }
    }

    pub fn is_filtered(&self) -> bool {
        self.distinct || self.symmetric || !self.board.is_empty()
    }

    pub fn admits(&self, solution: &Solution) -> bool {
        solution.keeps_to(&self.board.open_columns())
            && (!self.distinct || solution.is_distinct())
            && (!self.symmetric || solution.transformed(Symmetry::HalfTurn) == *solution)
    }

    /// The members of a solution's family that match, in order.
    pub fn relatives(&self, solution: &Solution) -> Vec<Solution> {
        solution.family().into_iter().filter(|member| self.admits(member)).collect()
    }

    /// Whether a match is marked as one that a quarter turn leaves unchanged too.
    pub fn flags(&self, solution: &Solution) -> bool {
        self.symmetric && solution.transformed(Symmetry::QuarterTurn) == *solution
    }

    /// The matches after `from`, or from the start, in `direction`.
    pub fn walk(&self, from: Option<Solution>, direction: Direction) -> Walk {
        Walk::new(&self.board, self.distinct, from, direction).symmetric(self.symmetric)
    }

    /// There is none where the board is too large to count.
    pub fn numbering(&self) -> Option<Numbering> {
        Some(Numbering::of(&self.board, self.distinct).ok()?.symmetric(self.symmetric))
    }

    pub fn heat_map(&self, task: &Task) -> Result<HeatMap, CountError> {
        if self.symmetric {
            HeatMap::of_symmetric(&self.board, self.distinct, task)
        } else if self.distinct {
            HeatMap::of_distinct(&self.board, task)
        } else {
            HeatMap::of(&self.board, task)
        }
    }

    /// The name of a file of the matches: "queens-8-distinct-solutions-c5".
    pub fn file_stem(&self) -> String {
        let size = self.board.size();
        let mut words = vec![format!("queens-{size}")];
        for (is_on, word) in [(self.distinct, "distinct"), (self.symmetric, "symmetric"), (true, "solutions")] {
            if is_on {
                words.push(word.to_owned());
            }
        }
        let pins = self.board.queens();
        if pins.len() <= MAX_NAMED_PINS {
            words.extend(pins.iter().map(|&pin| Notation::Chess.square(pin, size)));
        } else {
            words.push(format!("{}-pins", pins.len()));
        }
        if !self.board.blocked().is_empty() {
            words.push(format!("{}-blocked", self.board.blocked().len()));
        }
        words.join("-")
    }
}
