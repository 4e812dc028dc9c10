//! The `count` and `sum` commands.

use std::io::{self, Write};

use queens::board::Board;
use queens::count::{self, Count, CountError, Shard};
use queens::store::FileError;

use crate::outcome::{Answer, Failure, Outcome, remark};
use crate::{args, interrupt, progress};

pub fn count(args: &args::Count) -> Outcome {
    let board = args.start.board()?;
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let mut count = Count::of(&board).distinct(args.distinct).shard(shard).backend(args.backend.unwrap_or_default());
    if let Some(threads) = args.threads {
        count = count.threads(threads);
    }
    if let Some(path) = &args.checkpoint {
        count = count.checkpoint(path);
    }
    let task = interrupt::task();
    let warn = |error: &FileError| remark(format_args!("warning: {error}; the count goes on, and tries again"));
    match (progress::watch(&task, "counting", || count.run_retrying(&task, warn)), &args.checkpoint) {
        (Ok(total), _) => print(total, &board, args),
        (Err(CountError::Unsaved { total: Some(total), cause, .. }), _) => {
            // The lost save is the news, even if nobody reads the total.
            print(total, &board, args).ok();
            Err(Failure::Error(format!("{cause}; the count is finished, but the checkpoint does not say so")))
        }
        (Err(CountError::Unsaved { cause, .. }), _) => {
            Err(Failure::Error(format!("{cause}; interrupted, and the work since the last save is lost")))
        }
        (Err(CountError::Stopped(_)), Some(path)) => {
            Err(Failure::GaveUp(format!("interrupted; the same command resumes from {}", path.display())))
        }
        (Err(error), _) => Err(failure(error)),
    }
}

fn print(total: u128, board: &Board, args: &args::Count) -> Outcome {
    writeln!(io::stdout(), "{total}")?;
    if let Some(shard) = args.shard
        && shard != Shard::WHOLE
    {
        let total = if args.distinct { "the distinct ones" } else { "the total" };
        remark(format!("This is shard {shard}'s share of all solutions. `sum` gives {total} from the checkpoints."));
    } else if board.is_empty()
        && let Some(published) = count::published(board.size())
    {
        let (value, source) =
            if args.distinct { (published.distinct, "OEIS A002562") } else { (published.all, "OEIS A000170") };
        if value == total {
            remark(format!("This matches the published value ({source})."));
        } else {
            remark(format!("This DIFFERS from the published value, {value} ({source})."));
        }
    }
    Ok(Answer::Yes)
}

pub fn sum(args: &args::Sum) -> Outcome {
    let task = interrupt::task();
    let total = progress::watch(&task, "adding", || count::sum(&args.checkpoints, &task)).map_err(failure)?;
    writeln!(io::stdout(), "{total}")?;
    Ok(Answer::Yes)
}

fn failure(error: CountError) -> Failure {
    match error {
        CountError::Stopped(stopped) => stopped.into(),
        other => Failure::error(other),
    }
}
