//! What a tab can have written to a file or the clipboard. None of it knows egui, and all of it is written on a worker.

mod board;
mod offer;

use std::io::{self, Write};
use std::path::Path;

pub use board::Picture;
pub use offer::{Made, Offer, Options, Order, Ordered, Setting, Subject};

use crate::app::platform::file_dialog::SaveAs;
use crate::board::Notation;
use crate::format::{Form, ListingError, WriteError, Writer};
use crate::scene::{Mark, Theme};
use crate::solve::PuzzleError;
use crate::store::{AtomicFile, FileError};
use crate::task::{Stopped, Task};

/// Something to write, as it stood when the user asked.
pub trait Export: Send {
    fn save_as(&self) -> SaveAs;

    /// Why it cannot have this name, as a clause.
    fn refusal(&self, _: &Path) -> Option<String> {
        None
    }

    /// Writes it through [`write_file`].
    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError>;
}

/// How pictures were to look when the user asked.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub theme: Theme,
    /// For a sheet of many boards, which is more likely printed than shown.
    pub sheet_theme: Theme,
    pub notation: Notation,
}

#[derive(Clone)]
pub struct Written {
    /// As in "Exported … to".
    pub what: String,
    /// Sentences about what the form could not hold.
    pub remarks: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Listing(ListingError),
    #[error(transparent)]
    Puzzle(PuzzleError),
    /// It is past a limit.
    #[error("{0}")]
    Refused(String),
}

impl From<io::Error> for ExportError {
    fn from(cause: io::Error) -> Self {
        WriteError::Io(cause).into()
    }
}

impl From<PuzzleError> for ExportError {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Stopped(stopped) => stopped.into(),
            other => Self::Puzzle(other),
        }
    }
}

impl From<ListingError> for ExportError {
    fn from(error: ListingError) -> Self {
        match error {
            ListingError::Stopped(stopped) => stopped.into(),
            ListingError::Write(error) => error.into(),
            other => Self::Listing(other),
        }
    }
}

/// Replaces the file at `path` with what `write` makes. A failure or a cancelled task leaves the old one.
pub fn write_file<T, E: Into<ExportError>>(
    path: &Path,
    task: &Task,
    write: impl FnOnce(Cancellable<&mut AtomicFile>) -> Result<T, E>,
) -> Result<T, ExportError> {
    let mut file = AtomicFile::create(path)?;
    let written = write(Cancellable { out: &mut file, task });
    task.check()?;
    let written = written.map_err(Into::into)?;
    file.commit()?;
    Ok(written)
}

/// An output that fails once its task is cancelled, which stops whatever is writing to it.
pub struct Cancellable<'a, W> {
    pub out: W,
    pub task: &'a Task,
}

impl<W: Write> Write for Cancellable<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.task.check().map_err(io::Error::other)?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.task.check().map_err(io::Error::other)?;
        self.out.flush()
    }
}

/// A picture, in any form.
pub struct PictureExport {
    pub picture: Picture,
    pub form: Form,
}

impl PictureExport {
    /// Returns the writer's remarks.
    pub fn write(&self, mut out: impl Write, form: Form, style: Style) -> Result<Vec<String>, WriteError> {
        let Picture { board, drawn, marks, strips, caption, sentence, puzzle, .. } = &self.picture;
        let board = drawn.as_ref().filter(|_| form.is_picture()).unwrap_or(board);
        let mut writer = Writer::single(&mut out, form).style(style.theme, style.notation).note(sentence);
        writer.write_with_strips(board, marks, strips, caption)?;
        let mut remarks = writer.finish()?;
        if let Some(puzzle) = puzzle {
            if form == Form::Grid {
                // The footer says all that the grid does not.
                writeln!(out, "{}", puzzle.footer(board))?;
                remarks.clear();
            }
            remarks.extend(puzzle.loss(form));
        }
        if !form.is_picture() && marks.iter().any(|mark| matches!(mark, Mark::Pencil(_))) {
            remarks.push("It leaves out the crosses, which only a picture shows.".to_owned());
        }
        Ok(remarks)
    }
}

impl Export for PictureExport {
    fn save_as(&self) -> SaveAs {
        let stem = format!("queens-{}-{}", self.picture.board.size(), self.picture.name);
        SaveAs { stem, extension: self.form.extension(), kind: form_label(self.form) }
    }

    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError> {
        let remarks = write_file(path, task, |file| self.write(file, form_for(path, self.form), style))?;
        Ok(Written { what: "the board".to_owned(), remarks })
    }
}

/// Someone who types board.png wants a picture, whichever form they had `chosen`.
pub fn form_for(path: &Path, chosen: Form) -> Form {
    Form::of_path(path).unwrap_or(chosen)
}

/// What one board in `form` is called.
pub fn form_label(form: Form) -> &'static str {
    match form {
        Form::Ron => "RON",
        Form::Grid => "Grid of Q and dots",
        Form::List => "List of columns",
        Form::Squares => "Chess squares",
        Form::Fen => "FEN",
        Form::Json => "LeetCode JSON",
        Form::Svg => "SVG picture",
        Form::Png => "PNG picture",
        Form::Pdf => "PDF",
    }
}

/// What many boards in `form` are called.
pub fn set_label(form: Form) -> &'static str {
    match form {
        Form::Svg => "SVG contact sheet",
        Form::Png => "PNG contact sheet",
        text => form_label(text),
    }
}
