//! `Display` and `FromStr` for a board.

use std::fmt;
use std::str::FromStr;

use super::{Form, MAX_GRID_SIZE, ReadError, ReadOptions, read, to_text};
use crate::board::Board;

/// Why some text is not a board.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// It cannot be read, or can be read in several ways.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// It holds this many boards. [`read`] takes any number.
    #[error("the text holds {0} boards, not one")]
    NotOne(usize),
}

/// A grid, with no line end after its last row. A grid does not show which queens are locked.
///
/// Past [`MAX_GRID_SIZE`], and with `{:#}`, it is RON, which holds everything.
///
/// ```
/// use queens::board::Board;
///
/// let board: Board = "2 4 1 3".parse()?;
/// assert_eq!(board.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// # Ok::<(), queens::format::ParseBoardError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = if f.alternate() || self.size() > MAX_GRID_SIZE { Form::Ron } else { Form::Grid };
        f.write_str(to_text(self, form).expect("the form holds this board").trim_end())
    }
}

/// Reads one board in any form, as [`read`] does with no options.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let boards = read(text.as_bytes(), &ReadOptions::default())?.into_boards()?;
        match <[Self; 1]>::try_from(boards) {
            Ok([board]) => Ok(board),
            Err(boards) => Err(ParseBoardError::NotOne(boards.len())),
        }
    }
}
