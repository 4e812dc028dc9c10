//! A run of consecutive matches, reached by walking or by counting, whichever is quicker.

use super::Walk;
use crate::backtrack::Direction;
use crate::board::Solution;
use crate::count::{Filter, Numbering};
use crate::task::{Stopped, Task};

/// Often enough for a smooth bar, and rarely enough to cost nothing.
const SOLUTIONS_PER_REPORT: u128 = 4096;
/// Progress is told by this many queens, which gives a bar thousands of marks.
const PROGRESS_QUEENS: usize = 4;

/// At most `limit` matches of a filter, after the first `skipped`.
#[derive(Clone, Debug)]
pub(crate) struct MatchRange {
    pub filter: Filter,
    pub skipped: u128,
    pub limit: u128,
}

impl MatchRange {
    /// Hands each solution to `take`, with its position among all that match. Returns how many there were.
    pub fn visit<E: From<Stopped>>(
        &self,
        task: &Task,
        mut take: impl FnMut(&Solution, u128) -> Result<(), E>,
    ) -> Result<u128, E> {
        let mut position = 0;
        let mut first = None;
        if !Walk::is_quicker_than_counting(&self.filter.board, self.skipped)
            && let Ok(mut numbering) = Numbering::of(&self.filter)
        {
            first = numbering.solution(self.skipped, &task.unmetered())?;
            if first.is_none() {
                return Ok(0);
            }
            position = self.skipped;
        }
        let mut walk = Walk::new(&self.filter, first, Direction::Forward);
        while position < self.skipped.saturating_add(self.limit)
            && let Some(solution) = walk.next(task)?
        {
            position += 1;
            if position > self.skipped {
                take(&solution, position)?;
            }
            if position.is_multiple_of(SOLUTIONS_PER_REPORT) {
                task.report(self.progress(&solution, position));
            }
        }
        Ok(position.saturating_sub(self.skipped))
    }

    /// How far the listing is, by its limit or by where the first free queens stand, whichever is further.
    fn progress(&self, solution: &Solution, position: u128) -> f64 {
        let size = f64::from(solution.size());
        let free = solution
            .queens()
            .filter(|&queen| !self.filter.board.has_queen(queen))
            .take(PROGRESS_QUEENS)
            .collect::<Vec<_>>();
        let by_place = free.iter().rev().fold(0.0, |rest, queen| (f64::from(queen.column) + rest) / size);
        let by_limit = position as f64 / self.skipped.saturating_add(self.limit) as f64;
        // Distinct solutions all start in the left half.
        by_limit.max(if self.filter.distinct { by_place * 2.0 } else { by_place })
    }
}
