//! Getting from one solution to another: by a step, by a number, or because the filter has changed.

use super::gallery::Move;
use super::page::Page;
use super::seek::Goal;
use super::{Outbox, SolutionsTab};
use crate::app::platform::jobs;
use crate::app::tabs::status::Status;
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Solution;
use crate::count::Filter;
use crate::words::grouped;

/// Where a move in the gallery leads.
enum Target {
    Position(u128),
    Thumbnail(Solution),
}

impl SolutionsTab {
    /// Stays on the shown solution if it still matches, or on its family's distinct one. Otherwise goes to the first.
    pub(super) fn set_filter(&mut self, filter: Filter) {
        let shown = self.shown().or(self.last_shown);
        if let Some(page) = self.page.as_ref().filter(|_| !self.filter.is_active()) {
            let numbered =
                page.matches.iter().enumerate().filter_map(|(index, &found)| Some((found, page.position(index)?)));
            self.statistics.numbers.extend(numbered);
        }
        self.statistics.set_filter(&self.filter, &filter);
        self.last_shown = shown.filter(|shown| shown.size() == filter.board.size());
        self.filter = filter;
        self.page = None;
        self.gallery.forget();
        let staying = shown.map(|shown| if self.filter.distinct { shown.family()[0] } else { shown });
        match staying.filter(|staying| self.filter.admits(staying)) {
            Some(solution) => self.arrive(solution, None),
            None => self.seek_end(Backward),
        }
    }

    fn seek(&mut self, goal: Goal) {
        if !matches!(goal, Goal::End(_)) {
            // The search may need the numbering that a count is holding.
            self.statistics.interrupt();
        }
        self.seeking = Some(goal.start(&self.filter, &self.statistics, &self.workers));
        self.goal = goal;
        self.owed_steps = 0;
    }

    /// The position that is being sought, so that the slider stays where it was dragged to.
    pub(super) fn sought_position(&self) -> Option<u128> {
        if let (Goal::Position(position), Some(_)) = (self.goal, &self.seeking) { Some(position) } else { None }
    }

    pub(super) fn seek_end(&mut self, end: Direction) {
        match self.page.as_ref().filter(|page| page.is_end(end)) {
            Some(page) => self.arrive(page.edge(end), None),
            None => self.seek(Goal::End(end)),
        }
    }

    pub(super) fn seek_position(&mut self, position: u128) {
        match self.page.as_ref().and_then(|page| page.at(position)) {
            Some(solution) => self.arrive(solution, None),
            None if position == 1 => self.seek_end(Backward),
            None if Some(position) == self.statistics.matches => self.seek_end(Forward),
            None if Some(position) == self.sought_position() => {}
            None => self.seek(Goal::Position(position)),
        }
    }

    /// Goes to any other match, each as likely. That has to wait until they are counted.
    fn seek_random(&mut self) {
        let Some(matches) = self.statistics.matches else { return };
        self.owes_random = false;
        if matches < 2 {
            return;
        }
        match self.sought_position().or(self.position()) {
            Some(here) => self.seek_position((here + fastrand::u128(..matches - 1)) % matches + 1),
            None => self.seek_position(fastrand::u128(1..=matches)),
        }
    }

    /// Shows a match, at the position that the gallery knows for it, if any.
    pub(super) fn pick(&mut self, solution: Solution) {
        self.arrive(solution, self.gallery.position_of(&solution).map(Goal::Position));
    }

    /// Returns `None` if the move would leave the mark where it is.
    fn target_of(&self, step: Move) -> Option<Target> {
        if let Some(here) = self.sought_position().or(self.position())
            && let Some(there) = self.gallery.position_after(here, step)
        {
            return (there != here).then_some(Target::Position(there));
        }
        let here = self.shown()?;
        let there = self.gallery.neighbour(&self.filter, &here, step)?;
        (there != here).then_some(Target::Thumbnail(there))
    }

    pub(super) fn can_move(&self, step: Move) -> bool {
        self.target_of(step).is_some()
    }

    pub(super) fn move_in_gallery(&mut self, step: Move) {
        match self.target_of(step) {
            Some(Target::Position(position)) => self.seek_position(position),
            Some(Target::Thumbnail(solution)) => self.pick(solution),
            None => {}
        }
    }

    /// Whether the last match in `direction` is shown, and no other is on its way.
    pub(super) fn rests_at_end(&self, direction: Direction) -> bool {
        let is_at_end = self.page.as_ref().is_some_and(|page| page.is_end(direction) && page.room(direction) == 0);
        is_at_end && self.seeking.is_none() && self.owed_steps == 0
    }

    pub(super) fn seek_number(&mut self, number: u128, outbox: &mut Outbox) {
        let total = self.statistics.total;
        if number == 0 || total.is_some_and(|total| number > total) {
            let to = total.map_or(String::new(), |total| format!(" to {}", grouped(total)));
            outbox.say(Status::error(format!("the solutions are numbered from 1{to}")));
        } else if total.is_some() && !self.filter.is_active() {
            self.seek_position(number);
        } else {
            self.seek(Goal::Number(number));
        }
    }

    /// Shows `solution`, which matches. The `goal` of the search that found it says something of where it stands.
    pub(super) fn arrive(&mut self, solution: Solution, goal: Option<Goal>) {
        self.seeking = None;
        self.owed_steps = 0;
        if let Some(Goal::Number(number)) = goal {
            self.statistics.numbers.insert(solution, number);
        }
        let position = match goal {
            Some(Goal::Position(position)) => Some(position),
            _ => self.statistics.numbers.get(&solution).copied().filter(|_| !self.filter.is_active()),
        };
        match self.page.as_mut().and_then(|page| Some((page.index_of(&solution)?, page))) {
            Some((index, page)) => {
                page.current = index;
                page.first_position = page.first_position.or(position.and_then(|at| at.checked_sub(index as u128)));
            }
            None => self.page = Some(Page::new(solution, position)),
        }
        if let (Some(page), Some(Goal::End(end))) = (&mut self.page, goal) {
            page.mark_end(end);
        }
    }

    pub(super) fn owed_direction(&self) -> Option<Direction> {
        (self.owed_steps != 0).then_some(if self.owed_steps > 0 { Forward } else { Backward })
    }

    pub(super) fn take_steps(&mut self) {
        while let (Some(direction), Some(page), None) = (self.owed_direction(), &mut self.page, &self.seeking) {
            let still_owed = self.owed_steps - self.owed_steps.signum();
            if page.room(direction) > 0 {
                page.current = page.current.wrapping_add_signed(self.owed_steps.signum() as isize);
            } else if page.is_end(direction) {
                self.seek_end(direction.reversed());
            } else {
                break;
            }
            self.owed_steps = still_owed;
        }
    }

    /// Takes in the result of a search, and the matches that the page has gained.
    pub(super) fn advance(&mut self, outbox: &mut Outbox) {
        if let Some(Ok(found)) = jobs::result(&mut self.seeking) {
            self.take_in(found, outbox);
        }
        // Once to take in what steps are waiting for, and once to ask for what they have used up.
        for _ in 0..2 {
            let awaited = self.owed_direction();
            if let Some(page) = &mut self.page {
                page.poll(&self.filter, awaited, &self.workers);
            }
            self.take_steps();
        }
        self.statistics.take_in(&self.filter, self.page.as_mut());
        if self.owes_random {
            self.seek_random();
        }
        if let Some(page) = self.page.as_ref().filter(|_| self.gallery.is_open) {
            self.gallery.poll(&self.filter, &self.statistics, page, &self.workers);
        }
        if self.seeking.is_none() {
            self.statistics.ask_next(&self.filter, self.page.as_ref(), self.unnumbered(), &self.workers);
        }
    }

    /// The solutions on the screen that lack their number, the shown one first.
    fn unnumbered(&self) -> Vec<Solution> {
        let Some(page) = &self.page else { return Vec::new() };
        let mut seen = vec![page.shown()];
        if self.statistics.shows_family {
            seen.extend(page.shown().family());
        }
        if self.gallery.is_open {
            seen.extend(self.gallery.on_screen(&self.filter));
        } else if self.filter.is_active() {
            // Without a filter, a row's place on the page gives its number.
            seen.extend(self.listed.clone().filter_map(|index| page.matches.get(index)));
        }
        seen.retain(|solution| self.number_of(solution).is_none());
        seen
    }

    fn take_in(&mut self, found: Option<Solution>, outbox: &mut Outbox) {
        match (found, self.goal) {
            (Some(solution), goal) => {
                let owed_steps = self.owed_steps;
                self.admit(&solution, outbox);
                self.arrive(solution, Some(goal));
                self.owed_steps = owed_steps;
            }
            (None, Goal::End(_)) => {
                self.statistics.matches = Some(0);
                self.owed_steps = 0;
            }
            (None, _) => outbox.say(Status::error("there is no solution with that number")),
        }
    }

    /// Drops the filter if it would hide `solution`.
    pub(super) fn admit(&mut self, solution: &Solution, outbox: &mut Outbox) {
        if !self.filter.admits(solution) {
            self.set_filter(Filter::none(self.board_size()));
            outbox.say(Status::info("That solution does not match the filter, so all are shown again."));
        }
    }
}
