use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::parse::{ParseError, parse, parse_name};

/// A square, counted from 0 at the top left. Squares sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Square {
    /// The row, from the top.
    pub row: u32,
    /// The column, from the left.
    pub column: u32,
}

/// One of the four lines along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Down and to the right, where `row - column` is constant.
    Diagonal,
    /// Down and to the left, where `row + column` is constant.
    AntiDiagonal,
}

impl Square {
    /// The square in `row` and `column`.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The line on which a queen here attacks `other`, if there is one.
    ///
    /// ```
    /// use queens::board::{Line, Square};
    ///
    /// // . Q .
    /// // x . .
    /// let queen = Square::new(0, 1);
    /// assert_eq!(queen.line_to(Square::new(1, 0)), Some(Line::AntiDiagonal));
    /// assert_eq!(queen.line_to(Square::new(2, 0)), None);
    /// ```
    pub fn line_to(self, other: Self) -> Option<Line> {
        let down = i64::from(other.row) - i64::from(self.row);
        let right = i64::from(other.column) - i64::from(self.column);
        match (down, right) {
            (0, 0) => None,
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            _ if down == right => Some(Line::Diagonal),
            _ if down == -right => Some(Line::AntiDiagonal),
            _ => None,
        }
    }

    /// Whether a queen here attacks `other`. No square attacks itself.
    pub fn attacks(self, other: Self) -> bool {
        self.line_to(other).is_some()
    }

    pub(crate) fn is_on(self, size: u32) -> bool {
        self.row < size && self.column < size
    }

    /// Every square of a board, in reading order.
    pub(crate) fn all(size: u32) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }
}

impl Line {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// Which line of this kind runs through `square`: a number below `2 * size - 1`.
    pub(crate) fn index(self, square: Square, size: u32) -> usize {
        let Square { row, column } = square;
        (match self {
            Self::Row => row,
            Self::Column => column,
            Self::Diagonal => row + (size - 1 - column),
            Self::AntiDiagonal => row + column,
        }) as usize
    }

    /// The everyday word for the line, which is the same for both diagonals.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal | Self::AntiDiagonal => "diagonal",
        }
    }
}

impl From<(u32, u32)> for Square {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.row, square.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// Reads `(1, 3)`, with or without the brackets.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text, "a square such as (1, 3)", |text| {
            let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
            let (row, column) = inside.split_once(',')?;
            Some(Self::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        })
    }
}

/// Reads the name that it displays, in any letter case.
impl FromStr for Line {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_name(text, "a line: row, column, diagonal or anti-diagonal", Self::ALL)
    }
}
