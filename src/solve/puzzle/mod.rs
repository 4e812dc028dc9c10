//! Puzzles: locked queens and blocked squares that leave exactly one solution.
//!
//! ```text
//! pick a solution, and lock some of its queens
//! block every other safe square
//! in random order, unblock each square if the level's reasoning still finishes the board
//! keep the puzzle if no easier level finishes it
//! ```
//!
//! A size, level and seed name the same puzzle in every release, so no number or order in this folder may change. All
//! that it asks of the solver is whether a level finishes a board, which does not depend on how that is found out.

pub(crate) mod daily;
pub(crate) mod gentle;
mod id;
mod series;
mod solution;

use std::ops::RangeInclusive;

pub use id::PuzzleId;
use solution::random_solution;

use super::Level;
use super::candidates::{Candidate, Candidates};
use super::position::Position;
use super::random::Random;
use super::taken::Vacancies;
use crate::board::{Board, Square};
use crate::task::{Stopped, Task};

/// The sizes for which there are puzzles.
pub const PUZZLE_SIZES: RangeInclusive<u32> = 4..=32;

/// From this size up, every level exists.
const ROOMY_SIZE: u32 = 7;
/// How often a smaller size is tried before it is said to lack a level.
const ATTEMPTS: u32 = 3000;
/// Each time that this many attempts have failed, one queen fewer is given, which leaves more room for a hard puzzle.
const ATTEMPTS_PER_QUEEN: u32 = 20;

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
    /// A [series](PuzzleId::series) asks for more puzzles than a board this small was found to have.
    #[error("{size}×{size} has too few {level} puzzles: only {found} different ones were found")]
    #[non_exhaustive]
    TooFew {
        /// The number of rows.
        size: u32,
        /// The level that was asked for.
        level: Level,
        /// How many different puzzles there were.
        found: usize,
    },
}

/// A puzzle with exactly one solution and at most half its queens given. The same arguments give the same puzzle on
/// every platform and in every release.
pub fn puzzle(size: u32, level: Level, seed: u64, task: &Task) -> Result<Board, PuzzleError> {
    if !PUZZLE_SIZES.contains(&size) {
        return Err(PuzzleError::Size(size));
    }
    let mut random = Random::with_seed(mixed_seed(size, level, seed));
    for attempt in (0..).take_while(|&attempt| size >= ROOMY_SIZE || attempt < ATTEMPTS) {
        task.check()?;
        let mut queens = random_solution(size, random.next_u64());
        random.shuffle(&mut queens);
        let given_count = usual_given(size, level).saturating_sub(attempt / ATTEMPTS_PER_QUEEN);
        let (given, hidden) = queens.split_at(given_count as usize);
        let board = Board::with_queens(size, given.iter().copied())
            .and_then(|board| board.locking(given.iter().copied()))
            .expect("these are queens of a solution");
        let board = block_until_unique(board, hidden, level, &mut random, task)?;
        if Level::of(&board) == Some(level) {
            return Ok(board);
        }
    }
    Err(PuzzleError::NoSuchLevel(size, level))
}

/// With the size and the level in its top two bytes, one seed gives unrelated puzzles of each kind.
fn mixed_seed(size: u32, level: Level, seed: u64) -> u64 {
    let level: u64 = match level {
        Level::Easy => 0,
        Level::Medium => 1,
        Level::Hard => 2,
    };
    seed ^ (u64::from(size) << 56) ^ (level << 48)
}

/// How many queens are given at the first attempt.
fn usual_given(size: u32, level: Level) -> u32 {
    match level {
        Level::Easy => size * 3 / 8,
        Level::Medium => size * 5 / 16,
        Level::Hard => size / 4,
    }
}

fn block_until_unique(
    board: Board,
    hidden: &[Square],
    level: Level,
    random: &mut Random,
    task: &Task,
) -> Result<Board, Stopped> {
    let candidates = Candidates::of(&Vacancies::of(&board));
    let square = |candidate: Candidate| candidates.squares[candidate as usize];
    let mut untried: Vec<Candidate> =
        (0..candidates.squares.len() as Candidate).filter(|&at| !hidden.contains(&square(at))).collect();
    // The solver may number its candidates as it likes.
    untried.sort_unstable_by_key(|&candidate| square(candidate));
    random.shuffle(&mut untried);
    let mut needed = Vec::new();
    while let Some(candidate) = untried.pop() {
        task.check()?;
        let mut position = Position::new(&candidates);
        for &blocked in untried.iter().chain(&needed) {
            position.ban(blocked);
        }
        if !level.finishes(position) {
            needed.push(candidate);
        }
    }
    Ok(board.blocking(needed.into_iter().map(square)).expect("safe squares have no queen"))
}
