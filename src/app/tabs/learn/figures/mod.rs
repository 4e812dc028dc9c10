//! What takes a search of its own to know. Workers bring it, and it is kept for as long as it holds.

mod costs;
mod found;
mod timeline;
mod trials;

pub use costs::{Costs, MAX_COSTED_SIZE};
use found::Found;
pub use timeline::Timeline;
pub use trials::{RUNS, TrialRecord};

use super::methods::{Branch, Search, Setup};
use crate::app::platform::jobs::{self, Job, Workers};
use crate::methods::Method;
use crate::task::{Stopped, Task};

#[derive(Default)]
pub struct Figures {
    timeline: Latest<(Method, Setup), Timeline>,
    costs: Latest<u32, Costs>,
    found: Found,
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
        self.costs.follow(has_costs.then_some(size), workers, Costs::of);
        self.found.follow(branch, workers);
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.value.as_ref()
    }

    pub fn costs(&self) -> Option<&Costs> {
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
        self.found = Found::default();
    }
}

/// A worker's answer to the latest question.
struct Latest<Q, V> {
    question: Option<Q>,
    value: Option<V>,
    job: Option<Job<Result<V, Stopped>>>,
}

impl<Q, V> Default for Latest<Q, V> {
    fn default() -> Self {
        Self { question: None, value: None, job: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, V: Send + 'static> Latest<Q, V> {
    fn follow(&mut self, question: Option<Q>, workers: &Workers, work: fn(Q, &Task) -> Result<V, Stopped>) {
        if question != self.question {
            let job = question.clone().map(|question| workers.run(move |task| work(question, task)));
            *self = Self { question, value: None, job };
        } else if let Some(result) = jobs::result(&mut self.job) {
            self.value = result.ok();
        }
    }

    /// Forgets a question that is still open, so that it is asked again.
    fn give_up(&mut self) {
        if self.job.is_some() {
            *self = Self::default();
        }
    }
}
