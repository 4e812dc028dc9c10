//! The `count` and `sum` commands.

use std::io::{self, Write};

use queens::count::{self, Count, CountError, Shard};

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
    let total =
        progress::watch(&task, "counting", || count.run(&task)).map_err(|error| match (error, &args.checkpoint) {
            (CountError::Stopped(_), Some(path)) => {
                Failure::GaveUp(format!("interrupted; the same command resumes from {}", path.display()))
            }
            (error, _) => failure(error),
        })?;

    writeln!(io::stdout(), "{total}")?;
    if shard != Shard::WHOLE {
        let total = if args.distinct { "the distinct ones" } else { "the total" };
        remark(format!("This is shard {shard}'s share of all solutions. `sum` gives {total} from the checkpoints."));
    } else if let Some(published) = count::published(board.size()).filter(|_| board.is_empty()) {
        let (value, source) =
            if args.distinct { (published.distinct, "OEIS A002562") } else { (published.all, "OEIS A000170") };
        remark(match value == total {
            true => format!("This matches the published value ({source})."),
            false => format!("This DIFFERS from the published value, {value} ({source})."),
        });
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
