//! The entries near the screen, which a worker fetches a chunk at a time.

use std::collections::BTreeMap;
use std::ops::Range;

use super::entries::{CHUNK, Entries};
use crate::app::platform::jobs::{self, Job, Workers};
use crate::app::tabs::solutions::statistics::Shared;
use crate::backtrack::Direction::{Backward, Forward};
use crate::board::Solution;
use crate::task::{Stopped, Task, locked};

/// So many chunks are kept each way from the screen, for scrolling back.
const KEPT: u128 = 32;

/// How to find the first entry of a chunk.
pub enum Start {
    Known(Solution),
    After(Solution),
    First,
    /// So many steps before this entry, or else before the end.
    Before(Option<Solution>, u128),
    Position(u128, Shared),
}

impl Start {
    fn find(self, entries: &Entries, task: &Task) -> Result<Option<Solution>, Stopped> {
        match self {
            Self::Known(entry) => Ok(Some(entry)),
            Self::After(entry) => entries.walk(Some(entry), Forward).next(task),
            Self::First => entries.walk(None, Forward).next(task),
            Self::Before(entry, steps) => {
                let mut walk = entries.walk(entry, Backward);
                for _ in 1..steps {
                    walk.next(task)?;
                }
                walk.next(task)
            }
            Self::Position(position, numbering) => locked(&numbering).solution(position, task),
        }
    }
}

#[derive(Default)]
pub struct Chunks {
    /// By their number, from 0. A chunk may lack its end.
    loaded: BTreeMap<u128, Vec<Solution>>,
    /// The chunk that the job adds to.
    loading: u128,
    pub job: Option<Job<Solution>>,
}

impl Chunks {
    pub fn get(&self, index: u128) -> Option<Solution> {
        self.loaded.get(&(index / CHUNK as u128))?.get((index % CHUNK as u128) as usize).copied()
    }

    pub fn index_of(&self, entry: &Solution) -> Option<u128> {
        let (chunk, entries) = self.loaded.iter().rfind(|(_, entries)| entries[0] <= *entry)?;
        Some(chunk * CHUNK as u128 + entries.binary_search(entry).ok()? as u128)
    }

    pub fn take_in(&mut self) {
        for entry in jobs::messages(&mut self.job) {
            self.loaded.entry(self.loading).or_default().push(entry);
        }
    }

    /// The next chunk to fetch, of `count` entries: those that are `seen`, then those a screen either way.
    pub fn next_wanted(&mut self, seen: &Range<u128>, count: u128) -> Option<u128> {
        let chunks =
            |entries: Range<u128>| entries.start / CHUNK as u128..entries.end.min(count).div_ceil(CHUNK as u128);
        let screen = seen.end - seen.start;
        let near = chunks(seen.start.saturating_sub(screen)..seen.end + screen);
        self.loaded.retain(|&chunk, _| chunk + KEPT >= near.start && chunk < near.end + KEPT);
        if !near.contains(&self.loading) {
            self.job = None;
        }
        let seen = chunks(seen.clone());
        let mut wanted = (seen.start..near.end).chain((near.start..seen.start.min(near.end)).rev());
        let is_whole = |chunk: u128| self.get(((chunk + 1) * CHUNK as u128).min(count) - 1).is_some();
        wanted.find(|&chunk| !is_whole(chunk)).filter(|_| self.job.is_none())
    }

    /// Fetches the rest of `chunk`, from a neighbour if there is one, and otherwise from `start`.
    pub fn fetch(&mut self, chunk: u128, start: Start, entries: &Entries, workers: &Workers) {
        let first = chunk * CHUNK as u128;
        let known = self.loaded.get(&chunk).map_or(0, Vec::len);
        let before = (first + known as u128).checked_sub(1).and_then(|index| self.get(index));
        let start = match (before, self.get(first + CHUNK as u128)) {
            (Some(before), _) => Start::After(before),
            (None, Some(after)) if !matches!(start, Start::Known(_)) => Start::Before(Some(after), CHUNK as u128),
            _ => start,
        };
        let entries = entries.clone();
        self.loading = chunk;
        self.job = Some(workers.stream(move |task, sender| {
            let Ok(Some(first)) = start.find(&entries, task) else { return };
            sender.send(first);
            let mut walk = entries.walk(Some(first), Forward);
            for _ in known + 1..CHUNK {
                let Ok(Some(entry)) = walk.next(task) else { return };
                sender.send(entry);
            }
        }));
    }
}
