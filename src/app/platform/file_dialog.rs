//! The system's dialogs. Those for files run beside the window and never block it.

use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicBool, Ordering};

use super::jobs::{Job, Workers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// One file or several.
    Open,
    OpenFolder,
    Save(SaveAs),
}

/// What a save dialog suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveAs {
    /// The file's name, without its extension.
    pub stem: String,
    pub extension: &'static str,
    /// What people call such a file.
    pub kind: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Picked(PathBuf),
    /// A cancelled zenity gives an empty list.
    PickedSeveral(Vec<PathBuf>),
    Cancelled,
    /// The system has no file dialog to offer.
    NoDialog,
}

impl SaveAs {
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.stem, self.extension)
    }
}

/// With no portal and no zenity, rfd answers just as if the user had cancelled. Only its log tells the two apart.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Shows `message` in a box, and waits until it is closed.
pub fn show_error(message: &str) {
    HAS_FAILED.store(false, Ordering::Relaxed);
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Queens").set_description(message).show();
    if HAS_FAILED.load(Ordering::Relaxed) {
        // A Linux desktop without zenity mostly has one of these.
        let stand_ins = [("kdialog", "--error"), ("xmessage", "-center"), ("notify-send", "Queens")];
        for (program, flag) in stand_ins {
            if process::Command::new(program).args([flag, message]).status().is_ok() {
                return;
            }
        }
    }
}

pub fn note_log(record: &log::Record) {
    // zenity is rfd's last resort. An error before that is no failure yet.
    let is_error = record.level() == log::Level::Error && record.target().starts_with("rfd");
    if is_error && record.args().to_string().contains("zenity") {
        HAS_FAILED.store(true, Ordering::Relaxed);
    }
}

/// Shows a dialog that starts in `folder`. The job's result is the answer.
pub fn show(request: &Request, folder: Option<&Path>, parent: &eframe::Frame, workers: &Workers) -> Job<Answer> {
    let mut dialog = rfd::AsyncFileDialog::new().set_parent(parent);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    HAS_FAILED.store(false, Ordering::Relaxed);
    // macOS needs the dialog to be made on this thread. Only the waiting is done elsewhere.
    match request {
        Request::Open => wait(dialog.set_title("Open a board, or outputs to check").pick_files(), several, workers),
        Request::OpenFolder => wait(dialog.set_title("Check a folder of outputs").pick_folder(), one, workers),
        Request::Save(save_as) => {
            let mut dialog = dialog.set_title("Export").set_file_name(save_as.file_name());
            // macOS would force the filter's extension on any name that is typed.
            if !cfg!(target_os = "macos") {
                dialog = dialog.add_filter(save_as.kind, &[save_as.extension]);
            }
            wait(dialog.save_file(), one, workers)
        }
    }
}

fn one(file: rfd::FileHandle) -> Answer {
    Answer::Picked(file.path().to_owned())
}

fn several(files: Vec<rfd::FileHandle>) -> Answer {
    Answer::PickedSeveral(files.iter().map(|file| file.path().to_owned()).collect())
}

fn wait<T: 'static>(
    answer: impl Future<Output = Option<T>> + Send + 'static,
    picked: fn(T) -> Answer,
    workers: &Workers,
) -> Job<Answer> {
    workers.run(move |_| match pollster::block_on(answer) {
        Some(files) => picked(files),
        None if HAS_FAILED.load(Ordering::Relaxed) => Answer::NoDialog,
        None => Answer::Cancelled,
    })
}

/// Ends the zenity of a dialog that is still open, which would outlive the window. rfd gives no handle to it.
#[cfg(target_os = "linux")]
pub fn close_dialogs() {
    use rustix::process::{Pid, Signal, kill_process};

    let own_child = format!("PPid:\t{}", process::id());
    for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Some(pid) = entry.file_name().to_str().and_then(|name| Pid::from_raw(name.parse().ok()?)) else { continue };
        let status = std::fs::read_to_string(entry.path().join("status")).unwrap_or_default();
        if status.starts_with("Name:\tzenity") && status.lines().any(|line| line == own_child) {
            // It may have ended by itself in the meantime.
            kill_process(pid, Signal::TERM).ok();
        }
    }
}

/// The system's own dialogs go with the window.
#[cfg(not(target_os = "linux"))]
pub fn close_dialogs() {}
