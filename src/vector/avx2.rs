//! AVX2, on x86-64 processors since 2013.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Bytes, LaneSet, Lanes, Simd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        is_present.then_some(Self(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Defines methods whose bodies need nothing but the processor's features to be safe.
macro_rules! methods {
    ($(fn $name:ident($this:ident $(, $argument:ident: $kind:ty)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($this $(, $argument: $kind)*) -> $output {
            // SAFETY: an `Avx2` exists only once `detect` has found the features, and every bit pattern is a valid
            // vector and a valid array of lanes.
            unsafe { $body }
        }
    )*};
}

impl Simd for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: an `Avx2` exists only once `detect` has found the features.
        unsafe { with_features(work) }
    }

    methods! {
        fn load(self, lanes: &Lanes) -> __m256i { transmute::<Lanes, __m256i>(*lanes) }
        fn store(self, vector: __m256i) -> Lanes { transmute::<__m256i, Lanes>(vector) }
        fn load_bytes(self, bytes: &Bytes) -> __m256i { transmute::<Bytes, __m256i>(*bytes) }
        fn store_bytes(self, vector: __m256i) -> Bytes { transmute::<__m256i, Bytes>(vector) }
        fn splat(self, value: u32) -> __m256i { _mm256_set1_epi32(value as i32) }
        fn and(self, a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn or(self, a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn xor(self, a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn add(self, a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn shift_left(self, a: __m256i, bits: u32) -> __m256i { _mm256_sll_epi32(a, _mm_cvtsi32_si128(bits as i32)) }
        fn shift_right(self, a: __m256i, bits: u32) -> __m256i { _mm256_srl_epi32(a, _mm_cvtsi32_si128(bits as i32)) }

        fn intersects(self, a: __m256i, b: __m256i) -> bool { _mm256_testz_si256(a, b) == 0 }

        fn top_bits(self, bytes: &Bytes) -> u32 { _mm256_movemask_epi8(self.load_bytes(bytes)) as u32 }

        fn count_ones_by_byte(self, a: __m256i) -> __m256i {
            // A shuffle looks up each half of a byte in a table of sixteen (Muła, Kurz and Lemire, 2018).
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_shuffle_epi8(table, self.and(a, self.splat(0x0f0f_0f0f)));
            let high = _mm256_shuffle_epi8(table, self.and(self.shift_right(a, 4), self.splat(0x0f0f_0f0f)));
            self.add(low, high)
        }

        fn multiply_bytes(self, factors: [__m256i; 3]) -> __m256i {
            let [a, b, c] = factors;
            let low = self.splat(0x00ff_00ff);
            let of_low = _mm256_madd_epi16(_mm256_maddubs_epi16(self.and(a, low), b), self.and(c, low));
            let high_of_a = _mm256_andnot_si256(low, a);
            let of_high = _mm256_madd_epi16(_mm256_maddubs_epi16(high_of_a, b), _mm256_srli_epi16(c, 8));
            self.add(of_low, of_high)
        }

        fn zero_lanes(self, a: __m256i) -> LaneSet {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, _mm256_setzero_si256()))) as LaneSet
        }

        fn compress(self, a: __m256i, keep: LaneSet) -> __m256i {
            _mm256_permutevar8x32_epi32(a, self.lane_numbers(keep))
        }
    }
}
