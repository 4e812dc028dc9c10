//! One pass over an output, which sorts it into boards, totals, a log, a crash and other text.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::boards::{Boards, PrintedBoard, SizeSection};
use super::crash::{self, Crash};
use super::log::{self, Replay};
use super::roles::Roles;
use super::totals::{Claim, Totals};
use super::{Assignment, Finding, Goal, GradeError, Problem, Role, Unreadable, hints, program};
use crate::board::Board;
use crate::format::{self, BoardEntry, Item, MIN_BOARD_SIZE, Malformed, Purpose, ReadError, Reading, Source};
use crate::report::{self, BOARDS_PER_CHECK, Fault};
use crate::task::Task;

/// A title says what the output is in its first lines, or around its first board.
const LINES_WITH_TITLES: usize = 50;

/// Far more than a table of every size that has been counted.
const MAX_LEN_OF_TOTALS: usize = 1 << 16;

/// The size, the total and a time.
const NUMBERS_AROUND_A_TOTAL: usize = 3;

/// All that an output holds.
#[derive(Default)]
pub(super) struct Transcript {
    pub boards: Boards,
    pub claims: Vec<Claim>,
    pub crash: Option<Finding>,
    pub log: Option<Replay>,
    pub reading: Option<Reading>,
    pub roles: Roles,
    /// Whether some line stands for boards that were left out.
    pub has_cut_mark: bool,
    pub speaks_of_local_search: bool,
    has_text_before_boards: bool,
}

type OnBoard<'a> = &'a mut dyn FnMut(usize, &Result<Board, Malformed>);

impl Transcript {
    pub fn of(
        bytes: Cow<[u8]>,
        assignment: &Assignment,
        purpose: Purpose,
        task: &Task,
        on_board: OnBoard,
    ) -> Result<Self, GradeError> {
        let mut source = Source::decode(bytes)?;
        let mut roles = Roles::default();
        let crash = crash::take(&mut source, &mut roles);
        if program::is_program(&source.text) {
            return Err(Unreadable::Program.into());
        }
        let answer = Self::of_answer(&mut source, roles.clone(), assignment, purpose, task, on_board);
        match (answer, crash) {
            (Ok(transcript), Some(Crash { finding, is_the_programs: true })) => {
                Ok(Self { crash: Some(finding), ..transcript })
            }
            (Ok(mut transcript), Some(Crash { finding, .. })) => {
                transcript.roles.set(finding.line, Role::Skipped);
                Ok(transcript)
            }
            // Whatever else it printed, a program that crashed is wrong.
            (Err(GradeError::Unreadable(cause)), Some(crash))
                if crash.is_the_programs || cause == ReadError::NoBoard.into() =>
            {
                Ok(Self { crash: Some(crash.finding), roles, ..Self::default() })
            }
            (answer, _) => answer,
        }
    }

    fn of_answer(
        source: &mut Source,
        mut roles: Roles,
        assignment: &Assignment,
        purpose: Purpose,
        task: &Task,
        on_board: OnBoard,
    ) -> Result<Self, GradeError> {
        let asked = assignment.reading.size;
        let mut pass = Pass::new(assignment, on_board);
        pass.transcript.log =
            log::take(source, assignment, task, &mut roles, &mut |line, board| pass.add_board(line, Ok(board), false))?;
        pass.transcript.roles = roles.clone();
        let reading = format::scan(source, &assignment.reading, purpose, format::MAX_BOARDS, &mut |source, item| {
            pass.add(source, item, task)
        });
        task.check()?;
        if pass.transcript.log.is_some() && reading.is_err() && pass.lines == 0 {
            // What is left of a log need hold no board, and may still give a total.
            for line in source.text.lines().filter(|line| !line.trim().is_empty()) {
                pass.add_text(source, line);
            }
        }
        let Pass { mut transcript, totals, has_queens, .. } = pass;
        transcript.boards.finish(totals.has_denial());
        if let Some(log) = &transcript.log {
            transcript.boards.sections.entry(log.size).or_insert_with(|| SizeSection::new(log.size));
            transcript.claims = totals.beside_boards(1, Some(log.size));
            return Ok(transcript);
        }

        let may_be_totals = match &reading {
            Ok(_) => !has_queens && transcript.boards.sections.is_empty(),
            Err(error) => may_be_only_totals(error, &source.text),
        };
        if may_be_totals
            && !format::is_board_file(&source.text)
            && let Some(only_totals) = Self::of_totals(source, roles, asked)?
        {
            return Ok(only_totals);
        }
        transcript.reading = Some(reading?);
        transcript.check_reading(asked)?;
        if assignment.goal != Goal::Last {
            transcript.claims = totals.beside_boards(transcript.boards.sections.len(), asked);
        }
        Ok(transcript)
    }

    /// The output as one that has totals and no boards, or `None` if it has no totals either.
    fn of_totals(source: &Source, roles: Roles, asked: Option<u32>) -> Result<Option<Self>, Unreadable> {
        if source.text.len() > MAX_LEN_OF_TOTALS {
            return Ok(None);
        }
        // An empty list may be spread over two lines.
        let text = source.text.replace("[\n]", "[]\n");
        let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(|c: char| !"-=+|*_ ".contains(c)));
        let mut totals = Totals::default();
        for (number, line) in lines.clone() {
            totals.add_line(line, || number);
        }
        let mut transcript = Self { claims: totals.alone(asked), roles, ..Self::default() };
        if transcript.claims.is_empty() {
            return Ok(None);
        }
        let others = lines.filter(|(number, _)| transcript.claims.iter().all(|claim| claim.line != *number));
        if let Some(line) = format::first_like_a_board(others.clone()) {
            return Err(Unreadable::UnreadBoard(line));
        }
        for (number, _) in others.filter(|(_, line)| format::says_something(line)) {
            transcript.roles.set(number, Role::Skipped);
        }
        Ok(Some(transcript))
    }

    /// A malformed board among others is the program's fault, unless it was saved in an encoding that lost some of it.
    fn check_reading(&self, asked: Option<u32>) -> Result<(), ReadError> {
        // A console cuts at the very start. After other text, the first rows are more likely misread.
        if let Some(error) = &self.boards.first_fragment
            && self.has_text_before_boards
            && !self.has_cut_mark
        {
            return Err(error.clone().into());
        }
        let findings = &self.boards.findings;
        let mut errors = findings.iter().filter_map(|finding| match &finding.problem {
            Problem::Board(report::Finding { fault: Fault::Malformed(error), .. }) => Some(error),
            _ => None,
        });
        // Tiny boards among broken ones are the pieces of something that was misread.
        let is_meant =
            |&size: &u32| size as usize >= MIN_BOARD_SIZE || Some(size) == asked || errors.clone().next().is_none();
        let has_boards = self.boards.sections.keys().any(is_meant);
        match errors.find(|error| !has_boards || error.is_lost_byte) {
            Some(error) => Err(error.clone().into()),
            None if !has_boards && findings.is_empty() => Err(ReadError::NoBoard),
            None => Ok(()),
        }
    }
}

fn may_be_only_totals(error: &ReadError, text: &str) -> bool {
    match error {
        ReadError::NoBoard | ReadError::Counts { .. } | ReadError::Malformed(_) => true,
        // `14,200` could be a pair.
        ReadError::Ambiguous(question) if text.len() <= MAX_LEN_OF_TOTALS => {
            let numbers = format::terms(text).iter().filter(|term| matches!(term, format::Term::Whole(_))).count();
            let is_about_pairs = question.choices.iter().all(|choice| choice.options.base.is_some());
            is_about_pairs && numbers <= NUMBERS_AROUND_A_TOTAL && !text.contains('(')
        }
        _ => false,
    }
}

/// Whether a text is the `(92, [` before a function's list of solutions.
fn opens_tuple(text: &str) -> bool {
    text.starts_with('(') && text.ends_with('[')
}

struct Pass<'a> {
    on_board: OnBoard<'a>,
    transcript: Transcript,
    totals: Totals,
    count: usize,
    lines: usize,
    /// Whether some board has a queen, even one that is not judged.
    has_queens: bool,
}

impl<'a> Pass<'a> {
    fn new(assignment: &Assignment, on_board: OnBoard<'a>) -> Self {
        let transcript = Transcript { boards: Boards::new(assignment.goal), ..Transcript::default() };
        Self { on_board, transcript, totals: Totals::default(), count: 0, lines: 0, has_queens: false }
    }

    fn add(&mut self, source: &Source, item: Item, task: &Task) -> ControlFlow<()> {
        match item {
            Item::Board(entry) => self.add_entry(source, entry),
            Item::Text(line) => self.add_text(source, line),
        }
        let is_stopped = (self.count + self.lines).is_multiple_of(BOARDS_PER_CHECK) && task.check().is_err();
        if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn add_entry(&mut self, source: &Source, entry: BoardEntry) {
        let has_log = self.transcript.log.is_some();
        if self.count == 0 && !has_log {
            let before = &source.text[..source.offset(entry.text)];
            self.transcript.has_text_before_boards = self.transcript.roles.has_skipped_lines();
            // What opens the line of the first board may give their number, as JSON or a tuple does.
            let opening = before.rsplit('\n').next().unwrap_or(before);
            self.transcript.speaks_of_local_search |= hints::marks_local_search(opening);
            let opening = opening.trim_matches(['(', '[', ',', ' ']);
            if opening.contains(char::is_alphabetic) || opens_tuple(before) {
                self.totals.add_line(opening, || source.line(opening));
            }
        }
        // Beside a log, a board is a picture of some moment, or a solution that the log has shown already.
        let is_false_solution = |board: &Board| board.queens().len() == board.size() as usize && board.has_conflict();
        if !has_log || entry.board.as_ref().is_ok_and(is_false_solution) {
            self.add_board(source.line(entry.text.trim_start()), entry.board, entry.is_fragment);
        }
    }

    fn add_board(&mut self, line: usize, board: Result<Board, Malformed>, is_fragment: bool) {
        (self.on_board)(line, &board);
        if let Ok(board) = &board {
            self.totals.add_board(board.size());
            self.has_queens |= !board.queens().is_empty();
        }
        self.transcript.boards.add(PrintedBoard { index: self.count, line, board, is_fragment });
        self.count += 1;
    }

    fn add_text(&mut self, source: &Source, line: &str) {
        self.lines += 1;
        let transcript = &mut self.transcript;
        if self.lines <= LINES_WITH_TITLES {
            transcript.speaks_of_local_search |= hints::marks_local_search(line);
        }
        transcript.has_cut_mark = transcript.has_cut_mark || hints::marks_cut(line);
        if format::says_something(line) {
            transcript.roles.set(source.line(line), Role::Skipped);
        }
        self.totals.add_line(line, || source.line(line));
    }
}
