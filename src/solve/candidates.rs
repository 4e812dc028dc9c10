//! The safe squares of a board, and the lines through them.

use std::collections::VecDeque;

use super::taken::Vacancies;
use crate::board::{Line, Square};

/// A safe square, by its place in the list.
pub(super) type Candidate = u32;

/// A line, by number: the vacant rows, then the vacant columns, then the diagonals of both kinds.
pub(super) type LineId = u32;

#[derive(Debug)]
pub(super) struct Candidates {
    pub squares: Vec<Square>,
    /// For each candidate, its lines in the order of [`Line::ALL`].
    pub lines: Vec<[LineId; 4]>,
    /// How many queens are missing.
    pub missing: usize,
    /// The candidates of each line, which begin at its entry in `starts`.
    members: Vec<Candidate>,
    starts: Vec<u32>,
}

impl Candidates {
    pub fn of(vacancies: &Vacancies) -> Self {
        Self::among(vacancies.board.size(), &vacancies.rows, &vacancies.columns, |square| vacancies.is_safe(square))
    }

    /// The safe squares of some vacant rows and as many vacant columns.
    pub fn among(size: u32, rows: &[u32], columns: &[u32], is_safe: impl Fn(Square) -> bool) -> Self {
        let missing = rows.len();
        let mut squares = Vec::new();
        let mut lines = Vec::new();
        for (row_id, &row) in (0..).zip(rows) {
            for (column_id, &column) in (missing as LineId..).zip(columns) {
                if is_safe(Square::new(row, column)) {
                    squares.push(Square::new(row, column));
                    lines.push([row_id, column_id, 0, 0]);
                }
            }
        }
        let mut count = 2 * missing as LineId;
        for (slot, kind) in [(2, Line::Diagonal), (3, Line::AntiDiagonal)] {
            let mut ids: Vec<Option<LineId>> = vec![None; 2 * size as usize];
            for (&square, lines) in squares.iter().zip(&mut lines) {
                let id = *ids[kind.index(square, size)].get_or_insert(count);
                if id == count {
                    count += 1;
                }
                lines[slot] = id;
            }
        }

        // A counting sort, which fills each line from its end.
        let mut starts = vec![0; count as usize + 1];
        for &line in lines.iter().flatten() {
            starts[line as usize] += 1;
        }
        for line in 1..starts.len() {
            starts[line] += starts[line - 1];
        }
        let mut members = vec![0; 4 * squares.len()];
        for (candidate, lines) in lines.iter().enumerate().rev() {
            for &line in lines {
                starts[line as usize] -= 1;
                members[starts[line as usize] as usize] = candidate as Candidate;
            }
        }
        Self { squares, lines, missing, members, starts }
    }

    pub fn on(&self, line: LineId) -> &[Candidate] {
        &self.members[self.starts[line as usize] as usize..self.starts[line as usize + 1] as usize]
    }

    /// How many lines there are, diagonals included.
    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The rows and columns, each of which needs a queen.
    pub fn needy_lines(&self) -> std::ops::Range<LineId> {
        0..2 * self.missing as LineId
    }

    /// Whether, for some two kinds of line, fewer than the missing queens can have one of each to themselves.
    ///
    /// Search takes for ever to see such a pigeonhole; a largest matching sees it at once.
    pub fn is_overcrowded(&self) -> bool {
        (0..4).any(|from| (from + 1..4).any(|to| self.matching_size(from, to) < self.missing))
    }

    /// By augmenting paths, and no further than the number of missing queens.
    fn matching_size(&self, from: usize, to: usize) -> usize {
        let mut sources: Vec<LineId> = self.lines.iter().map(|lines| lines[from]).collect();
        sources.sort_unstable();
        sources.dedup();
        let mut partner: Vec<Option<LineId>> = vec![None; self.starts.len()];
        // For each line of the second kind, the search that reached it, and the line that it came from.
        let mut reached: Vec<(usize, LineId)> = vec![(0, 0); self.starts.len()];
        let mut size = 0;
        for source in sources {
            let mut queue = VecDeque::from([source]);
            let mut end = None;
            while end.is_none()
                && size < self.missing
                && let Some(line) = queue.pop_front()
            {
                for target in self.on(line).iter().map(|&candidate| self.lines[candidate as usize][to]) {
                    // What a failed search reached is no use to the next, so the mark changes only on success.
                    if reached[target as usize].0 != size + 1 {
                        reached[target as usize] = (size + 1, line);
                        match partner[target as usize] {
                            Some(next) => queue.push_back(next),
                            None => end = Some(target),
                        }
                    }
                }
            }
            if end.is_some() {
                size += 1;
            }
            while let Some(target) = end {
                let line = reached[target as usize].1;
                partner[target as usize] = Some(line);
                end = partner[line as usize].replace(target);
            }
        }
        size
    }
}
