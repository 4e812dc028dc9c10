//! The Solutions tab: every solution, one at a time or in a gallery.

mod apply;
mod board_view;
mod bookmark;
mod cards;
mod command;
mod controls;
mod entries;
mod export;
mod family_view;
mod filter;
mod gallery;
mod list_view;
mod navigation;
mod numbers;
mod seek;
mod sequence;
mod shown;
mod side;
mod statistics;
mod view;
mod words;

use std::sync::Arc;

pub use bookmark::Bookmark;
pub use command::Command;
use gallery::Gallery;
use seek::{Goal, Pending};
use sequence::Sequence;
use statistics::{MAX_UNASKED_SIZE, Permission, Statistics};

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::export::{Offer, Picture};
use crate::app::tabs::menu::Menu;
use crate::app::tabs::pace::Pace;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick};
use crate::backtrack::Direction::Backward;
use crate::board::{Board, Notation, Solution};
use crate::count::{Filter, MAX_EMPTY_SIZE};
use crate::words::grouped;

type View<'a> = crate::app::tabs::view::View<'a, SolutionsTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

const MAX_SIZE: u32 = TabName::Solutions.max_size();

pub struct SolutionsTab {
    workers: Workers,
    /// It holds the filter too.
    statistics: Statistics,
    /// The marked one is shown. `None` while no match is known.
    matches: Option<Sequence>,
    pending: Pending,
    /// The solution that was shown before the filter changed, until a match is found.
    last_shown: Option<Solution>,
    gallery: Gallery,
    /// Whether clicking a square pins a queen.
    is_pinning: bool,
    shows_heat: bool,
    /// Whether the side panel shows the pins, the heat map and the family.
    is_unfolded: bool,
    /// It is measured when a board that takes long to count is first shown.
    pace: Option<Pace>,
    timing: Option<Job<Option<Pace>>>,
}

impl SolutionsTab {
    pub fn new(bookmark: &Bookmark, workers: Workers) -> Self {
        let mut tab = Self {
            workers,
            statistics: Statistics::new(bookmark.size()),
            matches: None,
            pending: Pending::Nothing,
            last_shown: None,
            gallery: Gallery::new(bookmark.shows_gallery, bookmark.groups_families),
            is_pinning: false,
            shows_heat: false,
            is_unfolded: false,
            pace: None,
            timing: None,
        };
        match bookmark.solution() {
            Some(solution) => tab.arrive(solution, bookmark.number()),
            None => tab.seek_end(Backward),
        }
        tab
    }

    pub(in crate::app) fn filter(&self) -> &Filter {
        &self.statistics.matches().filter
    }

    fn board_size(&self) -> u32 {
        self.filter().board.size()
    }

    /// Shows a solution from elsewhere, among all of its size.
    pub fn open(&mut self, solution: Solution) {
        self.gallery.is_open = false;
        self.set_filter(Filter::none(solution.size()));
        self.arrive(solution, None);
    }

    /// Shows the solutions of `board`, from the first.
    pub fn browse(&mut self, board: &Board) {
        self.is_pinning = !board.is_empty();
        self.set_filter(Filter::none(board.size()).pinning(board));
        self.seek_end(Backward);
    }

    /// What the list or the gallery shows.
    fn on_screen(&self) -> Option<&Sequence> {
        self.gallery.families.as_ref().or(self.matches.as_ref())
    }

    fn sequences(&mut self) -> impl Iterator<Item = &mut Sequence> {
        self.matches.iter_mut().chain(&mut self.gallery.families)
    }

    fn receive(&mut self, outbox: &mut Outbox) {
        self.receive_search(outbox);
        self.statistics.receive();
        self.pace = self.pace.or(jobs::result(&mut self.timing).flatten());
        for sequence in self.sequences() {
            sequence.receive();
        }
        if let Some(matches) = &mut self.matches {
            matches.reconcile(self.statistics.matches_mut());
        }
    }

    /// Other work would slow the count that is timed.
    fn request_pace(&mut self) {
        let takes_long = (MAX_UNASKED_SIZE + 1..=MAX_EMPTY_SIZE).contains(&self.board_size());
        if takes_long && self.pace.is_none() && !self.is_busy() {
            self.timing = Some(self.workers.run(Pace::measure));
        }
    }

    fn request(&mut self) {
        if let Some(matches) = &mut self.matches {
            matches.request(self.pending.step(), &self.workers);
        }
        if let Some(families) = &mut self.gallery.families {
            families.request(None, &self.workers);
        }
        if self.pending.goal().is_none() {
            self.statistics.request(self.wanted(), &self.workers);
        }
    }
}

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
        self.can(command)
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        self.is_switched_on(command)
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::See(_) | Command::ShapeGallery(_))
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        self.act_on(command, outbox);
    }

    fn poll(&mut self, tick: Tick, outbox: &mut Outbox) {
        self.receive(outbox);
        self.advance();
        self.request();
        if tick.is_in_front {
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

    fn offers(&self) -> Vec<Arc<dyn Offer>> {
        vec![Arc::new(export::Matches { filter: self.filter().clone(), count: self.match_count() })]
    }

    fn has_picture(&self) -> bool {
        self.shown().is_some()
    }

    fn activity(&self) -> Option<Activity> {
        if let Pending::Search { goal, job: Some(job), .. } = &self.pending {
            return Some(match goal {
                Goal::Number(number) => job.activity(format!("Going to solution {}", grouped(number))),
                Goal::End(_) | Goal::Position(_) => job.activity("Searching"),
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
        Bookmark::new(self.board_size(), self.shown().or(self.last_shown), self.number())
            .with_gallery(self.gallery.is_open, self.gallery.groups_families)
    }
}
