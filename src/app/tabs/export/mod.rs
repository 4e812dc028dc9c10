//! What a tab can have written to a file or the clipboard. None of it knows egui, and all of it is written on a worker.

mod board;
mod exportable;

use std::io::{self, Write};
use std::path::Path;

pub use board::Picture;
pub use exportable::{ExportSpec, Exportable, FileExport, Options, Rendered, Setting, Subject};

use crate::app::platform::file_dialog::SaveAs;
use crate::format::{Form, ListingError, WriteError};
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
    fn write_to(&self, path: &Path, task: &Task) -> Result<Written, ExportError>;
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
    Puzzle(#[from] PuzzleError),
    /// It is past a limit.
    #[error("{0}")]
    Refused(String),
}

impl From<io::Error> for ExportError {
    fn from(cause: io::Error) -> Self {
        WriteError::Io(cause).into()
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

/// What `form` is called.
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
