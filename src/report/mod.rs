//! What is right and wrong with a board, or with a program's whole output.
//!
//! ```
//! use queens::{format, report::Report, task::Task};
//!
//! let reading = format::read(b"2 4 1 3\n2 4 1 3\n", &Default::default())?;
//! let report = Report::of(&reading.boards, None, &Task::new())?;
//! assert_eq!(report.headline(), "1 of 2 solutions, none wrong, 1 repeated; the first one missing is number 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod checker;
mod mistakes;
mod seen;
mod tally;
mod verdict;

pub use cause::Cause;
pub use checker::Checker;
pub use mistakes::Order;
pub use tally::Tally;
pub use verdict::{Rank, Verdict};

use crate::board::{Board, Conflict, Notation, Solution};
pub use crate::count::numbering::{MAX_ENUMERATED_SIZE, MAX_NUMBERED_SIZE};
pub use crate::format::Malformed;
use crate::task::{Stopped, Task};
use crate::words::{commonest, grouped};

/// So many boards are checked between two looks at the task.
pub(crate) const BOARDS_PER_LOOK: usize = 1024;

pub(crate) const ONE_OF_EACH_FAMILY: &str = "These are the distinct solutions: exactly one from each family.";

/// The judgement on a set of boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The size that was asked for, or else the commonest. An empty set has none of its own.
    pub size: Option<u32>,
    /// How many boards there are, malformed ones included.
    pub boards: usize,
    /// How many different solutions of that size there are among them.
    pub solutions: usize,
    /// How many the size has, up to [`MAX_NUMBERED_SIZE`].
    pub total: Option<u128>,
    /// The boards that are at fault, in order.
    pub findings: Vec<Finding>,
    /// The first thousand solutions that are not there, with their numbers, up to [`MAX_ENUMERATED_SIZE`].
    pub missing: Vec<(u128, Solution)>,
    /// Likely causes, and the order of the solutions, as sentences.
    pub remarks: Vec<String>,
}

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
    /// These pairs attack each other, as [`Board::conflicts`] gives them.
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

impl Report {
    /// Checks some boards, as [`crate::format::read`] gives them, against the solutions of one `size`.
    pub fn of(boards: &[Result<Board, Malformed>], size: Option<u32>, task: &Task) -> Result<Self, Stopped> {
        let size = size.or_else(|| commonest(boards.iter().flatten().map(Board::size)));
        let mut checker = Checker::new(size);
        let mut findings = Vec::new();
        for (index, board) in boards.iter().enumerate() {
            if index.is_multiple_of(BOARDS_PER_LOOK) {
                task.check()?;
            }
            if let Some(fault) = checker.check(board) {
                findings.push(Finding { index, size: board.as_ref().ok().map(Board::size), fault });
            }
        }
        let Tally { solutions, total, missing, order, is_one_of_each_family, .. } = checker.tally(task)?;
        let mut remarks = Vec::from_iter(checker.cause().map(|cause| cause.to_string()));
        if is_one_of_each_family {
            remarks.push(ONE_OF_EACH_FAMILY.to_owned());
        }
        remarks.extend(order.map(|order| order.to_string()));
        Ok(Self { size, boards: boards.len(), solutions, total, findings, missing, remarks })
    }

    /// Whether every board is a solution. An empty set says that there is none, which must then be so.
    pub fn is_right(&self) -> bool {
        let is_harmless = |finding: &Finding| matches!(finding.fault, Fault::Repeated(_) | Fault::OtherSize);
        self.findings.iter().all(is_harmless) && (self.boards > 0 || self.total == Some(0))
    }

    /// Whether the boards are all the solutions, each once, and nothing else.
    pub fn is_complete(&self) -> bool {
        self.findings.is_empty() && self.total == Some(self.solutions as u128)
    }

    /// The verdict in a line: "52 of 92 solutions, none wrong, 3 repeated; the first one missing is number 5", say.
    pub fn headline(&self) -> String {
        let count =
            |is_meant: fn(&Fault) -> bool| self.findings.iter().filter(|finding| is_meant(&finding.fault)).count();
        let tally = Tally {
            size: self.size,
            boards: self.boards,
            solutions: self.solutions,
            total: self.total,
            wrong: count(|fault| matches!(fault, Fault::Attacked(_))),
            unfinished: count(|fault| matches!(fault, Fault::Unfinished(_))),
            malformed: count(|fault| matches!(fault, Fault::Malformed(_))),
            repeated: count(|fault| matches!(fault, Fault::Repeated(_))),
            other_size: count(|fault| matches!(fault, Fault::OtherSize)),
            missing: Vec::from_iter(self.missing.first().copied()),
            ..Tally::default()
        };
        tally.sentence(tally.wrong == 0)
    }
}
