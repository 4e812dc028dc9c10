//! NEON, on 64-bit Arm. A vector is a pair of registers.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Bytes, LaneSet, Lanes, Simd};

type Pair = [uint32x4_t; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

/// Defines methods whose bodies need nothing but the processor's features to be safe.
macro_rules! methods {
    ($(fn $name:ident($this:ident $(, $argument:ident: $kind:ty)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($this $(, $argument: $kind)*) -> $output {
            // SAFETY: a `Neon` exists only once `detect` has found the feature, and every bit pattern is a valid
            // vector and a valid array of lanes.
            unsafe { $body }
        }
    )*};
}

impl Simd for Neon {
    type Vector = Pair;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    methods! {
        fn load(self, lanes: &Lanes) -> Pair { transmute::<Lanes, Pair>(*lanes) }
        fn store(self, vector: Pair) -> Lanes { transmute::<Pair, Lanes>(vector) }
        fn load_bytes(self, bytes: &Bytes) -> Pair { transmute::<Bytes, Pair>(*bytes) }
        fn store_bytes(self, vector: Pair) -> Bytes { transmute::<Pair, Bytes>(vector) }
        fn splat(self, value: u32) -> Pair { [vdupq_n_u32(value); 2] }
        fn and(self, a: Pair, b: Pair) -> Pair { [vandq_u32(a[0], b[0]), vandq_u32(a[1], b[1])] }
        fn or(self, a: Pair, b: Pair) -> Pair { [vorrq_u32(a[0], b[0]), vorrq_u32(a[1], b[1])] }
        fn xor(self, a: Pair, b: Pair) -> Pair { [veorq_u32(a[0], b[0]), veorq_u32(a[1], b[1])] }
        fn add(self, a: Pair, b: Pair) -> Pair { [vaddq_u32(a[0], b[0]), vaddq_u32(a[1], b[1])] }
        fn shift_left(self, a: Pair, bits: u32) -> Pair { a.map(|half| vshlq_u32(half, vdupq_n_s32(bits as i32))) }
        fn shift_right(self, a: Pair, bits: u32) -> Pair { a.map(|half| vshlq_u32(half, vdupq_n_s32(-(bits as i32)))) }

        fn count_ones_by_byte(self, a: Pair) -> Pair {
            a.map(|half| vreinterpretq_u32_u8(vcntq_u8(vreinterpretq_u8_u32(half))))
        }

        fn intersects(self, a: Pair, b: Pair) -> bool {
            let both = self.and(a, b);
            vmaxvq_u32(vorrq_u32(both[0], both[1])) != 0
        }

        fn zero_lanes(self, a: Pair) -> LaneSet {
            let bits = self.and(a.map(|half| vceqzq_u32(half)), self.load(&[1, 2, 4, 8, 16, 32, 64, 128]));
            vaddvq_u32(vorrq_u32(bits[0], bits[1])) as LaneSet
        }

        fn compress(self, a: Pair, keep: LaneSet) -> Pair {
            let bytes = uint8x16x2_t(vreinterpretq_u8_u32(a[0]), vreinterpretq_u8_u32(a[1]));
            self.lane_numbers(keep).map(|lanes| {
                // Lane n is bytes 4n to 4n + 3.
                let picks = vmlaq_n_u32(vdupq_n_u32(0x0302_0100), lanes, 0x0404_0404);
                vreinterpretq_u32_u8(vqtbl2q_u8(bytes, vreinterpretq_u8_u32(picks)))
            })
        }
    }
}
