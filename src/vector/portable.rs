//! Arrays, which the compiler vectorises as far as the target allows.

use std::array::from_fn;

use super::{Bytes, LANES, LaneSet, Lanes, Simd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portable;

macro_rules! lane_by_lane {
    ($($name:ident($($vector:ident),* $(; $bits:ident)?) => $value:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($vector: Lanes),* $(, $bits: u32)?) -> Lanes {
            from_fn(|lane| {
                $(let $vector = $vector[lane];)*
                $value
            })
        }
    )*};
}

impl Simd for Portable {
    type Vector = Lanes;

    lane_by_lane! {
        store(a) => a;
        and(a, b) => a & b;
        or(a, b) => a | b;
        xor(a, b) => a ^ b;
        add(a, b) => a.wrapping_add(b);
        shift_left(a; bits) => a << bits;
        shift_right(a; bits) => a >> bits;
        count_ones_by_byte(a) => {
            let twos = a - (a >> 1 & 0x5555_5555);
            let fours = (twos & 0x3333_3333) + (twos >> 2 & 0x3333_3333);
            (fours + (fours >> 4)) & 0x0f0f_0f0f
        };
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Lanes {
        *lanes
    }

    #[inline(always)]
    fn load_bytes(self, bytes: &Bytes) -> Lanes {
        from_fn(|lane| u32::from_le_bytes(bytes.as_chunks().0[lane]))
    }

    #[inline(always)]
    fn store_bytes(self, a: Lanes) -> Bytes {
        let mut bytes = Bytes::default();
        for (bytes, lane) in bytes.as_chunks_mut().0.iter_mut().zip(a) {
            *bytes = lane.to_le_bytes();
        }
        bytes
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Lanes {
        [value; LANES]
    }

    #[inline(always)]
    fn intersects(self, a: Lanes, b: Lanes) -> bool {
        self.and(a, b) != [0; LANES]
    }

    #[inline(always)]
    fn zero_lanes(self, a: Lanes) -> LaneSet {
        (0..LANES).fold(0, |set, lane| set | LaneSet::from(a[lane] == 0) << lane)
    }

    #[inline(always)]
    fn compress(self, a: Lanes, keep: LaneSet) -> Lanes {
        let numbers = self.lane_numbers(keep);
        from_fn(|lane| a[numbers[lane] as usize % LANES])
    }
}
