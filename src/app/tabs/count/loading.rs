//! The stored counts, which are checked on a worker.

use super::counts::Counts;
use crate::app::platform::jobs::{Job, Workers};
use crate::app::platform::leftovers::Leftover;
use crate::app::platform::storage::Storage;

pub struct Loaded {
    /// This window's, with what second windows have left.
    pub counts: Counts,
    pub is_own_file_damaged: bool,
    pub merged: Vec<Leftover>,
}

/// There is no job if nothing is stored.
pub fn start(storage: &mut Storage, workers: &Workers) -> Option<Job<Loaded>> {
    let own: Option<Counts> = storage.load(Some);
    let leftovers = storage.leftovers::<Counts>();
    if own.is_none() && leftovers.is_empty() {
        return None;
    }
    Some(workers.run(|_| check(own.unwrap_or_else(Counts::empty), leftovers)))
}

fn check(own: Counts, leftovers: Vec<(Counts, Leftover)>) -> Loaded {
    let is_own_file_damaged = !own.is_valid();
    let mut counts = if is_own_file_damaged { Counts::empty() } else { own };
    counts.measure();
    let mut merged = Vec::new();
    for (mut other, leftover) in leftovers.into_iter().filter(|(other, _)| other.is_valid()) {
        other.measure();
        counts.merge(other);
        merged.push(leftover);
    }
    Loaded { counts, is_own_file_damaged, merged }
}
