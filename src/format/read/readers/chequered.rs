//! Grids that draw the squares of one colour as spaces. An editor may have trimmed those at the ends of the lines.
//!
//! It reads lines and not runs, since the other colour may be any sign, even one that ends a run.

use super::row::{BLANK, GridRow};
use super::{ReaderResult, grid};
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::runs::Gap;
use crate::format::{MAX_GRID_SIZE, ReadOptions};
use crate::words::commonest;

/// A square may be followed by a space, or have one on each side.
const PITCHES: [usize; 3] = [1, 2, 3];

/// How many short lines of other text may stand on each side of a board.
const MAX_OTHER_LINES: usize = 2;

pub fn read<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let mut rows = Vec::new();
    let mut lines = chunk.text.lines().peekable();
    while lines.peek().is_some() {
        let block: Vec<&str> = lines.by_ref().take_while(|line| could_be_row(line)).collect();
        let Some((block, signs)) = chequer_in(&block) else { continue };
        let gaps = std::iter::once(Gap::Break).chain(std::iter::repeat(Gap::Line));
        rows.extend(block.iter().zip(gaps).zip(signs).map(|((line, gap), signs)| GridRow::new(line, gap, signs)));
    }
    if rows.is_empty() {
        return Ok(None);
    }
    grid::assemble(chunk, &rows, "a grid with blanks for the squares of one colour", options).map(Some)
}

/// Whether a line has at most a dark sign and a queen's, and is no rule.
fn could_be_row(line: &str) -> bool {
    let mut signs = line.chars().filter(|&sign| sign != BLANK);
    let Some(first) = signs.next() else { return false };
    let is_short = line.len() <= MAX_GRID_SIZE as usize * size_of::<char>();
    match signs.find(|&sign| sign != first) {
        Some(second) => is_short && signs.all(|sign| sign == first || sign == second),
        None => is_short && line.trim().contains(BLANK),
    }
}

/// The lines that are chequered, with their squares. A title such as `#1` may have come with them.
fn chequer_in<'b, 'a>(block: &'b [&'a str]) -> Option<(&'b [&'a str], Vec<String>)> {
    let mut margins = (0..=MAX_OTHER_LINES).flat_map(|above| (0..=MAX_OTHER_LINES).map(move |below| (above, below)));
    margins.find_map(|(above, below)| {
        let lines = block.get(above..block.len().checked_sub(below)?)?;
        Some((lines, PITCHES.into_iter().find_map(|pitch| squares(lines, pitch))?))
    })
}

/// The rows of a block with a dot for each empty square, if it is chequered.
fn squares(block: &[&str], pitch: usize) -> Option<Vec<String>> {
    if block.len() + 1 < MIN_BOARD_SIZE {
        return None;
    }
    let margin = block.iter().map(|line| line.len() - line.trim_start_matches(BLANK).len()).min()?;
    let lines = block.iter().map(|line| line[margin..].trim_end());
    let size = lines.clone().map(|line| line.chars().count().div_ceil(pitch)).max()?;
    let is_on_pitch = |(index, sign): (usize, char)| index % pitch == 0 || sign == BLANK;
    if size < MIN_BOARD_SIZE || !lines.clone().all(|line| line.chars().enumerate().all(is_on_pitch)) {
        return None;
    }
    let dark = commonest(lines.clone().take(size).flat_map(str::chars).filter(|&sign| sign != BLANK))?;
    let padded = |line: &str| line.chars().step_by(pitch).chain(std::iter::repeat(BLANK)).take(size).collect();
    let rows: Vec<String> = lines.map(padded).collect();
    let is_chequered = |board: &[String]| has_blanks_on(0, dark, board) || has_blanks_on(1, dark, board);
    rows.chunks(size).all(is_chequered).then(|| rows.iter().map(|row| row.replace([BLANK, dark], ".")).collect())
}

/// Whether the squares of one colour have no `dark` sign, and the others no blank.
fn has_blanks_on(colour: usize, dark: char, board: &[String]) -> bool {
    board.iter().enumerate().all(|(row, signs)| {
        let misplaced = |column: usize| if (row + column) % 2 == colour { dark } else { BLANK };
        signs.chars().enumerate().all(|(column, sign)| sign != misplaced(column))
    })
}
