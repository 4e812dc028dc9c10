//! The colour split. Queens on squares of different colours share no diagonal, so the two colours meet only through
//! rows and columns. `docs/internals/counter.md` explains the method.
//!
//! ```text
//! for each set of rows that colour A might take:
//!     tally A's placements on those rows by their columns, and B's on the other rows
//!     for each set of columns, add A's count for it times B's for the other columns
//! ```

mod block;
mod colour;
mod join;
mod keys;
mod lines;
mod pairs;
mod placements;
mod product;
mod table;
mod tail_cache;
mod tails;
mod tally;
mod transpose;

use colour::{ColourClass, Workspace};
pub(super) use lines::{LineSet, Lines, RowSet};
use table::{Side, Table};
pub(super) use tail_cache::TailCache;
use tails::OddRows;
use tally::CounterTable;

use super::open::OpenRows;
use crate::task::{Stopped, Task};
use crate::vector::{Backend, Simd, with_simd};

/// How much is kept in memory at once. Work that does not fit is done in pieces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Capacity {
    /// The even-row placements in a batch.
    pub placements: usize,
    /// The counters in the tallies of one colour, unless a single tally needs more.
    pub counters: usize,
    /// The tails that one colour holds, unless a single list has more.
    pub tails: usize,
}

impl Capacity {
    pub const DEFAULT: Self = Self { placements: 1 << 20, counters: 1 << 23, tails: 1 << 24 };
}

/// One thread's counter of row sets. It is fastest when successive calls have the same odd rows.
pub(super) trait Kernel {
    /// The weighted solutions of some row sets that have the same even rows.
    fn count(&mut self, row_sets: &[RowSet], task: &Task) -> Result<u128, Stopped>;
}

pub(super) fn kernel<'a>(
    backend: Backend,
    open: &OpenRows,
    lines: &'a Lines,
    cache: &'a TailCache,
    capacity: Capacity,
) -> Box<dyn Kernel + 'a> {
    with_simd!(backend, |simd| Box::new(Split::new(simd, open, lines, cache, capacity)))
}

struct Split<'a, S> {
    simd: S,
    lines: &'a Lines,
    table: Table,
    a: ColourClass<'a, S>,
    b: ColourClass<'a, S>,
    workspace: Workspace,
    /// Those of colours A and B, for each of the row sets that are counted together.
    tallies: Vec<[CounterTable; 2]>,
}

impl<'a, S: Simd> Split<'a, S> {
    fn new(simd: S, open: &OpenRows, lines: &'a Lines, cache: &'a TailCache, capacity: Capacity) -> Self {
        let table = Table::new(lines);
        let [a, b] = [Side::A, Side::B].map(|side| ColourClass::new(simd, open, lines, &table, side, cache));
        Self { simd, lines, table, a, b, workspace: Workspace::new(capacity), tallies: Vec::new() }
    }

    /// How many row sets like this one can be counted together.
    fn room_for(&mut self, rows: RowSet, task: &Task) -> Result<usize, Stopped> {
        let of_a = self.a.count_tails(OddRows::new(rows.odd), &mut self.workspace, task)?;
        let of_b = self.b.count_tails(OddRows::new(self.lines.other_rows(rows).odd), &mut self.workspace, task)?;
        let capacity = self.workspace.capacity;
        let by_tails = capacity.tails / of_a.max(of_b).max(1);
        Ok(by_tails.min(capacity.counters / self.table.cells()).max(1))
    }

    fn count_together(&mut self, row_sets: &[RowSet], task: &Task) -> Result<u128, Stopped> {
        let Self { simd, lines, table, a, b, workspace, tallies } = self;
        let mut for_a = Vec::new();
        for (rows, [a, _]) in row_sets.iter().zip(&mut *tallies) {
            table.reset(a, Side::A);
            for_a.push((OddRows::new(rows.odd), a));
        }
        a.tally(row_sets[0].even, &table.ranks(Side::A), for_a, workspace, task)?;

        let mut live: Vec<_> = row_sets.iter().zip(tallies).filter(|(_, [a, _])| !a.is_blank()).collect();
        let mut for_b = Vec::new();
        for (rows, [_, b]) in &mut live {
            table.reset(b, Side::B);
            for_b.push((OddRows::new(lines.other_rows(**rows).odd), b));
        }
        b.tally(lines.other_rows(row_sets[0]).even, &table.ranks(Side::B), for_b, workspace, task)?;

        let mut total = 0;
        for (&rows, [a, b]) in live {
            task.check()?;
            let solutions = simd.enable(
                #[inline(always)]
                || product::product(*simd, table, a, b),
            );
            total += solutions * u128::from(lines.row_weight(rows));
        }
        Ok(total)
    }
}

impl<S: Simd> Kernel for Split<'_, S> {
    fn count(&mut self, row_sets: &[RowSet], task: &Task) -> Result<u128, Stopped> {
        let Some(first) = row_sets.first() else { return Ok(0) };
        self.table.lay_out(self.lines, first.even, first.odd.count_ones());
        if self.table.is_empty() {
            return Ok(0);
        }
        let passes = row_sets.len().div_ceil(self.room_for(*first, task)?);
        let together = row_sets.len().div_ceil(passes);
        if passes > 1 {
            // Each keeps the room that it once needed, which would add up to too much.
            self.tallies.clear();
        }
        self.tallies.resize_with(together.max(self.tallies.len()), Default::default);
        row_sets.chunks(together).map(|row_sets| self.count_together(row_sets, task)).sum()
    }
}
