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
/// With at least so many rows, several subtrees side by side cost less as one count than each alone.
const JOINT_ROWS: usize = 13;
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
    /// The sums of siblings that were counted as one, by the first and the last of them.
    stretches: HashMap<[Vec<u8>; 2], u128>,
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
        check_size(board)?;
        Ok(Self {
            allowed: board.open_columns(),
            is_empty_board: board.is_empty(),
            distinct: false,
            symmetric: false,
            subtrees: HashMap::new(),
            stretches: HashMap::new(),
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
            number += self.siblings(&earlier, &stage(task, row))?;
        }
        Ok(Some(number))
    }

    /// The solution with this `number`, or `None` if there is no such number.
    pub fn solution(&mut self, number: u128, task: &Task) -> Result<Option<Solution>, Stopped> {
        let Some(mut skipped) = number.checked_sub(1) else { return Ok(None) };
        // An empty board is counted whole for less than any one of its subtrees.
        let mut total = if self.is_empty_board { Some(self.total(&task.stage(0.0, TOTAL_SHARE))?) } else { None };
        if let Some(total) = total {
            if number > total {
                return Ok(None);
            }
            if self.is_mirrored() && number > total.div_ceil(2) {
                return Ok(self.solution(total + 1 - number, task)?.map(|image| image.transformed(Symmetry::Mirror)));
            }
        }
        let task = task.stage(TOTAL_SHARE, 1.0);
        let mut above = Vec::new();
        for row in 0..self.allowed.len() {
            let task = stage(&task, row);
            let mut children: Vec<_> = self.children(&above).collect();
            if let Some(all) = total.filter(|&all| row == 0 && self.is_mirrored() && skipped > all / 4) {
                // The mirror tells what lies left of the middle, which makes that a nearer end.
                let size = children.len();
                children.truncate(size.div_ceil(2));
                let middle = if size % 2 == 1 { self.subtree(&children[size / 2], &task.stage(0.0, 0.25))? } else { 0 };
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
        let total = total.filter(|_| !self.distinct);
        let from_right = total.filter(|&total| skipped >= total / 2);
        let skipped = from_right.map_or(skipped, |total| total - 1 - skipped);
        if from_right.is_some() {
            children.reverse();
        }
        let mut index = total.map_or(0, |total| (children.len() as u128 * skipped / total) as usize);
        let mut before = self.siblings(&children[..index], &task.stage(0.0, 0.5))?;
        let task = task.stage(0.5, 1.0);
        while skipped < before {
            index -= 1;
            before -= self.subtree(&children[index], &task)?;
        }
        let expected = if total.is_some() { 1 } else { children.len() };
        for (done, above) in children.drain(index..).enumerate() {
            let size = self.subtree(&above, &share(&task, done, expected))?;
            if skipped < before + size {
                let within = skipped - before;
                let skipped = if from_right.is_some() { size - 1 - within } else { within };
                return Ok(Some(Location { above, skipped, size }));
            }
            before += size;
        }
        Ok(None)
    }

    /// The solutions below some neighbouring children of one node.
    fn siblings(&mut self, children: &[Vec<u8>], task: &Task) -> Result<u128, Stopped> {
        let Some((_, parent)) = children.first().and_then(|child| child.split_last()) else { return Ok(0) };
        if self.distinct || self.symmetric || self.allowed.len() - parent.len() < JOINT_ROWS {
            let each = |(done, child): (usize, &Vec<u8>)| self.subtree(child, &share(task, done, children.len()));
            return children.iter().enumerate().map(each).sum();
        }
        let ends = |len: usize| [children[0].clone(), children[len - 1].clone()];
        let known = (1..=children.len()).rev().find_map(|len| Some((len, *self.stretches.get(&ends(len))?)));
        let (len, mut sum) = known.unwrap_or_default();
        let mut unknown = Vec::new();
        for child in &children[len..] {
            match self.subtrees.get(&self.key(child)) {
                Some(size) => sum += size,
                None => unknown.push(child),
            }
        }
        sum += match unknown[..] {
            [] => 0,
            [child] => self.subtree(child, task)?,
            _ => {
                let mut allowed = self.below(parent);
                allowed[parent.len()] = unknown.iter().map(|child| 1 << child[parent.len()]).sum();
                within(&allowed, Machine::default(), task)?
            }
        };
        if self.stretches.len() >= MAX_REMEMBERED {
            self.stretches.retain(|[first, _], _| first.len() <= KEPT_DEPTH);
        }
        self.stretches.insert(ends(children.len()), sum);
        Ok(sum)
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

    /// A subtree is remembered together with its mirror image, where that is as large.
    fn key(&self, above: &[u8]) -> Vec<u8> {
        let mirrored = above.iter().map(|column| self.allowed.len() as u8 - 1 - column);
        if self.is_mirrored() { above.to_vec().min(mirrored.collect()) } else { above.to_vec() }
    }

    fn subtree(&mut self, above: &[u8], task: &Task) -> Result<u128, Stopped> {
        let size = self.allowed.len();
        let key = self.key(above);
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
        self.siblings(&children, task)
    }
}

/// The share of the progress for the subtrees of one row.
fn stage(task: &Task, row: usize) -> Task {
    let reached = |row: usize| 1.0 - ROW_COST.powi(row as i32);
    task.stage(reached(row), reached(row + 1))
}

/// The share of the progress for one of some equal steps.
fn share(task: &Task, done: usize, of: usize) -> Task {
    task.stage(done as f64 / of as f64, (done + 1) as f64 / of as f64)
}

fn list_distinct(allowed: &[u64], task: &Task) -> Result<u128, Stopped> {
    let mut count = 0;
    matches::visit(allowed, true, &task.unmetered(), |_| count += 1)?;
    Ok(count)
}
