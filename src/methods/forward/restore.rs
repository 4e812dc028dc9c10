//! A moment from its saved parts.

use super::{ForwardCounters, ForwardSearch};
use crate::board::{Square, ones};
use crate::methods::Event;

/// No search gets this far, and the sum of such counts cannot overflow.
const MAX_STEPS: u128 = 1 << 100;

impl ForwardSearch {
    /// The moment with these parts in the search that starts here, if they fit together.
    pub(crate) fn restored(&self, queens: &[Square], event: Option<Event>, counters: ForwardCounters) -> Option<Self> {
        let mut search = self.clone();
        for &queen in queens {
            if !search.can_place(queen) {
                return None;
            }
            search.push(queen);
        }
        let fits = match event {
            None => queens.is_empty() && counters == ForwardCounters::default(),
            Some(Event::Place(queen)) => queens.last() == Some(&queen),
            Some(Event::Wipeout(row)) => search.domains().wiped_out() == Some(row),
            Some(Event::Solution(number)) => search.next_row().is_none() && number == counters.solutions,
            Some(Event::Remove(queen)) => search.can_place(queen),
            Some(_) => false,
        };
        let ForwardCounters { placed, wipeouts, backtracks, solutions } = counters;
        let adds_up = placed < MAX_STEPS
            && wipeouts.max(solutions) <= placed
            && placed.checked_sub(backtracks) == Some(queens.len() as u128);
        (fits && adds_up).then_some(Self { event, counters, ..search })
    }

    fn can_place(&self, queen: Square) -> bool {
        let is_her_turn = self.domains().wiped_out().is_none() && self.next_row() == Some(queen.row);
        is_her_turn && ones(self.domains().columns(queen.row)).any(|column| column == queen.column)
    }
}
