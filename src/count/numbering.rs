//! A solution's number, and the solution with a given number, from the sizes of subtrees.

use super::subtrees::Subtrees;
use super::{Filter, check_size};
use crate::board::{Board, Solution, Symmetry, TooLarge};
use crate::task::{Stopped, Task};

/// A solution is given its number up to this size.
pub const MAX_NUMBERED_SIZE: u32 = 16;
/// A solution is given its family's number, and missing solutions are found, up to this size.
pub const MAX_ENUMERATED_SIZE: u32 = 14;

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
    tree: Subtrees,
}

/// Where a solution is.
struct Location {
    /// The columns that lead to its subtree.
    above: Vec<u8>,
    /// The solutions before it there.
    skipped: u128,
    /// All the solutions there.
    size: u128,
}

impl Numbering {
    /// Numbers the solutions that keep the queens of `board` and avoid its blocked squares.
    pub fn new(board: &Board) -> Result<Self, TooLarge> {
        Self::of(&Filter::of(board.clone()))
    }

    /// Numbers only those that are first in their family. It has to list them, so it is far slower.
    pub fn distinct(board: &Board) -> Result<Self, TooLarge> {
        Self::of(&Filter { distinct: true, ..Filter::of(board.clone()) })
    }

    pub(crate) fn of(filter: &Filter) -> Result<Self, TooLarge> {
        check_size(&filter.board)?;
        Ok(Self { tree: Subtrees::new(filter) })
    }

    /// How many there are.
    pub fn total(&mut self, task: &Task) -> Result<u128, Stopped> {
        self.tree.size(&[], task)
    }

    /// The number of `solution`, or `None` if it is not among them.
    pub fn number_of(&mut self, solution: &Solution, task: &Task) -> Result<Option<u128>, Stopped> {
        let columns = solution.columns();
        if !self.tree.filter.admits(solution) {
            return Ok(None);
        }
        let image = solution.transformed(Symmetry::Mirror);
        if self.tree.is_mirrored() && image < *solution {
            let total = self.total(&task.stage(0.0, TOTAL_SHARE))?;
            return Ok(self.number_of(&image, &task.stage(TOTAL_SHARE, 1.0))?.map(|number| total + 1 - number));
        }
        let mut number = 1;
        for row in 0..columns.len() {
            let earlier: Vec<_> =
                self.tree.children(&columns[..row]).take_while(|child| child[row] < columns[row]).collect();
            number += self.tree.siblings(&earlier, &stage(task, row))?;
        }
        Ok(Some(number))
    }

    /// The solution with this `number`, or `None` if there is no such number.
    pub fn solution(&mut self, number: u128, task: &Task) -> Result<Option<Solution>, Stopped> {
        let Some(mut skipped) = number.checked_sub(1) else { return Ok(None) };
        // An empty board is counted whole for less than any one of its subtrees.
        let mut total =
            if self.tree.filter.board.is_empty() { Some(self.total(&task.stage(0.0, TOTAL_SHARE))?) } else { None };
        if let Some(total) = total {
            if number > total {
                return Ok(None);
            }
            if self.tree.is_mirrored() && number > total.div_ceil(2) {
                return Ok(self.solution(total + 1 - number, task)?.map(|image| image.transformed(Symmetry::Mirror)));
            }
        }
        let task = task.stage(TOTAL_SHARE, 1.0);
        let mut above = Vec::new();
        for row in 0..self.tree.allowed.len() {
            let task = stage(&task, row);
            let mut children: Vec<_> = self.tree.children(&above).collect();
            if let Some(all) = total.filter(|&all| row == 0 && self.tree.is_mirrored() && skipped > all / 4) {
                // The mirror tells what lies left of the middle, which makes that a nearer end.
                let size = children.len();
                children.truncate(size.div_ceil(2));
                let middle =
                    if size % 2 == 1 { self.tree.size(&children[size / 2], &task.stage(0.0, 0.25))? } else { 0 };
                total = Some((all + middle) / 2);
            }
            let Some(found) = self.locate(children, skipped, total, &task)? else { return Ok(None) };
            (above, skipped, total) = (found.above, found.skipped, Some(found.size));
        }
        Ok(Some(Solution::from_columns(above)))
    }

    /// Which of `children`, that have `total` solutions if that is known, has the one after so many `skipped`.
    fn locate(
        &mut self,
        mut children: Vec<Vec<u8>>,
        skipped: u128,
        total: Option<u128>,
        task: &Task,
    ) -> Result<Option<Location>, Stopped> {
        // The distinct solutions lie too unevenly for a guess.
        let total = total.filter(|_| !self.tree.filter.distinct);
        let from_right = total.filter(|&total| skipped >= total / 2);
        let skipped = from_right.map_or(skipped, |total| total - 1 - skipped);
        if from_right.is_some() {
            children.reverse();
        }
        let mut index = total.map_or(0, |total| (children.len() as u128 * skipped / total) as usize);
        let mut before = self.tree.siblings(&children[..index], &task.stage(0.0, 0.5))?;
        let task = task.stage(0.5, 1.0);
        while skipped < before {
            index -= 1;
            before -= self.tree.size(&children[index], &task)?;
        }
        let expected = if total.is_some() { 1 } else { children.len() };
        for (done, above) in children.drain(index..).enumerate() {
            let size = self.tree.size(&above, &task.step(done, expected))?;
            if skipped < before + size {
                let within = skipped - before;
                let skipped = if from_right.is_some() { size - 1 - within } else { within };
                return Ok(Some(Location { above, skipped, size }));
            }
            before += size;
        }
        Ok(None)
    }
}

/// The share of the progress for the subtrees of one row.
fn stage(task: &Task, row: usize) -> Task {
    let reached = |row: usize| 1.0 - ROW_COST.powi(row as i32);
    task.stage(reached(row), reached(row + 1))
}
