//! Judges a program's whole output: its boards, totals, log of steps and crashes. The boards themselves are judged by
//! [`crate::report`]. `docs/checking.md` and `docs/internals/reader.md` have the rules.
//!
//! ```
//! use queens::grade::{Assignment, Goal, Grade, Verdict};
//! use queens::task::Task;
//!
//! let assignment = Assignment::new(Some(6), Goal::All);
//! let grade = Grade::of(b"2 4 6 1 3 5\n", &assignment, &Task::new())?;
//! assert_eq!(grade.verdict, Verdict::Incomplete);
//! assert!(grade.headline().starts_with("1 of 4 solutions"));
//! # Ok::<(), queens::task::Stopped>(())
//! ```

mod boards;
mod claims;
mod class;
mod conclude;
mod crash;
mod feedback;
mod files;
mod finding;
mod headline;
mod hints;
mod log;
mod program;
mod roles;
mod submission;
mod text;
mod totals;
mod transcript;

use std::borrow::Cow;
use std::fmt;

pub use class::{Class, Row, is_sheet};
pub(crate) use feedback::Feedback;
pub use files::{files_in, folders_and_files_in};
pub use finding::{Finding, Problem, Remark, Unreadable};
pub use log::{Misstep, WrongStep};
pub use roles::{Role, SkippedLines};
pub(crate) use submission::{grade_unless_set_aside, name_within};

use self::roles::Roles;
use self::transcript::Transcript;
use crate::board::{Board, Notation};
use crate::format::{Purpose, Question, ReadError, ReadOptions, Reading};
use crate::report::{Cause, Malformed, Tally};
use crate::store::FileError;
use crate::task::{Stopped, Task};

/// What the program was to print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// A solution. Every board that is printed must be one; missing and repeated ones are no fault.
    #[default]
    One,
    /// Every solution, each once.
    All,
    /// A solution at the end, as a local search has. The boards before it are its way there.
    Last,
}

/// What was asked for, and how to read the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assignment {
    /// What the program was to print.
    pub goal: Goal,
    /// How to read the output. Its size is the one that was asked for; without one, each board is judged at its own.
    pub reading: ReadOptions,
}

impl Assignment {
    /// The assignment to reach `goal` on a board of `size`.
    pub fn new(size: Option<u32>, goal: Goal) -> Self {
        Self { goal, reading: ReadOptions { size, ..ReadOptions::default() } }
    }

    pub(crate) fn purpose(&self) -> Purpose {
        if self.goal == Goal::Last { Purpose::GradeLast } else { Purpose::Grade }
    }
}

/// Why grading ends without a judgement.
#[derive(Debug, thiserror::Error)]
enum GradeError {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl From<ReadError> for GradeError {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error.into())
    }
}

/// The one word that a grade starts with, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// All that was asked for is there, and nothing is wrong.
    Correct,
    /// Nothing is wrong, but something that was asked for is missing.
    Incomplete,
    /// A board, a step or a total is false, or the program crashed.
    Wrong,
    /// The output cannot be judged.
    Unreadable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Correct => "Correct",
            Self::Incomplete => "Incomplete",
            Self::Wrong => "Wrong",
            Self::Unreadable => "Unreadable",
        })
    }
}

/// The judgement on one output. It displays as the report that `queens-cli check` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The word.
    pub verdict: Verdict,
    /// Why, if the verdict is [`Verdict::Unreadable`].
    pub unreadable: Option<Unreadable>,
    /// What the output has of each size, least first.
    pub sections: Vec<Tally>,
    /// What is at fault, in the order of the text. Of the boards, the first thousand are listed.
    pub findings: Vec<Finding>,
    /// How many more boards are at fault.
    pub unlisted_findings: usize,
    /// The classic mistakes that fit. One alone is likely; of several, none is claimed.
    pub causes: Vec<Cause>,
    /// What is worth knowing, and no fault.
    pub remarks: Vec<Remark>,
    /// How the output names rows and columns, which the findings follow.
    pub notation: Notation,
    /// How the boards were read, if there are any. It holds none of them.
    pub reading: Option<Reading>,
    goal: Goal,
    roles: Option<Roles>,
    headline: String,
    /// Whether the headline says all that the sections would.
    are_sections_told: bool,
}

impl Grade {
    /// Grades an output, in memory that does not grow with the number of faulty boards.
    pub fn of(bytes: &[u8], assignment: &Assignment, task: &Task) -> Result<Self, Stopped> {
        Self::showing_boards(bytes.into(), assignment, assignment.purpose(), task, &mut |_, _| {})
    }

    /// The same, with no copy of the text.
    #[doc(hidden)]
    pub fn of_owned(bytes: Vec<u8>, assignment: &Assignment, task: &Task) -> Result<Self, Stopped> {
        Self::showing_boards(bytes.into(), assignment, assignment.purpose(), task, &mut |_, _| {})
    }

    /// A file that could not be read is [`Verdict::Unreadable`].
    fn of_read(output: Result<Vec<u8>, FileError>, assignment: &Assignment, task: &Task) -> Result<Self, Stopped> {
        match output {
            Ok(bytes) => Self::of_owned(bytes, assignment, task),
            Err(error) => Ok(Self::unreadable(Unreadable::File(error.to_string()))),
        }
    }

    /// Grades an output, and shows each board with its line to `on_board`, in the order in which findings count them.
    pub(crate) fn showing_boards(
        bytes: Cow<[u8]>,
        assignment: &Assignment,
        purpose: Purpose,
        task: &Task,
        on_board: &mut dyn FnMut(usize, &Result<Board, Malformed>),
    ) -> Result<Self, Stopped> {
        let transcript = Transcript::of(bytes, assignment, purpose, task, on_board);
        match transcript.and_then(|transcript| conclude::grade(transcript, assignment, task)) {
            Ok(grade) => Ok(grade),
            Err(GradeError::Unreadable(cause)) => Ok(Self::unreadable(cause)),
            Err(GradeError::Stopped(stopped)) => Err(stopped),
        }
    }

    /// The grade of an output that cannot be judged.
    pub fn unreadable(cause: Unreadable) -> Self {
        let headline = match cause {
            Unreadable::Text(ReadError::NoBoard) => {
                "found no board and no total; print each board as a grid of Q and dots, and a total as \"Total: 92\""
                    .to_owned()
            }
            _ => cause.to_string(),
        };
        Self { headline, unreadable: Some(cause), ..Self::blank(Verdict::Unreadable, Goal::One) }
    }

    fn blank(verdict: Verdict, goal: Goal) -> Self {
        Self {
            verdict,
            unreadable: None,
            sections: Vec::new(),
            findings: Vec::new(),
            unlisted_findings: 0,
            causes: Vec::new(),
            remarks: Vec::new(),
            notation: Notation::ZeroBased,
            reading: None,
            goal,
            roles: None,
            headline: String::new(),
            are_sections_told: true,
        }
    }

    /// The reason for the verdict, to follow its word: "52 of 92 solutions, none wrong", say.
    pub fn headline(&self) -> &str {
        &self.headline
    }

    /// What a line of the output, counted from 1, was taken for. Returns `None` if the output is unreadable, and past
    /// eight million lines.
    pub fn role(&self, line: usize) -> Option<Role> {
        self.roles.as_ref()?.get(line)
    }

    /// The question that has to be answered before the output can be judged, if that is why it is unreadable.
    pub(crate) fn question(&self) -> Option<&Question> {
        match &self.unreadable {
            Some(Unreadable::Text(ReadError::Ambiguous(question))) => Some(question),
            _ => None,
        }
    }

    /// Whether the boards look like the steps of a search, so that [`Goal::Last`] may be what was meant.
    pub(crate) fn suggests_last(&self) -> bool {
        self.remarks.contains(&Remark::LooksLikeSteps) || self.unreadable == Some(Unreadable::Steps)
    }
}
