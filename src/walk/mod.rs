//! The matches of a board in depth-first order, without the long silences of plain backtracking.

mod range;
mod stretch;
mod tails;

pub(crate) use range::MatchRange;
use stretch::Stretch;

use crate::backtrack::Direction;
use crate::board::{Board, Solution};
use crate::count::{self, Filter};
use crate::task::{Stopped, Task};

/// A walk through a filter's matches, on a board up to 64×64, or up to 32×32 for the symmetric ones.
pub(crate) struct Walk {
    /// The allowed columns of each stretch of the order that is left, the current one last.
    stretches: Vec<Vec<u64>>,
    /// The search in that one, once it has begun.
    search: Option<Stretch>,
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
        Self { stretches, search: None, distinct, symmetric, direction, last: from }
    }

    /// Whether walking past `steps` matches beats counting the board.
    pub fn is_quicker_than_counting(board: &Board, steps: u128) -> bool {
        /// As measured: up to this many open rows, a count costs about as much as `STEPS_PER_SMALL_COUNT` matches.
        const SMALL_COUNT_ROWS: u32 = 13;
        const STEPS_PER_SMALL_COUNT: u128 = 500;
        /// Each further row makes a count this many times as long.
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
            } else {
                self.search
                    .get_or_insert_with(|| Stretch::new(allowed.clone(), self.last, self.direction))
                    .next(task)?
            };
            let Some(solution) = found else {
                self.stretches.pop();
                self.search = None;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backtrack::Solutions;
    use crate::board::Square;

    #[test]
    fn the_first_solution_of_32_is_the_known_one() {
        let mut walk = Walk::new(&Filter::of(Board::new(32).unwrap()), None, Direction::Forward);
        let first = walk.next(&Task::new()).unwrap().unwrap().to_string();
        assert_eq!(first, "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22");
    }

    #[test]
    fn from_anywhere_and_both_ways_it_gives_what_backtracking_does() {
        let mut random = fastrand::Rng::with_seed(92);
        for size in (1..=14).chain(11..=14).chain(11..=14) {
            let sparseness = if size < 12 { 8 } else { 3 };
            let blocked: Vec<Square> = Square::all(size).filter(|_| random.u32(..sparseness) == 0).collect();
            let board = Board::new(size).unwrap().blocking(blocked).unwrap();
            let all: Vec<Solution> = Solutions::new(&board).unwrap().collect();
            let outsider = Solutions::new(&Board::new(size).unwrap()).unwrap().nth(random.usize(..size as usize * 9));
            for from in [None, random.choice(&all).copied(), outsider] {
                let walk = |direction| {
                    let mut walk = Walk::new(&Filter::of(board.clone()), from, direction);
                    std::iter::from_fn(|| walk.next(&Task::new()).unwrap()).collect::<Vec<_>>()
                };
                let later = all.iter().copied().filter(|&solution| from.is_none_or(|from| solution > from));
                let earlier = all.iter().rev().copied().filter(|&solution| from.is_none_or(|from| solution < from));
                assert_eq!(walk(Direction::Forward), later.collect::<Vec<_>>(), "{board:?}");
                assert_eq!(walk(Direction::Backward), earlier.collect::<Vec<_>>(), "{board:?}");
            }
        }
    }

    /// Backtracking alone would take hours.
    #[test]
    fn it_gets_past_a_column_that_only_the_top_row_can_fill_or_none() {
        let first = |open_rows: u32| {
            let board = Board::new(18).unwrap().blocking((open_rows..18).map(|row| (row, 17))).unwrap();
            Walk::new(&Filter::of(board), None, Direction::Forward).next(&Task::new()).unwrap()
        };
        let pinned = Board::with_queens(18, [(0, 17)]).unwrap();
        assert_eq!([first(1), first(0)], [Solutions::new(&pinned).unwrap().next(), None]);
    }

    /// The solver alone would take hours.
    #[test]
    fn it_gets_past_a_corner_that_leaves_just_enough_diagonals_or_too_few() {
        let board = |size: u32| {
            let corner = Square::all(size).filter(|at| at.row + at.column >= 2 * size - 1 - size / 2);
            Board::new(size).unwrap().blocking(corner).unwrap()
        };
        let first = |size| Walk::new(&Filter::of(board(size)), None, Direction::Forward).next(&Task::new()).unwrap();
        assert_eq!(first(19).unwrap().to_string(), "10 12 9 11 18 7 19 16 13 6 14 17 15 5 2 4 1 3 8");
        assert_eq!(first(24), None);
        let symmetric = Filter { symmetric: true, ..Filter::of(board(32)) };
        assert_eq!(Walk::new(&symmetric, None, Direction::Forward).next(&Task::new()), Ok(None));
        assert_eq!(crate::solve::Solver::new(&board(24)).run(&Task::new()), Ok(None));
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
