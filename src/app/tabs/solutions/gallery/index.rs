//! Where entries have no numbering, a walk through them that notes where each chunk starts.

use std::time::{Duration, Instant};

use super::entries::{CHUNK, Entries};
use crate::app::platform::jobs::{self, Job, Workers};
use crate::backtrack::Direction::Forward;
use crate::board::Solution;

/// News is sent about every other frame, so that the gallery grows as entries are found.
const BATCH_TIME: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Found {
    starts: Vec<Solution>,
    count: u128,
    last: Option<Solution>,
    is_complete: bool,
}

pub struct Index {
    /// The first entry of each chunk.
    pub starts: Vec<Solution>,
    pub count: u128,
    pub last: Option<Solution>,
    /// No entry follows the last.
    pub is_complete: bool,
    /// The position of the first entry among all of them, from 1.
    pub first_position: Option<u128>,
    pub job: Option<Job<Found>>,
}

impl Index {
    pub fn from_start() -> Self {
        Self { starts: Vec::new(), count: 0, last: None, is_complete: false, first_position: Some(1), job: None }
    }

    pub fn from_entry(first: Solution, first_position: Option<u128>) -> Self {
        Self { starts: vec![first], count: 1, last: Some(first), first_position, ..Self::from_start() }
    }

    /// Whether an entry lies between the first and the last that were found.
    pub fn spans(&self, entry: &Solution) -> bool {
        self.starts.first().is_some_and(|first| first <= entry) && Some(*entry) <= self.last
    }

    pub fn take_in(&mut self) {
        for found in jobs::messages(&mut self.job) {
            self.starts.extend(found.starts);
            self.count = found.count;
            self.last = found.last;
            self.is_complete = found.is_complete;
        }
    }

    /// Sets out to reach `wanted` entries.
    pub fn extend(&mut self, entries: &Entries, wanted: u128, workers: &Workers) {
        if self.job.is_some() || self.is_complete || self.count >= wanted {
            return;
        }
        let mut walk = entries.walk(self.last, Forward);
        let mut found = Found { count: self.count, last: self.last, ..Found::default() };
        self.job = Some(workers.stream(move |task, sender| {
            let mut sent_at = Instant::now();
            while found.count < wanted {
                let Ok(next) = walk.next(task) else { return };
                let Some(entry) = next else {
                    found.is_complete = true;
                    break;
                };
                if found.count.is_multiple_of(CHUNK as u128) {
                    found.starts.push(entry);
                }
                found.count += 1;
                found.last = next;
                if sent_at.elapsed() > BATCH_TIME {
                    sender.send(Found { starts: std::mem::take(&mut found.starts), ..found });
                    sent_at = Instant::now();
                }
            }
            sender.send(found);
        }));
    }
}
