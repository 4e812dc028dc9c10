//! One pass over an output, which sorts it into boards, totals, a log and a crash.

use std::ops::ControlFlow;

use super::boards::{Boards, Printed, Section};
use super::log::{self, Replay};
use super::totals::{Claim, Totals};
use super::{Assignment, Finding, Goal, Problem, Unreadable, crash, hints};
use crate::board::Board;
use crate::format::{self, Item, Purpose, ReadError, Reading, Source};
use crate::report::{self, BOARDS_PER_CHECK, Fault, Malformed};
use crate::task::{Stopped, Task};

/// A title says what the output is in its first lines, or around its first board.
const LINES_WITH_TITLES: usize = 50;

/// The size, the total and a time.
const NUMBERS_AROUND_A_TOTAL: usize = 3;

/// Fewer digits than this are never read as a list.
const MIN_DIGIT_LIST_LEN: usize = 4;

/// All that an output holds.
pub(super) struct Transcript {
    pub boards: Boards,
    pub claims: Vec<Claim>,
    pub crash: Option<Finding>,
    pub log: Option<Replay>,
    pub reading: Option<Reading>,
    /// Whether some line stands for boards that were left out.
    pub has_cut_mark: bool,
    pub speaks_of_local_search: bool,
}

type Look<'a> = &'a mut dyn FnMut(&Result<Board, Malformed>);

impl Transcript {
    pub fn of(
        bytes: &[u8],
        assignment: &Assignment,
        task: &Task,
        look: Look,
    ) -> Result<Result<Self, Unreadable>, Stopped> {
        let mut source = match Source::decode(bytes) {
            Ok(source) => source,
            Err(error) => return Ok(Err(error.into())),
        };
        let asked = assignment.reading.size;
        let crash = crash::take(&mut source);
        let mut pass = Pass::new(assignment.goal, look);
        let log = match log::take(&mut source, assignment, task, &mut |line, board| pass.add_reached(line, board))? {
            Ok(log) => log,
            Err(error) => return Ok(Err(error.into())),
        };
        pass.has_log = log.is_some();
        let purpose = if assignment.goal == Goal::Last { Purpose::GradeLast } else { Purpose::Grade };
        let reading =
            format::scan(&mut source, &assignment.reading, purpose, format::MAX_BOARDS, &mut |source, item| {
                pass.add(source, item, task)
            });
        task.check()?;
        if pass.has_log && reading.is_err() && pass.lines == 0 {
            // What is left of a log need hold no board, and may still give a total.
            for (number, line) in (1..).zip(source.text.lines()).filter(|(_, line)| !line.is_empty()) {
                pass.totals.add_line(line, || number);
            }
        }
        let Pass {
            mut boards, totals, has_cut_mark, speaks_of_local_search, lone_number, is_first_a_word, count, ..
        } = pass;
        boards.finish(totals.has_denial());
        let mut transcript =
            Self { boards, claims: Vec::new(), crash, log, reading: None, has_cut_mark, speaks_of_local_search };

        if let Some(log) = &transcript.log {
            transcript.boards.sections.entry(log.size).or_insert_with(|| Section::new(log.size));
            transcript.claims = totals.beside_boards(1, Some(log.size));
            return Ok(Ok(transcript));
        }
        let is_number_alone =
            count == 1 && lone_number.is_some_and(|number| !is_board(&number, &transcript.boards, asked));
        // `None` and `True` could be the one square of the smallest board.
        let is_smallest = |last: &Printed| last.board.as_ref().is_ok_and(|board| board.size() == 1);
        let is_word_alone = count == 1 && is_first_a_word && transcript.boards.last.as_ref().is_some_and(is_smallest);
        let has_no_board = match &reading {
            Ok(_) => {
                is_number_alone
                    || is_word_alone
                    || transcript.boards.last.is_none() && transcript.boards.findings.is_empty()
            }
            Err(error) => may_be_only_totals(error, &source.text),
        };
        if has_no_board {
            let claims = claims_alone(&source, asked);
            if !claims.is_empty() || transcript.crash.is_some() {
                return Ok(Ok(Self { boards: Boards::default(), claims, ..transcript }));
            }
            if is_word_alone {
                return Ok(Err(ReadError::NoBoard.into()));
            }
        }
        match reading {
            Ok(reading) => transcript.reading = Some(reading),
            // Whatever else it printed, a program that crashed is wrong.
            Err(_) if transcript.crash.is_some() => return Ok(Ok(Self { boards: Boards::default(), ..transcript })),
            Err(error) => return Ok(Err(error.into())),
        }
        if let Some(error) = transcript.why_unreadable().filter(|_| transcript.crash.is_none()) {
            return Ok(Err(error.into()));
        }
        if assignment.goal != Goal::Last {
            transcript.claims = totals.beside_boards(transcript.boards.sections.len(), asked);
        }
        Ok(Ok(transcript))
    }

    /// A malformed board among others is the program's fault, unless it was saved in an encoding that lost some of it.
    fn why_unreadable(&self) -> Option<ReadError> {
        let findings = &self.boards.findings;
        let mut errors = findings.iter().filter_map(|finding| match &finding.problem {
            Problem::Board(report::Finding { fault: Fault::Malformed(error), .. }) => Some(error),
            _ => None,
        });
        if !self.boards.sections.is_empty() {
            return errors.find(|error| error.problem == format::SAVE_AS_UTF_8).cloned().map(ReadError::from);
        }
        errors.next().cloned().map(ReadError::from).or(findings.is_empty().then_some(ReadError::NoBoard))
    }
}

/// Whether the one board of an output, which is written as one `number`, is meant as a board.
fn is_board(number: &str, boards: &Boards, asked: Option<u32>) -> bool {
    let board = boards.last.as_ref().and_then(|last| last.board.as_ref().ok());
    let digits = number.len();
    match asked {
        Some(1) if number == "0" => true,
        None if number == "0" => false,
        Some(size) => {
            size as usize == digits && digits >= MIN_DIGIT_LIST_LEN
                || board.is_some_and(|board| board.is_solution() && board.size() > 1)
        }
        None => board.is_some_and(|board| board.queens().len() == digits),
    }
}

fn may_be_only_totals(error: &ReadError, text: &str) -> bool {
    match error {
        ReadError::NoBoard | ReadError::Counts { .. } => true,
        // `14,200` could be a pair.
        ReadError::Ambiguous(question) => {
            question.choices.iter().all(|choice| choice.options.base.is_some())
                && format::terms(text).iter().filter(|term| matches!(term, format::Term::Whole(_))).count()
                    <= NUMBERS_AROUND_A_TOTAL
                && !text.contains('(')
        }
        ReadError::Malformed(error) => error.problem == format::SAVE_AS_UTF_8,
        _ => false,
    }
}

fn claims_alone(source: &Source, asked: Option<u32>) -> Vec<Claim> {
    /// Far more than a table of every size that has been counted.
    const LONGEST: usize = 1 << 16;
    if source.text.len() > LONGEST {
        return Vec::new();
    }
    let mut totals = Totals::default();
    // An empty list may be spread over two lines.
    let text = source.text.replace("[\n]", "[]\n");
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.contains(|c: char| !"-=+|*_ ".contains(c))) {
        totals.add_line(line, || number);
    }
    totals.alone(asked)
}

struct Pass<'a> {
    look: Look<'a>,
    boards: Boards,
    totals: Totals,
    count: usize,
    lines: usize,
    has_log: bool,
    is_next_called_start: bool,
    has_cut_mark: bool,
    speaks_of_local_search: bool,
    /// The first board, if it is written as one number.
    lone_number: Option<String>,
    is_first_a_word: bool,
}

impl<'a> Pass<'a> {
    fn new(goal: Goal, look: Look<'a>) -> Self {
        Self {
            look,
            boards: Boards::new(goal),
            totals: Totals::default(),
            count: 0,
            lines: 0,
            has_log: false,
            is_next_called_start: false,
            has_cut_mark: false,
            speaks_of_local_search: false,
            lone_number: None,
            is_first_a_word: false,
        }
    }

    /// Takes a solution that a log has reached.
    fn add_reached(&mut self, line: usize, board: Board) {
        self.add_board(line, Ok(board), false);
    }

    fn add_board(&mut self, line: usize, board: Result<Board, Malformed>, is_fragment: bool) {
        (self.look)(&board);
        if let Ok(board) = &board {
            self.totals.add_board(board.size());
        }
        let is_called_start = std::mem::take(&mut self.is_next_called_start);
        self.boards.add(Printed { index: self.count, line, board, is_fragment, is_called_start });
        self.count += 1;
    }

    fn add(&mut self, source: &Source, item: Item, task: &Task) -> ControlFlow<()> {
        match item {
            Item::Board(entry) => {
                if self.count == 0 && !self.has_log {
                    let before = &source.text[..source.offset(entry.text)];
                    // What opens the line of the first board may give their number, as JSON does.
                    let opening = before.rsplit('\n').next().unwrap_or(before);
                    self.add_title(opening);
                    if opening.contains(char::is_alphabetic) {
                        self.totals.add_line(opening, || source.line(opening));
                    }
                    let number = entry.text.trim();
                    self.is_first_a_word = number.len() > 1 && number.bytes().all(|byte| byte.is_ascii_alphabetic());
                    let is_in_brackets = before.trim_end().ends_with(['[', '(', '{']);
                    let is_number = !is_in_brackets
                        && number.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
                        && number.split(',').skip(1).all(|group| group.len() == "000".len());
                    self.lone_number = is_number.then(|| number.to_owned());
                }
                // Beside a log, a board is a picture of some moment, or a solution that the log has shown already.
                let is_false_solution =
                    |board: &Board| board.queens().len() == board.size() as usize && board.has_conflict();
                if !self.has_log || entry.board.as_ref().is_ok_and(is_false_solution) {
                    self.add_board(source.line(entry.text.trim_start()), entry.board, entry.is_fragment);
                }
            }
            Item::Text(line) => {
                self.lines += 1;
                if self.lines <= LINES_WITH_TITLES {
                    self.add_title(line);
                }
                self.has_cut_mark = self.has_cut_mark || hints::marks_cut(line);
                self.totals.add_line(line, || source.line(line));
            }
        }
        let is_stopped = (self.count + self.lines).is_multiple_of(BOARDS_PER_CHECK) && task.check().is_err();
        if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn add_title(&mut self, text: &str) {
        self.is_next_called_start |= hints::marks_start(text);
        self.speaks_of_local_search |= hints::marks_local_search(text);
    }
}
