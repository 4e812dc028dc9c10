//! The lines of an output that are no part of its answer.

use std::fmt;

use crate::words::{grouped, listed};

/// As many as an output may have totals, which are taken out again, and some more.
const MAX_KEPT_LINES: usize = 2000;

const MAX_NAMED_RANGES: usize = 5;

/// The lines that were skipped as other text. It displays as "lines 1, 4 to 6 and 12", say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkippedLines {
    count: usize,
    /// The numbers of the first of them.
    first: Vec<usize>,
}

impl SkippedLines {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Adds a line. Finding its `number` takes time, so that is done only for the first ones.
    pub(super) fn add(&mut self, number: impl FnOnce() -> usize) {
        self.count += 1;
        if self.first.len() < MAX_KEPT_LINES {
            let number = number();
            self.first.insert(self.first.partition_point(|&earlier| earlier < number), number);
        }
    }

    /// Takes out a line that turns out to be a part of the answer.
    pub(super) fn remove(&mut self, line: usize) {
        match self.first.binary_search(&line) {
            Ok(index) => {
                self.first.remove(index);
                self.count -= 1;
            }
            Err(index) if index == self.first.len() && self.count > index => self.count -= 1,
            Err(_) => {}
        }
    }
}

impl fmt::Display for SkippedLines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges: Vec<&[usize]> =
            self.first.chunk_by(|line, next| line + 1 == *next).take(MAX_NAMED_RANGES).collect();
        let name = |range: &&[usize]| match range {
            [first, last] => format!("{}, {}", grouped(first), grouped(last)),
            [first, .., last] => format!("{} to {}", grouped(first), grouped(last)),
            _ => grouped(range[0]),
        };
        let unnamed = self.count - ranges.iter().map(|range| range.len()).sum::<usize>();
        let more = (unnamed > 0).then(|| format!("{} more", grouped(unnamed)));
        let noun = if self.count == 1 { "line" } else { "lines" };
        write!(f, "{noun} {}", listed(ranges.iter().map(name).chain(more)))
    }
}
