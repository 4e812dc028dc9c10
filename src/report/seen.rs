//! The solutions of one size that have been seen, each with the index of its board.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use foldhash::HashMap;

use crate::board::{Board, Solution};

const BITS_PER_COLUMN: u32 = 4;

/// Up to this size a solution is one word, which holds every size whose solutions fit a file.
const MAX_PACKED_SIZE: u32 = u64::BITS / BITS_PER_COLUMN;

#[derive(Clone, Debug, Default)]
pub(super) struct Seen {
    small: HashMap<u64, usize>,
    large: HashMap<Vec<u32>, usize>,
}

impl Seen {
    /// Adds a board that is a solution, unless it is there already. Then it returns the earlier index.
    pub fn insert(&mut self, board: &Board, index: usize) -> Option<usize> {
        let columns = board.queens().iter().map(|queen| queen.column);
        if board.size() <= MAX_PACKED_SIZE {
            insert_new(&mut self.small, packed(columns), index)
        } else {
            insert_new(&mut self.large, columns.collect(), index)
        }
    }

    pub fn contains(&self, solution: &Solution) -> bool {
        let columns = solution.columns().iter().map(|&column| u32::from(column));
        if solution.size() <= MAX_PACKED_SIZE {
            self.small.contains_key(&packed(columns))
        } else {
            self.large.contains_key(&columns.collect::<Vec<_>>())
        }
    }

    /// The solutions, unless `size` is too large to pack.
    pub fn small_solutions(&self, size: u32) -> impl Iterator<Item = Solution> {
        let column = |word: u64, row: u32| (word >> (row * BITS_PER_COLUMN)) as u8 % MAX_PACKED_SIZE as u8;
        self.small.keys().map(move |&word| Solution::from_columns((0..size).map(|row| column(word, row))))
    }
}

fn packed(columns: impl DoubleEndedIterator<Item = u32>) -> u64 {
    columns.rev().fold(0, |word, column| word << BITS_PER_COLUMN | u64::from(column))
}

fn insert_new<K: Hash + Eq>(map: &mut HashMap<K, usize>, key: K, index: usize) -> Option<usize> {
    match map.entry(key) {
        Entry::Occupied(first) => Some(*first.get()),
        Entry::Vacant(entry) => {
            entry.insert(index);
            None
        }
    }
}
