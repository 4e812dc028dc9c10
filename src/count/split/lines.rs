//! The open rows and columns by parity, and which sets of them a count must visit.

use std::cmp::{Ordering, Reverse};

use crate::board::{low_bits, ones};
use crate::count::open::OpenRows;

/// Some of the open lines of one direction and parity. The line nearest the centre has the highest bit.
pub(in crate::count) type LineSet = u32;

pub(super) const EVEN: usize = 0;
pub(super) const ODD: usize = 1;

/// The rows whose queens stand on colour A, the colour of (0, 0).
#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct RowSet {
    pub even: LineSet,
    pub odd: LineSet,
}

/// Which symmetries spare work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reduction {
    None,
    /// All eight, on an empty board.
    EvenSize,
    OddSize,
    /// The mirror alone.
    EvenSizeMirror,
    OddSizeMirror,
}

#[derive(Clone, Debug)]
pub(in crate::count) struct Lines {
    pub(super) size: u32,
    /// By parity, the board's row for each bit of a set.
    pub(super) rows: [Vec<u32>; 2],
    pub(super) columns: [Vec<u32>; 2],
    reduction: Reduction,
    /// By parity, what each set becomes when an odd-sized board is turned over. For the mirror alone, only odd columns.
    flipped: [Vec<LineSet>; 2],
}

/// 2, 1 or 0 for a pair that a symmetry swaps: the greater stands for both, and a tie for itself.
fn share<T: Ord>(this: T, image: T) -> u32 {
    match this.cmp(&image) {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

impl Lines {
    /// The largest board whose diagonals of one colour fit a lane.
    const MAX_SIZE: u32 = 32;
    /// With more open lines of a parity, the tallies would take gigabytes. Checkpoints depend on this limit.
    pub(super) const MAX_PER_PARITY: usize = 14;

    /// The lines of a board, if it is small enough for the colour split.
    pub fn new(open: &OpenRows) -> Option<Self> {
        let size = open.size;
        let by_parity = |lines: Vec<u32>| {
            [0, 1].map(|parity| {
                let mut lines: Vec<u32> = lines.iter().copied().filter(|line| line % 2 == parity).collect();
                lines.sort_by_key(|&line| Reverse(((2 * line).abs_diff(size - 1), line)));
                lines
            })
        };
        let rows = by_parity(open.rows.iter().map(|row| row.row).collect());
        let columns = by_parity(ones(open.columns).collect());
        if size > Self::MAX_SIZE || rows.iter().chain(&columns).any(|lines| lines.len() > Self::MAX_PER_PARITY) {
            return None;
        }
        let reduction = match (open.is_empty_board(), size % 2) {
            (false, _) => Reduction::None,
            (true, 0) => Reduction::EvenSize,
            (true, _) => Reduction::OddSize,
        };
        let flipped = rows.each_ref().map(|lines| match reduction {
            Reduction::OddSize => flips(lines, size),
            _ => Vec::new(),
        });
        Some(Self { size, rows, columns, reduction, flipped })
    }

    /// Also uses the mirror on a board that is not empty, if it has that symmetry. Checkpoints do not.
    pub fn using_mirror(mut self, open: &OpenRows) -> Self {
        // Of a row set and its image, the even rows decide which is counted.
        if self.reduction != Reduction::None || self.even_rows() == 0 || !open.is_own_mirror_image() {
            return self;
        }
        if self.size.is_multiple_of(2) {
            self.reduction = Reduction::EvenSizeMirror;
        } else {
            self.reduction = Reduction::OddSizeMirror;
            self.flipped[ODD] = flips(&self.columns[ODD], self.size);
        }
        self
    }

    pub fn even_rows(&self) -> u32 {
        self.rows[EVEN].len() as u32
    }

    pub fn odd_rows(&self) -> u32 {
        self.rows[ODD].len() as u32
    }

    /// The rows that are left to colour B.
    pub(super) fn other_rows(&self, RowSet { even, odd }: RowSet) -> RowSet {
        RowSet { even: even ^ low_bits(self.even_rows()) as LineSet, odd: odd ^ low_bits(self.odd_rows()) as LineSet }
    }

    /// How many odd rows colour A takes when it takes these even ones. The even rows of colour B use odd columns, and
    /// A's odd rows use the rest.
    pub fn odd_rows_for(&self, even: LineSet) -> Option<u32> {
        let count = (self.columns[ODD].len() as u32 + even.count_ones()).checked_sub(self.even_rows())?;
        (count <= self.odd_rows() && even.count_ones() <= self.columns[EVEN].len() as u32).then_some(count)
    }

    /// A set's place among those that the symmetries can swap it with. A set and its own image tie.
    fn key(&self, set: LineSet) -> LineSet {
        match self.reduction {
            Reduction::None | Reduction::OddSizeMirror => set,
            Reduction::EvenSize | Reduction::EvenSizeMirror => set.min(set ^ low_bits(self.even_rows()) as LineSet),
            Reduction::OddSize => set.min(self.flipped[EVEN][set as usize]),
        }
    }

    /// How many row sets this one stands for; 0 if another stands for it.
    pub fn row_weight(&self, RowSet { even, odd }: RowSet) -> u32 {
        match self.reduction {
            Reduction::None | Reduction::OddSizeMirror => 1,
            // The mirror swaps the colours, and the half turn swaps the parities.
            Reduction::EvenSize | Reduction::EvenSizeMirror if self.key(even) != even => 0,
            Reduction::EvenSizeMirror => 2,
            Reduction::EvenSize => 2 * share(even, self.key(odd)),
            Reduction::OddSize => {
                share((self.flipped[EVEN][even as usize], self.flipped[ODD][odd as usize]), (even, odd))
            }
        }
    }

    /// What a set of A's columns of one `parity` adds to the weight, given A's even rows; 0 if it is left out.
    pub(super) fn column_share(&self, parity: usize, columns: LineSet, even_rows: LineSet) -> u32 {
        match self.reduction {
            // The mirror.
            Reduction::OddSize | Reduction::OddSizeMirror if parity == ODD => {
                share(self.flipped[ODD][columns as usize], columns)
            }
            // Transposition.
            Reduction::EvenSize | Reduction::OddSize => share(self.key(even_rows), self.key(columns)),
            _ => 1,
        }
    }

    /// Sorts the column sets of a `parity` so that, whatever the even rows, those with a share come first.
    pub(super) fn column_order(&self, parity: usize, columns: LineSet) -> LineSet {
        match self.reduction {
            Reduction::OddSize | Reduction::OddSizeMirror if parity == ODD => {
                (self.flipped[ODD][columns as usize] < columns).into()
            }
            Reduction::EvenSize | Reduction::OddSize => self.key(columns),
            _ => columns,
        }
    }

    /// The sum of the columns' squared distances from the centre. Diagonals are shorter far from it, so a set with
    /// more spread has more placements.
    pub(super) fn column_spread(&self, parity: usize, columns: LineSet) -> u32 {
        ones(columns.into()).map(|bit| (2 * self.columns[parity][bit as usize]).abs_diff(self.size - 1).pow(2)).sum()
    }

    /// How many column sets a pair of an even and an odd one stands for, from their shares.
    pub(super) fn column_weight(&self, even_share: u32, odd_share: u32) -> u32 {
        match self.reduction {
            Reduction::EvenSize => even_share.min(odd_share),
            _ => even_share * odd_share,
        }
    }
}

fn flips(lines: &[u32], size: u32) -> Vec<LineSet> {
    let images: Vec<usize> =
        lines.iter().filter_map(|line| lines.iter().position(|other| line + other == size - 1)).collect();
    (0..1 << lines.len()).map(|set| ones(set).map(|bit| 1 << images[bit as usize]).sum()).collect()
}
