//! Grids whose empty squares are only spaces, so that a queen's column is how far in she stands.

use super::row::GridRow;
use super::{ReaderResult, grid};
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer, is_empty_sign, is_queen_sign};
use crate::format::read::text::chunk::{Chunk, divide};
use crate::format::read::text::kind::{RunKind, is_files, is_header};
use crate::format::read::text::runs::{Gap, Run};
use crate::format::read::text::source::Source;
use crate::format::{MAX_GRID_SIZE, ReadOptions};

pub fn read<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let source = chunk.source;
    let Some(sign) = chunk.of_kind(RunKind::Signs).find_map(lone_mark) else { return Ok(None) };
    let is_row = |run: &Run| run.kind == RunKind::Signs && lone_mark(run) == Some(sign);
    let has_other_queens = chunk.of_kind(RunKind::Signs).any(|run| !is_row(run) && run.text.contains(is_queen_sign));
    let runs = chunk.select(|_, run| is_row(run));
    let are_stacked = runs.get(1).is_some_and(|second| second.gap == Gap::Line);
    if has_other_queens || !are_stacked || (!sign.starts_with(is_queen_sign) && runs.len() < MIN_BOARD_SIZE) {
        return Ok(None);
    }
    let indent = |run: &Run| lone_mark(run).map_or(0, |mark| source.position(mark).1);
    let shared = even_columns(runs.iter().map(indent).collect());
    let mut rows = Vec::with_capacity(runs.len());
    for block in divide(&runs, |run| run.gap, |_| false) {
        let indents: Vec<usize> = block.iter().map(indent).collect();
        let fits = |columns: &Vec<usize>| {
            block.len().is_multiple_of(columns.len()) && indents.iter().all(|indent| columns.contains(indent))
        };
        let columns = [header_columns(chunk, &block[0]), even_columns(indents.clone()), shared.clone()];
        let Some(columns) = columns.into_iter().flatten().find(fits) else {
            if !sign.starts_with(is_queen_sign) {
                return Ok(None);
            }
            return Err(source.error(block[0].text, "expected a sign for each empty square, such as a dot").into());
        };
        for (run, indent) in block.iter().zip(indents) {
            let signs: String = columns.iter().map(|&column| if column == indent { 'Q' } else { '.' }).collect();
            rows.push(GridRow::new(run.text, run.gap, signs));
        }
    }
    grid::assemble(chunk, &rows, "a grid with blanks for its empty squares", options).map(Some)
}

/// The one sign of a line, which may have a row number beside it.
fn lone_mark<'a>(run: &Run<'a>) -> Option<&'a str> {
    if run.len > 2 || run.bracket.is_some() {
        return None;
    }
    let is_mark =
        |atom: &&str| atom.chars().nth(1).is_none() && !atom.starts_with(|c: char| is_empty_sign(c) || c.is_numeric());
    let mark = atoms(run.text).find(is_mark)?;
    let numbers = atoms(run.text).filter_map(integer).count();
    // Separators would show the blank cells by themselves.
    (numbers + 1 == run.len as usize && !run.text.contains([',', ';', '\t', '|', '│', '[', '('])).then_some(mark)
}

/// Where the letters or numbers of the columns stand, in the line above `first_row`.
fn header_columns(chunk: &Chunk, first_row: &Run) -> Option<Vec<usize>> {
    let source: &Source = chunk.source;
    let index = chunk.runs.partition_point(|run| run.line < first_row.line).checked_sub(1)?;
    let header = chunk.runs[index].text;
    (is_files(header) || is_header(header)).then(|| atoms(header).map(|name| source.position(name).1).collect())
}

/// The evenly spaced places, from the least of some `indents` to the greatest, that they all stand on.
fn even_columns(mut indents: Vec<usize>) -> Option<Vec<usize>> {
    indents.sort_unstable();
    indents.dedup();
    let pitch = indents.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let first = indents[0];
    let last = indents[indents.len() - 1];
    let is_even = indents.iter().all(|indent| (indent - first).is_multiple_of(pitch));
    let size = (last - first) / pitch + 1;
    (is_even && (MIN_BOARD_SIZE..=MAX_GRID_SIZE as usize).contains(&size))
        .then(|| (first..=last).step_by(pitch).collect())
}
