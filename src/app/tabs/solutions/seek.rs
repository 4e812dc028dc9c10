//! What the user is waiting for, and the search for a solution that is not at hand.

use super::numbers::Numbers;
use crate::app::platform::jobs::{Job, Workers};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Solution;
use crate::count::Filter;
use crate::task::{Stopped, Task, locked};
use crate::walk::Walk;

/// A move that has been asked for, and is not made yet. Steps are negative for backwards.
pub enum Pending {
    Nothing,
    Steps(i64),
    /// The job's result is `None` if there is no such solution. The steps were asked for meanwhile.
    Search {
        goal: SeekTarget,
        job: Option<Job<Result<Option<Solution>, Stopped>>>,
        steps: i64,
    },
    /// It waits for the matches to be counted.
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekTarget {
    /// The last match in this direction.
    End(Direction),
    /// A place among the matches.
    Position(u128),
    /// A solution's own number, whether or not it matches.
    Number(u128),
}

impl Pending {
    /// Starts to search among the solutions that `numbers` is about.
    pub fn search(goal: SeekTarget, numbers: &Numbers, workers: &Workers) -> Self {
        let filter = numbers.filter.clone();
        let job = match goal {
            SeekTarget::End(end) => workers.run(move |task| Walk::new(&filter, None, end.reversed()).next(task)),
            SeekTarget::Position(place) | SeekTarget::Number(place) => {
                // Once the total is known, so is much of what counting needs.
                let is_near = numbers.total.is_none() && Walk::is_quicker_than_counting(&filter.board, place);
                let numbering = if is_near { None } else { numbers.numbering.clone() };
                workers.run(move |task| match numbering {
                    Some(numbering) => locked(&numbering).solution(place, task),
                    None => walk_to(&filter, place, task),
                })
            }
        };
        Self::Search { goal, job: Some(job), steps: 0 }
    }

    pub fn add_steps(&mut self, more: i64) {
        match self {
            Self::Search { steps, .. } | Self::Steps(steps) => *steps += more,
            Self::Nothing | Self::Random => *self = Self::Steps(more),
        }
        if matches!(self, Self::Steps(0)) {
            *self = Self::Nothing;
        }
    }

    /// The direction of the step that is next.
    pub fn step(&self) -> Option<Direction> {
        let Self::Steps(steps) = *self else { return None };
        Some(if steps > 0 { Forward } else { Backward })
    }

    pub fn goal(&self) -> Option<SeekTarget> {
        if let Self::Search { goal, .. } = *self { Some(goal) } else { None }
    }
}

fn walk_to(filter: &Filter, place: u128, task: &Task) -> Result<Option<Solution>, Stopped> {
    let mut walk = Walk::new(filter, None, Forward);
    for done in 1..place {
        if walk.next(task)?.is_none() {
            return Ok(None);
        }
        task.report(done as f64 / place as f64);
    }
    walk.next(task)
}
