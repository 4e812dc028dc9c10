use std::fmt;
use std::str::FromStr;

use super::Square;
use crate::parse::{ParseError, parse_name};

/// One of the eight ways to lay a square board onto itself. Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing moves.
    Identity,
    /// 90°.
    QuarterTurn,
    /// 180°.
    HalfTurn,
    /// 270°.
    ThreeQuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Rows become columns.
    Transpose,
    /// The reflection in the diagonal from the top right to the bottom left.
    AntiTranspose,
}

impl Symmetry {
    /// All eight: the turns, then the reflections.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where `square`, which lies on a board of `size`, ends up.
    pub(crate) fn apply(self, square: Square, size: u32) -> Square {
        let Square { row, column } = square;
        let far_row = size - 1 - row;
        let far_column = size - 1 - column;
        match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, far_row),
            Self::HalfTurn => (far_row, far_column),
            Self::ThreeQuarterTurn => (far_column, row),
            Self::Mirror => (row, far_column),
            Self::Flip => (far_row, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (far_column, far_row),
        }
        .into()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Identity => "identity",
            Self::QuarterTurn => "quarter turn",
            Self::HalfTurn => "half turn",
            Self::ThreeQuarterTurn => "three-quarter turn",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Transpose => "transpose",
            Self::AntiTranspose => "anti-transpose",
        })
    }
}

/// Reads the name that it displays, in any letter case.
impl FromStr for Symmetry {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_name(text, "a symmetry such as half turn", Self::ALL)
    }
}
