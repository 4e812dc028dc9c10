//! Export and copy, on workers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dialog::FilePurpose;
use super::tabs::with_front;
use super::{Effect, Sheet, State};
use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::Tab;
use crate::app::tabs::export::{
    Cancellable, Export, ExportError, ExportSpec, Exportable, FileExport, Picture, Subject, Written, form_label,
};
use crate::app::tabs::status::Status;
use crate::format::{Form, WriteError};
use crate::store::FileError;

struct Exported {
    path: PathBuf,
    result: Result<Written, ExportError>,
}

struct Copied {
    form: Form,
    bytes: Vec<u8>,
    remarks: Vec<String>,
}

pub struct Exporter {
    workers: Workers,
    /// A second export must not cancel the first.
    writing: Vec<Option<Job<Exported>>>,
    copying: Option<Job<Result<Copied, ExportError>>>,
}

impl Exporter {
    pub fn new(workers: Workers) -> Self {
        Self { workers, writing: Vec::new(), copying: None }
    }

    pub fn write(&mut self, export: Box<dyn Export>, path: PathBuf) {
        self.writing.push(Some(self.workers.run(move |task| Exported { result: export.write_to(&path, task), path })));
    }

    fn copy(&mut self, picture: Picture, spec: ExportSpec) {
        self.copying = Some(self.workers.run(move |task| {
            let mut bytes = Vec::new();
            let mut out = Cancellable { out: &mut bytes, task };
            let written = picture.render(&mut out, &spec, task)?.finish(out, spec.form)?;
            Ok(Copied { form: spec.form, bytes, remarks: written.remarks })
        }));
    }

    fn finished_files(&mut self) -> Vec<Exported> {
        let finished = self.writing.iter_mut().filter_map(jobs::result).collect();
        self.writing.retain(Option::is_some);
        finished
    }

    pub fn is_writing_files(&self) -> bool {
        !self.writing.is_empty()
    }

    pub fn activity(&self) -> Option<Activity> {
        let writing = self.writing.iter().flatten().next().map(|job| job.activity("Exporting"));
        writing.or_else(|| Some(self.copying.as_ref()?.activity("Copying")))
    }

    pub fn cancel(&mut self) {
        self.copying = None;
        for job in self.writing.iter().flatten() {
            job.task.cancel();
        }
    }

    /// Lets a short export end, and a long one remove its temporary file.
    pub fn shut_down(&mut self) {
        for job in self.writing.drain(..).flatten() {
            job.let_end();
        }
    }
}

impl State {
    pub(super) fn picture(&self) -> Option<Picture> {
        with_front!(&self.tabs, |tab| tab.picture(self.notation()))
    }

    pub(super) fn export_as_ron(&mut self) {
        if let Some(picture) = self.picture() {
            let spec = self.spec_for(Subject::Board, Form::Ron);
            self.ask_for_file(FilePurpose::Save(Box::new(FileExport {
                exportable: Arc::new(picture),
                spec,
                rendered: None,
            })));
        }
    }

    pub(super) fn copy(&mut self, form: Form) {
        if let Some(picture) = self.picture() {
            self.exporter.copy(picture, self.spec_for(Subject::Board, form));
        }
    }

    pub(super) fn poll_exporter(&mut self) {
        match jobs::result(&mut self.exporter.copying) {
            Some(Ok(copied)) => self.put_on_clipboard(copied),
            Some(Err(error)) => self.status = Status::failure(format!("cannot copy the board: {error}")),
            None => {}
        }
        for Exported { path, result } in self.exporter.finished_files() {
            if result.is_err() && self.sheet == Some(Sheet::Quitting) {
                // The window stays, so that the user learns of it.
                self.sheet = None;
            }
            self.status = export_status(&path, result);
        }
        if self.sheet == Some(Sheet::Quitting) && !self.exporter.is_writing_files() {
            self.sheet = None;
            self.quit();
        }
    }

    fn put_on_clipboard(&mut self, Copied { form, bytes, remarks }: Copied) {
        self.effects.push(if form == Form::Png {
            Effect::CopyPng(bytes)
        } else {
            Effect::CopyText(String::from_utf8_lossy(&bytes).into_owned())
        });
        self.status = Status::info(format!("Copied the board: {}. {}", form_label(form), remarks.join(" ")).trim_end());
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
