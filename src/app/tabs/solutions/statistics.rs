//! Totals, numbers and the heat map: all that takes counting, one thing at a time.

use super::numbers::{Numbers, Shared};
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::board::Solution;
use crate::count::{Filter, HeatMap};
use crate::report::MAX_ENUMERATED_SIZE;
use crate::task::locked;

/// Up to these sizes the counting starts by itself. Beyond them the user has to ask.
pub const MAX_UNASKED_SIZE: u32 = 18;
const MAX_UNASKED_HEAT_SIZE: u32 = 16;
/// Symmetric solutions are so few that they can be listed on a larger board.
const MAX_UNASKED_SYMMETRIC_SIZE: u32 = 20;
/// Families have to be listed to be numbered, which takes seconds at this size and minutes beyond it.
const MAX_NUMBERED_FAMILY_SIZE: u32 = 16;
/// How many solutions are numbered in one go. Few, since the user may scroll them away.
const BATCH: usize = 16;

/// Three ways to number the solutions of a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Among {
    All,
    Matches,
    /// A family has the number of its distinct member among all the distinct solutions.
    Families,
}

/// Which counting may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// That which is over in a moment.
    Quick,
    /// The user has asked for all of it.
    Everything,
    /// The user has cancelled it.
    Nothing,
}

/// What the screen lacks, beside the totals.
#[derive(Default)]
pub struct Wanted {
    /// The shown solution, if its place among the matches is unknown.
    pub position: Option<Solution>,
    pub heat: bool,
    pub numbers: Vec<Solution>,
    /// The distinct members of the families that lack their number.
    pub family_numbers: Vec<Solution>,
    pub family_total: bool,
}

/// One piece of counting.
#[derive(Debug)]
enum Query {
    Total(Among),
    Numbers(Among, Vec<Solution>),
    Heat,
}

enum QueryResult {
    Total(Among, u128),
    Number(Among, Solution, u128),
    Heat(HeatMap),
}

pub struct Statistics {
    pub all: Numbers,
    /// Without a filter, all match.
    filtered: Option<Numbers>,
    pub families: Numbers,
    pub heat: Option<HeatMap>,
    pub permission: Permission,
    job: Option<Job<QueryResult>>,
    doing: &'static str,
}

impl Statistics {
    pub fn new(size: u32) -> Self {
        let mut families = Numbers::of(Filter { distinct: true, ..Filter::none(size) });
        if size > MAX_NUMBERED_FAMILY_SIZE {
            families.numbering = None;
        }
        Self {
            all: Numbers::of(Filter::none(size)),
            filtered: None,
            families,
            heat: None,
            permission: Permission::Quick,
            job: None,
            doing: "",
        }
    }

    pub fn matches(&self) -> &Numbers {
        self.filtered.as_ref().unwrap_or(&self.all)
    }

    pub fn matches_mut(&mut self) -> &mut Numbers {
        self.filtered.as_mut().unwrap_or(&mut self.all)
    }

    fn numbers(&self, among: Among) -> &Numbers {
        match among {
            Among::All => &self.all,
            Among::Matches => self.matches(),
            Among::Families => &self.families,
        }
    }

    fn numbers_mut(&mut self, among: Among) -> &mut Numbers {
        match among {
            Among::All => &mut self.all,
            Among::Matches => self.matches_mut(),
            Among::Families => &mut self.families,
        }
    }

    /// Forgets what depended on the old filter.
    pub fn set_filter(&mut self, filter: Filter) {
        if filter.board.size() != self.all.filter.board.size() {
            *self = Self::new(filter.board.size());
        }
        self.filtered = filter.is_active().then(|| Numbers::of(filter));
        self.heat = None;
        self.job = None;
        self.permission = Permission::Quick;
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.as_ref().map(|job| job.activity(self.doing))
    }

    pub fn interrupt(&mut self) {
        self.job = None;
    }

    pub fn receive(&mut self) {
        for result in jobs::messages(&mut self.job) {
            match result {
                QueryResult::Total(among, total) => self.numbers_mut(among).total = Some(total),
                QueryResult::Number(among, solution, number) => self.numbers_mut(among).insert(solution, number),
                QueryResult::Heat(heat) => self.heat = Some(heat),
            }
        }
    }

    /// Starts on the most pressing thing that is unknown and allowed.
    pub fn request(&mut self, wanted: Wanted, workers: &Workers) {
        if self.job.is_some() {
            return;
        }
        let Some(query) = self.queries(wanted).into_iter().find(|query| self.may_ask(query)) else { return };
        let Some(numbering) = self.numbers(query.among()).numbering.clone() else { return };
        self.doing = match query {
            Query::Total(_) => "Counting",
            Query::Numbers(..) => "Numbering",
            Query::Heat => "Making the heat map",
        };
        self.job = Some(ask(query, numbering, self.matches().filter.clone(), workers));
    }

    /// The most pressing first.
    fn queries(&self, wanted: Wanted) -> Vec<Query> {
        let mut queries = vec![Query::Total(Among::Matches), Query::Total(Among::All)];
        queries.push(Query::Numbers(Among::Matches, Vec::from_iter(wanted.position)));
        if wanted.heat {
            queries.push(Query::Heat);
        }
        if wanted.family_total {
            queries.push(Query::Total(Among::Families));
        }
        queries.push(Query::Numbers(Among::All, wanted.numbers));
        queries.push(Query::Numbers(Among::Families, wanted.family_numbers));
        queries.retain(|query| self.is_open(query));
        queries
    }

    /// Whether the answer is unknown, and can be found.
    fn is_open(&self, query: &Query) -> bool {
        let numbers = self.numbers(query.among());
        let is_unknown = match query {
            Query::Total(_) => numbers.total.is_none(),
            Query::Numbers(_, solutions) => !solutions.is_empty(),
            Query::Heat => self.heat.is_none(),
        };
        is_unknown && numbers.numbering.is_some()
    }

    fn may_ask(&self, query: &Query) -> bool {
        match self.permission {
            Permission::Quick => self.all.filter.board.size() <= self.max_quick_size(query),
            Permission::Everything => true,
            Permission::Nothing => false,
        }
    }

    fn max_quick_size(&self, query: &Query) -> u32 {
        let filter = &self.numbers(query.among()).filter;
        // Distinct solutions have to be listed, except to count those of an empty board.
        let is_listed = filter.distinct && !(matches!(query, Query::Total(_)) && filter.board.is_empty());
        match query {
            _ if query.among() == Among::Families => MAX_NUMBERED_FAMILY_SIZE,
            _ if filter.symmetric => MAX_UNASKED_SYMMETRIC_SIZE,
            _ if is_listed => MAX_ENUMERATED_SIZE,
            Query::Heat => MAX_UNASKED_HEAT_SIZE,
            Query::Total(_) | Query::Numbers(..) => MAX_UNASKED_SIZE,
        }
    }
}

impl Query {
    fn among(&self) -> Among {
        match *self {
            Self::Total(among) | Self::Numbers(among, _) => among,
            Self::Heat => Among::Matches,
        }
    }
}

/// A job that is cancelled sends nothing more.
fn ask(query: Query, numbering: Shared, filter: Filter, workers: &Workers) -> Job<QueryResult> {
    workers.stream(move |task, sender| match query {
        Query::Total(among) => {
            if let Ok(total) = locked(&numbering).total(task) {
                sender.send(QueryResult::Total(among, total));
            }
        }
        Query::Numbers(among, solutions) => {
            for solution in solutions.into_iter().take(BATCH) {
                let Ok(Some(number)) = locked(&numbering).number_of(&solution, task) else { break };
                sender.send(QueryResult::Number(among, solution, number));
            }
        }
        Query::Heat => {
            if let Ok(heat) = HeatMap::of_matches(&filter, task) {
                sender.send(QueryResult::Heat(heat));
            }
        }
    })
}
