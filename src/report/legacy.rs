//! [`Report`], a wrapper around [`Checker`] for the programs that use it.
#![expect(deprecated)]

use super::{BOARDS_PER_CHECK, Checker, Fault, Finding, Malformed, ONE_OF_EACH_FAMILY, Tally};
use crate::board::{Board, Solution};
use crate::task::{Stopped, Task};
use crate::words::commonest;

/// The judgement on a set of boards.
#[deprecated(note = "use `Checker` for boards, or `grade::Grade` for a program's output")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The size that was asked for, or else the commonest. An empty set has none of its own.
    pub size: Option<u32>,
    /// How many boards there are, malformed ones included.
    pub boards: usize,
    /// How many different solutions of that size there are among them.
    pub solutions: usize,
    /// How many the size has, up to [`super::MAX_NUMBERED_SIZE`].
    pub total: Option<u128>,
    /// The boards that are at fault, in order.
    pub findings: Vec<Finding>,
    /// The first thousand solutions that are not there, with their numbers, up to [`super::MAX_ENUMERATED_SIZE`].
    pub missing: Vec<(u128, Solution)>,
    /// Likely causes, and the order of the solutions, as sentences.
    pub remarks: Vec<String>,
    headline: String,
}

impl Report {
    /// Checks some boards, as [`crate::format::read`] gives them, against the solutions of one `size`.
    pub fn of(boards: &[Result<Board, Malformed>], size: Option<u32>, task: &Task) -> Result<Self, Stopped> {
        let size = size.or_else(|| commonest(boards.iter().flatten().map(Board::size)));
        let mut checker = Checker::new(size);
        let mut findings = Vec::new();
        for (index, board) in boards.iter().enumerate() {
            if index.is_multiple_of(BOARDS_PER_CHECK) {
                task.check()?;
            }
            if let Some(fault) = checker.check(board) {
                findings.push(Finding { index, size: board.as_ref().ok().map(Board::size), fault });
            }
        }
        let tally = checker.tally(task)?;
        let headline = tally.to_string();
        let Tally { solutions, total, missing, order, is_one_of_each_family, .. } = tally;
        let mut remarks = Vec::from_iter(checker.cause().map(|cause| cause.to_string()));
        if is_one_of_each_family {
            remarks.push(ONE_OF_EACH_FAMILY.to_owned());
        }
        remarks.extend(order.map(|order| order.to_string()));
        Ok(Self { size, boards: boards.len(), solutions, total, findings, missing, remarks, headline })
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

    /// The verdict in a line, as a [`Tally`] displays it.
    pub fn headline(&self) -> String {
        self.headline.clone()
    }
}
