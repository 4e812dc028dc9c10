//! What takes a search of its own to know. Workers bring it, and it is kept for as long as it holds.

mod costs;
mod found;
mod timeline;
mod trials;

pub use costs::{MAX_COSTED_SIZE, MethodCosts};
use found::FoundSoFar;
pub use timeline::Timeline;
pub use trials::{RUNS, TrialRecord};

use super::methods::{Branch, Search, Setup};
use crate::app::platform::jobs::{self, Job, Workers};
use crate::methods::Method;
use crate::task::{Stopped, Task};

#[derive(Default)]
pub struct Figures {
    timeline: Latest<(Method, Setup), Timeline>,
    costs: Latest<u32, MethodCosts>,
    found: FoundSoFar,
    pub trials: TrialRecord,
}

impl Figures {
    /// Takes in what has come, and asks for what `search` lacks. `branch` is the place of its program.
    pub fn follow(&mut self, search: &Search, branch: Option<Branch>, workers: &Workers) {
        let size = search.lesson().size();
        let has_timeline = Timeline::is_short(search.lesson());
        self.timeline.follow(
            has_timeline.then(|| (search.method(), search.setup())),
            workers,
            |(method, setup), task| Timeline::of(Search::new(method, &setup), task),
        );
        let has_costs = search.method().is_complete() && size <= MAX_COSTED_SIZE;
        self.costs.follow(has_costs.then_some(size), workers, MethodCosts::of);
        self.found.follow(branch, workers);
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.value.as_ref()
    }

    pub fn costs(&self) -> Option<&MethodCosts> {
        self.costs.value.as_ref()
    }

    /// The solutions that the innermost call has counted.
    pub fn found(&self) -> Option<u128> {
        self.found.value()
    }

    pub fn is_busy(&self) -> bool {
        self.timeline.job.is_some() || self.costs.job.is_some() || self.found.is_busy()
    }

    /// Stops the work that nobody asked for.
    pub fn rest(&mut self) {
        self.timeline.give_up();
        self.costs.give_up();
        self.found = FoundSoFar::default();
    }
}

/// A worker's result for the latest key.
struct Latest<Q, V> {
    key: Option<Q>,
    value: Option<V>,
    job: Option<Job<Result<V, Stopped>>>,
}

impl<Q, V> Default for Latest<Q, V> {
    fn default() -> Self {
        Self { key: None, value: None, job: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, V: Send + 'static> Latest<Q, V> {
    fn follow(&mut self, key: Option<Q>, workers: &Workers, work: fn(Q, &Task) -> Result<V, Stopped>) {
        if key != self.key {
            let job = key.clone().map(|key| workers.run(move |task| work(key, task)));
            *self = Self { key, value: None, job };
        } else if let Some(result) = jobs::result(&mut self.job) {
            self.value = result.ok();
        }
    }

    /// Forgets a key that has no result yet, so that its work starts again.
    fn give_up(&mut self) {
        if self.job.is_some() {
            *self = Self::default();
        }
    }
}
