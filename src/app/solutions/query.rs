//! Which solutions are being browsed, and the walk from one to the next.

use crate::backtrack::{Direction, Solutions};
use crate::board::{Board, Solution, Square, low_bits, ones};
use crate::count;
use crate::solve::Solver;
use crate::task::{Stopped, Task};

/// Up to this size, plain backtracking never goes long without a solution.
const MAX_PLAIN_SIZE: usize = 18;
/// On a larger board, backtracking still fills in this many rows at the bottom.
const PLAIN_ROWS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// Its queens are the pins.
    pub board: Board,
    pub distinct: bool,
}

impl Query {
    pub fn all(size: u32) -> Self {
        Self { board: Board::new(size).expect("the tab's sizes are valid"), distinct: false }
    }

    pub fn is_filtered(&self) -> bool {
        self.distinct || !self.board.is_empty()
    }

    pub fn admits(&self, solution: &Solution) -> bool {
        solution.size() == self.board.size()
            && fits(solution.columns(), &self.board.open_columns())
            && (!self.distinct || solution.is_distinct())
    }

    /// The match next to `from` in `direction`, or the first from that direction's start. `from` need not match.
    pub fn neighbour(
        &self,
        mut from: Option<Solution>,
        direction: Direction,
        task: &Task,
    ) -> Result<Option<Solution>, Stopped> {
        let allowed = self.board.open_columns();
        let mut stretches = if self.distinct { count::distinct_starts(&allowed) } else { vec![allowed] };
        if direction == Direction::Backward {
            stretches.reverse();
        }
        for allowed in stretches {
            while let Some(solution) = neighbour(&allowed, from, direction, task)? {
                if !self.distinct || solution.is_distinct() {
                    return Ok(Some(solution));
                }
                from = Some(solution);
            }
        }
        Ok(None)
    }
}

fn fits(columns: &[u8], allowed: &[u64]) -> bool {
    columns.iter().zip(allowed).all(|(column, allowed)| allowed >> column & 1 == 1)
}

fn backtrack(
    allowed: &[u64],
    from: Option<Solution>,
    direction: Direction,
    task: &Task,
) -> Result<Option<Solution>, Stopped> {
    task.check()?;
    let mut solutions = Solutions::within(allowed);
    match from {
        Some(from) => solutions.seek(&from),
        None => solutions.seek_end(direction.reversed()),
    }
    solutions.step(direction, task)
}

/// On a large board, backtracking can spend hours below one bad queen. The solver is asked first, which keeps the order.
fn neighbour(
    allowed: &[u64],
    from: Option<Solution>,
    direction: Direction,
    task: &Task,
) -> Result<Option<Solution>, Stopped> {
    if allowed.len() <= MAX_PLAIN_SIZE {
        return backtrack(allowed, from, direction, task);
    }
    let Some(from) = from else { return first(allowed.to_vec(), 0, direction, task) };
    let (columns, last_guided) = (from.columns(), allowed.len() - PLAIN_ROWS);
    for row in (0..=last_guided).rev().filter(|&row| fits(&columns[..row], allowed)) {
        let mut narrowed = allowed.to_vec();
        (0..row).for_each(|above| narrowed[above] = 1 << columns[above]);
        let found = if row == last_guided {
            backtrack(&narrowed, Some(from), direction, task)?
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
    if allowed.len() - row <= PLAIN_ROWS {
        return backtrack(&allowed, None, direction, task);
    }
    let size = allowed.len() as u32;
    let closed = Square::all(size).filter(|square| allowed[square.row as usize] >> square.column & 1 == 0);
    let board = Board::new(size).and_then(|board| board.blocking(closed)).expect("the squares are on the board");
    if Solver::new(&board).run(task)?.is_none() {
        return Ok(None);
    }
    let above: Vec<u8> = allowed[..row].iter().map(|queen| queen.trailing_zeros() as u8).collect();
    let mut columns: Vec<u32> = ones(allowed[row] & crate::trace::Attacks::of(&above).safe(size)).collect();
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
            let query = Query { board: Board::with_queens(20, pins).unwrap(), distinct };
            let expected: Vec<_> = Solutions::new(&query.board)
                .unwrap()
                .filter(|found| !distinct || found.is_distinct())
                .take(40)
                .collect();
            let step = |from, direction| query.neighbour(from, direction, &Task::new()).unwrap();
            assert_eq!(
                (step(None, Direction::Forward), step(Some(expected[0]), Direction::Backward)),
                (Some(expected[0]), None)
            );
            for pair in expected.windows(2) {
                assert_eq!(
                    [step(Some(pair[1]), Direction::Backward), step(Some(pair[0]), Direction::Forward)],
                    [Some(pair[0]), Some(pair[1])]
                );
            }
        }
    }
}
