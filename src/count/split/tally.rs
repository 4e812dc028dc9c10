//! How many placements one colour has for each pair of column sets, counted in bytes.

use super::transpose::transpose_bytes;
use crate::vector::{Aligned, Bytes, Simd};

/// The ranks that share a vector of counters, one byte each.
pub(super) const GROUP_LEN: usize = size_of::<Bytes>();
/// A counter is carried over once it has its top bit. It cannot wrap first, since a step adds less than that.
const TOP_BITS: u32 = 0x8080_8080;
pub(super) const MAX_STEP: usize = 128;

/// A counter for each *rank*, a column set of the even rows, and each *place*, a column set of the odd rows.
#[derive(Debug, Default)]
pub(super) struct CounterTable {
    /// For each group of ranks, a vector for each place.
    counters: Vec<Aligned<Bytes>>,
    /// What was taken out of each counter. It is empty until one fills up.
    carried: Vec<[u32; GROUP_LEN]>,
    places: usize,
}

impl CounterTable {
    pub fn reset(&mut self, ranks: usize, places: usize) {
        self.places = places;
        self.carried.clear();
        self.counters.clear();
        self.counters.resize(ranks.div_ceil(GROUP_LEN) * places, Aligned::default());
    }

    pub fn places(&self) -> usize {
        self.places
    }

    pub fn is_blank(&self) -> bool {
        !self.has_carried() && self.counters.iter().all(|counters| counters.0 == [0; GROUP_LEN])
    }

    /// Whether fewer than one in `one_in` vectors of counters have a count.
    #[inline(always)]
    pub fn is_sparse<S: Simd>(&self, simd: S, one_in: usize) -> bool {
        let mut to_find = self.counters.len() / one_in;
        for counters in &self.counters {
            if to_find == 0 {
                return false;
            }
            to_find -= usize::from(simd.intersects(simd.load_bytes(&counters.0), simd.splat(u32::MAX)));
        }
        to_find > 0
    }

    pub fn has_carried(&self) -> bool {
        !self.carried.is_empty()
    }

    #[inline(always)]
    pub fn group(&mut self, group: usize) -> GroupCounters<'_> {
        let total = self.counters.len();
        let first = group * self.places;
        GroupCounters { by_place: &mut self.counters[first..][..self.places], carried: &mut self.carried, first, total }
    }

    #[inline(always)]
    pub fn add_one(&mut self, rank: usize, place: usize) {
        let total = self.counters.len();
        let index = rank / GROUP_LEN * self.places + place;
        let counters = &mut self.counters[index].0;
        counters[rank % GROUP_LEN] += 1;
        if usize::from(counters[rank % GROUP_LEN]) >= MAX_STEP {
            carry(counters, &mut self.carried, index, total);
        }
    }

    /// The counts of a group at one place, in a tally that has not carried.
    #[inline(always)]
    pub fn bytes(&self, group: usize, place: usize) -> &Bytes {
        &self.counters[group * self.places + place].0
    }

    /// The counts of a group at one place.
    #[inline(always)]
    pub fn words(&self, group: usize, place: usize) -> [u32; GROUP_LEN] {
        let mut words = self.carried.get(group * self.places + place).copied().unwrap_or_default();
        for (word, &byte) in words.iter_mut().zip(self.bytes(group, place)) {
            *word += u32::from(byte);
        }
        words
    }

    /// For each rank of a group, its counts at some `places`, in a tally that has not carried.
    #[inline(always)]
    pub fn bytes_by_rank<S: Simd>(&self, simd: S, group: usize, places: &[usize]) -> [Aligned; GROUP_LEN] {
        let mut rows = [Aligned::default(); GROUP_LEN];
        for (row, &place) in rows.iter_mut().zip(places) {
            row.0 = simd.store(simd.load_bytes(self.bytes(group, place)));
        }
        transpose_bytes(simd, &mut rows);
        rows
    }

    /// For each rank of a group, its counts at some `places`.
    #[inline(always)]
    pub fn words_by_rank(&self, group: usize, places: &[usize]) -> [[u32; GROUP_LEN]; GROUP_LEN] {
        let mut by_rank = [[0; GROUP_LEN]; GROUP_LEN];
        for (index, &place) in (0..GROUP_LEN).zip(places) {
            for (counts, word) in by_rank.iter_mut().zip(self.words(group, place)) {
                counts[index] = word;
            }
        }
        by_rank
    }
}

/// The counters of one group of ranks.
pub(super) struct GroupCounters<'a> {
    by_place: &'a mut [Aligned<Bytes>],
    carried: &'a mut Vec<[u32; GROUP_LEN]>,
    /// Where they start among the tally's vectors, and how many those are.
    first: usize,
    total: usize,
}

impl GroupCounters<'_> {
    /// Adds a vector of bytes, none above [`MAX_STEP`].
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, place: usize, step: S::Vector) {
        let counters = &mut self.by_place[place].0;
        let sums = simd.add(simd.load_bytes(counters), step);
        *counters = simd.store_bytes(sums);
        if simd.intersects(sums, simd.splat(TOP_BITS)) {
            carry(counters, self.carried, self.first + place, self.total);
        }
    }
}

/// Empties `counters`, which are at `index` among `len`.
#[cold]
#[inline(never)]
fn carry(counters: &mut Bytes, carried: &mut Vec<[u32; GROUP_LEN]>, index: usize, len: usize) {
    /// With room for a counter's own byte, and for the largest weight.
    const MAX_CARRIED: u32 = u32::MAX / 8;

    carried.resize(len, [0; GROUP_LEN]);
    for (sum, count) in carried[index].iter_mut().zip(std::mem::take(counters)) {
        *sum += u32::from(count);
        assert!(*sum <= MAX_CARRIED, "a cell of the tally overflowed");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vector::Portable;

    #[test]
    fn counts_stay_whole_past_a_byte_and_when_turned_by_rank() {
        let mut dice = fastrand::Rng::with_seed(1);
        let mut tally = CounterTable::default();
        for (steps, largest, is_carried) in [(20, 6, false), (200, MAX_STEP as u8, true)] {
            tally.reset(GROUP_LEN + 1, 3);
            assert!(tally.is_blank());
            let mut expected = [[0; GROUP_LEN]; 3];
            for _ in 0..steps {
                let place = dice.usize(..3);
                let step: [u8; GROUP_LEN] = std::array::from_fn(|_| dice.u8(..=largest));
                tally.group(1).add(Portable, place, Portable.load_bytes(&step));
                for (sum, count) in expected[place].iter_mut().zip(step) {
                    *sum += u32::from(count);
                }
            }
            assert_eq!((tally.is_blank(), tally.has_carried()), (false, is_carried));
            assert_eq!([0, 1, 2].map(|place| tally.words(1, place)), expected);
            assert_eq!(tally.words(0, 2), [0; GROUP_LEN]);
            let by_rank = tally.words_by_rank(1, &[2, 0]);
            for (rank, counts) in by_rank.iter().enumerate() {
                assert_eq!(counts[..3], [expected[2][rank], expected[0][rank], 0]);
            }
            if !is_carried {
                let bytes = tally.bytes_by_rank(Portable, 1, &[2, 0]).map(|counts| Portable.store_bytes(counts.0));
                assert_eq!(bytes.map(|counts| counts.map(u32::from)), by_rank);
            }
        }
    }
}
