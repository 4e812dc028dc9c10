//! Finds all the placements of one colour on a row set, reusing what the last row set had in common with it.

use super::index::{BLOCK_LEN, Index};
use super::join::{COLUMN_NUMBER_BITS, Joiner, MAX_BLOCKS, MAX_TAIL_ROWS, Tails};
use super::lines::{LineSet, RowSet};
use super::placements::{self, Placement, Placements, Quarter};
use super::table::{Axis, Cells, LEFT_OUT};
use crate::board::ones;
use crate::task::{Stopped, Task};
use crate::vector::Simd;

/// How much is kept in memory at once. Work that does not fit is done in pieces and not reused.
#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Capacity {
    pub placements: usize,
    pub blocks: usize,
}

impl Capacity {
    pub const DEFAULT: Self = Self { placements: 1 << 16, blocks: 1024 };
}

// A full index still takes one more batch, which is at most twice the capacity.
const _: () = assert!(Capacity::DEFAULT.blocks + 2 * Capacity::DEFAULT.placements / BLOCK_LEN <= MAX_BLOCKS);

/// One more than the most rows that a quarter has.
const LEVELS: usize = 15;

pub(super) struct Colour<S> {
    simd: S,
    size: u32,
    capacity: Capacity,
    even: Quarter,
    odd: Quarter,
    /// By the columns of an even-row placement, its part of a cell number.
    even_cells: Vec<u32>,
    odd_axis: Axis,
    /// The even-row placements, a list for each row placed. The last is whole if `has_even_placements`.
    even_levels: Vec<Placements>,
    has_even_placements: bool,
    tail_levels: Vec<Placements>,
    /// What stands after each queen of a key.
    standing: Vec<Placements>,
    index: Index,
    /// The key rows for which the index is whole.
    indexed: Option<LineSet>,
    joiner: Joiner,
}

impl<S: Simd> Colour<S> {
    pub fn new(simd: S, size: u32, even: Quarter, odd: Quarter, capacity: Capacity) -> Self {
        let levels = || vec![Placements::default(); LEVELS];
        Self {
            simd,
            size,
            capacity,
            even,
            odd,
            even_cells: Vec::new(),
            odd_axis: Axis::default(),
            even_levels: levels(),
            has_even_placements: false,
            tail_levels: levels(),
            standing: levels(),
            index: Index::new(size),
            indexed: None,
            joiner: Joiner::new(),
        }
    }

    /// Forgets all that depended on the even rows.
    pub fn start_even_rows(&mut self, even_axis: Axis, odd_axis: Axis) {
        let cell = |&rank: &u32| if rank == LEFT_OUT { LEFT_OUT } else { rank * even_axis.stride };
        self.even_cells = even_axis.ranks.iter().map(cell).collect();
        self.odd_axis = odd_axis;
        self.has_even_placements = false;
        self.indexed = None;
    }

    /// Visits the cell of every placement of this colour on `rows`.
    pub fn visit(&mut self, rows: RowSet, cells: &mut impl Cells, task: &Task) -> Result<(), Stopped> {
        let simd = self.simd;
        let capacity = self.capacity;
        let tail_len = self.tail_len(rows);
        let key_set = ones(rows.odd.into()).skip(tail_len).map(|bit| 1 << bit).sum();
        let odd_rows: Vec<&[Placement]> = self.odd.rows(rows.odd).collect();
        let (tail_rows, key_rows) = odd_rows.split_at(tail_len);
        let tails = Tails {
            rows: tail_rows,
            placements: list_tails(simd, &mut self.tail_levels, tail_rows),
            ranks: &self.odd_axis.ranks,
            stride: self.odd_axis.stride,
        };

        if self.indexed != Some(key_set) {
            self.indexed = None;
            self.index.clear();
            let mut is_whole = true;
            let mut add_to_index = |placements: &Placements| {
                find_keys(simd, &mut Vec::new(), placements, key_rows, &mut self.standing, &mut |key, standing| {
                    if self.index.blocks() >= capacity.blocks {
                        self.joiner.join(simd, &self.index, &tails, cells);
                        self.index.clear();
                        is_whole = false;
                        task.check()?;
                    }
                    self.index.push(simd, key, standing);
                    Ok(())
                })
            };
            if self.has_even_placements {
                add_to_index(&self.even_levels[rows.even.count_ones() as usize])?;
            } else {
                let even_rows: Vec<&[Placement]> = self.even.rows(rows.even).collect();
                self.even_levels[0].reset_to_nothing_placed();
                let mut batches = 0;
                placements::extend(simd, &mut self.even_levels, &even_rows, capacity.placements, &mut |batch| {
                    batches += 1;
                    batch.retag(&self.even_cells, LEFT_OUT);
                    task.check()?;
                    add_to_index(batch)
                })?;
                self.has_even_placements = batches == 1;
            }
            if is_whole {
                self.indexed = Some(key_set);
            }
        }
        self.joiner.join(simd, &self.index, &tails, cells);
        Ok(())
    }

    /// How many odd rows go in the tail. Each row that goes in the key instead thins the blocks, but multiplies them.
    /// The choice is by measurement, and changes only the speed.
    fn tail_len(&self, rows: RowSet) -> usize {
        const SHORT_TAIL_ROWS: usize = 3;
        /// A larger board has enough placements to fill the blocks of a key with one more row.
        const MAX_SMALL_SIZE: u32 = 18;

        let odd_rows = rows.odd.count_ones() as usize;
        let key_rows_before_long_tail = if self.size > MAX_SMALL_SIZE { 2 } else { 1 };
        if odd_rows >= MAX_TAIL_ROWS + key_rows_before_long_tail {
            MAX_TAIL_ROWS
        } else {
            odd_rows.min(SHORT_TAIL_ROWS)
        }
    }
}

/// Every placement on the tail's rows, with the column of each queen in the high half of its tag.
fn list_tails<'a, S: Simd>(simd: S, levels: &'a mut [Placements], rows: &[&[Placement]]) -> &'a Placements {
    levels[0].reset_to_nothing_placed();
    for (row, squares) in rows.iter().enumerate() {
        let (done, next) = levels.split_at_mut(row + 1);
        next[0].len = 0;
        for &square in *squares {
            let tag = square.tag | square.tag.trailing_zeros() << (Placement::COLUMN_BITS + COLUMN_NUMBER_BITS * row);
            next[0].append_avoiding(simd, &done[row], square, Placement { tag, ..square });
        }
    }
    &levels[rows.len()]
}

/// Is handed a whole key, with the placements that it leaves standing.
type TakeKey<'a> = dyn FnMut(&[Placement], &Placements) -> Result<(), Stopped> + 'a;

/// Extends `key` by a queen in each of `rows`, from the centre, as long as some of `placements` stand.
fn find_keys<S: Simd>(
    simd: S,
    key: &mut Vec<Placement>,
    placements: &Placements,
    rows: &[&[Placement]],
    levels: &mut [Placements],
    take: &mut TakeKey,
) -> Result<(), Stopped> {
    if placements.len == 0 {
        return Ok(());
    }
    let Some((squares, other_rows)) = rows.split_last() else { return take(key, placements) };
    let (standing, deeper) = levels.split_first_mut().expect("there is a level for every row");
    let taken = Placement::of_all(key);
    for &square in squares.iter().filter(|square| !square.meets(taken)) {
        standing.len = 0;
        // The two quarters have no column in common.
        standing.append_avoiding(simd, placements, Placement { tag: 0, ..square }, Placement::default());
        key.push(square);
        find_keys(simd, key, standing, other_rows, deeper, take)?;
        key.pop();
    }
    Ok(())
}
