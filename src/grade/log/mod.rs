//! A log of steps, checked as a search.
//!
//! `sentence` reads a line, `format` finds how the whole log counts and which way it goes, and `search` follows it.
//! `local` follows a local search, which has no depth.

mod format;
mod local;
mod search;
mod sentence;

use std::fmt;

use self::format::LogFormat;
use self::search::LoggedSearch;
use self::sentence::LogLine;
use super::roles::Roles;
use super::{Assignment, Finding, Goal, GradeError, Problem, Role};
use crate::board::{Board, Line, Notation, Solution, Square, TooLarge};
use crate::format::{ReadError, Source};
use crate::task::{Stopped, Task};
use crate::trace::Trace;
use crate::words::counted;

/// How many lines are followed before asking whether the task has been stopped.
const LINES_PER_CHECK: usize = 1 << 14;

/// A program that puts a queen down first and tests her then has done so at least this often, even on 4×4.
const MIN_TRIALS: usize = 3;

/// The first step of a log that no correct search takes. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongStep {
    /// Which step it is, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub misstep: Misstep,
    /// The size of the board.
    pub size: u32,
    /// Whether the log fills columns. [`Trace`] fills rows, so its board is then the log's, transposed.
    pub is_by_column: bool,
    /// The choice in each line down to the square in question, as [`Trace::go_to`] takes it, if there is such a moment.
    path: Option<Vec<u8>>,
    notation: Notation,
}

/// What is wrong with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misstep {
    /// A queen is put on the first square, which the queen on the second attacks.
    Attacked(Square, Square),
    /// This square is not on the board.
    OffBoard(Square),
    /// This square is rejected, though it is safe.
    RejectedSafe(Square),
    /// This safe square is never tried.
    Skipped(Square),
    /// The search goes back past this queen, and does not take her off.
    NotRemoved(Square),
    /// A queen is taken off this square, which has none.
    NoQueen(Square),
    /// The search goes on to this square, though the line before has no queen.
    LineLeftEmpty(Square),
    /// A solution is reported with only this many queens on the board.
    NoSolution(u32),
    /// A solution is given the first number, and should have the second.
    Miscounted(u128, u128),
    /// A row is said to have no square left, though this one is safe.
    FalseWipeout(Square),
    /// A local search claims the first number of attacking pairs, and its board has the second.
    WrongPairs(u64, u64),
}

impl WrongStep {
    /// The moment at which the correct search is where the log went wrong, unless the log takes another order of lines.
    pub fn trace(&self, task: &Task) -> Result<Option<Trace>, Stopped> {
        let (Some(path), Ok(mut trace)) = (self.path(), Trace::new(self.size)) else { return Ok(None) };
        Ok(trace.go_to(path, task)?.then_some(trace))
    }

    /// The path that [`Trace::go_to`] takes to that moment.
    pub(crate) fn path(&self) -> Option<&[u8]> {
        if self.size <= crate::trace::MAX_SIZE { self.path.as_deref() } else { None }
    }
}

impl fmt::Display for WrongStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |square| self.notation.square(square, self.size);
        match self.misstep {
            Misstep::Attacked(square, attacker) => {
                let line = attacker.line_to(square).map_or("square", Line::noun);
                write!(f, "a queen is put on {}, which the queen on {} attacks ({line})", name(square), name(attacker))
            }
            Misstep::OffBoard(square) => write!(f, "{} is off the {1}×{1} board", name(square), self.size),
            Misstep::RejectedSafe(square) => write!(f, "{} is rejected, but no queen attacks it", name(square)),
            Misstep::Skipped(square) => write!(f, "the search passes over {}, which is safe", name(square)),
            Misstep::NotRemoved(queen) => {
                write!(f, "the search goes back, but the queen on {} was not taken off", name(queen))
            }
            Misstep::NoQueen(square) => write!(f, "a queen is taken off {}, where there is none", name(square)),
            Misstep::LineLeftEmpty(square) => {
                let line = if self.is_by_column { "column" } else { "row" };
                write!(f, "the search goes on to {}, but the {line} before it has no queen", name(square))
            }
            Misstep::NoSolution(queens) => write!(f, "a solution is reported with {queens} of {} queens", self.size),
            Misstep::Miscounted(given, right) => write!(f, "solution {right} is given the number {given}"),
            Misstep::FalseWipeout(square) => {
                write!(f, "a row is said to have no square left, but {} is safe", name(square))
            }
            Misstep::WrongPairs(given, right) => {
                write!(f, "the search claims {}, but its board has {right}", counted(given, "attacking pair"))
            }
        }
    }
}

/// What following a log has shown.
pub(super) struct Replay {
    pub size: u32,
    pub notation: Notation,
    pub first_line: usize,
    pub steps: usize,
    pub wrong_step: Option<Finding>,
    /// How many attacking pairs are left where a local search gives up.
    pub stuck: Option<u64>,
}

/// Follows the log in a text, if it is one, and takes its lines out. Each solution goes to `reached`, with its line.
pub(super) fn take(
    source: &mut Source,
    assignment: &Assignment,
    task: &Task,
    roles: &mut Roles,
    reached: &mut dyn FnMut(usize, Board),
) -> Result<Option<Replay>, GradeError> {
    let mark_step = |line| roles.set(line, Role::Step);
    let is_step = |line: &str| LogLine::of(line).is_some();
    if let Some(start) = local::start(&source.text) {
        let replay = local::follow(&source.text, start, task, reached)?;
        source.empty_lines(is_step, mark_step);
        return Ok(Some(replay));
    }
    if !format::is_log(&source.text) {
        return Ok(None);
    }
    // The moves of a local search are its own affair, if it prints where they lead.
    let has_board = |line: &str| {
        !is_step(line) && ((line.contains('Q') && line.contains(['.', '_', '-', '|'])) || line.contains('['))
    };
    if assignment.goal == Goal::Last && source.text.lines().any(has_board) {
        source.empty_lines(is_step, mark_step);
        return Ok(None);
    }
    let format = LogFormat::of(&source.text, assignment, task)?;
    TooLarge::check(format.size, Solution::MAX_SIZE, "a log of steps").map_err(ReadError::from)?;
    let follow = |places_before_testing, reached: &mut dyn FnMut(usize, Board)| -> Result<_, Stopped> {
        let mut search = LoggedSearch::new(&format, places_before_testing);
        for (line, text) in (1..).zip(source.text.lines()) {
            if line % LINES_PER_CHECK == 0 {
                task.check()?;
            }
            if let Some(sentence) = LogLine::of(text)
                && search.take(line, sentence, reached).is_break()
            {
                return Ok(search);
            }
        }
        search.finish();
        Ok(search)
    };
    let places_before_testing =
        format.has_only_tries || (!format.is_own_trace && follow(true, &mut |_, _| {})?.trials() >= MIN_TRIALS);
    let search = follow(places_before_testing, reached)?;
    let steps = search.steps();
    let wrong_step = search.into_wrong_step().map(|(line, step, board)| Finding::new(line, Problem::Step(step), board));
    let replay = Replay {
        size: format.size,
        notation: format.notation,
        first_line: format.first_line,
        steps,
        wrong_step,
        stuck: None,
    };
    source.empty_lines(is_step, mark_step);
    Ok(Some(replay))
}
