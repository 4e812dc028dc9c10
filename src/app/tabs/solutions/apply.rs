//! What each command does, and when it can.

use super::gallery::Move;
use super::seek::Pending;
use super::sequence::Sequence;
use super::statistics::Permission;
use super::{Command, Outbox, SolutionsTab};
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Tab, TabName};
use crate::backtrack::Direction::{Backward, Forward};
use crate::count::Filter;

impl SolutionsTab {
    pub(super) fn can(&self, command: &Command) -> bool {
        match command {
            Command::Step(direction) if self.gallery.shows_families() => self.can_move(Move::Along(*direction)),
            // Keys that are pressed during the first search are not lost.
            Command::Step(_) => !matches!(self.match_count(), Some(0 | 1)),
            Command::End(direction) => self.match_count() != Some(0) && !self.rests_at_end(*direction),
            Command::Move(step) => self.can_move(*step),
            Command::Random if self.matches.is_none() => false,
            Command::Random => match self.match_count() {
                Some(matches) => matches > 1,
                None => self.statistics.matches().numbering.is_some(),
            },
            Command::ToggleHeat => self.shows_heat || self.statistics.matches().numbering.is_some(),
            Command::ShowAll => self.filter().is_active(),
            Command::SendToPlay => self.shown().is_some(),
            Command::ShowInLearn => self.shown().is_some() && self.board_size() <= TabName::Learn.max_size(),
            _ => true,
        }
    }

    pub(super) fn is_switched_on(&self, command: &Command) -> Option<bool> {
        match command {
            Command::ToggleDistinct => Some(self.filter().distinct),
            Command::ToggleSymmetric => Some(self.filter().symmetric),
            Command::TogglePinning => Some(self.is_pinning),
            Command::ToggleHeat => Some(self.shows_heat),
            Command::ToggleGallery => Some(self.gallery.is_open),
            Command::ToggleGrouping => Some(self.gallery.groups_families),
            _ => None,
        }
    }

    pub(super) fn act_on(&mut self, command: Command, outbox: &mut Outbox) {
        let is_left_unfinished = self.on_screen().is_some_and(Sequence::is_left_unfinished);
        if !self.keeps_status(&command) {
            self.move_on();
        }
        match command {
            Command::Step(direction) if self.gallery.shows_families() => {
                self.move_in_gallery(Move::Along(direction));
            }
            Command::Step(_) if self.is_search_cancelled() => self.seek_end(Backward),
            Command::Step(direction) => self.pending.add_steps(if direction == Forward { 1 } else { -1 }),
            Command::End(direction) => self.seek_end(direction),
            Command::Number(number) => self.seek_number(number, outbox),
            Command::Random => {
                self.pending = Pending::Random;
                if self.match_count().is_none() {
                    self.statistics.permission = Permission::Everything;
                }
            }
            Command::Show(solution) => {
                self.admit(&solution, outbox);
                self.arrive(solution, None);
            }
            Command::Resize(size) => self.set_filter(self.filter().pinning(&Filter::none(size).board)),
            Command::TogglePin(square) => {
                let mut board = self.filter().board.clone();
                if !board.place(square) {
                    board.clear(square);
                }
                self.set_filter(self.filter().pinning(&board));
            }
            Command::ToggleDistinct => {
                self.set_filter(Filter { distinct: !self.filter().distinct, ..self.filter().clone() })
            }
            Command::ToggleSymmetric => {
                self.set_filter(Filter { symmetric: !self.filter().symmetric, ..self.filter().clone() })
            }
            Command::ToggleHeat => {
                self.shows_heat ^= true;
                self.statistics.interrupt();
                self.statistics.permission = Permission::Quick;
            }
            Command::TogglePinning => self.is_pinning ^= true,
            Command::ToggleFold => self.is_unfolded ^= true,
            Command::ShowAll => self.set_filter(Filter::none(self.board_size())),
            Command::GoOn if self.matches.is_none() => self.seek_end(Backward),
            // Any command has taken up the fetching.
            Command::GoOn if is_left_unfinished => {}
            Command::GoOn => self.statistics.permission = Permission::Everything,
            Command::ToggleGallery => self.gallery.is_open ^= true,
            Command::ToggleGrouping => self.gallery.groups_families ^= true,
            Command::Move(step) => self.move_in_gallery(step),
            Command::Open(solution) => {
                // The filter may have changed since the thumbnail was drawn.
                if let Some(solution) = solution.filter(|solution| self.filter().admits(solution)) {
                    self.arrive(solution, None);
                }
                self.gallery.is_open = false;
            }
            Command::See(seen) => {
                if let Some(sequence) = self.gallery.families.as_mut().or(self.matches.as_mut()) {
                    sequence.see(seen);
                }
            }
            Command::ShapeGallery(shape) => self.gallery.shape = shape,

            Command::ShowInLearn => {
                if let Some(solution) = self.shown() {
                    outbox.hand_over(Handover::SearchFor(solution));
                }
            }
            Command::SendToPlay => {
                if let Some(solution) = self.shown() {
                    outbox.hand_over(Handover::Game(solution.to_board()));
                    outbox.say(Status::info("Sent the solution to Play; Undo brings back the last game."));
                }
            }
        }
        self.advance();
    }

    /// Any command takes the place of a Random that still waits, and takes up fetching that was cancelled.
    fn move_on(&mut self) {
        if matches!(self.pending, Pending::Random) {
            self.pending = Pending::Nothing;
        }
        for sequence in self.sequences() {
            sequence.resume();
        }
    }
}
