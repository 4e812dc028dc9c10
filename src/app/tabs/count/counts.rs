//! `counts.ron`: the table, and the count that is under way.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::app::platform::storage::Stored;
use crate::board::Board;
use crate::count::{Checkpoint, MAX_EMPTY_SIZE};
use crate::store::Versioned;

/// Any other time is damage, and could not be made a `Duration`.
const PLAUSIBLE_SECONDS: Range<f64> = 0.0..1e12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub all: u128,
    pub distinct: u128,
    pub seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unfinished {
    pub checkpoint: Checkpoint,
    pub seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counts {
    pub version: u32,
    pub rows: BTreeMap<u32, Row>,
    /// The sizes that wait, the current one first.
    pub queue: Vec<u32>,
    pub unfinished: Option<Unfinished>,
}

impl Versioned for Counts {
    const NAME: &'static str = "table of counts";
    const VERSION: u32 = 1;
}

impl Stored for Counts {
    const FILE: &'static str = "counts.ron";
}

impl Counts {
    pub fn empty() -> Self {
        Self { version: Self::VERSION, rows: BTreeMap::new(), queue: Vec::new(), unfinished: None }
    }

    pub fn is_valid(&self) -> bool {
        let is_time = |seconds: f64| PLAUSIBLE_SECONDS.contains(&seconds);
        let belongs = |Unfinished { checkpoint, seconds }: &Unfinished| {
            let board = self.queue.first().and_then(|&size| Board::new(size).ok());
            is_time(*seconds) && board.is_some() && checkpoint.board() == board && checkpoint.is_sound()
        };
        self.rows.keys().chain(&self.queue).all(|size| (1..=MAX_EMPTY_SIZE).contains(size))
            && self.rows.values().all(|row| is_time(row.seconds))
            && self.unfinished.as_ref().is_none_or(belongs)
    }
}
