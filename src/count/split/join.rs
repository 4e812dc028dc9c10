//! The inner loop: counts the pairs of an even-row and an odd-row placement that share no diagonal.
//!
//! ```text
//! for each tail that fits the key, and each block of even-row placements that the key leaves standing:
//!     partners = those that leave its outer two squares free AND those that leave its inner two free
//!     add the number of partners in each byte to the tally
//! ```
//!
//! Pairs are visited singly only for a crowded colour, which has few.

use super::block::{Block, Packing};
use super::keys::Key;
use super::lines::LineSet;
use super::pairs::{MAX_WIDTH, PairTables, Partners};
use super::placements::{Placements, Quarter};
use super::tails::{OddRows, Tail, TailCursor};
use super::tally::{CounterTable, MAX_STEP};
use crate::board::ones;
use crate::vector::{LANES, Simd};

const _: () = assert!(MAX_WIDTH * u8::BITS as usize <= MAX_STEP);

/// One row set's part in a join.
pub(super) struct Member<'a> {
    pub rows: OddRows,
    pub cursor: TailCursor<'a>,
    pub tally: &'a mut CounterTable,
}

impl<'a> Member<'a> {
    /// Those that fit the current key, and that the tally has room for.
    #[inline(always)]
    fn tails(&self) -> impl Iterator<Item = Tail> + use<'a> {
        self.cursor.tails(self.tally.places())
    }

    #[inline(always)]
    fn has_tails(&self) -> bool {
        self.tails().next().is_some()
    }
}

/// Room to work in, kept between joins.
pub(super) struct Joiner {
    blocks: Vec<Block>,
    tables: PairTables,
}

impl Joiner {
    pub fn new() -> Self {
        Self { blocks: Vec::new(), tables: PairTables::new() }
    }

    /// Tallies each member's tails for `key` against the placements that it leaves `standing`.
    pub fn join<S: Simd>(
        &mut self,
        simd: S,
        odd: &Quarter,
        key: Key,
        packing: Packing,
        standing: &Placements,
        members: &mut [Member],
    ) {
        let mut wanted_rows = None;
        for member in &mut *members {
            member.cursor.advance(key);
            if member.has_tails() {
                *wanted_rows.get_or_insert(0) |= member.rows.tail;
            }
        }
        let Some(rows) = wanted_rows else { return };
        simd.enable(
            #[inline(always)]
            || Block::pack(simd, standing, packing, &mut self.blocks),
        );
        let mut join = Join { simd, odd, rows, packing, standing, tables: &mut self.tables, members };
        for (index, blocks) in self.blocks.chunks(MAX_WIDTH).enumerate() {
            let first = index * MAX_WIDTH;
            match blocks.len() {
                1 => join.run::<1>(blocks, first),
                2 => join.run::<2>(blocks, first),
                3 => join.run::<3>(blocks, first),
                4 => join.run::<4>(blocks, first),
                5 => join.run::<5>(blocks, first),
                MAX_WIDTH => join.run::<MAX_WIDTH>(blocks, first),
                _ => unreachable!("every width has an arm"),
            }
        }
    }
}

/// What the blocks of one join have in common.
struct Join<'a, 'm, S> {
    simd: S,
    odd: &'a Quarter,
    /// The rows of all the members' tails.
    rows: LineSet,
    packing: Packing,
    standing: &'a Placements,
    tables: &'a mut PairTables,
    members: &'a mut [Member<'m>],
}

impl<S: Simd> Join<'_, '_, S> {
    /// `first` is the number of the first of `blocks`.
    fn run<const WIDTH: usize>(&mut self, blocks: &[Block], first: usize) {
        let simd = self.simd;
        simd.enable(
            #[inline(always)]
            || {
                self.tables.fill::<S, WIDTH>(simd, &blocks[..WIDTH], self.odd, self.rows);
                for member in self.members.iter_mut().filter(|member| member.has_tails()) {
                    let partners = self.tables.for_rows::<S, WIDTH>(simd, member.rows);
                    match self.packing {
                        Packing::ByRank { group } => count_by_byte(simd, partners, group, member),
                        Packing::Dense => {
                            count_singly(simd, partners, &self.standing.tags[first * Block::LEN..], member)
                        }
                    }
                }
            },
        );
    }
}

/// Inlined, the loop would have to share the registers.
#[inline(never)]
fn count_by_byte<S: Simd, const WIDTH: usize>(simd: S, partners: Partners<WIDTH>, group: usize, member: &mut Member) {
    simd.enable(
        #[inline(always)]
        move || {
            let tails = member.tails();
            let mut counters = member.tally.group(group);
            for tail in tails {
                let mut step = simd.splat(0);
                for block in 0..WIDTH {
                    step = simd.add(step, simd.count_ones_by_byte(partners.of(simd, tail, block)));
                }
                counters.add(simd, tail.place(), step);
            }
        },
    );
}

/// `ranks` are those of the placements, from the first block on.
#[inline(never)]
fn count_singly<S: Simd, const WIDTH: usize>(simd: S, partners: Partners<WIDTH>, ranks: &[u32], member: &mut Member) {
    simd.enable(
        #[inline(always)]
        move || {
            for tail in member.tails() {
                let mut any = simd.splat(0);
                for block in 0..WIDTH {
                    any = simd.or(any, partners.of(simd, tail, block));
                }
                if !simd.intersects(any, any) {
                    continue;
                }
                let mut lanes = 0;
                let mut found = [[0; LANES]; WIDTH];
                for (block, found) in found.iter_mut().enumerate() {
                    let partners = partners.of(simd, tail, block);
                    lanes |= u64::from(!simd.zero_lanes(partners)) << (block * LANES);
                    *found = simd.store(partners);
                }
                for lane in ones(lanes).map(|lane| lane as usize) {
                    for bit in ones(found.as_flattened()[lane].into()) {
                        let rank = ranks[lane / LANES * Block::LEN + bit as usize * LANES + lane % LANES];
                        member.tally.add_one(rank as usize, tail.place());
                    }
                }
            }
        },
    );
}
