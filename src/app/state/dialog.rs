//! Asking the user for a file, and acting on the answer.

use std::path::{Path, PathBuf};

use super::{Effect, Sheet, State};
use crate::app::platform::file_dialog::{Answer, Request};
use crate::app::tabs::export::Export;
use crate::app::tabs::status::Status;
use crate::store::{AtomicFile, FileError};

/// What a file is wanted for.
pub enum FilePurpose {
    Open,
    OpenFolder,
    Save(Box<dyn Export>),
}

impl FilePurpose {
    fn try_path(&self, path: &Path) -> Result<(), FileError> {
        match self {
            Self::Open | Self::OpenFolder => path.metadata().map(drop).map_err(|cause| FileError::reading(path, cause)),
            Self::Save(_) => AtomicFile::check(path),
        }
    }
}

#[derive(Default)]
pub struct FileDialog {
    /// There is one while a dialog, or the field that stands in for it, is open.
    purpose: Option<FilePurpose>,
    /// The folder that the user last chose a file in.
    folder: Option<PathBuf>,
    /// Why what was typed into that field would not do.
    refusal: Option<String>,
}

impl FileDialog {
    pub fn is_open(&self) -> bool {
        self.purpose.is_some()
    }

    pub fn request(&self) -> Option<Request> {
        Some(match self.purpose.as_ref()? {
            FilePurpose::Open => Request::Open,
            FilePurpose::OpenFolder => Request::OpenFolder,
            FilePurpose::Save(export) => Request::Save(export.save_as()),
        })
    }

    /// Where a dialog starts. zenity does not start at all in a folder that has since been removed.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()?.ancestors().find(|folder| folder.is_dir())
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    pub(super) fn close(&mut self) {
        self.purpose = None;
        self.refusal = None;
    }
}

impl State {
    pub(super) fn ask_for_file(&mut self, purpose: FilePurpose) {
        if self.dialog.is_open() {
            // It may lie behind the window.
            self.status = Status::error("another file dialog is still open. Answer that one first");
        } else {
            self.dialog.purpose = Some(purpose);
            self.effects.push(Effect::ShowFileDialog);
        }
    }

    /// Says why a name will not do, where it can be read: a dialog of the system would cover it.
    fn refuse_name(&mut self, purpose: FilePurpose, cause: String) {
        let refusal = Status::failure(cause);
        if self.sheet == Some(Sheet::Path) {
            self.dialog.purpose = Some(purpose);
            self.dialog.refusal = Some(refusal.text);
        } else if let Some(dialog) = &mut self.export_dialog {
            dialog.refusal = Some(refusal.text);
        } else {
            self.status = refusal;
        }
    }

    /// Any answer ends the dialog. Only what shows another one puts its purpose back.
    pub(super) fn answer_dialog(&mut self, answer: Answer) {
        let Some(purpose) = self.dialog.purpose.take() else { return };
        let paths = match answer {
            Answer::Picked(path) => vec![std::path::absolute(&path).unwrap_or(path)],
            Answer::PickedSeveral(paths) => paths,
            Answer::Cancelled => Vec::new(),
            Answer::NoDialog => {
                self.open_sheet(Sheet::Path);
                self.dialog.purpose = Some(purpose);
                return;
            }
        };
        let Some(path) = paths.first().cloned() else { return };
        self.dialog.folder = path.parent().map(Path::to_owned);
        if let FilePurpose::Save(export) = &purpose
            && let Some(cause) = export.refusal(&path)
        {
            return self.refuse_name(purpose, cause);
        }
        // A system's dialog gives no path that leads nowhere. A typed one stays, to be corrected.
        if self.sheet == Some(Sheet::Path)
            && let Err(error) = purpose.try_path(&path)
        {
            return self.refuse_name(purpose, error.to_string());
        }
        self.close_sheet();
        match purpose {
            FilePurpose::Open | FilePurpose::OpenFolder => self.open_paths(paths),
            FilePurpose::Save(export) => self.exporter.write(export, path),
        }
    }
}
