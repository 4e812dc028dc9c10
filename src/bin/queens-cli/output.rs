//! Results to a file or to standard output.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use queens::board::Board;
use queens::format::{Form, Worksheet, WriteError, Writer};
use queens::scene::Theme;
use queens::store::{AtomicFile, FileError};

use crate::args::Output;
use crate::interrupt;
use crate::outcome::{Failure, remark};

/// Past this size a grid is too large to be the default.
const MAX_DEFAULT_GRID: u32 = 64;
/// Enough to make system calls rare, and little enough that a pipe's reader soon has something to read.
const BUFFER_BYTES: usize = 1 << 14;

/// Buffered in front of the trait object, so that small writes stay cheap.
pub type Sink<'a> = BufWriter<&'a mut dyn Write>;

/// The file that `-o` names. Returns `None` if it means standard output.
pub fn file_of(option: Option<&Path>) -> Option<&Path> {
    option.filter(|&path| path != "-" && path != "/dev/stdout")
}

/// Replaces the file at `path` with what `write` makes. A failure or an interruption leaves the old one.
pub fn write_file<T>(path: &Path, write: impl FnOnce(&mut AtomicFile) -> Result<T, Failure>) -> Result<T, Failure> {
    let task = interrupt::task();
    let mut file = AtomicFile::create(path).map_err(Failure::error)?;
    let result = write(&mut file)?;
    task.check()?;
    file.commit().map_err(Failure::error)?;
    Ok(result)
}

impl Output {
    fn path(&self) -> Option<&Path> {
        file_of(self.output.as_deref())
    }

    fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    pub fn form_for(&self, size: u32) -> Form {
        let by_size = if size > MAX_DEFAULT_GRID { Form::List } else { Form::Grid };
        self.form.or_else(|| Form::of_path(self.path()?)).unwrap_or(by_size)
    }

    /// Refuses at once what would otherwise be refused only when the work is done.
    pub fn check(&self) -> Result<(), Failure> {
        if let Some(form @ (Form::Png | Form::Pdf)) = self.form
            && self.is_terminal()
        {
            return Err(Failure::Error(format!("a {form} file would garble the terminal; give -o PATH")));
        }
        let Some(path) = self.path() else { return Ok(()) };
        if self.form.is_none() {
            Form::check_extension(path).map_err(|error| Failure::Error(format!("{}: {error}", path.display())))?;
        }
        AtomicFile::check(path).map_err(Failure::error)
    }

    /// Runs `write` on the output. A file replaces the old one only if that succeeds.
    pub fn with_sink<T>(&self, form: Form, write: impl FnOnce(Sink) -> Result<T, Failure>) -> Result<T, Failure> {
        let Some(path) = self.path() else {
            // On a terminal each line should show as soon as it is found.
            let capacity = if self.is_terminal() { 0 } else { BUFFER_BYTES };
            return write(BufWriter::with_capacity(capacity, &mut io::stdout().lock()));
        };
        let result = write_file(path, |file| write(BufWriter::new(file)))?;
        if self.form.is_none()
            && Form::of_path(path).is_none()
            && let Some(ending) = path.extension()
            && ending != form.extension()
        {
            remark(format_args!("No form ends in .{}, so this is written as {form}; -f chooses.", ending.display()));
        }
        Ok(result)
    }

    pub fn failure(&self, error: WriteError) -> Failure {
        match (error, self.path()) {
            (WriteError::Io(cause), Some(path)) => Failure::error(FileError::writing(path, cause)),
            (WriteError::Io(cause), None) => cause.into(),
            (other, _) => Failure::error(other),
        }
    }

    /// Gives a writer the labels and the paper that were asked for, and the theme or else the `usual` one.
    pub fn styled<W: Write>(&self, writer: Writer<W>, usual: Theme) -> Writer<W> {
        writer.style(self.theme.unwrap_or(usual), self.labels).paper(self.paper)
    }

    /// Writes a worksheet or an answer key, which is for print unless another theme is asked for.
    pub fn write_sheet(&self, sheet: &Worksheet, form: Form) -> Result<(), Failure> {
        let write = |sink: Sink| sheet.write(self.styled(Writer::set(sink, form), Theme::Print));
        for loss in self.with_sink(form, |sink| write(sink).map_err(|error| self.failure(error)))? {
            remark(loss);
        }
        Ok(())
    }

    /// Writes some boards, or nothing if the form cannot hold them all.
    pub fn write(&self, boards: Vec<Board>, caption: &str) -> Result<(), Failure> {
        let form = self.form_for(boards.iter().map(Board::size).max().unwrap_or(1));
        let write_all = |sink: Sink| {
            let writer = if boards.len() == 1 { Writer::single(sink, form) } else { Writer::set(sink, form) };
            let mut writer = self.styled(writer, Theme::default());
            for board in &boards {
                writer.check(board)?;
            }
            // A picture keeps its own copy of each board, so ours go as it takes them.
            for board in boards {
                writer.write(&board, caption)?;
            }
            writer.finish()
        };
        for loss in self.with_sink(form, |sink| write_all(sink).map_err(|error| self.failure(error)))? {
            remark(loss);
        }
        Ok(())
    }
}
