//! Queens on the command line. `docs/command-line.md` is its manual.

mod args;
mod check;
mod count;
mod input;
mod interrupt;
mod outcome;
mod output;
mod progress;
mod trace;

use std::io;
use std::process::ExitCode;

use args::Command;
use clap::Parser;
use outcome::{Answer, Failure, Outcome, remark};
use output::Sink;
use queens::board::Board;
use queens::format::{Form, Listing, ListingError, Writer};
use queens::solve::{PuzzleId, Solver};
use queens::task::Task;

fn main() -> ExitCode {
    outcome::exit(match &Command::parse() {
        Command::List(args) => list(args),
        Command::Count(args) => count::count(args),
        Command::Sum(args) => count::sum(args),
        Command::Solve(args) => solve(args),
        Command::Check(args) => check::check(args),
        Command::Convert(args) => convert(args),
        Command::Trace(args) => trace::trace(args),
        Command::Puzzle(args) => puzzle(args),
    })
}

fn list(args: &args::List) -> Outcome {
    args.output.check()?;
    let board = args.start.board()?;
    let output = &args.output;
    let listing =
        Listing::of(&board).distinct(args.distinct).skip(args.from.get() - 1).limit(args.limit.unwrap_or(u128::MAX));
    let form = output.form_for(board.size());
    let task = interrupt::task();
    let write = |sink: Sink| {
        let written = listing.write(Writer::set(sink, form).style(output.theme, output.labels), &task);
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
    let none = if args.distinct { "no solution that is the first of its family" } else { "no solution" };
    if args.from.get() > 1 { format!("{none} from number {} on", args.from) } else { none.to_owned() }
}

fn solve(args: &args::Solve) -> Outcome {
    args.output.check()?;
    let board = args.start.board()?;
    // Refuse a form that cannot hold the answer before searching for it.
    let empty = Board::new(board.size()).map_err(Failure::error)?;
    Writer::single(io::sink(), args.output.form_for(board.size())).check(&empty).map_err(Failure::error)?;

    let mut solver = Solver::new(&board).seed(args.seed);
    if let Some(threads) = args.threads {
        solver = solver.threads(threads);
    }
    let interruptible = interrupt::task();
    let task = args.timeout.map_or(interruptible.clone(), |time| interruptible.limited_to(time));
    match (progress::watch(&task, "searching", || solver.run(&task)), args.timeout) {
        (Ok(Some(solution)), _) => args.output.write(vec![solution], "").map(|()| Answer::Yes),
        (Ok(None), _) => {
            let why = if board.has_conflict() { ": the queens on the board attack each other" } else { "" };
            Err(Failure::Nothing(format!("no solution{why}")))
        }
        (Err(_), Some(time)) if interruptible.check().is_ok() => {
            Err(Failure::GaveUp(format!("no answer within {} s", time.as_secs_f64())))
        }
        (Err(stopped), _) => Err(stopped.into()),
    }
}

fn convert(args: &args::Convert) -> Outcome {
    args.output.check()?;
    args.output.write(input::read_boards(&args.file, &args.reading)?, "")?;
    Ok(Answer::Yes)
}

fn puzzle(args: &args::Puzzle) -> Outcome {
    args.output.check()?;
    let id = match args.seed {
        Some(seed) => PuzzleId::new(args.size, args.level, seed),
        None => PuzzleId::random(args.size, args.level),
    };
    let puzzle = id.board(&Task::new()).map_err(Failure::error)?;
    args.output.write(vec![puzzle], &id.to_string())?;
    if args.seed.is_none() {
        remark(id);
    }
    Ok(Answer::Yes)
}
