//! The name of a puzzle.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{PuzzleError, puzzle};
use crate::board::Board;
use crate::parse::{ParseError, parse};
use crate::solve::Level;
use crate::task::Task;

/// A random seed has at most six digits, so that it is easy to pass on.
const RANDOM_SEEDS: u64 = 1_000_000;

/// What names a puzzle, on every platform and in every release. It displays as the puzzle's caption.
///
/// ```
/// use queens::solve::{Level, PuzzleId};
/// use queens::task::Task;
///
/// let id = PuzzleId::new(8, Level::Easy, 7);
/// assert_eq!(id.to_string(), "Puzzle 8×8, easy, seed 7");
/// assert_eq!(Level::of(&id.board(&Task::new())?), Some(Level::Easy));
/// # Ok::<(), queens::solve::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PuzzleId {
    /// The number of rows.
    pub size: u32,
    /// How hard the puzzle is.
    pub level: Level,
    /// Which of the puzzles of that size and level it is.
    pub seed: u64,
}

impl PuzzleId {
    /// Whether there is such a puzzle shows only when its [board](Self::board) is made.
    pub const fn new(size: u32, level: Level, seed: u64) -> Self {
        Self { size, level, seed }
    }

    /// Any puzzle of this size and level, with a seed below 1,000,000.
    pub fn random(size: u32, level: Level) -> Self {
        Self::new(size, level, fastrand::u64(..RANDOM_SEEDS))
    }

    /// Makes the puzzle, as [`puzzle`] does.
    pub fn board(self, task: &Task) -> Result<Board, PuzzleError> {
        puzzle(self.size, self.level, self.seed, task)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, level, seed } = self;
        write!(f, "Puzzle {size}×{size}, {level}, seed {seed}")
    }
}

/// Reads a caption.
impl FromStr for PuzzleId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text, "a caption such as Puzzle 8×8, easy, seed 7", |text| {
            let (rows, rest) = text.strip_prefix("Puzzle ")?.split_once(['×', 'x'])?;
            let (columns, rest) = rest.split_once(',')?;
            let (level, seed) = rest.split_once(", seed ")?;
            if rows != columns {
                return None;
            }
            Some(Self::new(rows.parse().ok()?, level.parse().ok()?, seed.parse().ok()?))
        })
    }
}
