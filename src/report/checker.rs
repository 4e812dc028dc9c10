//! Checks boards one at a time, and keeps only a few bytes for each solution.

use std::collections::HashSet;

use super::mistakes::{Evidence, Order, OrderWatch};
use super::seen::Seen;
use super::{Cause, Fault, MAX_ENUMERATED_SIZE, MAX_NUMBERED_SIZE, Malformed, Tally};
use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Solution};
use crate::count::{Published, published};
use crate::task::{Stopped, Task};

/// How many missing solutions a tally lists.
const LISTED_MISSING: usize = 1000;

/// Checks boards against the solutions of one size, as [`crate::format::read_each`] hands them over.
///
/// ```
/// use queens::{format, report::Checker, task::Task};
///
/// let mut checker = Checker::new(Some(4));
/// let mut faults = Vec::new();
/// format::read_each(b"2 4 1 3\n1 2 3 4\n", &Default::default(), |board| faults.extend(checker.check(&board)))?;
/// assert_eq!(faults.len(), 1);
/// assert_eq!(checker.tally(&Task::new())?.solutions, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    /// The counts so far.
    counts: Tally,
    seen: Seen,
    order: OrderWatch,
    evidence: Evidence,
}

impl Checker {
    /// A checker for boards of `size`, or of the size of the first one.
    pub fn new(size: Option<u32>) -> Self {
        let counts = Tally { size, ..Tally::default() };
        Self { counts, seen: Seen::default(), order: OrderWatch::default(), evidence: Evidence::default() }
    }

    /// Takes the next board, and says what is wrong with it.
    pub fn check(&mut self, board: &Result<Board, Malformed>) -> Option<Fault> {
        match board {
            Ok(board) => self.check_at(self.counts.boards, board),
            Err(malformed) => {
                self.count_malformed(1);
                Some(Fault::Malformed(malformed.clone()))
            }
        }
    }

    pub(crate) fn count_malformed(&mut self, count: usize) {
        self.counts.boards += count;
        self.counts.malformed += count;
    }

    /// Checks a board that has this `index` in a larger set.
    pub(crate) fn check_at(&mut self, index: usize, board: &Board) -> Option<Fault> {
        let counts = &mut self.counts;
        let size = *counts.size.get_or_insert(board.size());
        counts.boards += 1;
        let fault = if board.has_conflict() {
            counts.wrong += 1;
            Some(Fault::Attacked(board.conflicts()))
        } else if board.queens().len() < board.size() as usize {
            counts.unfinished += 1;
            Some(Fault::Unfinished(board.queens().len() as u32))
        } else if board.size() != size {
            counts.other_size += 1;
            Some(Fault::OtherSize)
        } else if let Some(first) = self.seen.insert(board, index) {
            counts.repeated += 1;
            Some(Fault::Repeated(first))
        } else {
            counts.solutions += 1;
            self.order.add(board);
            None
        };
        self.evidence.add(board, fault.as_ref());
        fault
    }

    /// Sums up the boards so far, and looks for the solutions that are missing.
    pub fn tally(&self, task: &Task) -> Result<Tally, Stopped> {
        let mut tally = Tally { order: self.order(), ..self.counts.clone() };
        let size = tally.size.filter(|&size| size <= MAX_NUMBERED_SIZE);
        let Some(empty) = size.and_then(|size| Board::new(size).ok()) else { return Ok(tally) };
        let Some(Published { all: total, .. }) = published(empty.size()) else { return Ok(tally) };
        tally.total = Some(total);
        tally.is_one_of_each_family = self.is_one_of_each_family(empty.size(), total);

        let wanted = (total - tally.solutions as u128).min(LISTED_MISSING as u128) as usize;
        if empty.size() <= MAX_ENUMERATED_SIZE
            && let Ok(mut all) = Solutions::new(&empty)
        {
            let mut number = 0;
            while tally.missing.len() < wanted
                && let Some(solution) = all.step(Direction::Forward, task)?
            {
                number += 1;
                if !self.has(&solution) {
                    tally.missing.push((number, solution));
                }
            }
        }
        Ok(tally)
    }

    fn order(&self) -> Option<Order> {
        if self.counts.solutions > 1 { self.order.order() } else { None }
    }

    fn is_one_of_each_family(&self, size: u32, total: u128) -> bool {
        let count = self.counts.solutions as u128;
        let mut families = HashSet::new();
        count < total
            && self.counts.solutions == self.counts.boards
            && published(size).is_some_and(|published| published.distinct == count)
            && self.solutions().all(|solution| families.insert(solution.family()[0]))
    }

    pub(super) fn has(&self, solution: &Solution) -> bool {
        self.seen.contains(solution)
    }

    /// The solutions so far, in no order, up to [`MAX_NUMBERED_SIZE`].
    fn solutions(&self) -> impl Iterator<Item = Solution> {
        self.seen.small_solutions(self.counts.size.unwrap_or(1))
    }

    /// The classic mistake that the faulty boards fit, if one does.
    pub(super) fn cause(&self) -> Option<Cause> {
        self.evidence.cause(&self.counts)
    }

    /// The same, if there are boards enough to name it in a grade.
    pub(crate) fn likely_cause(&self) -> Option<Cause> {
        self.cause().filter(|&cause| self.evidence.is_enough_for(cause))
    }
}
