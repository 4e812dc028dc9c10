//! One graded output, with its text and its boards.

use super::input::{Input, Lines};
use super::selection::Selection;
use crate::app::tabs::identity::{self, Identity};
use crate::board::{Board, Solution};
use crate::grade::{Assignment, Goal, Grade, Problem, Unreadable, WrongStep};
use crate::report::Malformed;
use crate::solve::PuzzleId;
use crate::task::{Stopped, Task};

/// All of 14×14 can be browsed. Past this, boards are checked and not kept.
const MAX_KEPT_BOARDS: usize = 400_000;

/// A board of the output.
pub(super) struct OutputBoard {
    /// Where it starts, from 1.
    pub line: usize,
    pub board: Result<Board, Malformed>,
    pub is_solution: bool,
}

pub struct Output {
    pub input: Input,
    pub(super) grade: Grade,
    pub(super) assignment: Assignment,
    pub(super) lines: Lines,
    pub(super) boards: Vec<OutputBoard>,
    /// The solutions that were asked for and are not there, with their numbers. Their rows follow the text's.
    pub(super) missing: Vec<(u128, Solution)>,
    /// The lines that make it unreadable, from 1.
    pub(super) doubtful_lines: Vec<usize>,
    /// One for each board, or none.
    pub(super) puzzles: Vec<PuzzleId>,
    /// Its boards are puzzles that nobody has begun, so that their missing queens are no fault.
    pub(super) is_worksheet: bool,
    pub(super) selection: Option<Selection>,
}

impl Output {
    pub fn grade(input: Input, assignment: Assignment, task: &Task) -> Result<Self, Stopped> {
        let bytes = match input.bytes() {
            Ok(bytes) => bytes,
            Err(error) => return Ok(Self::unreadable(input, assignment, error.to_string())),
        };
        let mut boards = Vec::new();
        let mut keep = |line, board: &Result<Board, Malformed>| {
            if boards.len() < MAX_KEPT_BOARDS {
                let is_solution = board.as_ref().is_ok_and(Board::is_solution);
                boards.push(OutputBoard { line, board: board.clone(), is_solution });
            }
        };
        let mut grade = Grade::showing_boards(bytes[..].into(), &assignment, assignment.purpose(), task, &mut keep)?;
        // What was read before an error, or turned out to be a total, is no board.
        if grade.sections.iter().all(|tally| tally.boards == 0) {
            boards.clear();
        }
        let puzzles = identity::names_in_set(&bytes, boards.len());
        let is_untouched = |board: &Board| board.queens() == board.locked() && !board.is_solution();
        let is_worksheet =
            !puzzles.is_empty() && boards.iter().all(|printed| printed.board.as_ref().is_ok_and(is_untouched));
        if is_worksheet {
            grade.findings.clear();
        }
        let lacks_any = assignment.goal == Goal::All && !is_worksheet;
        let mut output = Self {
            missing: if lacks_any { grade.missing().copied().collect() } else { Vec::new() },
            doubtful_lines: grade.unreadable.as_ref().map(Unreadable::lines).unwrap_or_default(),
            lines: Lines::of(&bytes),
            selection: None,
            input,
            grade,
            assignment,
            boards,
            puzzles,
            is_worksheet,
        };
        output.selection = output.first_selection();
        Ok(output)
    }

    /// For an output that is not there to be read.
    pub(super) fn unreadable(input: Input, assignment: Assignment, cause: String) -> Self {
        Self {
            input,
            grade: Grade::unreadable(Unreadable::File(cause)),
            assignment,
            lines: Lines::default(),
            boards: Vec::new(),
            missing: Vec::new(),
            doubtful_lines: Vec::new(),
            puzzles: Vec::new(),
            is_worksheet: false,
            selection: None,
        }
    }

    pub(super) fn row_count(&self) -> usize {
        self.lines.count() + self.missing.len()
    }

    pub(super) fn has_faults(&self) -> bool {
        !self.grade.findings.is_empty() || !self.missing.is_empty()
    }

    pub(super) fn wrong_step(&self) -> Option<&WrongStep> {
        self.grade.findings.iter().find_map(|finding| match &finding.problem {
            Problem::Step(step) => Some(step),
            _ => None,
        })
    }

    /// Which puzzle one of its boards is, if it is one.
    pub(super) fn identity(&self, board: &Board) -> Option<Identity> {
        let mut named = self.puzzles.iter().zip(&self.boards);
        match named.find(|(id, own)| id.size == board.size() && own.board.as_ref().ok() == Some(board)) {
            Some((&id, _)) => Some(Identity::Named(id)),
            None => (!board.locked().is_empty()).then_some(Identity::Unnamed),
        }
    }
}
