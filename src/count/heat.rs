//! How many solutions use each square.

use super::run::Machine;
use super::{CountError, check_size, matches, within};
use crate::board::{Board, Solution, Square, Symmetry};
use crate::task::{Stopped, Task};

/// Up to this many solutions, listing them is quicker than a count for each square.
const WORTH_LISTING: u128 = 2000;
/// On a larger board, plain backtracking can take long to list even a few.
const MAX_LISTED_SIZE: u32 = 20;
/// The share of the progress for the first count, which is about as long as one of the dozens that follow.
const TOTAL_SHARE: f64 = 0.02;

/// For each square of a board, the number of its solutions that have a queen there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeatMap {
    size: u32,
    counts: Vec<u128>,
}

impl HeatMap {
    /// Counts the solutions of `board` through each square.
    pub fn of(board: &Board, task: &Task) -> Result<Self, CountError> {
        check_size(board)?;
        let size = board.size();
        let allowed = board.open_columns();
        let count = |allowed: &[u64], task: &Task| within(allowed, Machine::default(), task);
        let total = count(&allowed, &task.stage(0.0, TOTAL_SHARE))?;
        if total == 0 {
            return Ok(Self::cold(size));
        }
        if total <= WORTH_LISTING && size <= MAX_LISTED_SIZE {
            return Ok(Self::by_listing(board, false, task)?);
        }

        let mut map = Self::cold(size);
        let symmetries: Vec<Symmetry> =
            Symmetry::ALL.into_iter().filter(|&symmetry| board.transformed(symmetry) == *board).collect();
        let images = |square: Square| symmetries.iter().map(move |symmetry| symmetry.apply(square, size));
        let squares: Vec<Square> = Square::all(size)
            .filter(|square| allowed[square.row as usize] >> square.column & 1 == 1)
            .filter(|&square| images(square).all(|image| square <= image))
            .collect();
        let fraction = |done: usize| TOTAL_SHARE + (1.0 - TOTAL_SHARE) * done as f64 / squares.len() as f64;
        for (done, &square) in squares.iter().enumerate() {
            let mut through = allowed.clone();
            through[square.row as usize] = 1 << square.column;
            let solutions = count(&through, &task.stage(fraction(done), fraction(done + 1)))?;
            for image in images(square) {
                *map.cell(image) = solutions;
            }
        }
        Ok(map)
    }

    /// The same for only those solutions that are first in their family. It lists them all, so it is far slower.
    pub fn of_distinct(board: &Board, task: &Task) -> Result<Self, CountError> {
        check_size(board)?;
        Ok(Self::by_listing(board, true, task)?)
    }

    /// The same for the matches of any filter.
    pub(crate) fn of_matches(filter: &super::Filter, task: &Task) -> Result<Self, CountError> {
        let board = &filter.board;
        if !filter.symmetric {
            return if filter.distinct { Self::of_distinct(board, task) } else { Self::of(board, task) };
        }
        check_size(board)?;
        let mut map = Self::cold(board.size());
        super::symmetric::visit(&board.open_columns(), filter.distinct, task, |solution| map.add(solution))?;
        Ok(map)
    }

    fn add(&mut self, solution: &Solution) {
        for queen in solution.queens() {
            *self.cell(queen) += 1;
        }
    }

    fn cold(size: u32) -> Self {
        Self { size, counts: vec![0; (size * size) as usize] }
    }

    fn by_listing(board: &Board, distinct: bool, task: &Task) -> Result<Self, Stopped> {
        let mut map = Self::cold(board.size());
        matches::visit(&board.open_columns(), distinct, task, |solution| map.add(solution))?;
        Ok(map)
    }

    fn cell(&mut self, square: Square) -> &mut u128 {
        &mut self.counts[(square.row * self.size + square.column) as usize]
    }

    /// The solutions with a queen on `square`; 0 off the board.
    pub fn through(&self, square: Square) -> u128 {
        if square.is_on(self.size) { self.counts[(square.row * self.size + square.column) as usize] } else { 0 }
    }

    /// The count of the most used square.
    pub fn hottest(&self) -> u128 {
        self.counts.iter().copied().max().unwrap_or_default()
    }
}
