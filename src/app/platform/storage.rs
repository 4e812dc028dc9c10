//! The app's own files: settings, the game in progress and counts. `docs/stored-data.md` describes them.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::data_dir;
use super::jobs::{self, Job, Workers};
use super::leftovers::Leftover;
use crate::store::{self, FileError, Versioned};

/// A failed save is tried again after the first of these, and then ever more rarely, since each try wakes the window.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const RAREST_RETRY: Duration = Duration::from_secs(60);

/// A record with a file of its own in the app's folder.
pub trait Stored: Versioned + Send + 'static {
    const FILE: &'static str;
}

/// By file, what writes its newest version.
type Saves = BTreeMap<PathBuf, Box<dyn Fn(&Path) -> Result<(), FileError> + Send>>;

/// What the user has to be told.
pub enum StorageEvent {
    Problem(String),
    /// This earlier problem is over.
    Solved(String),
}

/// Saves have been failing.
struct Outage {
    problem: String,
    interval: Duration,
    /// `None` while a try is under way.
    retry_at: Option<Duration>,
}

pub struct Storage {
    folder: Option<PathBuf>,
    workers: Workers,
    unsaved: Saves,
    /// Something is unsaved that has not been tried yet.
    has_changes: bool,
    writing: Option<Job<Result<(), (FileError, Saves)>>>,
    /// Files that could be neither read nor set aside, and so must not be written.
    untouchable: Vec<&'static str>,
    outage: Option<Outage>,
    events: Vec<StorageEvent>,
}

impl Storage {
    /// With no folder, nothing is kept.
    pub fn new(folder: Option<PathBuf>, workers: Workers) -> Self {
        Self {
            folder,
            workers,
            unsaved: Saves::new(),
            has_changes: false,
            writing: None,
            untouchable: Vec::new(),
            outage: None,
            events: Vec::new(),
        }
    }

    /// Reads a record and has `check` turn it into live state. A file that fails either is set aside and reported.
    pub fn load<R: Stored, T>(&mut self, check: impl FnOnce(R) -> Option<T>) -> Option<T> {
        let path = self.folder.as_ref()?.join(R::FILE);
        match R::load(&path) {
            Ok(record) => {
                let state = check(record?);
                if state.is_none() {
                    self.reject::<R>();
                }
                state
            }
            Err(error) => {
                self.set_aside::<R>(&error);
                None
            }
        }
    }

    /// Sets aside and reports a file that was read, and has turned out to make no sense.
    pub fn reject<R: Stored>(&mut self) {
        if let Some(folder) = &self.folder {
            self.set_aside::<R>(&store::invalid(&folder.join(R::FILE), format!("it is not a valid {}", R::NAME)));
        }
    }

    fn set_aside<R: Stored>(&mut self, error: &FileError) {
        let path = error.path();
        let mut names = (1_u64..).map(|number| path.with_extension(format!("unreadable-{number}.ron")));
        let aside = names.find(|aside| !aside.exists()).expect("the numbers do not run out");
        let fate = if std::fs::rename(path, &aside).is_ok() {
            format!("It was set aside as {}.", aside.file_name().unwrap_or_default().display())
        } else {
            self.untouchable.push(R::FILE);
            format!("It is left as it is, and no new {} is saved.", R::NAME)
        };
        self.events.push(StorageEvent::Problem(format!("{error}. {fate}")));
    }

    pub fn save<R: Stored>(&mut self, record: R) {
        if let Some(folder) = &self.folder
            && !self.untouchable.contains(&R::FILE)
        {
            self.unsaved.insert(folder.join(R::FILE), Box::new(move |path| record.save(path)));
            self.has_changes = true;
        }
    }

    /// What other copies have stored, and the user has not seen here.
    pub fn leftovers<R: Stored>(&self) -> Vec<(R, Leftover)> {
        self.folder.as_deref().map(|folder| Leftover::find(folder, R::FILE)).unwrap_or_default()
    }

    /// Reads what every other copy has stored. A file that cannot be read is left for its own copy to report.
    pub fn read_others<R: Stored>(&self) -> Option<Job<Vec<R>>> {
        let own = self.folder.clone()?;
        Some(self.workers.run(move |_| {
            data_dir::others(&own).iter().filter_map(|folder| R::load(&folder.join(R::FILE)).ok()?).collect()
        }))
    }

    /// Notes that a leftover has been dealt with.
    pub fn mark_seen(&mut self, leftover: Leftover) {
        let seen_path = leftover.seen_path();
        let save = move |path: &Path| store::write(path, leftover.bytes());
        self.unsaved.insert(seen_path, Box::new(save));
        self.has_changes = true;
    }

    /// Keeps the writes going. `now` is the time since any fixed moment.
    pub fn poll(&mut self, now: Duration) -> Vec<StorageEvent> {
        if let Some(outcome) = jobs::result(&mut self.writing) {
            self.receive(outcome);
            if let Some(outage) = &mut self.outage {
                outage.retry_at = Some(now + outage.interval);
                outage.interval = (2 * outage.interval).min(RAREST_RETRY);
            }
        }
        let is_retry_due = self.retry_due().is_some_and(|due| now >= due);
        if self.writing.is_none() && (self.has_changes || is_retry_due) {
            self.start_writing();
        }
        std::mem::take(&mut self.events)
    }

    /// When it has to be polled, to try a failed save again.
    pub fn retry_due(&self) -> Option<Duration> {
        self.outage.as_ref()?.retry_at
    }

    /// Finishes all writes before it returns.
    pub fn flush(&mut self) {
        self.wait();
        if !self.unsaved.is_empty() {
            self.start_writing();
            self.wait();
        }
    }

    fn wait(&mut self) {
        if let Some(outcome) = self.writing.take().and_then(Job::let_end) {
            self.receive(outcome);
        }
    }

    fn start_writing(&mut self) {
        self.has_changes = false;
        if let Some(outage) = &mut self.outage {
            outage.retry_at = None;
        }
        let folder = self.folder.clone().unwrap_or_default();
        let saves = std::mem::take(&mut self.unsaved);
        self.writing = Some(self.workers.run(move |_| write(&folder, &saves).map_err(|error| (error, saves))));
    }

    fn receive(&mut self, outcome: Result<(), (FileError, Saves)>) {
        let Err((error, mut saves)) = outcome else {
            if let Some(outage) = self.outage.take() {
                self.events.push(StorageEvent::Solved(outage.problem));
            }
            return;
        };
        // Newer versions win.
        saves.append(&mut self.unsaved);
        self.unsaved = saves;
        // A read-only home is worth one message, not one for every move.
        if self.outage.is_none() {
            log::error!("{error}");
            let problem = format!("{error}. Changes will be lost when Queens closes. Until then it keeps trying.");
            self.events.push(StorageEvent::Problem(problem.clone()));
            self.outage = Some(Outage { problem, interval: FIRST_RETRY, retry_at: None });
        }
    }
}

fn write(folder: &Path, saves: &Saves) -> Result<(), FileError> {
    std::fs::create_dir_all(folder).map_err(|cause| {
        let is_a_file = cause.kind() == ErrorKind::AlreadyExists;
        FileError::writing(folder, if is_a_file { ErrorKind::NotADirectory.into() } else { cause })
    })?;
    // One failure does not keep the other files from being tried.
    let outcomes: Vec<_> = saves.iter().map(|(path, save)| save(path)).collect();
    outcomes.into_iter().collect()
}
