//! AVX-512 on vectors of 256 bits, for its byte counts, its compression and its three-way logic.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Avx2, Bytes, LaneSet, Lanes, Simd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bitalg");
        if is_present { Avx2::detect().map(Self) } else { None }
    }
}

#[target_feature(enable = "avx512vl,avx512bitalg,bmi1,bmi2,popcnt")]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Defines methods that are the same as in AVX2.
macro_rules! as_in_avx2 {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $output:ty;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $argument: $kind)*) -> $output {
            self.0.$name($($argument),*)
        }
    )*};
}

impl Simd for Avx512 {
    type Vector = __m256i;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: an `Avx512` exists only once `detect` has found the features.
        unsafe { with_features(work) }
    }

    as_in_avx2! {
        fn load(lanes: &Lanes) -> __m256i;
        fn store(vector: __m256i) -> Lanes;
        fn load_bytes(bytes: &Bytes) -> __m256i;
        fn store_bytes(vector: __m256i) -> Bytes;
        fn splat(value: u32) -> __m256i;
        fn and(a: __m256i, b: __m256i) -> __m256i;
        fn or(a: __m256i, b: __m256i) -> __m256i;
        fn xor(a: __m256i, b: __m256i) -> __m256i;
        fn add(a: __m256i, b: __m256i) -> __m256i;
        fn shift_left(a: __m256i, bits: u32) -> __m256i;
        fn shift_right(a: __m256i, bits: u32) -> __m256i;
        fn intersects(a: __m256i, b: __m256i) -> bool;
        fn top_bits(bytes: &Bytes) -> u32;
        fn multiply_bytes(factors: [__m256i; 3]) -> __m256i;
        fn zero_lanes(a: __m256i) -> LaneSet;
    }

    #[inline(always)]
    fn count_ones_by_byte(self, a: __m256i) -> __m256i {
        // SAFETY: an `Avx512` exists only once `detect` has found the features.
        unsafe { _mm256_popcnt_epi8(a) }
    }

    #[inline(always)]
    fn compress(self, a: __m256i, keep: LaneSet) -> __m256i {
        // SAFETY: an `Avx512` exists only once `detect` has found the features.
        unsafe { _mm256_mask_compress_epi32(a, keep, a) }
    }
}
