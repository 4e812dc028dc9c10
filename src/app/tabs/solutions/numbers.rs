//! What counting has found out about the matches of one filter: how many they are, and which is which.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::board::Solution;
use crate::count::{Filter, Numbering};

/// When this many numbers are known, 10 MB of them, they are forgotten.
const MAX_KNOWN: usize = 100_000;

/// A numbering that the workers take turns with, so that each builds on the counts of the last.
pub type Shared = Arc<Mutex<Numbering>>;

pub struct Numbers {
    pub filter: Filter,
    /// `None` where the board is too large to count.
    pub numbering: Option<Shared>,
    pub total: Option<u128>,
    /// From 1.
    known: HashMap<Solution, u128>,
}

impl Numbers {
    pub fn of(filter: Filter) -> Self {
        let numbering = Numbering::of(&filter).ok().map(|numbering| Arc::new(Mutex::new(numbering)));
        Self { filter, numbering, total: None, known: HashMap::new() }
    }

    pub fn get(&self, solution: &Solution) -> Option<u128> {
        self.known.get(solution).copied()
    }

    pub fn insert(&mut self, solution: Solution, number: u128) {
        if self.known.len() >= MAX_KNOWN {
            self.known.clear();
        }
        self.known.insert(solution, number);
    }
}
