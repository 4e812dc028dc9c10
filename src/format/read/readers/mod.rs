//! The table of readers. Each looks at a chunk by itself, and knows nothing of the choice among them.

mod blanks;
mod cells;
mod chequered;
mod columns;
pub mod counts;
mod fen;
mod grid;
mod labels;
mod list;
mod list_meaning;
mod matrix;
mod numbers;
mod pairs;
pub mod phrases;
pub mod picture;
mod places;
mod regions;
mod row;
mod rows;
mod sat;
mod signs;

use super::text::chunk::Chunk;
use super::{Base, BoardEntry, ReadError, ReadOptions, Reading};
use crate::format::Form;

/// A chunk has more only if one line runs on without end.
const MAX_BOARDS_IN_CHUNK: usize = 500_000;

/// What a reader makes of a chunk: `None` if it does not fit, and an error if it fits and cannot go on.
pub type ReaderResult<'a> = Result<Option<Fit<'a>>, ReadError>;

pub struct Reader {
    /// The form by which [`ReadOptions::only`] picks it.
    pub form: Form,
    pub read: Read,
    /// Whether it heeds [`Chunk::list_shape`].
    pub tells_shapes_apart: bool,
}

type Read = for<'a> fn(&Chunk<'a>, &ReadOptions) -> ReaderResult<'a>;

impl Reader {
    const fn new(form: Form, read: Read) -> Self {
        Self { form, read, tells_shapes_apart: false }
    }
}

/// Where two readings weigh the same, the earlier is taken, since its form leaves less open.
pub static READERS: &[Reader] = &[
    Reader::new(Form::Fen, fen::read),
    Reader::new(Form::Grid, regions::refuse),
    Reader::new(Form::List, counts::refuse),
    Reader::new(Form::List, sat::read),
    Reader::new(Form::Squares, pairs::read_table),
    Reader::new(Form::Squares, pairs::read_joined),
    Reader::new(Form::Grid, chequered::read),
    Reader::new(Form::Grid, blanks::read),
    Reader::new(Form::Grid, grid::read_signs),
    Reader::new(Form::Grid, grid::read_matrix),
    Reader::new(Form::Squares, phrases::read_rows_and_columns),
    Reader::new(Form::List, phrases::read_keyed_lists),
    Reader::new(Form::Squares, places::read_squares),
    Reader::new(Form::List, columns::read),
    Reader::new(Form::Squares, pairs::read),
    Reader { tells_shapes_apart: true, ..Reader::new(Form::List, list::read) },
    Reader::new(Form::Grid, grid::read_without_queens),
];

/// One reader's boards. The text of their entries is what it accounts for.
pub struct Fit<'a> {
    /// In the order of the text.
    pub entries: Vec<BoardEntry<'a>>,
    /// How they were read, with no boards.
    pub reading: Reading,
    /// What the numbers count from, which holds for the rest of the text too.
    pub base: Option<Base>,
    /// The sign that was found to be the queen, likewise.
    pub queen_sign: Option<char>,
}

impl<'a> Fit<'a> {
    pub fn new(form: Option<Form>, how: impl Into<String>, entries: Vec<BoardEntry<'a>>) -> Self {
        Self { entries, reading: Reading::new(form, how), base: None, queen_sign: None }
    }

    /// No boards at all.
    pub fn none() -> Self {
        Self::new(None, "", Vec::new())
    }

    fn counted_from(mut self, base: Base) -> Self {
        self.base = Some(base);
        self.reading.notation = Some(base.notation());
        self
    }
}
