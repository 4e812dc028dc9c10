//! The sizes of the subtrees of depth-first search, each counted once and remembered.

use std::collections::HashMap;

use super::run::Machine;
use super::{Filter, has_no_solution, matches, symmetric, within};
use crate::board::{attacked_below, mirrored, ones};
use crate::task::{self, Stopped, Task};

/// Subtrees with fewer rows are counted again each time, which takes microseconds.
const REMEMBERED_ROWS: usize = 7;
/// When this many subtrees are remembered, all but the largest are forgotten.
const MAX_REMEMBERED: usize = 100_000;
/// The largest are those below at most this many queens. They are few, and dear to count again.
const KEPT_DEPTH: usize = 3;
/// Distinct solutions are listed one by one in subtrees of this many rows.
const LISTED_ROWS: usize = 11;
/// Up to this many rows, a subtree's children are listed side by side on all cores, and not remembered.
const SHARED_OUT_ROWS: usize = LISTED_ROWS + 2;
/// With at least this many rows, several subtrees side by side cost less as one count than each alone.
const JOINT_ROWS: usize = 13;
/// Fewer are quicker one by one.
const MIN_JOINT: usize = 3;

/// The search tree of a filter's matches. A node is the columns of the queens above it.
#[derive(Clone, Debug)]
pub(super) struct Subtrees {
    pub filter: Filter,
    /// The open columns of the filter's board.
    pub allowed: Vec<u64>,
    /// By the columns of the rows above.
    sizes: HashMap<Vec<u8>, u128>,
    /// The sums of siblings that were counted as one, by the first and the last of them.
    sums: HashMap<[Vec<u8>; 2], u128>,
}

impl Subtrees {
    pub fn new(filter: &Filter) -> Self {
        Self {
            filter: filter.clone(),
            allowed: filter.board.open_columns(),
            sizes: HashMap::new(),
            sums: HashMap::new(),
        }
    }

    /// The solutions below some neighbouring children of one node.
    pub fn siblings(&mut self, children: &[Vec<u8>], task: &Task) -> Result<u128, Stopped> {
        let Some((_, parent)) = children.first().and_then(|child| child.split_last()) else { return Ok(0) };
        if self.filter.distinct || self.filter.symmetric || self.allowed.len() - parent.len() < JOINT_ROWS {
            return self.one_by_one(children, task);
        }
        let ends = |len: usize| [children[0].clone(), children[len - 1].clone()];
        let known = (1..=children.len()).rev().find_map(|len| Some((len, *self.sums.get(&ends(len))?)));
        let (len, mut sum) = known.unwrap_or_default();
        let mut unknown = Vec::new();
        for child in &children[len..] {
            match self.sizes.get(&self.key(child)) {
                Some(size) => sum += size,
                None => unknown.push(child.clone()),
            }
        }
        sum += if unknown.len() < MIN_JOINT { self.one_by_one(&unknown, task)? } else { self.jointly(&unknown, task)? };
        if self.sums.len() >= MAX_REMEMBERED {
            self.sums.retain(|[first, _], _| first.len() <= KEPT_DEPTH);
        }
        self.sums.insert(ends(children.len()), sum);
        Ok(sum)
    }

    fn one_by_one(&mut self, children: &[Vec<u8>], task: &Task) -> Result<u128, Stopped> {
        children.iter().enumerate().map(|(done, child)| self.size(child, &task.step(done, children.len()))).sum()
    }

    /// Counts some siblings as one board.
    fn jointly(&self, children: &[Vec<u8>], task: &Task) -> Result<u128, Stopped> {
        let row = children[0].len() - 1;
        let mut allowed = self.below(&children[0]);
        allowed[row] = children.iter().map(|child| 1 << child[row]).sum();
        let images = mirrored(allowed[row], allowed.len() as u32);
        if row == 0 && self.is_mirrored() && allowed[row] & images == 0 {
            // Together with their mirror images, they make a board that takes half as long.
            allowed[row] |= images;
            return Ok(count_upside_down(allowed, task)? / 2);
        }
        count_upside_down(allowed, task)
    }

    /// Whether the mirror reverses the order.
    pub fn is_mirrored(&self) -> bool {
        self.filter.board.is_empty() && !self.filter.distinct
    }

    /// `above` with each safe column of the next row added, from the left.
    pub fn children(&self, above: &[u8]) -> impl Iterator<Item = Vec<u8>> + use<> {
        let safe = self.allowed[above.len()] & !attacked_below(above);
        let above = above.to_vec();
        ones(safe).map(move |column| [&above[..], &[column as u8]].concat())
    }

    /// A subtree is remembered together with its mirror image, where that is as large.
    fn key(&self, above: &[u8]) -> Vec<u8> {
        let image = above.iter().map(|column| self.allowed.len() as u8 - 1 - column);
        if self.is_mirrored() { above.to_vec().min(image.collect()) } else { above.to_vec() }
    }

    /// The solutions below the queens in the columns `above`.
    pub fn size(&mut self, above: &[u8], task: &Task) -> Result<u128, Stopped> {
        if let Some(&known) = self.sizes.get(&self.key(above)) {
            return Ok(known);
        }
        task.check()?;
        let is_sifted = self.filter.symmetric || self.filter.distinct;
        let solutions = if is_sifted && has_no_solution(&self.below(above), task)? {
            0
        } else if self.filter.symmetric {
            symmetric::count(&self.below(above), self.filter.distinct, task)?
        } else if self.filter.distinct {
            self.count_distinct(above, task)?
        } else {
            count_upside_down(self.below(above), task)?
        };
        self.remember(above, solutions);
        Ok(solutions)
    }

    pub fn remember(&mut self, above: &[u8], solutions: u128) {
        if self.allowed.len() - above.len() >= REMEMBERED_ROWS {
            if self.sizes.len() >= MAX_REMEMBERED {
                self.sizes.retain(|above, _| above.len() <= KEPT_DEPTH);
            }
            self.sizes.insert(self.key(above), solutions);
        }
    }

    /// Whether a subtree's size is dear to count, and sure to be like its siblings'.
    pub fn is_worth_guessing(&self, above: &[u8]) -> bool {
        !self.filter.is_active()
            && self.allowed.len() - above.len() >= JOINT_ROWS
            && !self.sizes.contains_key(&self.key(above))
    }

    fn below(&self, above: &[u8]) -> Vec<u64> {
        above.iter().map(|column| 1 << column).chain(self.allowed[above.len()..].iter().copied()).collect()
    }

    fn count_distinct(&mut self, above: &[u8], task: &Task) -> Result<u128, Stopped> {
        let size = self.allowed.len();
        if above.is_empty() && self.filter.board.is_empty() {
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
            let counts = task::share_out(&children, task::cores(), |mine| {
                mine.map(|child| list_distinct(&self.below(child), task)).sum::<Result<u128, Stopped>>()
            });
            task.report(1.0);
            return counts.into_iter().sum();
        }
        self.siblings(&children, task)
    }
}

/// The colour split gains most from a queen in an odd row, which row 0 becomes if the size is even.
/// Other sizes lose nothing.
fn count_upside_down(mut allowed: Vec<u64>, task: &Task) -> Result<u128, Stopped> {
    allowed.reverse();
    within(&allowed, Machine::default(), task)
}

fn list_distinct(allowed: &[u64], task: &Task) -> Result<u128, Stopped> {
    let mut count = 0;
    matches::visit(allowed, true, &task.unmetered(), |_| count += 1)?;
    Ok(count)
}
