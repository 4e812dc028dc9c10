//! Who attacks whom.

use std::collections::HashMap;

use super::{Board, Line, Solution, Square, attacked_by, low_bits};

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Conflict {
    /// The queen that comes first in reading order.
    pub first: Square,
    /// The other queen.
    pub second: Square,
    /// The line that they share.
    pub line: Line,
}

impl Board {
    /// Every pair of queens that share a line with no queen between them, in reading order.
    ///
    /// Three queens on a line are two conflicts, so there are at most four for each queen.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for line in Line::ALL {
            if self.is_sparse() {
                conflicts.extend(self.sorted_conflicts_on(line));
            } else if self.has_conflict_on(line) {
                // The latest queen seen on each line, counted from 1.
                let mut latest = vec![0u32; 2 * self.size as usize];
                for (&second, number) in self.queens.iter().zip(1..) {
                    let before = std::mem::replace(&mut latest[line.index(second, self.size)], number);
                    if before != 0 {
                        conflicts.push(Conflict { first: self.queens[before as usize - 1], second, line });
                    }
                }
            }
        }
        conflicts.sort_unstable();
        conflicts
    }

    /// How many pairs of queens share a line, whether or not a third stands between them. It takes O(N).
    ///
    /// ```
    /// use queens::board::Board;
    ///
    /// let diagonal = Board::with_queens(4, [(0, 0), (1, 1), (2, 2), (3, 3)])?;
    /// assert_eq!(diagonal.attacking_pairs(), 6);
    /// assert_eq!(diagonal.conflicts().len(), 3);
    /// # Ok::<(), queens::board::BoardError>(())
    /// ```
    pub fn attacking_pairs(&self) -> u64 {
        let lines = self.queens.iter().flat_map(|&queen| Line::ALL.map(|line| (line, queen)));
        sum_of_earlier(lines, self.size, self.is_sparse())
    }

    /// Whether any queen attacks another.
    pub fn has_conflict(&self) -> bool {
        if self.size > u64::BITS / 2 {
            return Line::ALL.into_iter().any(|line| self.has_conflict_on(line));
        }
        // The lines of each kind fit a word, and there is a conflict if they are fewer than the queens.
        let mut lines_taken = [0u64; Line::ALL.len()];
        for &queen in &self.queens {
            for (taken, line) in lines_taken.iter_mut().zip(Line::ALL) {
                *taken |= 1 << line.index(queen, self.size);
            }
        }
        lines_taken.iter().any(|taken| taken.count_ones() as usize != self.queens.len())
    }

    /// Whether every row has a queen and none attacks another.
    pub fn is_solution(&self) -> bool {
        self.queens.len() == self.size as usize && !self.has_conflict()
    }

    /// Whether sorting the queens costs less than clearing a table of all lines.
    fn is_sparse(&self) -> bool {
        self.queens.len() < self.size as usize / 256
    }

    fn sorted_conflicts_on(&self, line: Line) -> Vec<Conflict> {
        let mut queens: Vec<_> = self.queens.iter().map(|&queen| (line.index(queen, self.size), queen)).collect();
        queens.sort_unstable();
        let neighbours = queens.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        neighbours.map(|pair| Conflict { first: pair[0].1, second: pair[1].1, line }).collect()
    }

    fn has_conflict_on(&self, line: Line) -> bool {
        if self.is_sparse() {
            return !self.sorted_conflicts_on(line).is_empty();
        }
        let (mut on_stack, mut on_heap);
        let seen: &mut [u64] = if self.size <= 64 {
            on_stack = [0; 2];
            &mut on_stack
        } else {
            on_heap = vec![0; self.size as usize / 32 + 1];
            &mut on_heap
        };
        self.queens.iter().any(|&queen| {
            let index = line.index(queen, self.size);
            let word = &mut seen[index / 64];
            let bit = 1 << (index % 64);
            let was_seen = *word & bit != 0;
            *word |= bit;
            was_seen
        })
    }

    /// For each row, the columns that a solution of this board could use, with column 0 in bit 0.
    ///
    /// A queen's row holds that queen alone, and nothing if she is attacked.
    pub(crate) fn open_columns(&self) -> Vec<u64> {
        assert!(self.size <= Solution::MAX_SIZE, "a row must fit a word");
        let mut rows = vec![low_bits(self.size); self.size as usize];
        for square in &self.blocked {
            rows[square.row as usize] &= !(1 << square.column);
        }
        for queen in &self.queens {
            let bit = 1u64 << queen.column;
            for (row, open) in (0u32..).zip(&mut rows) {
                let distance = row.abs_diff(queen.row);
                *open &= if distance == 0 { bit } else { !attacked_by(bit, distance) };
            }
        }
        rows
    }
}

/// [`Board::attacking_pairs`] of a board of `size`, from its [`Board::conflicts`].
pub(crate) fn attacking_pairs(conflicts: &[Conflict], size: u32) -> u64 {
    // Each conflict adds one queen to its line, and she attacks the line's first queen too.
    let later_queens = conflicts.iter().map(|conflict| (conflict.line, conflict.second));
    conflicts.len() as u64 + sum_of_earlier(later_queens, size, conflicts.len() < size as usize / 2)
}

/// For each queen on a line, how many came before her on that line, summed.
fn sum_of_earlier(queens: impl Iterator<Item = (Line, Square)>, size: u32, is_sparse: bool) -> u64 {
    let lines_of_a_kind = 2 * size as usize;
    let mut few: HashMap<usize, u32> = HashMap::new();
    let mut all = vec![0; if is_sparse { 0 } else { Line::ALL.len() * lines_of_a_kind }];
    let mut sum = 0;
    for (line, queen) in queens {
        let index = line as usize * lines_of_a_kind + line.index(queen, size);
        let earlier = if is_sparse { few.entry(index).or_default() } else { &mut all[index] };
        sum += u64::from(*earlier);
        *earlier += 1;
    }
    sum
}
