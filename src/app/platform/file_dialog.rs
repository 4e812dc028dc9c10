//! The system's dialogs. Those for files run beside the window and never block it.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};

use super::jobs::{Job, Workers};
use crate::app::shell::menus::form_label;
use crate::app::state::command::Command;
use crate::app::state::files::{Files, Request};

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

/// Shows the dialog that `files` asks for. The job's result is the answer.
pub fn show(files: &Files, parent: &eframe::Frame, workers: &Workers) -> Option<Job<Command>> {
    let mut dialog = rfd::AsyncFileDialog::new().set_parent(parent);
    if let Some(folder) = &files.folder {
        dialog = dialog.set_directory(folder);
    }
    HAS_FAILED.store(false, Ordering::Relaxed);
    // macOS needs the dialog to be made on this thread. Only the waiting is done elsewhere.
    Some(match files.request.as_ref()? {
        Request::Open => wait(dialog.set_title("Open a board").pick_file(), workers),
        Request::Save { name, export } => {
            let dialog = dialog
                .set_title("Export")
                .set_file_name(name)
                .add_filter(form_label(export.form, false), &[export.form.extension()]);
            wait(dialog.save_file(), workers)
        }
    })
}

fn wait(answer: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static, workers: &Workers) -> Job<Command> {
    workers.run(|_| match pollster::block_on(answer) {
        None if HAS_FAILED.load(Ordering::Relaxed) => Command::NoDialog,
        file => Command::Picked(file.map(|file| file.path().to_owned())),
    })
}
