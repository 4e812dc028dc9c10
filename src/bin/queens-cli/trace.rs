//! `trace`: the steps of a method, one a line.

use std::io::{self, BufWriter, Write};

use queens::methods::{Method, Options};

use crate::args;
use crate::outcome::{Answer, Failure, Outcome, remark};

pub fn trace(args: &args::Trace) -> Outcome {
    let mut options = Options::default();
    options.seed = args.seed.unwrap_or_default();
    options.sideways = args.sideways.unwrap_or_default();
    let events = args.method.events(&args.start.board()?, options).map_err(Failure::error)?;
    remark_on_idle_flags(args);

    let mut out = BufWriter::new(io::stdout().lock());
    for event in events {
        writeln!(out, "{event}")?;
        if args.first && event.is_solution() {
            break;
        }
    }
    out.flush()?;
    Ok(Answer::Yes)
}

/// A script may give every method the same flags, so these are no errors.
fn remark_on_idle_flags(args: &args::Trace) {
    let method = args.method;
    if args.seed.is_some() && method.is_complete() {
        remark(format_args!("--seed changes nothing here: --method {method} makes no random choice."));
    }
    if args.sideways.is_some() && method != Method::HillClimbing {
        remark(format_args!("--sideways changes nothing here: it is for --method {}.", Method::HillClimbing));
    }
}
