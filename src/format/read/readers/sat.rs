//! A SAT solver's model: variable 1 is the top left square, and a true one holds a queen.

use super::{Fit, MAX_BOARDS_IN_CHUNK, ReaderResult};
use crate::board::{Board, Square, TooLarge};
use crate::format::read::BoardEntry;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer};
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::RunKind;
use crate::format::read::text::source::Source;
use crate::format::{MAX_GRID_SIZE, Malformed, ReadOptions};
use crate::words::{counted, grouped};

struct Model<'a> {
    first: &'a str,
    last: &'a str,
    variables: u32,
    /// From 0.
    true_variables: Vec<u32>,
}

pub fn read<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let has_negations = |text: &str| atoms(text).take(MIN_BOARD_SIZE + 1).filter_map(integer).any(|value| value < -1);
    if !chunk.of_kind(RunKind::Numbers).next().is_some_and(|run| has_negations(run.text)) && !chunk.text.contains("v -")
    {
        return Ok(None);
    }
    let mut models = models(chunk.text);
    if let Some(last) = models.get(MAX_BOARDS_IN_CHUNK - 1) {
        return Err(chunk.source.error(last.first, "expected a new line for each model").into());
    }
    models.retain(|model| {
        model.variables as usize >= MIN_BOARD_SIZE && model.true_variables.len() + 1 < model.variables as usize
    });
    let mut entries = Vec::new();
    for model in &models {
        let size = options.size.unwrap_or(model.variables.isqrt());
        TooLarge::check(size, MAX_GRID_SIZE, "a SAT model")?;
        let board = board(chunk.source, model, size, options.size.is_some());
        entries.push(BoardEntry::new(chunk.source.span(model.first, model.last), board));
    }
    Ok(Some(Fit::new(None, "a SAT model, with a variable for each square from the top left", entries)))
}

/// Each stretch of literals that names the variables in order from 1. DIMACS puts `v` before a line of them.
fn models(text: &str) -> Vec<Model<'_>> {
    let mut models: Vec<Model> = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with("c ")) {
        for (atom, literal) in atoms(line).filter_map(|atom| Some((atom, integer(atom)?))) {
            if literal.abs() == 1 && models.len() < MAX_BOARDS_IN_CHUNK {
                models.push(Model { first: atom, last: atom, variables: 0, true_variables: Vec::new() });
            }
            let Some(model) = models.last_mut() else { continue };
            if literal.abs() == i64::from(model.variables) + 1 {
                if literal > 0 {
                    model.true_variables.push(model.variables);
                }
                model.variables += 1;
                model.last = atom;
            }
        }
    }
    models
}

fn board(source: &Source, model: &Model, size: u32, is_size_given: bool) -> Result<Board, Malformed> {
    let squares = size * size;
    if model.variables < squares {
        let problem = format!("expected {}, found {}", counted(squares, "variable"), grouped(model.variables));
        return Err(source.error(model.last, problem));
    }
    // An encoding's own variables follow those of the squares, and only the size tells where they begin.
    let has_more_variables = model.variables > squares || model.true_variables.len() > size as usize;
    if has_more_variables && !is_size_given {
        let problem =
            format!("{} may be more than the squares; give the size (-n)", counted(model.variables, "variable"));
        return Err(source.error(model.first, problem));
    }
    let queens = model.true_variables.iter().filter(|&&index| index < squares);
    Board::with_queens(size, queens.map(|index| Square::new(index / size, index % size)))
        .map_err(|error| source.error(model.first, error))
}
