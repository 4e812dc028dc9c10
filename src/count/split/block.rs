//! Turns a list of even-row placements into blocks, which have one bitset a diagonal.

use std::hint::select_unpredictable;

use super::placements::{Placement, Placements};
use super::transpose::transpose_bits;
use crate::vector::{Aligned, LANES, Simd};

/// A block has a byte for each rank of a group, and so holds this many placements of each.
const LAYERS: usize = u8::BITS as usize;
const BYTES_PER_LANE: usize = size_of::<u32>();
const WORD_BITS: usize = u32::BITS as usize;

/// How placements are given their bits.
#[derive(Clone, Copy, Debug)]
pub(super) enum Packing {
    /// They are of this group, and each rank has a byte. That leaves gaps, but a whole vector is tallied at once.
    ByRank { group: usize },
    /// They follow each other without a gap, and are tallied singly. That is quicker where few find a partner.
    Dense,
}

/// Up to 256 placements, with a bit for each.
#[derive(Debug, Default)]
pub(super) struct Block {
    /// For each diagonal, the placements that leave it free.
    diagonals: [Aligned; WORD_BITS],
    anti_diagonals: [Aligned; WORD_BITS],
}

impl Block {
    pub const LEN: usize = WORD_BITS * LANES;

    /// Replaces `blocks` by those of `placements`.
    #[inline(always)]
    pub fn pack<S: Simd>(simd: S, placements: &Placements, packing: Packing, blocks: &mut Vec<Self>) {
        blocks.clear();
        // Each word goes where the transposition will make a bit of it.
        match packing {
            Packing::ByRank { .. } => Self::place_by_rank(placements, blocks),
            Packing::Dense => Self::place_densely(placements, blocks),
        }
        for block in blocks {
            transpose_bits(simd, &mut block.diagonals);
            transpose_bits(simd, &mut block.anti_diagonals);
        }
    }

    /// The `placements` are in order of rank, and have it for a tag.
    #[inline(always)]
    fn place_by_rank(placements: &Placements, blocks: &mut Vec<Self>) {
        let mut last_rank = usize::MAX;
        let mut layer = 0;
        for placement in placements.iter() {
            let rank = placement.tag as usize;
            layer = select_unpredictable(rank == last_rank, layer + 1, 0);
            last_rank = rank;
            if layer / LAYERS >= blocks.len() {
                blocks.push(Self::default());
            }
            let block = &mut blocks[layer / LAYERS];
            let bit = rank % BYTES_PER_LANE * LAYERS + layer % LAYERS;
            let lane = rank / BYTES_PER_LANE % LANES;
            block.diagonals[bit].0[lane] = !placement.diagonals;
            block.anti_diagonals[bit].0[lane] = !placement.anti_diagonals;
        }
    }

    /// A block's placement number `bit * LANES + lane` has that bit of that lane.
    #[inline(always)]
    fn place_densely(placements: &Placements, blocks: &mut Vec<Self>) {
        blocks.resize_with(placements.len.div_ceil(Self::LEN), Self::default);
        for (block, taken) in blocks.iter_mut().zip(placements.diagonals[..placements.len].chunks(Self::LEN)) {
            copy_inverted(taken, &mut block.diagonals);
        }
        for (block, taken) in blocks.iter_mut().zip(placements.anti_diagonals[..placements.len].chunks(Self::LEN)) {
            copy_inverted(taken, &mut block.anti_diagonals);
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

#[inline(always)]
fn copy_inverted(taken: &[u32], free: &mut [Aligned; WORD_BITS]) {
    let (whole, rest) = taken.as_chunks::<LANES>();
    for (free, taken) in free.iter_mut().zip(whole) {
        free.0 = taken.map(|taken| !taken);
    }
    for (lane, taken) in rest.iter().enumerate() {
        free[whole.len()].0[lane] = !taken;
    }
}
