//! The programs' variable `found`: the solutions that the innermost call has counted so far.
//!
//! The searches keep no history, so it is worked out as the solutions of a board: the callers' queens, with the
//! squares blocked that the call has not finished with.

use std::num::NonZeroUsize;

use super::Answer;
use crate::app::platform::jobs::Workers;
use crate::app::tabs::learn::methods::Branch;
use crate::backtrack::Solutions;
use crate::board::{Board, Square};
use crate::count::Count;
use crate::methods::Event;
use crate::task::{Stopped, Task};

/// So many open rows are counted within a frame: at worst, they are the whole of 8×8.
const MAX_QUICK_ROWS: usize = 8;

#[derive(Default)]
pub struct Found {
    quick: Option<u128>,
    slow: Answer<Board, u128>,
}

impl Found {
    pub fn follow(&mut self, branch: Option<Branch>, workers: &Workers) {
        let mut question = None;
        self.quick = None;
        if let Some(branch) = branch
            && let Some(board) = finished_part(&branch)
        {
            let callers = board.queens().len();
            if callers == 0 || branch.solutions == 0 {
                self.quick = Some(branch.solutions);
            } else if branch.size as usize - callers <= MAX_QUICK_ROWS {
                self.quick = Solutions::new(&board).ok().map(|solutions| solutions.count() as u128);
            } else {
                question = Some(board);
            }
        }
        self.slow.follow(question, workers, count);
    }

    pub fn value(&self) -> Option<u128> {
        self.quick.or(self.slow.value)
    }

    pub fn is_busy(&self) -> bool {
        self.slow.job.is_some()
    }
}

/// There is none before the call has come to its loop.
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
