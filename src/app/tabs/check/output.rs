//! One graded output, and the lists of it that can be browsed.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use crate::app::tabs::identity::{self, Identity};
use crate::board::{Board, Solution};
use crate::format::{Purpose, Reading};
use crate::grade::{Assignment, Goal, Grade, Problem, Remark, Unreadable, WrongStep};
use crate::report::{Malformed, Verdict};
use crate::solve::PuzzleId;
use crate::store;
use crate::task::{Stopped, Task};
use crate::words::{grouped, sentence};

/// All of 14×14 can be browsed. Past this, boards are checked and not kept.
const KEPT_BOARDS: usize = 400_000;

/// Text to read, kept so that it can be read in another way.
#[derive(Clone)]
pub struct Input {
    pub name: String,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Bytes(Arc<Vec<u8>>),
    /// A class's files are read when they are opened.
    File(PathBuf),
}

impl Input {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, origin: Origin::Bytes(Arc::new(bytes)) }
    }

    pub(super) fn of_file(name: String, path: PathBuf) -> Self {
        Self { name, origin: Origin::File(path) }
    }

    pub fn bytes(&self) -> Result<Arc<Vec<u8>>, store::FileError> {
        match &self.origin {
            Origin::Bytes(bytes) => Ok(bytes.clone()),
            Origin::File(path) => store::read(path).map(Arc::new),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub(super) list: List,
    pub(super) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum List {
    Findings,
    Missing,
    Boards,
}

pub struct Output {
    pub input: Input,
    pub grade: Grade,
    pub(super) assignment: Assignment,
    pub(super) notes: Vec<String>,
    pub(super) selection: Option<Selection>,
    missing: Vec<(u128, Solution)>,
    boards: Vec<Result<Board, Malformed>>,
    /// How many there are, kept or not.
    board_count: usize,
    /// One for each board, or none.
    puzzles: Vec<PuzzleId>,
    /// Its boards are puzzles that nobody has begun, so that their missing queens are no fault.
    pub(super) is_worksheet: bool,
}

impl Output {
    pub fn grade(input: Input, assignment: Assignment, task: &Task) -> Result<Self, Stopped> {
        Self::grade_showing(input, assignment, assignment.purpose(), task, |_| {})
    }

    /// Reads the input as any board, and not as a program's answer. Gives up at the second board, so that a long output
    /// costs next to nothing.
    pub fn open_unless_several(input: Input, assignment: Assignment, task: &Task) -> Result<Option<Self>, Stopped> {
        let attempt = task.branch();
        let mut boards = 0;
        let output = Self::grade_showing(input, assignment, Purpose::Open, &attempt, |board| {
            boards += usize::from(board.is_ok());
            if boards > 1 {
                attempt.cancel();
            }
        });
        task.check()?;
        Ok(output.ok())
    }

    fn grade_showing(
        input: Input,
        assignment: Assignment,
        purpose: Purpose,
        task: &Task,
        mut on_board: impl FnMut(&Result<Board, Malformed>),
    ) -> Result<Self, Stopped> {
        let mut boards = Vec::new();
        let mut board_count = 0;
        let mut keep = |board: &Result<Board, Malformed>| {
            on_board(board);
            board_count += 1;
            if boards.len() < KEPT_BOARDS {
                boards.push(board.clone());
            }
        };
        let grade = match input.bytes() {
            Ok(bytes) => Grade::showing_boards(bytes[..].into(), &assignment, purpose, task, &mut keep)?,
            Err(error) => Grade::unreadable(Unreadable::File(error.to_string())),
        };
        // What was read before an error, or turned out to be a total, is no board.
        if grade.sections.iter().all(|tally| tally.boards == 0) {
            boards.clear();
        }
        let mut notes = grade.notes();
        if grade.unlisted_findings > 0 {
            notes.push(format!("Past these findings, {} more boards are at fault.", grouped(grade.unlisted_findings)));
        }
        let is_set = assignment.goal == Goal::All || assignment.goal == Goal::One && board_count > 1;
        let missing = grade.missing().filter(|_| is_set).copied().collect();
        let puzzles = identity::names_in_set(&input.bytes().unwrap_or_default(), board_count);
        let is_untouched = |board: &Board| board.queens() == board.locked() && !board.is_solution();
        let is_worksheet = !puzzles.is_empty() && boards.iter().all(|board| board.as_ref().is_ok_and(is_untouched));
        let selection = None;
        let mut output =
            Self { input, grade, assignment, notes, selection, missing, boards, board_count, puzzles, is_worksheet };
        output.selection = output.first_selection();
        Ok(output)
    }

    fn first_selection(&self) -> Option<Selection> {
        let findings = &self.grade.findings[..self.len(List::Findings)];
        let step = findings.iter().position(|finding| matches!(finding.problem, Problem::Step(_)));
        if let Some(index) = step.or_else(|| findings.iter().position(|finding| finding.board.is_some())) {
            return Some(Selection { list: List::Findings, index });
        }
        let list = [List::Findings, List::Boards, List::Missing].into_iter().find(|&list| self.len(list) > 0)?;
        let is_last = list == List::Boards && self.assignment.goal == Goal::Last;
        Some(Selection { list, index: if is_last { self.boards.len() - 1 } else { 0 } })
    }

    /// Ignores a row of the output that this one has replaced.
    pub(super) fn select(&mut self, selection: Selection) {
        if selection.index < self.len(selection.list) {
            self.selection = Some(selection);
        }
    }

    /// The board, if the output is one board and has nothing else to report.
    pub fn only_board(&self) -> Option<&Board> {
        let is_plain = self.grade.findings.iter().all(|finding| matches!(finding.problem, Problem::Board(_)));
        match &self.boards[..] {
            [Ok(board)] if is_plain && self.grade.reading.is_some() => Some(board),
            _ => None,
        }
    }

    /// How the boards were read, with what was skipped around them.
    pub fn reading(&self) -> Option<Reading> {
        let mut reading = self.grade.reading.clone()?;
        let skipped = self.grade.remarks.iter().filter(|remark| matches!(remark, Remark::Skipped(_)));
        reading.remarks.extend(skipped.map(ToString::to_string));
        Some(reading)
    }

    pub(super) fn wrong_step(&self) -> Option<&WrongStep> {
        self.grade.findings.iter().find_map(|finding| match &finding.problem {
            Problem::Step(step) => Some(step),
            _ => None,
        })
    }

    pub(super) fn len(&self, list: List) -> usize {
        match list {
            List::Findings | List::Missing if self.is_worksheet => 0,
            List::Findings => self.grade.findings.len(),
            List::Missing => self.missing.len(),
            List::Boards => self.boards.len(),
        }
    }

    pub(super) fn title(&self, list: List) -> &'static str {
        match list {
            List::Findings => "Findings",
            List::Missing => "Missing",
            List::Boards if self.is_worksheet => "Puzzles",
            List::Boards if self.board_count > KEPT_BOARDS => "First boards",
            List::Boards => "Boards",
        }
    }

    /// The selected board, if the selected row has one.
    pub(super) fn board(&self) -> Option<Cow<'_, Board>> {
        let Selection { list, index } = self.selection?;
        match list {
            List::Findings => self.grade.findings[index].board.as_ref().map(Cow::Borrowed),
            List::Missing => Some(Cow::Owned(self.missing[index].1.to_board())),
            List::Boards => self.boards[index].as_ref().ok().map(Cow::Borrowed),
        }
    }

    /// Which puzzle one of its boards is, if it is one.
    pub(super) fn identity(&self, board: &Board) -> Option<Identity> {
        let mut named = self.puzzles.iter().zip(&self.boards);
        match named.find(|(id, own)| id.size == board.size() && own.as_ref().ok() == Some(board)) {
            Some((&id, _)) => Some(Identity::Named(id)),
            None => (!board.locked().is_empty()).then_some(Identity::Unnamed),
        }
    }

    /// What there is to say about one row of a list.
    pub(super) fn explain(&self, Selection { list, index }: Selection) -> String {
        sentence(&match list {
            List::Findings => self.grade.findings[index].to_string(),
            List::Missing if self.grade.sections.len() > 1 => {
                let (number, solution) = &self.missing[index];
                format!("solution {} of {1}×{1} is missing", grouped(number), solution.size())
            }
            List::Missing => format!("solution {} is missing", grouped(self.missing[index].0)),
            List::Boards if self.is_worksheet => format!("puzzle {}", self.puzzles[index].code()),
            List::Boards => format!("board {}: {}", grouped(index + 1), self.explain_board(&self.boards[index])),
        })
    }

    fn explain_board(&self, board: &Result<Board, Malformed>) -> String {
        match board {
            Err(malformed) => format!("malformed at {malformed}"),
            // This is asked on every frame.
            Ok(board) if board.size() > Solution::MAX_SIZE => format!("{0}×{0}", grouped(board.size())),
            Ok(board) if board.is_solution() => "a solution".to_owned(),
            Ok(board) => Verdict::unnumbered(board).explain(self.grade.notation, board.size()),
        }
    }
}
