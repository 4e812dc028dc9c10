//! Tables of the even-row placements that leave odd-row squares free, from which a tail needs only two look-ups.

use super::block::Block;
use super::keys::SQUARE_BITS;
use super::lines::{LineSet, Lines};
use super::placements::Quarter;
use super::tails::{OddRows, Tail};
use crate::board::ones;
use crate::vector::{Aligned, Simd};

/// This many blocks go side by side, so that a tail is decoded once for all of them.
pub(super) const MAX_WIDTH: usize = 6;
const MAX_SQUARES: usize = 1 << SQUARE_BITS;
const PAIRS: usize = MAX_SQUARES * MAX_SQUARES;
/// Stands in where a pair lacks a row. Its one square is left free by every placement.
const NO_ROW: usize = Lines::MAX_PER_PARITY;

/// The tables for a few blocks. An entry is a bitset for each block.
pub(super) struct PairTables {
    rows: Box<[RowTable; NO_ROW + 1]>,
    /// For a tail's outer two rows, and its inner two.
    pairs: [PairTable; 2],
}

/// For each square of a row, the placements that leave it free.
#[derive(Clone, Copy)]
struct RowTable {
    free: [Aligned; MAX_SQUARES * MAX_WIDTH],
    len: usize,
}

/// For each pair of squares in two rows, the placements that leave both free.
struct PairTable {
    free: Box<[Aligned; PAIRS * MAX_WIDTH]>,
    /// Successive row sets often have the same inner rows.
    filled_for: Option<LineSet>,
}

impl PairTables {
    pub fn new() -> Self {
        Self {
            rows: Box::new([RowTable { free: [Aligned::default(); _], len: 1 }; _]),
            pairs: std::array::from_fn(|_| PairTable { free: Box::new([Aligned::default(); _]), filled_for: None }),
        }
    }

    /// Starts on `WIDTH` new `blocks`, for tails on any of `rows`.
    #[inline(always)]
    pub fn fill<S: Simd, const WIDTH: usize>(&mut self, simd: S, blocks: &[Block], odd: &Quarter, rows: LineSet) {
        for (free, block) in self.rows[NO_ROW].free.iter_mut().zip(blocks) {
            free.0 = simd.store(block.filled(simd));
        }
        for bit in ones(rows.into()) {
            let squares = odd.row(bit);
            let table = &mut self.rows[bit as usize];
            for (square, free) in squares.iter().zip(table.free.as_chunks_mut::<WIDTH>().0) {
                for (free, block) in free.iter_mut().zip(blocks) {
                    free.0 = simd.store(block.leaving_free(simd, square));
                }
            }
            table.len = squares.len();
        }
        for table in &mut self.pairs {
            table.filled_for = None;
        }
    }

    #[inline(always)]
    pub fn for_rows<S: Simd, const WIDTH: usize>(&mut self, simd: S, rows: OddRows) -> Partners<'_, WIDTH> {
        for (table, rows) in self.pairs.iter_mut().zip(rows.pairs()) {
            if table.filled_for != Some(rows) {
                let mut bits = ones(rows.into());
                let mut next_row = || &self.rows[bits.next().map_or(NO_ROW, |bit| bit as usize)];
                table.fill::<S, WIDTH>(simd, next_row(), next_row());
                table.filled_for = Some(rows);
            }
        }
        Partners { outer: self.pairs[0].entries(), inner: self.pairs[1].entries() }
    }
}

impl PairTable {
    #[inline(always)]
    fn fill<S: Simd, const WIDTH: usize>(&mut self, simd: S, first: &RowTable, second: &RowTable) {
        let by_second = self.free.as_chunks_mut::<WIDTH>().0.as_chunks_mut::<MAX_SQUARES>().0;
        // Passing over the squares that the key attacks gains only about 1% of a count.
        let firsts = &first.free.as_chunks::<WIDTH>().0[..first.len];
        for (entries, &of_second) in by_second.iter_mut().zip(&second.free.as_chunks::<WIDTH>().0[..second.len]) {
            for (of_both, of_first) in entries.iter_mut().zip(firsts) {
                for ((both, one), other) in of_both.iter_mut().zip(of_first).zip(&of_second) {
                    both.0 = simd.store(simd.and(simd.load(&one.0), simd.load(&other.0)));
                }
            }
        }
    }

    #[inline(always)]
    fn entries<const WIDTH: usize>(&self) -> &[[Aligned; WIDTH]; PAIRS] {
        self.free.as_chunks().0.first_chunk().expect("there is room for the greatest width")
    }
}

/// The look-up for the tails of one set of rows.
#[derive(Clone, Copy)]
pub(super) struct Partners<'a, const WIDTH: usize> {
    outer: &'a [[Aligned; WIDTH]; PAIRS],
    inner: &'a [[Aligned; WIDTH]; PAIRS],
}

impl<const WIDTH: usize> Partners<'_, WIDTH> {
    /// The placements in a `block` that share no diagonal with `tail`.
    #[inline(always)]
    pub fn of<S: Simd>(self, simd: S, tail: Tail, block: usize) -> S::Vector {
        let [outer, inner] = tail.pairs;
        simd.and(
            simd.load(&self.outer[usize::from(outer)][block].0),
            simd.load(&self.inner[usize::from(inner)][block].0),
        )
    }
}
