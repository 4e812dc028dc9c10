//! Getting from one solution to another: by a step, by a number, or because the filter has changed.

use super::entries::Entries;
use super::gallery::Move;
use super::seek::{Pending, SeekTarget};
use super::sequence::{Sequence, StepResult};
use super::{Outbox, SolutionsTab};
use crate::app::platform::jobs;
use crate::app::tabs::status::Status;
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Solution;
use crate::count::{Filter, published};
use crate::words::grouped;

/// Where a move in the gallery leads.
enum MoveTarget {
    Position(u128),
    Thumbnail(Solution),
}

impl SolutionsTab {
    /// Stays on the shown solution if it still matches, or on its family's distinct one. Otherwise goes to the first.
    pub(super) fn set_filter(&mut self, filter: Filter) {
        let shown = self.shown().or(self.last_shown);
        let old_matches = self.matches.take();
        if !self.filter().is_active() {
            for (solution, number) in old_matches.iter().flat_map(Sequence::positions) {
                self.statistics.all.insert(solution, number);
            }
        }
        self.gallery.families = None;
        self.last_shown = shown.filter(|shown| shown.size() == filter.board.size());
        let staying = self.last_shown.map(|shown| if filter.distinct { shown.family()[0] } else { shown });
        let staying = staying.filter(|staying| filter.admits(staying));
        self.statistics.set_filter(filter);
        match staying {
            Some(solution) => self.arrive(solution, None),
            None => self.seek_end(Backward),
        }
    }

    /// Drops the filter if it would hide `solution`.
    pub(super) fn admit(&mut self, solution: &Solution, outbox: &mut Outbox) {
        if !self.filter().admits(solution) {
            self.set_filter(Filter::none(self.board_size()));
            outbox.say(Status::info("That solution does not match the filter, so all are shown again."));
        }
    }

    /// Shows `solution`, which matches, and may have a known `position` among the matches.
    pub(super) fn arrive(&mut self, solution: Solution, position: Option<u128>) {
        self.pending = Pending::Nothing;
        let numbers = self.statistics.matches_mut();
        let matches = self.matches.get_or_insert_with(|| {
            let entries = Entries { filter: numbers.filter.clone(), are_families: false };
            Sequence::new(entries, numbers.numbering.clone(), solution, position)
        });
        matches.go_to(solution, position);
        matches.reconcile(numbers);
    }

    fn seek(&mut self, goal: SeekTarget) {
        if !matches!(goal, SeekTarget::End(_)) {
            // The search may need the numbering that a count is holding.
            self.statistics.interrupt();
        }
        let numbers =
            if matches!(goal, SeekTarget::Number(_)) { &self.statistics.all } else { self.statistics.matches() };
        self.pending = Pending::search(goal, numbers, &self.workers);
    }

    pub(super) fn seek_end(&mut self, end: Direction) {
        match self.matches.as_ref().and_then(|matches| matches.get(matches.last_index(end)?)) {
            Some(solution) => self.arrive(solution, None),
            None => self.seek(SeekTarget::End(end)),
        }
    }

    fn seek_position(&mut self, position: u128) {
        match self.matches.as_ref().and_then(|matches| matches.get(matches.index_at(position)?)) {
            Some(solution) => self.arrive(solution, None),
            None if position == 1 => self.seek(SeekTarget::End(Backward)),
            None if Some(position) == self.match_count() => self.seek(SeekTarget::End(Forward)),
            None => self.seek(SeekTarget::Position(position)),
        }
    }

    pub(super) fn seek_number(&mut self, number: u128, outbox: &mut Outbox) {
        let total = self.total().or(published(self.board_size()).map(|published| published.all));
        if number == 0 || total.is_some_and(|total| number > total) {
            let to = total.map_or(String::new(), |total| format!(" to {}", grouped(total)));
            outbox.say(Status::error(format!("the solutions are numbered from 1{to}")));
        } else if self.total().is_some() && !self.filter().is_active() {
            self.seek_position(number);
        } else {
            self.seek(SeekTarget::Number(number));
        }
    }

    /// Goes to any other match, each as likely. That has to wait until they are counted.
    fn seek_random(&mut self) {
        let Some(count) = self.match_count() else { return };
        self.pending = Pending::Nothing;
        match self.position() {
            _ if count < 2 => {}
            Some(here) => self.seek_position((here + fastrand::u128(..count - 1)) % count + 1),
            None => self.seek_position(fastrand::u128(1..=count)),
        }
    }

    /// Returns `None` if the move would leave the mark where it is.
    fn target_of(&self, step: Move) -> Option<MoveTarget> {
        if let Some(families) = &self.gallery.families {
            return self.gallery.neighbour(families, self.filter(), &self.shown()?, step).map(MoveTarget::Thumbnail);
        }
        let matches = self.matches.as_ref()?;
        // A key that is held down goes on from where the last press is heading.
        let heading = if let Some(SeekTarget::Position(position)) = self.pending.goal() {
            matches.index_at(position)
        } else {
            None
        };
        let there = self.gallery.index_after(matches, heading.unwrap_or(matches.current_index()), step)?;
        matches.get(there).map(MoveTarget::Thumbnail).or(matches.position_at(there).map(MoveTarget::Position))
    }

    pub(super) fn can_move(&self, step: Move) -> bool {
        self.target_of(step).is_some()
    }

    pub(super) fn move_in_gallery(&mut self, step: Move) {
        match self.target_of(step) {
            Some(MoveTarget::Position(position)) => self.seek_position(position),
            Some(MoveTarget::Thumbnail(solution)) => self.arrive(solution, None),
            None => {}
        }
    }

    /// Whether the last match in `direction` is shown, and no other is on its way.
    pub(super) fn rests_at_end(&self, direction: Direction) -> bool {
        let is_at_end = |matches: &Sequence| matches.last_index(direction) == Some(matches.current_index());
        matches!(self.pending, Pending::Nothing) && self.matches.as_ref().is_some_and(is_at_end)
    }

    /// Makes as much of the pending move as can be made now.
    pub(super) fn advance(&mut self) {
        if matches!(self.pending, Pending::Random) {
            self.seek_random();
        }
        while let (Pending::Steps(steps), Some(direction), Some(matches)) =
            (&self.pending, self.pending.step(), &mut self.matches)
        {
            let left = steps - steps.signum();
            match matches.step(direction) {
                StepResult::Taken => self.pending = Pending::Nothing,
                StepResult::AtEnd => self.seek_end(direction.reversed()),
                StepResult::Waits => break,
            }
            self.pending.add_steps(left);
        }
        self.gallery.follow(self.shown(), &mut self.statistics);
    }

    pub(super) fn receive_search(&mut self, outbox: &mut Outbox) {
        let Pending::Search { goal, ref mut job, steps } = self.pending else { return };
        let Some(Ok(found)) = jobs::result(job) else { return };
        self.pending = Pending::Nothing;
        let Some(solution) = found else {
            match goal {
                SeekTarget::End(_) => self.statistics.matches_mut().total = Some(0),
                SeekTarget::Position(_) | SeekTarget::Number(_) => {
                    outbox.say(Status::error("there is no solution with that number"))
                }
            }
            return;
        };
        if let SeekTarget::Number(number) = goal {
            self.statistics.all.insert(solution, number);
            self.admit(&solution, outbox);
        }
        self.arrive(solution, if let SeekTarget::Position(position) = goal { Some(position) } else { None });
        if let (SeekTarget::End(end), Some(matches)) = (goal, &mut self.matches) {
            matches.mark_end(end);
        }
        self.pending.add_steps(steps);
    }
}
