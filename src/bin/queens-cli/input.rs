//! Boards from a file or from standard input.

use std::path::Path;

use queens::board::Board;
use queens::format::{self, Form, ReadError, ReadOptions, Reading};
use queens::store::{self, FileError};

use crate::args::{HowToRead, Start};
use crate::outcome::{Failure, remark};

const DEFAULT_SIZE: u32 = 8;

fn name(path: &Path) -> &Path {
    if path == "-" { "standard input".as_ref() } else { path }
}

fn failure(path: &Path, error: ReadError) -> Failure {
    Failure::Error(format!("{}: {error}", name(path).display()))
}

/// Reads a file, and says how it was read unless that is plain.
pub fn read(path: &Path, how: &HowToRead) -> Result<Reading, Failure> {
    let bytes = if path == "-" {
        store::read_stream(std::io::stdin()).map_err(|cause| FileError::reading(name(path), cause))
    } else {
        store::read(path)
    };
    let mut options = ReadOptions::default();
    (options.size, options.base, options.by_column, options.queen_sign) =
        (how.size, how.base, how.by_column, how.queen);
    let reading = format::read(&bytes.map_err(Failure::error)?, &options).map_err(|error| failure(path, error))?;
    if reading.form != Some(Form::Ron) {
        let alternatives = reading.alternatives.iter().map(|choice| format!(" {}: {}.", choice.label, choice.flags));
        remark(reading.summary() + &alternatives.collect::<String>());
    }
    Ok(reading)
}

pub fn read_boards(path: &Path, how: &HowToRead) -> Result<Vec<Board>, Failure> {
    read(path, how)?.into_boards().map_err(|error| failure(path, error))
}

impl Start {
    pub fn board(&self) -> Result<Board, Failure> {
        let Some(path) = &self.file else {
            return Board::new(self.reading.size.unwrap_or(DEFAULT_SIZE)).map_err(Failure::error);
        };
        match <[Board; 1]>::try_from(read_boards(path, &self.reading)?) {
            Ok([board]) => Ok(board),
            Err(boards) => Err(Failure::Error(format!(
                "{} holds {} boards, and this command takes one",
                name(path).display(),
                boards.len()
            ))),
        }
    }
}
