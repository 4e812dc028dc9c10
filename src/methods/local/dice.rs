//! The random choices of local search.

/// The "minimal standard" generator of Park and Miller, with their multiplier of 1993.
///
/// It is one line in any language, so the programs that Learn shows have it too, and make the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dice(u64);

impl Dice {
    const MODULUS: u64 = 2_147_483_647;
    const MULTIPLIER: u64 = 48_271;

    pub fn new(seed: u64) -> Self {
        // A state of 0 would stay 0.
        Self(seed % (Self::MODULUS - 1) + 1)
    }

    /// A number below `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0 * Self::MULTIPLIER % Self::MODULUS;
        self.0 as usize % sides
    }

    /// One of some `choices`, of which there must be one at least.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ten_thousandth_state_is_that_of_minstd_rand() {
        let mut dice = Dice::new(0);
        for _ in 0..10_000 {
            dice.roll(1);
        }
        assert_eq!(dice, Dice(399_268_537));
    }
}
