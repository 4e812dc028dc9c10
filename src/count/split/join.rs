//! The inner loop: finds every pair of an even-row and an odd-row placement that share no diagonal.
//!
//! ```text
//! for each key, and each block of even-row placements that it leaves standing:
//!     for each tail that fits the key:
//!         partners = the AND, over the tail's queens, of the placements that leave her square free
//!         queue the lanes of partners that are not zero
//!     when the queue is long:
//!         take the lowest bit of every lane, visit its cell, and keep the lanes that have more
//! ```
//!
//! No branch depends on a single placement.

use super::index::{BLOCK_LEN, Index};
use super::placements::{Placement, Placements, lanes_at};
use super::table::{Cells, LEFT_OUT};
use crate::vector::{LANES, Simd};

/// The most rows in a tail. Each has some bits in the high half of the tail's tag, for its queen's column.
pub(super) const MAX_TAIL_ROWS: usize = 4;
pub(super) const COLUMN_NUMBER_BITS: usize = 4;
/// The columns that so many bits can number.
const COLUMNS: usize = 1 << COLUMN_NUMBER_BITS;

/// A pair is one lane: the rank of the odd-row placement's columns, above the other's place in the index.
const PLACE_BITS: u32 = 20;
pub(super) const MAX_BLOCKS: usize = (1 << PLACE_BITS) / BLOCK_LEN;

/// Long enough to keep the vectors full, and short enough to stay in the first-level cache.
const QUEUE_LEN: usize = 1024;
/// How many tails are tried between two looks at the room in the queue.
const BURST: usize = 32;

/// The last few odd rows, and every placement on them.
pub(super) struct Tails<'a> {
    pub rows: &'a [&'a [Placement]],
    pub placements: &'a Placements,
    /// By the columns of all the odd rows, their rank in the table.
    pub ranks: &'a [u32],
    /// The cells between one rank and the next.
    pub stride: u32,
}

/// Room to work in, kept between joins.
pub(super) struct Joiner {
    /// The tails that fit the current key: a rank as in a pair, above the columns of the tail's queens.
    fitting: Vec<u32>,
    /// The tails that fit the first queen of the current key, its first two, and so on.
    narrowed: Vec<Placements>,
    queue: Box<Queue>,
}

/// Lanes of partners whose bits are still to be visited.
#[repr(align(32))]
struct Queue {
    partners: [u32; QUEUE_LEN + LANES],
    /// For each lane of partners, the pair that its bit 0 would be.
    pairs: [u32; QUEUE_LEN + LANES],
    found: [u32; QUEUE_LEN + LANES],
    len: usize,
}

impl Joiner {
    pub fn new() -> Self {
        Self {
            fitting: Vec::new(),
            narrowed: Vec::new(),
            queue: Box::new(Queue { partners: [0; _], pairs: [0; _], found: [0; _], len: 0 }),
        }
    }

    pub fn join<S: Simd>(&mut self, simd: S, index: &Index, tails: &Tails, cells: &mut impl Cells) {
        match tails.rows.len() {
            ..=2 => self.join_with::<S, 2>(simd, index, tails, cells),
            3 => self.join_with::<S, 3>(simd, index, tails, cells),
            _ => self.join_with::<S, MAX_TAIL_ROWS>(simd, index, tails, cells),
        }
    }

    fn join_with<S: Simd, const ROWS: usize>(&mut self, simd: S, index: &Index, tails: &Tails, cells: &mut impl Cells) {
        self.fitting.resize(self.fitting.len().max(tails.placements.len + LANES), 0);
        let Self { fitting, narrowed, queue } = self;
        simd.enable(
            #[inline(always)]
            || {
                let mut free = [[simd.splat(0); COLUMNS]; ROWS];
                let mut last_key: &[Placement] = &[];
                for (key, blocks) in index.keys() {
                    let candidates = narrow(simd, tails.placements, narrowed, last_key, key);
                    last_key = key;
                    let fitting = fit(simd, candidates, Placement::of_all(key), tails.ranks, fitting);
                    if fitting.is_empty() {
                        continue;
                    }
                    for number in blocks {
                        let block = index.block(number);
                        for (row, free) in free.iter_mut().enumerate() {
                            // A row that the tail lacks has its queen in column 0, and she attacks nothing.
                            free[0] = simd.load(&block.filled.0);
                            for square in tails.rows.get(row).copied().unwrap_or_default() {
                                free[square.tag.trailing_zeros() as usize % COLUMNS] = block.leaving_free(simd, square);
                            }
                        }
                        for burst in fitting.chunks(BURST) {
                            while queue.len + BURST * LANES > QUEUE_LEN {
                                queue.visit_lowest(simd, &index.cells, tails.stride, cells);
                            }
                            queue.push_partners(simd, &free, burst, (number * BLOCK_LEN) as u32);
                        }
                    }
                }
                while queue.len > 0 {
                    queue.visit_lowest(simd, &index.cells, tails.stride, cells);
                }
            },
        );
    }
}

/// The tails that fit all but the last queen of `key`. `levels` still holds the steps towards those of `last_key`.
fn narrow<'a, S: Simd>(
    simd: S,
    tails: &'a Placements,
    levels: &'a mut Vec<Placements>,
    last_key: &[Placement],
    key: &[Placement],
) -> &'a Placements {
    let stem = &key[..key.len().saturating_sub(1)];
    levels.resize_with(levels.len().max(stem.len()), Placements::default);
    let shared = stem.iter().zip(last_key).take_while(|(new, old)| new.tag == old.tag).count();
    for (depth, &queen) in stem.iter().enumerate().skip(shared) {
        let (wider, narrower) = levels.split_at_mut(depth);
        narrower[0].len = 0;
        narrower[0].append_avoiding(simd, wider.last().unwrap_or(tails), queen, Placement::default());
    }
    levels[..stem.len()].last().unwrap_or(tails)
}

/// The tails that share no line with `key`, and whose columns with the key's are in the table.
#[inline(always)]
fn fit<'a, S: Simd>(simd: S, tails: &Placements, key: Placement, ranks: &[u32], fitting: &'a mut [u32]) -> &'a [u32] {
    let mut len = 0;
    tails.for_each_avoiding(
        simd,
        key,
        #[inline(always)]
        |[.., tags], keep| {
            *lanes_at(fitting, len) = simd.store(simd.compress(tags, keep));
            len += keep.count_ones() as usize;
        },
    );
    let fitting = &mut fitting[..len];
    let mut kept = 0;
    for index in 0..len {
        let tag = fitting[index];
        let rank = ranks[((tag | key.tag) & Placement::COLUMNS) as usize];
        fitting[kept] = rank << PLACE_BITS | tag >> Placement::COLUMN_BITS;
        kept += usize::from(rank != LEFT_OUT);
    }
    &fitting[..kept]
}

impl Queue {
    #[inline(always)]
    fn push_partners<S: Simd, const ROWS: usize>(
        &mut self,
        simd: S,
        free: &[[S::Vector; COLUMNS]; ROWS],
        tails: &[u32],
        first_place: u32,
    ) {
        let mut len = self.len;
        for &tail in tails {
            let mut partners = free[0][tail as usize % COLUMNS];
            for (row, free) in free.iter().enumerate().skip(1) {
                partners = simd.and(partners, free[(tail >> (COLUMN_NUMBER_BITS * row)) as usize % COLUMNS]);
            }
            let keep = !simd.zero_lanes(partners);
            let first_pair = simd.splat(tail >> PLACE_BITS << PLACE_BITS | first_place);
            // The remainder changes nothing, and spares the bounds checks.
            *lanes_at(&mut self.partners, len % QUEUE_LEN) = simd.store(simd.compress(partners, keep));
            *lanes_at(&mut self.pairs, len % QUEUE_LEN) = simd.store(simd.add(first_pair, simd.lane_numbers(keep)));
            len += keep.count_ones() as usize;
        }
        self.len = len;
    }

    /// Visits the cell of the lowest bit of every lane, and keeps the lanes that have more.
    #[inline(always)]
    fn visit_lowest<S: Simd>(&mut self, simd: S, places: &[u32], stride: u32, cells: &mut impl Cells) {
        let len = self.len.min(QUEUE_LEN);
        let mut kept = 0;
        *lanes_at(&mut self.partners, len) = [0; LANES];
        for vector in 0..len.div_ceil(LANES) {
            let start = vector * LANES;
            let partners = simd.load(lanes_at(&mut self.partners, start));
            let pairs = simd.load(lanes_at(&mut self.pairs, start));
            let rest = simd.and(partners, simd.add(partners, simd.splat(u32::MAX)));
            let bit = simd.bit_position(simd.xor(partners, rest));
            *lanes_at(&mut self.found, start) = simd.store(simd.add(pairs, simd.shift_left(bit, LANES.ilog2())));
            let keep = !simd.zero_lanes(rest);
            *lanes_at(&mut self.partners, kept % QUEUE_LEN) = simd.store(simd.compress(rest, keep));
            *lanes_at(&mut self.pairs, kept % QUEUE_LEN) = simd.store(simd.compress(pairs, keep));
            kept += keep.count_ones() as usize;
        }
        self.len = kept;
        let cell_of = |pair: u32| (pair >> PLACE_BITS) * stride + places[(pair % (1 << PLACE_BITS)) as usize];
        cells.visit(&self.found[..len], cell_of);
    }
}
