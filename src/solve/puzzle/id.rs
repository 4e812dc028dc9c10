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
/// What a word processor may make of a code's hyphen.
const DASHES: [char; 4] = ['-', '‐', '‑', '–'];

/// What names a puzzle, on every platform and in every release. It displays as the puzzle's caption, and is parsed
/// from that or from its [code](Self::code).
///
/// ```
/// use queens::solve::{Level, PuzzleId};
/// use queens::task::Task;
///
/// let id = PuzzleId::new(8, Level::Easy, 7);
/// assert_eq!(id.to_string(), "Puzzle 8×8, easy, seed 7");
/// assert_eq!(id.code(), "Q8E-7");
/// assert_eq!("q8e-7".parse(), Ok(id));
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

    /// The short name to pass on: Q, the size, the level's initial, a hyphen and the seed.
    pub fn code(self) -> String {
        format!("Q{}{}-{}", self.size, initial(self.level), self.seed)
    }

    /// The puzzles that `text` names, in order: by a code anywhere, or by a caption that ends a line.
    pub fn named_in(text: &str) -> impl Iterator<Item = Self> {
        text.lines().flat_map(|line| {
            let caption = line.find("Puzzle ").and_then(|start| Self::from_caption(line[start..].trim_end()));
            let words = line.split(|letter: char| !letter.is_alphanumeric() && !DASHES.contains(&letter));
            caption.into_iter().chain(words.filter_map(Self::from_code))
        })
    }

    fn from_code(code: &str) -> Option<Self> {
        let (kind, seed) = code.strip_prefix(['Q', 'q'])?.split_once(DASHES)?;
        Level::ALL.iter().find_map(|&level| {
            let size = kind.strip_suffix([initial(level), initial(level).to_ascii_lowercase()])?;
            Some(Self::new(size.parse().ok()?, level, seed.parse().ok()?))
        })
    }

    fn from_caption(caption: &str) -> Option<Self> {
        let (rows, rest) = caption.strip_prefix("Puzzle ")?.split_once(['×', 'x'])?;
        let (columns, rest) = rest.split_once(',')?;
        let (level, seed) = rest.split_once(", seed ")?;
        if rows != columns {
            return None;
        }
        Some(Self::new(rows.parse().ok()?, level.parse().ok()?, seed.parse().ok()?))
    }
}

fn initial(level: Level) -> char {
    match level {
        Level::Easy => 'E',
        Level::Medium => 'M',
        Level::Hard => 'H',
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, level, seed } = self;
        write!(f, "Puzzle {size}×{size}, {level}, seed {seed}")
    }
}

/// Reads a code or a caption.
impl FromStr for PuzzleId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a code such as Q12H-4711, or a caption such as Puzzle 8×8, easy, seed 7";
        parse(text, expected, |text| Self::from_code(text).or_else(|| Self::from_caption(text)))
    }
}
