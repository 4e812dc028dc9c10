//! Open, paste and drop: text is read on a worker, and what it holds goes to a tab.

use std::path::PathBuf;

use super::command::Command;
use super::landing::{self, Landing};
use super::tabs::with_front;
use super::{Sheet, State};
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::check::{ClassTable, Input, Output};
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Tab, TabName, identity};
use crate::board::{Board, Solution};
use crate::format::{Form, ReadError, ReadOptions, Reading};
use crate::grade::Assignment;
use crate::store;
use crate::task::{Stopped, Task};
use crate::words::grouped;

enum Imported {
    Board(Input, Board, Reading),
    Unread(Input, ReadError),
    Checked(Box<Output>),
    Class(ClassTable),
    Puzzle(Handover),
    Failed(String),
}

/// What Check asks of an input.
#[derive(Clone, Copy)]
struct Grading {
    assignment: Assignment,
    /// Whether it takes even one board, or text that cannot be read.
    takes_everything: bool,
}

pub struct Importer {
    workers: Workers,
    latest: Option<Input>,
    job: Option<Job<Result<Imported, Stopped>>>,
}

impl Importer {
    pub fn new(workers: Workers) -> Self {
        Self { workers, latest: None, job: None }
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.as_ref().map(|job| job.activity("Reading"))
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    fn start(&mut self, work: impl FnOnce(&Task) -> Result<Imported, Stopped> + Send + 'static) {
        self.job = Some(self.workers.run(work));
    }
}

fn open(paths: Vec<PathBuf>, grading: Grading, task: &Task) -> Result<Imported, Stopped> {
    if let [path] = &paths[..]
        && !path.is_dir()
    {
        let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        return match store::read(path) {
            Ok(bytes) => read(Input::new(name, bytes), ReadOptions::default(), grading, task),
            Err(error) => Ok(Imported::Failed(error.to_string())),
        };
    }
    let class = ClassTable::open(paths, grading.assignment, task)?;
    Ok(match class.why_empty() {
        Some(cause) => Imported::Failed(cause),
        None => Imported::Class(class),
    })
}

fn read(input: Input, options: ReadOptions, grading: Grading, task: &Task) -> Result<Imported, Stopped> {
    if !grading.takes_everything {
        let bytes = input.bytes().unwrap_or_default();
        match identity::find_puzzle(&bytes, task) {
            Ok(Some(puzzle)) => return Ok(Imported::Puzzle(puzzle)),
            Ok(None) => {}
            Err(error) => return Ok(Imported::Failed(format!("cannot open {}: {error}", input.name))),
        }
        match landing::of(&bytes, options, task)? {
            Landing::Board(board, reading) => return Ok(Imported::Board(input, board, reading)),
            Landing::Nowhere(error) => return Ok(Imported::Unread(input, error)),
            Landing::Output => {}
        }
    }
    let size = options.size.or(grading.assignment.reading.size);
    let assignment = Assignment { reading: ReadOptions { size, ..options }, ..grading.assignment };
    Ok(Imported::Checked(Box::new(Output::grade(input, assignment, task)?)))
}

impl State {
    fn grading(&self) -> Grading {
        Grading { assignment: self.tabs.check.assignment(), takes_everything: self.tabs.front() == TabName::Check }
    }

    pub(super) fn open_paths(&mut self, paths: Vec<PathBuf>) {
        let grading = self.grading();
        self.importer.start(move |task| open(paths, grading, task));
    }

    pub(super) fn paste(&mut self, text: String) {
        let input = Input::new("the pasted text".to_owned(), text.into_bytes());
        let grading = self.grading();
        self.importer.start(move |task| read(input, ReadOptions::default(), grading, task));
    }

    pub(super) fn reread(&mut self, options: ReadOptions) {
        self.read_latest(options, Grading { takes_everything: false, ..self.grading() });
    }

    pub(super) fn check_latest(&mut self) {
        self.read_latest(ReadOptions::default(), Grading { takes_everything: true, ..self.grading() });
    }

    fn read_latest(&mut self, options: ReadOptions, grading: Grading) {
        if let Some(input) = self.importer.latest.clone() {
            self.importer.start(move |task| read(input, options, grading, task));
        }
    }

    pub(super) fn poll_importer(&mut self) {
        let Some(Ok(outcome)) = jobs::result(&mut self.importer.job) else { return };
        match outcome {
            Imported::Board(input, board, reading) => {
                self.status = self.open_board(&input.name, board, reading);
                self.importer.latest = Some(input);
            }
            Imported::Unread(input, error) => {
                match error {
                    ReadError::Ambiguous(question) => self.open_sheet(Sheet::Question(question)),
                    error => {
                        self.status = with_check_action(Status::failure(format!("cannot open {}: {error}", input.name)))
                    }
                }
                self.importer.latest = Some(input);
            }
            Imported::Checked(output) => {
                self.go_to_check(&output.input.name);
                self.tabs.check.show_output(*output);
            }
            Imported::Class(class) => {
                self.go_to_check("the class");
                self.tabs.check.show_class(class);
            }
            Imported::Puzzle(puzzle) => {
                let place = self.tabs.hand_over(puzzle);
                self.status = Status::info(format!("Opened the puzzle in {}{}.", place.tab.label(), place.way_back));
            }
            Imported::Failed(error) => self.status = Status::failure(error),
        }
    }

    fn go_to_check(&mut self, name: &str) {
        let is_there = self.tabs.front() == TabName::Check;
        self.status = if is_there { Status::default() } else { Status::info(format!("Opened {name} in Check.")) };
        self.tabs.show(TabName::Check);
    }

    /// Returns what to say of it.
    fn open_board(&mut self, name: &str, board: Board, reading: Reading) -> Status<Command> {
        let limit = TabName::Play.max_size();
        if board.size() > limit {
            let size = grouped(board.size());
            return with_check_action(Status::error(format!(
                "cannot open {name}: it is {size}×{size}, and the window shows boards up to {limit}×{limit}. \
                 queens-cli checks, solves and converts larger ones"
            )));
        }
        let has_conflict = board.has_conflict();
        let status = opened(name, &self.give_to_tab(board), reading);
        if has_conflict { with_check_action(status) } else { status }
    }

    /// Returns where the board went. The tab in front has the first claim.
    fn give_to_tab(&mut self, board: Board) -> String {
        let (handover, cause) = match with_front!(&self.tabs, |tab| tab.claim(&board)) {
            Some(Ok(handover)) => (handover, String::new()),
            Some(Err(cause)) => (handover_for(board), format!(", since {cause}")),
            None => (handover_for(board), String::new()),
        };
        let place = self.tabs.hand_over(handover);
        format!("{}{cause}{}", place.tab.label(), place.way_back)
    }
}

fn with_check_action(status: Status<Command>) -> Status<Command> {
    status.with_action("Show it in Check", Command::CheckLatest)
}

/// Says where a board went and how it was read, and offers the other ways.
fn opened(name: &str, place: &str, reading: Reading) -> Status<Command> {
    if reading.form == Some(Form::Ron) {
        return Status::info(format!("Opened {name} in {place}."));
    }
    let mut status = Status::info(format!("Opened {name} in {place}. {}", reading.summary()).trim_end());
    for choice in reading.alternatives {
        status = status.with_action(choice.label, Command::Reread(choice.options));
    }
    status
}

/// A solution is shown among the others of its size, and any other board, or a solved puzzle, can be played on.
fn handover_for(board: Board) -> Handover {
    match Solution::from_board(&board) {
        Some(solution) if board.locked().is_empty() && board.size() <= TabName::Solutions.max_size() => {
            Handover::Solution(solution)
        }
        _ => Handover::Game(board),
    }
}
