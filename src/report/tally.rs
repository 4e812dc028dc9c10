//! How many boards of each sort a set has.

use std::fmt;

use super::Order;
use crate::board::Solution;
use crate::words::{counted, grouped};

/// What a [`super::Checker`] has seen. It displays as "52 of 92 solutions, none wrong, 3 repeated", say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The size that the boards were checked against. An empty set has none of its own.
    pub size: Option<u32>,
    /// How many boards there are, malformed ones included.
    pub boards: usize,
    /// How many different solutions of that size there are among them.
    pub solutions: usize,
    /// How many the size has, up to [`super::MAX_NUMBERED_SIZE`].
    pub total: Option<u128>,
    /// Boards whose queens attack each other.
    pub wrong: usize,
    /// Boards with too few queens.
    pub unfinished: usize,
    /// Text that is no board.
    pub malformed: usize,
    /// Solutions that came before.
    pub repeated: usize,
    /// Solutions of another size.
    pub other_size: usize,
    /// The first thousand solutions that are not there, with their numbers, up to [`super::MAX_ENUMERATED_SIZE`].
    pub missing: Vec<(u128, Solution)>,
    /// The order of the solutions, where there are enough to tell.
    pub order: Option<Order>,
    /// Whether the boards are exactly one solution from each family.
    pub is_one_of_each_family: bool,
}

impl Tally {
    /// Whether every solution of the size is there.
    pub(crate) fn has_all(&self) -> bool {
        self.total == Some(self.solutions as u128)
    }

    /// How many boards are no solution of any size.
    pub fn false_boards(&self) -> usize {
        self.wrong + self.unfinished + self.malformed
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.boards, self.size, self.total) {
            (0, None, _) => {
                return f.write_str("no solutions, which is right only for 2×2 and 3×3; the size was not given");
            }
            (0, Some(size), Some(0)) => return write!(f, "no solutions, which is right for {size}×{size}"),
            (_, _, Some(total)) => write!(f, "{} of {}", grouped(self.solutions), counted(total, "solution"))?,
            (_, _, None) => f.write_str(&counted(self.solutions, "solution"))?,
        }
        if self.boards > 0 && self.false_boards() == 0 {
            f.write_str(", none wrong")?;
        }
        for (count, what) in [
            (self.wrong, "wrong"),
            (self.unfinished, "unfinished"),
            (self.malformed, "malformed"),
            (self.repeated, "repeated"),
            (self.other_size, "of another size"),
        ] {
            if count > 0 {
                write!(f, ", {} {what}", grouped(count))?;
            }
        }
        if let Some((number, _)) = self.missing.first() {
            write!(f, "; the first one missing is number {}", grouped(number))?;
        }
        Ok(())
    }
}
