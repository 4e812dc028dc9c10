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

mod mistakes;
mod verdict;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

pub use verdict::{MAX_ENUMERATED_SIZE, MAX_NUMBERED_SIZE, Rank, Verdict};

use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Conflict, Notation, Solution};
use crate::count::Numbering;
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

/// How many missing solutions a report lists.
const LISTED_MISSING: usize = 1000;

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
    /// These pairs attack each other.
    Attacked(Vec<Conflict>),
    /// There are only this many queens.
    Unfinished(u32),
    /// It is the same solution as the board with this index.
    Repeated(usize),
    /// It is a solution, but of another size than the rest.
    OtherSize,
}

/// A place where the text is not what its form needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
#[non_exhaustive]
pub struct Malformed {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What was expected, or what is wrong.
    pub problem: String,
}

impl Finding {
    /// The finding in a line: "board 7: repeats board 2", say.
    pub fn explain(&self, notation: Notation) -> String {
        let size = self.size.unwrap_or(1);
        let fault = match &self.fault {
            Fault::Malformed(malformed) => format!("malformed at {malformed}"),
            Fault::Attacked(conflicts) => verdict::explain_conflicts(conflicts, notation, size),
            Fault::Unfinished(queens) => Verdict::Unfinished(*queens).explain(notation, size),
            Fault::Repeated(first) => format!("repeats board {}", grouped(first + 1)),
            Fault::OtherSize => format!("a solution of another size, {size}×{size}"),
        };
        format!("board {}: {fault}", grouped(self.index + 1))
    }
}

impl Report {
    /// Checks some boards, as [`crate::format::read`] gives them, against the solutions of one `size`.
    pub fn of(boards: &[Result<Board, Malformed>], size: Option<u32>, task: &Task) -> Result<Self, Stopped> {
        let readable: Vec<&Board> = boards.iter().flatten().collect();
        let size = size.or_else(|| crate::words::commonest(readable.iter().map(|board| board.size())));
        let (mut findings, mut solutions, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
        for (index, board) in boards.iter().enumerate() {
            if index % 1024 == 0 {
                task.check()?;
            }
            let fault = match board.as_ref().map(|board| (board, Verdict::unnumbered(board))) {
                Err(malformed) => Fault::Malformed(malformed.clone()),
                Ok((_, Verdict::Attacked(conflicts))) => Fault::Attacked(conflicts),
                Ok((_, Verdict::Unfinished(queens))) => Fault::Unfinished(queens),
                Ok((board, _)) if Some(board.size()) != size => Fault::OtherSize,
                Ok((board, _)) => match seen.entry(board.queens()) {
                    Entry::Occupied(first) => Fault::Repeated(*first.get()),
                    Entry::Vacant(entry) => {
                        entry.insert(index);
                        solutions.extend(Solution::from_board(board));
                        continue;
                    }
                },
            };
            findings.push(Finding { index, size: board.as_ref().ok().map(Board::size), fault });
        }

        let empty = size.filter(|&size| size <= MAX_NUMBERED_SIZE).and_then(|size| Board::new(size).ok());
        let numbering = empty.as_ref().and_then(|empty| Numbering::new(empty).ok());
        let total = numbering.map(|mut numbering| numbering.total(task)).transpose()?;
        let mut remarks = Vec::from_iter(mistakes::diagnose(&readable, &findings));
        if findings.is_empty() && total.is_some_and(|total| mistakes::is_one_of_each_family(&solutions, total)) {
            remarks.push("These are the distinct solutions: exactly one from each family.".to_owned());
        }
        remarks.extend(mistakes::order(&solutions));

        let mut missing = Vec::new();
        let absent = total.map_or(0, |total| total - seen.len() as u128).min(LISTED_MISSING as u128) as usize;
        if let Some(mut all) =
            empty.filter(|empty| empty.size() <= MAX_ENUMERATED_SIZE).and_then(|empty| Solutions::new(&empty).ok())
        {
            solutions.sort_unstable();
            for number in 1.. {
                let Some(solution) =
                    (missing.len() < absent).then(|| all.step(Direction::Forward, task)).transpose()?.flatten()
                else {
                    break;
                };
                missing.extend(solutions.binary_search(&solution).is_err().then_some((number, solution)));
            }
        }
        Ok(Self { size, boards: boards.len(), solutions: seen.len(), total, findings, missing, remarks })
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
        match (self.boards, self.size, self.total) {
            (0, None, _) => {
                return "no solutions, which is right only for 2×2 and 3×3; the size was not given".to_owned();
            }
            (0, Some(size), Some(0)) => return format!("no solutions, which is right for {size}×{size}"),
            _ => {}
        }
        let count =
            |is_meant: fn(&Fault) -> bool| self.findings.iter().filter(|finding| is_meant(&finding.fault)).count();
        let mut line = match self.total {
            Some(total) => format!("{} of {}", grouped(self.solutions), counted(total, "solution")),
            None => counted(self.solutions, "solution"),
        };
        line += &match count(|fault| matches!(fault, Fault::Attacked(_))) {
            0 => ", none wrong".to_owned(),
            wrong => format!(", {} wrong", grouped(wrong)),
        };
        let others = [
            (count(|fault| matches!(fault, Fault::Unfinished(_))), "unfinished"),
            (count(|fault| matches!(fault, Fault::Malformed(_))), "malformed"),
            (count(|fault| matches!(fault, Fault::Repeated(_))), "repeated"),
            (count(|fault| matches!(fault, Fault::OtherSize)), "of another size"),
        ];
        line.extend(
            others.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(", {} {what}", grouped(count))),
        );
        line.extend(
            self.missing.first().map(|(number, _)| format!("; the first one missing is number {}", grouped(number))),
        );
        line
    }
}
