//! The Solutions tab: every solution, one at a time or in a gallery.

mod apply;
mod board_view;
mod bookmark;
mod command;
mod controls;
mod export;
mod family_view;
mod filter;
mod filter_line;
mod gallery;
mod list_view;
mod navigation;
mod page;
mod seek;
mod shown;
mod side;
mod statistics;
mod view;
mod words;

use std::ops::Range;

pub use bookmark::Bookmark;
pub use command::Command;
use gallery::Gallery;
use page::Page;
use seek::{Goal, Search};
use statistics::Statistics;

use crate::app::platform::jobs::{Activity, Workers};
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick};
use crate::backtrack::Direction::Backward;
use crate::board::{Board, Notation, Solution};
use crate::count::Filter;
use crate::words::grouped;

type View<'a> = crate::app::tabs::view::View<'a, SolutionsTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

const MAX_SIZE: u32 = TabName::Solutions.max_size();

pub struct SolutionsTab {
    workers: Workers,
    filter: Filter,
    /// There is none while no match is known.
    page: Option<Page>,
    pub statistics: Statistics,
    /// Whether clicking a square pins a queen.
    is_pinning: bool,
    seeking: Option<Search>,
    /// What the latest search was for.
    goal: Goal,
    /// Steps that the page has no room for yet; negative for backwards.
    owed_steps: i64,
    /// The solution that was shown before the filter changed, until a match is found.
    last_shown: Option<Solution>,
    /// Random was asked for, and waits for the count.
    owes_random: bool,
    gallery: Gallery,
    /// The rows of the page that the list has on the screen.
    listed: Range<usize>,
}

impl SolutionsTab {
    pub fn new(bookmark: &Bookmark, workers: Workers) -> Self {
        let mut tab = Self {
            workers,
            filter: Filter::none(bookmark.size()),
            page: bookmark.solution().map(|solution| Page::new(solution, bookmark.number())),
            statistics: Statistics::new(bookmark.size()),
            is_pinning: false,
            seeking: None,
            goal: Goal::End(Backward),
            owed_steps: 0,
            last_shown: None,
            owes_random: false,
            gallery: Gallery::new(bookmark.shows_gallery, bookmark.groups_families),
            listed: 0..0,
        };
        if tab.page.is_none() {
            tab.seek_end(Backward);
        }
        tab
    }

    fn board_size(&self) -> u32 {
        self.filter.board.size()
    }

    #[cfg(test)]
    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// Shows a solution from elsewhere, among all of its size.
    pub fn open(&mut self, solution: Solution) {
        self.gallery.close();
        self.set_filter(Filter::none(solution.size()));
        self.arrive(solution, None);
    }

    /// Shows the solutions of `board`.
    pub fn browse(&mut self, board: &Board) {
        self.is_pinning = true;
        self.page = None;
        self.last_shown = None;
        self.set_filter(Filter::none(board.size()).pinning(board));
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
            Common::ExportAll(form) => Some(Command::ExportAll(form)),
            Common::Undo | Common::Redo => None,
        }
    }

    fn is_enabled(&self, command: &Command) -> bool {
        self.can(command)
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        self.has_on(command)
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::SeeGallery(_) | Command::SeeList(_))
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        self.act_on(command, outbox);
    }

    fn poll(&mut self, _: Tick, outbox: &mut Outbox) {
        self.advance(outbox);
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

    fn has_picture(&self) -> bool {
        self.shown().is_some()
    }

    fn activity(&self) -> Option<Activity> {
        if let Some(job) = &self.seeking {
            return Some(match self.goal {
                Goal::Number(number) => job.activity(format!("Going to solution {}", grouped(number))),
                Goal::End(_) | Goal::Position(_) => job.activity("Searching"),
            });
        }
        let stepping = self.page.as_ref().and_then(|page| page.activity(self.owed_direction()?));
        stepping.or_else(|| self.gallery.activity()).or_else(|| self.statistics.activity())
    }

    fn is_busy(&self) -> bool {
        self.activity().is_some() || self.page.as_ref().is_some_and(Page::is_growing)
    }

    fn cancel(&mut self) {
        self.seeking = None;
        self.owed_steps = 0;
        self.owes_random = false;
        self.gallery.halt();
        self.statistics.is_halted = true;
        self.statistics.interrupt();
        if let Some(page) = &mut self.page {
            page.stall();
        }
    }

    fn stored(&self) -> Bookmark {
        Bookmark::new(self.board_size(), self.shown().or(self.last_shown), self.number())
            .with_gallery(self.gallery.is_open, self.gallery.groups_families)
    }
}
