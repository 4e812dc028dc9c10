//! What each method shows and says. A new one implements [`Lesson`], and gets a place in [`Search`] and in [`about`].

mod backtracking;
mod branch;
mod forward;
mod hill;
mod lesson;
mod local;
mod min_conflicts;

pub use backtracking::Version;
pub use branch::Branch;
use hill::Hill;
pub use lesson::{DisplayOptions, Lesson, Question, StepKind};
pub use local::Local;
use min_conflicts::MinConflicts;
use serde::{Deserialize, Serialize};

use crate::app::tabs::TabName;
use crate::board::{Board, Solution};
use crate::methods::{ForwardSearch, Method, RowOrder};
use crate::trace::Trace;

/// What is known of a method before it runs.
pub struct MethodInfo {
    pub title: &'static str,
    /// In one line, with the names that an exam uses.
    pub idea: &'static str,
    pub max_size: u32,
}

pub fn about(method: Method) -> MethodInfo {
    // Past this, the numbers on the squares and the cells of the tree are too small to read.
    let max_size = TabName::Learn.max_size();
    let about = |title, idea| MethodInfo { title, idea, max_size };
    match method {
        Method::Backtracking => {
            about("Backtracking", "Depth-first search: try each square, and back up at a dead end.")
        }
        Method::ForwardChecking => {
            about("Forward checking", "Shrink each row's domain, and back up as soon as one is empty.")
        }
        Method::FewestSquaresFirst => {
            about("Fewest squares first", "Minimum remaining values: the smallest domain is filled next.")
        }
        Method::HillClimbing => {
            about("Hill climbing", "Take the best move, until a local minimum or a plateau stops it.")
        }
        Method::MinConflicts => MethodInfo {
            max_size: Solution::MAX_SIZE,
            ..about("Min-conflicts", "Local search: move an attacked queen to her fewest conflicts.")
        },
    }
}

/// "Backtracking: Arrays". The other methods have no versions.
pub fn title(method: Method, version: Version) -> String {
    let title = about(method).title;
    if method == Method::Backtracking { format!("{title}: {}", version.name()) } else { title.to_owned() }
}

/// All that decides a search, besides its method. A complete method takes only the size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub size: u32,
    pub seed: u64,
    /// The column of each row's queen. Without them, the seed decides.
    pub start: Vec<u8>,
    pub moves_sideways: bool,
    pub restarts: bool,
}

impl Setup {
    pub fn of_size(size: u32) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn suits(&self, method: Method) -> bool {
        let is_whole = self.start.is_empty() || self.start.len() == self.size as usize;
        let is_on_board = self.start.iter().all(|&column| u32::from(column) < self.size);
        (1..=about(method).max_size).contains(&self.size) && is_whole && is_on_board
    }

    /// The board that the search starts from. The setup [`suits`](Self::suits) some method.
    fn board(&self) -> Board {
        let queens = (0..).zip(self.start.iter().map(|&column| u32::from(column)));
        Board::with_queens(self.size, queens).expect("the setup has been checked")
    }
}

/// A moment in the search of any method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Search {
    Backtracking(Trace),
    Forward(ForwardSearch),
    Hill(Hill),
    MinConflicts(MinConflicts),
}

impl Search {
    /// The moment before the first step. The `setup` [`suits`](Setup::suits) the method.
    pub fn new(method: Method, setup: &Setup) -> Self {
        let forward = |order| {
            let board = Setup::of_size(setup.size).board();
            Self::Forward(ForwardSearch::new(&board, order).expect("the tab's sizes are valid"))
        };
        match method {
            Method::Backtracking => Self::Backtracking(Trace::new(setup.size).expect("the tab's sizes are valid")),
            Method::ForwardChecking => forward(RowOrder::FromTheTop),
            Method::FewestSquaresFirst => forward(RowOrder::FewestSquares),
            Method::HillClimbing => Self::Hill(Hill::new(setup)),
            Method::MinConflicts => Self::MinConflicts(MinConflicts::new(setup)),
        }
    }

    pub fn lesson(&self) -> &dyn Lesson {
        match self {
            Self::Backtracking(lesson) => lesson,
            Self::Forward(lesson) => lesson,
            Self::Hill(lesson) => lesson,
            Self::MinConflicts(lesson) => lesson,
        }
    }

    pub fn lesson_mut(&mut self) -> &mut dyn Lesson {
        match self {
            Self::Backtracking(lesson) => lesson,
            Self::Forward(lesson) => lesson,
            Self::Hill(lesson) => lesson,
            Self::MinConflicts(lesson) => lesson,
        }
    }

    pub fn method(&self) -> Method {
        self.lesson().method()
    }

    pub fn setup(&self) -> Setup {
        let lesson = self.lesson();
        lesson.local().map_or_else(|| Setup::of_size(lesson.size()), |local| local.setup.clone())
    }

    /// The same search, before its first step.
    pub fn at_start(&self) -> Self {
        Self::new(self.method(), &self.setup())
    }
}
