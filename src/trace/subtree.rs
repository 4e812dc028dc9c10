//! Totals over whole subtrees, without taking their steps one by one.

use super::{Counters, Trace};
use crate::board::{attacked_by, low_bits, ones};
use crate::task::{Stopped, Task};

/// What the queens above attack in one row, with column 0 in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attacks {
    pub columns: u64,
    pub diagonals: u64,
    pub anti_diagonals: u64,
}

impl Attacks {
    /// In the row below these queens.
    pub fn of(queens: &[u8]) -> Self {
        queens.iter().fold(Self::default(), |attacks, &column| attacks.below(column.into()))
    }

    /// In the next row, once this one has a queen in `column`.
    pub fn below(self, column: u32) -> Self {
        let queen = 1 << column;
        Self {
            columns: self.columns | queen,
            diagonals: (self.diagonals | queen) << 1,
            anti_diagonals: (self.anti_diagonals | queen) >> 1,
        }
    }

    pub fn safe(self, size: u32) -> u64 {
        low_bits(size) & !(self.columns | self.diagonals | self.anti_diagonals)
    }
}

/// At a nanosecond each, these would take centuries to overflow.
#[derive(Default)]
struct SubtreeTotals {
    placed: u64,
    solutions: u64,
}

impl SubtreeTotals {
    fn search(&mut self, size: u32, attacks: Attacks, rows_left: u32, task: &Task) -> Result<(), Stopped> {
        /// A subtree of this many rows takes milliseconds at most, so a cancel is looked for at its root.
        const CHECKED_ROWS: u32 = 10;

        if rows_left == CHECKED_ROWS {
            task.check()?;
        }
        self.solutions += u64::from(rows_left == 0);
        for column in ones(attacks.safe(size)) {
            self.placed += 1;
            self.search(size, attacks.below(column), rows_left - 1, task)?;
        }
        Ok(())
    }
}

/// The steps between placing the last of `queens` and removing her, both left out.
pub(super) fn below(size: u32, queens: &[u8], task: &Task) -> Result<Counters, Stopped> {
    let mut totals = SubtreeTotals::default();
    totals.search(size, Attacks::of(queens), size - queens.len() as u32, task)?;
    let placed = u128::from(totals.placed);
    let solutions = u128::from(totals.solutions);
    // Every position but a solution has its next row tried in full.
    Ok(Counters { tried: u128::from(size) * (1 + placed - solutions), placed, backtracks: placed, solutions })
}

/// The work of a whole search, for each way to check a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costs {
    /// Queens looked at, when each check scans the rows above until it meets an attacker.
    pub comparisons: u128,
    /// Squares tried, when each check takes O(1).
    pub tried: u128,
    /// Queens placed, which is all that the search with bitmasks tries.
    pub placed: u128,
}

impl Trace {
    /// Measures the whole search on this board, from start to end.
    pub fn costs(&self, task: &Task) -> Result<Costs, Stopped> {
        let mut costs = Costs::default();
        costs.search(self.size, &mut Vec::new(), task)?;
        Ok(costs)
    }
}

impl Costs {
    fn search(&mut self, size: u32, queens: &mut Vec<u32>, task: &Task) -> Result<(), Stopped> {
        /// A subtree of this many rows takes milliseconds at most, so a cancel is looked for at its root.
        const CHECKED_ROWS: usize = 8;

        if queens.len() + CHECKED_ROWS == size as usize {
            task.check()?;
        } else if queens.len() == size as usize {
            return Ok(());
        }
        let mut unattacked = low_bits(size);
        for (&column, distance) in queens.iter().zip((1..=queens.len()).rev()) {
            self.comparisons += u128::from(unattacked.count_ones());
            unattacked &= !attacked_by(1 << column, distance as u32);
        }
        self.tried += u128::from(size);
        for column in ones(unattacked) {
            self.placed += 1;
            queens.push(column);
            self.search(size, queens, task)?;
            queens.pop();
        }
        Ok(())
    }
}
