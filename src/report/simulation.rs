//! Which classic mistakes fit an output that lacks solutions, or has a false total.
//!
//! A mistake fits if a search that makes it would find exactly what was printed.

use super::{Cause, Checker, MAX_ENUMERATED_SIZE, Tally};
use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Solution, Symmetry, attacked_below, low_bits, ones};
use crate::task::{Stopped, Task};

/// A faulty search is run to explain a bare total up to this size, where it takes no time to speak of.
const MAX_SIMULATED_SIZE: u32 = 11;

/// By rows or by columns, and from either end.
const SEARCH_ORDERS: [Symmetry; 4] = [Symmetry::Identity, Symmetry::Transpose, Symmetry::Mirror, Symmetry::QuarterTurn];

/// For boards that are all solutions, but too few.
pub(crate) fn causes_of_missing(
    checker: &Checker,
    tally: &Tally,
    is_log: bool,
    task: &Task,
) -> Result<Vec<Cause>, Stopped> {
    let Some(size) = tally.size.filter(|&size| size <= MAX_ENUMERATED_SIZE) else { return Ok(Vec::new()) };
    if tally.solutions == 0 {
        // A log with no wrong step has only been broken off.
        return if is_log { Ok(Vec::new()) } else { causes_of_total(size, 0, task) };
    }
    let mut causes = Vec::new();
    let is_found_in_some_order = |solutions: &[Solution]| {
        let has_all = |&order: &Symmetry| solutions.iter().all(|solution| checker.has(&solution.transformed(order)));
        solutions.len() == tally.solutions && SEARCH_ORDERS.iter().any(has_all)
    };
    let all = all_solutions(size, task)?;
    if is_found_in_some_order(&all[..1]) {
        causes.push(Cause::StopsAtFirst);
    }
    if !is_log && is_found_in_some_order(&without_unchoose(size)) {
        causes.push(Cause::MissingUnchoose);
    }
    let with_abs: Vec<Solution> = all.iter().copied().filter(survives_abs).collect();
    if !is_log && with_abs.len() == tally.solutions && with_abs.iter().all(|solution| checker.has(solution)) {
        causes.push(Cause::AbsoluteDiagonal);
    }
    if tally.solutions > 1 && !tally.is_one_of_each_family {
        // A console keeps the start or the end of an output. A loop ends between two columns of the first row.
        let cut = all.len() - tally.solutions;
        for (kept, edge) in [(&all[..tally.solutions], tally.solutions), (&all[cut..], cut)] {
            if is_found_in_some_order(kept) && !causes.contains(&Cause::CutByConsole) {
                causes.push(Cause::CutByConsole);
                if all[edge - 1].columns()[0] != all[edge].columns()[0] {
                    causes.push(Cause::FirstRowCutShort);
                }
            }
        }
    }
    Ok(causes)
}

/// For a false total with no boards to go by.
pub(crate) fn causes_of_total(size: u32, printed: u128, task: &Task) -> Result<Vec<Cause>, Stopped> {
    let mut causes = match printed {
        0 => vec![Cause::MissingUnchoose, Cause::BaseCaseNeverReached, Cause::TestTooStrict],
        1 => vec![Cause::StopsAtFirst],
        _ => Vec::new(),
    };
    if size > MAX_SIMULATED_SIZE {
        return Ok(causes);
    }
    if printed > 0 && without_unchoose(size).len() as u128 == printed {
        causes.push(Cause::MissingUnchoose);
    }
    if all_solutions(size, task)?.into_iter().filter(survives_abs).count() as u128 == printed {
        causes.push(Cause::AbsoluteDiagonal);
    }
    if placements(size, size - 1, &mut Vec::new()) == printed {
        causes.push(Cause::BaseCaseEarly);
    }
    Ok(causes)
}

fn all_solutions(size: u32, task: &Task) -> Result<Vec<Solution>, Stopped> {
    let mut all = Vec::new();
    if let Some(mut solutions) = Board::new(size).ok().and_then(|empty| Solutions::new(&empty).ok()) {
        while let Some(solution) = solutions.step(Direction::Forward, task)? {
            all.push(solution);
        }
    }
    Ok(all)
}

/// Whether no two queens have the same `abs(row - col)`.
fn survives_abs(solution: &Solution) -> bool {
    let indexes = solution.queens().fold(0u64, |seen, queen| seen | 1 << queen.row.abs_diff(queen.column));
    indexes.count_ones() == solution.size()
}

/// The columns of the next row that no queen of `columns` attacks, from the left.
fn safe_columns(size: u32, columns: &[u8]) -> impl Iterator<Item = u8> + use<> {
    ones(low_bits(size) & !attacked_below(columns)).map(|column| column as u8)
}

/// What a search finds if marks are never cleared. Its first dead end leaves no square open but those that its first
/// descent did not attack, and those cannot fill a board whose columns are taken.
fn without_unchoose(size: u32) -> Vec<Solution> {
    let mut columns = Vec::new();
    while let Some(column) = safe_columns(size, &columns).next() {
        columns.push(column);
    }
    Vec::from_iter((columns.len() == size as usize).then(|| Solution::from_columns(columns)))
}

/// In how many ways the search fills `rows` rows, below the queens of `columns`.
fn placements(size: u32, rows: u32, columns: &mut Vec<u8>) -> u128 {
    if columns.len() == rows as usize {
        return 1;
    }
    let mut count = 0;
    for column in safe_columns(size, columns) {
        columns.push(column);
        count += placements(size, rows, columns);
        columns.pop();
    }
    count
}
