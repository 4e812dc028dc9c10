//! The place that survives a restart.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{MAX_SIZE, SolutionsTab};
use crate::board::{Board, Solution, Square};
use crate::report::MAX_NUMBERED_SIZE;

const FIRST_SIZE: u32 = 8;
/// No board here has as many solutions, so a number beyond these is damage, and could overflow.
const PLAUSIBLE_NUMBERS: Range<u128> = 1..1 << 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    size: u32,
    columns: Vec<u8>,
    number: Option<u128>,
    pub shows_gallery: bool,
    pub groups_families: bool,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self { size: FIRST_SIZE, columns: Vec::new(), number: None, shows_gallery: false, groups_families: false }
    }
}

impl Bookmark {
    pub fn of(tab: &SolutionsTab) -> Self {
        Self {
            size: tab.board_size(),
            columns: tab.shown().or(tab.last_shown).map_or(Vec::new(), |solution| solution.columns().to_vec()),
            number: tab.number(),
            shows_gallery: tab.gallery.is_open,
            groups_families: tab.gallery.groups_families,
        }
    }

    pub fn size(&self) -> u32 {
        if (1..=MAX_SIZE).contains(&self.size) { self.size } else { FIRST_SIZE }
    }

    pub fn solution(&self) -> Option<Solution> {
        let queens = (0..).zip(&self.columns).map(|(row, &column)| Square::new(row, column.into()));
        Solution::from_board(&Board::with_queens(self.size(), queens).ok()?)
    }

    /// Returns `None` where numbering is quick, since it is then worked out afresh.
    pub fn number(&self) -> Option<u128> {
        self.number.filter(|number| self.size() > MAX_NUMBERED_SIZE && PLAUSIBLE_NUMBERS.contains(number))
    }
}
