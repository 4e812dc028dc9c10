//! Turns a list of even-row placements into blocks, which have one bitset a diagonal.

use std::hint::select_unpredictable;

use super::placements::{Placement, Placements};
use super::transpose::transpose_bits;
use crate::vector::{Aligned, LANES, Simd};

/// A block has a byte for each rank of a group, and so holds this many placements of each.
const LAYERS: usize = u8::BITS as usize;
const BYTES_PER_LANE: usize = size_of::<u32>();
const WORD_BITS: usize = u32::BITS as usize;

/// Up to 256 placements of one group, with a bit for each.
#[derive(Debug, Default)]
pub(super) struct Block {
    /// For each diagonal, the placements that leave it free.
    diagonals: [Aligned; WORD_BITS],
    anti_diagonals: [Aligned; WORD_BITS],
}

impl Block {
    /// Replaces `blocks` by those of one group's `placements`, which are in order of rank and have it for a tag.
    #[inline(always)]
    pub fn pack<S: Simd>(simd: S, placements: &Placements, blocks: &mut Vec<Self>) {
        blocks.clear();
        let mut last_rank = usize::MAX;
        let mut layer = 0;
        for placement in placements.iter() {
            let rank = placement.tag as usize;
            layer = select_unpredictable(rank == last_rank, layer + 1, 0);
            last_rank = rank;
            if layer / LAYERS >= blocks.len() {
                blocks.push(Self::default());
            }
            // Each word goes where the transposition will make a bit of it.
            let block = &mut blocks[layer / LAYERS];
            let bit = rank % BYTES_PER_LANE * LAYERS + layer % LAYERS;
            let lane = rank / BYTES_PER_LANE % LANES;
            block.diagonals[bit].0[lane] = !placement.diagonals;
            block.anti_diagonals[bit].0[lane] = !placement.anti_diagonals;
        }
        for block in blocks {
            transpose_bits(simd, &mut block.diagonals);
            transpose_bits(simd, &mut block.anti_diagonals);
        }
    }

    /// The placements that do not attack the one queen of `square`.
    #[inline(always)]
    pub fn leaving_free<S: Simd>(&self, simd: S, square: &Placement) -> S::Vector {
        simd.and(
            simd.load(&self.diagonals[square.diagonals.trailing_zeros() as usize % WORD_BITS].0),
            simd.load(&self.anti_diagonals[square.anti_diagonals.trailing_zeros() as usize % WORD_BITS].0),
        )
    }

    /// The bits that stand for a placement.
    #[inline(always)]
    pub fn filled<S: Simd>(&self, simd: S) -> S::Vector {
        // A placement has too few queens to take all of any sixteen diagonals.
        self.diagonals[..16].iter().fold(simd.splat(0), |filled, free| simd.or(filled, simd.load(&free.0)))
    }
}
