//! Adds up the shards of a count.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::checkpoint::Checkpoint;
use super::{CountError, symmetric};
use crate::store::FileError;
use crate::task::{self, Task};
use crate::words::{grouped, listed};

/// The total of a count from the finished checkpoints of all its shards, in any order.
///
/// A shard that is missing, repeated, unfinished or from another run is refused by name.
pub fn sum(paths: &[impl AsRef<Path>], task: &Task) -> Result<u128, CountError> {
    let refuse = |message: String| Err(CountError::Mismatch(message));
    let mut shards: BTreeMap<u32, (&Path, Checkpoint)> = BTreeMap::new();
    for path in paths.iter().map(AsRef::as_ref) {
        let checkpoint =
            Checkpoint::read(path)?.ok_or_else(|| FileError::reading(path, io::ErrorKind::NotFound.into()))?;
        let name = path.display();
        let shard = checkpoint.shard;
        let (number, of) = shard.into();
        if let Some((first_path, first)) = shards.values().next() {
            let first_name = first_path.display();
            if !checkpoint.counts_the_same_as(first) || of != <(u32, u32)>::from(first.shard).1 {
                let this = checkpoint.describe();
                let that = first.describe();
                return refuse(format!("{name} and {first_name} are from different runs: {this}, and {that}"));
            }
            if checkpoint.scheme != first.scheme {
                return refuse(format!(
                    "{name} and {first_name} are from different runs: they divide the work differently"
                ));
            }
        }
        if let Some((earlier, _)) = shards.get(&number) {
            return refuse(format!("shard {shard} is repeated: it is in {} and {name}", earlier.display()));
        }
        if !checkpoint.is_finished() {
            let percent = (checkpoint.fraction_done() * 100.0).floor();
            return refuse(format!("{name} is unfinished: shard {shard} is {percent}% done"));
        }
        shards.insert(number, (path, checkpoint));
    }

    let Some((_, first)) = shards.values().next() else { return refuse("there are no checkpoints to add".into()) };
    let (_, of) = first.shard.into();
    let missing = of as usize - shards.len();
    if missing > 0 {
        /// More names would bury the message.
        const NAMED: usize = 10;
        let names = (1..=of).filter(|number| !shards.contains_key(number)).take(NAMED);
        let more = (missing > NAMED).then(|| format!("{} more", grouped(missing - NAMED)));
        let names = listed(names.map(|number| format!("{number}/{of}")).chain(more));
        return refuse(if missing == 1 {
            format!("shard {names} is missing")
        } else {
            format!("shards {names} are missing")
        });
    }
    let all = shards.values().map(|(_, checkpoint)| checkpoint.subtotal).sum();
    match first.board() {
        Some(board) if first.distinct => Ok(symmetric::distinct(board.size(), all, task::cores(), task)?),
        _ => Ok(all),
    }
}
