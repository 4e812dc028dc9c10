//! Whether a text is a log, and its habits: what it counts from, which way it goes, and what it leaves unsaid.

use std::collections::BTreeSet;

use super::LINES_PER_CHECK;
use super::sentence::{Action, LogLine};
use crate::board::{Notation, Square};
use crate::format::{Base, Statement};
use crate::grade::{Assignment, Goal};
use crate::task::{Stopped, Task};

/// A search turns back within this many lines, even with a picture of each step.
pub(super) const OPENING_LINES: usize = 2000;

/// Fewer lines that say "trying" may be titles.
const MIN_TRIES: usize = 4;

/// Two numbers that name a square.
type Coordinates = (u32, u32);

/// Whether the text tells the steps of a search. Sentences that only list whole boards do not.
pub(super) fn is_log(text: &str) -> bool {
    let sentences: Vec<LogLine> = text.lines().take(OPENING_LINES).filter_map(LogLine::of).collect();
    let squares_of = |action| {
        sentences.iter().filter(move |sentence| sentence.action == action).filter_map(|sentence| sentence.square)
    };
    let mut places: Vec<Coordinates> = squares_of(Action::Place).collect();
    if places.is_empty() {
        return squares_of(Action::Try).count() >= MIN_TRIES;
    }
    if squares_of(Action::Remove).chain(squares_of(Action::Reject)).next().is_some() {
        return true;
    }
    // No list of queens is written in the very words that we ask a log to have.
    let is_in_our_words = |line: &str| line.starts_with("place ") && line.split_whitespace().count() == 3;
    if text.lines().take(OPENING_LINES).filter(|line| is_in_our_words(line)).count() == places.len() && places.len() > 1
    {
        return true;
    }
    let first = places.iter().map(|&(row, column)| row.min(column)).min().unwrap_or(0).min(1);
    for (row, column) in &mut places {
        *row -= first;
        *column -= first;
    }
    let is_whole_text = text.lines().nth(OPENING_LINES).is_none();
    let transposed: Vec<Coordinates> = places.iter().map(|&(row, column)| (column, row)).collect();
    places.len() > 1 && !are_boards(&places, is_whole_text) && !are_boards(&transposed, is_whole_text)
}

/// Whether some squares are whole boards one after another: each row in turn, or all rows and columns in any order.
fn are_boards(places: &[Coordinates], is_whole_text: bool) -> bool {
    let all_are = |mut boards: Vec<&[Coordinates]>, is_board: &dyn Fn(&[Coordinates]) -> bool| {
        if !is_whole_text && boards.len() > 1 {
            boards.pop();
        }
        boards.into_iter().all(is_board)
    };
    let goes_down = |board: &[Coordinates]| {
        (0..).zip(board).all(|(index, &(row, column))| row == index && (column as usize) < board.len())
    };
    let size = places.iter().map(|&(row, column)| row.max(column) as usize + 1).max().unwrap_or(1);
    let is_permutation = |board: &[Coordinates]| {
        let (rows, columns): (BTreeSet<u32>, BTreeSet<u32>) = board.iter().copied().unzip();
        rows.len() == size && columns.len() == size
    };
    all_are(places.chunk_by(|_, next| next.0 > 0).collect(), &goes_down)
        || all_are(places.chunks(size).collect(), &is_permutation)
}

pub(super) struct LogFormat {
    pub size: u32,
    pub notation: Notation,
    /// The number of the first row and column.
    first: u32,
    /// Whether the pairs are (column, row).
    is_swapped: bool,
    /// Whether the search fills a column at a time.
    pub is_by_column: bool,
    /// Whether it often leaps over lines, as a search does that picks the line with the fewest squares left.
    pub picks_lines: bool,
    pub has_removals: bool,
    pub has_only_tries: bool,
    pub is_own_trace: bool,
    /// Whether it speaks of looking ahead, by which it may reject a square that is safe.
    pub looks_ahead: bool,
    /// Whether the search was to find every solution.
    pub wants_all: bool,
    pub first_line: usize,
    /// After this line, no queen is placed.
    pub last_placing_line: usize,
}

/// What the placings, or the tries, show.
#[derive(Default)]
struct Moves {
    latest: Option<Coordinates>,
    last_line: usize,
    /// For rows and for columns, how often a move suits a search that fills them from the first, and from the last.
    onward: [usize; 2],
    backward: [usize; 2],
    /// How often a move is more than one line on.
    leaps: [usize; 2],
}

impl Moves {
    fn add(&mut self, line: usize, (row, column): Coordinates) {
        if let Some(latest) = self.latest {
            for (axis, (from, to)) in [(latest.0, row), (latest.1, column)].into_iter().enumerate() {
                // A search stays in its line or goes to the next. Going back is rarer, and tells nothing.
                self.onward[axis] += usize::from(to.checked_sub(from).is_some_and(|step| step <= 1));
                self.leaps[axis] += usize::from(to.saturating_sub(from) > 1);
                self.backward[axis] += usize::from(from.checked_sub(to).is_some_and(|step| step <= 1));
            }
        }
        self.latest = Some((row, column));
        self.last_line = line;
    }
}

impl LogFormat {
    pub fn of(text: &str, assignment: &Assignment, task: &Task) -> Result<Self, Stopped> {
        let options = &assignment.reading;
        let mut places = Moves::default();
        let mut tries = Moves::default();
        let mut least = u32::MAX;
        let mut greatest = (0, 0);
        let mut stated_size = None;
        let mut first_step = None;
        let mut has_removals = false;
        let mut looks_ahead = false;
        let mut has_wipeouts = false;
        for (line, text) in (1..).zip(text.lines()) {
            if line % LINES_PER_CHECK == 0 {
                task.check()?;
            }
            if line <= OPENING_LINES {
                let lower = text.to_lowercase();
                looks_ahead |= ["wipe", "forward", "domain"].iter().any(|word| lower.contains(word));
            }
            let sentence = LogLine::of(text);
            has_wipeouts |= matches!(sentence, Some(LogLine { action: Action::Wipeout(_), .. }));
            let Some(LogLine { action, square: Some(square), is_chess }) = sentence else {
                if first_step.is_none() {
                    stated_size = Statement::of(text).size.or(stated_size);
                }
                continue;
            };
            first_step.get_or_insert_with(|| (line, is_chess, LogLine::of_trace(text).is_some()));
            least = least.min(square.0).min(square.1);
            greatest = (greatest.0.max(square.0), greatest.1.max(square.1));
            match action {
                Action::Place => places.add(line, square),
                Action::Try => tries.add(line, square),
                Action::Remove => has_removals = true,
                _ => {}
            }
        }
        let (first_line, is_chess, is_own_trace) = first_step.unwrap_or((1, false, false));
        let base = match options.base {
            Some(base) if !is_chess => base,
            _ if least == 0 => Base::Zero,
            _ => Base::One,
        };
        let first = base.first() as u32;
        let reach = greatest.0.max(greatest.1).saturating_add(1).saturating_sub(first).max(1);
        // A log that stays within a smaller square, and uses all of it, is for that size.
        let is_smaller = |&asked: &u32| greatest.0 == greatest.1 && reach < asked && reach > 2;
        let size = stated_size.or(options.size.filter(|asked| !is_smaller(asked))).unwrap_or(reach);

        let has_only_tries = places.latest.is_none();
        let moves = if has_only_tries { &tries } else { &places };
        let [rows, columns] = [0, 1].map(|axis| moves.onward[axis].max(moves.backward[axis]));
        // Only rows are wiped out.
        let is_second_number = columns > rows && !has_wipeouts;
        let is_swapped = options.by_column && !is_chess;
        Ok(Self {
            size,
            notation: if is_chess { Notation::Chess } else { base.notation() },
            first,
            is_swapped,
            is_by_column: is_second_number != is_swapped,
            picks_lines: moves.leaps[usize::from(is_second_number)] > 1,
            has_removals,
            has_only_tries,
            is_own_trace,
            looks_ahead,
            wants_all: assignment.goal == Goal::All,
            first_line,
            last_placing_line: moves.last_line,
        })
    }

    /// The line that the search is filling and its choice in that line, both from 0, for a square as it is written.
    pub fn choice(&self, (row, column): Coordinates) -> Coordinates {
        let row = row.wrapping_sub(self.first);
        let column = column.wrapping_sub(self.first);
        if self.is_by_column != self.is_swapped { (column, row) } else { (row, column) }
    }

    /// The square on the board for a line and a choice in it.
    pub fn square(&self, line: u32, choice: u32) -> Square {
        let square = if self.is_by_column { Square::new(choice, line) } else { Square::new(line, choice) };
        if self.notation == Notation::Chess && square.row < self.size {
            Square::new(self.size - 1 - square.row, square.column)
        } else {
            square
        }
    }
}
