//! Lays out the part of the search tree that lies behind a moment of the search.
//!
//! Each call of the search is a strip with a cell for each column. The strip below a queen hangs from her cell.
//! The tree is worked out from the trace alone, within a budget of strips, so its cost does not grow with time.

use std::collections::HashMap;

use crate::board::ones;
use crate::trace::{Attacks, Step, Trace};

/// Enough for the whole of 8×8.
const MOST_STRIPS: usize = 2000;
/// How many positions are searched to learn whether a folded subtree holds a solution.
const MOST_PROBES: u32 = 5000;
/// Past this many folded subtrees, the memo keeps only those that hang from the top rows of the path, which cost most.
const MOST_REMEMBERED: usize = 4096;
const SHALLOW: usize = 8;
/// Between two strips, in cells.
const GAP: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Untried,
    Rejected,
    /// A queen who is on the board now.
    OnPath,
    /// A queen with no solution below her.
    DeadEnd,
    /// A queen with some solution below her.
    Fruitful,
    /// The last queen of a solution.
    Solution,
    /// A queen with too much below her to tell.
    Explored,
}

#[derive(Clone, Debug)]
pub struct Strip {
    /// The strip and column that this one hangs from.
    pub parent: Option<(usize, u8)>,
    pub row: u32,
    /// In cells.
    pub left: f32,
    pub cells: Vec<Cell>,
    pub is_on_path: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub strips: Vec<Strip>,
    /// In cells.
    pub width: f32,
    /// The strip and column of the latest step.
    pub current: Option<(usize, u8)>,
}

/// What has been learnt about finished subtrees, by their size and columns.
pub type Memo = HashMap<(u32, Vec<u8>), Cell>;

struct Builder<'a> {
    trace: &'a Trace,
    node: Vec<u8>,
    /// For each row of the path, the first column whose subtree is drawn.
    unfolded_from: Vec<u8>,
    memo: &'a mut Memo,
    tree: Tree,
}

impl Tree {
    pub fn of(trace: &Trace, is_folded: bool, memo: &mut Memo) -> Self {
        if memo.len() > MOST_REMEMBERED {
            memo.retain(|(_, path), _| path.len() < SHALLOW && trace.queens().starts_with(&path[..path.len() - 1]));
        }
        let node = trace.node();
        let unfolded_from = unfold(trace, &node, if is_folded { 0 } else { MOST_STRIPS });
        let mut builder = Builder { trace, node, unfolded_from, memo, tree: Self::default() };
        builder.strip(&mut Vec::new(), None, true);
        builder.tree.width -= GAP;
        builder.tree
    }

    /// The columns down to a cell.
    pub fn path(&self, cell: (usize, u8)) -> Vec<u8> {
        let mut path: Vec<u8> = std::iter::successors(Some(cell), |&(strip, _)| self.strips[strip].parent)
            .map(|(_, column)| column)
            .collect();
        path.reverse();
        path
    }
}

/// Spends a budget of strips on the finished subtrees, the latest first.
fn unfold(trace: &Trace, node: &[u8], mut budget: usize) -> Vec<u8> {
    fn spend(size: u32, attacks: Attacks, rows: u32, budget: &mut usize) -> Option<()> {
        *budget = budget.checked_sub((rows > 0).into())?;
        ones(attacks.safe(size)).try_for_each(|column| spend(size, attacks.below(column), rows - 1, budget))
    }
    let size = trace.size();
    let mut from = vec![u8::MAX; node.len()];
    for row in (0..node.len()).rev() {
        let attacks = Attacks::of(&node[..row]);
        let finished = u32::from(node[row]) + u32::from(row >= trace.queens().len());
        for column in (0..finished).rev().filter(|column| attacks.safe(size) >> column & 1 == 1) {
            if spend(size, attacks.below(column), size - 1 - row as u32, &mut budget).is_none() {
                return from;
            }
            from[row] = column as u8;
        }
    }
    from
}

fn has_solution(size: u32, attacks: Attacks, rows: u32, probes: &mut u32) -> Option<bool> {
    *probes = probes.checked_sub(1)?;
    for column in ones(attacks.safe(size)) {
        if has_solution(size, attacks.below(column), rows - 1, probes)? {
            return Some(true);
        }
    }
    Some(rows == 0)
}

impl Builder<'_> {
    /// Adds the strip below the queens `above` with all that hangs from it, and says whether that holds a solution.
    fn strip(&mut self, above: &mut Vec<u8>, parent: Option<(usize, u8)>, is_on_path: bool) -> bool {
        let size = self.trace.size();
        let row = above.len();
        let index = self.tree.strips.len();
        self.tree.strips.push(Strip { parent, row: row as u32, left: 0.0, cells: Vec::new(), is_on_path });
        let tried = if is_on_path { self.node.get(row).map_or(0, |column| column + 1) } else { size as u8 };
        let safe = Attacks::of(above).safe(size);
        let mut cells = Vec::with_capacity(size as usize);
        let mut children = Vec::new();
        for column in 0..size as u8 {
            let is_queen_now = is_on_path && self.trace.queens().get(row) == Some(&column);
            let child = self.tree.strips.len();
            above.push(column);
            let cell = if column >= tried {
                Cell::Untried
            } else if safe >> column & 1 == 0 {
                Cell::Rejected
            } else if row + 1 == size as usize {
                let is_just_placed = is_queen_now && matches!(self.trace.last_step(), Some(Step::Place(_)));
                if is_just_placed { Cell::OnPath } else { Cell::Solution }
            } else if is_queen_now {
                self.strip(above, Some((index, column)), true);
                Cell::OnPath
            } else if is_on_path && column < self.unfolded_from[row] {
                self.folded(above)
            } else if self.strip(above, Some((index, column)), false) {
                Cell::Fruitful
            } else {
                Cell::DeadEnd
            };
            cells.push(cell);
            above.pop();
            children.extend(self.tree.strips.get(child).map(|child| child.left));
        }
        if is_on_path && row + 1 == self.node.len() {
            self.tree.current = Some((index, self.node[row]));
        }
        let left = children.first().zip(children.last()).map_or(self.tree.width, |(first, last)| (first + last) / 2.0);
        self.tree.width = self.tree.width.max(left + size as f32 + GAP);
        let has_solution = cells.iter().any(|cell| matches!(cell, Cell::Solution | Cell::Fruitful));
        self.tree.strips[index].left = left;
        self.tree.strips[index].cells = cells;
        has_solution
    }

    fn folded(&mut self, path: &[u8]) -> Cell {
        let size = self.trace.size();
        *self.memo.entry((size, path.to_vec())).or_insert_with(|| {
            let mut probes = MOST_PROBES;
            match has_solution(size, Attacks::of(path), size - path.len() as u32, &mut probes) {
                Some(true) => Cell::Fruitful,
                Some(false) => Cell::DeadEnd,
                None => Cell::Explored,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unfolded_tree_has_a_cell_for_every_step_so_far_and_no_overlap() {
        let mut trace = Trace::new(6).unwrap();
        while trace.next().is_some() {
            let tree = Tree::of(&trace, false, &mut Memo::new());
            let counters = trace.counters();
            let count = |is_meant: fn(Cell) -> bool| {
                tree.strips.iter().flat_map(|strip| &strip.cells).filter(|&&cell| is_meant(cell)).count() as u128
            };
            assert_eq!(
                (count(|cell| cell != Cell::Untried), count(|cell| cell == Cell::Solution)),
                (counters.tried, counters.solutions)
            );
            assert_eq!(tree.path(tree.current.unwrap()), trace.node());
            for row in 0..6 {
                let lefts: Vec<f32> =
                    tree.strips.iter().filter(|strip| strip.row == row).map(|strip| strip.left).collect();
                assert!(lefts.windows(2).all(|pair| pair[1] - pair[0] >= 6.0));
            }
        }
    }

    #[test]
    fn a_long_search_stays_within_the_budget() {
        let mut trace = Trace::new(16).unwrap();
        trace.nth(1_000_000);
        let strips = |is_folded| Tree::of(&trace, is_folded, &mut Memo::new()).strips.len();
        assert!(strips(true) <= 16 && (17..=MOST_STRIPS + 16).contains(&strips(false)));
    }
}
