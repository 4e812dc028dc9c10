//! What reading gives: boards with remarks, a question, or an error.

use std::fmt;

use crate::board::{Board, TooLarge};
use crate::format::Form;
use crate::report::Malformed;
use crate::words::counted;

/// What settles a reading where the text leaves it open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of every board.
    pub size: Option<u32>,
    /// What lists and pairs count from.
    pub base: Option<Base>,
    /// Lists give the row of each column's queen, and pairs are (column, row).
    pub by_column: bool,
    /// The sign that stands for a queen in a grid.
    pub queen_sign: Option<char>,
}

/// The number of the first row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Base {
    /// As in most programming languages.
    Zero,
    /// As in most textbooks.
    One,
}

impl Base {
    pub(super) fn first(self) -> i64 {
        (self == Self::One).into()
    }
}

/// The boards in some text, and how they were read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Each board in turn, or what is wrong with the text where one should be.
    pub boards: Vec<Result<Board, Malformed>>,
    /// The form that was found, if it is one that can be written too.
    pub form: Option<Form>,
    /// How the text was taken, to follow "read as": "a grid", say.
    pub how: String,
    /// What else the user should know, as sentences.
    pub remarks: Vec<String>,
    /// Other ways to take the same text.
    pub alternatives: Vec<Choice>,
}

impl Reading {
    pub(super) fn new(form: Option<Form>, how: impl Into<String>, boards: Vec<Result<Board, Malformed>>) -> Self {
        Self { boards, form, how: how.into(), remarks: Vec::new(), alternatives: Vec::new() }
    }

    /// All the boards, unless one is malformed.
    pub fn into_boards(self) -> Result<Vec<Board>, ReadError> {
        Ok(self.boards.into_iter().collect::<Result<_, _>>()?)
    }

    /// How the text was read, with the remarks.
    pub fn summary(&self) -> String {
        let count = if self.boards.len() == 1 { String::new() } else { counted(self.boards.len(), "board") + " " };
        self.remarks.iter().fold(format!("Read {count}as {}.", self.how), |text, remark| text + " " + remark)
    }
}

/// One way to take some text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A few words for a button.
    pub label: String,
    /// The flags that choose it on the command line.
    pub flags: String,
    /// The options that choose it.
    pub options: ReadOptions,
}

impl Choice {
    pub(super) fn new(label: impl Into<String>, flags: impl Into<String>, options: ReadOptions) -> Self {
        Self { label: label.into(), flags: flags.into(), options }
    }
}

/// Text with more than one plausible reading.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Question {
    /// What is unclear, as a sentence.
    pub text: String,
    /// The readings.
    pub choices: Vec<Choice>,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Choose one:", self.text)?;
        self.choices.iter().try_for_each(|choice| write!(f, "\n  {:<12} {}", choice.flags, choice.label))
    }
}

/// Why no boards were read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// The bytes are a picture or some other binary file.
    #[error("this is {0}, and boards are read only from text")]
    NotText(&'static str),
    /// The text holds nothing like a board.
    #[error("found no board: expected RON, a grid, a list of columns, squares, (row, column) pairs or FEN")]
    NoBoard,
    /// The input is past [`crate::store::MAX_FILE_BYTES`].
    #[error("the input is larger than the limit of {} MiB", crate::store::MAX_FILE_BYTES >> 20)]
    TooLong,
    /// A board is past its form's limit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// A RON file has this version, which is newer than [`crate::format::RON_VERSION`].
    #[error("this file is version {0}, from a newer Queens; this one reads version {max}", max = crate::format::RON_VERSION)]
    NewerVersion(u64),
    /// The text is broken.
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// The user has to choose a reading.
    #[error(transparent)]
    Ambiguous(#[from] Question),
}
