//! The inner loop: counts the pairs of an even-row and an odd-row placement that share no diagonal.
//!
//! ```text
//! for each tail that fits the key, and each block of even-row placements that the key leaves standing:
//!     partners = the AND, over the tail's queens, of the placements that leave her square free
//!     add the number of partners in each byte to the tally
//! ```
//!
//! No pair is visited singly.

use super::block::Block;
use super::keys::Key;
use super::lines::{LineSet, Lines};
use super::placements::{Placements, Quarter};
use super::tails::{Cursor, MAX_SQUARES, MAX_TAIL_ROWS, Tail};
use super::tally::{MAX_STEP, Tally};
use crate::board::ones;
use crate::vector::{Aligned, Simd};

/// So many blocks go side by side, so that a tail is decoded once for all of them.
const MAX_WIDTH: usize = 4;
const _: () = assert!(MAX_WIDTH * u8::BITS as usize <= MAX_STEP);
/// Stands in where a tail is short. Its square 0 is left free by every placement.
const NO_ROW: usize = Lines::MAX_PER_PARITY;

/// One row set's part in a join.
pub(super) struct Member<'a> {
    pub tail_rows: LineSet,
    pub cursor: Cursor<'a>,
    pub tally: &'a mut Tally,
}

impl<'a> Member<'a> {
    /// Those that fit the current key, and that the tally has room for.
    #[inline(always)]
    fn tails(&self) -> impl Iterator<Item = Tail> + use<'a> {
        self.cursor.tails(self.tally.places())
    }
}

/// Room to work in, kept between joins.
pub(super) struct Joiner {
    blocks: Vec<Block>,
    free: Box<FreeSquares>,
}

/// For each odd row, each of its squares and each of a few blocks, the placements that leave the square free.
struct FreeSquares([[Aligned; MAX_SQUARES * MAX_WIDTH]; NO_ROW + 1]);

impl Joiner {
    pub fn new() -> Self {
        Self { blocks: Vec::new(), free: Box::new(FreeSquares([[Aligned::default(); _]; _])) }
    }

    /// Tallies each member's tails for `key` against the placements of one `group` that it leaves `standing`.
    pub fn join<S: Simd>(
        &mut self,
        simd: S,
        odd: &Quarter,
        key: Key,
        group: usize,
        standing: &Placements,
        members: &mut [Member],
    ) {
        let mut wanted_rows = None;
        for member in &mut *members {
            member.cursor.advance(key);
            if member.tails().next().is_some() {
                *wanted_rows.get_or_insert(0) |= member.tail_rows;
            }
        }
        let Some(rows) = wanted_rows else { return };
        simd.enable(
            #[inline(always)]
            || Block::pack(simd, standing, &mut self.blocks),
        );
        for blocks in self.blocks.chunks(MAX_WIDTH) {
            match blocks.len() {
                1 => self.free.join::<S, 1>(simd, blocks, odd, rows, group, members),
                2 => self.free.join::<S, 2>(simd, blocks, odd, rows, group, members),
                3 => self.free.join::<S, 3>(simd, blocks, odd, rows, group, members),
                _ => self.free.join::<S, MAX_WIDTH>(simd, blocks, odd, rows, group, members),
            }
        }
    }
}

impl FreeSquares {
    fn join<S: Simd, const WIDTH: usize>(
        &mut self,
        simd: S,
        blocks: &[Block],
        odd: &Quarter,
        rows: LineSet,
        group: usize,
        members: &mut [Member],
    ) {
        simd.enable(
            #[inline(always)]
            || {
                self.fill::<S, WIDTH>(simd, &blocks[..WIDTH], odd, rows);
                for member in members {
                    if member.tail_rows.count_ones() as usize == MAX_TAIL_ROWS {
                        self.count_partners::<S, WIDTH, MAX_TAIL_ROWS>(simd, group, member);
                    } else {
                        self.count_partners::<S, WIDTH, { MAX_TAIL_ROWS - 1 }>(simd, group, member);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn fill<S: Simd, const WIDTH: usize>(&mut self, simd: S, blocks: &[Block], odd: &Quarter, rows: LineSet) {
        for (free, block) in self.0[NO_ROW].iter_mut().zip(blocks) {
            free.0 = simd.store(block.filled(simd));
        }
        for row in ones(rows.into()) {
            for (square, free) in odd.row(row).iter().zip(self.0[row as usize].as_chunks_mut::<WIDTH>().0) {
                for (free, block) in free.iter_mut().zip(blocks) {
                    free.0 = simd.store(block.leaving_free(simd, square));
                }
            }
        }
    }

    #[inline(always)]
    fn count_partners<S: Simd, const WIDTH: usize, const ROWS: usize>(
        &self,
        simd: S,
        group: usize,
        member: &mut Member,
    ) {
        let mut rows = ones(member.tail_rows.into());
        let mut free: [&[[Aligned; WIDTH]]; ROWS] = [&[]; _];
        for free in &mut free {
            *free = &self.0[rows.next().map_or(NO_ROW, |row| row as usize)].as_chunks().0[..MAX_SQUARES];
        }
        let steps = member.tails().map(
            #[inline(always)]
            move |tail| {
                let mut partners = [simd.splat(u32::MAX); WIDTH];
                for (row, free) in free.iter().enumerate() {
                    for (partners, free) in partners.iter_mut().zip(&free[tail.square(row)]) {
                        *partners = simd.and(*partners, simd.load(&free.0));
                    }
                }
                let mut step = simd.splat(0);
                for partners in partners {
                    step = simd.add(step, simd.count_ones_by_byte(partners));
                }
                (tail.place(), step)
            },
        );
        member.tally.add(simd, group, steps);
    }
}
