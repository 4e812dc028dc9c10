//! Totals, numbers and the heat map: all that takes counting.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::page::Page;
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::backtrack::Direction::{Backward, Forward};
use crate::board::Solution;
use crate::count::{Filter, HeatMap, Numbering};
use crate::report::MAX_ENUMERATED_SIZE;
use crate::task::{Stopped, Task, locked};

/// Up to these sizes the counting starts by itself. Beyond them the user has to ask.
const MAX_UNASKED_SIZE: u32 = 18;
const MAX_UNASKED_HEAT_SIZE: u32 = 16;
/// Symmetric solutions are so few that they can be listed on a larger board.
const MAX_UNASKED_SYMMETRIC_SIZE: u32 = 20;
/// How many solutions are numbered in one go. Few, since the user may scroll them away.
const BATCH: usize = 16;
/// When so many numbers are known, 10 MB of them, they are forgotten.
const MAX_NUMBERS: usize = 100_000;

/// A numbering that the workers take turns with, so that each builds on the counts of the last.
pub type Shared = Arc<Mutex<Numbering>>;

enum Statistic {
    Total(u128),
    Matches(u128),
    Position(Solution, u128),
    Number(Solution, u128),
    Heat(HeatMap),
}

pub struct Statistics {
    /// Of all the solutions of this size, and of those that match. `None` where the board is too large to count.
    pub all: Option<Shared>,
    pub matching: Option<Shared>,
    pub total: Option<u128>,
    pub matches: Option<u128>,
    pub numbers: HashMap<Solution, u128>,
    pub heat: Option<HeatMap>,
    pub shows_heat: bool,
    pub shows_family: bool,
    /// The user has asked for counting that would not start by itself.
    pub is_asked: bool,
    /// The user has cancelled the counting.
    pub is_halted: bool,
    job: Option<Job<Statistic>>,
    doing: &'static str,
}

fn shared(filter: &Filter) -> Option<Shared> {
    Numbering::of(filter).ok().map(|numbering| Arc::new(Mutex::new(numbering)))
}

impl Statistics {
    pub fn new(size: u32) -> Self {
        let all = shared(&Filter::none(size));
        Self {
            matching: all.clone(),
            all,
            total: None,
            matches: None,
            numbers: HashMap::new(),
            heat: None,
            job: None,
            shows_heat: false,
            shows_family: false,
            is_asked: false,
            is_halted: false,
            doing: "",
        }
    }

    /// Forgets what depended on the `old` filter.
    pub fn set_filter(&mut self, old: &Filter, new: &Filter) {
        if old.board.size() != new.board.size() {
            *self =
                Self { shows_heat: self.shows_heat, shows_family: self.shows_family, ..Self::new(new.board.size()) };
        }
        if new.is_active() {
            self.matching = shared(new);
            self.matches = None;
        } else {
            self.matching = self.all.clone();
            self.matches = self.total;
        }
        self.heat = None;
        self.job = None;
        self.is_asked = false;
        self.is_halted = false;
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.as_ref().map(|job| job.activity(self.doing))
    }

    /// Starts the counting that does not start by itself, or that was cancelled.
    pub fn ask(&mut self) {
        self.is_asked = true;
        self.is_halted = false;
    }

    pub fn interrupt(&mut self) {
        self.job = None;
    }

    /// Whether something is unknown that asking would start to count.
    pub fn can_be_asked(&self, page: Option<&Page>) -> bool {
        let lacks_position = page.is_some_and(|page| page.first_position.is_none());
        let is_wanting = self.matching.is_some() && (self.matches.is_none() || lacks_position)
            || self.all.is_some() && self.total.is_none();
        self.job.is_none() && (is_wanting || self.shows_heat && self.heat.is_none() && self.matching.is_some())
    }

    pub fn number(&self, filter: &Filter, page: &Page, solution: &Solution) -> Option<u128> {
        let by_position =
            page.index_of(solution).filter(|_| !filter.is_active()).and_then(|index| page.position(index));
        by_position.or_else(|| self.numbers.get(solution).copied())
    }

    pub fn take_in(&mut self, filter: &Filter, mut page: Option<&mut Page>) {
        if self.numbers.len() > MAX_NUMBERS {
            self.numbers.clear();
        }
        for statistic in jobs::messages(&mut self.job) {
            match (statistic, &mut page) {
                (Statistic::Total(total), _) => self.total = Some(total),
                (Statistic::Matches(matches), _) => self.matches = Some(matches),
                (Statistic::Position(solution, position), Some(page)) => {
                    page.first_position =
                        page.index_of(&solution).map(|index| position - index as u128).or(page.first_position);
                }
                (Statistic::Position(..), None) => {}
                (Statistic::Number(solution, number), _) => {
                    self.numbers.insert(solution, number);
                }
                (Statistic::Heat(heat), _) => self.heat = Some(heat),
            }
        }
        if !filter.is_active() {
            self.matches = self.total.or(self.matches);
        }
        if let Some(page) = page.filter(|page| page.is_end(Forward)) {
            let len = page.matches.len() as u128;
            self.matches = self.matches.or(page.is_end(Backward).then_some(len));
            page.first_position = page.first_position.or(self.matches.map(|matches| matches + 1 - len));
        }
        if !filter.is_active() {
            self.total = self.matches;
        }
    }

    /// Starts on the most pressing thing that is unknown and allowed.
    pub fn ask_next(&mut self, filter: &Filter, page: Option<&Page>, unnumbered: Vec<Solution>, workers: &Workers) {
        if self.job.is_some() || self.is_halted {
            return;
        }
        let size = filter.board.size();
        let may = |limit: u32| self.is_asked || size <= limit;
        // Distinct solutions have to be listed to be numbered, or to be counted under pins.
        let listing_limit = |limit| if filter.distinct { MAX_ENUMERATED_SIZE } else { limit };
        let all = self.all.clone().filter(|_| may(MAX_UNASKED_SIZE));
        let matching = |limit| {
            self.matching.clone().filter(|_| may(if filter.symmetric { MAX_UNASKED_SYMMETRIC_SIZE } else { limit }))
        };
        let matches_limit = if filter.board.is_empty() { MAX_UNASKED_SIZE } else { listing_limit(MAX_UNASKED_SIZE) };
        let unplaced = page.filter(|page| page.first_position.is_none()).map(Page::shown);

        let (doing, job) = if let Some(matching) = matching(matches_limit).filter(|_| self.matches.is_none()) {
            ("Counting", count(workers, move |task| Ok(Some(Statistic::Matches(locked(&matching).total(task)?)))))
        } else if let Some(all) = all.clone().filter(|_| self.total.is_none()) {
            ("Counting", count(workers, move |task| Ok(Some(Statistic::Total(locked(&all).total(task)?)))))
        } else if let Some((matching, shown)) = matching(listing_limit(MAX_UNASKED_SIZE)).zip(unplaced) {
            let position = move |task: &Task| {
                Ok(locked(&matching).number_of(&shown, task)?.map(|position| Statistic::Position(shown, position)))
            };
            ("Numbering", count(workers, position))
        } else if self.shows_heat && self.heat.is_none() && matching(listing_limit(MAX_UNASKED_HEAT_SIZE)).is_some() {
            let filter = filter.clone();
            (
                "Making the heat map",
                count(workers, move |task| Ok(HeatMap::of_matches(&filter, task).ok().map(Statistic::Heat))),
            )
        } else if let Some(all) = all.filter(|_| !unnumbered.is_empty()) {
            let job = workers.stream(move |task, sender| {
                for solution in unnumbered.into_iter().take(BATCH) {
                    let Ok(Some(number)) = locked(&all).number_of(&solution, task) else { break };
                    sender.send(Statistic::Number(solution, number));
                }
            });
            ("Numbering", job)
        } else {
            return;
        };
        self.doing = doing;
        self.job = Some(job);
    }
}

fn count(
    workers: &Workers,
    work: impl FnOnce(&Task) -> Result<Option<Statistic>, Stopped> + Send + 'static,
) -> Job<Statistic> {
    workers.stream(|task, sender| {
        if let Ok(Some(statistic)) = work(task) {
            sender.send(statistic);
        }
    })
}
