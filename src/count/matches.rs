//! Listing the matches of a board: all its solutions, or the distinct ones.

use crate::backtrack::{Direction, Solutions};
use crate::board::{Solution, low_bits, ones};
use crate::task::{Stopped, Task};

/// Hands each solution that keeps to the `allowed` columns, or each `distinct` one, to `take`, in depth-first order.
pub(super) fn visit(
    allowed: &[u64],
    distinct: bool,
    task: &Task,
    mut take: impl FnMut(&Solution),
) -> Result<(), Stopped> {
    let stretches = stretches(allowed, distinct);
    for (done, allowed) in stretches.iter().enumerate() {
        task.report(done as f64 / stretches.len() as f64);
        let mut solutions = Solutions::within(allowed);
        while let Some(solution) = solutions.step(Direction::Forward, task)? {
            task.check()?;
            if !distinct || solution.is_distinct() {
                take(&solution);
            }
        }
    }
    Ok(())
}

/// The allowed columns of each stretch of the depth-first order that can hold a match.
pub(crate) fn stretches(allowed: &[u64], distinct: bool) -> Vec<Vec<u64>> {
    if distinct { distinct_starts(allowed) } else { vec![allowed.to_vec()] }
}

/// For each column in which a distinct solution could start, from the left, the squares that it could use.
///
/// No queen on an edge is nearer to a corner than the first, or some image would come earlier.
fn distinct_starts(allowed: &[u64]) -> Vec<Vec<u64>> {
    let size = allowed.len() as u32;
    let narrowed = |first: u32| {
        let middle = low_bits(size - first) & !low_bits(first);
        let sides = 1 | 1 << (size - 1);
        let mut rows = allowed.to_vec();
        for row in (0..size).filter(|row| middle >> row & 1 == 0) {
            rows[row as usize] &= !sides;
        }
        rows[0] &= 1 << first;
        rows[size as usize - 1] &= middle;
        rows
    };
    ones(allowed[0] & low_bits(size.div_ceil(2))).map(narrowed).filter(|rows| !rows.contains(&0)).collect()
}
