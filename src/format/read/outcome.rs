//! What reading gives: boards with remarks, a question, or an error.

use std::fmt;

use crate::board::{Board, Notation, TooLarge};
use crate::format::Form;
use crate::words::{counted, grouped};

/// The most boards that are checked or streamed. All of 15×15 is 2,279,184, and all of 16×16 is past the limit on a file.
pub const MAX_BOARDS: usize = 2_500_000;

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
    /// In a text with several forms, the one to read: a grid, a list, squares (pairs too) or FEN.
    pub only: Option<Form>,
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
    pub(crate) fn first(self) -> i64 {
        (self == Self::One).into()
    }

    pub(crate) fn notation(self) -> Notation {
        if self == Self::One { Notation::OneBased } else { Notation::ZeroBased }
    }
}

/// A place where the text is not what its form needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
#[non_exhaustive]
pub struct Malformed {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What was expected, or what is wrong.
    pub problem: String,
    /// Whether the text has a character there that its encoding lost.
    pub(crate) is_lost_byte: bool,
}

/// One board of a text, or what is wrong where one should be.
pub(crate) struct BoardEntry<'a> {
    /// The text that it was read from.
    pub text: &'a str,
    pub board: Result<Board, Malformed>,
    /// Whether nothing is wrong but that a part is missing, as at the edge of a console.
    pub is_fragment: bool,
}

impl<'a> BoardEntry<'a> {
    pub(super) fn new(text: &'a str, board: Result<Board, Malformed>) -> Self {
        Self { text, board, is_fragment: false }
    }
}

/// The boards in some text, and how they were read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Each board in turn, or what is wrong with the text where one should be. [`super::read_each`] keeps none.
    pub boards: Vec<Result<Board, Malformed>>,
    /// The form that was found, if it is one that can be written too.
    pub form: Option<Form>,
    /// How the text was taken, to follow "read as": "a grid", say.
    pub how: String,
    /// What else the user should know, as sentences.
    pub remarks: Vec<String>,
    /// Other ways to take the same text.
    pub alternatives: Vec<Choice>,
    /// How the text names rows and columns, if it shows.
    pub notation: Option<Notation>,
    /// How many boards were read, kept or not.
    pub(super) count: usize,
    /// The value of [`ReadOptions::only`] that picks these boards.
    pub(crate) only: Option<Form>,
}

impl Reading {
    pub(super) fn new(form: Option<Form>, how: impl Into<String>) -> Self {
        Self {
            boards: Vec::new(),
            form,
            how: how.into(),
            remarks: Vec::new(),
            alternatives: Vec::new(),
            notation: None,
            count: 0,
            only: None,
        }
    }

    /// All the boards, unless one is malformed.
    pub fn into_boards(self) -> Result<Vec<Board>, ReadError> {
        Ok(self.boards.into_iter().collect::<Result<_, _>>()?)
    }

    /// How the text was read, with the remarks.
    pub fn summary(&self) -> String {
        let count = if self.boards.is_empty() { self.count } else { self.boards.len() };
        let count = if count == 1 { String::new() } else { counted(count, "board") + " " };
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

    pub(super) fn sized(label: impl Into<String>, size: u32, options: &ReadOptions) -> Self {
        Self::new(label, format!("-n {size}"), ReadOptions { size: Some(size), ..*options })
    }

    pub(super) fn counting_from(base: Base, options: &ReadOptions) -> Self {
        let first = base.first();
        Self::new(
            format!("Count from {first}"),
            format!("--base {first}"),
            ReadOptions { base: Some(base), ..*options },
        )
    }

    pub(super) fn transposed(label: impl Into<String>, options: &ReadOptions) -> Self {
        let flags = if options.by_column { "no --by-column" } else { "--by-column" };
        Self::new(label, flags, ReadOptions { by_column: !options.by_column, ..*options })
    }

    pub(super) fn with_queen(label: impl Into<String>, sign: char, options: &ReadOptions) -> Self {
        Self::new(label, format!("--queen '{sign}'"), ReadOptions { queen_sign: Some(sign), ..*options })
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
    /// Where the text in doubt starts, from 1.
    pub(crate) lines: Vec<usize>,
}

impl Question {
    /// Whoever passes it on knows which lines were being read.
    pub(super) fn new(text: impl Into<String>, choices: Vec<Choice>) -> Self {
        Self { text: text.into(), choices, lines: Vec::new() }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Choose one:", self.text)?;
        for choice in &self.choices {
            write!(f, "\n  {:<14} {}", choice.flags, choice.label)?;
        }
        Ok(())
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
    /// The text holds more than [`MAX_BOARDS`].
    #[error("the input holds more than the limit of {} boards", grouped(MAX_BOARDS))]
    TooManyBoards,
    /// The text is a map of coloured regions, for the puzzle with one queen in each.
    #[error("line {line} starts a map of coloured regions, which belongs to another puzzle than N-Queens")]
    #[non_exhaustive]
    Regions {
        /// Where it starts, from 1.
        line: usize,
    },
    /// The text is a table of sizes and their counts, which [`crate::grade`] judges.
    #[error("line {line} starts a table of sizes and their counts, which holds no board")]
    #[non_exhaustive]
    Counts {
        /// Where it starts, from 1.
        line: usize,
    },
}
