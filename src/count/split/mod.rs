//! The colour split. Queens on squares of different colours share no diagonal, so the two colours meet only through
//! rows and columns. `docs/counting.md` explains the method.
//!
//! ```text
//! for each set of rows that colour A might take:
//!     tally A's placements on those rows by their columns
//!     for each placement of B on the other rows, add the tally of the other columns
//! ```

mod colour;
mod index;
mod join;
mod lines;
mod placements;
mod table;

pub(super) use colour::Capacity;
use colour::Colour;
use lines::{EVEN, ODD};
pub(super) use lines::{LineSet, Lines, RowSet};
use placements::Quarter;
use table::Table;

use super::open::OpenRows;
use crate::board::low_bits;
use crate::task::{Stopped, Task};
use crate::vector::{Backend, Instructions, Simd};

/// One thread's counter of row sets. It is fastest when they come in order.
pub(super) trait Kernel {
    /// The solutions in which colour A has exactly `rows`, with the columns weighted but not the rows.
    fn count(&mut self, rows: RowSet, task: &Task) -> Result<u128, Stopped>;
}

pub(super) fn kernel<'a>(
    backend: Backend,
    open: &OpenRows,
    lines: &'a Lines,
    capacity: Capacity,
) -> Box<dyn Kernel + 'a> {
    match backend.0 {
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2(simd) => Box::new(Split::new(simd, open, lines, capacity)),
        #[cfg(target_arch = "aarch64")]
        Instructions::Neon(simd) => Box::new(Split::new(simd, open, lines, capacity)),
        Instructions::Portable(simd) => Box::new(Split::new(simd, open, lines, capacity)),
    }
}

struct Split<'a, S> {
    simd: S,
    lines: &'a Lines,
    a: Colour<S>,
    b: Colour<S>,
    table: Table,
    /// The even rows that the table and the colours are set up for.
    even_rows: Option<LineSet>,
}

impl<'a, S: Simd> Split<'a, S> {
    fn new(simd: S, open: &OpenRows, lines: &'a Lines, capacity: Capacity) -> Self {
        let quarter = |rows, columns| Quarter::new(open, lines, rows, columns);
        let a = Colour::new(simd, lines.size, quarter(EVEN, EVEN), quarter(ODD, ODD), capacity);
        let b = Colour::new(simd, lines.size, quarter(EVEN, ODD), quarter(ODD, EVEN), capacity);
        Self { simd, lines, a, b, table: Table::default(), even_rows: None }
    }
}

impl<S: Simd> Kernel for Split<'_, S> {
    fn count(&mut self, rows: RowSet, task: &Task) -> Result<u128, Stopped> {
        task.check()?;
        let Self { simd, lines, a, b, table, even_rows } = self;
        if *even_rows != Some(rows.even) {
            *even_rows = Some(rows.even);
            table.lay_out(lines, rows.even, rows.odd.count_ones());
            a.start_even_rows(table.axis(lines, EVEN, false), table.axis(lines, ODD, false));
            b.start_even_rows(table.axis(lines, ODD, true), table.axis(lines, EVEN, true));
        }
        if table.is_empty() {
            return Ok(0);
        }

        let others = |set: LineSet, count: u32| set ^ low_bits(count) as LineSet;
        let other_rows = RowSet { even: others(rows.even, lines.even_rows()), odd: others(rows.odd, lines.odd_rows()) };
        // The colour with more queens has fewer placements, and a tally costs more than a look-up.
        let mut colours = [(a, rows), (b, other_rows)];
        colours.sort_by_key(|(_, rows)| rows.even.count_ones() + rows.odd.count_ones());
        let [(roomy, roomy_rows), (crowded, crowded_rows)] = colours;

        let mut tally = table.start_tally();
        crowded.visit(crowded_rows, &mut tally, task)?;
        let placements = tally.placements;
        if placements == 0 {
            return Ok(0);
        }
        simd.enable(
            #[inline(always)]
            || table.weigh(placements),
        );
        let mut probe = table.start_probe();
        roomy.visit(roomy_rows, &mut probe, task)?;
        Ok(probe.total)
    }
}
