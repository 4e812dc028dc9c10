//! Export and copy, on workers.

use std::path::{Path, PathBuf};

use super::dialog::Purpose;
use super::tabs::with_front;
use super::{Effect, State};
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::Tab;
use crate::app::tabs::export::{Export, ExportError, PictureExport, Style, Written, form_label};
use crate::app::tabs::status::Status;
use crate::format::{Form, WriteError, Writer};
use crate::store::FileError;

enum Outcome {
    Exported(PathBuf, Result<Written, ExportError>),
    Copied(Result<Copied, WriteError>),
}

struct Copied {
    form: Form,
    bytes: Vec<u8>,
    remarks: Vec<String>,
}

pub struct Exporter {
    workers: Workers,
    /// A second export must not cancel the first.
    jobs: Vec<Option<Job<Outcome>>>,
}

impl Exporter {
    pub fn new(workers: Workers) -> Self {
        Self { workers, jobs: Vec::new() }
    }

    pub fn write(&mut self, export: Box<dyn Export>, style: Style, path: PathBuf) {
        self.jobs.push(Some(self.workers.run(move |task| {
            let result = export.write_to(&path, style, task);
            Outcome::Exported(path, result)
        })));
    }

    fn copy(&mut self, export: PictureExport, style: Style) {
        self.jobs.push(Some(self.workers.run(move |_| {
            let mut bytes = Vec::new();
            let remarks = export.write(&mut bytes, export.form, style);
            Outcome::Copied(remarks.map(|remarks| Copied { form: export.form, bytes, remarks }))
        })));
    }

    fn poll(&mut self) -> Vec<Outcome> {
        let outcomes = self.jobs.iter_mut().filter_map(jobs::result).collect();
        self.jobs.retain(Option::is_some);
        outcomes
    }

    pub fn activity(&self) -> Option<Activity> {
        self.jobs.iter().flatten().next().map(|job| job.activity("Exporting"))
    }

    pub fn cancel(&mut self) {
        for job in self.jobs.iter().flatten() {
            job.task.cancel();
        }
    }

    /// Lets a short export end, and a long one remove its temporary file.
    pub fn wind_up(&mut self) {
        for job in self.jobs.drain(..).flatten() {
            job.let_end();
        }
    }
}

impl State {
    pub(super) fn style(&self) -> Style {
        Style { theme: self.theme, notation: self.notation() }
    }

    fn picture_as(&self, form: Form) -> Option<PictureExport> {
        Some(PictureExport { picture: with_front!(&self.tabs, |tab| tab.picture())?, form })
    }

    pub(super) fn export(&mut self, form: Form) {
        let Some(export) = self.picture_as(form) else { return };
        // Nobody should choose a file only to learn that the form cannot hold the board.
        match Writer::single(std::io::sink(), form).check(&export.picture.board) {
            Ok(()) => self.ask_for_file(Purpose::Save(Box::new(export), self.style())),
            Err(error) => self.status = Status::error(error),
        }
    }

    pub(super) fn copy(&mut self, form: Form) {
        if let Some(export) = self.picture_as(form) {
            self.exporter.copy(export, self.style());
        }
    }

    pub(super) fn poll_exporter(&mut self) {
        for outcome in self.exporter.poll() {
            self.status = match outcome {
                Outcome::Exported(path, result) => export_status(&path, result),
                Outcome::Copied(Ok(Copied { form, bytes, remarks })) => {
                    self.effects.push(if form == Form::Png {
                        Effect::CopyPng(bytes)
                    } else {
                        Effect::CopyText(String::from_utf8_lossy(&bytes).into_owned())
                    });
                    Status::info(format!("Copied the board: {}. {}", form_label(form), remarks.join(" ")).trim_end())
                }
                Outcome::Copied(Err(error)) => Status::failure(format!("cannot copy the board: {error}")),
            };
        }
    }
}

fn export_status<C>(path: &Path, result: Result<Written, ExportError>) -> Status<C> {
    let shown = path.display();
    match result {
        Ok(Written { what, remarks }) if remarks.is_empty() => Status::info(format!("Exported {what} to {shown}")),
        Ok(Written { what, remarks }) => Status::info(format!("Exported {what} to {shown}. {}", remarks.join(" "))),
        Err(ExportError::Stopped(_)) => Status::info(format!("The export was cancelled, and {shown} is as it was.")),
        Err(ExportError::File(error)) => Status::failure(error),
        Err(ExportError::Write(WriteError::Io(cause))) => Status::failure(FileError::writing(path, cause)),
        Err(error) => Status::failure(format!("cannot write {shown}: {error}")),
    }
}
