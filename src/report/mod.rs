//! Judges boards: one alone with [`Verdict`], and a set with [`Checker`]. [`crate::grade`] builds on this to judge all
//! that a program prints.

mod cause;
mod checker;
mod legacy;
mod mistakes;
mod seen;
mod simulation;
mod tally;
mod verdict;

pub use cause::Cause;
pub use checker::Checker;
#[expect(deprecated)]
pub use legacy::Report;
pub use mistakes::Order;
pub(crate) use simulation::{causes_of_missing, causes_of_total};
pub use tally::Tally;
pub use verdict::{Rank, Verdict};

use crate::board::{Conflict, Notation};
pub use crate::count::numbering::{MAX_ENUMERATED_SIZE, MAX_NUMBERED_SIZE};
pub use crate::format::Malformed;
use crate::words::grouped;

/// How many boards are checked before asking whether the task has been stopped.
pub(crate) const BOARDS_PER_CHECK: usize = 1024;

pub(crate) const ONE_OF_EACH_FAMILY: &str = "These are the distinct solutions: exactly one from each family.";

/// A board that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its place in the set, from 0.
    pub index: usize,
    /// Its size, unless it is malformed.
    pub size: Option<u32>,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with one board of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The text could not be read.
    Malformed(Malformed),
    /// These pairs attack each other, as [`crate::board::Board::conflicts`] gives them.
    Attacked(Vec<Conflict>),
    /// There are only this many queens.
    Unfinished(u32),
    /// It is the same solution as the board with this index.
    Repeated(usize),
    /// It is a solution, but of another size than the rest.
    OtherSize,
}

impl Finding {
    /// The finding in a line: "board 7: repeats board 2", say.
    pub fn explain(&self, notation: Notation) -> String {
        format!("board {}: {}", grouped(self.index + 1), self.explain_fault(notation))
    }

    pub(crate) fn explain_fault(&self, notation: Notation) -> String {
        let size = self.size.unwrap_or(1);
        match &self.fault {
            Fault::Malformed(malformed) => format!("malformed at {malformed}"),
            Fault::Attacked(conflicts) => verdict::explain_conflicts(conflicts, notation, size),
            Fault::Unfinished(queens) => Verdict::Unfinished(*queens).explain(notation, size),
            Fault::Repeated(first) => format!("repeats board {}", grouped(first + 1)),
            Fault::OtherSize => format!("a solution of another size, {size}×{size}"),
        }
    }
}
