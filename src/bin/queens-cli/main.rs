//! Queens on the command line. `docs/command-line.md` is its manual.

mod args;
mod check;
mod count;
mod input;
mod outcome;
mod output;
mod progress;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use args::Command;
use clap::Parser;
use outcome::{Answer, Failure, Outcome, remark};
use queens::board::Notation;
use queens::format::{Listing, ListingError, Writer};
use queens::solve::{self, Solver};
use queens::task::Task;
use queens::trace::{Step, Trace};

fn main() -> ExitCode {
    outcome::exit(match &Command::parse() {
        Command::List(args) => list(args),
        Command::Count(args) => count::count(args),
        Command::Sum(args) => count::sum(args),
        Command::Solve(args) => solve(args),
        Command::Check(args) => check::check(args),
        Command::Convert(args) => convert(args),
        Command::Trace(args) => trace(args),
        Command::Puzzle(args) => puzzle(args),
    })
}

fn list(args: &args::List) -> Outcome {
    let (board, output) = (args.start.board()?, &args.output);
    let listing =
        Listing::of(&board).distinct(args.distinct).skip(args.from.get() - 1).limit(args.limit.unwrap_or(u128::MAX));
    let (form, task) = (output.form_for(board.size()), progress::interruptible());
    let write = || {
        output.with_sink(form, |sink| {
            listing.write(Writer::set(sink, form).style(output.theme, Notation::Chess), &task).map_err(|error| {
                match error {
                    ListingError::Stopped(stopped) => stopped.into(),
                    ListingError::Write(error) => output.failure(error),
                    other => Failure::error(other),
                }
            })
        })
    };
    // A bar would be in the way of lines that go to the same terminal, be it through a pipe.
    let written = if output.output.is_some() { progress::watch(&task, "listing", write) } else { write() }?;
    if written > 0 || args.limit == Some(0) {
        return Ok(Answer::Yes);
    }
    let none = if args.distinct { "no solution that is the first of its family" } else { "no solution" };
    remark(if args.from.get() > 1 { format!("{none} from number {} on", args.from) } else { none.to_owned() });
    Ok(Answer::No)
}

fn solve(args: &args::Solve) -> Outcome {
    let board = args.start.board()?;
    // Refuse a form that cannot hold the answer before searching for it.
    let empty = queens::board::Board::new(board.size()).map_err(Failure::error)?;
    Writer::single(io::sink(), args.output.form_for(board.size())).check(&empty).map_err(Failure::error)?;

    let solver = Solver::new(&board).seed(args.seed);
    let solver = args.threads.map_or(solver.clone(), |threads| solver.threads(threads));
    let interruptible = progress::interruptible();
    let task = args.timeout.map_or(interruptible.clone(), |time| interruptible.limited_to(time));
    match (progress::watch(&task, "searching", || solver.run(&task)), args.timeout) {
        (Ok(Some(solution)), _) => args.output.write(&[solution], "").map(|()| Answer::Yes),
        (Ok(None), _) => {
            remark(if board.has_conflict() {
                "no solution: the queens on the board attack each other"
            } else {
                "no solution"
            });
            Ok(Answer::No)
        }
        (Err(_), Some(time)) if interruptible.check().is_ok() => {
            Err(Failure::GaveUp(format!("no answer within {} s", time.as_secs_f64())))
        }
        (Err(stopped), _) => Err(stopped.into()),
    }
}

fn convert(args: &args::Convert) -> Outcome {
    args.output.write(&input::read_boards(&args.file, &args.reading)?, "")?;
    Ok(Answer::Yes)
}

fn trace(args: &args::Trace) -> Outcome {
    let mut trace = Trace::new(args.size).map_err(Failure::error)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for step in &mut trace {
        writeln!(out, "{step}")?;
        if args.first && matches!(step, Step::Solution(_)) {
            break;
        }
    }
    out.flush()?;
    Ok(Answer::Yes)
}

fn puzzle(args: &args::Puzzle) -> Outcome {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let puzzle = solve::puzzle(args.size, args.level, seed, &Task::new()).map_err(Failure::error)?;
    let caption = format!("Puzzle {0}×{0}, {1}, seed {seed}", args.size, args.level);
    args.output.write(&[puzzle], &caption)?;
    if args.seed.is_none() {
        remark(caption);
    }
    Ok(Answer::Yes)
}
