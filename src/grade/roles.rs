//! What each line of an output was taken for.

use std::fmt;
use std::ops::RangeInclusive;

use crate::words::{grouped, listed};

/// Room for all the grids of 14×14 with a title each, at a byte a line.
const MAX_LINES: usize = 1 << 23;

const MAX_NAMED_RANGES: usize = 5;

/// What a line of an output was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A board, a part of one, or what only lays boards out: a blank line, a frame or the names of the columns.
    Board,
    /// A total, or a statement that there is no solution.
    Total,
    /// A step of a log.
    Step,
    /// A part of the report of a crash.
    Crash,
    /// Other text, which was not judged.
    Skipped,
}

/// Only the lines that are no boards are marked, so an output of nothing else costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Roles {
    by_line: Vec<Role>,
    skipped: usize,
}

impl Roles {
    /// The role of a line, counted from 1. Returns `None` past the lines whose roles are kept.
    pub fn get(&self, line: usize) -> Option<Role> {
        (1..MAX_LINES).contains(&line).then(|| self.by_line.get(line).copied().unwrap_or(Role::Board))
    }

    pub fn set(&mut self, line: usize, role: Role) {
        // A total is other text until all the claims are weighed.
        if self.get(line).map_or(role == Role::Total, |earlier| earlier == Role::Skipped) {
            self.skipped = self.skipped.saturating_sub(1);
        }
        if role == Role::Skipped {
            self.skipped += 1;
        }
        if line < MAX_LINES {
            self.by_line.resize(self.by_line.len().max(line + 1), Role::Board);
            self.by_line[line] = role;
        }
    }

    pub fn has_skipped_lines(&self) -> bool {
        self.skipped > 0
    }

    pub fn skipped_lines(&self) -> SkippedLines {
        let mut first = Vec::new();
        let mut line = 0;
        for run in self.by_line.chunk_by(PartialEq::eq) {
            if run[0] == Role::Skipped && first.len() < MAX_NAMED_RANGES {
                first.push(line..=line + run.len() - 1);
            }
            line += run.len();
        }
        SkippedLines { count: self.skipped, first }
    }
}

/// The lines that were skipped as other text. It displays as "lines 1, 4 to 6 and 12", say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkippedLines {
    count: usize,
    first: Vec<RangeInclusive<usize>>,
}

impl SkippedLines {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }
}

impl fmt::Display for SkippedLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names = Vec::new();
        let mut unnamed = self.count;
        for range in &self.first {
            let count = range.clone().count();
            match count {
                1 | 2 => names.extend(range.clone().map(grouped)),
                _ => names.push(format!("{} to {}", grouped(range.start()), grouped(range.end()))),
            }
            unnamed = unnamed.saturating_sub(count);
        }
        if unnamed > 0 {
            names.push(format!("{} more", grouped(unnamed)));
        }
        write!(f, "{} {}", if self.count == 1 { "line" } else { "lines" }, listed(names))
    }
}
