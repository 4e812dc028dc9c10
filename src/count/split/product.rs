//! The weighted solutions of a row set: over all cells, the two colours' counts times the weight of the columns.
//!
//! One colour's ranks are the other's places, so either tally is the other's shape turned on its side.

use super::table::{Side, Table};
use super::tally::{CounterTable, GROUP_LEN};
use crate::board::ones;
use crate::vector::Simd;

/// Cell by cell is quicker where fewer than one in this many vectors of a tally have a count, as on a crowded board.
const SPARSE_ONE_IN: usize = 3;

#[inline(always)]
pub(super) fn product<S: Simd>(simd: S, table: &Table, a: &CounterTable, b: &CounterTable) -> u128 {
    if a.has_carried() || b.has_carried() {
        by_tiles_of_words(table, a, b)
    } else if a.is_sparse(simd, SPARSE_ONE_IN) {
        by_cells(simd, table, Side::A, a, b)
    } else if b.is_sparse(simd, SPARSE_ONE_IN) {
        by_cells(simd, table, Side::B, b, a)
    } else {
        by_tiles_of_bytes(simd, table, a, b)
    }
}

/// Looks up each count of the `sparse` tally, which is that of `side`, in the `other`.
#[inline(always)]
fn by_cells<S: Simd>(simd: S, table: &Table, side: Side, sparse: &CounterTable, other: &CounterTable) -> u128 {
    let [ranked, placed] = side.parities().map(|parity| &table.axes[parity].ranked_places);
    let mut total = 0;
    for group in 0..ranked.len().div_ceil(GROUP_LEN) {
        for (other_rank, &place) in placed.iter().enumerate() {
            let counts = sparse.bytes(group, place);
            let mut flags = [0; GROUP_LEN];
            for (flag, &count) in flags.iter_mut().zip(counts) {
                *flag = if count == 0 { 0 } else { u8::MAX };
            }
            for member in ones(simd.top_bits(&flags).into()) {
                let rank = group * GROUP_LEN + member as usize;
                let partners = other.bytes(other_rank / GROUP_LEN, ranked[rank])[other_rank % GROUP_LEN];
                let (even, odd) = if side == Side::A { (rank, other_rank) } else { (other_rank, rank) };
                let weight = table.weights(even / GROUP_LEN, odd)[even % GROUP_LEN];
                total += u64::from(counts[rank % GROUP_LEN]) * u64::from(partners) * u64::from(weight);
            }
        }
    }
    total.into()
}

#[inline(always)]
fn by_tiles_of_bytes<S: Simd>(simd: S, table: &Table, a: &CounterTable, b: &CounterTable) -> u128 {
    let mut total = 0;
    for Tile { even_group, even_places, odd_group, odd_places } in tiles(table) {
        let of_b = b.bytes_by_rank(simd, odd_group, even_places);
        let mut sums = simd.splat(0);
        for ((odd_rank, &place), of_b) in (odd_group * GROUP_LEN..).zip(odd_places).zip(&of_b) {
            let of_a = simd.load_bytes(a.bytes(even_group, place));
            let weights = simd.load_bytes(table.weights(even_group, odd_rank));
            sums = simd.add(sums, simd.multiply_bytes([of_a, simd.load(&of_b.0), weights]));
        }
        total += u128::from(simd.store(sums).iter().sum::<u32>());
    }
    total
}

#[inline(always)]
fn by_tiles_of_words(table: &Table, a: &CounterTable, b: &CounterTable) -> u128 {
    let mut total = 0;
    for Tile { even_group, even_places, odd_group, odd_places } in tiles(table) {
        let of_b = b.words_by_rank(odd_group, even_places);
        // One row set has far fewer than 2⁶⁴ solutions.
        let mut sum = 0;
        for ((odd_rank, &place), of_b) in (odd_group * GROUP_LEN..).zip(odd_places).zip(&of_b) {
            let of_a = a.words(even_group, place);
            let weights = table.weights(even_group, odd_rank);
            for rank in 0..GROUP_LEN {
                sum += u64::from(of_a[rank] * u32::from(weights[rank])) * u64::from(of_b[rank]);
            }
        }
        total += u128::from(sum);
    }
    total
}

/// The cells of a group of even column sets and a group of odd ones.
struct Tile<'a> {
    even_group: usize,
    even_places: &'a [usize],
    odd_group: usize,
    odd_places: &'a [usize],
}

#[inline(always)]
fn tiles(table: &Table) -> impl Iterator<Item = Tile<'_>> {
    let [even, odd] = table.axes.each_ref().map(|axis| axis.ranked_places.chunks(GROUP_LEN).enumerate());
    even.flat_map(move |(even_group, even_places)| {
        odd.clone().map(move |(odd_group, odd_places)| Tile { even_group, even_places, odd_group, odd_places })
    })
}
