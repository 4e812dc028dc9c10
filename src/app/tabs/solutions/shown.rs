//! The solution that is shown: its board, its marks and its number.

use super::SolutionsTab;
use super::gallery::keeps_every_family;
use super::sequence::Sequence;
use super::statistics::Wanted;
use crate::board::{Board, Solution};
use crate::count::HeatMap;
use crate::scene::Mark;
use crate::words::grouped;

impl SolutionsTab {
    pub fn shown(&self) -> Option<Solution> {
        self.matches.as_ref().map(Sequence::current)
    }

    /// The shown solution on the filter's board, or that board alone.
    pub(super) fn shown_board(&self) -> Board {
        let pinned = &self.filter().board;
        let finished = self.shown().and_then(|solution| {
            solution.to_board().blocking(pinned.blocked().to_vec()).ok()?.locking(pinned.locked().to_vec()).ok()
        });
        finished.unwrap_or_else(|| pinned.clone())
    }

    pub(super) fn heat(&self) -> Option<&HeatMap> {
        if self.shows_heat { self.statistics.heat.as_ref() } else { None }
    }

    pub(super) fn marks(&self) -> Vec<Mark> {
        self.heat().cloned().map(Mark::Heat).into_iter().collect()
    }

    /// The shown solution's number.
    pub fn number(&self) -> Option<u128> {
        self.number_of(&self.shown()?)
    }

    pub(super) fn number_of(&self, solution: &Solution) -> Option<u128> {
        let position = if self.filter().is_active() { None } else { self.matches.as_ref()?.position_of(solution) };
        position.or_else(|| self.statistics.all.get(solution))
    }

    /// The number of a solution's family among all families, whatever the filter.
    pub(super) fn family_number_of(&self, solution: &Solution) -> Option<u128> {
        let distinct = solution.family()[0];
        let position = match &self.gallery.families {
            Some(families) if keeps_every_family(self.filter()) => families.position_of(&distinct),
            _ => None,
        };
        position.or_else(|| self.statistics.families.get(&distinct))
    }

    /// The shown solution's place among the matches.
    pub(super) fn position(&self) -> Option<u128> {
        let matches = self.matches.as_ref()?;
        matches.position_at(matches.current_index())
    }

    /// Whether nothing is shown, nor on its way, though there may be a match.
    pub(super) fn is_search_cancelled(&self) -> bool {
        self.matches.is_none() && self.pending.goal().is_none() && self.match_count() != Some(0)
    }

    /// How many solutions this size has.
    pub(super) fn total(&self) -> Option<u128> {
        self.statistics.all.total
    }

    pub(in crate::app) fn match_count(&self) -> Option<u128> {
        self.statistics.matches().total
    }

    /// What counting could add to the screen. What concerns the shown solution comes first.
    pub(super) fn wanted(&self) -> Wanted {
        let (Some(shown), Some(on_screen)) = (self.shown(), self.on_screen()) else {
            return Wanted { heat: self.shows_heat, ..Wanted::default() };
        };
        let mut solutions = vec![shown];
        let mut families = Vec::new();
        if self.is_unfolded && !self.gallery.is_open {
            solutions.extend(shown.family());
            families.push(shown);
        }
        if self.gallery.families.is_some() {
            families.extend(on_screen.seen_entries());
            solutions.extend(on_screen.seen_entries().flat_map(|family| self.filter().relatives(&family)));
        } else {
            solutions.extend(on_screen.seen_entries());
        }
        solutions.retain(|solution| self.number_of(solution).is_none());
        families.retain(|solution| self.family_number_of(solution).is_none());
        Wanted {
            position: if self.position().is_none() { Some(shown) } else { None },
            heat: self.shows_heat,
            numbers: solutions,
            family_numbers: families.iter().map(|solution| solution.family()[0]).collect(),
            family_total: self.gallery.families.is_some() && keeps_every_family(self.filter()),
        }
    }

    /// "Solution 3 of 92", as far as it is known.
    pub fn title(&self) -> String {
        match (self.number().map(grouped), self.total().map(grouped)) {
            (Some(number), Some(total)) => format!("Solution {number} of {total}"),
            (Some(number), None) => format!("Solution {number}"),
            (None, _) => format!("A solution of {0}×{0}", self.board_size()),
        }
    }
}
