//! Where the two colours meet: a tally of colour A's placements by the columns that they take.

use super::lines::{EVEN, LineSet, Lines, ODD};
use crate::board::low_bits;

/// The rank of a column set that the symmetries leave out, or that has the wrong number of columns.
pub(super) const LEFT_OUT: u32 = u32::MAX;

/// What a join does with the cell of each placement that it finds.
pub(super) trait Cells {
    fn visit(&mut self, pairs: &[u32], cell_of: impl Fn(u32) -> u32);
}

/// How the columns of one quarter's placements give their part of a cell number.
#[derive(Debug, Default)]
pub(super) struct Axis {
    /// By column set.
    pub ranks: Vec<u32>,
    pub stride: u32,
}

/// A cell for each pair of an even and an odd column set: `odd rank × width + even rank`.
#[derive(Debug, Default)]
pub(super) struct Table {
    cells: Vec<u32>,
    /// By parity, the share of each rank.
    shares: [Vec<u32>; 2],
    /// By parity, the column set of each rank.
    sets: [Vec<LineSet>; 2],
    /// A row of weights for each of the two shares that an odd column set can have.
    weights: [Vec<u32>; 2],
}

pub(super) struct Tally<'a> {
    cells: &'a mut [u32],
    pub placements: u64,
}

pub(super) struct Probe<'a> {
    cells: &'a [u32],
    pub total: u128,
}

impl Cells for Tally<'_> {
    #[inline(always)]
    fn visit(&mut self, pairs: &[u32], cell_of: impl Fn(u32) -> u32) {
        self.placements += pairs.len() as u64;
        let table = &mut *self.cells;
        for &pair in pairs {
            let cell = &mut table[cell_of(pair) as usize];
            *cell = cell.wrapping_add(1);
        }
    }
}

impl Cells for Probe<'_> {
    #[inline(always)]
    fn visit(&mut self, pairs: &[u32], cell_of: impl Fn(u32) -> u32) {
        let mut sum = 0;
        for &pair in pairs {
            sum += u64::from(self.cells[cell_of(pair) as usize]);
        }
        self.total += u128::from(sum);
    }
}

impl Table {
    /// Lays the table out for the row sets in which colour A has these even rows and `odd_rows` odd ones.
    pub fn lay_out(&mut self, lines: &Lines, even_rows: LineSet, odd_rows: u32) {
        for (parity, queens) in [(EVEN, even_rows.count_ones()), (ODD, odd_rows)] {
            let sets = (0..1 << lines.columns[parity].len()).filter(|set: &LineSet| set.count_ones() == queens);
            let shared = sets.map(|set| (set, lines.column_share(parity, set, even_rows)));
            let (sets, shares) = shared.filter(|&(_, share)| share > 0).unzip();
            self.sets[parity] = sets;
            self.shares[parity] = shares;
        }
        self.weights = [1, 2].map(|odd| self.shares[EVEN].iter().map(|&even| lines.column_weight(even, odd)).collect());
        self.cells.resize(self.sets[EVEN].len() * self.sets[ODD].len(), 0);
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The axis for the columns of one `parity`. Colour B takes the columns that colour A leaves.
    pub fn axis(&self, lines: &Lines, parity: usize, is_colour_b: bool) -> Axis {
        let all = low_bits(lines.columns[parity].len() as u32) as LineSet;
        let mut ranks = vec![LEFT_OUT; all as usize + 1];
        for (rank, &set) in (0..).zip(&self.sets[parity]) {
            ranks[(if is_colour_b { all ^ set } else { set }) as usize] = rank;
        }
        Axis { ranks, stride: if parity == ODD { self.sets[EVEN].len() as u32 } else { 1 } }
    }

    pub fn start_tally(&mut self) -> Tally<'_> {
        self.cells.fill(0);
        Tally { cells: &mut self.cells, placements: 0 }
    }

    /// Multiplies each cell by the number of cells that it stands for, once `placements` have been tallied.
    #[inline(always)]
    pub fn weigh(&mut self, placements: u64) {
        /// Two shares of 2.
        const LARGEST_WEIGHT: u32 = 4;
        const LARGEST_CELL: u32 = u32::MAX / LARGEST_WEIGHT;
        if placements > LARGEST_CELL.into() {
            // A cell that wrapped or is about to would leave this sum short.
            let tallied: u64 = self.cells.iter().map(|&cell| u64::from(cell.min(LARGEST_CELL))).sum();
            assert_eq!(tallied, placements, "a cell of the tally overflowed");
        }
        for (row, &share) in self.cells.chunks_exact_mut(self.sets[EVEN].len()).zip(&self.shares[ODD]) {
            for (cell, weight) in row.iter_mut().zip(&self.weights[share as usize - 1]) {
                *cell *= weight;
            }
        }
    }

    pub fn start_probe(&self) -> Probe<'_> {
        Probe { cells: &self.cells, total: 0 }
    }
}
