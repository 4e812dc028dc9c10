//! How often a local search succeeds.

use std::fmt;

use super::{LocalSearch, Rule};
use crate::board::Board;
use crate::methods::{Event, StartError};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

/// How many runs of a local search ended each way, and the moves that they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trials {
    /// Runs that ended on a solution.
    pub solved: u32,
    /// Runs that ended stuck.
    pub stuck: u32,
    moves_when_solved: u64,
    moves_when_stuck: u64,
}

impl LocalSearch {
    /// Runs this search's rule from `runs` random boards of its size: those of its own seed, and of the seeds after it.
    pub fn trials(&self, runs: u32, task: &Task) -> Result<Trials, Stopped> {
        let mut trials = Trials::default();
        for run in 0..runs {
            task.check()?;
            task.report(f64::from(run) / f64::from(runs));
            let seed = self.seed.wrapping_add(run.into());
            trials.add(random_start(self.size(), self.rule, seed).expect("this size and rule have started before"));
        }
        Ok(trials)
    }
}

fn random_start(size: u32, rule: Rule, seed: u64) -> Result<LocalSearch, StartError> {
    LocalSearch::new(&Board::new(size).expect("the size is a board's"), rule, seed)
}

impl Trials {
    /// The share of the runs that ended on a solution, from 0 to 1.
    pub fn share_solved(&self) -> f64 {
        f64::from(self.solved) / f64::from((self.solved + self.stuck).max(1))
    }

    /// The mean moves of the runs that ended on a solution, if any did.
    pub fn mean_moves_when_solved(&self) -> Option<f64> {
        mean(self.moves_when_solved, self.solved)
    }

    /// The mean moves of the runs that ended stuck, if any did.
    pub fn mean_moves_when_stuck(&self) -> Option<f64> {
        mean(self.moves_when_stuck, self.stuck)
    }

    fn add(&mut self, mut search: LocalSearch) {
        let ending = search.by_ref().last();
        if ending.is_some_and(Event::is_solution) {
            self.solved += 1;
            self.moves_when_solved += u64::from(search.moves());
        } else {
            self.stuck += 1;
            self.moves_when_stuck += u64::from(search.moves());
        }
    }
}

fn mean(total: u64, runs: u32) -> Option<f64> {
    (runs > 0).then(|| total as f64 / f64::from(runs))
}

impl fmt::Display for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} solved", grouped(self.solved), counted(self.solved + self.stuck, "run"))
    }
}
