//! The app's own files: settings, the game in progress and counts. `docs/stored-data.md` describes them.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::job::{self, Job, Workers};
use crate::store::{self, FileError, Versioned};

/// A record with a file of its own in the app's folder.
pub trait Stored: Versioned + Send + 'static {
    const FILE: &'static str;
}

type Save = Box<dyn FnOnce(&Path) -> Result<(), FileError> + Send>;

pub struct Storage {
    folder: Option<PathBuf>,
    workers: Workers,
    /// Only the newest version of each file waits to be written.
    waiting: BTreeMap<&'static str, Save>,
    writing: Option<Job<Result<(), FileError>>>,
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
            waiting: BTreeMap::new(),
            writing: None,
            untouchable: Vec::new(),
            has_failed: false,
            problems: Vec::new(),
        }
    }

    /// Reads a record and has `check` turn it into live state. A file that fails either is set aside and reported.
    pub fn load<R: Stored, T>(&mut self, check: impl FnOnce(R) -> Option<T>) -> Option<T> {
        let path = self.folder.as_ref()?.join(R::FILE);
        let error = match R::load(&path).map(|record| record.map(check)) {
            Ok(None) => return None,
            Ok(Some(Some(state))) => return Some(state),
            Ok(Some(None)) => store::invalid(&path, format!("it is not a valid {}", R::NAME)),
            Err(error) => error,
        };
        let aside = (1..)
            .map(|number| path.with_extension(format!("unreadable-{number}.ron")))
            .find(|aside| !aside.exists())?;
        let fate = if std::fs::rename(&path, &aside).is_ok() {
            format!("It was set aside as {}.", aside.file_name()?.display())
        } else {
            self.untouchable.push(R::FILE);
            format!("It is left as it is, and no new {} is saved.", R::NAME)
        };
        self.problems.push(format!("{} {fate}", super::status::sentence(&error.to_string())));
        None
    }

    pub fn save<R: Stored>(&mut self, record: R) {
        if self.folder.is_some() && !self.untouchable.contains(&R::FILE) {
            self.waiting.insert(R::FILE, Box::new(move |folder| record.save(&folder.join(R::FILE))));
        }
    }

    /// Keeps the writes going, and returns what the user has to be told.
    pub fn poll(&mut self) -> Option<String> {
        if let Some(outcome) = job::result(&mut self.writing) {
            // A read-only home is worth one message, not one for every move.
            let had_failed = std::mem::replace(&mut self.has_failed, outcome.is_err());
            self.problems.extend(
                outcome
                    .err()
                    .filter(|_| !had_failed)
                    .map(|error| format!("{error}. Changes will be lost when Queens closes.")),
            );
        }
        if self.writing.is_none() && !self.waiting.is_empty() {
            let write = self.take_waiting();
            self.writing = Some(self.workers.run(|_| write()));
        }
        (!self.problems.is_empty()).then(|| std::mem::take(&mut self.problems).join(" "))
    }

    /// Finishes all writes before it returns.
    pub fn flush(&mut self) {
        self.writing.take().map(Job::wind_up);
        if !self.waiting.is_empty()
            && let Err(error) = self.take_waiting()()
        {
            log::error!("{error}");
        }
    }

    fn take_waiting(&mut self) -> impl FnOnce() -> Result<(), FileError> + use<> {
        let (folder, saves) = (self.folder.clone().unwrap_or_default(), std::mem::take(&mut self.waiting));
        move || {
            std::fs::create_dir_all(&folder).map_err(|cause| {
                FileError::writing(
                    &folder,
                    if cause.kind() == ErrorKind::AlreadyExists { ErrorKind::NotADirectory.into() } else { cause },
                )
            })?;
            saves.into_values().map(|save| save(&folder)).fold(Ok(()), Result::and)
        }
    }
}
