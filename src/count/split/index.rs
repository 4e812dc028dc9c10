//! The even-row placements that each key leaves standing, as one bitset a diagonal.

use std::ops::Range;

use super::placements::{Placement, Placements};
use crate::vector::{LANES, Lanes, Simd};

/// The placements in a block: one for each bit of a vector. Placement `LANES * bit + lane` has that bit of that lane.
pub(super) const BLOCK_LEN: usize = 32 * LANES;

/// A bitset over the placements of one block.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Bitset(pub Lanes);

#[derive(Debug)]
pub(super) struct Index {
    /// For each key, its queens in `key_queens`, and the blocks of placements that they do not attack.
    keys: Vec<(Range<usize>, Range<usize>)>,
    key_queens: Vec<Placement>,
    /// For each block: which places are filled, then which leave each diagonal free, then each anti-diagonal.
    bitsets: Vec<Bitset>,
    /// For each place of each block, its placement's part of a cell number.
    pub cells: Vec<u32>,
    /// The diagonals of one colour in one direction.
    diagonals: usize,
}

/// One block's bitsets.
pub(super) struct Block<'a> {
    pub filled: &'a Bitset,
    free_diagonals: &'a [Bitset],
    free_anti_diagonals: &'a [Bitset],
}

impl Block<'_> {
    /// The placements that do not attack the one queen of `square`.
    #[inline(always)]
    pub fn leaving_free<S: Simd>(&self, simd: S, square: &Placement) -> S::Vector {
        simd.and(
            simd.load(&self.free_diagonals[square.diagonals.trailing_zeros() as usize].0),
            simd.load(&self.free_anti_diagonals[square.anti_diagonals.trailing_zeros() as usize].0),
        )
    }
}

impl Index {
    pub fn new(size: u32) -> Self {
        Self {
            keys: Vec::new(),
            key_queens: Vec::new(),
            bitsets: Vec::new(),
            cells: Vec::new(),
            diagonals: size as usize,
        }
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.key_queens.clear();
        self.bitsets.clear();
        self.cells.clear();
    }

    /// The keys in depth-first order: queens on the first few odd rows, with the blocks that they leave standing.
    pub fn keys(&self) -> impl Iterator<Item = (&[Placement], Range<usize>)> {
        self.keys.iter().map(|(queens, blocks)| (&self.key_queens[queens.clone()], blocks.clone()))
    }

    pub fn blocks(&self) -> usize {
        self.cells.len() / BLOCK_LEN
    }

    #[inline(always)]
    pub fn block(&self, number: usize) -> Block<'_> {
        let stride = 1 + 2 * self.diagonals;
        let bitsets = &self.bitsets[number * stride..][..stride];
        let (free_diagonals, free_anti_diagonals) = bitsets[1..].split_at(self.diagonals);
        Block { filled: &bitsets[0], free_diagonals, free_anti_diagonals }
    }

    pub fn push<S: Simd>(&mut self, simd: S, key: &[Placement], standing: &Placements) {
        let first = self.blocks();
        simd.enable(
            #[inline(always)]
            || {
                for start in (0..standing.len).step_by(BLOCK_LEN) {
                    self.push_block(simd, standing, start..standing.len.min(start + BLOCK_LEN));
                }
            },
        );
        self.keys.push((self.key_queens.len()..self.key_queens.len() + key.len(), first..self.blocks()));
        self.key_queens.extend_from_slice(key);
    }

    #[inline(always)]
    fn push_block<S: Simd>(&mut self, simd: S, standing: &Placements, places: Range<usize>) {
        let filled = std::array::from_fn(|lane| {
            let bits = (places.len() + LANES - 1 - lane) / LANES;
            ((1u64 << bits) - 1) as u32
        });
        self.bitsets.push(Bitset(filled));
        for field in [&standing.diagonals, &standing.anti_diagonals] {
            let mut matrix = [simd.splat(0); 32];
            let vectors = field[places.start..places.end.next_multiple_of(LANES)].as_chunks::<LANES>().0;
            for (row, lanes) in matrix.iter_mut().zip(vectors) {
                *row = simd.load(lanes);
            }
            transpose(simd, &mut matrix);
            for &taken in &matrix[..self.diagonals] {
                let free = simd.and(simd.xor(taken, simd.splat(u32::MAX)), simd.load(&filled));
                self.bitsets.push(Bitset(simd.store(free)));
            }
        }
        let end = self.cells.len() + BLOCK_LEN;
        self.cells.extend_from_slice(&standing.tags[places]);
        self.cells.resize(end, 0);
    }
}

/// Transposes a 32×32 bit matrix in each lane, by swapping ever smaller corners (Warren, *Hacker's Delight*, 7-3).
#[inline(always)]
fn transpose<S: Simd>(simd: S, matrix: &mut [S::Vector; 32]) {
    swap_corners::<S, 16>(simd, matrix, 0x0000_ffff);
    swap_corners::<S, 8>(simd, matrix, 0x00ff_00ff);
    swap_corners::<S, 4>(simd, matrix, 0x0f0f_0f0f);
    swap_corners::<S, 2>(simd, matrix, 0x3333_3333);
    swap_corners::<S, 1>(simd, matrix, 0x5555_5555);
}

#[inline(always)]
fn swap_corners<S: Simd, const WIDTH: usize>(simd: S, matrix: &mut [S::Vector; 32], low_halves: u32) {
    for pair in 0..16 {
        let top = pair / WIDTH * 2 * WIDTH + pair % WIDTH;
        let upper = matrix[top];
        let lower = matrix[top + WIDTH];
        let change = simd.and(simd.xor(simd.shift_right(upper, WIDTH as u32), lower), simd.splat(low_halves));
        matrix[top] = simd.xor(upper, simd.shift_left(change, WIDTH as u32));
        matrix[top + WIDTH] = simd.xor(lower, change);
    }
}
