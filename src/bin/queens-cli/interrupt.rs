//! Ctrl+C and SIGTERM. A hang-up is left alone, so that `nohup` still protects a long count.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use queens::task::Task;
use signal_hook::consts::{SIGINT, SIGTERM};

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long work gets to save itself. Output to a pipe that nobody reads would never end.
const GRACE: Duration = Duration::from_secs(3);
const KILLED: i32 = 130;

/// The task that an interruption cancels, so that work is saved and temporary files are removed.
///
/// Until this is first called, an interruption ends the program at once.
pub fn task() -> Task {
    static TASK: LazyLock<Task> = LazyLock::new(|| {
        let (task, is_interrupted) = (Task::new(), Arc::new(AtomicBool::new(false)));
        for signal in [SIGINT, SIGTERM] {
            // Without the handler the signal ends the program, which loses nothing that was saved.
            signal_hook::flag::register(signal, is_interrupted.clone()).ok();
        }
        let handle = task.clone();
        thread::spawn(move || {
            while !is_interrupted.load(Ordering::Relaxed) {
                thread::sleep(POLL_INTERVAL);
            }
            handle.cancel();
            thread::sleep(GRACE);
            std::process::exit(KILLED);
        });
        task
    });
    TASK.clone()
}
