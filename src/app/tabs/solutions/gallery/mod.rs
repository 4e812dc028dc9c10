//! The gallery: a grid of thumbnails, of which only those near the screen are known.
//!
//! Its entries are the matches, or the families that have one. Once the matches are counted, any of them is found by
//! its position. Families, and matches that are not counted, are walked through instead, and noted in an index.

mod chunks;
mod entries;
mod index;
mod layout;
mod moves;
pub mod view;

use std::ops::Range;

use chunks::{Chunks, Start};
use entries::{CHUNK, Entries};
use index::Index;
pub use moves::Move;

use super::page::Page;
use super::statistics::{Shared, Statistics};
use crate::app::platform::jobs::{Activity, Workers};
use crate::backtrack::Direction::Backward;
use crate::board::Solution;
use crate::count::Filter;

/// Up to this size all the families are found, in seconds. On a larger board they are found as the user scrolls.
const MAX_WHOLLY_GROUPED_SIZE: u32 = 16;
/// The last screens are reached by walking back from the end, which needs no counting.
const NEAR_END: u128 = 4 * CHUNK as u128;

/// What is on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub entries: Range<u128>,
    pub entries_per_row: u128,
    pub whole_rows: u128,
}

enum Source {
    Counted(u128, Shared),
    Walked(Index),
}

pub struct Gallery {
    pub is_open: bool,
    pub groups_families: bool,
    viewport: Viewport,
    source: Option<Source>,
    chunks: Chunks,
    /// The match that was marked at the last poll.
    marked: Option<Solution>,
    /// The user has cancelled its work, which waits until they move on.
    is_halted: bool,
}

impl Gallery {
    pub fn new(is_open: bool, groups_families: bool) -> Self {
        Self {
            is_open,
            groups_families,
            viewport: Viewport::default(),
            source: None,
            chunks: Chunks::default(),
            marked: None,
            is_halted: false,
        }
    }

    /// Drops the entries, and stops their workers.
    pub fn forget(&mut self) {
        *self = Self::new(self.is_open, self.groups_families);
    }

    pub fn close(&mut self) {
        self.is_open = false;
        self.forget();
    }

    pub fn see(&mut self, viewport: Viewport) {
        self.is_halted &= viewport.entries.start == self.viewport.entries.start;
        self.viewport = viewport;
    }

    pub fn halt(&mut self) {
        self.is_halted = true;
        self.chunks.job = None;
        if let Some(Source::Walked(index)) = &mut self.source {
            index.job = None;
        }
    }

    pub fn go_on(&mut self) {
        self.is_halted = false;
    }

    pub fn shows_families(&self) -> bool {
        self.is_open && self.groups_families
    }

    pub fn is_halted(&self) -> bool {
        self.is_halted && self.is_open
    }

    fn index(&self) -> Option<&Index> {
        if let Some(Source::Walked(index)) = &self.source { Some(index) } else { None }
    }

    /// How many entries are known to exist.
    fn count(&self) -> u128 {
        match &self.source {
            Some(Source::Counted(count, _)) => *count,
            Some(Source::Walked(index)) => index.count,
            None => 0,
        }
    }

    /// Whether no more entries follow those.
    fn is_complete(&self) -> bool {
        self.index().is_none_or(|index| index.is_complete)
    }

    /// The position of the first entry among all of them.
    fn first_position(&self) -> Option<u128> {
        self.index().map_or(Some(1), |index| index.first_position)
    }

    /// A match's position among all of them, if it is near the screen.
    pub fn position_of(&self, solution: &Solution) -> Option<u128> {
        let first = self.first_position().filter(|_| !self.groups_families)?;
        Some(first + self.chunks.index_of(solution)?)
    }

    /// The thumbnails of an entry, or none while it is on its way.
    fn members(&self, filter: &Filter, index: u128) -> Vec<Solution> {
        match self.chunks.get(index) {
            Some(entry) if self.groups_families => filter.relatives(&entry),
            entry => entry.into_iter().collect(),
        }
    }

    pub fn on_screen(&self, filter: &Filter) -> impl Iterator<Item = Solution> {
        self.viewport.entries.clone().flat_map(|index| self.members(filter, index))
    }

    fn entries(&self, filter: &Filter) -> Entries {
        Entries { filter: filter.clone(), are_families: self.groups_families }
    }

    /// The index of the entry that has a match, which may be at a known `position`.
    fn locate(&self, filter: &Filter, solution: &Solution, position: Option<u128>) -> Option<u128> {
        let by_position = position.filter(|_| matches!(self.source, Some(Source::Counted(..))));
        by_position.map(|position| position - 1).or_else(|| self.chunks.index_of(&self.entries(filter).of(solution)))
    }

    /// The index at which the chunk of that entry starts, if a walk has passed it.
    fn locate_roughly(&self, filter: &Filter, solution: &Solution) -> Option<u128> {
        let entry = self.entries(filter).of(solution);
        let index = self.index().filter(|index| index.spans(&entry))?;
        Some((index.starts.partition_point(|start| *start <= entry) as u128 - 1) * CHUNK as u128)
    }

    pub fn activity(&self) -> Option<Activity> {
        let label = if self.groups_families { "Finding the families" } else { "Finding solutions" };
        let indexing = self.index().and_then(|index| index.job.as_ref()).map(|job| job.activity(label));
        indexing.or_else(|| self.chunks.job.as_ref().map(|job| job.activity(label)))
    }

    /// Takes in the entries that have been found, and asks for those that the screen needs.
    pub fn poll(&mut self, filter: &Filter, statistics: &Statistics, page: &Page, workers: &Workers) {
        let entries = self.entries(filter);
        self.choose_source(&entries, statistics, page);
        self.chunks.take_in();
        let seen = self.viewport.entries.clone();
        if let Some(Source::Walked(index)) = &mut self.source {
            index.take_in();
            let ahead = seen.end + (seen.end - seen.start).max(CHUNK as u128);
            if !self.is_halted {
                index.extend(&entries, if is_walked_whole(&entries) { u128::MAX } else { ahead }, workers);
            }
        }
        if let Some(chunk) = self.chunks.next_wanted(&seen, self.count())
            && let Some(start) = self.start_of(chunk).filter(|_| !self.is_halted)
        {
            self.chunks.fetch(chunk, start, &entries, workers);
        }
    }

    fn start_of(&self, chunk: u128) -> Option<Start> {
        let first = chunk * CHUNK as u128;
        Some(match self.source.as_ref()? {
            Source::Walked(index) => Start::Known(*index.starts.get(chunk as usize)?),
            Source::Counted(..) if chunk == 0 => Start::First,
            Source::Counted(count, _) if count - first <= NEAR_END => Start::Before(None, count - first),
            Source::Counted(_, numbering) => Start::Position(first + 1, numbering.clone()),
        })
    }

    fn choose_source(&mut self, entries: &Entries, statistics: &Statistics, page: &Page) {
        let shown = page.shown();
        let has_moved = self.marked.replace(shown) != Some(shown);
        let counted = statistics.matches.zip(statistics.matching.clone()).filter(|_| !self.groups_families);
        let source = match (&self.source, counted) {
            (Some(Source::Counted(..)), _) => return,
            (_, Some((count, numbering))) => Source::Counted(count, numbering),
            (Some(Source::Walked(index)), None)
                if !has_moved || is_walked_whole(entries) || index.spans(&entries.of(&shown)) =>
            {
                return;
            }
            _ if is_walked_whole(entries) || page.is_end(Backward) && page.current < CHUNK => {
                Source::Walked(Index::from_start())
            }
            // The shown match may lie further in than any walk would get.
            _ if self.groups_families => Source::Walked(Index::from_entry(entries.of(&shown), None)),
            _ => {
                let first = page.current.saturating_sub(CHUNK / 2);
                Source::Walked(Index::from_entry(page.matches[first], page.position(first)))
            }
        };
        self.source = Some(source);
        self.chunks = Chunks::default();
        self.viewport.entries = 0..0;
        self.is_halted = false;
    }
}

fn is_walked_whole(entries: &Entries) -> bool {
    entries.are_families && entries.filter.board.size() <= MAX_WHOLLY_GROUPED_SIZE
}
