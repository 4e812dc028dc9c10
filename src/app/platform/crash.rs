//! The log, and telling the user what went wrong when the window cannot.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, OnceLock};
use std::time::SystemTime;

use super::file_dialog;
use crate::task::locked;

/// A log that has grown past this starts afresh.
const MAX_LOG_BYTES: u64 = 1 << 20;

static LOG: OnceLock<Log> = OnceLock::new();
/// The message of the first panic, on any thread, that [`catch`] has not yet reported.
static PANIC: Mutex<Option<String>> = Mutex::new(None);

struct Log {
    folder: Option<PathBuf>,
    /// It is made for the first line, so a run that goes well leaves none.
    file: OnceLock<Option<(PathBuf, File)>>,
}

impl Log {
    fn file(&self) -> Option<&(PathBuf, File)> {
        self.file.get_or_init(|| self.folder.as_deref().and_then(open_in).or_else(open_temporary)).as_ref()
    }
}

fn open_in(folder: &Path) -> Option<(PathBuf, File)> {
    let path = folder.join("queens.log");
    if fs::metadata(&path).is_ok_and(|log| log.len() > MAX_LOG_BYTES) {
        fs::remove_file(&path).ok();
    }
    let file = File::options().create(true).append(true).open(&path).ok()?;
    Some((path, file))
}

/// For a home that cannot be written to.
fn open_temporary() -> Option<(PathBuf, File)> {
    let (file, path) = tempfile::Builder::new().prefix("queens-").suffix(".log").tempfile().ok()?.keep().ok()?;
    Some((path, file))
}

impl log::Log for Log {
    /// The libraries warn of much that does no harm.
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error || metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &log::Record) {
        file_dialog::note_log(record);
        if !self.enabled(record.metadata()) {
            return;
        }
        if let Some(mut file) = self.file().map(|(_, file)| file) {
            let version = env!("CARGO_PKG_VERSION");
            let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            let line = format!("[{} Queens {version} {}] {}\n", time.as_secs(), record.target(), record.args());
            // There is nowhere left to report a log that cannot be written.
            file.write_all(line.as_bytes()).ok();
        }
    }

    fn flush(&self) {}
}

/// Sends errors and panics to a log in `folder`.
pub fn install(folder: Option<PathBuf>) {
    if log::set_logger(LOG.get_or_init(|| Log { folder, file: OnceLock::new() })).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    panic::set_hook(Box::new(|panic| {
        log::error!("{panic}\n{}", Backtrace::force_capture());
        locked(&PANIC).get_or_insert_with(|| panic.payload_as_str().unwrap_or("a panic").to_owned());
    }));
}

/// Runs `work`, and gives the cause of its error or its panic.
pub fn catch<E: Display>(work: impl FnOnce() -> Result<(), E>) -> Result<(), String> {
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Ok(outcome) => outcome.map_err(|error| error.to_string()),
        Err(_) => Err(locked(&PANIC).take().unwrap_or_else(|| "a panic".to_owned())),
    }
}

pub enum FatalError {
    /// With the cause for each renderer that was tried.
    NoWindow(Vec<String>),
    Crashed(String),
}

impl FatalError {
    /// After a double-click there is no terminal, so the message goes in a box too.
    pub fn tell(self) -> ExitCode {
        let mut message = self.explain();
        log::error!("{message}");
        if let Some((path, _)) = LOG.get().and_then(Log::file) {
            message += &format!("\n\nThe details are in {}", path.display());
        }
        writeln!(std::io::stderr(), "{message}").ok();
        file_dialog::show_error(&message);
        ExitCode::FAILURE
    }

    fn explain(&self) -> String {
        match self {
            Self::Crashed(cause) => format!(
                "Queens met a fault and has to close. Your game is saved after every move, and will be there next \
                 time.\n\nThe fault: {cause}"
            ),
            Self::NoWindow(causes) => format!("Queens could not open its window. {}", advice(&causes.join("\n"))),
        }
    }
}

fn advice(causes: &str) -> String {
    let mut words = causes.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c));
    if let Some(library) = words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        let library = library.trim_end_matches('.');
        format!("It needs the system library {library}, which is missing. Install it and start Queens again.")
    } else if causes.contains("DISPLAY") || causes.contains("connection to X server") {
        "There is no display to show it on. queens-cli works without one.".to_owned()
    } else {
        format!("A graphics driver may be missing or out of date.\n\n{causes}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_start_names_its_cause() {
        for (cause, expected) in [
            ("Library libxkbcommon-x11.so could not be loaded.", "library libxkbcommon-x11.so, which is missing"),
            ("opening library failed (libXi.so.6: cannot open shared object file)", "library libXi.so.6, which"),
            ("neither WAYLAND_DISPLAY nor WAYLAND_SOCKET nor DISPLAY is set.", "There is no display"),
            ("egui_glow requires opengl 2.0+.", "out of date.\n\negui_glow requires opengl 2.0+."),
        ] {
            let message = FatalError::NoWindow(vec![cause.to_owned()]).explain();
            assert!(message.contains(expected), "{message}");
        }
    }
}
