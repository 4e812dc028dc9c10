use std::fmt;
use std::str::FromStr;

use super::{Board, Square, Symmetry, TooLarge};
use crate::parse::{ParseError, parse};

/// A solution of a board up to 64×64, as the column of each row's queen.
///
/// Solutions of one size sort in depth-first order, and display as 1-based columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    size: u8,
    columns: [u8; Self::MAX_SIZE as usize],
}

/// Why a [`Board`] is not a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotASolution {
    /// The board is past [`Solution::MAX_SIZE`].
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// [`Board::conflicts`] names the queens.
    #[error("some queens attack each other")]
    Conflict,
    /// No queen is attacked, but there are too few.
    #[error("some rows have no queen")]
    Unfinished,
}

impl Solution {
    /// The largest size, at which a row still fits a machine word.
    pub const MAX_SIZE: u32 = 64;

    /// The caller vouches that the columns are a solution.
    pub(crate) fn from_columns(columns: impl IntoIterator<Item = u8>) -> Self {
        let mut all = [0; _];
        let mut size = 0;
        for column in columns {
            all[usize::from(size)] = column;
            size += 1;
        }
        Self { size, columns: all }
    }

    /// The queens of `board`, if they are a solution and the board is small enough.
    pub fn from_board(board: &Board) -> Option<Self> {
        Self::try_from(board).ok()
    }

    /// The number of rows.
    pub fn size(&self) -> u32 {
        self.size.into()
    }

    /// The 0-based column of each row's queen, from the top.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.size.into()]
    }

    /// The queens, from the top.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.columns().iter().enumerate().map(|(row, &column)| Square::new(row as u32, column.into()))
    }

    /// A board with these queens and nothing else.
    pub fn to_board(&self) -> Board {
        Board { size: self.size(), queens: self.queens().collect(), blocked: Vec::new(), locked: Vec::new() }
    }

    /// How many rows from the top have their queen in one of their `allowed` columns.
    pub(crate) fn rows_within(&self, allowed: &[u64]) -> usize {
        self.columns().iter().zip(allowed).take_while(|&(column, allowed)| allowed >> column & 1 == 1).count()
    }

    /// Whether this is a solution of the board with these `allowed` columns.
    pub(crate) fn keeps_to(&self, allowed: &[u64]) -> bool {
        self.columns().len() == allowed.len() && self.rows_within(allowed) == allowed.len()
    }

    /// This solution turned or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = *self;
        for queen in self.queens() {
            let moved = symmetry.apply(queen, self.size());
            image.columns[moved.row as usize] = moved.column as u8;
        }
        image
    }

    /// This solution with its rotations and reflections, each once, in depth-first order.
    pub fn family(&self) -> Vec<Self> {
        let mut members = Symmetry::ALL.map(|symmetry| self.transformed(symmetry)).to_vec();
        members.sort_unstable();
        members.dedup();
        members
    }

    /// Whether this is the first member of its family.
    pub fn is_distinct(&self) -> bool {
        Symmetry::ALL[1..].iter().all(|&symmetry| *self <= self.transformed(symmetry))
    }
}

impl From<Solution> for Board {
    fn from(solution: Solution) -> Self {
        solution.to_board()
    }
}

impl From<&Solution> for Board {
    fn from(solution: &Solution) -> Self {
        solution.to_board()
    }
}

/// Takes the queens alone: a solution has no blocked squares or locks.
impl TryFrom<&Board> for Solution {
    type Error = NotASolution;

    fn try_from(board: &Board) -> Result<Self, NotASolution> {
        TooLarge::check(board.size(), Self::MAX_SIZE, "a Solution")?;
        if board.has_conflict() {
            return Err(NotASolution::Conflict);
        }
        if board.queens().len() < board.size() as usize {
            return Err(NotASolution::Unfinished);
        }
        Ok(Self::from_columns(board.queens().iter().map(|queen| queen.column as u8)))
    }
}

impl TryFrom<Board> for Solution {
    type Error = NotASolution;

    fn try_from(board: Board) -> Result<Self, NotASolution> {
        Self::try_from(&board)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, column) in self.columns().iter().enumerate() {
            write!(f, "{}{}", if row == 0 { "" } else { " " }, column + 1)?;
        }
        Ok(())
    }
}

/// Reads 1-based columns with spaces between them. They have to be a solution.
impl FromStr for Solution {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text, "a solution such as 2 4 1 3", |text| {
            let mut queens = Vec::new();
            for (row, column) in (0..).zip(text.split_whitespace()) {
                queens.push(Square::new(row, column.parse::<u32>().ok()?.checked_sub(1)?));
            }
            Self::from_board(&Board::with_queens(queens.len() as u32, queens).ok()?)
        })
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
