//! The search moving by itself: at a set speed, at full speed, or in a skip.

use std::time::{Duration, Instant};

use super::methods::{Lesson, Question, Search};
use super::{LearnTab, Outbox};
use crate::app::platform::jobs::{self, Activity, Job};
use crate::app::tabs::status::Status;
use crate::backtrack::Direction::Forward;
use crate::task::{Stopped, Task};

/// Steps a second. The speed after the last is as fast as possible, on a worker.
const SPEEDS: [u32; 10] = [1, 2, 4, 8, 15, 30, 100, 300, 1000, 10_000];
pub const FULL_SPEED: usize = SPEEDS.len();
pub const SPEED_NAMES: [&str; FULL_SPEED + 1] = [
    "1 step/s",
    "2 steps/s",
    "4 steps/s",
    "8 steps/s",
    "15 steps/s",
    "30 steps/s",
    "100/s",
    "300/s",
    "1,000/s",
    "10,000/s",
    "Full speed",
];

const FRAME: Duration = Duration::from_millis(16);
/// After a longer pause in the frames, playback goes on and does not catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);
/// At full speed, reading the clock would cost more than a step.
const STEPS_PER_CLOCK_READING: u32 = 1000;

pub enum Playback {
    Paused,
    /// Paused at a question about the next step.
    Asking(Question),
    /// The job sends where it lands.
    Skipping {
        job: Option<Job<Search>>,
        ends_in_question: bool,
    },
    /// At a set speed. The time of the last step is `None` before the first.
    Playing {
        stepped_at: Option<Duration>,
    },
    /// At full speed. The job sends where it is.
    Racing(Option<Job<Search>>),
}

impl LearnTab {
    pub(super) fn is_playing(&self) -> bool {
        matches!(self.playback, Playback::Playing { .. } | Playback::Racing(_))
    }

    pub(super) fn play(&mut self) {
        self.playback = if self.speed == FULL_SPEED {
            Playback::Racing(Some(self.race()))
        } else {
            Playback::Playing { stepped_at: None }
        };
    }

    /// Stops playback, cancels a skip, and withdraws a question.
    pub(super) fn pause(&mut self) {
        self.playback = Playback::Paused;
    }

    pub(super) fn set_speed(&mut self, speed: usize, outbox: &mut Outbox) {
        self.speed = speed.min(FULL_SPEED);
        match self.playback {
            // The next step keeps its time.
            Playback::Playing { .. } if self.speed < FULL_SPEED => {}
            Playback::Playing { .. } | Playback::Racing(_) => self.play(),
            // The speed is in sight only while the search plays.
            _ => outbox.say(Status::info(format!("Speed of play: {}.", SPEED_NAMES[self.speed].to_lowercase()))),
        }
    }

    pub(super) fn skip(&mut self, go: impl FnOnce(&mut dyn Lesson, &Task) -> Result<(), Stopped> + Send + 'static) {
        let mut search = self.course.search.clone();
        let job = self.workers.stream(move |task, sender| {
            if go(search.lesson_mut(), task).is_ok() {
                sender.send(search);
            }
        });
        self.playback = Playback::Skipping { job: Some(job), ends_in_question: false };
    }

    /// Skips to the try of the last of these columns, which is put as a question if the tab asks any.
    pub(super) fn skip_to_click(&mut self, path: Vec<u8>) {
        let asks = self.asks();
        self.skip(move |lesson, task| lesson.go_to_node(&path, task));
        if let Playback::Skipping { ends_in_question, .. } = &mut self.playback {
            *ends_in_question = asks;
        }
    }

    pub(super) fn skip_activity(&self) -> Option<Activity> {
        let Playback::Skipping { job: Some(job), .. } = &self.playback else { return None };
        Some(job.activity("Running the search"))
    }

    /// How long until playback's next step, if the window has to keep the time.
    pub(super) fn next_step_in(&self, now: Duration) -> Option<Duration> {
        let Playback::Playing { stepped_at } = self.playback else { return None };
        Some(stepped_at.map_or(Duration::ZERO, |then| (then + self.interval()).saturating_sub(now)))
    }

    /// The time between two steps at a set speed.
    fn interval(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    /// Takes the steps that are due, or that a worker has taken.
    pub(super) fn advance(&mut self, now: Duration) {
        match self.playback {
            Playback::Paused | Playback::Asking(_) => {}
            Playback::Skipping { ref mut job, ends_in_question } => {
                let Some(search) = jobs::result(job) else { return };
                self.course.search = search;
                self.pause();
                if ends_in_question {
                    self.ask_about_latest_step();
                }
            }
            Playback::Playing { stepped_at } => self.keep_time(stepped_at, now),
            Playback::Racing(ref mut job) => {
                if let Some(search) = jobs::messages(job).pop() {
                    self.course.search = search;
                }
            }
        }
        if self.is_playing() && self.lesson().is_over() {
            self.pause();
        }
    }

    fn keep_time(&mut self, stepped_at: Option<Duration>, now: Duration) {
        let interval = self.interval();
        let since = stepped_at.map_or(interval, |then| now.saturating_sub(then).min(interval.max(LONGEST_CATCH_UP)));
        let due = (since.as_nanos() / interval.as_nanos()) as u32;
        for _ in 0..due {
            self.course.search.lesson_mut().step_in(self.version, Forward);
        }
        self.playback = Playback::Playing { stepped_at: Some(now.saturating_sub(since - interval * due)) };
    }

    fn race(&self) -> Job<Search> {
        let mut search = self.course.search.clone();
        let version = self.version;
        self.workers.stream(move |task, sender| {
            while task.check().is_ok() && !search.lesson().is_over() {
                let started = Instant::now();
                let lesson = search.lesson_mut();
                while started.elapsed() < FRAME && !lesson.is_over() {
                    for _ in 0..STEPS_PER_CLOCK_READING {
                        lesson.step_in(version, Forward);
                    }
                }
                sender.send(search.clone());
            }
        })
    }
}
