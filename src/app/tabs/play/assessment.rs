//! The best verdict so far on one board, and the work on a better one.

use super::game::Game;
use super::verdict::Verdict;
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::board::Board;

pub struct Assessment {
    pub verdict: Verdict,
    pub is_asked: bool,
    is_started: bool,
    job: Option<Job<Verdict>>,
}

impl Assessment {
    pub fn of(board: &Board) -> Self {
        Self { verdict: Verdict::at_a_glance(board), is_asked: false, is_started: false, job: None }
    }

    /// Has the work start again, with no limit on its time.
    pub fn ask(&mut self) {
        self.is_asked = true;
        self.is_started = false;
    }

    /// Does nothing if the work has been started before.
    pub fn start(&mut self, game: &Game, workers: &Workers) {
        if !self.is_started {
            self.is_started = true;
            self.job = Some(Verdict::assess(game.crossed_board(), self.is_asked, workers));
        }
    }

    pub fn poll(&mut self) {
        if let Some(verdict) = jobs::messages(&mut self.job).pop() {
            self.verdict = verdict;
        }
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn has_given_up(&self) -> bool {
        self.verdict == Verdict::NotSure && self.is_started && !self.is_busy()
    }

    /// Nobody waits for a count of the ways, once it is known that there is one.
    pub fn activity(&self) -> Option<Activity> {
        match &self.job {
            Some(job) if self.verdict == Verdict::NotSure => Some(job.activity("Looking for a way to finish")),
            _ => None,
        }
    }
}
