//! Keys: placements on the most central odd rows, by which the placements on the other rows are sifted.

use super::placements::{Placement, Placements};
use crate::task::Stopped;
use crate::vector::Simd;

/// A row's squares are numbered in this many bits.
pub(super) const SQUARE_BITS: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Key {
    /// The square of each queen, with the most central row's highest. Keys are met in the rising order of this.
    pub number: u64,
    pub queens: Placement,
}

/// Is handed a whole key, with the placements that it leaves standing.
pub(super) type TakeKey<'a> = dyn FnMut(Key, &Placements) -> Result<(), Stopped> + 'a;

/// Sifts placements by each key.
#[derive(Clone, Copy)]
pub(super) struct Sieve<'a, S> {
    pub simd: S,
    /// The squares of the rows that the key still lacks, from the edge to the centre.
    pub rows: &'a [&'a [Placement]],
    /// Whether the placements' tags hold columns of the key's parity.
    pub shares_columns: bool,
}

impl<S: Simd> Sieve<'_, S> {
    /// Hands over each key that leaves some of `placements` standing. `levels` is room to work in: a list for each row.
    pub fn sift(self, placements: &Placements, levels: &mut [Placements], take: &mut TakeKey) -> Result<(), Stopped> {
        self.extend(Key::default(), placements, levels, take)
    }

    fn extend(
        self,
        key: Key,
        placements: &Placements,
        levels: &mut [Placements],
        take: &mut TakeKey,
    ) -> Result<(), Stopped> {
        if placements.len == 0 {
            return Ok(());
        }
        let Some((squares, rows)) = self.rows.split_last() else { return take(key, placements) };
        let (standing, deeper) = levels.split_first_mut().expect("there is a level for every row");
        for (number, &square) in (0..).zip(*squares).filter(|(_, square)| !square.meets(key.queens)) {
            let avoided = if self.shares_columns { square } else { Placement { tag: 0, ..square } };
            standing.len = 0;
            standing.append_avoiding(self.simd, placements, avoided, Placement::default());
            let longer = Key { number: key.number << SQUARE_BITS | number, queens: key.queens.with(square) };
            Self { rows, ..self }.extend(longer, standing, deeper, take)?;
        }
        Ok(())
    }
}
