//! Opening, pasting, exporting and copying, all on workers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::board::{Board, Notation};
use crate::format::{self, Form, Listing, ListingError, Question, ReadError, ReadOptions, Reading, WriteError, Writer};
use crate::report::Report;
use crate::scene::Theme;
use crate::store::{self, AtomicFile, FileError};
use crate::task::Task;
use crate::words::counted;

/// What is to be written, as it stood when the user asked.
#[derive(Clone, Debug)]
pub struct Export {
    pub contents: Contents,
    pub form: Form,
    pub theme: Theme,
    pub notation: Notation,
}

#[derive(Clone, Debug)]
pub enum Contents {
    Board { board: Board, caption: String },
    Solutions { board: Board, distinct: bool },
}

/// A question for a file dialog.
#[derive(Clone, Debug)]
pub enum Request {
    Open,
    Save { name: String, export: Export },
}

/// Bytes to read, kept so that they can be read in another way.
#[derive(Clone)]
pub struct Input {
    pub name: String,
    bytes: Arc<Vec<u8>>,
}

pub enum Event {
    /// A set of boards, or none, comes with its report.
    Read(Input, Reading, Option<Report>),
    Asked(Input, Question),
    Exported(String),
    Copied(Form, Vec<u8>, Vec<String>),
    Failed(String),
}

pub struct Files {
    workers: Workers,
    /// The dialog that is open.
    pub request: Option<Request>,
    /// The folder that the user last chose a file in.
    pub folder: Option<PathBuf>,
    pub latest: Option<Input>,
    reading: Option<Job<Event>>,
    /// A second export must not cancel the first.
    writing: Vec<Option<Job<Event>>>,
}

impl Files {
    pub fn new(workers: Workers) -> Self {
        Self { workers, request: None, folder: None, latest: None, reading: None, writing: Vec::new() }
    }

    pub fn open(&mut self, path: PathBuf) {
        self.reading = Some(self.workers.run(move |task| match store::read(&path) {
            Ok(bytes) => {
                let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
                read(Input { name, bytes: Arc::new(bytes) }, ReadOptions::default(), task)
            }
            Err(error) => Event::Failed(error.to_string()),
        }));
    }

    pub fn paste(&mut self, text: String) {
        self.read(
            Input { name: "the pasted text".to_owned(), bytes: Arc::new(text.into_bytes()) },
            ReadOptions::default(),
        );
    }

    pub fn read(&mut self, input: Input, options: ReadOptions) {
        self.reading = Some(self.workers.run(move |task| read(input, options, task)));
    }

    /// Acts on the dialog's answer.
    pub fn picked(&mut self, path: Option<PathBuf>) {
        let (Some(request), Some(path)) = (self.request.take(), path) else { return };
        let path = std::path::absolute(&path).unwrap_or(path);
        self.folder = path.parent().map(Path::to_owned);
        match request {
            Request::Open => self.open(path),
            Request::Save { mut export, .. } => {
                // Someone who types board.png wants a picture.
                export.form = Form::of_path(&path).unwrap_or(export.form);
                let job = self
                    .workers
                    .run(move |task| export.to_file(&path, task).map_or_else(Event::Failed, Event::Exported));
                self.writing.push(Some(job));
            }
        }
    }

    pub fn copy(&mut self, export: Export) {
        self.writing.push(Some(self.workers.run(move |task| {
            let mut bytes = Vec::new();
            match export.write(&mut bytes, task) {
                Ok((_, remarks)) => Event::Copied(export.form, bytes, remarks),
                Err(error) => Event::Failed(format!("cannot copy the board: {error}")),
            }
        })));
    }

    pub fn poll(&mut self) -> Vec<Event> {
        let events = self.writing.iter_mut().chain([&mut self.reading]).filter_map(jobs::result).collect();
        self.writing.retain(Option::is_some);
        events
    }

    pub fn activity(&self) -> Option<Activity> {
        let writing = self.writing.iter().flatten().next().map(|job| job.activity("Exporting"));
        self.reading.as_ref().map(|job| job.activity("Reading")).or(writing)
    }

    pub fn cancel(&mut self) {
        if self.reading.take().is_none() {
            self.writing.iter().flatten().for_each(|job| job.task.cancel());
        }
    }

    /// Lets a short export end, and a long one remove its temporary file.
    pub fn wind_up(&mut self) {
        self.writing.drain(..).flatten().for_each(|job| _ = job.let_end());
    }
}

fn read(input: Input, options: ReadOptions, task: &Task) -> Event {
    match format::read(&input.bytes, &options) {
        Ok(reading) if reading.boards.len() == 1 => Event::Read(input, reading, None),
        Ok(reading) => match Report::of(&reading.boards, options.size, task) {
            Ok(report) => Event::Read(input, reading, Some(report)),
            Err(stopped) => Event::Failed(stopped.to_string()),
        },
        Err(ReadError::Ambiguous(question)) => Event::Asked(input, question),
        Err(error) => Event::Failed(format!("cannot open {}: {error}", input.name)),
    }
}

impl Export {
    /// Returns what was written, in words, and any remarks.
    fn write(&self, out: impl std::io::Write, task: &Task) -> Result<(String, Vec<String>), ListingError> {
        match &self.contents {
            Contents::Board { board, caption } => {
                let remarks =
                    Writer::single(out, self.form).style(self.theme, self.notation).write_only(board, caption)?;
                Ok(("the board".to_owned(), remarks))
            }
            Contents::Solutions { board, distinct } => {
                // A sheet is for printing.
                let writer = Writer::set(out, self.form).style(Theme::Light, self.notation);
                Ok((counted(Listing::of(board).distinct(*distinct).write(writer, task)?, "solution"), Vec::new()))
            }
        }
    }

    fn to_file(&self, path: &Path, task: &Task) -> Result<String, String> {
        let mut file = AtomicFile::create(path).map_err(|error| error.to_string())?;
        let (what, remarks) = match self.write(&mut file, task) {
            Ok(written) => written,
            Err(ListingError::Stopped(_)) => {
                return Ok(format!("The export was cancelled, and {} is as it was.", path.display()));
            }
            Err(ListingError::Write(WriteError::Io(cause))) => return Err(FileError::writing(path, cause).to_string()),
            Err(error) => return Err(format!("cannot write {}: {error}", path.display())),
        };
        file.commit().map_err(|error| error.to_string())?;
        Ok(remarks.iter().fold(format!("Exported {what} to {}", path.display()), |text, remark| text + ". " + remark))
    }
}
