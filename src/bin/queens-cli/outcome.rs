//! How a command ends, and what it says on the way.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use queens::task::Stopped;

use crate::terminal::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    /// The input cannot be judged, and the result says why.
    Unreadable,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage, or a file that cannot be read or written.
    Error(String),
    /// There is no solution, so there is nothing to put in the place of an old file.
    Nothing(String),
    GaveUp(String),
    /// Whoever read the output has seen enough.
    ClosedPipe,
}

pub type Outcome = Result<Answer, Failure>;

impl Failure {
    pub fn error(error: impl Display) -> Self {
        Self::Error(error.to_string())
    }
}

impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self::GaveUp("interrupted".to_owned())
    }
}

/// A failure of standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::error(queens::store::FileError::writing("standard output".as_ref(), error)),
        }
    }
}

/// Says something on standard error, which leaves standard output to the result.
pub fn remark(text: impl Display) {
    // With standard error gone there is nowhere left to complain.
    writeln!(io::stderr(), "{}", printable(&text.to_string())).ok();
}

pub fn exit(outcome: Outcome) -> ExitCode {
    ExitCode::from(match outcome {
        Ok(Answer::Yes) | Err(Failure::ClosedPipe) => 0,
        Ok(Answer::No) => 1,
        Ok(Answer::Unreadable) => 2,
        Err(Failure::Nothing(reason)) => {
            remark(reason);
            1
        }
        Err(Failure::Error(message)) => {
            remark(format_args!("error: {message}"));
            2
        }
        Err(Failure::GaveUp(reason)) => {
            remark(format_args!("gave up: {reason}"));
            3
        }
    })
}
