//! What keeps a puzzle a puzzle outside the window.
//!
//! A RON file has its locked queens, and the puzzle's caption as a comment. A grid is followed by one line, which
//! holds the code or else the given queens. A name is believed only if the board is that puzzle's.

use super::TabName;
use super::outbox::Handover;
use crate::board::{Board, Notation};
use crate::format::{self, Form, MAX_SHEET_BOARDS, ReadOptions};
use crate::solve::{PuzzleError, PuzzleId};
use crate::task::Task;

const GIVEN: &str = "# Given: ";
/// The largest board that Play takes is shorter than this in any form, so longer input is not searched.
const MAX_BYTES: usize = 1 << 17;

/// Says that a board is a puzzle, and which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    Named(PuzzleId),
    /// It has given queens, and nothing more is known of it.
    Unnamed,
}

impl Identity {
    /// The line that follows the puzzle's grid.
    pub fn footer(self, board: &Board) -> String {
        match self {
            Self::Named(id) => format!("# Puzzle {}", id.code()),
            Self::Unnamed => {
                let names = board.locked().iter().map(|&queen| Notation::Chess.square(queen, board.size()));
                format!("{GIVEN}{}", names.collect::<Vec<_>>().join(" "))
            }
        }
    }

    /// Says so if `form` has no place for the puzzle's name.
    pub fn loss(self, form: Form) -> Option<String> {
        let Self::Named(id) = self else { return None };
        let keeps_name = form.is_picture() || matches!(form, Form::Ron | Form::Grid);
        (!keeps_name).then(|| format!("It leaves out the puzzle's code, {}.", id.code()))
    }
}

/// The names of the puzzles on a worksheet or its key, if the input has one for each of its `boards`.
pub fn names_in_set(bytes: &[u8], boards: usize) -> Vec<PuzzleId> {
    if boards > MAX_SHEET_BOARDS || bytes.len() > MAX_BYTES * boards {
        return Vec::new();
    }
    let names: Vec<PuzzleId> = PuzzleId::named_in(&encoding_rs::UTF_8.decode(bytes).0).collect();
    if names.len() == boards { names } else { Vec::new() }
}

/// The puzzle in some input, if it is one line with a code in it, or one board with what makes it a puzzle.
pub fn find_puzzle(bytes: &[u8], task: &Task) -> Result<Option<Handover>, PuzzleError> {
    if bytes.len() > MAX_BYTES {
        return Ok(None);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let id = PuzzleId::named_in(&text).next();
    if let Some(id) = id
        && text.trim().lines().count() == 1
    {
        return Ok(Some(Handover::Puzzle { id, board: id.board(task)?, date: id.date(task)? }));
    }
    if id.is_none() && !text.contains(GIVEN) {
        return Ok(None);
    }
    let Ok(board) = text.parse::<Board>() else { return Ok(None) };
    if let Some(id) = id
        && let Some(puzzle) = as_puzzle(&board, id, task)
    {
        return Ok(Some(puzzle));
    }
    Ok(with_given_queens(board, &text).map(Handover::Game))
}

/// `board` on its way to Play, under the name that it came with if that is true.
pub fn for_play(board: Board, identity: Option<Identity>, task: &Task) -> Handover {
    if let Some(Identity::Named(id)) = identity
        && let Some(puzzle) = as_puzzle(&board, id, task)
    {
        return puzzle;
    }
    Handover::Game(board)
}

fn as_puzzle(board: &Board, id: PuzzleId, task: &Task) -> Option<Handover> {
    if id.size != board.size() {
        return None;
    }
    let start = id.board(task).ok().filter(|start| start.blocked() == board.blocked())?;
    let board = board.clone().locking(start.locked().iter().copied()).ok()?;
    Some(Handover::Puzzle { id, board, date: id.date(task).ok()? })
}

fn with_given_queens(board: Board, text: &str) -> Option<Board> {
    let squares = text.lines().find_map(|line| line.trim().strip_prefix(GIVEN))?;
    let options = ReadOptions { size: Some(board.size()), ..ReadOptions::default() };
    let given = format::read(squares.as_bytes(), &options).ok()?.into_boards().ok()?.pop()?;
    board.locking(given.queens().iter().copied()).ok().filter(|board| board.size() <= TabName::Play.max_size())
}
