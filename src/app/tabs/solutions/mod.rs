//! The Solutions tab: every solution, one at a time.

mod heat_view;
mod page;
mod query;
mod seek;
mod side;
mod statistics;
mod view;

use page::Page;
use query::Query;
use seek::{Goal, Search};
use serde::{Deserialize, Serialize};
use statistics::Statistics;
pub use view::show;

use crate::app::platform::jobs::{self, Activity, Workers};
use crate::app::tabs::status::Status;
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::{Board, Solution, Square};
use crate::report::MAX_NUMBERED_SIZE;
use crate::words::grouped;

pub const MAX_SIZE: u32 = crate::format::MAX_LISTING_SIZE;

/// No board here has as many solutions, so a stored number beyond these is damage, and could overflow.
const PLAUSIBLE_NUMBERS: std::ops::Range<u128> = 1..1 << 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    End(Direction),
    /// Goes to a solution's own number.
    Number(u128),
    /// Goes to a place among the matches.
    Position(u128),
    Show(Solution),
    TogglePin(Square),
    ToggleDistinct,
    ToggleHeat,
    ToggleFamily,
    ToggleFilter,
    ShowAll,
    /// Starts counting or searching that does not start by itself, or that was cancelled.
    GoOn,
}

/// The place that survives a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    size: u32,
    columns: Vec<u8>,
    number: Option<u128>,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self { size: 8, columns: Vec::new(), number: None }
    }
}

pub struct SolutionsTab {
    workers: Workers,
    query: Query,
    /// There is none while no match is known.
    page: Option<Page>,
    pub statistics: Statistics,
    /// Whether clicking a square pins a queen.
    pub is_pinning: bool,
    seeking: Option<Search>,
    /// What the latest search was for.
    goal: Goal,
    /// Steps that the page has no room for yet; negative for backwards.
    owed_steps: i64,
    /// The solution that was shown before the query changed, until a match is found.
    last_shown: Option<Solution>,
    news: Option<Status>,
}

impl SolutionsTab {
    pub fn new(bookmark: &Bookmark, workers: Workers) -> Self {
        let size = if (1..=MAX_SIZE).contains(&bookmark.size) { bookmark.size } else { Bookmark::default().size };
        let mut tab = Self {
            workers,
            query: Query::all(size),
            page: None,
            statistics: Statistics::new(size),
            is_pinning: false,
            seeking: None,
            goal: Goal::End(Backward),
            owed_steps: 0,
            last_shown: None,
            news: None,
        };
        let board = Board::with_queens(
            size,
            (0..).zip(&bookmark.columns).map(|(row, &column)| Square::new(row, column.into())),
        );
        // Where numbering is quick, the number is worked out afresh.
        let number = bookmark.number.filter(|&number| size > MAX_NUMBERED_SIZE && PLAUSIBLE_NUMBERS.contains(&number));
        match board.ok().as_ref().and_then(Solution::from_board) {
            Some(solution) => tab.page = Some(Page::new(solution, number)),
            None => tab.seek_end(Backward),
        }
        tab.poll();
        tab
    }

    pub fn bookmark(&self) -> Bookmark {
        let columns = self.shown().or(self.last_shown).map_or(Vec::new(), |solution| solution.columns().to_vec());
        Bookmark { size: self.size(), columns, number: self.number() }
    }

    pub fn size(&self) -> u32 {
        self.query.board.size()
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn shown(&self) -> Option<Solution> {
        self.page.as_ref().map(Page::shown)
    }

    /// The shown solution's number.
    pub fn number(&self) -> Option<u128> {
        self.number_of(&self.shown()?)
    }

    fn number_of(&self, solution: &Solution) -> Option<u128> {
        self.statistics.number(&self.query, self.page.as_ref()?, solution)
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
            (None, _) => format!("A solution of {0}×{0}", self.size()),
        }
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        match command {
            // Keys that are pressed during the first search are not lost.
            Command::Step(_) | Command::End(_) => self.statistics.matches != Some(0),
            Command::ShowAll => self.query.is_filtered(),
            _ => true,
        }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Step(direction) => self.owed_steps += if direction == Forward { 1 } else { -1 },
            Command::End(direction) => self.seek_end(direction),
            Command::Number(number) => self.seek_number(number),
            Command::Position(position) => self.seek_position(position),
            Command::Show(solution) => self.arrive(solution, None),
            Command::TogglePin(square) => {
                let mut board = self.query.board.clone();
                if !board.place(square) {
                    board.clear(square);
                }
                self.filter(&board, self.query.distinct);
            }
            Command::ToggleDistinct => self.filter(&self.query.board.clone(), !self.query.distinct),
            Command::ToggleHeat => {
                self.statistics.shows_heat ^= true;
                self.statistics.is_halted = false;
                self.statistics.is_asked = false;
            }
            Command::ToggleFamily => self.statistics.shows_family ^= true,
            Command::ToggleFilter => self.is_pinning ^= true,
            Command::ShowAll => self.requery(Query::all(self.size())),
            Command::GoOn if self.page.is_none() => self.seek_end(Backward),
            Command::GoOn => {
                self.statistics.is_asked = true;
                self.statistics.is_halted = false;
            }
        }
        self.take_steps();
    }

    pub fn resize(&mut self, size: u32) {
        self.requery(Query { distinct: self.query.distinct, ..Query::all(size) });
    }

    /// Shows a solution from a file, among all of its size.
    pub fn open(&mut self, solution: Solution) {
        self.requery(Query::all(solution.size()));
        self.arrive(solution, None);
    }

    /// Shows the solutions of `board`.
    pub fn browse(&mut self, board: &Board) {
        self.is_pinning = true;
        self.page = None;
        self.last_shown = None;
        self.filter(board, false);
    }

    fn filter(&mut self, board: &Board, distinct: bool) {
        let board = board.clone().locking(board.queens().to_vec()).expect("these are the board's own queens");
        self.requery(Query { board, distinct });
    }

    /// Stays on the shown solution if it still matches, and otherwise goes to the first that does.
    fn requery(&mut self, query: Query) {
        let shown = self.shown().or(self.last_shown);
        if let Some(page) = self.page.as_ref().filter(|_| !self.query.is_filtered()) {
            let numbered =
                page.matches.iter().enumerate().filter_map(|(index, &found)| Some((found, page.position(index)?)));
            self.statistics.numbers.extend(numbered);
        }
        self.statistics.requery(&self.query, &query);
        self.last_shown = shown.filter(|shown| shown.size() == query.board.size());
        self.query = query;
        self.page = None;
        match shown.filter(|shown| self.query.admits(shown)) {
            Some(solution) => self.arrive(solution, None),
            None => self.seek_end(Backward),
        }
    }

    fn seek(&mut self, goal: Goal) {
        if !matches!(goal, Goal::End(_)) {
            // The search may need the numbering that a count is holding.
            self.statistics.interrupt();
        }
        self.seeking = Some(goal.start(&self.query, &self.statistics, &self.workers));
        self.goal = goal;
        self.owed_steps = 0;
    }

    /// The position that is being sought, so that the slider stays where it was dragged to.
    fn sought_position(&self) -> Option<u128> {
        if let (Goal::Position(position), Some(_)) = (self.goal, &self.seeking) { Some(position) } else { None }
    }

    fn seek_end(&mut self, end: Direction) {
        match self.page.as_ref().filter(|page| page.is_end(end)) {
            Some(page) => self.arrive(page.edge(end), None),
            None => self.seek(Goal::End(end)),
        }
    }

    fn seek_position(&mut self, position: u128) {
        match self.page.as_ref().and_then(|page| page.at(position)) {
            Some(solution) => self.arrive(solution, None),
            None if position == 1 => self.seek_end(Backward),
            None if Some(position) == self.statistics.matches => self.seek_end(Forward),
            None if Some(position) == self.sought_position() => {}
            None => self.seek(Goal::Position(position)),
        }
    }

    fn seek_number(&mut self, number: u128) {
        let total = self.statistics.total;
        if number == 0 || total.is_some_and(|total| number > total) {
            let to = total.map_or(String::new(), |total| format!(" to {}", grouped(total)));
            self.news = Some(Status::error(format!("the solutions are numbered from 1{to}")));
        } else if total.is_some() && !self.query.is_filtered() {
            self.seek_position(number);
        } else {
            self.seek(Goal::Number(number));
        }
    }

    /// Shows `solution`. The `goal` of the search that found it says something of where it stands.
    fn arrive(&mut self, solution: Solution, goal: Option<Goal>) {
        if !self.query.admits(&solution) {
            self.requery(Query::all(self.size()));
            self.news = Some(Status::info("That solution does not match the filter, so all are shown again."));
        }
        self.seeking = None;
        self.owed_steps = 0;
        if let Some(Goal::Number(number)) = goal {
            self.statistics.numbers.insert(solution, number);
        }
        let position = match goal {
            Some(Goal::Position(position)) => Some(position),
            _ => self.statistics.numbers.get(&solution).copied().filter(|_| !self.query.is_filtered()),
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

    fn owed_direction(&self) -> Option<Direction> {
        (self.owed_steps != 0).then_some(if self.owed_steps > 0 { Forward } else { Backward })
    }

    fn take_steps(&mut self) {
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

    pub fn cancel(&mut self) {
        if self.activity().is_some() {
            self.seeking = None;
            self.owed_steps = 0;
            self.statistics.is_halted = true;
            self.statistics.interrupt();
            if let Some(page) = &mut self.page {
                page.stall();
            }
        }
    }

    pub fn activity(&self) -> Option<Activity> {
        let stepping = || self.page.as_ref()?.activity(self.owed_direction()?);
        let label = || match self.goal {
            Goal::Number(number) => format!("Going to solution {}", grouped(number)),
            Goal::End(_) | Goal::Position(_) => "Searching".to_owned(),
        };
        self.seeking.as_ref().map(|job| job.activity(label())).or_else(stepping).or_else(|| self.statistics.activity())
    }

    pub fn is_busy(&self) -> bool {
        self.activity().is_some() || self.page.as_ref().is_some_and(Page::is_growing)
    }

    pub fn poll(&mut self) -> Option<Status> {
        let owed_steps = self.owed_steps;
        match (jobs::result(&mut self.seeking).and_then(Result::ok), self.goal) {
            (Some(Some(solution)), goal) => {
                self.arrive(solution, Some(goal));
                self.owed_steps = owed_steps;
            }
            (Some(None), Goal::End(_)) => {
                self.statistics.matches = Some(0);
                self.owed_steps = 0;
            }
            (Some(None), _) => self.news = Some(Status::error("there is no solution with that number")),
            (None, _) => {}
        }
        // Once to take in what steps are waiting for, and once to ask for what they have used up.
        for _ in 0..2 {
            let awaited = self.owed_direction();
            if let Some(page) = &mut self.page {
                page.poll(&self.query, awaited, &self.workers);
            }
            self.take_steps();
        }
        self.statistics.take_in(&self.query, self.page.as_mut());
        if self.seeking.is_none() {
            self.statistics.ask_next(&self.query, self.page.as_ref(), &self.workers);
        }
        self.news.take()
    }
}
