//! The classic mistakes.

use std::fmt;

use crate::board::Line;

/// Something that would make a program print what it did. It displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Every board is empty, since the program saved the board and not a copy.
    AllEmpty,
    /// Every board is the same, for that reason.
    AllIdentical,
    /// Queens clash along this kind of line only.
    MissingCheck(Line),
    /// Queens clash along both kinds of diagonal, and nowhere else.
    MissingDiagonalChecks,
    /// A board is reported before its last queen is placed.
    BaseCaseEarly,
    /// No board is ever reported.
    BaseCaseNeverReached,
    /// The search ends with its first solution.
    StopsAtFirst,
    /// `abs(row - col)` is the index of a diagonal.
    AbsoluteDiagonal,
    /// A queen's marks stay when she is taken off.
    MissingUnchoose,
    /// The test for a safe square refuses too much.
    TestTooStrict,
    /// The loop over the first row leaves out some columns.
    FirstRowCutShort,
    /// A console kept only a part of the output, which is no fault of the program.
    CutByConsole,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NOT_COPIED: &str = "The program probably saves the board itself and goes on changing it: save a copy.";
        const ONE_DIAGONAL: &str = "The queens clash along one diagonal direction only";
        f.write_str(match self {
            Self::AllEmpty => return write!(f, "Every board is empty. {NOT_COPIED}"),
            Self::AllIdentical => return write!(f, "Every board is identical. {NOT_COPIED}"),
            Self::MissingCheck(Line::Diagonal) => {
                return write!(f, "{ONE_DIAGONAL}, down to the right. The check of row - column is probably missing or wrong.");
            }
            Self::MissingCheck(Line::AntiDiagonal) => {
                return write!(f, "{ONE_DIAGONAL}, down to the left. The check of row + column is probably missing or wrong.");
            }
            Self::MissingCheck(line) => {
                return write!(f, "The queens clash in {0}s only. The {0} check is probably missing.", line.noun());
            }
            Self::MissingDiagonalChecks => {
                "The queens clash on diagonals only. The diagonal checks are probably missing, or stop too early."
            }
            Self::BaseCaseEarly => "The base case comes one row early: a board is reported before its last queen is placed.",
            Self::BaseCaseNeverReached => "The test for a full board is never true, so no board is reported.",
            Self::StopsAtFirst => "The search stops at the first solution. Record it and go on, in place of returning.",
            Self::AbsoluteDiagonal => {
                "abs(row - col) is used as a diagonal's index, which takes two diagonals for one. Use row - col + n - 1."
            }
            Self::MissingUnchoose => "The unchoose step is missing: a queen's marks stay on the board after backtracking.",
            Self::TestTooStrict => "The test for a safe square refuses too much, as when it compares a queen with herself.",
            Self::FirstRowCutShort => "The loop over the first row leaves out some of its columns.",
            Self::CutByConsole => {
                "The output was cut short by a console, which is no fault of the program. Send it to a file."
            }
        })
    }
}
