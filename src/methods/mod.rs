//! The methods that a course teaches on N-Queens, each as steps that can be taken back.
//!
//! [`Method::events`] runs any of them. To step back, or to see what a method sees, use its own type:
//! [`Trace`], [`ForwardSearch`] or [`LocalSearch`].
//!
//! ```
//! use queens::board::Board;
//! use queens::methods::{Method, Options};
//!
//! let events = Method::ForwardChecking.events(&Board::new(4)?, Options::default())?;
//! let lines: Vec<String> = events.take(4).map(|event| event.to_string()).collect();
//! assert_eq!(lines, ["place 0 0", "place 1 2", "wipeout 2", "remove 1 2"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
pub(crate) mod forward;
mod local;

use std::fmt;

pub use event::Event;
pub use forward::{ForwardCounters, ForwardSearch, RowOrder};
pub use local::{LocalSearch, Rule, Trials};
use serde::{Deserialize, Serialize};

use crate::board::{Board, TooLarge};
use crate::trace::{self, Trace};
use crate::words::grouped;

/// A way to search for solutions. It displays as its name on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// Tries every square of each row in turn.
    #[default]
    Backtracking,
    /// Strikes out the squares that each queen attacks, and backs up once a row has none left.
    ForwardChecking,
    /// Forward checking that takes the row with the fewest squares: "minimum remaining values".
    FewestSquaresFirst,
    /// Starts with a queen in each row, and takes the move that leaves the fewest attacking pairs.
    HillClimbing,
    /// Starts with a queen in each row, and moves an attacked one to where she has the fewest attackers.
    MinConflicts,
}

/// What steers a method. Each method ignores what it has no use for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Decides every random choice of a local search.
    pub seed: u64,
    /// How many moves in a row hill climbing may make that leave the pairs as they are.
    pub sideways: u32,
}

/// Why a method cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The board is too large for the method.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// A complete method was given queens or blocked squares.
    #[error("{} starts from an empty board; only local search starts from a given one", .0.name())]
    NotEmpty(Method),
    /// Local search was given blocked squares.
    #[error("local search takes no blocked squares")]
    Blocked,
    /// Local search was given a row without exactly one queen.
    #[error("local search needs one queen in each row, and row {row}, from 0 at the top, has {queens}")]
    Row {
        /// The topmost such row.
        row: u32,
        /// How many queens it has.
        queens: usize,
    },
    /// More sideways moves or restarts than [`Rule::MAX_REPEATS`].
    #[error("the limit for sideways moves and for restarts is {}, not {}", grouped(Rule::MAX_REPEATS), grouped(.0))]
    Repeats(u32),
}

impl Method {
    /// Every method, in the order of a course.
    pub const ALL: &[Self] =
        &[Self::Backtracking, Self::ForwardChecking, Self::FewestSquaresFirst, Self::HillClimbing, Self::MinConflicts];

    /// Whether it finds every solution, and so can prove that there is none. The others are local searches.
    pub fn is_complete(self) -> bool {
        matches!(self, Self::Backtracking | Self::ForwardChecking | Self::FewestSquaresFirst)
    }

    /// Its name in a sentence.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward checking",
            Self::FewestSquaresFirst => "fewest squares first",
            Self::HillClimbing => "hill climbing",
            Self::MinConflicts => "min-conflicts",
        }
    }

    /// All that the method does, from `start` to its end.
    ///
    /// A complete method takes an empty board. A local search takes one with a queen in each row, or an empty one,
    /// which it fills at random. Either way, its first events place those queens.
    pub fn events(self, start: &Board, options: Options) -> Result<Box<dyn Iterator<Item = Event> + Send>, StartError> {
        if self.is_complete() && !start.is_empty() {
            return Err(StartError::NotEmpty(self));
        }
        let size = start.size();
        let local = |rule| -> Result<_, StartError> {
            let search = LocalSearch::new(start, rule, options.seed)?;
            let places: Vec<Event> = search.queens().map(Event::Place).collect();
            Ok(places.into_iter().chain(search))
        };
        Ok(match self {
            Self::Backtracking => {
                TooLarge::check(size, trace::MAX_SIZE, self.name())?;
                Box::new(Trace::new(size).expect("the size has been checked").map(Event::from))
            }
            Self::ForwardChecking => Box::new(ForwardSearch::new(start, RowOrder::FromTheTop)?),
            Self::FewestSquaresFirst => Box::new(ForwardSearch::new(start, RowOrder::FewestSquares)?),
            Self::HillClimbing => Box::new(local(Rule::HillClimbing { sideways: options.sideways, restarts: 0 })?),
            Self::MinConflicts => Box::new(local(Rule::MinConflicts)?),
        })
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Backtracking => "backtrack",
            Self::ForwardChecking => "forward",
            Self::FewestSquaresFirst => "mrv",
            Self::HillClimbing => "hill",
            Self::MinConflicts => "min-conflicts",
        })
    }
}
