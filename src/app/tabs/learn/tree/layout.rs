//! Works the tree out from one moment alone, within a budget of strips, so that its cost does not grow with time.

use std::collections::HashMap;

use super::{Cell, CellId, Strip, Tree};
use crate::app::tabs::learn::methods::{Branch, DisplayOptions, Version};
use crate::board::{Square, ones};
use crate::methods::forward::Domains;
use crate::methods::{Event, RowOrder};

/// Enough for the whole of 8×8.
const MAX_STRIPS: usize = 2000;
/// How many positions are searched to learn whether a folded subtree holds a solution.
const MAX_PROBES: u32 = 1000;
/// Past this many folded subtrees, the memo keeps only those that hang from the path.
const MAX_REMEMBERED: usize = 4096;
/// Between two strips, in cells.
const GAP: f32 = 0.7;
/// What the name of a row takes in front of its strip, in cells.
const NAME_WIDTH: f32 = 1.2;

/// What has been learnt about finished subtrees, by their size and queens.
pub type Memo = HashMap<(u32, Vec<Square>), Cell>;

/// What the search does after placing a queen.
enum Below {
    Solution,
    Wipeout,
    Row(u32),
}

struct Builder<'a> {
    branch: &'a Branch,
    display: DisplayOptions,
    node: Vec<Square>,
    /// For each call on the path, the first column whose subtree is drawn.
    unfolded_from: Vec<u32>,
    memo: &'a mut Memo,
    tree: Tree,
}

impl Tree {
    pub fn of(branch: &Branch, display: DisplayOptions, is_folded: bool, memo: &mut Memo) -> Self {
        if memo.len() > MAX_REMEMBERED {
            memo.retain(|(_, queens), _| branch.queens.starts_with(&queens[..queens.len() - 1]));
        }
        let node = branch.node();
        let unfolded_from = unfold(branch, &node, if is_folded { 0 } else { MAX_STRIPS });
        let tree = Self { size: branch.size, names_rows: branch.order != RowOrder::FromTheTop, ..Self::default() };
        let mut builder = Builder { branch, display, node, unfolded_from, memo, tree };
        builder.strip(&mut Vec::new(), Domains::new(branch.size), 0, None);
        builder.tree.width -= GAP;
        builder.tree
    }
}

fn below(branch: &Branch, domains: &Domains) -> Below {
    match domains.next_row(branch.order) {
        None => Below::Solution,
        Some(_) if branch.checks_forward && domains.wiped_out().is_some() => Below::Wipeout,
        Some(row) => Below::Row(row),
    }
}

/// Spends a budget of strips on the finished subtrees, the latest first.
fn unfold(branch: &Branch, node: &[Square], mut budget: usize) -> Vec<u32> {
    fn spend(branch: &Branch, domains: Domains, budget: &mut usize) -> Option<()> {
        let Below::Row(row) = below(branch, &domains) else { return Some(()) };
        *budget = budget.checked_sub(1)?;
        ones(domains.columns(row)).try_for_each(|column| spend(branch, domains.after(Square::new(row, column)), budget))
    }
    let mut from = vec![u32::MAX; node.len()];
    for (depth, square) in node.iter().enumerate().rev() {
        let domains = Domains::with(branch.size, &node[..depth]);
        let finished = square.column + u32::from(depth >= branch.queens.len());
        for column in (0..finished).rev().filter(|column| domains.columns(square.row) >> column & 1 == 1) {
            if spend(branch, domains.after(Square::new(square.row, column)), &mut budget).is_none() {
                return from;
            }
            from[depth] = column;
        }
    }
    from
}

/// The answer is the same for every method, so this takes the quickest.
fn has_solution(domains: Domains, probes: &mut u32) -> Option<bool> {
    *probes = probes.checked_sub(1)?;
    let Some(row) = domains.next_row(RowOrder::FewestSquares) else { return Some(true) };
    for column in ones(domains.columns(row)) {
        if has_solution(domains.after(Square::new(row, column)), probes)? {
            return Some(true);
        }
    }
    Some(false)
}

impl Builder<'_> {
    /// Adds the strip for `row` below the queens `above`, with all that hangs from it. Returns its index.
    fn strip(&mut self, above: &mut Vec<Square>, domains: Domains, row: u32, parent: Option<CellId>) -> usize {
        let size = self.branch.size;
        let depth = above.len();
        let index = self.tree.strips.len();
        let is_on_path = self.branch.queens.starts_with(above);
        self.tree.strips.push(Strip { parent, depth: depth as u32, row, left: 0.0, cells: Vec::new(), is_on_path });
        let tried = if is_on_path { self.node.get(depth).map_or(0, |square| square.column + 1) } else { size };
        let skips_attacked = self.branch.checks_forward || self.display.version == Version::Masks;

        let mut cells = Vec::with_capacity(size as usize);
        let mut children = Vec::new();
        for column in 0..size {
            let is_attacked = domains.columns(row) >> column & 1 == 0;
            let child = self.tree.strips.len();
            cells.push(if is_attacked && skips_attacked && (column < tried || self.display.has_hints) {
                Cell::Skipped
            } else if column >= tried {
                Cell::Untried
            } else if is_attacked {
                Cell::Rejected
            } else {
                let queen = Square::new(row, column);
                above.push(queen);
                let cell = self.queen(above, domains.after(queen), (index, column as u8));
                above.pop();
                cell
            });
            children.extend(self.tree.strips.get(child).map(|child| child.left));
        }
        if is_on_path && depth + 1 == self.node.len() {
            self.tree.current = Some((index, self.node[depth].column as u8));
        }

        let first_free = self.tree.width + if self.tree.names_rows { NAME_WIDTH } else { 0.0 };
        let left = children.first().zip(children.last()).map_or(first_free, |(first, last)| (first + last) / 2.0);
        self.tree.width = self.tree.width.max(left + size as f32 + GAP);
        self.tree.strips[index].left = left;
        self.tree.strips[index].cells = cells;
        index
    }

    /// The cell of the last of `queens`, who leave these `domains`. It adds what hangs from her.
    fn queen(&mut self, queens: &mut Vec<Square>, domains: Domains, place: CellId) -> Cell {
        let is_on_board = self.branch.queens.starts_with(queens);
        let is_just_placed = self.branch.queens == *queens && matches!(self.branch.event, Some(Event::Place(_)));
        let is_in_call_on_path = self.tree.strips[place.0].is_on_path;
        match below(self.branch, &domains) {
            Below::Solution | Below::Wipeout if is_just_placed => Cell::OnPath,
            Below::Solution => Cell::Solution,
            Below::Wipeout => Cell::WipedOut,
            // A strip below her would tell that no wipe-out is coming, and which row is.
            Below::Row(_) if is_just_placed && self.branch.checks_forward && !self.display.has_hints => Cell::OnPath,
            Below::Row(row) if is_on_board => {
                self.strip(queens, domains, row, Some(place));
                Cell::OnPath
            }
            Below::Row(_) if is_in_call_on_path && u32::from(place.1) < self.unfolded_from[queens.len() - 1] => {
                self.folded(queens, domains)
            }
            Below::Row(row) => {
                let strip = self.strip(queens, domains, row, Some(place));
                if self.tree.strips[strip].has_solution() { Cell::Fruitful } else { Cell::DeadEnd }
            }
        }
    }

    fn folded(&mut self, queens: &[Square], domains: Domains) -> Cell {
        *self.memo.entry((self.branch.size, queens.to_vec())).or_insert_with(|| {
            let mut probes = MAX_PROBES;
            match has_solution(domains, &mut probes) {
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
    use crate::app::tabs::learn::methods::{Search, Setup};
    use crate::backtrack::Direction::Forward;
    use crate::methods::Method;

    const MANNER: DisplayOptions = DisplayOptions { version: Version::Scan, has_hints: true, question: None };

    fn searches(size: u32) -> impl Iterator<Item = Search> {
        let complete = Method::ALL.iter().filter(|method| method.is_complete());
        complete.map(move |&method| Search::new(method, &Setup::of_size(size)))
    }

    #[test]
    fn the_unfolded_tree_has_a_cell_for_every_step_so_far_and_no_overlap() {
        for mut search in searches(6) {
            let mut events = Vec::new();
            while search.lesson_mut().step(Forward) {
                let branch = search.lesson().branch().unwrap();
                events.extend(branch.event);
                let tree = Tree::of(&branch, MANNER, false, &mut Memo::new());
                let cells: Vec<Cell> = tree.strips.iter().flat_map(|strip| strip.cells.clone()).collect();
                let count = |kinds: &[Cell]| cells.iter().filter(|cell| kinds.contains(cell)).count();
                let steps = |is_meant: fn(&&Event) -> bool| events.iter().filter(is_meant).count();
                let passed_over = count(&[Cell::Untried, Cell::Skipped, Cell::Rejected]);
                assert_eq!(cells.len() - passed_over, steps(|event| matches!(event, Event::Place(_))));
                assert_eq!(count(&[Cell::Rejected]), steps(|event| matches!(event, Event::Reject(_))));
                assert_eq!(count(&[Cell::WipedOut]), steps(|event| matches!(event, Event::Wipeout(_))));
                assert_eq!(count(&[Cell::Solution]), steps(|event| event.is_solution()));

                let columns: Vec<u8> = branch.node().iter().map(|square| square.column as u8).collect();
                assert_eq!(tree.path(tree.current.unwrap()), columns);
                for depth in 0..6 {
                    let level = tree.strips.iter().filter(|strip| strip.depth == depth);
                    let lefts: Vec<f32> = level.map(|strip| strip.left).collect();
                    assert!(lefts.windows(2).all(|pair| pair[1] - pair[0] >= 6.0));
                }
            }
        }
    }

    #[test]
    fn a_long_search_stays_within_the_budget() {
        for mut search in searches(16) {
            for _ in 0..200_000 {
                search.lesson_mut().step(Forward);
            }
            let branch = search.lesson().branch().unwrap();
            let strips = |is_folded| Tree::of(&branch, MANNER, is_folded, &mut Memo::new()).strips.len();
            assert!(strips(true) <= 16 && (17..=MAX_STRIPS + 16).contains(&strips(false)));
        }
    }
}
