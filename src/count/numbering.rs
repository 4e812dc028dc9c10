//! A solution's number, and the solution with a given number, from the sizes of subtrees.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::run::Machine;
use super::{check_size, matches, symmetric, within};
use crate::board::{Board, Solution, Symmetry, TooLarge, attacked_by, ones};
use crate::task::{self, Stopped, Task};

/// Subtrees with fewer rows are counted again each time, which takes microseconds.
const REMEMBERED_ROWS: usize = 7;
/// When this many subtrees are remembered, all but the largest are forgotten.
const MAX_REMEMBERED: usize = 100_000;
/// The largest are those below at most so many queens. They are few, and dear to count again.
const KEPT_DEPTH: usize = 3;
/// Distinct solutions are listed one by one in subtrees of this many rows.
const LISTED_ROWS: usize = 11;
/// Up to this many rows, a subtree's children are listed side by side on all cores, and not remembered.
const SHARED_OUT_ROWS: usize = LISTED_ROWS + 2;
/// The share of the progress for counting the whole board, which its symmetries make cheap.
const TOTAL_SHARE: f64 = 0.1;
/// What a row's subtrees cost, as a share of those of the row above.
const ROW_COST: f64 = 0.2;

/// Numbers the solutions of a board from 1, in depth-first order, without storing any.
///
/// It remembers the subtrees that it has counted, so nearby questions are quick, and a stopped one loses little.
///
/// ```
/// use queens::{board::Board, count::Numbering, task::Task};
///
/// let mut numbering = Numbering::new(&Board::new(8)?)?;
/// let task = Task::new();
/// let last = numbering.solution(92, &task)?.unwrap();
/// assert_eq!(last.to_string(), "8 4 1 3 6 2 7 5");
/// assert_eq!(numbering.number_of(&last, &task)?, Some(92));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Numbering {
    allowed: Vec<u64>,
    is_empty_board: bool,
    distinct: bool,
    symmetric: bool,
    /// By the columns of the rows above.
    subtrees: HashMap<Vec<u8>, u128>,
}

impl Numbering {
    /// Numbers the solutions that keep the queens of `board` and avoid its blocked squares.
    pub fn new(board: &Board) -> Result<Self, TooLarge> {
        check_size(board)?;
        Ok(Self {
            allowed: board.open_columns(),
            is_empty_board: board.is_empty(),
            distinct: false,
            symmetric: false,
            subtrees: HashMap::new(),
        })
    }

    /// Numbers only those that are first in their family. It has to list them, so it is far slower.
    pub fn distinct(board: &Board) -> Result<Self, TooLarge> {
        Self::of(board, true)
    }

    pub(crate) fn of(board: &Board, distinct: bool) -> Result<Self, TooLarge> {
        Ok(Self { distinct, ..Self::new(board)? })
    }

    /// Numbers only those that a half turn leaves unchanged. This comes before any question.
    pub(crate) fn symmetric(self, symmetric: bool) -> Self {
        Self { symmetric, ..self }
    }

    /// How many there are.
    pub fn total(&mut self, task: &Task) -> Result<u128, Stopped> {
        self.subtree(&[], task)
    }

    /// The number of `solution`, or `None` if it is not among them.
    pub fn number_of(&mut self, solution: &Solution, task: &Task) -> Result<Option<u128>, Stopped> {
        let columns = solution.columns();
        let is_left_out = self.distinct && !solution.is_distinct()
            || self.symmetric && solution.transformed(Symmetry::HalfTurn) != *solution;
        if is_left_out || !solution.keeps_to(&self.allowed) {
            return Ok(None);
        }
        let image = solution.transformed(Symmetry::Mirror);
        if self.is_mirrored() && image < *solution {
            let total = self.total(&task.stage(0.0, TOTAL_SHARE))?;
            return Ok(self.number_of(&image, &task.stage(TOTAL_SHARE, 1.0))?.map(|number| total + 1 - number));
        }
        let mut number = 1;
        for row in 0..columns.len() {
            let earlier: Vec<_> =
                self.children(&columns[..row]).take_while(|child| child[row] < columns[row]).collect();
            for (done, child) in earlier.iter().enumerate() {
                number += self.subtree(child, &stage(task, row, done, earlier.len()))?;
            }
        }
        Ok(Some(number))
    }

    /// The solution with this `number`, or `None` if there is no such number.
    pub fn solution(&mut self, number: u128, task: &Task) -> Result<Option<Solution>, Stopped> {
        let Some(mut skipped) = number.checked_sub(1) else { return Ok(None) };
        // An empty board is counted whole for less than any one of its subtrees.
        let mut total = if self.is_empty_board { Some(self.total(&task.stage(0.0, TOTAL_SHARE))?) } else { None };
        if total.is_some_and(|total| number > total) {
            return Ok(None);
        }
        let task = task.stage(TOTAL_SHARE, 1.0);
        let mut above = Vec::new();
        'rows: for row in 0..self.allowed.len() {
            let mut children: Vec<_> = self.children(&above).collect();
            // Go in from the nearer end.
            let from_right = total.filter(|&total| skipped >= total / 2 && !self.distinct);
            if let Some(total) = from_right {
                children.reverse();
                skipped = total - 1 - skipped;
            }
            let expected =
                total.map_or(children.len(), |total| (children.len() as u128 * skipped / total) as usize + 1);
            for (done, child) in children.into_iter().enumerate() {
                let size = self.subtree(&child, &stage(&task, row, done, expected))?;
                if skipped < size {
                    skipped = if from_right.is_some() { size - 1 - skipped } else { skipped };
                    above = child;
                    total = Some(size);
                    continue 'rows;
                }
                skipped -= size;
            }
            return Ok(None);
        }
        Ok(Some(Solution::from_columns(above)))
    }

    /// Whether the mirror reverses the order.
    fn is_mirrored(&self) -> bool {
        self.is_empty_board && !self.distinct
    }

    /// `above` with each safe column of the next row added, from the left.
    fn children(&self, above: &[u8]) -> impl Iterator<Item = Vec<u8>> + use<> {
        let safe =
            above.iter().rev().zip(1..).fold(self.allowed[above.len()], |safe, (&column, distance)| {
                safe & !attacked_by(1 << column, distance)
            });
        let above = above.to_vec();
        ones(safe).map(move |column| [&above[..], &[column as u8]].concat())
    }

    fn subtree(&mut self, above: &[u8], task: &Task) -> Result<u128, Stopped> {
        let size = self.allowed.len();
        let mirrored = above.iter().map(|column| size as u8 - 1 - column);
        let key = if self.is_mirrored() { above.to_vec().min(mirrored.collect()) } else { above.to_vec() };
        if let Some(&known) = self.subtrees.get(&key) {
            return Ok(known);
        }
        task.check()?;
        let count = if self.symmetric {
            symmetric::count(&self.below(above), self.distinct, task)?
        } else if self.distinct {
            self.count_distinct(above, task)?
        } else {
            within(&self.below(above), Machine::default(), task)?
        };
        if size - above.len() >= REMEMBERED_ROWS {
            if self.subtrees.len() >= MAX_REMEMBERED {
                self.subtrees.retain(|above, _| above.len() <= KEPT_DEPTH);
            }
            self.subtrees.insert(key, count);
        }
        Ok(count)
    }

    fn below(&self, above: &[u8]) -> Vec<u64> {
        above.iter().map(|column| 1 << column).chain(self.allowed[above.len()..].iter().copied()).collect()
    }

    fn count_distinct(&mut self, above: &[u8], task: &Task) -> Result<u128, Stopped> {
        let size = self.allowed.len();
        if above.is_empty() && self.is_empty_board {
            let all = within(&self.allowed, Machine::default(), task)?;
            return symmetric::distinct(size as u32, all, task::cores(), task);
        }
        if matches::stretches(&self.below(above), true).is_empty() {
            return Ok(0);
        }
        if size - above.len() <= LISTED_ROWS {
            return list_distinct(&self.below(above), task);
        }
        let children: Vec<_> = self.children(above).collect();
        if size - above.len() <= SHARED_OUT_ROWS {
            let next = AtomicUsize::new(0);
            let counts = task::on_threads(task::cores().get().min(children.len()), |_| {
                let mine = std::iter::from_fn(|| children.get(next.fetch_add(1, Ordering::Relaxed)));
                mine.map(|child| list_distinct(&self.below(child), task)).sum::<Result<u128, Stopped>>()
            });
            task.report(1.0);
            return counts.into_iter().sum();
        }
        let share = |done: usize| done as f64 / children.len() as f64;
        children
            .iter()
            .enumerate()
            .map(|(done, child)| self.subtree(child, &task.stage(share(done), share(done + 1))))
            .sum()
    }
}

/// The share of the progress for one subtree.
fn stage(task: &Task, row: usize, done: usize, of: usize) -> Task {
    let reached = |row: usize| 1.0 - ROW_COST.powi(row as i32);
    task.stage(reached(row), reached(row + 1)).stage(done as f64 / of as f64, (done + 1) as f64 / of as f64)
}

fn list_distinct(allowed: &[u64], task: &Task) -> Result<u128, Stopped> {
    let mut count = 0;
    matches::visit(allowed, true, &task.unmetered(), |_| count += 1)?;
    Ok(count)
}
