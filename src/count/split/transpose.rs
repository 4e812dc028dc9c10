//! Transposing bits and bytes, by swapping ever smaller corners (Warren, *Hacker's Delight*, 7-3).

use crate::vector::{Aligned, Simd};

/// Transposes a 32×32 matrix of bits in each lane. The rows go four and then eight at a time, which fit the registers.
#[inline(always)]
pub(super) fn transpose_bits<S: Simd>(simd: S, matrix: &mut [Aligned; 32]) {
    for first in 0..8 {
        let mut rows = [matrix[first], matrix[first + 8], matrix[first + 16], matrix[first + 24]];
        transpose_in_lanes(simd, &mut rows);
        [matrix[first], matrix[first + 8], matrix[first + 16], matrix[first + 24]] = rows;
    }
    for rows in matrix.as_chunks_mut::<8>().0 {
        swap_corners::<S, 4, 4>(simd, rows, 0x0f0f_0f0f);
        swap_corners::<S, 2, 2>(simd, rows, 0x3333_3333);
        swap_corners::<S, 1, 1>(simd, rows, 0x5555_5555);
    }
}

/// Transposes a 32×32 matrix of bytes: first within its 4×4 squares, and then the squares themselves.
#[inline(always)]
pub(super) fn transpose_bytes<S: Simd>(simd: S, rows: &mut [Aligned; 32]) {
    for four in rows.as_chunks_mut::<4>().0 {
        transpose_in_lanes(simd, four);
    }
    for first in 0..4 {
        let mut eight = [simd.splat(0); 8];
        for (index, row) in eight.iter_mut().enumerate() {
            *row = simd.load(&rows[first + 4 * index].0);
        }
        // Three perfect shuffles transpose eight by eight.
        for _ in 0..3 {
            let before = eight;
            for (index, pair) in eight.as_chunks_mut().0.iter_mut().enumerate() {
                *pair = simd.interleave(before[index], before[index + 4]);
            }
        }
        for (index, row) in eight.into_iter().enumerate() {
            rows[first + 4 * index].0 = simd.store(row);
        }
    }
}

/// Transposes a 4×4 matrix of bytes in each lane.
#[inline(always)]
fn transpose_in_lanes<S: Simd>(simd: S, rows: &mut [Aligned; 4]) {
    swap_corners::<S, 2, 16>(simd, rows, 0x0000_ffff);
    swap_corners::<S, 1, 8>(simd, rows, 0x00ff_00ff);
}

/// In each two rows that are so far `APART`, swaps the upper's high `BITS` with the lower's low ones, all along a lane.
#[inline(always)]
fn swap_corners<S: Simd, const APART: usize, const BITS: u32>(simd: S, rows: &mut [Aligned], low_bits: u32) {
    for pair in 0..rows.len() / 2 {
        let top = pair / APART * 2 * APART + pair % APART;
        let upper = simd.load(&rows[top].0);
        let lower = simd.load(&rows[top + APART].0);
        let change = simd.and(simd.xor(simd.shift_right(upper, BITS), lower), simd.splat(low_bits));
        rows[top].0 = simd.store(simd.xor(upper, simd.shift_left(change, BITS)));
        rows[top + APART].0 = simd.store(simd.xor(lower, change));
    }
}
