//! What the board shows beside its queens.

use std::collections::BTreeSet;

use super::PlayTab;
use crate::app::tabs::marks::attacked;
use crate::board::{Board, Line, Square};
use crate::scene::Mark;
use crate::solve::Advice;

pub fn of(tab: &PlayTab) -> Vec<Mark> {
    let game = tab.game();
    if game.is_won() {
        return Vec::new();
    }
    let hint = tab.shown_hint();
    // A deduction can be followed only by someone who sees which squares are free.
    let is_deducing = hint.is_some_and(|(hint, _)| matches!(hint.advice, Advice::Deduce(_)));

    let mut marks = if tab.is_shading() || is_deducing { attacked(&game.board, 0) } else { Vec::new() };
    marks.extend(finished_lines(&game.board));
    marks.extend(game.marks.iter().copied().map(Mark::Pencil));
    if let Some((hint, index)) = hint {
        marks.extend(hint.marks(index));
    }
    marks
}

/// The queens that another attacks.
pub fn in_conflict(board: &Board) -> BTreeSet<Square> {
    board.conflicts().iter().flat_map(|conflict| [conflict.first, conflict.second]).collect()
}

/// A line whose queen is attacked is not done, and on a solved board there is no need to say which are.
fn finished_lines(board: &Board) -> Vec<Mark> {
    if board.is_solution() {
        return Vec::new();
    }
    let attacked = in_conflict(board);
    let settled = board.queens().iter().filter(|queen| !attacked.contains(queen));
    settled.flat_map(|&queen| [Line::Row, Line::Column].map(|line| Mark::Finished(line, queen))).collect()
}
