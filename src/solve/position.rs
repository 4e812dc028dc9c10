//! A position of the exact search: which candidates are left, with forced moves and undo.

use super::candidates::{Candidate, Candidates, LineId};
use crate::board::Square;

/// Added to the count of a line that has its queen, so that it never looks short of squares.
const FILLED: u32 = 1 << 30;

/// This row or column has no square left.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd(pub LineId);

/// A moment to [undo](Position::undo) to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Savepoint {
    removed: usize,
    queens: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Position<'a> {
    pub candidates: &'a Candidates,
    is_left: Vec<bool>,
    /// For each row and column, its candidates that are left.
    counts: Vec<u32>,
    /// The first `removed_len` are the removed candidates, in order. The spare room lets the loops write blindly.
    removed: Vec<Candidate>,
    removed_len: usize,
    /// The first `short_len` are the lines that have dropped to one candidate or none, and are not yet dealt with.
    short: Vec<LineId>,
    short_len: usize,
    queens: Vec<Candidate>,
}

impl<'a> Position<'a> {
    /// The position before any forced move.
    pub fn new(candidates: &'a Candidates) -> Self {
        let counts: Vec<u32> = candidates.needy_lines().map(|line| candidates.on(line).len() as u32).collect();
        let mut short: Vec<LineId> = candidates.needy_lines().filter(|&line| counts[line as usize] <= 1).collect();
        let short_len = short.len();
        // A line can be listed at one candidate, and again at none.
        short.resize(2 * counts.len() + 1, 0);
        let len = candidates.squares.len();
        Self {
            candidates,
            is_left: vec![true; len],
            counts,
            removed: vec![0; len + 1],
            removed_len: 0,
            short,
            short_len,
            queens: Vec::new(),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.queens.len() == self.candidates.missing
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().map(|&queen| self.candidates.squares[queen as usize])
    }

    pub fn is_left(&self, candidate: Candidate) -> bool {
        self.is_left[candidate as usize]
    }

    pub fn left_on(&self, line: LineId) -> impl Iterator<Item = Candidate> {
        self.candidates.on(line).iter().copied().filter(|&candidate| self.is_left(candidate))
    }

    /// For each row and column, how many candidates are left. One that has its queen counts as having very many.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The rows and then the columns that still need a queen.
    pub fn open_lines(&self) -> impl Iterator<Item = LineId> {
        self.candidates.needy_lines().filter(|&line| Self::is_open(self.counts[line as usize]))
    }

    /// Whether a line with this one of the [counts](Self::counts) still needs a queen.
    pub fn is_open(count: u32) -> bool {
        count < FILLED / 2
    }

    pub fn savepoint(&self) -> Savepoint {
        Savepoint { removed: self.removed_len, queens: self.queens.len() }
    }

    pub fn undo(&mut self, savepoint: Savepoint) {
        for &candidate in &self.removed[savepoint.removed..self.removed_len] {
            self.is_left[candidate as usize] = true;
            let [row, column, ..] = self.candidates.lines[candidate as usize];
            self.counts[row as usize] += 1;
            self.counts[column as usize] += 1;
        }
        for queen in self.queens.drain(savepoint.queens..) {
            let [row, column, ..] = self.candidates.lines[queen as usize];
            self.counts[row as usize] -= FILLED;
            self.counts[column as usize] -= FILLED;
        }
        self.removed_len = savepoint.removed;
        self.short_len = 0;
    }

    /// Puts a queen on a candidate that is left, and removes all that she attacks.
    pub fn place(&mut self, queen: Candidate) {
        let lines = self.candidates.lines[queen as usize];
        self.queens.push(queen);
        self.counts[lines[0] as usize] += FILLED;
        self.counts[lines[1] as usize] += FILLED;
        self.remove(lines.map(|line| self.candidates.on(line)));
    }

    /// Says that no queen stands on `candidate`.
    pub fn ban(&mut self, candidate: Candidate) {
        self.remove([&[candidate]]);
    }

    /// Whether a candidate was left cannot be predicted, so these loops count on instead of branching.
    fn remove<const LISTS: usize>(&mut self, lists: [&[Candidate]; LISTS]) {
        let removed = &mut self.removed[..];
        let is_left = &mut self.is_left[..];
        let mut len = self.removed_len;
        for list in lists {
            for &candidate in list {
                removed[len] = candidate;
                len += usize::from(std::mem::take(&mut is_left[candidate as usize]));
            }
        }
        let short = &mut self.short[..];
        let counts = &mut self.counts[..];
        let mut short_len = self.short_len;
        for &candidate in &removed[self.removed_len..len] {
            for &line in &self.candidates.lines[candidate as usize][..2] {
                counts[line as usize] -= 1;
                short[short_len] = line;
                short_len += usize::from(counts[line as usize] <= 1);
            }
        }
        self.removed_len = len;
        self.short_len = short_len;
    }

    /// Whether the last move left a row or column with no square, before any forced move.
    pub fn is_stuck(&self) -> bool {
        self.short[..self.short_len].iter().any(|&line| self.counts[line as usize] == 0)
    }

    /// Places the queen of every row and column that has one square left, until none has.
    pub fn make_forced_moves(&mut self) -> Result<(), DeadEnd> {
        let mut next = 0;
        let mut checked = 0;
        while next < self.short_len {
            // A dead line ends it all, so look for one before making more moves.
            if let Some(&line) =
                self.short[checked..self.short_len].iter().find(|&&line| self.counts[line as usize] == 0)
            {
                return Err(DeadEnd(line));
            }
            checked = self.short_len;
            let line = self.short[next];
            next += 1;
            if self.counts[line as usize] == 1 {
                let queen = self.left_on(line).next().expect("the line has one candidate left");
                self.place(queen);
            }
        }
        self.short_len = 0;
        Ok(())
    }
}
