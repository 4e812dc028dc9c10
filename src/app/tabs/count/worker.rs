//! The count of one size, as it runs on a worker.

use std::num::NonZeroUsize;
use std::time::Instant;

use super::counts::{SizeResult, Unfinished};
use crate::app::platform::jobs::{Job, Sender, Workers};
use crate::board::Board;
use crate::count::{self, Checkpoint, Count, CountError, Shard};
use crate::task::Task;

/// News of the count of one size.
pub enum CountUpdate {
    Partial(Unfinished),
    Done(SizeResult),
}

/// Counts `size`, going on from what is `unfinished`.
pub fn start(size: u32, unfinished: Option<Unfinished>, threads: NonZeroUsize, workers: &Workers) -> Job<CountUpdate> {
    workers.stream(move |task, sender| {
        // The only failure left is a pause, and that has sent its checkpoint.
        count(size, unfinished, threads, task, sender).ok();
    })
}

fn count(
    size: u32,
    unfinished: Option<Unfinished>,
    threads: NonZeroUsize,
    task: &Task,
    sender: &Sender<CountUpdate>,
) -> Result<(), CountError> {
    let board = Board::new(size).expect("the tab's sizes are valid");
    let started = Instant::now();
    let (mut checkpoint, before) = match unfinished {
        Some(unfinished) => (unfinished.checkpoint, unfinished.seconds),
        None => (Checkpoint::new(&board, false, Shard::WHOLE)?, 0.0),
    };
    let seconds = || before + started.elapsed().as_secs_f64();
    let all = Count::of(&board).threads(threads).resume(&mut checkpoint, task, |checkpoint| {
        let fraction_done = task.progress().unwrap_or_default();
        let unfinished = Unfinished { checkpoint: checkpoint.clone(), seconds: seconds(), fraction_done };
        sender.send(CountUpdate::Partial(unfinished));
        Ok(())
    })?;
    let distinct = count::distinct(size, all, threads, task)?;
    sender.send(CountUpdate::Done(SizeResult { all, distinct, seconds: seconds() }));
    Ok(())
}
