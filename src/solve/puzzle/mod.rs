//! Puzzles: locked queens and blocked squares that leave exactly one solution.
//!
//! ```text
//! pick a solution, and lock some of its queens
//! block every other safe square
//! in random order, unblock each square if the level's reasoning still finishes the board
//! keep the puzzle if no easier level finishes it
//! ```

mod id;

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

pub use id::PuzzleId;

use super::candidates::{Candidate, Candidates};
use super::position::Position;
use super::taken::Vacancies;
use super::{Level, Solver};
use crate::board::{Board, Square};
use crate::task::{Stopped, Task};

/// The sizes for which there are puzzles.
pub const PUZZLE_SIZES: RangeInclusive<u32> = 4..=32;

/// From this size up, every level exists.
const ROOMY_SIZE: u32 = 7;
/// How often a smaller size is tried before it is said to lack a level.
const ATTEMPTS: u32 = 3000;

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The size is not one of [`PUZZLE_SIZES`].
    #[error("puzzles have sizes from {} to {}, not {}", PUZZLE_SIZES.start(), PUZZLE_SIZES.end(), .0)]
    Size(u32),
    /// A board this small cannot be made that hard.
    #[error("there is no {1} puzzle on {0}×{0}; every level exists from {ROOMY_SIZE}×{ROOMY_SIZE} up")]
    NoSuchLevel(u32, Level),
    /// The task was cancelled or ran out of time.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// A puzzle with exactly one solution and at most half its queens given. The same arguments give the same puzzle on
/// every platform.
pub fn puzzle(size: u32, level: Level, seed: u64, task: &Task) -> Result<Board, PuzzleError> {
    let empty = Board::new(size).ok().filter(|_| PUZZLE_SIZES.contains(&size)).ok_or(PuzzleError::Size(size))?;
    let mut dice = fastrand::Rng::with_seed(seed ^ u64::from(size) << 56 ^ (level as u64) << 48);
    let usual_given = match level {
        Level::Easy => size * 3 / 8,
        Level::Medium => size * 5 / 16,
        Level::Hard => size / 4,
    };
    for attempt in (0..).take_while(|&attempt| size >= ROOMY_SIZE || attempt < ATTEMPTS) {
        let solver = Solver::new(&empty).seed(dice.u64(..)).threads(NonZeroUsize::MIN);
        let mut queens = solver.run(task)?.expect("every size from 4 has a solution").queens().to_vec();
        shuffle(&mut queens, &mut dice);
        // Fewer given queens leave more room for a hard puzzle.
        let (given, hidden) = queens.split_at(usual_given.saturating_sub(attempt / 20) as usize);
        let board =
            Board::with_queens(size, given.iter().copied()).and_then(|board| board.locking(given.iter().copied()));
        let board = block_until_unique(board.expect("these are queens of a solution"), hidden, level, &mut dice, task)?;
        if Level::of(&board) == Some(level) {
            return Ok(board);
        }
    }
    Err(PuzzleError::NoSuchLevel(size, level))
}

fn block_until_unique(
    board: Board,
    hidden: &[Square],
    level: Level,
    dice: &mut fastrand::Rng,
    task: &Task,
) -> Result<Board, Stopped> {
    let candidates = Candidates::of(&Vacancies::of(&board));
    let square = |candidate: Candidate| candidates.squares[candidate as usize];
    let mut untried: Vec<Candidate> =
        (0..candidates.squares.len() as Candidate).filter(|&at| !hidden.contains(&square(at))).collect();
    shuffle(&mut untried, dice);
    let mut needed = Vec::new();
    while let Some(candidate) = untried.pop() {
        task.check()?;
        let mut position = Position::new(&candidates);
        untried.iter().chain(&needed).for_each(|&blocked| position.ban(blocked));
        if !level.finishes(position) {
            needed.push(candidate);
        }
    }
    Ok(board.blocking(needed.into_iter().map(square)).expect("safe squares have no queen"))
}

/// Draws 32-bit numbers, whatever the width of `usize`.
pub(super) fn shuffle<T>(items: &mut [T], dice: &mut fastrand::Rng) {
    for index in 1..items.len() {
        items.swap(index, dice.u32(..=index as u32) as usize);
    }
}
