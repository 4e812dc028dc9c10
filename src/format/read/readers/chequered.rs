//! Grids that draw the squares of one colour as spaces. An editor may have trimmed those at the ends of the lines.

use super::rows::Row;
use super::{Outcome, grid};
use crate::format::ReadOptions;
use crate::format::read::text::atoms::is_queen_sign;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::{Kind, MIN_BOARD_SIZE};
use crate::format::read::text::runs::{Gap, Run};

/// What the squares of the other colour are drawn with.
const DARK_SIGNS: [char; 6] = ['.', '#', '*', '·', '█', '░'];

pub fn read<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> Outcome<'a> {
    let is_row = |run: &Run| {
        let is_sign = |sign| sign == ' ' || is_queen_sign(sign) || DARK_SIGNS.contains(&sign);
        let is_rule = !run.text.trim().contains(|sign| sign == ' ' || is_queen_sign(sign));
        run.kind == Kind::Signs && run.bracket == 0 && run.text.chars().all(is_sign) && !is_rule
    };
    let runs = chunk.select(|_, run| is_row(run));
    let mut rows = Vec::new();
    for block in runs.chunk_by(|_, next| next.gap == Gap::Line).filter(|block| block.len() > 1) {
        let margin = block.iter().map(|run| run.text.len() - run.text.trim_start().len()).min().unwrap_or(0);
        let lines: Vec<&str> = block.iter().map(|run| run.text[margin..].trim_end()).collect();
        let size = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
        let has_dark_squares = lines.iter().all(|line| line.contains(DARK_SIGNS));
        let is_chequered = size >= MIN_BOARD_SIZE && has_dark_squares && lines.chunks(size).all(has_blank_colour);
        if !is_chequered && rows.is_empty() {
            return Ok(None);
        }
        for (run, line) in block.iter().zip(lines) {
            let signs = line.chars().map(|sign| if is_queen_sign(sign) { 'Q' } else { '.' });
            let signs: String = if is_chequered {
                signs.chain(std::iter::repeat('.')).take(size).collect()
            } else {
                line.replace(' ', "")
            };
            rows.push(Row::new(run.text, run.gap, signs));
        }
    }
    if rows.is_empty() {
        return Ok(None);
    }
    grid::assemble(chunk, &rows, "a grid with blanks for the squares of one colour", options).map(Some)
}

/// Whether the squares of one colour are all spaces, and the others none, but for the queens.
fn has_blank_colour(lines: &[&str]) -> bool {
    let has_spaces_on = |colour: usize| {
        lines.iter().enumerate().all(|(row, line)| {
            let is_right = |(column, sign)| is_queen_sign(sign) || (sign == ' ') == ((row + column) % 2 == colour);
            line.chars().enumerate().all(is_right)
        })
    };
    has_spaces_on(0) || has_spaces_on(1)
}
