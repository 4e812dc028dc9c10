//! The three ways to check a square, each with its program and its variables.

use serde::{Deserialize, Serialize};

use crate::app::tabs::learn::code::{Variable, sources};
use crate::app::tabs::learn::methods::Branch;
use crate::board::{Line, Square};
use crate::methods::Event;

/// How backtracking checks a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Version {
    #[default]
    Scan,
    Arrays,
    Masks,
}

/// Why a square is rejected: the queen and the line at which the code stops.
#[derive(Clone, Copy)]
pub struct Clash {
    pub square: Square,
    pub queen: Square,
    pub line: Line,
}

impl Version {
    pub const ALL: [Self; 3] = [Self::Scan, Self::Arrays, Self::Masks];
    /// The arrays or masks, in the order in which the code tests them.
    pub const LINES: [(Line, &str); 3] =
        [(Line::Column, "cols"), (Line::Diagonal, "diag"), (Line::AntiDiagonal, "anti")];

    pub fn name(self) -> &'static str {
        match self {
            Self::Scan => "Scan",
            Self::Arrays => "Arrays",
            Self::Masks => "Bitmasks",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Scan => "Each check looks at the queens above: O(N).",
            Self::Arrays => "Three arrays say which lines are taken: O(1).",
            Self::Masks => "Attacked squares are masked out, and never tried.",
        }
    }

    /// Whether this version takes the step that did `event`.
    pub fn takes(self, event: Option<Event>) -> bool {
        self != Self::Masks || !matches!(event, Some(Event::Reject(_)))
    }

    pub(super) fn sources(self) -> [&'static str; 3] {
        match self {
            Self::Scan => sources!("scan"),
            Self::Arrays => sources!("arrays"),
            Self::Masks => sources!("masks"),
        }
    }

    /// Of the `queens` that attack `square`, the one at which this version's check stops.
    pub(super) fn culprit(self, queens: &[Square], square: Square) -> Option<Square> {
        let on = |line| queens.iter().copied().find(|queen| queen.line_to(square) == Some(line));
        match self {
            Self::Scan => queens.iter().copied().find(|queen| queen.attacks(square)),
            Self::Arrays | Self::Masks => Self::LINES.into_iter().find_map(|(line, _)| on(line)),
        }
    }

    /// Returns `None` unless the latest step is a rejection.
    pub fn clash(self, branch: &Branch) -> Option<Clash> {
        let Some(Event::Reject(square)) = branch.event else { return None };
        let queen = self.culprit(&branch.queens, square)?;
        Some(Clash { square, queen, line: queen.line_to(square)? })
    }

    /// All but its arrays or masks, which are strips.
    pub(super) fn variables(self, branch: &Branch) -> Vec<Variable> {
        let size = branch.size;
        let square = branch.square();
        let row = Some(branch.row());
        let column = square.map(|square| square.column);
        match self {
            Self::Scan => {
                let queens = branch.queens.iter().map(|queen| queen.column).collect();
                // The last two are those with which `isSafe` gave up.
                let clash = self.clash(branch);
                let gap = clash.map(|Clash { square, queen, .. }| square.column.abs_diff(queen.column));
                vec![
                    Variable::list("queens", Some(queens), size, size - 1),
                    Variable::number("row", row, size),
                    Variable::number("col", column, size),
                    Variable::number("r", clash.map(|clash| clash.queen.row), size),
                    Variable::number("gap", gap, size),
                ]
            }
            Self::Arrays => {
                let index = |line: Line| square.map(|square| line.index(square, size));
                vec![
                    Variable::number("r", row, size),
                    Variable::number("c", column, size),
                    Variable::number("d", index(Line::Diagonal), 2 * size),
                    Variable::number("a", index(Line::AntiDiagonal), 2 * size),
                ]
            }
            Self::Masks => Vec::new(),
        }
    }
}
