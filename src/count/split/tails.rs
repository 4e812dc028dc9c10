//! The placements of one colour on a set of odd rows. Each is a key, on the central rows, and a tail, on the rest.

use std::ops::Range;

use super::keys::{Key, SQUARE_BITS, Sieve};
use super::lines::LineSet;
use super::placements::{Placement, Placements, Quarter};
use crate::board::ones;
use crate::task::{Stopped, Task};
use crate::vector::Simd;

const MAX_TAIL_ROWS: usize = 4;
/// A key's tails are sorted into bands of this many places, so that those which a tally has room for come first. Sorted
/// in full, neighbours would add to the same counter, and each would wait for the one before.
pub(super) const PLACES_PER_BAND: usize = 8;

/// A placement on the outermost odd rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tail {
    /// The numbers of its squares, two rows to a byte. A missing row has square 0.
    pub pairs: [u8; 2],
    /// That of its columns together with its key's.
    place: u16,
}

impl Tail {
    #[inline(always)]
    pub fn place(self) -> usize {
        self.place.into()
    }
}

/// A set of odd rows, divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct OddRows {
    pub key: LineSet,
    pub tail: LineSet,
}

impl OddRows {
    pub fn new(rows: LineSet) -> Self {
        let tail = outermost(rows, MAX_TAIL_ROWS);
        Self { key: rows ^ tail, tail }
    }

    pub fn len(self) -> u32 {
        (self.key | self.tail).count_ones()
    }

    /// The rows of each of a tail's [pairs](Tail::pairs).
    #[inline(always)]
    pub fn pairs(self) -> [LineSet; 2] {
        let outer = outermost(self.tail, (self.tail.count_ones() as usize).saturating_sub(2));
        [outer, self.tail ^ outer]
    }
}

#[inline(always)]
fn outermost(rows: LineSet, len: usize) -> LineSet {
    ones(rows.into()).take(len).map(|bit| 1 << bit).sum()
}

/// Placements on some odd rows, as the tails that fit each key.
#[derive(Debug, Default)]
pub(super) struct Tails {
    /// The number of each key that has tails, in rising order, and where they are.
    keys: Vec<(u64, Range<usize>)>,
    tails: Vec<Tail>,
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
        let [outer, _] = rows.pairs();
        // The inner pair has the second byte, however few the outer rows.
        let fields = (0..outer.count_ones() as usize).chain([2, 3]);
        for ((row, squares), field) in quarter.rows(rows.tail).enumerate().zip(fields) {
            let (done, next) = levels.split_at_mut(row + 1);
            next[0].len = 0;
            for (number, &square) in (0..).zip(squares) {
                let tag = square.tag | number << (Placement::COLUMN_BITS + SQUARE_BITS * field);
                next[0].append_avoiding(simd, &done[row], square, Placement { tag, ..square });
            }
        }
        let (done, deeper) = levels.split_at_mut(rows.tail.count_ones() as usize + 1);
        let sieve = Sieve { simd, rows: &quarter.rows(rows.key).collect::<Vec<_>>(), shares_columns: true };
        let mut keys = Vec::new();
        let mut tails = Vec::new();
        let mut next_in_band = vec![0; places.iter().max().map_or(0, |&last| usize::from(last)) / PLACES_PER_BAND + 1];
        sieve.sift(&done[done.len() - 1], deeper, &mut |key, fitting| {
            let start = tails.len();
            let unsorted = fitting.tags[..fitting.len].iter().map(|&tag| {
                let place = places[((tag | key.queens.tag) & Placement::COLUMNS) as usize];
                Tail { pairs: ((tag >> Placement::COLUMN_BITS) as u16).to_le_bytes(), place }
            });
            append_by_band(unsorted, &mut next_in_band, &mut tails);
            keys.push((key.number, start..tails.len()));
            task.check()
        })?;
        tails.shrink_to_fit();
        Ok(Self { keys, tails })
    }

    pub fn len(&self) -> usize {
        self.tails.len()
    }

    pub fn cursor(&self) -> TailCursor<'_> {
        TailCursor { keys: &self.keys, tails: &self.tails, current: &[] }
    }
}

/// A counting sort. `next_in_band` is room to work in.
fn append_by_band(unsorted: impl Iterator<Item = Tail> + Clone, next_in_band: &mut [usize], tails: &mut Vec<Tail>) {
    next_in_band.fill(0);
    for tail in unsorted.clone() {
        next_in_band[tail.place() / PLACES_PER_BAND] += 1;
    }
    let mut end = tails.len();
    for count in &mut *next_in_band {
        end += std::mem::replace(count, end);
    }
    tails.resize(end, Tail::default());
    for tail in unsorted {
        let next = &mut next_in_band[tail.place() / PLACES_PER_BAND];
        tails[*next] = tail;
        *next += 1;
    }
}

/// A way through the tails, key by key in rising order.
pub(super) struct TailCursor<'a> {
    /// Those not yet passed.
    keys: &'a [(u64, Range<usize>)],
    tails: &'a [Tail],
    current: &'a [Tail],
}

impl<'a> TailCursor<'a> {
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

    /// The tails that fit the current key, as far as they are in the first `places`, a whole number of bands.
    #[inline(always)]
    pub fn tails(&self, places: usize) -> impl Iterator<Item = Tail> + use<'a> {
        self.current.iter().copied().take_while(move |tail| tail.place() < places)
    }
}
