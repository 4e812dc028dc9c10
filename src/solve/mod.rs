//! Finishing a board, hints and puzzles.
//!
//! ```
//! use queens::{board::Board, solve::Solver, task::Task};
//!
//! let board = Board::with_queens(8, [(0, 1), (1, 3)])?;
//! let finished = Solver::new(&board).run(&Task::new())?.unwrap();
//! assert_eq!(finished.queens()[2], (2, 5).into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod balance;
mod candidates;
mod deduce;
mod exact;
mod hint;
mod local;
mod logic;
mod packed;
mod position;
mod puzzle;
mod random;
mod taken;
mod within;

use std::num::NonZeroUsize;

use balance::Balance;
use candidates::Candidates;
pub use deduce::{
    Advice, Deduction, Ending, ExplainError, Explanation, ForcedMove, Refutation, RowOrColumn, advise, explain,
};
use exact::ExactSearch;
pub use hint::{Hint, Reason, hint};
pub use logic::Level;
#[doc(hidden)]
pub use puzzle::daily::DAILY_YEARS;
pub(crate) use puzzle::daily::{date_number, date_of_number, first_spare_seed};
pub(crate) use puzzle::gentle::MAX_GENTLE_SIZE;
pub use puzzle::{PUZZLE_SIZES, PuzzleError, PuzzleId, puzzle};
use random::Random;
use taken::Vacancies;
pub(crate) use within::{any_solution, is_plainly_dead};

use crate::board::{Board, Square};
use crate::task::{self, Stopped, Task};

/// With more vacant rows than this, local search goes first.
const FEW_ROWS: usize = 64;
/// With more than this, the exact search would need too much memory, and local search goes on alone.
const MAX_EXACT_ROWS: usize = 2000;
/// The dead ends after which a board counts as hard, and gets one long search on all threads.
const QUICK_DEAD_ENDS: u64 = 3000;
/// How often local search is tried where the exact search can take over. A board that fails so often is tight.
const LOCAL_ATTEMPTS: u64 = 20;

/// How a search has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
enum SearchResult {
    /// The queens that were missing.
    Found(Vec<Square>),
    Impossible,
    /// The search met as many dead ends as it was allowed.
    Unsettled,
}

/// A search for one solution that is ready to [run](Self::run).
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver<'a> {
    board: &'a Board,
    seed: u64,
    threads: NonZeroUsize,
}

impl<'a> Solver<'a> {
    /// Looks for a solution that keeps the queens of `board` and avoids its blocked squares.
    pub fn new(board: &'a Board) -> Self {
        Self { board, seed: 0, threads: task::cores() }
    }

    /// Steers the random choices. On one thread, the same seed gives the same answer on every platform.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Uses at most this many threads. By default a hard board gets all cores.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The finished board, checked, or `None` once it is proved that there is no solution.
    pub fn run(&self, task: &Task) -> Result<Option<Board>, Stopped> {
        let SearchResult::Found(mut queens) = self.answer(None, task)? else { return Ok(None) };
        let board = self.board;
        queens.extend(board.queens());
        let finished = Board::with_queens(board.size(), queens)
            .and_then(|finished| finished.blocking(board.blocked().iter().copied()))
            .and_then(|finished| finished.locking(board.locked().iter().copied()));
        Ok(Some(finished.ok().filter(Board::is_solution).expect("the search finds only solutions")))
    }

    /// Gives up after `dead_end_limit` dead ends, if there is such a limit.
    fn answer(&self, dead_end_limit: Option<u64>, task: &Task) -> Result<SearchResult, Stopped> {
        if self.board.has_conflict() {
            return Ok(SearchResult::Impossible);
        }
        let vacancies = Vacancies::of(self.board);
        let rows = vacancies.rows.len();
        let mut random = Random::with_seed(self.seed);
        let attempts = if rows <= FEW_ROWS {
            0
        } else if rows <= MAX_EXACT_ROWS {
            LOCAL_ATTEMPTS
        } else {
            u64::MAX
        };
        for _ in 0..attempts {
            match local::search(&vacancies, &mut random, task)? {
                local::Repair::Done(queens) => return Ok(SearchResult::Found(queens)),
                local::Repair::StuckAt(stuck) if vacancies.has_dead_line(stuck) => return Ok(SearchResult::Impossible),
                local::Repair::StuckAt(_) => {}
            }
        }

        let candidates = Candidates::of(&vacancies);
        // The squares that it rules out stay, so that a seed gives the solution that it always has.
        let safe = candidates.squares.iter().copied();
        if Balance::of(self.board.size(), &vacancies.rows, &vacancies.columns, safe).is_none() {
            return Ok(SearchResult::Impossible);
        }
        let Some(mut search) = ExactSearch::new(&candidates, self.seed) else { return Ok(SearchResult::Impossible) };
        let dead_ends = dead_end_limit.unwrap_or(dead_ends_for_restarts(candidates.squares.len(), rows));
        match search.with_restarts(dead_ends, task)? {
            SearchResult::Unsettled if dead_end_limit.is_none() => search.exhaust(self.threads, task),
            answer => Ok(answer),
        }
    }
}

/// How long restarts go on. The roomier the board, the likelier that a failed attempt was only unlucky.
fn dead_ends_for_restarts(safe_squares: usize, rows: usize) -> u64 {
    /// A board is roomy if more than one in this many squares of its open rows and columns is safe.
    const ROOMY_ONE_IN: usize = 3;
    /// The allowance grows with the square of a row's safe squares, in units of this many.
    const SQUARES_PER_UNIT: usize = 4;
    /// Even a roomy board can be dead, and only the complete search is sure to prove that.
    const MAX_FACTOR: u64 = 100;

    let squares_per_row = safe_squares / rows.max(1);
    if squares_per_row * ROOMY_ONE_IN <= rows {
        return QUICK_DEAD_ENDS;
    }
    let units = (squares_per_row / SQUARES_PER_UNIT) as u64;
    QUICK_DEAD_ENDS * units.pow(2).clamp(1, MAX_FACTOR)
}
