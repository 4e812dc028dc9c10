//! The Learn tab: the backtracking search, step by step and explained.

mod code;
mod code_view;
mod costs_view;
mod lines_view;
mod sentence;
mod side;
mod tree;
mod tree_view;
mod view;

use std::time::{Duration, Instant};

pub use code::{Language, Version};
use serde::{Deserialize, Serialize};
pub use view::show;

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::backtrack::Direction::{self, Forward};
use crate::board::{Board, Solution, Square};
use crate::task::{Stopped, Task};
use crate::trace::{Costs, Counters, Step, Trace};

pub const MAX_SIZE: u32 = 16;
const MAX_TIMELINE_SIZE: u32 = 10;
const MAX_COSTED_SIZE: u32 = 12;

/// Steps a second. The speed after the last is as fast as possible, on a worker.
const SPEEDS: [u32; 10] = [1, 2, 4, 8, 15, 30, 100, 300, 1000, 10_000];
const FULL_SPEED: usize = SPEEDS.len();
const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    PlayPause,
    StepOver,
    NextBacktrack,
    Solution(Direction),
    Restart,
    Faster,
    Slower,
    SetSpeed(usize),
    /// Goes to the step that tries the last of these columns.
    GoTo(Vec<u8>),
    /// Goes to the moment after so many steps.
    Scrub(u128),
    SetVersion(Version),
    SetLanguage(Language),
    CopyCode,
}

/// The position and choices that survive a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    size: u32,
    queens: Vec<u8>,
    step: Option<Step>,
    counters: Counters,
    algorithm: Version,
    language: Language,
    speed: usize,
}

impl Default for Bookmark {
    fn default() -> Self {
        let (counters, algorithm, language) = (Counters::default(), Version::default(), Language::default());
        Self { size: 4, queens: Vec::new(), step: None, counters, algorithm, language, speed: 1 }
    }
}

/// What is known about the whole search on a small board.
struct Summary {
    costs: Costs,
    timeline: Option<Timeline>,
}

struct Timeline {
    steps: u128,
    /// The step of each solution.
    solutions: Vec<u128>,
}

pub struct LearnTab {
    workers: Workers,
    pub trace: Trace,
    version: Version,
    language: Language,
    speed: usize,
    is_playing: bool,
    /// When playback took its last step.
    stepped_at: Option<Duration>,
    /// A skip, which sends where it lands, or full speed, which sends where it is.
    running: Option<Job<Trace>>,
    summary: Option<Summary>,
    summarising: Option<Job<Result<Summary, Stopped>>>,
}

impl LearnTab {
    pub fn new(bookmark: &Bookmark, workers: Workers) -> Self {
        let size = Some(bookmark.size).filter(|size| (1..=MAX_SIZE).contains(size)).unwrap_or(Bookmark::default().size);
        let trace = Trace::restore(size, bookmark.queens.clone(), bookmark.step, bookmark.counters)
            .unwrap_or_else(|| start(size));
        let (version, language, speed) = (bookmark.algorithm, bookmark.language, bookmark.speed.min(FULL_SPEED));
        Self {
            workers,
            trace,
            version,
            language,
            speed,
            is_playing: false,
            stepped_at: None,
            running: None,
            summary: None,
            summarising: None,
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        let Self { trace, version, language, speed, .. } = self;
        let (size, queens, step, counters) =
            (trace.size(), trace.queens().to_vec(), trace.last_step(), trace.counters());
        Bookmark { size, queens, step, counters, algorithm: *version, language: *language, speed: *speed }
    }

    pub fn board(&self) -> Board {
        Board::with_queens(self.trace.size(), self.trace.queen_squares()).expect("the search stays on the board")
    }

    pub fn program(&self) -> String {
        code::program(self.version, self.language, self.trace.size())
    }

    pub fn is_enabled(&self, command: &Command) -> bool {
        match command {
            Command::Step(Forward) | Command::Solution(Forward) | Command::StepOver | Command::NextBacktrack => {
                !self.trace.is_finished()
            }
            Command::Step(_) | Command::Solution(_) | Command::Restart => self.trace.last_step().is_some(),
            _ => true,
        }
    }

    pub fn apply(&mut self, command: Command) {
        let is_solution = |step| matches!(step, Step::Solution(_));
        let version = self.version;
        match command {
            Command::Step(direction) => {
                self.pause();
                step(&mut self.trace, version, direction);
            }
            Command::PlayPause if self.is_playing => self.pause(),
            Command::PlayPause => {
                self.pause();
                if self.trace.is_finished() {
                    self.trace.restart();
                }
                self.is_playing = true;
            }
            Command::StepOver => self.skip(Trace::step_over),
            Command::NextBacktrack => {
                self.skip(|trace, task| trace.run_until(Forward, |step| matches!(step, Step::Remove(_)), task))
            }
            Command::Solution(direction) => self.skip(move |trace, task| trace.run_until(direction, is_solution, task)),
            Command::Restart => {
                self.pause();
                self.trace.restart();
            }
            Command::Faster => self.apply(Command::SetSpeed(self.speed + 1)),
            Command::Slower => self.apply(Command::SetSpeed(self.speed.saturating_sub(1))),
            Command::SetSpeed(speed) => {
                self.speed = speed.min(FULL_SPEED);
                self.running.take_if(|_| self.is_playing);
            }
            Command::GoTo(path) => self.skip(move |trace, task| trace.go_to(&path, task).map(drop)),
            Command::Scrub(steps) => self.skip(move |trace, task| {
                trace.go_to_step(steps, task)?;
                if trace.last_step().is_some_and(|taken| !version.takes(taken)) {
                    step(trace, version, Forward);
                }
                Ok(())
            }),
            Command::SetVersion(version) => self.version = version,
            Command::SetLanguage(language) => self.language = language,
            Command::CopyCode => {}
        }
    }

    /// The command for a click on `square`, if the search can go there from here.
    fn command_for(&self, square: Square) -> Option<Command> {
        Some(Command::GoTo([self.trace.queens().get(..square.row as usize)?, &[square.column as u8]].concat()))
    }

    pub fn resize(&mut self, size: u32) {
        self.pause();
        (self.trace, self.summary, self.summarising) = (start(size), None, None);
    }

    pub fn go_to_solution(&mut self, solution: Solution) {
        if solution.size() != self.trace.size() {
            self.resize(solution.size());
        }
        self.skip(move |trace, task| trace.go_to(solution.columns(), task).map(|_| _ = trace.next()));
    }

    /// Stops playback, and cancels a skip.
    pub fn pause(&mut self) {
        (self.is_playing, self.stepped_at, self.running) = (false, None, None);
    }

    fn skip(&mut self, go: impl FnOnce(&mut Trace, &Task) -> Result<(), Stopped> + Send + 'static) {
        self.pause();
        let mut trace = self.trace.clone();
        self.running = Some(self.workers.stream(move |task, sender| {
            if go(&mut trace, task).is_ok() {
                sender.send(trace);
            }
        }));
    }

    pub fn activity(&self) -> Option<Activity> {
        self.running.as_ref().filter(|_| !self.is_playing).map(|job| job.activity("Running the search"))
    }

    pub fn is_busy(&self) -> bool {
        self.activity().is_some() || self.summarising.is_some()
    }

    /// How long until playback's next step, if the window has to keep the time.
    fn next_step_in(&self, now: Duration) -> Option<Duration> {
        let interval = Duration::from_secs(1) / *SPEEDS.get(self.speed).filter(|_| self.is_playing)?;
        Some(self.stepped_at.map_or(Duration::ZERO, |then| (then + interval).saturating_sub(now)))
    }

    pub fn poll(&mut self, now: Duration, is_shown: bool) {
        if let Some(trace) = jobs::messages(&mut self.running).pop() {
            self.trace = trace;
        }
        self.summary = jobs::result(&mut self.summarising).and_then(Result::ok).or(self.summary.take());
        if is_shown && self.summary.is_none() && self.summarising.is_none() && self.trace.size() <= MAX_COSTED_SIZE {
            let trace = start(self.trace.size());
            self.summarising = Some(self.workers.run(|task| summarise(trace, task)));
        }
        match SPEEDS.get(self.speed) {
            _ if !self.is_playing => {}
            Some(&speed) => self.keep_time(now, Duration::from_secs(1) / speed),
            None if self.running.is_none() => self.race(),
            None => {}
        }
        if self.is_playing && self.trace.is_finished() {
            self.pause();
        }
    }

    fn keep_time(&mut self, now: Duration, interval: Duration) {
        // After a pause in the frames, playback goes on and does not catch up.
        let since = self.stepped_at.map_or(interval, |then| now.saturating_sub(then).min(interval.max(6 * FRAME)));
        let due = (since.as_nanos() / interval.as_nanos()) as u32;
        (0..due).for_each(|_| step(&mut self.trace, self.version, Forward));
        self.stepped_at = Some(now.saturating_sub(since - interval * due));
    }

    fn race(&mut self) {
        let (mut trace, version) = (self.trace.clone(), self.version);
        self.running = Some(self.workers.stream(move |task, sender| {
            while task.check().is_ok() && !trace.is_finished() {
                let started = Instant::now();
                while started.elapsed() < FRAME && !trace.is_finished() {
                    (0..1000).for_each(|_| step(&mut trace, version, Forward));
                }
                sender.send(trace.clone());
            }
        }));
    }
}

fn start(size: u32) -> Trace {
    Trace::new(size).expect("the tab's sizes are valid")
}

/// One step of `version`, which may pass over several of the full search.
fn step(trace: &mut Trace, version: Version, direction: Direction) {
    while if direction == Forward { trace.next() } else { trace.back() }.is_some()
        && trace.last_step().is_some_and(|step| !version.takes(step))
    {}
}

fn summarise(trace: Trace, task: &Task) -> Result<Summary, Stopped> {
    let costs = trace.costs(task)?;
    let timeline = (trace.size() <= MAX_TIMELINE_SIZE).then(|| {
        let mut timeline = Timeline { steps: 0, solutions: Vec::new() };
        for step in trace {
            timeline.steps += 1;
            timeline.solutions.extend(matches!(step, Step::Solution(_)).then_some(timeline.steps));
        }
        timeline
    });
    Ok(Summary { costs, timeline })
}
