//! The position and choices that survive a restart.

use serde::{Deserialize, Serialize};

use super::{Language, MAX_SIZE, Version, start};
use crate::trace::{Counters, Step, Trace};

/// The smallest board with a solution, whose whole search fits a lecture.
const FIRST_SIZE: u32 = 4;
/// Two steps a second.
const FIRST_SPEED: usize = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    size: u32,
    queens: Vec<u8>,
    step: Option<Step>,
    counters: Counters,
    pub algorithm: Version,
    pub language: Language,
    pub speed: usize,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self::new(&start(FIRST_SIZE), Version::default(), Language::default(), FIRST_SPEED)
    }
}

impl Bookmark {
    pub fn new(trace: &Trace, algorithm: Version, language: Language, speed: usize) -> Self {
        Self {
            size: trace.size(),
            queens: trace.queens().to_vec(),
            step: trace.last_step(),
            counters: trace.counters(),
            algorithm,
            language,
            speed,
        }
    }

    /// The stored moment, or the start of a search if that makes no sense.
    pub fn trace(&self) -> Trace {
        let size = if (1..=MAX_SIZE).contains(&self.size) { self.size } else { FIRST_SIZE };
        Trace::restore(size, self.queens.clone(), self.step, self.counters).unwrap_or_else(|| start(size))
    }
}
