//! The matches of a board in depth-first order, without the long silences of plain backtracking.

use super::Solver;
use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Solution, Square, low_bits, ones};
use crate::count;
use crate::task::{Stopped, Task};
use crate::trace::Attacks;

/// Up to this size, plain backtracking never goes long without a solution.
const MAX_PLAIN_SIZE: usize = 18;
/// On a larger board, backtracking still fills in this many rows at the bottom.
const PLAIN_ROWS: usize = 12;

/// A walk through the solutions of a board up to 64×64, or through the distinct ones among them.
pub(crate) struct Walk {
    /// The allowed columns of each stretch of the order that is left, the current one last.
    stretches: Vec<Vec<u64>>,
    /// The search in the current stretch, on a board that is small enough for one.
    plain: Option<Solutions>,
    distinct: bool,
    symmetric: bool,
    direction: Direction,
    last: Option<Solution>,
}

impl Walk {
    /// Stands at `from`, which need not be a match, or else before the first match in `direction`.
    pub fn new(board: &Board, distinct: bool, from: Option<Solution>, direction: Direction) -> Self {
        let mut stretches = count::stretches(&board.open_columns(), distinct);
        if direction == Direction::Forward {
            stretches.reverse();
        }
        Self { stretches, plain: None, distinct, symmetric: false, direction, last: from }
    }

    /// Keeps to the matches that a half turn leaves unchanged, on a board up to 32×32.
    pub fn symmetric(self, symmetric: bool) -> Self {
        Self { symmetric, ..self }
    }

    /// Whether walking past so many matches beats counting the board.
    pub fn is_quicker_than_counting(board: &Board, steps: u128) -> bool {
        /// As measured: up to so many open rows, a count costs about as much as `STEPS_PER_SMALL_COUNT` matches.
        const SMALL_COUNT_ROWS: u32 = 13;
        const STEPS_PER_SMALL_COUNT: u128 = 500;
        /// Each further row makes a count so many times as long.
        const GROWTH_PER_ROW: u128 = 6;

        let open_rows = board.size().saturating_sub(board.queens().len() as u32);
        let growth = GROWTH_PER_ROW.saturating_pow(open_rows.saturating_sub(SMALL_COUNT_ROWS));
        steps <= growth.saturating_mul(STEPS_PER_SMALL_COUNT)
    }

    pub fn next(&mut self, task: &Task) -> Result<Option<Solution>, Stopped> {
        while let Some(allowed) = self.stretches.last() {
            task.check()?;
            let found = if self.symmetric {
                count::next_symmetric(allowed, self.last, self.direction, task)?
            } else if allowed.len() <= MAX_PLAIN_SIZE {
                self.plain
                    .get_or_insert_with(|| search(allowed, self.last, self.direction))
                    .step(self.direction, task)?
            } else {
                guided(allowed, self.last, self.direction, task)?
            };
            let Some(solution) = found else {
                self.stretches.pop();
                self.plain = None;
                continue;
            };
            self.last = found;
            if !self.distinct || solution.is_distinct() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

fn search(allowed: &[u64], from: Option<Solution>, direction: Direction) -> Solutions {
    let mut solutions = Solutions::within(allowed);
    match from {
        Some(from) => solutions.seek(&from),
        None => solutions.seek_end(direction.reversed()),
    }
    solutions
}

/// On a large board, backtracking can spend hours below one bad queen. Asking the solver first keeps the order.
fn guided(
    allowed: &[u64],
    from: Option<Solution>,
    direction: Direction,
    task: &Task,
) -> Result<Option<Solution>, Stopped> {
    let Some(from) = from else { return first(allowed.to_vec(), 0, direction, task) };
    let columns = from.columns();
    let last_guided = allowed.len() - PLAIN_ROWS;
    for row in (0..=last_guided.min(from.rows_within(allowed))).rev() {
        let mut narrowed = allowed.to_vec();
        for above in 0..row {
            narrowed[above] = 1 << columns[above];
        }
        let found = if row == last_guided {
            search(&narrowed, Some(from), direction).step(direction, task)?
        } else {
            let column = u32::from(columns[row]);
            narrowed[row] &= if direction == Direction::Forward { !low_bits(column + 1) } else { low_bits(column) };
            first(narrowed, row, direction, task)?
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// The first solution in `direction`, where the rows above `row` have one column each.
fn first(mut allowed: Vec<u64>, row: usize, direction: Direction, task: &Task) -> Result<Option<Solution>, Stopped> {
    task.check()?;
    if allowed.len() - row <= PLAIN_ROWS {
        return search(&allowed, None, direction).step(direction, task);
    }
    let size = allowed.len() as u32;
    let closed = Square::all(size).filter(|square| allowed[square.row as usize] >> square.column & 1 == 0);
    let board = Board::new(size).and_then(|board| board.blocking(closed)).expect("the squares are on the board");
    if Solver::new(&board).run(task)?.is_none() {
        return Ok(None);
    }
    let above: Vec<u8> = allowed[..row].iter().map(|queen| queen.trailing_zeros() as u8).collect();
    let mut columns: Vec<u32> = ones(allowed[row] & Attacks::of(&above).safe(size)).collect();
    if direction == Direction::Backward {
        columns.reverse();
    }
    for column in columns {
        allowed[row] = 1 << column;
        if let Some(solution) = first(allowed.clone(), row + 1, direction, task)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guided_walk_keeps_the_order_of_backtrack() {
        for (pins, distinct) in [(vec![], false), (vec![(19, 3), (7, 7)], false), (vec![], true)] {
            let board = Board::with_queens(20, pins).unwrap();
            let matches = Solutions::new(&board).unwrap().filter(|found| !distinct || found.is_distinct());
            let mut expected: Vec<Solution> = matches.take(40).collect();
            let walk = |from, direction| {
                let mut walk = Walk::new(&board, distinct, from, direction);
                std::iter::from_fn(|| walk.next(&Task::new()).unwrap()).take(40).collect::<Vec<_>>()
            };
            assert_eq!(walk(None, Direction::Forward), expected);
            let last = expected.pop();
            expected.reverse();
            assert_eq!(walk(last, Direction::Backward), expected);
        }
    }
}
