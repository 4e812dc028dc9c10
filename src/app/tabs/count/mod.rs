//! The Count tab: a table of counts, filled by a run that can be paused and that survives a restart.

mod plot;
mod table;
mod view;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Instant;

use serde::{Deserialize, Serialize};
pub use view::show;

use crate::app::platform::jobs::{self, Job, Workers};
use crate::app::platform::storage::{Storage, Stored};
use crate::app::tabs::status::Status;
use crate::board::Board;
use crate::count::{self, Checkpoint, Count, CountError, MAX_EMPTY_SIZE, Shard};
use crate::store::Versioned;
use crate::task::{self, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    SetFrom(u32),
    SetTo(u32),
    SetThreads(u32),
    StartPause,
    /// Gives up the unfinished count and the sizes that wait.
    Abandon,
    ClearTable,
    /// Takes back the latest of those two.
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Row {
    all: u128,
    distinct: u128,
    seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Unfinished {
    checkpoint: Checkpoint,
    seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Counts {
    version: u32,
    rows: BTreeMap<u32, Row>,
    /// The sizes that wait, the current one first.
    queue: Vec<u32>,
    unfinished: Option<Unfinished>,
}

impl Versioned for Counts {
    const NAME: &'static str = "table of counts";
    const VERSION: u32 = 1;
}

impl Stored for Counts {
    const FILE: &'static str = "counts.ron";
}

impl Counts {
    fn empty() -> Self {
        Self { version: Self::VERSION, rows: BTreeMap::new(), queue: Vec::new(), unfinished: None }
    }

    fn is_valid(&self) -> bool {
        let is_time = |seconds: f64| (0.0..1e12).contains(&seconds);
        let belongs = |Unfinished { checkpoint, seconds }: &Unfinished| {
            let board = self.queue.first().and_then(|&size| Board::new(size).ok());
            is_time(*seconds) && board.is_some() && checkpoint.board() == board && checkpoint.is_sound()
        };
        self.rows.keys().chain(&self.queue).all(|size| (1..=MAX_EMPTY_SIZE).contains(size))
            && self.rows.values().all(|row| is_time(row.seconds))
            && self.unfinished.as_ref().is_none_or(belongs)
    }
}

enum Progress {
    Partial(Unfinished),
    Done(Row),
}

pub struct CountTab {
    workers: Workers,
    counts: Counts,
    /// What the user last threw away.
    discarded: Option<Counts>,
    is_saved: bool,
    from: u32,
    to: u32,
    threads: NonZeroUsize,
    is_running: bool,
    /// After a pause it stays until it has sent its last checkpoint.
    job: Option<Job<Progress>>,
}

impl CountTab {
    pub fn new(storage: &mut Storage, workers: Workers) -> Self {
        let counts = storage.load(|counts: Counts| counts.is_valid().then_some(counts)).unwrap_or_else(Counts::empty);
        let (from, to) = counts.queue.first().zip(counts.queue.last()).map_or((1, 17), |(&from, &to)| (from, to));
        Self {
            workers,
            counts,
            discarded: None,
            is_saved: true,
            from,
            to,
            threads: task::cores(),
            is_running: false,
            job: None,
        }
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::SetFrom(_) | Command::SetTo(_) => self.counts.queue.is_empty(),
            Command::Abandon => !self.counts.queue.is_empty(),
            Command::ClearTable => !self.counts.rows.is_empty(),
            // A cancelled count cannot come back while another waits.
            Command::Restore => {
                self.discarded.as_ref().is_some_and(|old| old.queue.is_empty() || self.counts.queue.is_empty())
            }
            Command::SetThreads(_) | Command::StartPause => true,
        }
    }

    pub fn apply(&mut self, command: Command) -> Option<Status> {
        match command {
            Command::SetFrom(size) => {
                self.from = size.clamp(1, MAX_EMPTY_SIZE);
                self.to = self.to.max(self.from);
            }
            Command::SetTo(size) => {
                self.to = size.clamp(1, MAX_EMPTY_SIZE);
                self.from = self.from.min(self.to);
            }
            Command::SetThreads(threads) => {
                self.threads = NonZeroUsize::new(threads as usize).unwrap_or(NonZeroUsize::MIN).min(task::cores());
                // The next poll goes on from the checkpoint, with the new threads.
                self.job.iter().for_each(|job| job.task.cancel());
            }
            Command::StartPause if self.is_running => self.pause(),
            Command::StartPause => {
                if self.counts.queue.is_empty() {
                    (self.counts.queue, self.is_saved) = ((self.from..=self.to).collect(), false);
                }
                self.is_running = true;
            }
            Command::Abandon => {
                let (queue, unfinished) = (std::mem::take(&mut self.counts.queue), self.counts.unfinished.take());
                (self.job, self.is_running) = (None, false);
                return Some(self.discard(Counts { queue, unfinished, ..Counts::empty() }, "The count is cancelled."));
            }
            Command::ClearTable => {
                let rows = std::mem::take(&mut self.counts.rows);
                return Some(self.discard(Counts { rows, ..Counts::empty() }, "The table is cleared."));
            }
            Command::Restore => {
                let Counts { rows, queue, unfinished, .. } = self.discarded.take()?;
                self.counts.rows.extend(rows);
                if self.counts.queue.is_empty() {
                    (self.counts.queue, self.counts.unfinished) = (queue, unfinished);
                }
                self.is_saved = false;
            }
        }
        None
    }

    /// Hours of counting must not hang on one stray click.
    fn discard(&mut self, discarded: Counts, news: &str) -> Status {
        (self.discarded, self.is_saved) = (Some(discarded), false);
        Status { offers: vec![("Undo".to_owned(), Command::Restore.into())], ..Status::info(news) }
    }

    pub fn pause(&mut self) {
        self.is_running = false;
        self.job.iter().for_each(|job| job.task.cancel());
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The size that is being counted or is paused, and how much of it is done.
    pub fn progress(&self) -> Option<(u32, f64)> {
        let saved = || Some(self.counts.unfinished.as_ref()?.checkpoint.fraction_done());
        Some((
            *self.counts.queue.first()?,
            self.job.as_ref().and_then(|job| job.task.progress()).or_else(saved).unwrap_or(0.0),
        ))
    }

    pub fn poll(&mut self, storage: &mut Storage) {
        let messages = jobs::messages(&mut self.job);
        self.take_in(messages, storage);
        self.is_running &= !self.counts.queue.is_empty();
        if self.is_running && self.job.is_none() {
            let (size, unfinished, threads) = (self.counts.queue[0], self.counts.unfinished.clone(), self.threads);
            self.job = Some(self.workers.stream(move |task, sender| {
                // The only failure left is a pause, and that has sent its checkpoint.
                count_size(size, unfinished, threads, task, &|progress| sender.send(progress)).ok();
            }));
        }
    }

    pub fn wind_up(&mut self, storage: &mut Storage) {
        self.is_running = false;
        let messages = self.job.take().map_or(Vec::new(), Job::wind_up);
        self.take_in(messages, storage);
    }

    fn take_in(&mut self, messages: Vec<Progress>, storage: &mut Storage) {
        for progress in messages {
            self.is_saved = false;
            self.counts.unfinished = match progress {
                Progress::Partial(unfinished) => Some(unfinished),
                Progress::Done(row) => {
                    self.counts.rows.insert(self.counts.queue.remove(0), row);
                    None
                }
            };
        }
        if !std::mem::replace(&mut self.is_saved, true) {
            storage.save(self.counts.clone());
        }
    }
}

fn count_size(
    size: u32,
    unfinished: Option<Unfinished>,
    threads: NonZeroUsize,
    task: &Task,
    send: &(dyn Fn(Progress) + Sync),
) -> Result<(), CountError> {
    let (board, started) = (Board::new(size).expect("the tab's sizes are valid"), Instant::now());
    let Unfinished { mut checkpoint, seconds: before } = match unfinished {
        Some(unfinished) => unfinished,
        None => Unfinished { checkpoint: Checkpoint::new(&board, false, Shard::WHOLE)?, seconds: 0.0 },
    };
    let seconds = || before + started.elapsed().as_secs_f64();
    let all = Count::of(&board).threads(threads).resume(&mut checkpoint, task, |checkpoint| {
        send(Progress::Partial(Unfinished { checkpoint: checkpoint.clone(), seconds: seconds() }));
        Ok(())
    })?;
    let distinct = count::distinct(size, all, threads, task)?;
    send(Progress::Done(Row { all, distinct, seconds: seconds() }));
    Ok(())
}
