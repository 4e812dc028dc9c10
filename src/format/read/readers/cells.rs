//! Turns a run into rows, with one sign for each cell.

use std::borrow::Cow;

use super::labels::{Labels, MAX_ROW_CELLS};
use super::matrix::matrix_row;
use super::row::{BLANK, GridRow};
use crate::board::TooLarge;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{integer, is_placeholder, is_queen_sign, truth};
use crate::format::read::text::kind::{RunKind, is_header};
use crate::format::read::text::runs::{Gap, Run};
use crate::format::read::text::source::Source;
use crate::format::{MAX_GRID_SIZE, ReadError};
use crate::words::commonest;

/// Adds the one row that a run makes, or the several when each cell is a row itself, as in `[.Q.., ...Q, Q..., ..Q.]`.
pub fn push_rows<'a>(
    rows: &mut Vec<GridRow<'a>>,
    source: &Source,
    run: &Run<'a>,
    labels: Labels,
    is_matrix: bool,
) -> Result<(), ReadError> {
    let mut push = |text: &'a str, signs: Cow<'a, str>| -> Result<(), ReadError> {
        let row = GridRow::new(text, Gap::SameLine, signs);
        if row.width() > MAX_GRID_SIZE as usize {
            TooLarge::check(row.signs().trim_matches(BLANK).chars().count() as u32, MAX_GRID_SIZE, "a grid")?;
        }
        rows.push(row);
        Ok(())
    };
    // A queen's sign belongs to a grid, which may stand beside a matrix of the same board.
    if !matches!(run.kind, RunKind::Signs | RunKind::Blanks | RunKind::Numbers)
        || (is_matrix && run.text.contains(is_queen_sign))
    {
        return Ok(());
    }
    if let Some(signs) = plain_signs(run) {
        return push(run.text.trim_start_matches(' '), signs);
    }
    let cells = labels.strip(run);
    let is_zero = |cell: &&str| is_placeholder(cell) || cell.bytes().all(|digit| digit == b'0');
    let is_row = match run.kind {
        RunKind::Numbers if is_header(run.text) => false,
        RunKind::Numbers if is_matrix => matrix_row(&cells).is_some(),
        RunKind::Numbers => cells.iter().all(is_zero),
        _ => true,
    };
    if !is_row {
        return Ok(());
    }
    if cells.len() > MAX_ROW_CELLS {
        TooLarge::check(run.len, MAX_GRID_SIZE, "a grid")?;
    }

    let visible: Vec<&str> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    let is_word = |cell: &str| truth(cell).is_some() || is_placeholder(cell);
    let is_float = |cell: &str| integer(cell).is_some() && (cell.find('.') == Some(1) || cell.contains('+'));
    let is_row_itself = |cell: &str| cell.chars().count() >= MIN_BOARD_SIZE && !is_word(cell) && !is_float(cell);
    if let [only] = visible[..]
        && !is_word(only)
        && (cells.len() == 1 || is_row_itself(only))
    {
        return push(only, only.into());
    }
    let has_slashes = run.text.contains('/');
    let are_mostly_rows = 2 * visible.iter().filter(|cell| is_row_itself(cell)).count() > visible.len();
    if are_mostly_rows || (has_slashes && visible.len() > 1) {
        let width = commonest(visible.iter().map(|cell| cell.chars().count())).unwrap_or_default();
        let has_queens = visible.iter().filter(|cell| cell.contains(is_queen_sign)).count() > 1;
        if has_queens && visible.len() + 1 < width && run.bracket.is_none() && !has_slashes {
            let problem = "expected one row a line; put boards below each other, not side by side";
            return Err(source.error(visible[1], problem).into());
        }
        return visible.into_iter().try_for_each(|cell| push(cell, cell.into()));
    }

    let mut signs = String::new();
    for cell in cells {
        push_cell(&mut signs, cell, is_matrix);
    }
    let side = signs.len().isqrt();
    let is_whole_board = side >= MIN_BOARD_SIZE && side * side == signs.len() && signs.matches('1').count() == side;
    if is_matrix && is_whole_board && signs.is_ascii() {
        return (0..side).try_for_each(|row| push(run.text, signs[row * side..][..side].to_owned().into()));
    }
    push(run.text.trim_start_matches(' '), signs.into())
}

/// The signs of `.Q..` or `. Q . .`, which nearly all large grids are, without taking the cells apart.
fn plain_signs<'a>(run: &Run<'a>) -> Option<Cow<'a, str>> {
    let text = run.text.trim_matches(' ');
    if run.kind != RunKind::Signs || !text.bytes().all(|byte| matches!(byte, b'Q' | b'.' | b' ')) {
        return None;
    }
    if run.len == 1 {
        return Some(text.into());
    }
    let mut signs = text.to_owned();
    signs.retain(|sign| sign != ' ');
    (signs.len() == run.len as usize).then_some(signs.into())
}

fn push_cell(signs: &mut String, cell: &str, is_matrix: bool) {
    let Some(first) = cell.chars().next() else { return signs.push(BLANK) };
    let unpadded = cell.trim_matches(|c: char| matches!(c, '_' | '-' | '<' | '>') || c.is_ascii_digit());
    match (truth(cell), integer(cell)) {
        (Some(false), _) | (_, Some(0)) => signs.push('0'),
        (Some(true), _) | (_, Some(1)) => signs.push('1'),
        (_, Some(_)) if is_matrix => signs.push('1'),
        _ if cell.len() > 1 && is_placeholder(cell) => signs.push('.'),
        // Wide cells: `_Q_`, `Q3`, `--`.
        _ if unpadded.chars().count() == 1 && unpadded.starts_with(is_queen_sign) => signs.push_str(unpadded),
        _ if first != '.' && cell.chars().all(|sign| sign == first) => signs.push(first),
        _ => signs.push_str(cell),
    }
}
