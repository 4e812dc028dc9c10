//! What the board shows beside its queens.

use std::collections::BTreeSet;

use super::PlayTab;
use super::game::Game;
use super::lesson::Stage;
use crate::app::tabs::marks::attacked;
use crate::board::{Board, Line, Square};
use crate::scene::Mark;
use crate::solve::{Advice, Deduction, Hint, Refutation, RowOrColumn};

pub fn of(tab: &PlayTab) -> Vec<Mark> {
    let game = tab.game();
    let lesson = tab.shown_lesson();
    let stage = lesson.and_then(|lesson| lesson.stage);
    let deduction = lesson.and_then(|lesson| lesson.deduction());
    // A reason can be checked only by someone who sees which squares are left.
    let is_shading = tab.is_shading || deduction.is_some() && stage == Some(Stage::Why);

    let mut marks = if is_shading { attacked(&game.board, 0) } else { Vec::new() };
    marks.extend(finished_lines(&game.board));
    marks.extend(game.marks.iter().copied().map(Mark::Pencil));
    match (lesson.map(|lesson| &lesson.advice), deduction) {
        (_, Some(deduction)) if stage == Some(Stage::Where) => marks.extend(where_to_look(deduction)),
        (_, Some(deduction)) => marks.extend(reason(game, deduction)),
        (Some(Advice::Plain(Hint::Place(square, _))), _) => marks.extend([Mark::Focus(*square), Mark::Ghost(*square)]),
        (Some(Advice::Plain(Hint::TakeBack(squares)) | Advice::Unmark(squares)), _) => {
            marks.extend(squares.iter().copied().map(Mark::TakenBack));
        }
        _ => {}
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

fn where_to_look(deduction: &Deduction) -> Vec<Mark> {
    match deduction {
        Deduction::Place(forced) => vec![on_line(Mark::FocusLine, forced.line)],
        Deduction::Cross(squares, reason) => {
            let mut marks = vec![on_line(Mark::FocusLine, reason.emptied)];
            if !reason.via.is_empty() {
                marks.extend(squares.iter().copied().map(Mark::Focus));
            }
            marks
        }
    }
}

/// Draws why `deduction` holds in `game`.
pub fn reason(game: &Game, deduction: &Deduction) -> Vec<Mark> {
    match deduction {
        Deduction::Place(forced) => vec![on_line(Mark::FocusLine, forced.line), Mark::Ghost(forced.square)],
        Deduction::Cross(squares, reason) => {
            let mut marks = vec![on_line(Mark::WipedOut, reason.emptied)];
            for &trial in squares {
                marks.push(Mark::Ghost(trial));
                marks.extend(consequences(game, trial, reason));
            }
            marks.extend(reason.via.iter().zip(1..).map(|(forced, number)| Mark::NumberedGhost(forced.square, number)));
            marks
        }
    }
}

/// Strikes out what the ghosts take from each line of the chain, and shows who takes each square of the last.
fn consequences(game: &Game, trial: Square, reason: &Refutation) -> Vec<Mark> {
    let board = &game.board;
    let open = board.open_columns();
    let is_left = |square: &Square| open[square.row as usize] >> square.column & 1 == 1 && !game.marks.contains(square);
    let ghosts: Vec<Square> = std::iter::once(trial).chain(reason.via.iter().map(|forced| forced.square)).collect();
    let mut marks = Vec::new();
    for forced in &reason.via {
        let others = forced.line.squares(board.size()).filter(is_left).filter(|&square| square != forced.square);
        marks.extend(others.map(Mark::StruckOut));
    }
    for square in reason.emptied.squares(board.size()).filter(is_left) {
        marks.push(Mark::StruckOut(square));
        marks.extend(ghosts.iter().find(|ghost| ghost.attacks(square)).map(|&ghost| Mark::Attack(ghost, square)));
    }
    marks
}

fn on_line(mark: fn(Line, Square) -> Mark, line: RowOrColumn) -> Mark {
    match line {
        RowOrColumn::Row(row) => mark(Line::Row, Square::new(row, 0)),
        RowOrColumn::Column(column) => mark(Line::Column, Square::new(0, column)),
    }
}
