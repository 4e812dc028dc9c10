//! A count that keeps its progress in a file.

use std::path::Path;

use super::{Checkpoint, Count, CountError};
use crate::store::{FileError, Lock, Versioned};
use crate::task::Task;

impl Count<'_> {
    /// Does the count as [`run`](Self::run) does, but counts on when a save of the checkpoint fails, and tries again
    /// at the next. `warn` hears of the first failure. If the last save fails, the error is [`CountError::Unsaved`].
    ///
    /// A checkpoint that cannot be written from the start is still refused at once.
    pub fn run_retrying(&self, task: &Task, warn: impl FnOnce(&FileError) + Send) -> Result<u128, CountError> {
        let mut warn = Some(warn);
        let mut unsaved = None;
        let outcome = self.run_with(task, |saved| {
            unsaved = saved.err();
            if let Some(error) = &unsaved
                && let Some(warn) = warn.take()
            {
                warn(error);
            }
            Ok(())
        });
        match unsaved {
            Some(cause) => Err(CountError::Unsaved { total: outcome.ok(), cause }),
            None => outcome,
        }
    }

    /// The count of all solutions, from the checkpoint at `path` on.
    pub(super) fn run_from_file(
        &self,
        path: &Path,
        task: &Task,
        mut after_save: impl FnMut(Result<(), FileError>) -> Result<(), FileError> + Send,
    ) -> Result<u128, CountError> {
        let fresh = Checkpoint::new(self.board, self.distinct, self.shard)?;
        let mut lock = Lock::acquire(path)?;
        let mut checkpoint = match read_matching(path, &fresh)? {
            // This needs no writing, so it may lie in a folder that allows none.
            Some(saved) if saved.is_finished() => return Ok(saved.subtotal),
            Some(saved) => saved,
            None => fresh,
        };
        // A folder that cannot be written to should fail now, not after the first stretch of work.
        checkpoint.save(path)?;
        self.resume(&mut checkpoint, task, |checkpoint| after_save(lock.renew().and_then(|()| checkpoint.save(path))))
    }
}

/// The checkpoint at `path`, if there is one. It has to be of the same run as `fresh`.
fn read_matching(path: &Path, fresh: &Checkpoint) -> Result<Option<Checkpoint>, CountError> {
    let Some(saved) = Checkpoint::read(path)? else { return Ok(None) };
    if saved.counts_the_same_as(fresh) && saved.shard == fresh.shard {
        return Ok(Some(saved));
    }
    let theirs = saved.describe();
    let ours = fresh.describe();
    let difference = if theirs == ours { ", on other squares".to_owned() } else { format!(", not {ours}") };
    Err(CountError::Mismatch(format!("{} belongs to another run: it counts {theirs}{difference}", path.display())))
}
