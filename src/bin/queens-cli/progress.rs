//! A progress bar on a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queens::task::Task;

/// Work that ends sooner shows no bar.
const REDRAW_INTERVAL: Duration = Duration::from_millis(250);
/// Finer than the bar or its percentage can show.
const BAR_STEPS: u64 = 1000;

/// Runs `work`, and shows the progress of `task` if it takes a while and a person is watching.
pub fn watch<T>(task: &Task, doing: &'static str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut bar = None;
            while ended.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                draw(bar.get_or_insert_with(|| ProgressBar::new(BAR_STEPS).with_prefix(doing)), task);
            }
            if let Some(bar) = bar {
                bar.finish_and_clear();
            }
        });
        work()
    })
}

fn draw(bar: &ProgressBar, task: &Task) {
    let template =
        if task.progress().is_some() { "{prefix} {bar:32} {percent:>3}%  {msg}" } else { "{prefix} for {elapsed}" };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    bar.set_position((task.progress().unwrap_or(0.0) * BAR_STEPS as f64) as u64);
    bar.set_message(task.time_left().map_or_else(String::new, |left| format!("about {} left", HumanDuration(left))));
}
