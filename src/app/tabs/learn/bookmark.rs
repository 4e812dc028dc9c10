//! The places and choices that survive a restart.

use serde::{Deserialize, Serialize};

use super::course::{Course, first_setup};
use super::methods::{Search, Setup};
use super::start::MAX_SEED;
use super::{Language, LearnTab, Version};
use crate::board::Square;
use crate::methods::{Event, ForwardCounters, Method};
use crate::task::to_the_end;
use crate::trace::{Counters, Step, Trace};

/// Two steps a second.
const FIRST_SPEED: usize = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    // These four are the place of backtracking.
    size: u32,
    queens: Vec<u8>,
    step: Option<Step>,
    counters: Counters,
    pub algorithm: Version,
    pub language: Language,
    pub speed: usize,
    method: Method,
    /// Those of the other methods that have been used.
    places: Vec<StoredSearch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum StoredSearch {
    /// Its search may be too long to run again.
    Forward {
        method: Method,
        size: u32,
        queens: Vec<Square>,
        event: Option<Event>,
        counters: ForwardCounters,
    },
    Local {
        method: Method,
        setup: Setup,
        steps: u128,
    },
}

impl Default for Bookmark {
    fn default() -> Self {
        Self {
            size: first_setup(Method::Backtracking).size,
            queens: Vec::new(),
            step: None,
            counters: Counters::default(),
            algorithm: Version::default(),
            language: Language::default(),
            speed: FIRST_SPEED,
            method: Method::default(),
            places: Vec::new(),
        }
    }
}

impl Bookmark {
    pub fn of(tab: &LearnTab) -> Self {
        let mut bookmark = Self {
            algorithm: tab.version,
            language: tab.language,
            speed: tab.speed,
            method: tab.method(),
            ..Self::default()
        };
        for search in tab.course.searches() {
            let method = search.method();
            match search {
                Search::Backtracking(trace) => {
                    bookmark.size = trace.size();
                    bookmark.queens = trace.queens().to_vec();
                    bookmark.step = trace.last_step();
                    bookmark.counters = trace.counters();
                }
                Search::Forward(search) => bookmark.places.push(StoredSearch::Forward {
                    method,
                    size: search.size(),
                    queens: search.queens().to_vec(),
                    event: search.last_event(),
                    counters: search.counters(),
                }),
                _ => bookmark.places.push(StoredSearch::Local {
                    method,
                    setup: search.setup(),
                    steps: search.lesson().steps(),
                }),
            }
        }
        bookmark
    }

    /// The stored moments. One that makes no sense gives way to the start of its search.
    pub fn course(&self) -> Course {
        let mut searches: Vec<Search> = self.backtracking().into_iter().collect();
        searches.extend(self.places.iter().take(Method::ALL.len()).filter_map(StoredSearch::search));
        Course::new(self.method, &searches)
    }

    fn backtracking(&self) -> Option<Search> {
        let start = start(Method::Backtracking, &Setup::of_size(self.size))?;
        let trace = Trace::restore(self.size, self.queens.clone(), self.step, self.counters);
        Some(trace.map_or(start, Search::Backtracking))
    }
}

impl StoredSearch {
    fn search(&self) -> Option<Search> {
        match self {
            Self::Forward { method, size, queens, event, counters } => {
                let Search::Forward(start) = start(*method, &Setup::of_size(*size))? else { return None };
                Some(Search::Forward(start.restored(queens, *event, *counters).unwrap_or(start)))
            }
            Self::Local { method, setup, steps } => {
                if method.is_complete() || setup.seed > MAX_SEED {
                    return None;
                }
                let mut search = start(*method, setup)?;
                // A local search has limits that keep it short.
                to_the_end(|task| search.lesson_mut().go_to_moment(*steps, task));
                Some(search)
            }
        }
    }
}

fn start(method: Method, setup: &Setup) -> Option<Search> {
    setup.suits(method).then(|| Search::new(method, setup))
}
