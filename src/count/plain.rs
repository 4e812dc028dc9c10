//! Plain search, always in the row with the fewest squares left. It wins on small and on crowded boards.

use super::open::{OpenRow, OpenRows};
use crate::task::{Stopped, Task};

/// A search with this many rows left is over before anyone would notice that it ignored a cancel.
const UNWATCHED_ROWS: usize = 8;

pub(super) fn count(open: &OpenRows, task: &Task) -> Result<u128, Stopped> {
    let Some(tightest) = open.tightest() else { return Ok(1) };
    let mut rows = open.rows.clone();
    rows.swap(0, tightest);
    let mut scratch = vec![OpenRow::default(); rows.len() * rows.len() / 2];
    search(&rows, open.columns, &mut scratch, task)
}

/// Counts the ways to fill `rows`, of which the first is the tightest, using every one of `columns`.
fn search(rows: &[OpenRow], columns: u64, scratch: &mut [OpenRow], task: &Task) -> Result<u128, Stopped> {
    let current = rows[0];
    let others = &rows[1..];
    if others.is_empty() {
        return Ok(current.columns.count_ones().into());
    }
    if others.len() > UNWATCHED_ROWS {
        task.check()?;
    }
    let (below, scratch) = scratch.split_at_mut(others.len());
    let mut untried = current.columns;
    let mut total = 0;
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        let mut reachable = queen;
        let mut tightest = (u32::MAX, 0);
        for (index, (next, other)) in below.iter_mut().zip(others).enumerate() {
            *next = other.safe_from(current.row, queen);
            reachable |= next.columns;
            tightest = tightest.min((next.columns.count_ones(), index));
        }
        if tightest.0 > 0 && reachable == columns {
            below.swap(0, tightest.1);
            total += search(below, columns ^ queen, scratch, task)?;
        }
    }
    Ok(total)
}

/// Roughly how many positions [`count`] would visit, by Knuth's random probes (1975).
///
/// Shards rely on the same answer everywhere, so the probes follow a fixed sequence and the sums are whole numbers.
pub(super) fn estimate(open: &OpenRows) -> u128 {
    /// The estimate only chooses a method, so it may be rough.
    const PROBES: u128 = 16;
    /// That of Knuth's linear congruential generator for MMIX.
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

    let mut random = 0u64;
    let mut total = 0u128;
    for _ in 0..PROBES {
        let mut open = open.clone();
        let mut width = 1u128;
        while !open.is_dead()
            && let Some(index) = open.tightest()
        {
            let choices = open.rows[index].columns.count_ones();
            width = width.saturating_mul(choices.into());
            total = total.saturating_add(width);
            random = random.wrapping_mul(MULTIPLIER).wrapping_add(1);
            let column = open.choices().nth(((random >> 32) as u32 % choices) as usize).unwrap_or_default();
            open = open.with_queen(index, 1 << column);
        }
    }
    total / PROBES
}
