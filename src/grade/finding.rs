//! What a grade says: findings, remarks, and why it cannot judge.

use std::fmt;

use super::{Misstep, SkippedLines, WrongStep};
use crate::board::{Board, Notation, Square};
use crate::format::{Form, ReadError};
use crate::report::{self, Fault, Order};
use crate::words::{counted, grouped};

/// Something that is at fault. It displays as one line, which names squares as the output does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Where it is in the output, from 1.
    pub line: usize,
    /// What it is.
    pub problem: Problem,
    /// The board that shows it.
    pub board: Option<Board>,
    pub(super) notation: Notation,
}

/// What a [`Finding`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// A board is at fault.
    Board(report::Finding),
    /// The output is for another size.
    #[non_exhaustive]
    Size {
        /// The size of the assignment.
        asked: u32,
        /// The size of the output.
        found: u32,
    },
    /// A printed total is not the number of solutions.
    #[non_exhaustive]
    Total {
        /// The size that it is for.
        size: u32,
        /// What the output says, which is 0 for "no solution".
        printed: u128,
        /// What it should say.
        truth: u128,
    },
    /// A printed total is true, but another number of boards is printed.
    #[non_exhaustive]
    TotalAndBoards {
        /// What the output says.
        printed: u128,
        /// How many boards it has.
        boards: usize,
    },
    /// The first wrong step of a log.
    Step(WrongStep),
    /// The program crashed, with this message.
    Crash(String),
    /// The output begins or ends in the middle of a board.
    Cut,
}

impl Finding {
    pub(super) fn new(line: usize, problem: Problem, board: Option<Board>) -> Self {
        Self { line, problem, board, notation: Notation::ZeroBased }
    }

    /// The squares of its board that it names first.
    pub(crate) fn named_squares(&self) -> Vec<Square> {
        match &self.problem {
            Problem::Board(report::Finding { fault: Fault::Attacked(conflicts), .. }) => {
                conflicts.iter().take(1).flat_map(|conflict| [conflict.first, conflict.second]).collect()
            }
            Problem::Step(step) => match step.misstep {
                Misstep::Attacked(square, attacker) => vec![square, attacker],
                Misstep::RejectedSafe(square)
                | Misstep::Skipped(square)
                | Misstep::NotRemoved(square)
                | Misstep::NoQueen(square)
                | Misstep::LineLeftEmpty(square)
                | Misstep::FalseWipeout(square) => vec![square],
                Misstep::OffBoard(_) | Misstep::NoSolution(_) | Misstep::Miscounted(..) | Misstep::WrongPairs(..) => {
                    Vec::new()
                }
            },
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        match &self.problem {
            // This one names its line itself.
            Problem::Board(finding @ report::Finding { fault: Fault::Malformed(_), .. }) => {
                f.write_str(&finding.explain(self.notation))
            }
            Problem::Board(finding) => {
                write!(f, "board {}, line {line}: {}", grouped(finding.index + 1), finding.explain_fault(self.notation))
            }
            Problem::Size { asked, found } => {
                write!(f, "the answer on line {line} is for {found}×{found}, and {asked}×{asked} was asked for")
            }
            Problem::Total { size, printed: 0, truth } => {
                write!(
                    f,
                    "line {line} says that there is no solution, but the total for {size}×{size} is {}",
                    grouped(truth)
                )
            }
            Problem::Total { size, printed, truth } => {
                let truth = counted(truth, "solution");
                write!(f, "the total on line {line} is {}, but {size}×{size} has {truth}", grouped(printed))
            }
            Problem::TotalAndBoards { printed, boards } => {
                let boards = counted(boards, "board");
                write!(
                    f,
                    "the total on line {line} is {}, which is right, but the output has {boards}",
                    grouped(printed)
                )
            }
            Problem::Step(step) => write!(f, "step {}, line {line}: {step}", grouped(step.number)),
            Problem::Crash(message) => write!(f, "the program crashed: {message}"),
            Problem::Cut => write!(f, "the output is cut short in the middle of a board, on line {line}"),
        }
    }
}

/// Something that is worth knowing, and no fault. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// The order of the solutions.
    Order(Order),
    /// The solutions are exactly one from each family.
    OneOfEachFamily,
    /// The counts are those of the distinct solutions.
    DistinctCounts,
    /// The board on this line is the one that the search starts from or ends with, and is not judged.
    InitialBoard(usize),
    /// The boards look like the steps of a search.
    LooksLikeSteps,
    /// The output draws each step of its search, and only its full boards are judged.
    DrawnSteps,
    /// A log has this many steps, and none is wrong.
    RightSteps(usize),
    /// All the solutions were asked for, of a size that has too many for one file.
    TooManyForAFile,
    /// The program finds nothing, and a log of its steps would show why.
    PrintSteps,
    /// These lines are other text, and were not judged.
    Skipped(SkippedLines),
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Order(order) => order.fmt(f),
            Self::OneOfEachFamily => f.write_str(report::ONE_OF_EACH_FAMILY),
            Self::DistinctCounts => f.write_str("The counts are those of the distinct solutions."),
            Self::InitialBoard(line) => write!(f, "The board on line {line} is the empty start or end, and is not judged."),
            Self::LooksLikeSteps => f.write_str("These boards look like the steps of a search towards the last one."),
            Self::DrawnSteps => f.write_str("The unfinished boards are steps of the search, and are not judged."),
            Self::RightSteps(steps) => write!(f, "The log has {}, and none is wrong.", counted(steps, "step")),
            Self::TooManyForAFile => f.write_str("A board this large has more solutions than one file can hold."),
            Self::PrintSteps => f.write_str(
                "To find the mistake, print `place ROW COL` for each queen that is put down and `remove ROW COL` for each that is taken off, and check that output.",
            ),
            Self::Skipped(lines) => write!(f, "Skipped as other text: {lines}."),
        }
    }
}

/// Why an output cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// Its text cannot be read.
    #[error(transparent)]
    Text(#[from] ReadError),
    /// Its file cannot be read, with this message.
    #[error("{0}")]
    File(String),
    /// It is only a total, or says that there is no solution, and the size is not known.
    #[error("the output has no board, only a total of {}, and that cannot be judged without the size", grouped(.0))]
    NoSize(u128),
    /// It is only a total, for this size, whose number of solutions nobody knows.
    #[error("the output has only a total, and nobody knows that of {0}×{0}")]
    UnknownTotal(u32),
    /// Most of its boards are no solutions, and seem to be a search's way to one.
    #[error("most of these boards look like the steps of a search, and not like its answers")]
    Steps,
    /// It is source code.
    #[error("This looks like a program. Run it, and check what it prints.")]
    Program,
    /// It has a total, and what looks like a board on this line could not be read.
    #[error(
        "line {0} looks like a board but cannot be read, so the total alone is not judged; print each board as a grid of Q and dots"
    )]
    UnreadBoard(usize),
    /// A number may be the total, and would then be false.
    #[error("line {line} may give the total as {}, which would be wrong", counted(.printed, "solution"))]
    #[non_exhaustive]
    DoubtfulTotal {
        /// Where it is, from 1.
        line: usize,
        /// The number.
        printed: u128,
        /// The value of [`crate::format::ReadOptions::only`] that judges the boards without it, if there are any.
        form: Option<Form>,
    },
}

impl Unreadable {
    /// The lines that it names, from 1.
    pub(crate) fn lines(&self) -> Vec<usize> {
        match self {
            Self::Text(ReadError::Ambiguous(question)) => question.lines.clone(),
            Self::Text(ReadError::Malformed(malformed)) => vec![malformed.line],
            Self::UnreadBoard(line) | Self::DoubtfulTotal { line, .. } => vec![*line],
            _ => Vec::new(),
        }
    }
}
