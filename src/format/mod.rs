//! Boards to and from text and pictures. `docs/formats.md` shows each form.
//!
//! ```
//! use queens::format::{self, Form, ReadOptions};
//!
//! let reading = format::read(b"[1, 3, 0, 2]", &ReadOptions::default())?;
//! let board = &reading.into_boards()?[0];
//! assert_eq!(format::to_text(board, Form::Grid)?, ".Q..\n...Q\nQ...\n..Q.\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_text;
mod listing;
mod read;
mod worksheet;
mod write;

use std::fmt;
use std::path::Path;
use std::str::FromStr;

pub use board_text::ParseBoardError;
pub use listing::{Listing, ListingError, MAX_LISTING_SIZE};
pub(crate) use read::{
    Axis, BoardEntry, CountRow, Denial, Item, MIN_BOARD_SIZE, Purpose, Source, Statement, Term, Total,
    first_like_a_board, is_board_file, says_something, scan, table_of_counts, terms,
};
pub use read::{Base, Choice, MAX_BOARDS, Malformed, Question, ReadError, ReadOptions, Reading, read, read_each};
pub use worksheet::Worksheet;
pub(crate) use write::{Document, Figure, Page, Typeface};
pub use write::{MAX_SHEET_BOARDS, Paper, WriteError, Writer, to_text};

/// The newest version of the RON file, and the one that is written.
pub const RON_VERSION: u32 = 1;

/// The largest board in any form that spells out every square: grid, FEN, JSON and pictures.
pub const MAX_GRID_SIZE: u32 = 1000;

/// A way to write boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The app's own file, which holds everything about a board.
    Ron,
    /// One row a line, in `Q`, `.` and `*`.
    Grid,
    /// The 1-based column of each row's queen.
    List,
    /// Chess squares.
    Squares,
    /// Forsyth–Edwards Notation.
    Fen,
    /// Arrays of row strings, as in LeetCode 51.
    Json,
    /// A vector picture.
    Svg,
    /// A picture in pixels.
    Png,
    /// Pages of [`Paper`], with vector boards and real text.
    Pdf,
}

/// Some text that names no [`Form`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the forms are ron, grid, list, squares, fen, json, svg, png and pdf")]
#[non_exhaustive]
pub struct UnknownForm;

/// The endings of well-known kinds of file that no form writes. Text under such a name would open in no program.
const FOREIGN_EXTENSIONS: [&str; 7] = ["jpg", "jpeg", "gif", "webp", "docx", "xlsx", "pptx"];

/// A file's name promises a kind of file that no [`Form`] writes. The message names the forms that exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Queens does not write .{extension} files; {UnknownForm}")]
pub struct UnsupportedExtension {
    extension: &'static str,
}

impl Form {
    /// Every form, the app's own first.
    pub const ALL: &[Self] =
        &[Self::Ron, Self::Grid, Self::List, Self::Squares, Self::Fen, Self::Json, Self::Svg, Self::Png, Self::Pdf];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Grid => "grid",
            Self::List => "list",
            Self::Squares => "squares",
            Self::Fen => "fen",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The usual ending of a file's name.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Grid | Self::List | Self::Squares => "txt",
            _ => self.name(),
        }
    }

    /// The form that the ending of a file's name stands for. `.txt` could be any, and gives none.
    pub fn of_path(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// Refuses a name that ends in jpg, jpeg, gif, webp, docx, xlsx or pptx, in any letter case.
    ///
    /// ```
    /// use queens::format::Form;
    ///
    /// assert!(Form::check_extension("boards.txt".as_ref()).is_ok());
    /// assert!(Form::check_extension("boards.JPG".as_ref()).is_err());
    /// ```
    pub fn check_extension(path: &Path) -> Result<(), UnsupportedExtension> {
        let ending = path.extension().unwrap_or_default();
        match FOREIGN_EXTENSIONS.into_iter().find(|extension| ending.eq_ignore_ascii_case(extension)) {
            Some(extension) => Err(UnsupportedExtension { extension }),
            None => Ok(()),
        }
    }

    /// Whether this is SVG, PNG or PDF, which are written but not read.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Pdf)
    }
}

impl FromStr for Form {
    type Err = UnknownForm;

    fn from_str(name: &str) -> Result<Self, UnknownForm> {
        Self::ALL.iter().copied().find(|form| form.name().eq_ignore_ascii_case(name)).ok_or(UnknownForm)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
