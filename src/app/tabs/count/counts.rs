//! `counts.ron`: the table, the progress of every size that was begun, and what Undo brings back.

use std::collections::BTreeMap;
use std::ops::Range;

use ron::error::SpannedError;
use serde::{Deserialize, Serialize};

use crate::app::platform::storage::Stored;
use crate::board::Board;
use crate::count::{Checkpoint, MAX_EMPTY_SIZE};
use crate::store::Versioned;

/// Any other time is damage, and could not be made a `Duration`.
const PLAUSIBLE_SECONDS: Range<f64> = 0.0..1e12;
/// Far more than anyone undoes, and few enough to keep the file small.
const MAX_UNDO_STEPS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Row")]
pub struct SizeResult {
    pub all: u128,
    pub distinct: u128,
    pub seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unfinished {
    pub checkpoint: Checkpoint,
    pub seconds: f64,
    /// The checkpoint's own figure, which is too slow to work out on every frame.
    #[serde(skip)]
    pub fraction_done: f64,
}

/// What Cancel or Clear took away.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Discarded {
    rows: BTreeMap<u32, SizeResult>,
    queue: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counts {
    version: u32,
    pub rows: BTreeMap<u32, SizeResult>,
    /// The sizes that wait, the current one first.
    pub queue: Vec<u32>,
    /// Each size's progress, which only finishing that size removes.
    pub unfinished: BTreeMap<u32, Unfinished>,
    /// What Undo brings back, the latest last.
    discarded: Vec<Discarded>,
}

/// Version 1 held the progress of the current size alone, and nothing to undo.
#[derive(Deserialize)]
#[serde(rename = "Counts", deny_unknown_fields)]
struct Version1 {
    #[serde(rename = "version")]
    _version: u32,
    rows: BTreeMap<u32, SizeResult>,
    queue: Vec<u32>,
    unfinished: Option<Unfinished>,
}

impl Versioned for Counts {
    const NAME: &'static str = "table of counts";
    const VERSION: u32 = 2;

    fn migrate(_: u32, bytes: &[u8]) -> Result<Self, SpannedError> {
        let Version1 { rows, queue, unfinished, .. } = ron::de::from_bytes(bytes)?;
        // Progress with no size that waits is damage, and under size 0 it is found to be.
        let size = queue.first().copied().unwrap_or_default();
        let unfinished = unfinished.into_iter().map(|unfinished| (size, unfinished)).collect();
        Ok(Self { rows, queue, unfinished, ..Self::empty() })
    }
}

impl Stored for Counts {
    const FILE: &'static str = "counts.ron";
}

impl Counts {
    pub fn empty() -> Self {
        Self {
            version: Self::VERSION,
            rows: BTreeMap::new(),
            queue: Vec::new(),
            unfinished: BTreeMap::new(),
            discarded: Vec::new(),
        }
    }

    /// Whether nothing was ever counted, begun or cleared.
    pub fn is_unused(&self) -> bool {
        self.rows.is_empty() && self.queue.is_empty() && self.unfinished.is_empty() && self.discarded.is_empty()
    }

    /// This plans every unfinished count afresh, which can take a second.
    pub fn is_valid(&self) -> bool {
        let is_size = |size: &u32| (1..=MAX_EMPTY_SIZE).contains(size);
        let are_valid = |rows: &BTreeMap<u32, SizeResult>, queue: &[u32]| {
            rows.keys().chain(queue).all(is_size) && rows.values().all(|row| PLAUSIBLE_SECONDS.contains(&row.seconds))
        };
        let belongs = |(size, Unfinished { checkpoint, seconds, .. }): (&u32, &Unfinished)| {
            is_size(size)
                && PLAUSIBLE_SECONDS.contains(seconds)
                && checkpoint.board() == Board::new(*size).ok()
                && checkpoint.is_sound()
        };
        are_valid(&self.rows, &self.queue)
            && self.discarded.iter().all(|discarded| are_valid(&discarded.rows, &discarded.queue))
            && self.unfinished.iter().all(belongs)
    }

    /// Works out how far each unfinished count is, which a file does not say. This too can take a second.
    pub fn measure(&mut self) {
        for unfinished in self.unfinished.values_mut() {
            unfinished.fraction_done = unfinished.checkpoint.fraction_done();
        }
    }

    /// How much of `size` was counted when its progress was last kept.
    pub fn fraction_done(&self, size: u32) -> f64 {
        self.unfinished.get(&size).map_or(0.0, |unfinished| unfinished.fraction_done)
    }

    /// Begins a run, which takes the place of any that was cancelled.
    pub fn begin(&mut self, sizes: Vec<u32>) {
        self.queue = sizes;
        for step in &mut self.discarded {
            step.queue.clear();
        }
        self.forget_outdated_steps();
    }

    pub fn finish(&mut self, size: u32, row: SizeResult) {
        self.rows.insert(size, row);
        self.unfinished.remove(&size);
        self.queue.retain(|&waiting| waiting != size);
        self.forget_outdated_steps();
    }

    /// Adds the rows and the progress that another window has and this one lacks.
    pub fn merge(&mut self, other: Self) {
        add_missing(&mut self.rows, other.rows);
        for (size, unfinished) in other.unfinished {
            if !self.rows.contains_key(&size) && unfinished.fraction_done > self.fraction_done(size) {
                self.unfinished.insert(size, unfinished);
            }
        }
        self.forget_outdated_steps();
    }

    pub fn clear_queue(&mut self) {
        let queue = std::mem::take(&mut self.queue);
        self.discard(Discarded { queue, ..Discarded::default() });
    }

    pub fn clear_rows(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        self.discard(Discarded { rows, ..Discarded::default() });
    }

    fn discard(&mut self, discarded: Discarded) {
        self.discarded.push(discarded);
        if self.discarded.len() > MAX_UNDO_STEPS {
            // The oldest step goes, but not its rows.
            let oldest = self.discarded.remove(0);
            add_missing(&mut self.discarded[0].rows, oldest.rows);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.discarded.is_empty()
    }

    pub fn undo(&mut self) {
        let Some(Discarded { rows, mut queue }) = self.discarded.pop() else { return };
        add_missing(&mut self.rows, rows);
        queue.retain(|size| !self.queue.contains(size));
        self.queue.extend(queue);
        self.forget_outdated_steps();
    }

    /// Undo has no use for a row that is in the table again, or for a step with nothing left in it.
    fn forget_outdated_steps(&mut self) {
        for step in &mut self.discarded {
            step.rows.retain(|size, _| !self.rows.contains_key(size));
        }
        self.discarded.retain(|step| !step.rows.is_empty() || !step.queue.is_empty());
    }
}

fn add_missing(rows: &mut BTreeMap<u32, SizeResult>, others: BTreeMap<u32, SizeResult>) {
    for (size, row) in others {
        rows.entry(size).or_insert(row);
    }
}
