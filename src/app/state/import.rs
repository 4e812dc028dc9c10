//! Open, paste and drop: text is read on a worker, and what it holds goes to a tab or to a report.

use std::path::PathBuf;

use super::command::Command;
use super::tabs::with_front;
use super::{Sheet, State};
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::check::{CheckTab, Contents, Input, Output};
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Tab, TabName, identity};
use crate::board::{Board, Solution};
use crate::format::{Form, ReadError, ReadOptions, Reading};
use crate::grade::{self, Assignment, Unreadable};
use crate::store;
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

enum Outcome {
    Read(Box<Output>, Landing),
    Class(Box<Contents>, usize),
    Puzzle(Handover),
    Failed(String),
}

/// Where an input goes. Wherever that is, it has a report.
enum Landing {
    Report,
    /// With how it was read, which may differ from how the assignment has it read.
    Tab(Board, Option<Reading>),
    Nowhere(ReadError),
}

/// What the user is doing with reports.
#[derive(Clone, Copy)]
struct Grading {
    assignment: Assignment,
    /// Whether even one board, or text that cannot be read, goes straight to its report.
    wants_report: bool,
}

pub struct Importer {
    workers: Workers,
    latest: Option<Input>,
    job: Option<Job<Result<Outcome, Stopped>>>,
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

    fn start(&mut self, work: impl FnOnce(&Task) -> Result<Outcome, Stopped> + Send + 'static) {
        self.job = Some(self.workers.run(work));
    }
}

fn open(paths: Vec<PathBuf>, grading: Grading, task: &Task) -> Result<Outcome, Stopped> {
    if let [path] = &paths[..]
        && !path.is_dir()
    {
        let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        return match store::read(path) {
            Ok(bytes) => read(Input::new(name, bytes), ReadOptions::default(), grading, task),
            Err(error) => Ok(Outcome::Failed(error.to_string())),
        };
    }
    let files = grade::files_in(&paths);
    let count = files.len();
    Ok(match paths.first() {
        Some(folder) if count == 0 => Outcome::Failed(format!("cannot open {}: it holds no files", folder.display())),
        _ => Outcome::Class(Box::new(Contents::of_class(files, grading.assignment, task)?), count),
    })
}

fn read(input: Input, options: ReadOptions, grading: Grading, task: &Task) -> Result<Outcome, Stopped> {
    let size = options.size.or(grading.assignment.reading.size);
    let assignment = Assignment { reading: ReadOptions { size, ..options }, ..grading.assignment };
    if grading.wants_report {
        return Ok(Outcome::Read(Box::new(Output::grade(input, assignment, task)?), Landing::Report));
    }
    // Grading reports input that cannot be read.
    match identity::find_puzzle(&input.bytes().unwrap_or_default(), task) {
        Ok(Some(puzzle)) => return Ok(Outcome::Puzzle(puzzle)),
        Ok(None) => {}
        Err(error) => return Ok(Outcome::Failed(format!("cannot open {}: {error}", input.name))),
    }
    // An assignment from earlier must not change which board a paste is.
    let plain = Assignment { reading: options, ..Assignment::default() };
    let single = Output::open_unless_several(input.clone(), plain, task)?;
    let landing = single.as_ref().map_or(Landing::Report, landing_of);
    let output = match single {
        Some(output) if assignment == plain && !matches!(landing, Landing::Report) => output,
        _ => Output::grade(input, assignment, task)?,
    };
    Ok(Outcome::Read(Box::new(output), landing))
}

fn landing_of(output: &Output) -> Landing {
    match (output.only_board(), &output.grade.unreadable) {
        (Some(board), _) => Landing::Tab(board.clone(), output.reading()),
        (None, Some(Unreadable::Text(error))) => Landing::Nowhere(error.clone()),
        (None, _) => Landing::Report,
    }
}

impl State {
    /// Someone who has set an assignment, and has its report open, is going through the outputs for it.
    fn grading(&self) -> Grading {
        let assignment = self.tabs.latest_report().map(CheckTab::assignment).unwrap_or_default();
        Grading { assignment, wants_report: self.tabs.report.is_some() && assignment != Assignment::default() }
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
        let grading = self.grading();
        if let Some(input) = self.importer.latest.clone() {
            self.importer.start(move |task| read(input, options, grading, task));
        }
    }

    pub(super) fn poll_importer(&mut self) {
        match jobs::result(&mut self.importer.job) {
            Some(Ok(Outcome::Read(output, landing))) => self.take_in(*output, landing),
            Some(Ok(Outcome::Class(contents, count))) => {
                self.tabs.show_report(CheckTab::new(*contents, self.workers.clone()));
                self.status =
                    Status::info(format!("Checked {}. Choose one to see its report.", counted(count, "file")));
            }
            Some(Ok(Outcome::Puzzle(puzzle))) => {
                self.tabs.hand_over(puzzle);
                self.status = Status::info("Opened the puzzle in Play; Undo brings back the last game.");
            }
            Some(Ok(Outcome::Failed(error))) => self.status = Status::failure(error),
            Some(Err(Stopped)) | None => {}
        }
    }

    fn take_in(&mut self, output: Output, landing: Landing) {
        self.importer.latest = Some(output.input.clone());
        let name = output.input.name.clone();
        let reading = output.grade.reading.clone();
        let report = CheckTab::new(Contents::of_output(output), self.workers.clone());
        let limit = TabName::Play.max_size();
        let is_valid = matches!(&landing, Landing::Tab(board, _) if board.size() <= limit && !board.has_conflict());
        let status = match landing {
            Landing::Report => {
                self.tabs.show_report(report);
                self.status = opened(&name, "a report", reading);
                return;
            }
            Landing::Nowhere(ReadError::Ambiguous(question)) => return self.open_sheet(Sheet::Question(question)),
            Landing::Nowhere(error) => Status::failure(format!("cannot open {name}: {error}")),
            Landing::Tab(board, _) if board.size() > limit => {
                let size = grouped(board.size());
                Status::error(format!(
                    "cannot open {name}: it is {size}×{size}, and the window shows boards up to {limit}×{limit}. \
                     queens-cli checks, solves and converts larger ones"
                ))
            }
            Landing::Tab(board, reading) => opened(&name, &self.give_to_tab(board), reading),
        };
        self.tabs.closed_report = Some(report);
        self.status = if is_valid { status } else { status.offering("Show the report", Command::ShowReport) };
    }

    /// Returns where the board went. The tab in front has the first claim.
    fn give_to_tab(&mut self, board: Board) -> String {
        let (handover, cause) = match with_front!(&self.tabs, |tab| tab.claim(&board)) {
            Some(Ok(handover)) => (handover, String::new()),
            Some(Err(cause)) => (handover_for(board), format!(", since {cause}")),
            None => (handover_for(board), String::new()),
        };
        let tab = self.tabs.hand_over(handover);
        let undo = match tab {
            TabName::Play => "; Undo brings back the last game",
            TabName::Learn => "; Undo brings back the last search",
            _ => "",
        };
        format!("{}{cause}{undo}", tab.label())
    }
}

/// Says where an input went and how it was read, and offers the other ways.
fn opened(name: &str, place: &str, reading: Option<Reading>) -> Status<Command> {
    let reading = reading.filter(|reading| reading.form != Some(Form::Ron));
    let summary = reading.as_ref().map(Reading::summary).unwrap_or_default();
    let mut status = Status::info(format!("Opened {name} in {place}. {summary}").trim_end());
    for choice in reading.into_iter().flat_map(|reading| reading.alternatives) {
        status = status.offering(choice.label, Command::Reread(choice.options));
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
