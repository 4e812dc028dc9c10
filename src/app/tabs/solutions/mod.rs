//! The Solutions tab: every solution, one at a time or in a gallery.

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
mod tab;
mod view;
mod words;

pub use bookmark::Bookmark;
pub use command::Command;
use gallery::Gallery;
use seek::Pending;
use sequence::Sequence;
use statistics::{MAX_UNASKED_SIZE, Statistics};

use crate::app::platform::jobs::{self, Job, Workers};
use crate::app::tabs::pace::Pace;
use crate::app::tabs::{Tab, TabName};
use crate::backtrack::Direction::Backward;
use crate::board::{Board, Solution};
use crate::count::{Filter, MAX_EMPTY_SIZE};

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
