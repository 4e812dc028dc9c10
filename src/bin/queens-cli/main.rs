//! Queens on the command line. `docs/command-line.md` is its manual.

mod args;
mod check;
mod count;
mod explain;
mod input;
mod interrupt;
mod outcome;
mod output;
mod progress;
mod puzzle;
mod solve;
#[path = "../shared/terminal.rs"]
mod terminal;
mod trace;
mod wildcards;

use std::process::ExitCode;

use args::Command;
use outcome::{Answer, Failure, Outcome, remark};
use output::Sink;
use queens::format::{Form, Listing, ListingError, Writer};
use queens::scene::Theme;

fn main() -> ExitCode {
    outcome::exit(run(terminal::parse(std::env::args_os().collect())))
}

fn run(mut command: Command) -> Outcome {
    if cfg!(windows) {
        command.expand_wildcards().map_err(Failure::Error)?;
    }
    match &command {
        Command::List(args) => list(args),
        Command::Count(args) => count::count(args),
        Command::Sum(args) => count::sum(args),
        Command::Solve(args) => solve::solve(args),
        Command::Check(args) => check::check(args),
        Command::Convert(args) => convert(args),
        Command::Trace(args) => trace::trace(args),
        Command::Puzzle(args) => puzzle::puzzle(args),
        Command::Explain(args) => explain::explain(args),
    }
}

fn list(args: &args::List) -> Outcome {
    args.output.check()?;
    let board = args.start.board()?;
    let output = &args.output;
    let listing = Listing::of(&board)
        .distinct(args.distinct)
        .symmetric(args.symmetric)
        .skip(args.from.get() - 1)
        .limit(args.limit.unwrap_or(u128::MAX));
    let form = output.form_for(board.size());
    let task = interrupt::task();
    let write = |sink: Sink| {
        let written = listing.write(output.styled(Writer::set(sink, form), Theme::default()), &task);
        match written {
            Ok(0) if args.limit == Some(0) => Ok(Answer::Yes),
            // These two can say that there is none.
            Ok(0) if matches!(form, Form::Ron | Form::Json) => {
                remark(why_none(args));
                Ok(Answer::No)
            }
            Ok(0) => Err(Failure::Nothing(why_none(args))),
            Ok(_) => Ok(Answer::Yes),
            Err(ListingError::Stopped(stopped)) => Err(stopped.into()),
            Err(ListingError::Write(error)) => Err(output.failure(error)),
            Err(other) => Err(Failure::error(other)),
        }
    };
    // A bar would be in the way of lines that go to the same terminal, be it through a pipe.
    match output.output {
        Some(_) => progress::watch(&task, "listing", || output.with_sink(form, write)),
        None => output.with_sink(form, write),
    }
}

fn why_none(args: &args::List) -> String {
    let kind = if args.symmetric { "symmetric solution" } else { "solution" };
    let none = format!("no {kind}{}", if args.distinct { " that is the first of its family" } else { "" });
    if args.from.get() > 1 { format!("{none} from number {} on", args.from) } else { none }
}

fn convert(args: &args::Convert) -> Outcome {
    args.output.check()?;
    args.output.write(input::read_boards(&args.file, &args.reading)?, "")?;
    Ok(Answer::Yes)
}
