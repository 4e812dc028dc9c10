//! The app's own files: settings, the game in progress and counts. `docs/stored-data.md` describes them.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::jobs::{self, Job, Workers};
use crate::store::{self, FileError, Versioned};

/// A record with a file of its own in the app's folder.
pub trait Stored: Versioned + Send + 'static {
    const FILE: &'static str;
}

/// By file, what writes its newest version into a folder.
type Saves = BTreeMap<&'static str, Box<dyn Fn(&Path) -> Result<(), FileError> + Send>>;

pub struct Storage {
    folder: Option<PathBuf>,
    workers: Workers,
    unsaved: Saves,
    /// What has failed is tried again with the next change and at closing, and not in a loop.
    has_changes: bool,
    writing: Option<Job<Result<(), (FileError, Saves)>>>,
    /// Files that could be neither read nor set aside, and so must not be written.
    untouchable: Vec<&'static str>,
    has_failed: bool,
    problems: Vec<String>,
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
            has_failed: false,
            problems: Vec::new(),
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
        self.problems.push(format!("{error}. {fate}"));
    }

    pub fn save<R: Stored>(&mut self, record: R) {
        if self.folder.is_some() && !self.untouchable.contains(&R::FILE) {
            self.unsaved.insert(R::FILE, Box::new(move |folder| record.save(&folder.join(R::FILE))));
            self.has_changes = true;
        }
    }

    /// Keeps the writes going, and returns what the user has to be told.
    pub fn poll(&mut self) -> Vec<String> {
        if let Some(outcome) = jobs::result(&mut self.writing) {
            self.take_in(outcome);
        }
        if self.writing.is_none() && std::mem::take(&mut self.has_changes) {
            self.start_writing();
        }
        std::mem::take(&mut self.problems)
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
            self.take_in(outcome);
        }
    }

    fn start_writing(&mut self) {
        let folder = self.folder.clone().unwrap_or_default();
        let saves = std::mem::take(&mut self.unsaved);
        self.writing = Some(self.workers.run(move |_| write(&folder, &saves).map_err(|error| (error, saves))));
    }

    fn take_in(&mut self, outcome: Result<(), (FileError, Saves)>) {
        let had_failed = self.has_failed;
        self.has_failed = outcome.is_err();
        let Err((error, mut saves)) = outcome else { return };
        // Newer versions win.
        saves.append(&mut self.unsaved);
        self.unsaved = saves;
        // A read-only home is worth one message, not one for every move.
        if !had_failed {
            log::error!("{error}");
            self.problems.push(format!("{error}. Changes will be lost when Queens closes."));
        }
    }
}

fn write(folder: &Path, saves: &Saves) -> Result<(), FileError> {
    std::fs::create_dir_all(folder).map_err(|cause| {
        let is_a_file = cause.kind() == ErrorKind::AlreadyExists;
        FileError::writing(folder, if is_a_file { ErrorKind::NotADirectory.into() } else { cause })
    })?;
    // One failure does not keep the other files from being tried.
    let outcomes: Vec<_> = saves.values().map(|save| save(folder)).collect();
    outcomes.into_iter().collect()
}
