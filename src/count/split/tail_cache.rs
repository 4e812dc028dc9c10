//! Lets the threads of a count share their lists of tails, which do not depend on the even rows.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use super::table::Side;
use super::tails::{OddRows, Tails};
use crate::task::{Stopped, locked};

/// A list that one thread makes, while any other that needs it waits.
pub(super) type SharedTails = OnceLock<Result<Tails, Stopped>>;

/// Finds the lists that some thread holds. It keeps none alive itself. It serves one task, so a stop stays a stop.
#[derive(Default)]
pub(in crate::count) struct TailCache(Mutex<HashMap<(Side, OddRows), Weak<SharedTails>>>);

impl TailCache {
    /// The tails of each of `all_rows`. Those that no thread holds are made by `list`.
    pub(super) fn get(
        &self,
        side: Side,
        all_rows: &[OddRows],
        mut list: impl FnMut(OddRows) -> Result<Tails, Stopped>,
    ) -> Vec<Arc<SharedTails>> {
        let mut lists = Vec::new();
        // A thread passes over the lists that another has begun, so threads that want the same ones divide the work.
        for &rows in all_rows {
            let (shared, is_new) = self.entry(side, rows);
            if is_new {
                shared.get_or_init(|| list(rows));
            }
            lists.push(shared);
        }
        for (shared, &rows) in lists.iter().zip(all_rows) {
            shared.get_or_init(|| list(rows));
        }
        lists
    }

    /// The place for a list, and whether this call made it.
    fn entry(&self, side: Side, rows: OddRows) -> (Arc<SharedTails>, bool) {
        let mut entries = locked(&self.0);
        let entry = entries.entry((side, rows)).or_default();
        if let Some(shared) = entry.upgrade() {
            return (shared, false);
        }
        let shared = Arc::default();
        *entry = Arc::downgrade(&shared);
        (shared, true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_made_again_only_once_nobody_holds_it() {
        let cache = TailCache::default();
        let mut made = Vec::new();
        let mut get = |side, sets: &[u32]| {
            let all_rows: Vec<OddRows> = sets.iter().map(|&set| OddRows::new(set)).collect();
            cache.get(side, &all_rows, |rows| {
                made.push(rows.tail);
                Ok(Tails::default())
            })
        };
        let held = get(Side::A, &[1, 2]);
        get(Side::A, &[2, 3]);
        get(Side::A, &[1, 3]);
        get(Side::B, &[1]);
        drop(held);
        get(Side::A, &[2]);
        assert_eq!(made, [1, 2, 3, 3, 1, 2]);
    }
}
