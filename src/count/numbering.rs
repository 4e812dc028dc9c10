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

/// A place among the solutions of some subtrees.
#[derive(Clone, Copy)]
struct Offset {
    /// How many lie between it and the end that it is measured from.
    skipped: u128,
    from_right: bool,
}

impl Offset {
    /// The same place from the other end of `size` solutions.
    fn turned(self, size: u128) -> Self {
        Self { skipped: size - 1 - self.skipped, from_right: !self.from_right }
    }

    fn past(self, passed: u128) -> Self {
        Self { skipped: self.skipped - passed, ..self }
    }
}

/// How a search of some subtrees ends.
enum Lookup {
    Found(Vec<u8>),
    /// It lies beyond them, and they have exactly this many.
    TooFew(u128),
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
        let Some(skipped) = number.checked_sub(1) else { return Ok(None) };
        let mut offset = Offset { skipped, from_right: false };
        let mut children: Vec<_> = self.tree.children(&[]).collect();
        let mut expected = None;
        // An empty board is counted whole for less than any one of its subtrees.
        if self.tree.filter.board.is_empty() {
            let total = self.total(&task.stage(0.0, TOTAL_SHARE))?;
            if number > total {
                return Ok(None);
            }
            if self.tree.is_mirrored() {
                if number > total.div_ceil(2) {
                    let image = self.solution(total + 1 - number, task)?;
                    return Ok(image.map(|image| image.transformed(Symmetry::Mirror)));
                }
                children.truncate(children.len().div_ceil(2));
                expected = Some(total.div_ceil(2));
                // The mirror tells what lies left of the middle, which makes that a nearer end.
                if skipped > total / 4 {
                    let has_middle = self.tree.allowed.len() % 2 == 1;
                    let middle =
                        if has_middle { self.tree.size(&children[children.len() - 1], &task.unmetered())? } else { 0 };
                    offset = offset.turned((total + middle) / 2);
                }
            }
        }
        Ok(match self.search_among(children, offset, expected, &task.stage(TOTAL_SHARE, 1.0))? {
            Lookup::Found(columns) => Some(Solution::from_columns(columns)),
            Lookup::TooFew(_) => None,
        })
    }

    /// Looks for a solution below some neighbouring `children`. `expected` is a guess at how many they have in all.
    fn search_among(
        &mut self,
        mut children: Vec<Vec<u8>>,
        offset: Offset,
        expected: Option<u128>,
        task: &Task,
    ) -> Result<Lookup, Stopped> {
        if offset.from_right {
            children.reverse();
        }
        // Count up to the border between two children that should be nearest, and go on from there in either direction.
        let each = expected.map(|expected| expected.div_ceil(children.len().max(1) as u128).max(1));
        let border = each.map_or(0, |each| ((offset.skipped + each / 2) / each).min(children.len() as u128) as usize);
        let (near, far) = children.split_at(border);
        let before = self.tree.siblings(near, &task.stage(0.0, 1.0 - ROW_COST))?;
        let (onward, offset): (Vec<_>, _) = if offset.skipped < before {
            (near.iter().rev().collect(), offset.turned(before))
        } else {
            (far.iter().collect(), offset.past(before))
        };
        let mut passed = 0;
        for (done, child) in onward.iter().enumerate() {
            let task = if each.is_some() { task.stage(1.0 - ROW_COST, 1.0) } else { task.step(done, onward.len()) };
            match self.search_below(child, offset.past(passed), each, &task)? {
                Lookup::TooFew(size) => passed += size,
                found => return Ok(found),
            }
        }
        Ok(Lookup::TooFew(before + passed))
    }

    /// Looks for a solution below the queens in the columns `above`. `expected` is a guess at how many there are.
    fn search_below(
        &mut self,
        above: &[u8],
        mut offset: Offset,
        mut expected: Option<u128>,
        task: &Task,
    ) -> Result<Lookup, Stopped> {
        let mut task = task.clone();
        if expected.is_none() || !self.tree.is_worth_guessing(above) {
            let size = self.tree.size(above, &task.stage(0.0, 0.5))?;
            if offset.skipped >= size {
                return Ok(Lookup::TooFew(size));
            }
            if above.len() == self.tree.allowed.len() {
                return Ok(Lookup::Found(above.to_vec()));
            }
            task = task.stage(0.5, 1.0);
            // The distinct solutions lie too unevenly for a guess.
            expected = (!self.tree.filter.distinct).then_some(size);
            if expected.is_some() && offset.skipped >= size / 2 {
                offset = offset.turned(size);
            }
        }
        let lookup = self.search_among(self.tree.children(above).collect(), offset, expected, &task)?;
        if let Lookup::TooFew(size) = lookup {
            self.tree.remember(above, size);
        }
        Ok(lookup)
    }
}

/// The share of the progress for the subtrees of one row.
fn stage(task: &Task, row: usize) -> Task {
    let reached = |row: usize| 1.0 - ROW_COST.powi(row as i32);
    task.stage(reached(row), reached(row + 1))
}
