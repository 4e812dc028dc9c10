//! The search moving by itself: at a set speed, at full speed, or in a skip.

use std::time::{Duration, Instant};

use super::methods::Lesson;
use super::{LearnTab, Outbox};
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

impl LearnTab {
    /// Stops playback, cancels a skip, and withdraws a question.
    pub(super) fn pause(&mut self) {
        self.is_playing = false;
        self.stepped_at = None;
        self.running = None;
        self.question = None;
        self.asks_on_arrival = false;
    }

    pub(super) fn set_speed(&mut self, speed: usize, outbox: &mut Outbox) {
        self.speed = speed.min(FULL_SPEED);
        if self.is_playing {
            self.running = None;
        } else {
            // The speed is in sight only while the search plays.
            outbox.say(Status::info(format!("Speed of play: {}.", SPEED_NAMES[self.speed].to_lowercase())));
        }
    }

    pub(super) fn skip(&mut self, go: impl FnOnce(&mut dyn Lesson, &Task) -> Result<(), Stopped> + Send + 'static) {
        self.pause();
        let mut search = self.course.search.clone();
        self.running = Some(self.workers.stream(move |task, sender| {
            if go(search.lesson_mut(), task).is_ok() {
                sender.send(search);
            }
        }));
    }

    /// How long until playback's next step, if the window has to keep the time.
    pub(super) fn next_step_in(&self, now: Duration) -> Option<Duration> {
        if !self.is_playing {
            return None;
        }
        let interval = self.interval()?;
        Some(self.stepped_at.map_or(Duration::ZERO, |then| (then + interval).saturating_sub(now)))
    }

    /// The time between two steps. Returns `None` at full speed.
    fn interval(&self) -> Option<Duration> {
        SPEEDS.get(self.speed).map(|&speed| Duration::from_secs(1) / speed)
    }

    pub(super) fn play_on(&mut self, now: Duration) {
        if let Some(interval) = self.interval() {
            self.keep_time(now, interval);
        } else if self.running.is_none() {
            self.race();
        }
        if self.lesson().is_over() {
            self.pause();
        }
    }

    fn keep_time(&mut self, now: Duration, interval: Duration) {
        let since =
            self.stepped_at.map_or(interval, |then| now.saturating_sub(then).min(interval.max(LONGEST_CATCH_UP)));
        let due = (since.as_nanos() / interval.as_nanos()) as u32;
        for _ in 0..due {
            self.course.search.lesson_mut().step_in(self.version, Forward);
        }
        self.stepped_at = Some(now.saturating_sub(since - interval * due));
    }

    fn race(&mut self) {
        let mut search = self.course.search.clone();
        let version = self.version;
        self.running = Some(self.workers.stream(move |task, sender| {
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
        }));
    }
}
