//! Tells the rows of a matrix from lists and pairs.

use super::labels::{Labels, MAX_ROW_CELLS};
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer, is_placeholder};
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::{RunKind, is_header};
use crate::format::read::text::runs::Run;
use crate::words::commonest;

/// Fewer digits than this are a number such as 10, and not a row of bits.
const MIN_BIT_ROW_LEN: usize = 3;

fn is_bits(atom: &str) -> bool {
    atom.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// For numbers that could be a row of a matrix, how many cells there are and how many of them are not 0.
pub fn matrix_row(cells: &[&str]) -> Option<(usize, usize)> {
    let cells = cells.iter().filter(|cell| !cell.is_empty());
    if cells.clone().all(|cell| cell.len() >= MIN_BIT_ROW_LEN && is_bits(cell)) {
        return cells.map(|cell| (cell.len(), cell.matches('1').count())).next();
    }
    let marks = cells.clone().filter(|cell| !is_placeholder(cell) && integer(cell) != Some(0));
    let width = cells.clone().count();
    let count = marks.clone().count();
    // Some programs number their queens.
    let is_numbered = count == 1 && width >= MIN_BOARD_SIZE && marks.clone().all(|cell| integer(cell) > Some(0));
    (width >= 2 && (is_numbered || marks.clone().all(|cell| integer(cell) == Some(1)))).then_some((width, count))
}

/// Whether the numbers in the text are rows of a matrix, and not lists or pairs.
pub fn is_matrix(chunk: &Chunk) -> bool {
    let labels = Labels::of(chunk);
    let numbers = chunk
        .of_kind(RunKind::Numbers)
        .filter(|run| (run.len > 1 || run.text.trim().len() >= MIN_BIT_ROW_LEN) && !is_header(run.text));
    // The start of a long file decides, so that a list of millions is not taken apart twice.
    let sample: Vec<_> = numbers.take(2 * MAX_ROW_CELLS).map(|run| (run, matrix_row(&labels.strip(run)))).collect();
    let rows: Vec<(usize, usize)> = sample.iter().filter_map(|&(_, row)| row).collect();
    let Some(width) = commonest(rows.iter().map(|&(width, _)| width)) else { return false };
    // Shorter runs, such as a pair for each queen, do not count against it.
    let is_whole = width >= MIN_BOARD_SIZE
        && sample.iter().filter(|(run, row)| row.is_some() && run.len as usize >= width).count() >= width;
    let is_shorter = |run: &Run| is_whole && (2..MIN_BOARD_SIZE).contains(&(run.len as usize));
    if 2 * rows.len() < sample.iter().filter(|(run, _)| !is_shorter(run)).count() {
        return false;
    }
    let first = sample[0].0;
    if width == 2 {
        // More of these are pairs.
        return rows.len() == 2 && sample.len() == 2 && first.bracket != Some(b'(');
    }
    let marks: usize = rows.iter().map(|&(_, marks)| marks).sum();
    let has_placeholders = sample.iter().any(|(run, _)| atoms(run.text).any(is_placeholder));
    let blank_rows = chunk.of_kind(RunKind::Signs).filter(|run| has_placeholders && run.len as usize == width).count();
    if rows.len() == 1 && first.len > 1 && atoms(first.text).all(|atom| atom.len() == width) {
        true
    } else if rows.len() == 1 && blank_rows == 0 {
        // A whole board on one line.
        marks >= MIN_BOARD_SIZE && marks * marks == width
    } else {
        let fills_boards = (rows.len() + blank_rows).is_multiple_of(width);
        (marks > 0 && !has_placeholders) || fills_boards || rows.len() > MAX_ROW_CELLS
    }
}
