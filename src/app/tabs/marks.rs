//! Marks that several tabs put on their boards.

use crate::board::{Board, Square};
use crate::scene::Mark;

/// Shades the empty squares that a queen attacks, from `first_row` down.
pub fn attacked(board: &Board, first_row: u32) -> Vec<Mark> {
    let open = board.open_columns();
    let is_attacked = |square: &Square| {
        open[square.row as usize] >> square.column & 1 == 0 && !board.has_queen(*square) && !board.is_blocked(*square)
    };
    let squares = Square::all(board.size()).filter(|square| square.row >= first_row).filter(is_attacked);
    squares.map(Mark::Attacked).chain([Mark::Shading]).collect()
}
