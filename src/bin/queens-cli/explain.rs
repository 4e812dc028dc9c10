//! `explain`: the deductions that finish a puzzle.

use std::io::{self, BufWriter, Write};

use queens::board::Notation;
use queens::solve::{self, Deduction, Ending, ExplainError};

use crate::outcome::{Answer, Failure, Outcome};
use crate::{args, input, interrupt, progress};

pub fn explain(args: &args::Explain) -> Outcome {
    let board = input::read_board(&args.file, &args.reading)?;
    let task = interrupt::task();
    let explanation = match progress::watch(&task, "reasoning", || solve::explain(&board, &task)) {
        Ok(explanation) => explanation,
        Err(ExplainError::Stopped(stopped)) => return Err(stopped.into()),
        Err(error) => return Err(Failure::error(error)),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for step in explanation.steps.iter().flat_map(Deduction::square_by_square) {
        writeln!(out, "{step} # {}", step.explain(Notation::Chess, board.size()))?;
    }
    out.flush()?;
    match explanation.ending {
        Ending::Finished => Ok(Answer::Yes),
        Ending::NeedsGuess => Err(Failure::GaveUp(explanation.ending.to_string())),
        dead => Err(Failure::Nothing(dead.to_string())),
    }
}
