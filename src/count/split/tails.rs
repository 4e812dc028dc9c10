//! The placements of one colour on a set of odd rows. Each is a key, on the central rows, and a tail, on the rest.

use std::ops::Range;

use super::keys::{Key, SQUARE_BITS, Sieve};
use super::lines::LineSet;
use super::placements::{Placement, Placements, Quarter, lanes_at};
use crate::board::ones;
use crate::task::{Stopped, Task};
use crate::vector::{LANES, Simd};

pub(super) const MAX_SQUARES: usize = 1 << SQUARE_BITS;
pub(super) const MAX_TAIL_ROWS: usize = PLACE_SHIFT / SQUARE_BITS;
const PLACE_SHIFT: usize = 16;
const TOP_BIT: u32 = 1 << 31;
/// Fills up a key's last vector. Its place is past all others.
const NO_TAIL: u32 = TOP_BIT - 1;

/// One lane: the place of the columns of the tail and its key, above the square of each of the tail's queens.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tail(u32);

impl Tail {
    #[inline(always)]
    pub fn place(self) -> usize {
        (self.0 >> PLACE_SHIFT) as usize
    }

    /// A row that the tail lacks has square 0.
    #[inline(always)]
    pub fn square(self, row: usize) -> usize {
        (self.0 >> (SQUARE_BITS * row)) as usize % MAX_SQUARES
    }
}

/// A set of odd rows, divided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct OddRows {
    pub key: LineSet,
    pub tail: LineSet,
}

impl OddRows {
    /// The first row of a key pays even at the price of a short tail. That is by measurement, and changes only the speed.
    pub fn new(rows: LineSet) -> Self {
        let tail_len = if rows.count_ones() as usize > MAX_TAIL_ROWS { MAX_TAIL_ROWS } else { MAX_TAIL_ROWS - 1 };
        let tail = ones(rows.into()).take(tail_len).map(|bit| 1 << bit).sum();
        Self { key: rows ^ tail, tail }
    }
}

/// Placements on some odd rows, as the tails that fit each key.
#[derive(Debug, Default)]
pub(super) struct Tails {
    pub rows: OddRows,
    /// The number of each key that has tails, in rising order, and where they are.
    keys: Vec<(u64, Range<usize>)>,
    tails: Vec<u32>,
}

impl Tails {
    /// Lists them all. `places` is by column set, and `levels` is room to work in: a list for each row, and one more.
    pub fn list<S: Simd>(
        simd: S,
        quarter: &Quarter,
        rows: OddRows,
        places: &[u16],
        levels: &mut [Placements],
        task: &Task,
    ) -> Result<Self, Stopped> {
        levels[0].reset_to_nothing_placed();
        for (row, squares) in quarter.rows(rows.tail).enumerate() {
            let (done, next) = levels.split_at_mut(row + 1);
            next[0].len = 0;
            for (number, &square) in (0..).zip(squares) {
                let tag = square.tag | number << (Placement::COLUMN_BITS + SQUARE_BITS * row);
                next[0].append_avoiding(simd, &done[row], square, Placement { tag, ..square });
            }
        }
        let (done, deeper) = levels.split_at_mut(rows.tail.count_ones() as usize + 1);
        let sieve = Sieve { simd, rows: &quarter.rows(rows.key).collect::<Vec<_>>(), shares_columns: true };
        let mut keys = Vec::new();
        let mut tails = Vec::new();
        sieve.sift(&done[done.len() - 1], deeper, &mut |key, fitting| {
            let start = tails.len();
            tails.extend(fitting.tags[..fitting.len].iter().map(|&tag| {
                let place = places[((tag | key.queens.tag) & Placement::COLUMNS) as usize];
                u32::from(place) << PLACE_SHIFT | tag >> Placement::COLUMN_BITS
            }));
            tails.resize(tails.len().next_multiple_of(LANES), NO_TAIL);
            keys.push((key.number, start..tails.len()));
            task.check()
        })?;
        tails.shrink_to_fit();
        Ok(Self { rows, keys, tails })
    }

    /// Becomes those of a whole [list](Self::list) whose places are among the first `places`.
    #[inline(always)]
    pub fn select<S: Simd>(&mut self, simd: S, all: &Self, places: usize) {
        self.rows = all.rows;
        self.keys.clear();
        // Adding this carries into the top bit from the first place that is too high.
        let headroom = simd.splat(TOP_BIT - ((places as u32) << PLACE_SHIFT));
        let mut len = 0;
        for (key, range) in &all.keys {
            let start = len;
            if self.tails.len() < start + range.len() {
                self.tails.resize(start + range.len(), 0);
            }
            let kept = &mut self.tails[..];
            for tails in all.tails[range.clone()].as_chunks().0 {
                let tails = simd.load(tails);
                let keep = simd.zero_lanes(simd.and(simd.add(tails, headroom), simd.splat(TOP_BIT)));
                *lanes_at(kept, len) = simd.store(simd.compress(tails, keep));
                len += keep.count_ones() as usize;
            }
            if len > start {
                self.keys.push((*key, start..len));
            }
        }
    }

    pub fn cursor(&self) -> Cursor<'_> {
        Cursor { keys: &self.keys, tails: &self.tails, current: &[] }
    }
}

/// A way through the tails, key by key in rising order.
pub(super) struct Cursor<'a> {
    /// Those not yet passed.
    keys: &'a [(u64, Range<usize>)],
    tails: &'a [u32],
    current: &'a [u32],
}

impl Cursor<'_> {
    /// Goes on to `key`.
    #[inline(always)]
    pub fn advance(&mut self, key: Key) {
        self.current = &[];
        while let Some((number, range)) = self.keys.first().filter(|(number, _)| *number <= key.number) {
            if *number == key.number {
                self.current = &self.tails[range.clone()];
            }
            self.keys = &self.keys[1..];
        }
    }

    /// The tails that fit the current key.
    #[inline(always)]
    pub fn tails(&self) -> impl ExactSizeIterator<Item = Tail> {
        self.current.iter().copied().map(Tail)
    }
}
