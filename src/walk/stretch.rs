//! The solutions that keep to some allowed columns, in depth-first order.
//!
//! ```text
//! for each head, a placement on all but the last rows, by backtracking:
//!     list all its tails
//!     if much work has gone by without a solution, have the solver find the next branch that has one
//! ```

use super::tails::{self, TailSearch};
use crate::backtrack::Direction;
use crate::board::{Solution, attacked_below};
use crate::solve::any_solution;
use crate::task::{Stopped, Task};

/// How many positions are tried in vain before the solver is asked. The most take as long as a few questions to it.
const MIN_PATIENCE: usize = 1 << 10;
const MAX_PATIENCE: usize = 1 << 14;
/// A step among the heads takes as long as this many positions of a tail.
const HEAD_STEP_WORK: usize = 40;
/// With so few rows left, trying everything is quicker than asking the solver.
const PLAIN_ROWS: usize = 12;

pub struct Stretch {
    allowed: Vec<u64>,
    direction: Direction,
    /// Every solution before these columns or below them has been returned, or is waiting. It is `None` at the start.
    head: Option<Vec<u8>>,
    /// The head's tails that are still to come, the next one last.
    waiting: Vec<u64>,
    tails: TailSearch,
    /// It halves each time that it runs out, and doubles each time that it is rewarded.
    patience: usize,
}

impl Stretch {
    /// Stands at `from`, which need not keep to the `allowed` columns, or else before the first solution.
    pub fn new(allowed: Vec<u64>, from: Option<Solution>, direction: Direction) -> Self {
        let mut stretch = Self {
            allowed,
            direction,
            head: None,
            waiting: Vec::new(),
            tails: TailSearch::default(),
            patience: MAX_PATIENCE,
        };
        let Some(from) = from else { return stretch };
        let (head, tail) = from.columns().split_at(stretch.head_rows());
        let rows_within = from.rows_within(&stretch.allowed);
        if rows_within < head.len() {
            stretch.head = Some(head[..=rows_within].to_vec());
        } else {
            stretch.list_tails(head.to_vec());
            let is_beyond = |&other: &u64| {
                let order = tails::columns(other, tail.len()).cmp(tail.iter().copied());
                if direction == Direction::Forward { order.is_gt() } else { order.is_lt() }
            };
            stretch.waiting.retain(is_beyond);
        }
        stretch
    }

    /// After a stop, the same call goes on from where the search stood.
    pub fn next(&mut self, task: &Task) -> Result<Option<Solution>, Stopped> {
        let mut work = 0;
        let mut has_asked_solver = false;
        while self.waiting.is_empty() {
            let Some(mut head) = self.next_branch() else { return Ok(None) };
            if work >= self.patience && head.len() <= self.solver_rows() && !head.is_empty() {
                let Some(alive) = self.first_alive_from(&head, task)? else { return Ok(None) };
                head = alive;
                has_asked_solver = true;
            }
            while head.len() < self.head_rows()
                && let Some(column) = self.first_of(self.safe(&head))
            {
                head.push(column);
            }
            work += HEAD_STEP_WORK + self.list_tails(head);
        }
        if has_asked_solver {
            self.patience = (self.patience / 2).max(MIN_PATIENCE);
        } else if work > 0 {
            self.patience = (self.patience * 2).min(MAX_PATIENCE);
        }
        let (head, tail) = self.head.as_ref().zip(self.waiting.pop()).expect("a tail is waiting under the head");
        let tail = tails::columns(tail, self.allowed.len() - head.len());
        Ok(Some(Solution::from_columns(head.iter().copied().chain(tail))))
    }

    fn solver_rows(&self) -> usize {
        self.allowed.len().saturating_sub(PLAIN_ROWS)
    }

    fn head_rows(&self) -> usize {
        self.allowed.len().saturating_sub(tails::MAX_ROWS)
    }

    /// Goes to `head`, which has no tails if it is short. Returns the work that they took.
    fn list_tails(&mut self, head: Vec<u8>) -> usize {
        let mut work = 0;
        if head.len() == self.head_rows() {
            work = self.tails.find(&self.allowed, &head, &mut self.waiting);
            self.waiting.sort_unstable();
            if self.direction == Direction::Forward {
                self.waiting.reverse();
            }
        }
        self.head = Some(head);
        work
    }

    /// The columns down to the next square that backtracking tries. At the start there are none.
    fn next_branch(&self) -> Option<Vec<u8>> {
        let Some(done) = &self.head else { return Some(Vec::new()) };
        let later = |row: usize| Some((row, self.first_of(self.safe(&done[..row]) & self.beyond(done[row]))?));
        let (row, column) = (0..done.len()).rev().find_map(later)?;
        Some([&done[..row], &[column]].concat())
    }

    /// The solver's rows of the first solution at or after a `branch`.
    ///
    /// Backtracking can spend hours below one bad queen, and the solver soon tells which squares lead anywhere.
    fn first_alive_from(&self, branch: &[u8], task: &Task) -> Result<Option<Vec<u8>>, Stopped> {
        for row in (0..branch.len()).rev() {
            let mut narrowed = self.allowed.clone();
            for above in 0..row {
                narrowed[above] = 1 << branch[above];
            }
            let untried = if row + 1 == branch.len() { 1 << branch[row] } else { 0 };
            narrowed[row] &= untried | self.beyond(branch[row]);
            if let Some(alive) = self.first_alive(narrowed, row, task)? {
                return Ok(Some(alive));
            }
        }
        Ok(None)
    }

    /// The same for the very first, where the rows above `top` have one `allowed` column each.
    ///
    /// Any solution shows where each row's queen stands at the latest, so only the columns before hers are in question.
    fn first_alive(&self, mut allowed: Vec<u64>, top: usize, task: &Task) -> Result<Option<Vec<u8>>, Stopped> {
        let Some(mut witness) = any_solution(&allowed, top, task)? else { return Ok(None) };
        for row in top..self.solver_rows() {
            loop {
                allowed[row] &= !self.beyond(witness[row] as u8) & !(1 << witness[row]);
                let Some(earlier) = any_solution(&allowed, row, task)? else { break };
                witness = earlier;
            }
            allowed[row] = 1 << witness[row];
        }
        Ok(Some(witness[..self.solver_rows()].iter().map(|&column| column as u8).collect()))
    }

    /// The safe squares of the row below the queens in these `columns`.
    fn safe(&self, columns: &[u8]) -> u64 {
        self.allowed[columns.len()] & !attacked_below(columns)
    }

    /// The columns that come after this one.
    fn beyond(&self, column: u8) -> u64 {
        self.direction.beyond(1 << column)
    }

    fn first_of(&self, columns: u64) -> Option<u8> {
        if columns == 0 { None } else { Some(self.direction.first(columns).trailing_zeros() as u8) }
    }
}
