//! "Run 1,000 times", with the earlier results on the same size to compare.

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::learn::methods::Local;
use crate::methods::{Rule, Trials};
use crate::task::Stopped;

pub const RUNS: u32 = 1000;

#[derive(Default)]
pub struct TrialRecord {
    size: u32,
    /// One for each rule, in the order in which they were first run.
    results: Vec<(Rule, Trials)>,
    job: Option<Job<Result<(Rule, Trials), Stopped>>>,
}

impl TrialRecord {
    pub fn start(&mut self, local: &Local, workers: &Workers) {
        let search = local.search.clone();
        if search.size() != self.size {
            self.size = search.size();
            self.results.clear();
        }
        self.job = Some(workers.run(move |task| Ok((search.rule(), search.trials(RUNS, task)?))));
    }

    /// Returns the result that has just come.
    pub fn poll(&mut self) -> Option<Trials> {
        let (rule, trials) = jobs::result(&mut self.job)?.ok()?;
        match self.results.iter_mut().find(|(earlier, _)| *earlier == rule) {
            Some((_, earlier)) => *earlier = trials,
            None => self.results.push((rule, trials)),
        }
        Some(trials)
    }

    pub fn results(&self, size: u32) -> &[(Rule, Trials)] {
        if size == self.size { &self.results } else { &[] }
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.as_ref().map(|job| job.activity("Running from random boards"))
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }
}
