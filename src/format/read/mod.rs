//! The one reader behind every way in. Reading a board never judges it.
//!
//! `source` decodes the bytes. RON and Essence announce themselves. For all else, `dialects` takes away what
//! is only syntax, `runs` cuts the text up, `kind` says what each piece looks like, and the small reader for what was
//! found takes its pieces and passes over the rest.

mod essence;
mod outcome;
mod readers;
mod ron;
mod text;

pub use outcome::{Base, Choice, Question, ReadError, ReadOptions, Reading};
use readers::{fen, grid, list, phrases, places, rows};
use runs::Runs;
use source::Source;
use text::kind::Kind;
use text::{atoms, dialects, runs, source};

use crate::board::{Board, TooLarge};
use crate::report::Malformed;
use crate::store::MAX_FILE_BYTES;

/// Reads the boards in some text, whose form is detected from its content. It is UTF-8, or UTF-16 with a byte order mark.
///
/// One malformed board among several is an entry of the [`Reading`]; one that stands alone is an error.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(ReadError::TooLong);
    }
    TooLarge::check(options.size.unwrap_or(1), Board::MAX_SIZE, "a board")?;
    let mut source = Source::decode(bytes)?;
    let mut reading = if ron::is_ron(&source.text) {
        ron::read(&source)?
    } else if essence::is_essence(&source.text) {
        essence::read(&source)?
    } else {
        dialects::simplify(&mut source.text);
        read_loose(&source, options)?
    };
    for entry in &mut reading.boards {
        if let Some((size, board)) = options.size.zip(entry.as_ref().ok()).filter(|(size, board)| board.size() != *size)
        {
            let problem = format!("expected a {size}×{size} board, and this one is {0}×{0}", board.size());
            *entry = Err(source.error(&source.text, problem));
        }
    }
    if let [Err(malformed)] = &reading.boards[..] {
        return Err(malformed.clone().into());
    }
    if reading.boards.is_empty() {
        reading.how = "an empty set".to_owned();
    }
    Ok(reading)
}

fn read_loose(source: &Source, options: &ReadOptions) -> Result<Reading, ReadError> {
    let runs = runs::cut(source)?;
    let mut reading = match read_runs(source, &runs, options) {
        Err(ReadError::NoBoard) if phrases::says_none(&source.text) => Reading::new(None, "", Vec::new()),
        Err(ReadError::NoBoard) => match phrases::read_empty_lists(source, options) {
            Some(reading) => reading,
            None => return Err(source.lost_byte(&source.text).map_or(ReadError::NoBoard, ReadError::from)),
        },
        other => other?,
    };
    // Output that was cut off must not pass for a smaller board or a shorter list.
    if let Some(bracket) = runs.unclosed.filter(|_| runs.all.last().is_some_and(|run| run.kind != Kind::Prose)) {
        let (line, _) = source.position(bracket);
        let error = source.error(
            source::end_of(source.text.trim_end()),
            format!("the text ends before the {bracket} on line {line} is closed"),
        );
        if runs.ends_inside_run || reading.boards.len() == 1 || reading.boards.last().is_some_and(Result::is_err) {
            reading.boards.pop();
        }
        reading.boards.push(Err(error));
    }
    Ok(reading)
}

/// Picks the reader. A program that prints a board in two ways is read by the way that leaves least open.
fn read_runs(source: &Source, runs: &Runs, options: &ReadOptions) -> Result<Reading, ReadError> {
    let weight = |kind| runs.of_kind(kind).map(|run| run.len as usize).sum::<usize>();
    if weight(Kind::Fen) > 0 {
        return fen::read(source, runs);
    }
    if let Some(reading) = places::read_table(source, runs, options).or_else(|| places::read_joined(source, options)) {
        return reading;
    }
    if rows::has_grid(runs, options) {
        return grid::read(source, runs, false, options);
    }
    if rows::is_matrix(runs) {
        return grid::read(source, runs, true, options);
    }
    if runs.of_kind(Kind::Numbers).all(|run| run.len < 4)
        && let Some(reading) =
            phrases::read_rows_and_columns(source, runs, options).or_else(|| phrases::read_keyed_lists(source, options))
    {
        return reading;
    }
    let is_lone_row =
        matches!(&runs.all[..], [only] if only.len > 1 && atoms::atoms(only.text).all(|atom| atom == "."));
    match (weight(Kind::Squares), weight(Kind::Numbers)) {
        (0, 0) if !is_lone_row => grid::read(source, runs, false, options),
        (squares, numbers) if squares > numbers => places::read_squares(source, runs, options),
        _ if places::has_pairs(runs, options) => places::read_pairs(source, runs, options),
        _ => list::read(source, runs, options),
    }
}
