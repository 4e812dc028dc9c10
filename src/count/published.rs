//! Published counts, to stand beside a computed one as a check. Nothing is ever answered from here.

/// All solutions (OEIS A000170) and distinct ones (OEIS A002562), from 1×1.
const PUBLISHED: [(u128, u128); 27] = [
    (1, 1),
    (0, 0),
    (0, 0),
    (2, 1),
    (10, 2),
    (4, 1),
    (40, 6),
    (92, 12),
    (352, 46),
    (724, 92),
    (2680, 341),
    (14_200, 1787),
    (73_712, 9233),
    (365_596, 45_752),
    (2_279_184, 285_053),
    (14_772_512, 1_846_955),
    (95_815_104, 11_977_939),
    (666_090_624, 83_263_591),
    (4_968_057_848, 621_012_754),
    (39_029_188_884, 4_878_666_808),
    (314_666_222_712, 39_333_324_973),
    (2_691_008_701_644, 336_376_244_042),
    (24_233_937_684_440, 3_029_242_658_210),
    (227_514_171_973_736, 28_439_272_956_934),
    (2_207_893_435_808_352, 275_986_683_743_434),
    (22_317_699_616_364_044, 2_789_712_466_510_289),
    (234_907_967_154_122_528, 29_363_495_934_315_694),
];

/// What the OEIS gives for an empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Published {
    /// All solutions.
    pub all: u128,
    /// One for each family.
    pub distinct: u128,
}

/// The published counts for `size`, which exist up to 27×27.
pub fn published(size: u32) -> Option<Published> {
    PUBLISHED.get(size.checked_sub(1)? as usize).map(|&(all, distinct)| Published { all, distinct })
}
