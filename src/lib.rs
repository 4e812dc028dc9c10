//! The N-Queens puzzle: list, trace, count, finish and check boards, and read and write them in many forms.
//!
//! ```
//! use queens::backtrack::Solutions;
//! use queens::board::Board;
//! use queens::format::{self, Form};
//!
//! let solutions: Vec<_> = Solutions::new(&Board::new(8)?)?.collect();
//! assert_eq!(solutions.len(), 92);
//! assert_eq!(solutions[0].to_string(), "1 5 8 6 3 7 2 4");
//! println!("{}", format::to_text(&solutions[0].to_board(), Form::Ron)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Row 0 is at the top and column 0 at the left. Solutions are in depth-first order, and numbered from 1.
//! Whatever can take long is given a [`task::Task`], through which it is followed and cancelled.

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
mod words;

pub use parse::ParseError;
