//! The one cache of solutions: a stretch of the matches, or of their families, which a worker extends or moves.
//!
//! Every entry has an index. Once the sequence is placed, the very first has index 0. Until then, as when a solution of
//! 32×32 is opened, indices only say how far apart two entries are.

mod fetch;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::Range;

use fetch::{Allowance, Fetch};

use super::entries::Entries;
use super::numbers::{Numbers, Shared};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Solution;

pub type Index = i128;

pub struct Sequence {
    entries: Entries,
    /// It finds an entry by its index.
    numbering: Option<Shared>,
    known: VecDeque<Solution>,
    /// The index of the first that is known.
    start: Index,
    is_placed: bool,
    /// The index after the very last entry.
    end: Option<Index>,
    /// The marked entry, which the user may have scrolled far away from.
    current: Solution,
    current_index: Index,
    /// What is on the screen, or would be if it were known.
    seen: Range<Index>,
    fetch: Option<Fetch>,
    allowance: Allowance,
}

/// What came of a step.
pub enum StepResult {
    Taken,
    /// The next entry is not known yet.
    Waits,
    AtEnd,
}

impl Sequence {
    /// It starts with one entry, which may have a known `position`, from 1.
    pub fn new(entries: Entries, numbering: Option<Shared>, entry: Solution, position: Option<u128>) -> Self {
        let index = position.map_or(0, index_at);
        Self {
            entries,
            numbering,
            known: VecDeque::from([entry]),
            start: index,
            is_placed: position.is_some(),
            end: None,
            current: entry,
            current_index: index,
            seen: index..index + 1,
            fetch: None,
            allowance: Allowance::Anything,
        }
    }

    pub fn current(&self) -> Solution {
        self.current
    }

    pub fn current_index(&self) -> Index {
        self.current_index
    }

    pub fn get(&self, index: Index) -> Option<Solution> {
        self.known.get(usize::try_from(index - self.start).ok()?).copied()
    }

    fn index_of(&self, entry: &Solution) -> Option<Index> {
        if *entry == self.current {
            return Some(self.current_index);
        }
        Some(self.start + self.known.binary_search(entry).ok()? as Index)
    }

    /// The place of an index among all the entries, from 1.
    pub fn position_at(&self, index: Index) -> Option<u128> {
        self.is_placed.then(|| index as u128 + 1)
    }

    pub fn position_of(&self, entry: &Solution) -> Option<u128> {
        self.position_at(self.index_of(entry)?)
    }

    /// The index of a position, which means something only in a placed sequence.
    pub fn index_at(&self, position: u128) -> Option<Index> {
        self.is_placed.then_some(index_at(position))
    }

    /// The known entries with their positions.
    pub fn positions(&self) -> impl Iterator<Item = (Solution, u128)> {
        self.known.iter().zip(self.start..).filter_map(|(&entry, index)| Some((entry, self.position_at(index)?)))
    }

    /// How many entries there are in all.
    pub fn count(&self) -> Option<u128> {
        if self.is_placed { self.end.map(|end| end as u128) } else { None }
    }

    fn known_indices(&self) -> Range<Index> {
        self.start..self.start + self.known.len() as Index
    }

    /// What can be scrolled to: every entry once any can be found by its index, and until then the known ones.
    pub fn extent(&self) -> Range<Index> {
        match (self.count(), &self.numbering) {
            (Some(count), Some(_)) => 0..count as Index,
            _ => self.known_indices(),
        }
    }

    /// The index of the very last entry in `direction`.
    pub fn last_index(&self, direction: Direction) -> Option<Index> {
        match direction {
            Forward => self.end.map(|end| end - 1),
            Backward => self.is_placed.then_some(0),
        }
    }

    pub fn seen(&self) -> &Range<Index> {
        &self.seen
    }

    /// The known entries that are on the screen.
    pub fn seen_entries(&self) -> impl Iterator<Item = Solution> {
        self.seen.clone().filter_map(|index| self.get(index))
    }

    /// Hears what is on the screen. Scrolling takes up work that was cancelled.
    pub fn see(&mut self, seen: Range<Index>) {
        // The view may have drawn a sequence that has been replaced since.
        if !self.extent().contains(&seen.start) {
            return;
        }
        if seen.start != self.seen.start {
            self.resume();
        }
        self.seen = seen;
    }

    /// Marks an entry, which may have a known `position`.
    pub fn go_to(&mut self, entry: Solution, position: Option<u128>) {
        let Some(index) = self.index_of(&entry) else {
            *self = Self::new(self.entries.clone(), self.numbering.clone(), entry, position);
            return;
        };
        self.mark(entry, index);
        if let Some(position) = position {
            self.place(index, position);
        }
    }

    /// Notes that the marked entry is the very last in `direction`.
    pub fn mark_end(&mut self, direction: Direction) {
        self.reach_end(self.current_index, direction);
    }

    pub fn step(&mut self, direction: Direction) -> StepResult {
        if self.last_index(direction) == Some(self.current_index) {
            return StepResult::AtEnd;
        }
        let index = self.current_index + offset(direction);
        match self.get(index) {
            Some(entry) => {
                self.mark(entry, index);
                StepResult::Taken
            }
            None => {
                self.mark(self.current, self.current_index);
                StepResult::Waits
            }
        }
    }

    /// The screen is about to follow the mark, so the cache does.
    fn mark(&mut self, entry: Solution, index: Index) {
        self.current = entry;
        self.current_index = index;
        if !self.known_indices().contains(&index) {
            self.restart_at(entry, index);
        }
        if !self.seen.contains(&index) {
            self.seen = index..index + 1;
        }
    }

    fn restart_at(&mut self, entry: Solution, index: Index) {
        self.known = VecDeque::from([entry]);
        self.start = index;
        self.fetch = None;
    }

    fn reach_end(&mut self, last: Index, direction: Direction) {
        match direction {
            Forward => self.end = Some(last + 1),
            Backward => self.place(last, 1),
        }
    }

    /// Shifts all indices, now that one of them has a known `position`.
    fn place(&mut self, index: Index, position: u128) {
        if self.is_placed {
            return;
        }
        let shift = index_at(position) - index;
        self.is_placed = true;
        self.start += shift;
        self.current_index += shift;
        self.end = self.end.map(|end| end + shift);
        self.seen = self.seen.start + shift..self.seen.end + shift;
    }

    /// Walking and counting each tell the other what they have found.
    pub fn reconcile(&mut self, numbers: &mut Numbers) {
        if !self.is_placed {
            let numbered =
                self.known.iter().zip(self.start..).find_map(|(entry, index)| Some((index, numbers.get(entry)?)));
            if let Some((index, position)) = numbered.or(self.last_index(Forward).zip(numbers.total)) {
                self.place(index, position);
            }
        }
        numbers.total = numbers.total.or(self.count());
        if self.is_placed {
            self.end = numbers.total.map(|total| total as Index);
        }
    }
}

fn index_at(position: u128) -> Index {
    position as Index - 1
}

fn offset(direction: Direction) -> Index {
    if direction == Forward { 1 } else { -1 }
}
