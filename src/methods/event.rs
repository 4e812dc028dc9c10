//! One thing that a method does.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::trace::Step;

/// One step of any method. It displays as the line that `queens-cli trace` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// This square gets a queen.
    Place(Square),
    /// This square is attacked, and is passed over.
    Reject(Square),
    /// The newest queen leaves this row with no square. Of several such rows, it is the topmost.
    Wipeout(u32),
    /// This queen is taken off.
    Remove(Square),
    /// A queen moves along her row, or stays where she is.
    Move {
        /// Where she stood.
        from: Square,
        /// Where she stands.
        to: Square,
        /// The attacking pairs after the move.
        pairs: u32,
    },
    /// A local search can go no further, with this many attacking pairs. That does not show that there is no solution.
    Stuck(u32),
    /// A local search that was stuck starts again from a random board.
    Restart,
    /// Every row has a queen, and none is attacked. This is the solution's number.
    Solution(u128),
}

impl Event {
    /// Whether it reports a solution.
    pub fn is_solution(self) -> bool {
        matches!(self, Self::Solution(_))
    }
}

impl From<Step> for Event {
    fn from(step: Step) -> Self {
        match step {
            Step::Reject(square) => Self::Reject(square),
            Step::Place(square) => Self::Place(square),
            Step::Solution(number) => Self::Solution(number),
            Step::Remove(square) => Self::Remove(square),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(square) => Step::Place(square).fmt(f),
            Self::Reject(square) => Step::Reject(square).fmt(f),
            Self::Remove(square) => Step::Remove(square).fmt(f),
            Self::Solution(number) => Step::Solution(number).fmt(f),
            Self::Wipeout(row) => write!(f, "wipeout {row}"),
            Self::Move { from, to, pairs } => {
                write!(f, "move {} {} {} {} {pairs}", from.row, from.column, to.row, to.column)
            }
            Self::Stuck(pairs) => write!(f, "stuck {pairs}"),
            Self::Restart => write!(f, "restart"),
        }
    }
}
