//! Open, paste and drop: text is read on a worker, and what it holds goes to a tab or to a report.

use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use super::{Sheet, State};
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::TabName;
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::report::ReportTab;
use crate::app::tabs::status::Status;
use crate::board::{Board, Solution};
use crate::format::{self, Choice, Form, Question, ReadError, ReadOptions};
use crate::report::Report;
use crate::store;
use crate::task::Task;
use crate::words::grouped;

/// Bytes to read, kept so that they can be read in another way.
#[derive(Clone)]
struct Input {
    name: String,
    bytes: Arc<Vec<u8>>,
}

enum Outcome {
    Opened(Input, Opened),
    Asked(Input, Question),
    Failed(String),
}

struct Opened {
    contents: Contents,
    /// How the text was read, unless that is plain.
    summary: String,
    alternatives: Vec<Choice>,
}

enum Contents {
    Board(Board),
    /// Several boards, or none.
    Set(Box<ReportTab>),
}

pub struct Importer {
    workers: Workers,
    latest: Option<Input>,
    job: Option<Job<Outcome>>,
}

impl Importer {
    pub fn new(workers: Workers) -> Self {
        Self { workers, latest: None, job: None }
    }

    pub fn open(&mut self, path: PathBuf) {
        self.job = Some(self.workers.run(move |task| match store::read(&path) {
            Ok(bytes) => {
                let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
                read(Input { name, bytes: Arc::new(bytes) }, ReadOptions::default(), task)
            }
            Err(error) => Outcome::Failed(error.to_string()),
        }));
    }

    pub fn paste(&mut self, text: String) {
        let input = Input { name: "the pasted text".to_owned(), bytes: Arc::new(text.into_bytes()) };
        self.start(input, ReadOptions::default());
    }

    pub fn reread(&mut self, options: ReadOptions) {
        if let Some(input) = self.latest.clone() {
            self.start(input, options);
        }
    }

    fn start(&mut self, input: Input, options: ReadOptions) {
        self.job = Some(self.workers.run(move |task| read(input, options, task)));
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.as_ref().map(|job| job.activity("Reading"))
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }
}

fn read(input: Input, options: ReadOptions, task: &Task) -> Outcome {
    let reading = match format::read(&input.bytes, &options) {
        Ok(reading) => reading,
        Err(ReadError::Ambiguous(question)) => return Outcome::Asked(input, question),
        Err(error) => return Outcome::Failed(format!("cannot open {}: {error}", input.name)),
    };
    let summary = if reading.form == Some(Form::Ron) { String::new() } else { reading.summary() };
    let contents = if let [Ok(board)] = &reading.boards[..] {
        Contents::Board(board.clone())
    } else {
        match Report::of(&reading.boards, options.size, task) {
            Ok(report) => Contents::Set(Box::new(ReportTab::new(input.name.clone(), reading.boards, report))),
            Err(stopped) => return Outcome::Failed(stopped.to_string()),
        }
    };
    Outcome::Opened(input, Opened { contents, summary, alternatives: reading.alternatives })
}

impl State {
    pub(super) fn poll_importer(&mut self) {
        match jobs::result(&mut self.importer.job) {
            Some(Outcome::Opened(input, opened)) => self.take_in(input, opened),
            Some(Outcome::Asked(input, question)) => {
                self.importer.latest = Some(input);
                self.open_sheet(Sheet::Question(question));
            }
            Some(Outcome::Failed(error)) => self.status = Status::failure(error),
            None => {}
        }
    }

    fn take_in(&mut self, input: Input, opened: Opened) {
        let name = &input.name;
        let limit = TabName::Play.max_size();
        let place = match opened.contents {
            Contents::Set(report) => {
                self.tabs.show_report(*report);
                "a report"
            }
            Contents::Board(board) if board.size() > limit => {
                let size = grouped(board.size());
                self.status = Status::error(format!(
                    "cannot open {name}: it is {size}×{size}, and the window shows boards up to {limit}×{limit}. \
                     queens-cli checks, solves and converts larger ones"
                ));
                return;
            }
            Contents::Board(board) => match self.tabs.hand_over(handover_for(board)) {
                TabName::Play => "Play; Undo brings back the last game",
                tab => tab.label(),
            },
        };
        let mut status = Status::info(format!("Opened {name} in {place}. {}", opened.summary).trim_end());
        for choice in opened.alternatives {
            status = status.offering(choice.label, Command::Reread(choice.options));
        }
        self.status = status;
        self.importer.latest = Some(input);
    }
}

/// A solution is shown among the others of its size, and any other board can be played on.
fn handover_for(board: Board) -> Handover {
    match Solution::from_board(&board) {
        Some(solution) if board.size() <= TabName::Solutions.max_size() => Handover::Solution(solution),
        _ => Handover::Game(board),
    }
}
