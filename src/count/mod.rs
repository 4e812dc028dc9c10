//! Fast counting, checkpoints and shards; a solution's number, and the solution with a given number.
//!
//! ```
//! use queens::{board::Board, count::Count, task::Task};
//!
//! let board = Board::new(12)?;
//! assert_eq!(Count::of(&board).run(&Task::new())?, 14_200);
//! assert_eq!(Count::of(&board).distinct(true).run(&Task::new())?, 1_787);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checkpoint;
mod filter;
mod heat;
mod matches;
pub(crate) mod numbering;
mod open;
mod plain;
mod plan;
mod published;
mod run;
mod saving;
mod split;
mod subtrees;
mod sum;
mod symmetric;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub(crate) use checkpoint::Checkpoint;
pub(crate) use filter::Filter;
pub use heat::HeatMap;
pub(crate) use matches::stretches;
pub use numbering::Numbering;
use open::OpenRows;
pub use plan::{BadShard, Shard};
use plan::{Plan, Scheme};
pub use published::{Published, published};
use run::Machine;
pub use sum::sum;
pub(crate) use symmetric::distinct;
pub(crate) use symmetric::next as next_symmetric;

use crate::board::{Board, Solution, TooLarge, low_bits};
use crate::solve::is_plainly_dead;
use crate::store::FileError;
use crate::task::{Stopped, Task};
pub use crate::vector::Backend;

/// The largest empty board that is counted. With a queen or a blocked square it is [`Solution::MAX_SIZE`].
pub const MAX_EMPTY_SIZE: u32 = 28;

/// A kill loses little, and saving costs nothing beside the work.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

/// Why there is no count.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The board is past a limit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The task was cancelled or ran out of time. A checkpoint holds what was done.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A checkpoint or a shard was asked for with the distinct solutions of a board that is not empty.
    #[error("checkpoints and shards count distinct solutions only on an empty board")]
    NotEmpty,
    /// A checkpoint is damaged, or cannot be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A checkpoint belongs to another run, or some shards do not make a whole. The text names them.
    #[error("{0}")]
    Mismatch(String),
    /// The last save of [`Count::run_retrying`] failed, so the checkpoint lacks some of the work.
    #[error("{cause}")]
    #[non_exhaustive]
    Unsaved {
        /// The result, unless the count was stopped before it had one.
        total: Option<u128>,
        /// Why the save failed.
        cause: FileError,
    },
}

/// A count that is ready to [run](Self::run), by default of all solutions and on all cores.
#[derive(Clone, Debug)]
#[must_use]
pub struct Count<'a> {
    board: &'a Board,
    distinct: bool,
    shard: Shard,
    checkpoint: Option<PathBuf>,
    machine: Machine,
}

impl<'a> Count<'a> {
    /// Counts the solutions that keep the queens of `board` and avoid its blocked squares.
    pub fn of(board: &'a Board) -> Self {
        Self { board, distinct: false, shard: Shard::WHOLE, checkpoint: None, machine: Machine::default() }
    }

    /// Counts only the solutions that are first in their family. Unless the board is empty they have to be listed,
    /// which is far slower and takes no checkpoint or shard.
    pub fn distinct(self, distinct: bool) -> Self {
        Self { distinct, ..self }
    }

    /// Does only one share of the work. The result is that share of *all* solutions, even for a distinct count;
    /// [`sum`] gives the total from the shards' checkpoints.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Resumes from this file if it exists, and saves to it every two seconds, on a stop and at the end. While one
    /// count runs on a file, a second is refused.
    pub fn checkpoint(self, path: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(path.into()), ..self }
    }

    /// Uses at most this many threads.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.machine.threads = threads;
        self
    }

    /// Uses these vector instructions.
    pub fn backend(mut self, backend: Backend) -> Self {
        self.machine.backend = backend;
        self
    }

    /// Does the count. It stops at the first save that fails; [`run_retrying`](Self::run_retrying) does not.
    pub fn run(&self, task: &Task) -> Result<u128, CountError> {
        self.run_with(task, |saved| saved)
    }

    /// `after_save` is told how each save went, and stops the count by returning an error.
    fn run_with(
        &self,
        task: &Task,
        after_save: impl FnMut(Result<(), FileError>) -> Result<(), FileError> + Send,
    ) -> Result<u128, CountError> {
        check_size(self.board)?;
        if self.distinct && !self.board.is_empty() {
            if self.checkpoint.is_some() || self.shard != Shard::WHOLE {
                return Err(CountError::NotEmpty);
            }
            return Ok(Numbering::distinct(self.board)?.total(task)?);
        }
        let all = match &self.checkpoint {
            None if self.shard == Shard::WHOLE => within(&self.board.open_columns(), self.machine, task)?,
            None => self.resume(&mut Checkpoint::new(self.board, self.distinct, self.shard)?, task, |_| Ok(()))?,
            Some(path) => self.run_from_file(path, task, after_save)?,
        };
        if self.distinct && self.shard == Shard::WHOLE {
            return Ok(symmetric::distinct(self.board.size(), all, self.machine.threads, task)?);
        }
        Ok(all)
    }

    /// Finishes the parts that a sound `checkpoint` lacks, and gives its count of all solutions.
    pub(crate) fn resume(
        &self,
        checkpoint: &mut Checkpoint,
        task: &Task,
        mut save: impl FnMut(&Checkpoint) -> Result<(), FileError> + Send,
    ) -> Result<u128, CountError> {
        let plan = checkpoint.plan().expect("a checkpoint is checked when it is read");
        let mut pending: Vec<usize> = (0..plan.len()).filter(|&part| !checkpoint.is_done(part)).collect();
        if pending.is_empty() {
            return Ok(checkpoint.subtotal);
        }
        if has_no_solution(&self.board.open_columns(), task)? {
            for part in pending.drain(..) {
                checkpoint.record(part, 0);
            }
        }
        let task = task.branch();
        let mut saved_at = Instant::now();
        let mut failure = None;
        let outcome = run::run_parts(&plan, pending, self.machine, &task, |part, count| {
            checkpoint.record(part, count);
            if failure.is_none() && saved_at.elapsed() >= SAVE_INTERVAL {
                checkpoint.seal();
                if let Err(error) = save(checkpoint) {
                    failure = Some(error);
                    task.cancel();
                }
                saved_at = Instant::now();
            }
        });
        checkpoint.seal();
        if let Some(error) = failure {
            return Err(error.into());
        }
        save(checkpoint)?;
        outcome?;
        Ok(checkpoint.subtotal)
    }
}

fn check_size(board: &Board) -> Result<(), TooLarge> {
    if board.is_empty() {
        TooLarge::check(board.size(), MAX_EMPTY_SIZE, "counting an empty board")
    } else {
        TooLarge::check(board.size(), Solution::MAX_SIZE, "counting a partly filled board")
    }
}

/// Whether the solver shows at once that there is nothing to count. It is not asked where counting is as quick.
fn has_no_solution(allowed: &[u64], task: &Task) -> Result<bool, Stopped> {
    const MIN_OPEN_ROWS: usize = 13;

    let open_rows = allowed.iter().filter(|columns| columns.count_ones() > 1).count();
    let is_empty_board = allowed.iter().all(|&columns| columns == low_bits(allowed.len() as u32));
    Ok(open_rows >= MIN_OPEN_ROWS && !is_empty_board && is_plainly_dead(allowed, task)?)
}

/// Counts the solutions that keep to the `allowed` columns of each row.
fn within(allowed: &[u64], mut machine: Machine, task: &Task) -> Result<u128, Stopped> {
    // In positions of plain search. Below these, dividing the work or starting threads costs more than it saves.
    const WORTH_DIVIDING: u128 = 1 << 18;
    const WORTH_THREADS: u128 = 1 << 20;

    if has_no_solution(allowed, task)? {
        return Ok(0);
    }
    let open = OpenRows::new(allowed);
    let positions = if open.rows.len() < Scheme::MIN_SPLIT_ROWS { 0 } else { plain::estimate(&open) };
    let scheme = Scheme::choose(&open, positions);
    if scheme == Scheme::TightestRow && positions < WORTH_DIVIDING {
        return plain::count(&open, task);
    }
    if scheme == Scheme::ColourSplit && positions < WORTH_THREADS {
        machine.threads = NonZeroUsize::MIN;
    }
    let plan = Plan::unrecorded(open, scheme).expect("the scheme was chosen for this board");
    let mut total = 0;
    run::run_parts(&plan, (0..plan.len()).collect(), machine, task, |_, count| total += count)?;
    Ok(total)
}
