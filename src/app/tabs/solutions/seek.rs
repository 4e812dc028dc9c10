//! Searches for a solution that is not on the page.

use super::statistics::Statistics;
use crate::app::platform::jobs::{Job, Workers};
use crate::backtrack::Direction::{self, Forward};
use crate::board::Solution;
use crate::count::Filter;
use crate::solve::Walk;
use crate::task::{Stopped, Task, locked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The last match in this direction.
    End(Direction),
    /// A place among the matches.
    Position(u128),
    /// A solution's own number, whether or not it matches.
    Number(u128),
}

/// Its result is `None` if there is no such solution.
pub type Search = Job<Result<Option<Solution>, Stopped>>;

impl Goal {
    pub fn start(self, filter: &Filter, statistics: &Statistics, workers: &Workers) -> Search {
        let (filter, numbering, place) = match self {
            Self::End(end) => {
                let mut walk = Walk::new(&filter, None, end.reversed());
                return workers.run(move |task| walk.next(task));
            }
            Self::Position(position) => (filter.clone(), statistics.matching.clone(), position),
            Self::Number(number) => (Filter::none(filter.board.size()), statistics.all.clone(), number),
        };
        // Once the total is known, so is much of what counting needs.
        let is_near = statistics.total.is_none() && Walk::is_quicker_than_counting(&filter.board, place);
        workers.run(move |task| match numbering.filter(|_| !is_near) {
            Some(numbering) => locked(&numbering).solution(place, task),
            None => walk_to(&filter, place, task),
        })
    }
}

fn walk_to(filter: &Filter, place: u128, task: &Task) -> Result<Option<Solution>, Stopped> {
    let mut walk = Walk::new(&filter, None, Forward);
    for done in 1..place {
        if walk.next(task)?.is_none() {
            return Ok(None);
        }
        task.report(done as f64 / place as f64);
    }
    walk.next(task)
}
