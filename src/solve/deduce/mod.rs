//! The reasoning of the puzzles' levels, in steps that a person can check.

mod advice;
mod chain;
mod explanation;
mod plan;
mod remaining;
mod sentence;
mod shortcut;

use std::fmt;

pub use advice::{Advice, advise};
pub use explanation::{Ending, ExplainError, Explanation, explain};

use super::Level;
use crate::board::Square;

/// A line that needs exactly one queen, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum RowOrColumn {
    /// The row with this number.
    Row(u32),
    /// The column with this number.
    Column(u32),
}

/// A queen who has to stand where she does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ForcedMove {
    /// Where she stands.
    pub square: Square,
    /// The line that has no other square left.
    pub line: RowOrColumn,
}

/// Why a square takes no queen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Refutation {
    /// The moves that a queen there forces, in order. There may be none.
    pub via: Vec<ForcedMove>,
    /// The line that is then left with no square.
    pub emptied: RowOrColumn,
}

/// One step of reasoning. It displays as `queens-cli explain` prints it, with a line for each square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Deduction {
    /// A line has one square left.
    Place(ForcedMove),
    /// None of these squares takes a queen, for the same reason.
    Cross(Vec<Square>, Refutation),
}

impl RowOrColumn {
    /// Its squares on a board of `size`, in reading order.
    pub(crate) fn squares(self, size: u32) -> impl Iterator<Item = Square> {
        (0..size).map(move |along| self.square(along))
    }

    fn square(self, along: u32) -> Square {
        match self {
            Self::Row(row) => Square::new(row, along),
            Self::Column(column) => Square::new(along, column),
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Row(_) => "row",
            Self::Column(_) => "column",
        }
    }
}

impl Deduction {
    /// The easiest level that allows this step.
    pub fn level(&self) -> Level {
        match self {
            Self::Place(_) => Level::Easy,
            Self::Cross(_, reason) if reason.via.is_empty() => Level::Medium,
            Self::Cross(..) => Level::Hard,
        }
    }

    /// The same reasoning, in a step for each square.
    pub fn square_by_square(&self) -> Vec<Self> {
        match self {
            Self::Place(_) => vec![self.clone()],
            Self::Cross(squares, reason) => {
                squares.iter().map(|&square| Self::Cross(vec![square], reason.clone())).collect()
            }
        }
    }
}

impl fmt::Display for RowOrColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Row(number) | Self::Column(number)) = self;
        write!(f, "{} {number}", self.noun())
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(ForcedMove { square, line }) => {
                write!(f, "place {} {} {}", square.row, square.column, line.noun())
            }
            Self::Cross(squares, Refutation { via, emptied }) => {
                for (index, square) in squares.iter().enumerate() {
                    if index > 0 {
                        writeln!(f)?;
                    }
                    write!(f, "cross {} {} ", square.row, square.column)?;
                    if !via.is_empty() {
                        f.write_str("via ")?;
                    }
                    for ForcedMove { square, .. } in via {
                        write!(f, "{} {} ", square.row, square.column)?;
                    }
                    write!(f, "{emptied}")?;
                }
                Ok(())
            }
        }
    }
}
