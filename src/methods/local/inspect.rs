//! What Learn shows of a local search, beyond its queens and its steps.

use super::position::LineCounts;
use super::{LocalSearch, Moment, Rule};
use crate::methods::Event;

impl LocalSearch {
    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    /// Makes this a climb under other options, and goes back to the last moment that both lead to.
    pub(crate) fn change_rule(&mut self, rule: Rule) {
        self.rule = rule;
        // The options have a say only where the climb first goes sideways, is stuck or restarts.
        let depends_on_rule =
            |next: &Moment| next.sideways == 1 || matches!(next.event, Some(Event::Stuck(_) | Event::Restart));
        let successors = self.past.iter().chain([&self.now]).skip(1);
        let parting = self
            .past
            .iter()
            .zip(successors)
            .position(|(moment, next)| depends_on_rule(next) && self.after(moment).as_ref() != Some(next));
        if let Some(index) = parting {
            self.past.truncate(index + 1);
            self.back();
        }
    }

    /// How many steps lie behind.
    pub(crate) fn steps(&self) -> usize {
        self.past.len()
    }

    /// The latest moves in a row that left the pairs as they were.
    pub(crate) fn sideways(&self) -> u32 {
        self.now.sideways
    }

    pub(crate) fn restarts(&self) -> u32 {
        self.now.restarts
    }

    /// The present board, ready to say what each square scores.
    pub(crate) fn line_counts(&self) -> LineCounts<'_> {
        self.now.position.line_counts()
    }

    /// The step that [`next`](Self::next) will take.
    pub(crate) fn next_event(&self) -> Option<Event> {
        self.after(&self.now)?.event
    }

    /// Every moment from the start to this one: the step that led to it, and its attacking pairs.
    pub(crate) fn history(&self) -> impl Iterator<Item = (Option<Event>, u32)> + '_ {
        self.past.iter().chain([&self.now]).map(|moment| (moment.event, moment.pairs))
    }
}
