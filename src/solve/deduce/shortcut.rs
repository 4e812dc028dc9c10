//! A search for the fewest crosses that force a queen.
//!
//! ```text
//! positions = {start}
//! until a position forces a queen:
//!     positions = each of them with one more cross, in every way that can be proved
//!     keep those whose lines have the fewest squares, as many as the work allows
//! ```
//!
//! Where all the positions can be kept, no fewer crosses would do.

use std::collections::{BTreeMap, BTreeSet};

use super::chain::is_refuted;
use super::remaining::Remaining;
use crate::board::Square;
use crate::task::{Stopped, Task};

/// The trial queens of one search, times the rows that each strikes. A limit on time would give other hints on other
/// machines. With this, a hard 12×12 keeps a few hundred positions, and a 32×32 one or two.
const WORK: usize = 800_000;

type Crossed = BTreeSet<Square>;

/// The smallest sets that it finds, of at most `most` crosses. No queen is forced at the `start`.
pub(super) fn shortcuts(start: &Remaining, most: usize, task: &Task) -> Result<Vec<Crossed>, Stopped> {
    let width = WORK / (most * start.squares().count() * start.open_row_count());
    let mut positions = vec![Crossed::new()];
    for crosses_left in (0..most).rev() {
        task.check()?;
        let mut ranked = with_one_more(start, &positions);
        ranked.retain(|(counts, _)| counts[0] <= crosses_left + 1);
        ranked.sort_unstable();
        ranked.truncate(width);
        let forcing = ranked.partition_point(|(counts, _)| counts[0] == 1);
        positions = ranked.into_iter().map(|(_, crossed)| crossed).collect();
        if forcing > 0 {
            positions.truncate(forcing);
            return Ok(positions);
        }
    }
    Ok(Vec::new())
}

/// Each position that is one cross on from some of `positions`, after its [counts](Remaining::line_counts).
fn with_one_more(start: &Remaining, positions: &[Crossed]) -> Vec<(Vec<usize>, Crossed)> {
    let mut found = BTreeMap::new();
    for crossed in positions {
        let position = start.without(crossed);
        for square in position.squares().filter(|&square| is_refuted(&position, square)) {
            let mut more = crossed.clone();
            more.insert(square);
            found.entry(more).or_insert_with(|| position.without([&square]).line_counts());
        }
    }
    found.into_iter().map(|(crossed, counts)| (counts, crossed)).collect()
}
