//! Boards from a file or from standard input.

use std::path::Path;

use queens::board::Board;
use queens::format::{self, Form, ReadError, ReadOptions, Reading};
use queens::store::{self, FileError};

use crate::args::{HowToRead, Start};
use crate::outcome::{Failure, remark};

const DEFAULT_SIZE: u32 = 8;

pub fn name(path: &Path) -> &Path {
    if path == "-" { "standard input".as_ref() } else { path }
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    if path == "-" {
        store::read_stream(std::io::stdin()).map_err(|cause| FileError::reading(name(path), cause))
    } else {
        store::read(path)
    }
}

impl HowToRead {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.size = self.size;
        options.base = self.base;
        options.by_column = self.by_column;
        options.queen_sign = self.queen;
        options.only = self.only;
        options
    }
}

/// Says how a file was read, unless that is plain.
pub fn tell(reading: &Reading) {
    if reading.form != Some(Form::Ron) {
        let alternatives = reading.alternatives.iter().map(|choice| format!(" {}: {}.", choice.label, choice.flags));
        remark(reading.summary() + &alternatives.collect::<String>());
    }
}

pub fn read_boards(path: &Path, how: &HowToRead) -> Result<Vec<Board>, Failure> {
    let failure = |error: ReadError| Failure::Error(format!("{}: {error}", name(path).display()));
    let reading = format::read(&bytes(path).map_err(Failure::error)?, &how.options()).map_err(failure)?;
    tell(&reading);
    reading.into_boards().map_err(failure)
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
