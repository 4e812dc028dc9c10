//! The solution that is shown: its board, its marks and its number.

use super::SolutionsTab;
use super::page::Page;
use crate::board::{Board, Solution};
use crate::count::HeatMap;
use crate::scene::Mark;
use crate::words::grouped;

impl SolutionsTab {
    pub fn shown(&self) -> Option<Solution> {
        self.page.as_ref().map(Page::shown)
    }

    /// The shown solution on the filter's board, or that board alone.
    pub(super) fn shown_board(&self) -> Board {
        let pinned = &self.filter.board;
        let finished = self.shown().and_then(|solution| {
            solution.to_board().blocking(pinned.blocked().to_vec()).ok()?.locking(pinned.locked().to_vec()).ok()
        });
        finished.unwrap_or_else(|| pinned.clone())
    }

    pub(super) fn heat(&self) -> Option<&HeatMap> {
        self.statistics.heat.as_ref().filter(|_| self.statistics.shows_heat)
    }

    pub(super) fn marks(&self) -> Vec<Mark> {
        self.heat().cloned().map(Mark::Heat).into_iter().collect()
    }

    /// The shown solution's number.
    pub fn number(&self) -> Option<u128> {
        self.number_of(&self.shown()?)
    }

    pub(super) fn number_of(&self, solution: &Solution) -> Option<u128> {
        let number = self.statistics.number(&self.filter, self.page.as_ref()?, solution);
        number.or_else(|| self.gallery.position_of(solution).filter(|_| !self.filter.is_active()))
    }

    /// The shown solution's place among the matches.
    pub(super) fn position(&self) -> Option<u128> {
        self.page.as_ref().and_then(|page| page.position(page.current))
    }

    /// "Solution 3 of 92", as far as it is known.
    pub fn title(&self) -> String {
        match (self.number().map(grouped), self.statistics.total.map(grouped)) {
            (Some(number), Some(total)) => format!("Solution {number} of {total}"),
            (Some(number), None) => format!("Solution {number}"),
            (None, _) => format!("A solution of {0}×{0}", self.board_size()),
        }
    }
}
