//! The Solutions tab: every solution, one at a time or in a gallery.

mod board_view;
mod bookmark;
mod command;
mod controls;
mod export;
mod family_view;
mod filter_line;
mod gallery;
mod list_view;
mod navigation;
mod page;
mod query;
mod seek;
mod side;
mod statistics;
mod view;
mod words;

use std::ops::Range;

pub use bookmark::Bookmark;
pub use command::Command;
use export::ListingExport;
use gallery::{Gallery, Move};
use page::Page;
use query::Query;
use seek::{Goal, Search};
use statistics::Statistics;

use crate::app::platform::jobs::{Activity, Workers};
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick};
use crate::backtrack::Direction::{Backward, Forward};
use crate::board::{Board, Notation, Solution};
use crate::count::HeatMap;
use crate::format::{Form, MAX_SHEET_BOARDS, WriteError};
use crate::scene::Mark;
use crate::words::grouped;

type View<'a> = crate::app::tabs::view::View<'a, SolutionsTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

const MAX_SIZE: u32 = TabName::Solutions.max_size();

pub struct SolutionsTab {
    workers: Workers,
    query: Query,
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
    /// The solution that was shown before the query changed, until a match is found.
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
            query: Query::all(bookmark.size()),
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
        self.query.board.size()
    }

    #[cfg(test)]
    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn shown(&self) -> Option<Solution> {
        self.page.as_ref().map(Page::shown)
    }

    /// The shown solution on the query's board, or that board alone.
    fn shown_board(&self) -> Board {
        let pinned = &self.query.board;
        let finished = self.shown().and_then(|solution| {
            solution.to_board().blocking(pinned.blocked().to_vec()).ok()?.locking(pinned.locked().to_vec()).ok()
        });
        finished.unwrap_or_else(|| pinned.clone())
    }

    fn heat(&self) -> Option<&HeatMap> {
        self.statistics.heat.as_ref().filter(|_| self.statistics.shows_heat)
    }

    fn marks(&self) -> Vec<Mark> {
        self.heat().cloned().map(Mark::Heat).into_iter().collect()
    }

    /// The shown solution's number.
    pub fn number(&self) -> Option<u128> {
        self.number_of(&self.shown()?)
    }

    fn number_of(&self, solution: &Solution) -> Option<u128> {
        let number = self.statistics.number(&self.query, self.page.as_ref()?, solution);
        number.or_else(|| self.gallery.position_of(solution).filter(|_| !self.query.is_filtered()))
    }

    /// The shown solution's place among the matches.
    fn position(&self) -> Option<u128> {
        self.page.as_ref().and_then(|page| page.position(page.current))
    }

    /// "Solution 3 of 92", as far as it is known.
    pub fn title(&self) -> String {
        match (self.number().map(grouped), self.statistics.total.map(grouped)) {
            (Some(number), Some(total)) => format!("Solution {number} of {total}"),
            (Some(number), None) => format!("Solution {number}"),
            (None, _) => format!("A solution of {0}×{0}", self.board_size()),
        }
    }

    /// Shows a solution from elsewhere, among all of its size.
    pub fn open(&mut self, solution: Solution) {
        self.gallery.close();
        self.requery(Query::all(solution.size()));
        self.arrive(solution, None);
    }

    /// Shows the solutions of `board`.
    pub fn browse(&mut self, board: &Board) {
        self.is_pinning = true;
        self.page = None;
        self.last_shown = None;
        self.requery(Query::all(board.size()).pinning(board));
    }

    fn export_all(&self, form: Form, outbox: &mut Outbox) {
        match self.statistics.matches {
            Some(matches) if form.is_picture() && matches > MAX_SHEET_BOARDS as u128 => {
                outbox.say(Status::error(format!("{}, and {} are listed", WriteError::SheetTooLong, grouped(matches))));
            }
            _ => outbox.export(ListingExport { query: self.query.clone(), form }),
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
            Common::ExportAll(form) => Some(Command::ExportAll(form)),
            Common::Undo | Common::Redo => None,
        }
    }

    fn is_enabled(&self, command: &Command) -> bool {
        match command {
            // Keys that are pressed during the first search are not lost.
            Command::Step(_) | Command::End(_) => self.statistics.matches != Some(0),
            Command::Random => match self.statistics.matches {
                Some(matches) => matches > 1,
                None => self.statistics.matching.is_some(),
            },
            Command::ShowAll => self.query.is_filtered(),
            Command::ExportAll(_) | Command::SendToPlay => self.shown().is_some(),
            Command::ShowInLearn => self.shown().is_some() && self.board_size() <= TabName::Learn.max_size(),
            _ => true,
        }
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        match command {
            Command::ToggleDistinct => Some(self.query.distinct),
            Command::ToggleSymmetric => Some(self.query.symmetric),
            Command::ToggleHeat => Some(self.statistics.shows_heat),
            Command::ToggleGallery => Some(self.gallery.is_open),
            Command::ToggleGrouping => Some(self.gallery.groups_families),
            _ => None,
        }
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::SeeGallery(_) | Command::SeeList(_))
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        if !self.keeps_status(&command) {
            self.owes_random = false;
        }
        match command {
            Command::Step(direction) if self.gallery.is_open && self.gallery.groups_families => {
                self.move_in_gallery(Move::Along(direction));
            }
            Command::Step(direction) => self.owed_steps += if direction == Forward { 1 } else { -1 },
            Command::End(direction) => self.seek_end(direction),
            Command::Number(number) => self.seek_number(number, outbox),
            Command::Position(position) => self.seek_position(position),
            Command::Random => {
                self.owes_random = true;
                if self.statistics.matches.is_none() {
                    self.statistics.ask();
                }
            }
            Command::Show(solution) => {
                self.admit(&solution, outbox);
                self.arrive(solution, None);
            }
            Command::Resize(size) => self.requery(self.query.pinning(&Query::all(size).board)),
            Command::TogglePin(square) => {
                let mut board = self.query.board.clone();
                if !board.place(square) {
                    board.clear(square);
                }
                self.requery(self.query.pinning(&board));
            }
            Command::ToggleDistinct => self.requery(Query { distinct: !self.query.distinct, ..self.query.clone() }),
            Command::ToggleSymmetric => self.requery(Query { symmetric: !self.query.symmetric, ..self.query.clone() }),
            Command::ToggleHeat => {
                self.statistics.shows_heat ^= true;
                self.statistics.is_halted = false;
                self.statistics.is_asked = false;
            }
            Command::ToggleFamily => self.statistics.shows_family ^= true,
            Command::ToggleFilter => self.is_pinning ^= true,
            Command::ShowAll => self.requery(Query::all(self.board_size())),
            Command::GoOn if self.page.is_none() => self.seek_end(Backward),
            Command::GoOn => {
                self.statistics.ask();
                self.gallery.go_on();
            }
            Command::ToggleGallery if self.gallery.is_open => self.gallery.close(),
            Command::ToggleGallery => self.gallery.is_open = true,
            Command::ToggleGrouping => {
                self.gallery.groups_families ^= true;
                self.gallery.forget();
            }
            Command::Move(step) => self.move_in_gallery(step),
            Command::Open(solution) => {
                // The filter may have changed since the thumbnail was drawn.
                if let Some(solution) = solution.filter(|solution| self.query.admits(solution)) {
                    self.pick(solution);
                }
                self.gallery.close();
            }
            Command::SeeGallery(viewport) => self.gallery.see(viewport),
            Command::SeeList(rows) => self.listed = rows,
            Command::ExportAll(form) => self.export_all(form, outbox),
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
        self.take_steps();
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

    fn cancel(&mut self) -> bool {
        if self.activity().is_none() {
            return false;
        }
        self.seeking = None;
        self.owed_steps = 0;
        self.owes_random = false;
        self.gallery.halt();
        self.statistics.is_halted = true;
        self.statistics.interrupt();
        if let Some(page) = &mut self.page {
            page.stall();
        }
        true
    }

    fn stored(&self) -> Bookmark {
        Bookmark::new(self.board_size(), self.shown().or(self.last_shown), self.number())
            .with_gallery(self.gallery.is_open, self.gallery.groups_families)
    }
}
