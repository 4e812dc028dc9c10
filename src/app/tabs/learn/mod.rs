//! The Learn tab: the backtracking search, step by step and explained.

mod bookmark;
mod code;
mod code_view;
mod command;
mod costs_view;
mod lines_view;
mod marks;
mod playback;
mod sentence;
mod side;
mod summary;
mod tree;
mod tree_view;
mod view;

use std::time::Duration;

pub use bookmark::Bookmark;
use code::{Language, Version};
pub use command::Command;
use playback::{FULL_SPEED, step};
use summary::{MAX_COSTED_SIZE, Summary};

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Request;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Common, Size, Tab, TabName, Tick};
use crate::backtrack::Direction::Forward;
use crate::board::{Board, Solution, Square};
use crate::task::Stopped;
use crate::trace::{Step, Trace};

type View<'a> = crate::app::tabs::view::View<'a, LearnTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

const MAX_SIZE: u32 = TabName::Learn.max_size();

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
        Self {
            workers,
            trace: bookmark.trace(),
            version: bookmark.algorithm,
            language: bookmark.language,
            speed: bookmark.speed.min(FULL_SPEED),
            is_playing: false,
            stepped_at: None,
            running: None,
            summary: None,
            summarising: None,
        }
    }

    fn board(&self) -> Board {
        Board::with_queens(self.trace.size(), self.trace.queen_squares()).expect("the search stays on the board")
    }

    fn program(&self) -> String {
        code::program(self.version, self.language, self.trace.size())
    }

    /// The command for a click on `square`, if the search can go there from here.
    fn command_for_click(&self, square: Square) -> Option<Command> {
        Some(Command::GoTo([self.trace.queens().get(..square.row as usize)?, &[square.column as u8]].concat()))
    }

    fn resize(&mut self, size: u32) {
        self.pause();
        self.trace = start(size);
        self.summary = None;
        self.summarising = None;
    }

    pub fn go_to_moment(&mut self, size: u32, path: Vec<u8>) {
        if size != self.trace.size() {
            self.resize(size);
        }
        self.skip(move |trace, task| {
            trace.go_to(&path, task)?;
            Ok(())
        });
    }

    pub fn go_to_solution(&mut self, solution: Solution) {
        if solution.size() != self.trace.size() {
            self.resize(solution.size());
        }
        self.skip(move |trace, task| {
            trace.go_to(solution.columns(), task)?;
            trace.next();
            Ok(())
        });
    }
}

impl Tab for LearnTab {
    type Command = Command;
    type Stored = Bookmark;

    fn menu(&self) -> Menu<Command> {
        command::menu()
    }

    fn command_for(&self, common: Common) -> Option<Command> {
        if let Common::Resize(size) = common { Some(Command::Resize(size)) } else { None }
    }

    fn is_enabled(&self, command: &Command) -> bool {
        match command {
            Command::Step(Forward) | Command::Solution(Forward) | Command::StepOver | Command::NextBacktrack => {
                !self.trace.is_finished()
            }
            Command::Step(_) | Command::Solution(_) | Command::Restart => self.trace.last_step().is_some(),
            _ => true,
        }
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        let is_solution = |step| matches!(step, Step::Solution(_));
        let is_backtrack = |step| matches!(step, Step::Remove(_));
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
            Command::NextBacktrack => self.skip(move |trace, task| trace.run_until(Forward, is_backtrack, task)),
            Command::Solution(direction) => self.skip(move |trace, task| trace.run_until(direction, is_solution, task)),
            Command::Restart => {
                self.pause();
                self.trace.restart();
            }
            Command::Resize(size) => self.resize(size),
            Command::Faster => self.set_speed(self.speed + 1),
            Command::Slower => self.set_speed(self.speed.saturating_sub(1)),
            Command::SetSpeed(speed) => self.set_speed(speed),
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
            Command::CopyCode => {
                outbox.send(Request::CopyText(self.program()));
                outbox.say(Status::info("Copied the program."));
            }
        }
    }

    fn poll(&mut self, tick: Tick, _: &mut Outbox) {
        if let Some(trace) = jobs::messages(&mut self.running).pop() {
            self.trace = trace;
        }
        if let Some(Ok(summary)) = jobs::result(&mut self.summarising) {
            self.summary = Some(summary);
        }
        let lacks_summary = self.summary.is_none() && self.summarising.is_none();
        if tick.is_in_front && lacks_summary && self.trace.size() <= MAX_COSTED_SIZE {
            let trace = start(self.trace.size());
            self.summarising = Some(self.workers.run(|task| Summary::of(trace, task)));
        }
        if self.is_playing {
            self.play_on(tick.now);
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        view::show(view, ui);
    }

    fn size(&self) -> Option<Size> {
        Some(Size { value: self.trace.size(), max: MAX_SIZE })
    }

    fn picture(&self) -> Option<Picture> {
        let board = self.board();
        Some(Picture { marks: marks::of(&self.trace, &board), ..Picture::new(board, "search") })
    }

    fn activity(&self) -> Option<Activity> {
        self.running.as_ref().filter(|_| !self.is_playing).map(|job| job.activity("Running the search"))
    }

    fn is_busy(&self) -> bool {
        self.activity().is_some() || self.summarising.is_some()
    }

    fn cancel(&mut self) -> bool {
        let was_moving = self.is_playing || self.running.is_some();
        self.pause();
        was_moving
    }

    fn leave(&mut self) {
        self.pause();
    }

    fn stored(&self) -> Bookmark {
        Bookmark::new(&self.trace, self.version, self.language, self.speed)
    }
}

fn start(size: u32) -> Trace {
    Trace::new(size).expect("the tab's sizes are valid")
}
