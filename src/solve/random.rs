//! Seeded random numbers that are the same on every platform and in every release.
//!
//! Seeds name puzzles, so nothing here may change, and no crate promises that of its own numbers. The generator is
//! Wang Yi's WyRand (final version 4.2), and numbers below a bound follow Lemire (2019).

#[derive(Clone, Debug)]
pub(crate) struct Random {
    state: u64,
}

impl Random {
    pub fn with_seed(seed: u64) -> Self {
        Self { state: seed }
    }

    pub fn next_u64(&mut self) -> u64 {
        const INCREMENT: u64 = 0x2d35_8dcc_aa6c_78a5;
        const MASK: u64 = 0x8bb8_4b93_962e_acc9;
        self.state = self.state.wrapping_add(INCREMENT);
        let product = u128::from(self.state) * u128::from(self.state ^ MASK);
        (product ^ (product >> 64)) as u64
    }

    /// Each number below `bound`, which is not 0, is as likely.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.next_u64() as u32) * u64::from(bound);
            // The lowest 2³² mod `bound` fractions would favour some numbers. The first test spares the division.
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Puzzles ask for small bounds, which all but never make a draw be repeated. This one repeats a third of them.
    #[test]
    fn a_seed_gives_the_released_numbers() {
        let mut random = Random::with_seed(7);
        assert_eq!(random.next_u64(), 14_266_376_187_910_451_857);
        assert_eq!(
            [(); 6].map(|()| random.below(3_000_000_000)),
            [809_992_097, 1_208_559_295, 1_976_302_665, 666_499_084, 37_414_734, 1_652_645_749]
        );
    }
}
