//! All the deductions from a board to its end.

use std::fmt;

use super::remaining::Remaining;
use super::{Deduction, RowOrColumn, plan};
use crate::board::{Board, Solution, TooLarge};
use crate::solve::Solver;
use crate::task::{Stopped, Task};

/// How far reasoning takes a board. It displays as a line for each queen and each cross.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Each rests on those before it.
    pub steps: Vec<Deduction>,
    /// Why there are no more.
    pub ending: Ending,
}

/// Where the deductions end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Every row has its queen, and there is no other solution.
    Finished,
    /// There is no solution, because the board's queens attack each other.
    Conflict,
    /// There is no solution, because this line has no square left.
    EmptyLine(RowOrColumn),
    /// There is no solution, but it takes a search to show that.
    DeadBySearch,
    /// There is a solution, and only a guess would go on.
    NeedsGuess,
}

/// Why a board was not explained.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// The board is larger than 64×64.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The task was cancelled or ran out of time.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The deductions that finish `board`, or all that there are. None is harder than [the board's level](crate::solve::Level::of).
///
/// ```
/// use queens::board::Board;
/// use queens::solve::{self, Ending};
/// use queens::task::Task;
///
/// // . Q . .
/// // . . . .
/// // . . . .
/// // . . . .
/// let explanation = solve::explain(&Board::with_queens(4, [(0, 1)])?, &Task::new())?;
/// assert_eq!(explanation.to_string(), "place 1 3 row\nplace 2 0 row\nplace 3 2 row\n");
/// assert_eq!(explanation.ending, Ending::Finished);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(board: &Board, task: &Task) -> Result<Explanation, ExplainError> {
    TooLarge::check(board.size(), Solution::MAX_SIZE, "explaining")?;
    let mut steps = Vec::new();
    if board.has_conflict() {
        return Ok(Explanation { steps, ending: Ending::Conflict });
    }
    let mut remaining = Remaining::of(board);
    let ending = loop {
        if remaining.is_complete() {
            break Ending::Finished;
        }
        if let Some(line) = remaining.empty_lines().next() {
            break Ending::EmptyLine(line);
        }
        let Some(to_queen) = plan::to_next_queen(&remaining, task)? else {
            steps.extend(plan::all_crosses(&remaining, task)?);
            let is_solvable = Solver::new(board).run(task)?.is_some();
            break if is_solvable { Ending::NeedsGuess } else { Ending::DeadBySearch };
        };
        for step in to_queen {
            remaining.apply(&step);
            steps.push(step);
        }
    };
    Ok(Explanation { steps, ending })
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps.iter().try_for_each(|step| writeln!(f, "{step}"))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished => f.write_str("the board is finished"),
            Self::Conflict => f.write_str("no solution: the queens on the board attack each other"),
            Self::EmptyLine(line) => write!(f, "no solution: {line} (from 0) has no square left"),
            Self::DeadBySearch => f.write_str("no solution, though it takes a search to show that"),
            Self::NeedsGuess => f.write_str("the board can be finished, but only a guess would go on"),
        }
    }
}
