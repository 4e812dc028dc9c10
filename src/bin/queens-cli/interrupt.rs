//! Ctrl+C, SIGTERM and SIGHUP.

use std::sync::LazyLock;
use std::time::Duration;
use std::{process, thread};

use queens::task::Task;
use queens::{signals, store};

/// How long work gets to save itself. Output to a pipe that nobody reads would never end.
const GRACE: Duration = Duration::from_secs(3);
/// What a shell reports for a program that Ctrl+C ended.
const KILLED: i32 = 130;

/// The task that an interruption cancels, so that work is saved and temporary files are removed.
///
/// Until this is first called, an interruption ends the program at once.
pub fn task() -> Task {
    static TASK: LazyLock<Task> = LazyLock::new(listen);
    TASK.clone()
}

fn listen() -> Task {
    let task = Task::new();
    let handle = task.clone();
    let stop = move || {
        handle.cancel();
        thread::sleep(GRACE);
        store::abandon_writes();
        process::exit(KILLED);
    };
    // Without a handler the signal ends the program, which loses nothing that was saved.
    signals::on_termination(stop).ok();
    // With any handler, passing the limit of `ulimit -f` is a write that fails, and not the end of the program.
    #[cfg(unix)]
    signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)),
    )
    .ok();
    task
}
