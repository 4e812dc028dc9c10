//! Boards from a file or from standard input.

use std::path::Path;

use queens::board::Board;
use queens::format::{self, Form, ReadError, ReadOptions, Reading};
use queens::solve::PuzzleId;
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
    boards_in(path, &bytes(path).map_err(Failure::error)?, how)
}

fn boards_in(path: &Path, bytes: &[u8], how: &HowToRead) -> Result<Vec<Board>, Failure> {
    let failure = |error: ReadError| Failure::Error(format!("{}: {error}", name(path).display()));
    let reading = format::read(bytes, &how.options()).map_err(failure)?;
    tell(&reading);
    reading.into_boards().map_err(failure)
}

/// The boards, and their puzzles' names if the text has one for each.
pub fn read_puzzles(path: &Path, how: &HowToRead) -> Result<(Vec<Board>, Vec<PuzzleId>), Failure> {
    let bytes = bytes(path).map_err(Failure::error)?;
    let boards = boards_in(path, &bytes, how)?;
    let mut names = Vec::new();
    if boards.len() > 1 {
        names.extend(PuzzleId::named_in(&encoding_rs::UTF_8.decode(&bytes).0));
    }
    if !names.iter().map(|id| id.size).eq(boards.iter().map(Board::size)) {
        names.clear();
    }
    Ok((boards, names))
}

pub fn read_board(path: &Path, how: &HowToRead) -> Result<Board, Failure> {
    match <[Board; 1]>::try_from(read_boards(path, how)?) {
        Ok([board]) => Ok(board),
        Err(boards) => Err(Failure::Error(format!(
            "{} holds {} boards, and this command takes one",
            name(path).display(),
            boards.len()
        ))),
    }
}

impl Start {
    pub fn board(&self) -> Result<Board, Failure> {
        match &self.file {
            Some(path) => read_board(path, &self.reading),
            None => Board::new(self.reading.size.unwrap_or(DEFAULT_SIZE)).map_err(Failure::error),
        }
    }
}
