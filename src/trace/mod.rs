//! The backtracking search as reversible steps.
//!
//! A [`Trace`] works out the step before and the step after from the queens on its board. It keeps no history.
//!
//! ```
//! use queens::trace::Trace;
//!
//! let mut trace = Trace::new(4)?;
//! let steps: Vec<String> = trace.by_ref().take(4).map(|step| step.to_string()).collect();
//! assert_eq!(steps, ["place 0 0", "reject 1 0", "reject 1 1", "place 1 2"]);
//! trace.back();
//! assert_eq!(trace.queens(), [0]);
//! # Ok::<(), queens::trace::BadSize>(())
//! ```

mod jump;
mod subtree;

use std::fmt;
use std::iter::FusedIterator;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) use subtree::Attacks;
pub use subtree::Costs;

use crate::board::Square;
use crate::parse::{ParseError, parse};

/// The largest board that is traced.
pub const MAX_SIZE: u32 = 32;

/// A size outside 1 to [`MAX_SIZE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a trace has a size from 1 to {MAX_SIZE}, not {0}")]
pub struct BadSize(u32);

/// One thing that the search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Step {
    /// This square is attacked, and is passed over.
    Reject(Square),
    /// This square is safe, and gets a queen.
    Place(Square),
    /// Every row has a queen. This is the solution's number.
    Solution(u128),
    /// Everything below this queen has been tried, and she is taken off.
    Remove(Square),
}

impl Step {
    /// The square that the step is about.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Reject(square) | Self::Place(square) | Self::Remove(square) => Some(square),
            Self::Solution(_) => None,
        }
    }
}

/// As `queens-cli trace` prints it.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, Square { row, column }) = match *self {
            Self::Reject(square) => ("reject", square),
            Self::Place(square) => ("place", square),
            Self::Remove(square) => ("remove", square),
            Self::Solution(number) => return write!(f, "solution {number}"),
        };
        write!(f, "{verb} {row} {column}")
    }
}

/// Reads a line of `queens-cli trace`.
impl FromStr for Step {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text, "a step such as place 0 3", |text| {
            let square = |row: &str, column: &str| Some(Square::new(row.parse().ok()?, column.parse().ok()?));
            match text.split_whitespace().collect::<Vec<_>>()[..] {
                ["reject", row, column] => square(row, column).map(Self::Reject),
                ["place", row, column] => square(row, column).map(Self::Place),
                ["remove", row, column] => square(row, column).map(Self::Remove),
                ["solution", number] => number.parse().ok().map(Self::Solution),
                _ => None,
            }
        })
    }
}

/// How many steps of each kind lie behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Counters {
    /// Squares rejected or given a queen.
    pub tried: u128,
    /// Queens placed.
    pub placed: u128,
    /// Queens removed.
    pub backtracks: u128,
    /// Solutions reported.
    pub solutions: u128,
}

impl Counters {
    /// Steps of every kind.
    pub fn steps(&self) -> u128 {
        self.tried + self.backtracks + self.solutions
    }

    fn of(step: Step) -> Self {
        let zero = Self::default();
        match step {
            Step::Reject(_) => Self { tried: 1, ..zero },
            Step::Place(_) => Self { tried: 1, placed: 1, ..zero },
            Step::Solution(_) => Self { solutions: 1, ..zero },
            Step::Remove(_) => Self { backtracks: 1, ..zero },
        }
    }

    fn combine(&mut self, other: Self, operation: impl Fn(u128, u128) -> u128) {
        self.tried = operation(self.tried, other.tried);
        self.placed = operation(self.placed, other.placed);
        self.backtracks = operation(self.backtracks, other.backtracks);
        self.solutions = operation(self.solutions, other.solutions);
    }

    fn add(&mut self, other: Self) {
        self.combine(other, u128::saturating_add);
    }

    fn subtract(&mut self, other: Self) {
        self.combine(other, u128::saturating_sub);
    }
}

/// A moment in the search that tries every square. As an iterator it gives the steps from there on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trace {
    size: u32,
    queens: Vec<u8>,
    step: Option<Step>,
    counters: Counters,
}

impl Trace {
    /// The moment before the first step.
    pub fn new(size: u32) -> Result<Self, BadSize> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(BadSize(size));
        }
        Ok(Self { size, queens: Vec::new(), step: None, counters: Counters::default() })
    }

    /// A moment from its saved parts, if they fit together.
    pub(crate) fn restore(size: u32, queens: Vec<u8>, step: Option<Step>, counters: Counters) -> Option<Self> {
        /// No search comes near this, and below it the counters cannot overflow.
        const TOO_MANY_TRIED: u128 = 1 << 100;

        let trace = Self { queens, step, counters, ..Self::new(size).ok()? };
        let row = trace.queens.len() as u32;
        let fits = match step {
            None => trace == Self::new(size).ok()?,
            Some(Step::Place(square)) => trace.newest_queen() == Some(square),
            Some(Step::Solution(number)) => row == size && number == counters.solutions,
            Some(step @ (Step::Reject(square) | Step::Remove(square))) => {
                square.row == row && square.is_on(size) && trace.leaving(square) == step
            }
        };
        let Counters { tried, placed, backtracks, solutions } = counters;
        let adds_up = tried < TOO_MANY_TRIED
            && placed <= tried
            && solutions <= placed
            && placed.checked_sub(backtracks) == Some(row.into());
        (fits && adds_up && trace.is_reachable(&trace.queens, true)).then_some(trace)
    }

    /// The number of rows.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The columns of the queens on the board, from the top.
    pub fn queens(&self) -> &[u8] {
        &self.queens
    }

    /// The step that led here; `None` at the start.
    pub fn last_step(&self) -> Option<Step> {
        self.step
    }

    /// The steps so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// Whether the search is over.
    pub fn is_finished(&self) -> bool {
        self.upcoming().is_none()
    }

    /// The topmost queen above `square` that attacks it.
    pub fn attacker(&self, square: Square) -> Option<Square> {
        self.queen_squares().take(square.row as usize).find(|queen| queen.attacks(square))
    }

    /// Undoes the latest step, and returns it. At the start it does nothing.
    pub fn back(&mut self) -> Option<Step> {
        let undone = self.step?;
        self.counters.subtract(Counters::of(undone));
        match undone {
            Step::Place(_) => {
                self.queens.pop();
            }
            Step::Remove(queen) => self.queens.push(queen.column as u8),
            _ => {}
        }
        self.step = match undone {
            Step::Solution(_) | Step::Reject(Square { column: 0, .. }) | Step::Place(Square { column: 0, .. }) => {
                self.newest_queen().map(Step::Place)
            }
            Step::Reject(square) | Step::Place(square) => {
                Some(self.leaving(Square::new(square.row, square.column - 1)))
            }
            Step::Remove(queen) if queen.row + 1 == self.size => Some(Step::Solution(self.counters.solutions)),
            Step::Remove(queen) => Some(self.leaving(Square::new(queen.row + 1, self.size - 1))),
        };
        Some(undone)
    }

    pub(crate) fn queen_squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.queens.iter().zip(0..).map(|(&column, row)| Square::new(row, column.into()))
    }

    fn newest_queen(&self) -> Option<Square> {
        self.queens.last().map(|&column| Square::new(self.queens.len() as u32 - 1, column.into()))
    }

    /// The first step that the search takes on `square`.
    fn entering(&self, square: Square) -> Step {
        if self.attacker(square).is_some() { Step::Reject(square) } else { Step::Place(square) }
    }

    /// The last step that the search takes on `square`.
    fn leaving(&self, square: Square) -> Step {
        if self.attacker(square).is_some() { Step::Reject(square) } else { Step::Remove(square) }
    }

    fn upcoming(&self) -> Option<Step> {
        match self.step {
            None => Some(self.entering(Square::new(0, 0))),
            Some(Step::Place(queen)) if queen.row + 1 == self.size => Some(Step::Solution(self.counters.solutions + 1)),
            Some(Step::Place(queen)) => Some(self.entering(Square::new(queen.row + 1, 0))),
            Some(Step::Reject(square) | Step::Remove(square)) if square.column + 1 < self.size => {
                Some(self.entering(Square::new(square.row, square.column + 1)))
            }
            Some(_) => self.newest_queen().map(Step::Remove),
        }
    }
}

impl Iterator for Trace {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.upcoming()?;
        match step {
            Step::Place(queen) => self.queens.push(queen.column as u8),
            Step::Remove(_) => {
                self.queens.pop();
            }
            _ => {}
        }
        self.counters.add(Counters::of(step));
        self.step = Some(step);
        Some(step)
    }
}

impl FusedIterator for Trace {}
