//! Moves of many steps. Each ends in exactly the state that single steps would reach, or on a stop somewhere on the way.

use std::cmp::Ordering;

use super::subtree::{self, Attacks};
use super::{Counters, Step, Trace};
use crate::backtrack::Direction;
use crate::task::{Stopped, Task};

/// A fraction of a millisecond's work between two looks for a cancel.
const STEPS_PER_CHECK: u64 = 1 << 14;
/// Progress is told by the queens of this many rows, which gives a bar some thousands of marks.
const PROGRESS_ROWS: usize = 3;
/// Up to this size the whole search takes a few milliseconds, and needs no progress.
const MAX_INSTANT_SIZE: u32 = 12;
/// These end the path of a step that comes after all of a node's children, so they sort after every column.
const SOLUTION_MARK: u8 = u8::MAX - 1;
const REMOVE_MARK: u8 = u8::MAX;

impl Trace {
    /// Runs until the newest queen is removed. With no queen on the board, that is the next one to be placed.
    pub fn step_over(&mut self, task: &Task) -> Result<(), Stopped> {
        if self.queens.is_empty() {
            self.next();
        }
        let depth = self.queens.len();
        while depth > 0 && self.queens.len() >= depth {
            if let Some(Step::Place(_)) = self.step {
                self.skip_forward(subtree::below(self.size, &self.queens, task)?);
            } else {
                self.next();
            }
        }
        Ok(())
    }

    /// Goes in `direction` to the nearest other step for which `is_wanted` holds, or else to that end of the search.
    pub fn run_until(
        &mut self,
        direction: Direction,
        is_wanted: impl Fn(Step) -> bool,
        task: &Task,
    ) -> Result<(), Stopped> {
        for count in 1u64.. {
            let taken = if direction == Direction::Forward { self.next() } else { self.back() };
            if taken.is_none() || self.step.is_none_or(&is_wanted) {
                break;
            }
            if count.is_multiple_of(STEPS_PER_CHECK) {
                task.check()?;
            }
        }
        Ok(())
    }

    /// Goes to the step that tries the last of the columns in `path`, with queens on the others.
    ///
    /// Returns `false`, and stays, if the search never comes there. The empty path is the start.
    pub fn go_to(&mut self, path: &[u8], task: &Task) -> Result<bool, Stopped> {
        if !self.is_reachable(path, false) {
            return Ok(false);
        }
        // Starting afresh is quicker than going back more than half way.
        if path.is_empty() || self.path().first().is_some_and(|&column| 2 * path[0] < column) {
            self.restart();
        }
        let from = self.fraction_of(&self.path());
        let to = self.fraction_of(path);
        loop {
            let here = self.path();
            let node = self.node();
            if node.len() <= PROGRESS_ROWS && from != to {
                task.report((self.fraction_of(&node) - from) / (to - from));
            }
            // The largest subtrees are entered, not skipped, so that there is progress to report.
            let can_skip = !path.starts_with(&node) && (node.len() >= PROGRESS_ROWS || self.size <= MAX_INSTANT_SIZE);
            match (here[..].cmp(path), self.step) {
                (Ordering::Equal, _) => return Ok(true),
                (Ordering::Less, Some(Step::Place(_))) if can_skip => {
                    self.skip_forward(subtree::below(self.size, &node, task)?)
                }
                (Ordering::Greater, Some(Step::Remove(_))) if can_skip => {
                    self.skip_back(subtree::below(self.size, &node, task)?)
                }
                (Ordering::Less, _) => {
                    self.next();
                }
                (Ordering::Greater, _) => {
                    self.back();
                }
            }
        }
    }

    /// Goes to the moment after `steps` steps, or to the end if there are fewer.
    pub fn go_to_step(&mut self, steps: u128, task: &Task) -> Result<(), Stopped> {
        self.restart();
        while self.counters.steps() < steps {
            if let Some(Step::Place(_)) = self.step {
                let below = subtree::below(self.size, &self.queens, task)?;
                if self.counters.steps() + below.steps() < steps {
                    self.skip_forward(below);
                    continue;
                }
            }
            if self.next().is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Goes to the start.
    pub fn restart(&mut self) {
        *self = Self { size: self.size, queens: Vec::new(), step: None, counters: Counters::default() };
    }

    /// Whether the search tries the last square of `path`, and if it `must_be_safe`, puts a queen there.
    pub(super) fn is_reachable(&self, path: &[u8], must_be_safe: bool) -> bool {
        let is_safe = |row: usize| Attacks::of(&path[..row]).safe(self.size) >> path[row] & 1 == 1;
        let queens = if must_be_safe { path.len() } else { path.len().saturating_sub(1) };
        path.len() <= self.size as usize
            && path.iter().all(|&column| u32::from(column) < self.size)
            && (0..queens).all(is_safe)
    }

    /// The columns down to the node of the search tree that the latest step is about.
    pub(crate) fn node(&self) -> Vec<u8> {
        let mut node = self.queens.clone();
        if let Some(Step::Reject(square) | Step::Remove(square)) = self.step {
            node.push(square.column as u8);
        }
        node
    }

    /// A name for this moment. Names sort in the order of the search, and a node's own name is its first step.
    fn path(&self) -> Vec<u8> {
        let mut path = self.node();
        match self.step {
            Some(Step::Solution(_)) => path.push(SOLUTION_MARK),
            Some(Step::Remove(_)) => path.push(REMOVE_MARK),
            _ => {}
        }
        path
    }

    /// Roughly how far through the search a node lies.
    fn fraction_of(&self, path: &[u8]) -> f64 {
        let size = f64::from(self.size);
        path.iter().take(PROGRESS_ROWS).rev().fold(0.0, |rest, &column| (f64::from(column).min(size) + rest) / size)
    }

    /// From placing the newest queen to removing her.
    fn skip_forward(&mut self, below: Counters) {
        self.step = self.newest_queen().map(Step::Remove);
        self.queens.pop();
        self.counters.add(Counters { backtracks: below.backtracks + 1, ..below });
    }

    /// From removing a queen back to placing her.
    fn skip_back(&mut self, below: Counters) {
        self.queens = self.node();
        self.step = self.newest_queen().map(Step::Place);
        self.counters.subtract(Counters { backtracks: below.backtracks + 1, ..below });
    }
}
