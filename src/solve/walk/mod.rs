//! The matches of a board in depth-first order, without the long silences of plain backtracking.

use super::within::any_solution;
use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Solution, low_bits};
use crate::count::{self, Filter};
use crate::task::{Stopped, Task};

/// Up to this size, plain backtracking never goes long without a solution.
const MAX_PLAIN_SIZE: usize = 18;
/// On a larger board, backtracking still fills in this many rows at the bottom.
const PLAIN_ROWS: usize = 12;

/// A walk through a filter's matches, on a board up to 64×64, or up to 32×32 for the symmetric ones.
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
    pub fn new(filter: &Filter, from: Option<Solution>, direction: Direction) -> Self {
        let Filter { ref board, distinct, symmetric } = *filter;
        let mut stretches = count::stretches(&board.open_columns(), distinct);
        if direction == Direction::Forward {
            stretches.reverse();
        }
        Self { stretches, plain: None, distinct, symmetric, direction, last: from }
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
            narrowed[row] &= beyond(columns[row].into(), direction);
            first(narrowed, row, direction, task)?
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// The columns that come after this one in `direction`.
fn beyond(column: u32, direction: Direction) -> u64 {
    if direction == Direction::Forward { !low_bits(column + 1) } else { low_bits(column) }
}

/// The first solution in `direction`, where the rows above `top` have one column each.
///
/// Any solution shows where each row's queen stands at the latest, so only the columns before hers are in question.
fn first(mut allowed: Vec<u64>, top: usize, direction: Direction, task: &Task) -> Result<Option<Solution>, Stopped> {
    let Some(mut witness) = any_solution(&allowed, top, task)? else { return Ok(None) };
    for row in top..allowed.len() - PLAIN_ROWS {
        loop {
            allowed[row] &= beyond(witness[row], direction.reversed());
            let Some(earlier) = any_solution(&allowed, row, task)? else { break };
            witness = earlier;
        }
        allowed[row] = 1 << witness[row];
    }
    search(&allowed, None, direction).step(direction, task)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_solution_of_32_is_the_known_one() {
        let mut walk = Walk::new(&Filter::of(Board::new(32).unwrap()), None, Direction::Forward);
        let first = walk.next(&Task::new()).unwrap().unwrap().to_string();
        assert_eq!(first, "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22");
    }

    #[test]
    fn the_guided_walk_keeps_the_order_of_backtrack() {
        for (pins, distinct) in [(vec![], false), (vec![(19, 3), (7, 7)], false), (vec![], true)] {
            let board = Board::with_queens(20, pins).unwrap();
            let matches = Solutions::new(&board).unwrap().filter(|found| !distinct || found.is_distinct());
            let mut expected: Vec<Solution> = matches.take(40).collect();
            let walk = |from, direction| {
                let mut walk = Walk::new(&Filter { distinct, ..Filter::of(board.clone()) }, from, direction);
                std::iter::from_fn(|| walk.next(&Task::new()).unwrap()).take(40).collect::<Vec<_>>()
            };
            assert_eq!(walk(None, Direction::Forward), expected);
            let last = expected.pop();
            expected.reverse();
            assert_eq!(walk(last, Direction::Backward), expected);
        }
    }
}
