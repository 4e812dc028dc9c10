//! The N-Queens puzzle: list, count, finish and check boards, and read and write them in many forms.
//!
//! The default feature `gui` is the desktop app. For the library alone, which builds far sooner, depend on this crate
//! with `default-features = false`.
//!
//! | To | Start at |
//! |---|---|
//! | Make a board, with queens or blocked squares | [`board::Board`] |
//! | List its solutions | [`backtrack::Solutions`], or [`format::Listing`] to write many to a file |
//! | Count them, or go to one by its number | [`count::Count`], [`count::Numbering`] |
//! | Find one, even of a very large board | [`solve::Solver`] |
//! | Make a puzzle, or explain one | [`solve::puzzle`], [`solve::explain`] |
//! | Check a board, or all that a program printed | [`report::Verdict`], [`grade::Grade`] |
//! | Follow a search step by step | [`trace`], [`methods`] |
//! | Read or write text and pictures | [`format`](mod@format), with the marks and themes of [`scene`] |
//! | Cancel long work, or write a file whole | [`task`], [`store`] |
//!
//! Row 0 is at the top and column 0 at the left. Solutions are in depth-first order, and numbered from 1.
//!
//! # Listing
//!
//! ```
//! use queens::{backtrack::Solutions, board::Board};
//!
//! let solutions: Vec<_> = Solutions::new(&Board::new(8)?)?.collect();
//! assert_eq!(solutions.len(), 92);
//! assert_eq!(solutions[0].to_string(), "1 5 8 6 3 7 2 4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Counting
//!
//! Whatever can take long is given a [`task::Task`], through which it is followed and cancelled.
//!
//! ```
//! use queens::{board::Board, count::Count, task::Task};
//!
//! assert_eq!(Count::of(&Board::new(14)?).run(&Task::new())?, 365_596);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solving
//!
//! ```
//! use queens::{board::Board, solve::Solver, task::Task};
//!
//! let board = Board::with_queens(1000, [(0, 0), (500, 3)])?;
//! let finished = Solver::new(&board).run(&Task::new())?;
//! assert!(finished.is_some_and(|finished| finished.is_solution()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Checking
//!
//! ```
//! use queens::grade::{Assignment, Goal, Grade, Verdict};
//! use queens::task::Task;
//!
//! let output = b"2 4 1 3\n3 1 4 2\nFound 2 solutions\n";
//! let grade = Grade::of(output, &Assignment::new(Some(4), Goal::All), &Task::new())?;
//! assert_eq!(grade.verdict, Verdict::Correct);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Only the window uses some private parts of the library. The default build still finds those that nothing uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
pub mod app;
pub mod backtrack;
pub mod board;
pub mod count;
pub mod format;
pub mod grade;
pub mod methods;
mod parse;
pub mod report;
pub mod scene;
#[doc(hidden)]
pub mod signals;
pub mod solve;
pub mod store;
pub mod task;
pub mod trace;
mod vector;
mod walk;
mod words;

pub use parse::ParseError;
