//! The row numbers and file letters around a grid.

use crate::board::Notation;
use crate::format::MAX_GRID_SIZE;
use crate::format::read::text::atoms::{atoms, cells, integer};
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::{RunKind, is_files, is_header};
use crate::format::read::text::runs::Run;

/// Room for coordinates and a spreadsheet's empty columns beside the widest grid.
pub const MAX_ROW_CELLS: usize = MAX_GRID_SIZE as usize + 64;

/// Enough rows to show whether the rows are numbered.
const LABEL_SAMPLE: usize = 200;

/// Which ends of the rows carry a row number.
#[derive(Clone, Copy)]
pub struct Labels {
    left: bool,
    right: bool,
}

impl Labels {
    pub fn of(chunk: &Chunk) -> Self {
        let count_up = |numbers: Vec<Option<i64>>| {
            let steps =
                numbers.windows(2).filter(|pair| pair[0].zip(pair[1]).is_some_and(|(a, b)| a.abs_diff(b) == 1)).count();
            2 * steps >= numbers.len() && numbers.iter().flatten().any(|&number| number >= 2)
        };
        let rows = Self::sample(chunk).filter(|run| run.len >= 2 || cells(run.text).count() > 2);
        let first = |run: &Run| atoms(run.text).next().and_then(integer);
        let last = |run: &Run| atoms(run.text).skip(1).last().and_then(integer);
        Self { left: count_up(rows.clone().map(first).collect()), right: count_up(rows.map(last).collect()) }
    }

    fn sample<'a>(chunk: &Chunk<'a>) -> impl Iterator<Item = &'a Run<'a>> + Clone + use<'a> {
        let is_row = |run: &&Run| {
            let is_pair = run.kind == RunKind::Numbers && run.bracket == Some(b'(') && run.len == 2;
            matches!(run.kind, RunKind::Signs | RunKind::Numbers)
                && !is_pair
                && run.len as usize <= MAX_ROW_CELLS
                && !is_header(run.text)
        };
        chunk.runs.iter().filter(is_row).take(LABEL_SAMPLE)
    }

    /// How the numbers and letters around the boards name the squares, if there are any.
    pub fn notation(self, chunk: &Chunk) -> Option<Notation> {
        let start = &chunk.runs[..chunk.runs.len().min(LABEL_SAMPLE)];
        let first_number = |run: &Run| atoms(run.text).next().and_then(integer);
        let labels: Vec<i64> =
            if self.left { Self::sample(chunk).filter_map(first_number).collect() } else { Vec::new() };
        let counts_down = matches!(labels[..], [first, second, ..] if first > second);
        if counts_down && start.iter().any(|run| is_files(run.text)) {
            return Some(Notation::Chess);
        }
        let header = start.iter().find(|run| is_header(run.text)).and_then(first_number);
        let least = labels.into_iter().min().or(header)?;
        Some(if least == 1 { Notation::OneBased } else { Notation::ZeroBased })
    }

    pub fn strip<'a>(self, run: &Run<'a>) -> Vec<&'a str> {
        let mut cells: Vec<&str> = cells(run.text).take(MAX_ROW_CELLS + 1).collect();
        let is_number = |cells: &[&str], at: usize| integer(cells[at]).is_some() && cells.len() > 1;
        if self.left
            && let Some(at) = cells.iter().position(|cell| !cell.is_empty())
            && is_number(&cells, at)
        {
            cells.drain(..=at);
        }
        if self.right
            && let Some(at) = cells.iter().rposition(|cell| !cell.is_empty())
            && is_number(&cells, at)
        {
            cells.truncate(at);
        }
        cells
    }
}
