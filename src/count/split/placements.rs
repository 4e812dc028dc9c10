//! Lists of placements on one quarter of the board: the squares of one row parity and one column parity.

use super::lines::{LineSet, Lines};
use crate::board::ones;
use crate::count::open::OpenRows;
use crate::task::Stopped;
use crate::vector::{LANES, Lanes, Simd};

/// Some queens of one colour, as the lines that they take. That colour's diagonals are numbered densely.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    pub diagonals: u32,
    pub anti_diagonals: u32,
    /// The columns as a [`LineSet`] in the low half, or whatever the owner of the list puts in their place.
    pub tag: u32,
}

impl Placement {
    /// The low half of a tag.
    pub const COLUMN_BITS: usize = 16;
    pub const COLUMNS: u32 = (1 << Self::COLUMN_BITS) - 1;

    pub fn with(self, other: Self) -> Self {
        Self {
            diagonals: self.diagonals | other.diagonals,
            anti_diagonals: self.anti_diagonals | other.anti_diagonals,
            tag: self.tag | other.tag,
        }
    }

    pub fn meets(self, other: Self) -> bool {
        (self.diagonals & other.diagonals) | (self.anti_diagonals & other.anti_diagonals) | (self.tag & other.tag) != 0
    }
}

/// For each row of a quarter, its open squares as placements of one queen.
#[derive(Debug)]
pub(super) struct Quarter(Vec<Vec<Placement>>);

impl Quarter {
    pub fn new(open: &OpenRows, lines: &Lines, row_parity: usize, column_parity: usize) -> Self {
        let squares_of = |&row: &u32| {
            let allowed = open.rows.iter().find(|open| open.row == row).map_or(0, |open| open.columns);
            let columns = lines.columns[column_parity].iter().enumerate();
            (columns.filter(|&(_, column)| allowed >> column & 1 == 1))
                .map(|(bit, column)| Placement {
                    diagonals: 1 << ((row + lines.size - 1 - column) / 2),
                    anti_diagonals: 1 << ((row + column) / 2),
                    tag: 1 << bit,
                })
                .collect()
        };
        Self(lines.rows[row_parity].iter().map(squares_of).collect())
    }

    pub fn row(&self, bit: u32) -> &[Placement] {
        &self.0[bit as usize]
    }

    /// The squares of each of `rows`, from the edge to the centre.
    pub fn rows(&self, rows: LineSet) -> impl Iterator<Item = &[Placement]> {
        ones(rows.into()).map(|bit| self.row(bit))
    }
}

/// A list of placements, field by field. Each array has at least a vector of spare room past `len`.
#[derive(Clone, Debug, Default)]
pub(super) struct Placements {
    pub diagonals: Vec<u32>,
    pub anti_diagonals: Vec<u32>,
    pub tags: Vec<u32>,
    pub len: usize,
}

/// The vector that starts at `index`.
#[inline(always)]
fn lanes_at(array: &mut [u32], index: usize) -> &mut Lanes {
    (&mut array[index..index + LANES]).try_into().expect("the range is one vector long")
}

impl Placements {
    /// Becomes the list of the one way to place no queens.
    pub fn reset_to_nothing_placed(&mut self) {
        self.resize(1);
        self.set(0, Placement::default());
    }

    fn reserve(&mut self, more: usize) {
        let room = self.len + more + LANES;
        if self.tags.len() < room {
            for array in [&mut self.diagonals, &mut self.anti_diagonals, &mut self.tags] {
                array.resize(room, 0);
            }
        }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        let fields = self.diagonals[..self.len].iter().zip(&self.anti_diagonals).zip(&self.tags);
        fields.map(|((&diagonals, &anti_diagonals), &tag)| Placement { diagonals, anti_diagonals, tag })
    }

    /// Takes this length, for placements that are yet to be [set](Self::set).
    pub fn resize(&mut self, len: usize) {
        self.len = 0;
        self.reserve(len);
        self.len = len;
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, placement: Placement) {
        self.diagonals[index] = placement.diagonals;
        self.anti_diagonals[index] = placement.anti_diagonals;
        self.tags[index] = placement.tag;
    }

    /// Appends those of `source` that do not meet `avoided`, each joined with `added`.
    pub fn append_avoiding<S: Simd>(&mut self, simd: S, source: &Self, avoided: Placement, added: Placement) {
        self.reserve(source.len);
        let room = self.tags.len();
        let diagonals = &mut self.diagonals[..room];
        let anti_diagonals = &mut self.anti_diagonals[..room];
        let tags = &mut self.tags[..room];
        let start = self.len;
        self.len = simd.enable(
            #[inline(always)]
            move || {
                let mut len = start;
                source.for_each_avoiding(
                    simd,
                    avoided,
                    #[inline(always)]
                    |[diagonal, anti_diagonal, tag], keep| {
                        let pack = |field, more| simd.store(simd.or(simd.compress(field, keep), simd.splat(more)));
                        *lanes_at(diagonals, len) = pack(diagonal, added.diagonals);
                        *lanes_at(anti_diagonals, len) = pack(anti_diagonal, added.anti_diagonals);
                        *lanes_at(tags, len) = pack(tag, added.tag);
                        len += keep.count_ones() as usize;
                    },
                );
                len
            },
        );
    }

    /// Visits the list a vector at a time, with the lanes that do not meet `avoided`.
    #[inline(always)]
    fn for_each_avoiding<S: Simd>(&self, simd: S, avoided: Placement, mut visit: impl FnMut([S::Vector; 3], u8)) {
        let [diagonals, anti_diagonals, tags] = [&self.diagonals, &self.anti_diagonals, &self.tags]
            .map(|array| &array.as_chunks::<LANES>().0[..self.len.div_ceil(LANES)]);
        let mut left = self.len;
        for ((diagonals, anti_diagonals), tags) in diagonals.iter().zip(anti_diagonals).zip(tags) {
            let fields = [simd.load(diagonals), simd.load(anti_diagonals), simd.load(tags)];
            let on_diagonals = simd.or(
                simd.and(fields[0], simd.splat(avoided.diagonals)),
                simd.and(fields[1], simd.splat(avoided.anti_diagonals)),
            );
            let clear = simd.zero_lanes(simd.or(on_diagonals, simd.and(fields[2], simd.splat(avoided.tag))));
            if left < LANES {
                return visit(fields, clear & ((1 << left) - 1));
            }
            visit(fields, clear);
            left -= LANES;
        }
    }
}

/// Extends the placements of `levels[0]` by a queen in each of `rows`, and hands them over in batches.
///
/// A batch ends once it has `batch_len` placements, which bounds memory on any board.
pub(super) fn extend<S: Simd>(
    simd: S,
    levels: &mut [Placements],
    rows: &[&[Placement]],
    batch_len: usize,
    take: &mut dyn FnMut(&Placements) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let (current, deeper) = levels.split_first_mut().expect("there is a level for every row");
    let Some((squares, other_rows)) = rows.split_last() else { return take(current) };
    deeper[0].len = 0;
    for &square in *squares {
        if deeper[0].len >= batch_len {
            extend(simd, deeper, other_rows, batch_len, take)?;
            deeper[0].len = 0;
        }
        deeper[0].append_avoiding(simd, current, square, square);
    }
    extend(simd, deeper, other_rows, batch_len, take)
}
