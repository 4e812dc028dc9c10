//! The few solutions that a turn leaves unchanged, and the count of distinct solutions that follows from them.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::has_no_solution;
use crate::backtrack::Direction;
use crate::board::{Line, Solution, Square, Symmetry, low_bits, mirrored, ones};
use crate::task::{self, Stopped, Task};

const HALF_TURN: &[Symmetry] = &[Symmetry::Identity, Symmetry::HalfTurn];
const QUARTER_TURNS: &[Symmetry] =
    &[Symmetry::Identity, Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::ThreeQuarterTurn];

/// On a smaller board the search is over before threads would have started.
const MIN_THREADED_SIZE: u32 = 16;
/// Each queen brings her image, so the search ends by the middle row. This near it, it is too short to cancel.
const UNWATCHED_ROWS: u32 = 5;

/// The number of families among `all` the solutions of an empty board, by Burnside's lemma.
pub(crate) fn distinct(size: u32, all: u128, threads: NonZeroUsize, task: &Task) -> Result<u128, Stopped> {
    // Only on 1×1 does a reflection leave a solution unchanged.
    if size == 1 {
        return Ok(all);
    }
    let by_half_turn = unchanged(size, HALF_TURN, threads, task)?;
    let by_each_quarter_turn = unchanged(size, QUARTER_TURNS, threads, task)?;
    Ok((all + by_half_turn + 2 * by_each_quarter_turn) / Symmetry::ALL.len() as u128)
}

/// The lines that are taken, by [`Line`].
#[derive(Clone, Copy)]
struct Taken([u64; 4]);

impl Taken {
    /// An odd board has its one unpaired queen in the centre.
    fn at_start(size: u32) -> Self {
        let centre = (size % 2 == 1).then_some(Square::new(size / 2, size / 2));
        let empty = Self([0; 4]);
        centre.and_then(|centre| empty.with_orbit(centre, &[Symmetry::Identity], size)).unwrap_or(empty)
    }

    /// With a queen on `square` and on each of its images, if they all fit.
    fn with_orbit(mut self, square: Square, turns: &[Symmetry], size: u32) -> Option<Self> {
        for turn in turns {
            let image = turn.apply(square, size);
            for (taken, line) in self.0.iter_mut().zip(Line::ALL) {
                let bit = 1 << line.index(image, size);
                if *taken & bit != 0 {
                    return None;
                }
                *taken |= bit;
            }
        }
        Some(self)
    }

    /// The topmost row without a queen, and its safe columns.
    fn next_row(self, size: u32) -> Option<(u32, u64)> {
        let [rows, columns, diagonals, anti_diagonals] = self.0;
        let row = rows.trailing_ones();
        if row >= size {
            return None;
        }
        let attacked = columns | mirrored(diagonals >> row, size) | anti_diagonals >> row;
        Some((row, low_bits(size) & !attacked))
    }
}

/// How many solutions within the `allowed` columns a half turn leaves unchanged, or how many `distinct` ones.
pub(super) fn count(allowed: &[u64], distinct: bool, task: &Task) -> Result<u128, Stopped> {
    let size = allowed.len() as u32;
    if size > 1 && !distinct && allowed.iter().all(|&columns| columns == low_bits(size)) {
        return unchanged(size, HALF_TURN, task::cores(), task);
    }
    let mut count = 0;
    visit(allowed, distinct, task, |_| count += 1)?;
    Ok(count)
}

/// Hands each of them to `take`, in depth-first order.
pub(super) fn visit(
    allowed: &[u64],
    distinct: bool,
    task: &Task,
    mut take: impl FnMut(&Solution),
) -> Result<(), Stopped> {
    HalfBoard::new(allowed, Direction::Forward, task).search(None, &mut |solution| {
        if !distinct || solution.is_distinct() {
            take(&solution);
        }
        ControlFlow::Continue(())
    })?;
    Ok(())
}

/// The first of them beyond `from`, which need not be one, or else the first of all in `direction`.
pub(crate) fn next(
    allowed: &[u64],
    from: Option<Solution>,
    direction: Direction,
    task: &Task,
) -> Result<Option<Solution>, Stopped> {
    if from.is_none() && has_no_solution(allowed, task)? {
        return Ok(None);
    }
    let is_beyond =
        |found: Solution, from: Solution| if direction == Direction::Forward { found > from } else { found < from };
    HalfBoard::new(allowed, direction, task).search(from.as_ref().map(Solution::columns), &mut |found| {
        if from.is_none_or(|from| is_beyond(found, from)) {
            ControlFlow::Break(found)
        } else {
            ControlFlow::Continue(())
        }
    })
}

type Take<'a> = dyn FnMut(Solution) -> ControlFlow<Solution> + 'a;

/// A search of the top half of a board, where each queen brings her image. That half decides the order too.
struct HalfBoard<'a> {
    /// The columns whose images are allowed as well.
    allowed: Vec<u64>,
    columns: Vec<u8>,
    direction: Direction,
    task: &'a Task,
}

impl<'a> HalfBoard<'a> {
    fn new(allowed: &[u64], direction: Direction, task: &'a Task) -> Self {
        let size = allowed.len();
        let images = allowed.iter().rev().map(|&columns| mirrored(columns, size as u32));
        let allowed = allowed.iter().zip(images).map(|(columns, images)| columns & images).collect();
        Self { allowed, columns: vec![size as u8 / 2; size], direction, task }
    }

    /// Goes on until `take` breaks. It leaves out the top halves that come before that of the columns `from`.
    fn search(mut self, from: Option<&[u8]>, take: &mut Take) -> Result<Option<Solution>, Stopped> {
        let size = self.allowed.len() as u32;
        let middle = size / 2;
        if size % 2 == 1 && self.allowed[middle as usize] >> middle & 1 == 0 {
            return Ok(None);
        }
        self.descend(Taken::at_start(size), from, take)
    }

    fn descend(&mut self, taken: Taken, from: Option<&[u8]>, take: &mut Take) -> Result<Option<Solution>, Stopped> {
        let size = self.allowed.len() as u32;
        let Some((row, safe)) = taken.next_row(size) else {
            return Ok(take(Solution::from_columns(self.columns.iter().copied())).break_value());
        };
        if row + UNWATCHED_ROWS < size / 2 {
            self.task.check()?;
        }
        let start = from.map(|from| u32::from(from[row as usize]));
        let mut left = safe & self.allowed[row as usize];
        if let Some(start) = start {
            left &= 1 << start | self.direction.beyond(1 << start);
        }
        while left != 0 {
            let column = self.direction.first(left).trailing_zeros();
            left ^= 1 << column;
            let Some(taken) = taken.with_orbit(Square::new(row, column), HALF_TURN, size) else { continue };
            self.columns[row as usize] = column as u8;
            self.columns[(size - 1 - row) as usize] = (size - 1 - column) as u8;
            let from = if start == Some(column) { from } else { None };
            let found = self.descend(taken, from, take)?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

/// The solutions of an empty board that all these `turns` leave unchanged.
fn unchanged(size: u32, turns: &[Symmetry], threads: NonZeroUsize, task: &Task) -> Result<u128, Stopped> {
    let start = Taken::at_start(size);
    // The mirror images of those that start on the left start on the right.
    let starts = (0..size / 2).filter_map(|column| start.with_orbit(Square::new(0, column), turns, size));
    let threads = if size < MIN_THREADED_SIZE { NonZeroUsize::MIN } else { threads };
    let halves = task::share_out(&Vec::from_iter(starts), threads, |starts| {
        starts.map(|&taken| search(taken, turns, size, task)).sum::<Result<u128, Stopped>>()
    });
    Ok(2 * halves.into_iter().sum::<Result<u128, Stopped>>()?)
}

fn search(taken: Taken, turns: &[Symmetry], size: u32, task: &Task) -> Result<u128, Stopped> {
    let Some((row, safe)) = taken.next_row(size) else { return Ok(1) };
    if row + UNWATCHED_ROWS < size / 2 {
        task.check()?;
    }
    let children = ones(safe).filter_map(|column| taken.with_orbit(Square::new(row, column), turns, size));
    children.map(|taken| search(taken, turns, size, task)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backtrack::Solutions;
    use crate::board::Board;

    #[test]
    fn the_half_board_search_finds_what_filtering_all_solutions_does() -> Result<(), Box<dyn std::error::Error>> {
        let task = Task::new();
        let mut boards = (1..=10).map(Board::new).collect::<Result<Vec<_>, _>>()?;
        boards.extend([Board::with_queens(10, [(8, 3)])?, Board::new(9)?.blocking([(0, 1), (7, 2)])?]);
        boards.push(Board::new(7)?.blocking([(3, 3)])?);
        for board in boards {
            let allowed = board.open_columns();
            let all: Vec<Solution> = Solutions::new(&board)?.collect();
            let symmetric: Vec<Solution> =
                all.iter().copied().filter(|found| found.transformed(Symmetry::HalfTurn) == *found).collect();
            let distinct = symmetric.iter().filter(|found| found.is_distinct()).count();
            assert_eq!(count(&allowed, false, &task)?, symmetric.len() as u128);
            assert_eq!(count(&allowed, true, &task)?, distinct as u128);
            for from in all.iter().copied().map(Some).chain([None]) {
                let after = symmetric.iter().copied().find(|&found| from.is_none_or(|from| found > from));
                let before = symmetric.iter().copied().rfind(|&found| from.is_none_or(|from| found < from));
                assert_eq!(next(&allowed, from, Direction::Forward, &task)?, after);
                assert_eq!(next(&allowed, from, Direction::Backward, &task)?, before);
            }
        }
        Ok(())
    }

    #[test]
    fn symmetric_counts_are_the_published_ones() {
        // OEIS A032522 and A033148, from 2×2.
        let half = [0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152];
        let quarter = [0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128];
        for (turns, published) in [(HALF_TURN, half), (QUARTER_TURNS, quarter)] {
            let counts: Vec<_> = (2..=17).map(|size| unchanged(size, turns, task::cores(), &Task::new())).collect();
            assert_eq!(counts, published.map(Ok));
        }
    }
}
