//! Follows the trace of a local search: a queen is placed in each row, and then moved about.

use super::format::OPENING_LINES;
use super::sentence::{Action, LogLine};
use super::{Misstep, Replay, WrongStep};
use crate::board::{Board, Notation, Solution, Square};
use crate::grade::{Finding, Problem};
use crate::task::{Stopped, Task};

/// The steps of a text that are written as `queens-cli trace` writes them, with their lines.
fn steps(text: &str) -> impl Iterator<Item = (usize, LogLine)> {
    (1..).zip(text.lines()).filter_map(|(line, text)| Some((line, LogLine::of_trace(text)?)))
}

/// The board that the text starts from, if it is such a trace.
///
/// A search that never has to go back is one too, since its trace is that of a start that needs no move.
pub(super) fn start(text: &str) -> Option<Board> {
    text.lines().take(OPENING_LINES).find_map(LogLine::of_trace)?;
    let mut steps = steps(text).map(|(_, sentence)| sentence);
    let mut queens = Vec::new();
    while queens.len() <= Solution::MAX_SIZE as usize {
        let sentence = steps.next()?;
        match sentence.action {
            Action::Place => queens.push(sentence.square?),
            Action::Move { .. } | Action::Stuck(_) => break,
            Action::Solution(_) if steps.next().is_none() => break,
            _ => return None,
        }
    }
    let board = Board::with_queens(queens.len() as u32, queens).ok()?;
    let fills_rows = (0..).zip(board.queens()).all(|(row, queen)| queen.row == row);
    (fills_rows && board.size() <= Solution::MAX_SIZE).then_some(board)
}

/// Follows the trace from its start. The solution that it ends with goes to `reached`, with its line.
pub(super) fn follow(
    text: &str,
    mut board: Board,
    task: &Task,
    reached: &mut dyn FnMut(usize, Board),
) -> Result<Replay, Stopped> {
    let size = board.size();
    let notation = Notation::ZeroBased;
    let first_line = steps(text).next().map_or(1, |(line, _)| line);
    let mut replay = Replay { size, notation, first_line, steps: size as usize, wrong_step: None, stuck: None };
    for (line, sentence) in steps(text).skip(size as usize) {
        task.check()?;
        replay.steps += 1;
        if let Err(misstep) = take_step(&mut board, sentence) {
            let step = WrongStep { number: replay.steps, misstep, size, is_by_column: false, path: None, notation };
            replay.wrong_step = Some(Finding::new(line, Problem::Step(step), Some(board)));
            break;
        }
        match sentence.action {
            Action::Solution(_) => reached(line, board.clone()),
            Action::Stuck(pairs) => replay.stuck = Some(pairs),
            _ => {}
        }
    }
    Ok(replay)
}

fn take_step(board: &mut Board, sentence: LogLine) -> Result<(), Misstep> {
    let claimed = match (sentence.action, sentence.square.map(Square::from)) {
        (Action::Move { column, pairs }, Some(from)) => {
            let to = Square::new(from.row, column);
            if !board.has_queen(from) {
                return Err(Misstep::NoQueen(from));
            }
            if !to.is_on(board.size()) {
                return Err(Misstep::OffBoard(to));
            }
            board.clear(from);
            board.place(to);
            pairs
        }
        (Action::Stuck(pairs), _) => pairs,
        (Action::Solution(_), _) => 0,
        _ => return Ok(()),
    };
    let pairs = board.attacking_pairs();
    if claimed == pairs { Ok(()) } else { Err(Misstep::WrongPairs(claimed, pairs)) }
}
