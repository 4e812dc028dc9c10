//! The tab as the window sees it: what each command does, and when it can.

use std::sync::Arc;

use super::gallery::Move;
use super::seek::{Pending, SeekTarget};
use super::sequence::Sequence;
use super::statistics::Permission;
use super::{Bookmark, Command, MAX_SIZE, Outbox, SolutionsTab, View, command, export, view};
use crate::app::platform::jobs::Activity;
use crate::app::tabs::export::{Exportable, Picture};
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick};
use crate::backtrack::Direction::{Backward, Forward};
use crate::board::Notation;
use crate::count::Filter;
use crate::words::grouped;

impl Tab for SolutionsTab {
    type Command = Command;
    type Stored = Bookmark;

    fn menu(&self) -> Menu<Command> {
        command::menu(self.gallery.is_open)
    }

    fn command_for(&self, common: Common) -> Option<Command> {
        match common {
            Common::Resize(size) => Some(Command::Resize(size)),

            Common::Undo | Common::Redo => None,
        }
    }

    fn is_enabled(&self, command: &Command) -> bool {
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

    fn is_on(&self, command: &Command) -> Option<bool> {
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

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::See(_) | Command::ShapeGallery(_))
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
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
                self.shows_heat = !self.shows_heat;
                self.statistics.interrupt();
                self.statistics.permission = Permission::Quick;
            }
            Command::TogglePinning => self.is_pinning = !self.is_pinning,
            Command::ToggleFold => self.is_unfolded = !self.is_unfolded,
            Command::ShowAll => self.set_filter(Filter::none(self.board_size())),
            Command::GoOn if self.matches.is_none() => self.seek_end(Backward),
            // Any command has taken up the fetching.
            Command::GoOn if is_left_unfinished => {}
            Command::GoOn => self.statistics.permission = Permission::Everything,
            Command::ToggleGallery => self.gallery.is_open = !self.gallery.is_open,
            Command::ToggleGrouping => self.gallery.groups_families = !self.gallery.groups_families,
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
                }
            }
        }
        self.advance();
    }

    fn poll(&mut self, tick: Tick, outbox: &mut Outbox) {
        self.receive(outbox);
        self.advance();
        self.request();
        if tick.is_in_front() {
            self.request_pace();
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        view::show(view, ui);
    }

    fn size(&self) -> Option<Size> {
        Some(Size { value: self.board_size(), max: MAX_SIZE })
    }

    fn picture(&self, _: Notation) -> Option<Picture> {
        let name = self.number().map_or("solution".to_owned(), |number| format!("solution-{number}"));
        let plain = Picture::new(self.shown()?.to_board(), name);
        Some(Picture { drawn: Some(self.shown_board()), marks: self.marks(), caption: self.title(), ..plain })
    }

    fn exportables(&self) -> Vec<Arc<dyn Exportable>> {
        vec![Arc::new(export::Matches { filter: self.filter().clone(), count: self.match_count() })]
    }

    fn has_picture(&self) -> bool {
        self.shown().is_some()
    }

    fn activity(&self) -> Option<Activity> {
        if let Pending::Search { goal, job: Some(job), .. } = &self.pending {
            return Some(match goal {
                SeekTarget::Number(number) => job.activity(format!("Going to solution {}", grouped(number))),
                SeekTarget::End(_) | SeekTarget::Position(_) => job.activity("Searching"),
            });
        }
        let fetching = self.matches.iter().chain(&self.gallery.families).find_map(Sequence::activity);
        fetching.or_else(|| self.statistics.activity())
    }

    fn is_busy(&self) -> bool {
        let is_fetching = self.matches.iter().chain(&self.gallery.families).any(Sequence::is_fetching);
        is_fetching || self.activity().is_some() || self.timing.is_some()
    }

    fn can_cancel(&self) -> bool {
        self.activity().is_some() || self.is_pinning
    }

    fn cancel(&mut self) {
        if self.activity().is_none() {
            self.is_pinning = false;
            return;
        }
        self.pending = Pending::Nothing;
        self.statistics.permission = Permission::Nothing;
        self.statistics.interrupt();
        for sequence in self.sequences() {
            sequence.cancel();
        }
    }

    fn stored(&self) -> Bookmark {
        Bookmark::of(self)
    }
}

impl SolutionsTab {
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
