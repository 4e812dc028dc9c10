//! The few vector operations that the counter and the solver are written in, and their back ends.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

use std::fmt;
use std::str::FromStr;

use crate::parse::{ParseError, parse_name};
#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) use avx512::Avx512;
#[cfg(target_arch = "aarch64")]
pub(crate) use neon::Neon;
pub(crate) use portable::Portable;

pub(crate) const LANES: usize = 8;

/// A vector in memory.
pub(crate) type Lanes = [u32; LANES];

/// A vector in memory, as bytes. A lane's lowest byte comes first.
pub(crate) type Bytes = [u8; size_of::<Lanes>()];

/// A vector in memory that lies within one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Aligned<T = Lanes>(pub T);

/// A set of lanes, with lane 0 in the lowest bit.
pub(crate) type LaneSet = u8;

/// Operations on eight 32-bit lanes. Holding a value of the type proves that the processor has them.
pub(crate) trait Simd: Copy + Send + Sync {
    type Vector: Copy;

    /// Runs `work` with this back end's instructions enabled. It must be inlined to benefit.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    fn load(self, lanes: &Lanes) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Lanes;
    fn load_bytes(self, bytes: &Bytes) -> Self::Vector;
    fn store_bytes(self, vector: Self::Vector) -> Bytes;
    fn splat(self, value: u32) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Wraps on overflow.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: u32) -> Self::Vector;
    /// Each byte becomes the number of its set bits.
    fn count_ones_by_byte(self, a: Self::Vector) -> Self::Vector;
    /// Whether some bit is set in both.
    fn intersects(self, a: Self::Vector, b: Self::Vector) -> bool;
    fn zero_lanes(self, a: Self::Vector) -> LaneSet;
    /// Moves the lanes in `keep` to the front, in order. The rest hold anything.
    fn compress(self, a: Self::Vector, keep: LaneSet) -> Self::Vector;

    /// Multiplies bytes, all below 128, and adds up the four products in each lane.
    #[inline(always)]
    fn multiply_bytes(self, [a, b, c]: [Self::Vector; 3]) -> Self::Vector {
        let [a, b, c] = [self.store_bytes(a), self.store_bytes(b), self.store_bytes(c)];
        let product = |byte: usize| u32::from(u16::from(a[byte]) * u16::from(b[byte])) * u32::from(c[byte]);
        self.load(&std::array::from_fn(|lane| (4 * lane..4 * lane + 4).map(product).sum()))
    }

    /// A lane of `a`, one of `b`, and so on.
    #[inline(always)]
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2] {
        let both = [self.store(a), self.store(b)];
        let half = |first: usize| std::array::from_fn(|lane| both[lane % 2][first + lane / 2]);
        [self.load(&half(0)), self.load(&half(LANES / 2))]
    }

    /// The top bit of each byte, with the first byte's lowest.
    #[inline(always)]
    fn top_bits(self, bytes: &Bytes) -> u32 {
        let mut bits = [0; 4];
        for (bits, &eight) in bits.iter_mut().zip(bytes.as_chunks().0) {
            // The product gathers the top bits of eight bytes in its own top byte.
            *bits =
                ((u64::from_le_bytes(eight) & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        }
        u32::from_le_bytes(bits)
    }

    /// The numbers of the lanes in `keep`, at the front.
    #[inline(always)]
    fn lane_numbers(self, keep: LaneSet) -> Self::Vector {
        self.load(&LANE_NUMBERS.0[usize::from(keep)])
    }
}

#[repr(align(64))]
struct CacheAligned<T>(T);

static LANE_NUMBERS: CacheAligned<[Lanes; 256]> = {
    let mut table = [[0; LANES]; 256];
    let mut keep = 0;
    while keep < table.len() {
        let mut rest = keep;
        let mut front = 0;
        while rest != 0 {
            table[keep][front] = rest.trailing_zeros();
            rest &= rest - 1;
            front += 1;
        }
        keep += 1;
    }
    CacheAligned(table)
};

/// The vector instructions that a count runs on. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(pub(crate) Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
    Portable(Portable),
}

/// Evaluates `$body` with the [`Simd`] of a back end. It is compiled once for each of them.
macro_rules! with_simd {
    ($backend:expr, |$simd:ident| $body:expr) => {
        match $backend.0 {
            #[cfg(target_arch = "x86_64")]
            $crate::vector::Instructions::Avx512($simd) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::vector::Instructions::Avx2($simd) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::vector::Instructions::Neon($simd) => $body,
            $crate::vector::Instructions::Portable($simd) => $body,
        }
    };
}
pub(crate) use with_simd;

impl Backend {
    /// Plain Rust, for any processor.
    pub const PORTABLE: Self = Self(Instructions::Portable(Portable));

    /// The back ends that this processor can run, fastest first.
    pub fn available() -> Vec<Self> {
        let mut backends = Vec::new();
        #[cfg(target_arch = "x86_64")]
        backends.extend(Avx512::detect().map(Instructions::Avx512).map(Self));
        #[cfg(target_arch = "x86_64")]
        backends.extend(Avx2::detect().map(Instructions::Avx2).map(Self));
        #[cfg(target_arch = "aarch64")]
        backends.extend(Neon::detect().map(Instructions::Neon).map(Self));
        backends.push(Self::PORTABLE);
        backends
    }
}

/// The fastest that this processor can run.
impl Default for Backend {
    fn default() -> Self {
        Self::available()[0]
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(_) => "neon",
            Instructions::Portable(_) => "portable",
        })
    }
}

/// Reads the name of one that is [available](Backend::available), in any letter case.
impl FromStr for Backend {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_name(text, "a back end that this processor can run", Self::available())
    }
}
