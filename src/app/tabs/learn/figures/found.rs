//! The programs' variable `found`: the solutions that the innermost call has counted so far.
//!
//! The searches keep no history, so it is worked out as the solutions of a board: the callers' queens, with the
//! squares blocked that the call has not finished with.

use std::num::NonZeroUsize;

use super::Latest;
use crate::app::platform::jobs::Workers;
use crate::app::tabs::learn::methods::Branch;
use crate::backtrack::Solutions;
use crate::board::{Board, Square};
use crate::count::Count;
use crate::methods::Event;
use crate::task::{Stopped, Task};

/// This many open rows are counted in the step's own frame, so that the value does not blink. At worst they are the
/// 2,056 queens of 8×8.
const MAX_QUICK_ROWS: usize = 8;

#[derive(Default)]
pub struct FoundSoFar {
    /// Where the search's own count is the answer.
    known: Option<u128>,
    counted: Latest<Board, u128>,
}

impl FoundSoFar {
    pub fn follow(&mut self, branch: Option<Branch>, workers: &Workers) {
        self.known = None;
        let Some((board, branch)) = branch.as_ref().and_then(finished_part).zip(branch) else {
            self.counted = Latest::default();
            return;
        };
        let callers = board.queens().len();
        if callers == 0 || branch.solutions == 0 {
            self.known = Some(branch.solutions);
            self.counted = Latest::default();
        } else if branch.size as usize - callers > MAX_QUICK_ROWS {
            self.counted.follow(Some(board), workers, count);
        } else if self.counted.key.as_ref() != Some(&board) {
            let value = Solutions::new(&board).ok().map(|solutions| solutions.count() as u128);
            self.counted = Latest { key: Some(board), value, job: None };
        }
    }

    pub fn value(&self) -> Option<u128> {
        self.known.or(self.counted.value)
    }

    pub fn is_busy(&self) -> bool {
        self.counted.job.is_some()
    }
}

/// Returns `None` before the call has come to its loop.
fn finished_part(branch: &Branch) -> Option<Board> {
    let square = branch.square()?;
    let mut callers = branch.node();
    callers.pop();
    let first_unfinished = square.column + u32::from(matches!(branch.event, Some(Event::Remove(_))));
    let unfinished = (first_unfinished..branch.size).map(|column| Square::new(square.row, column));
    Board::with_queens(branch.size, callers).ok()?.blocking(unfinished).ok()
}

fn count(board: Board, task: &Task) -> Result<u128, Stopped> {
    // With no checkpoint and a small board, only a stop can make it fail.
    Count::of(&board).threads(NonZeroUsize::MIN).run(task).or(Err(Stopped))
}
