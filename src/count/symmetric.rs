//! Distinct solutions, from the count of all and of the few that a turn leaves unchanged.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::board::{Line, Square, Symmetry, low_bits, ones};
use crate::task::{self, Stopped, Task};

const HALF_TURN: &[Symmetry] = &[Symmetry::Identity, Symmetry::HalfTurn];
const QUARTER_TURNS: &[Symmetry] =
    &[Symmetry::Identity, Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::ThreeQuarterTurn];

/// On a smaller board the search is over before threads would have started.
const MIN_THREADED_SIZE: u32 = 16;
/// Each queen brings her image, so the search ends by the middle row. This near it, it is too short to cancel.
const UNWATCHED_ROWS: u32 = 5;

/// The number of families among `all` the solutions of an empty board, by Burnside's lemma.
pub(crate) fn distinct(size: u32, all: u128, threads: NonZeroUsize, task: &Task) -> Result<u128, Stopped> {
    // Only on 1×1 does a reflection leave a solution unchanged.
    if size == 1 {
        return Ok(all);
    }
    let by_half_turn = unchanged(size, HALF_TURN, threads, task)?;
    let by_each_quarter_turn = unchanged(size, QUARTER_TURNS, threads, task)?;
    Ok((all + by_half_turn + 2 * by_each_quarter_turn) / Symmetry::ALL.len() as u128)
}

/// The lines that are taken, by [`Line`].
#[derive(Clone, Copy)]
struct Taken([u64; 4]);

impl Taken {
    /// With a queen on `square` and on each of its images, if they all fit.
    fn with_orbit(mut self, square: Square, turns: &[Symmetry], size: u32) -> Option<Self> {
        for turn in turns {
            let image = turn.apply(square, size);
            for (taken, line) in self.0.iter_mut().zip(Line::ALL) {
                let bit = 1 << line.index(image, size);
                if *taken & bit != 0 {
                    return None;
                }
                *taken |= bit;
            }
        }
        Some(self)
    }

    /// The topmost row without a queen, and its safe columns.
    fn next_row(self, size: u32) -> Option<(u32, u64)> {
        let [rows, columns, diagonals, anti_diagonals] = self.0;
        let row = rows.trailing_ones();
        if row >= size {
            return None;
        }
        let attacked = columns | (diagonals >> row).reverse_bits() >> (64 - size) | anti_diagonals >> row;
        Some((row, low_bits(size) & !attacked))
    }
}

/// The solutions that all these `turns` leave unchanged.
fn unchanged(size: u32, turns: &[Symmetry], threads: NonZeroUsize, task: &Task) -> Result<u128, Stopped> {
    // An odd board has its one unpaired queen in the centre.
    let centre = (size % 2 == 1).then_some(Square::new(size / 2, size / 2));
    let empty = Taken([0; 4]);
    let start = centre.and_then(|centre| empty.with_orbit(centre, &turns[..1], size)).unwrap_or(empty);
    // The mirror images of those that start on the left start on the right.
    let next = AtomicU32::new(0);
    let halves =
        task::on_threads(if size < MIN_THREADED_SIZE { 1 } else { threads.get().min(size as usize / 2) }, |_| {
            let columns =
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&at| at < size / 2);
            let starts = columns.filter_map(|column| start.with_orbit(Square::new(0, column), turns, size));
            starts.map(|taken| search(taken, turns, size, task)).sum::<Result<u128, Stopped>>()
        });
    Ok(2 * halves.into_iter().sum::<Result<u128, Stopped>>()?)
}

fn search(taken: Taken, turns: &[Symmetry], size: u32, task: &Task) -> Result<u128, Stopped> {
    let Some((row, safe)) = taken.next_row(size) else { return Ok(1) };
    if row + UNWATCHED_ROWS < size / 2 {
        task.check()?;
    }
    let children = ones(safe).filter_map(|column| taken.with_orbit(Square::new(row, column), turns, size));
    children.map(|taken| search(taken, turns, size, task)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symmetric_counts_are_the_published_ones() {
        // OEIS A032522 and A033148, from 2×2.
        let half = [0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152];
        let quarter = [0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128];
        for (turns, published) in [(HALF_TURN, half), (QUARTER_TURNS, quarter)] {
            let counts: Vec<_> = (2..=17).map(|size| unchanged(size, turns, task::cores(), &Task::new())).collect();
            assert_eq!(counts, published.map(Ok));
        }
    }
}
