//! Lists: the column of each row's queen.

use super::rows::is_header;
use crate::board::{Board, Square, TooLarge};
use crate::format::Form;
use crate::format::read::text::atoms::{atoms, integer, is_placeholder};
use crate::format::read::text::axis::Axis;
use crate::format::read::text::kind::Kind;
use crate::format::read::text::runs::{Gap, Run, Runs, divide};
use crate::format::read::text::source::{Source, end_of};
use crate::format::read::{Base, Choice, Malformed, Question, ReadError, ReadOptions, Reading};
use crate::words::commonest;
use crate::words::{counted, grouped, quoted};

/// In place of a number: a dot, and anything else.
const PLACEHOLDER: i32 = i32::MIN;
const UNREADABLE: i32 = i32::MIN + 1;

/// The numbers of one board, not yet interpreted.
pub struct List<'a> {
    /// The pieces of text that hold them, in order.
    pieces: Vec<&'a str>,
    /// Whether each character is a number.
    is_digits: bool,
    values: Vec<i32>,
    /// How many at the start are not columns.
    skipped: usize,
}

impl<'a> List<'a> {
    pub fn new(pieces: Vec<&'a str>) -> Self {
        let value = |atom| {
            integer(atom).map_or(if is_placeholder(atom) { PLACEHOLDER } else { UNREADABLE }, |value| value as i32)
        };
        Self {
            values: pieces.iter().flat_map(|piece| atoms(piece)).map(value).collect(),
            pieces,
            is_digits: false,
            skipped: 0,
        }
    }

    fn of_digits(atom: &'a str) -> Self {
        let values = atom.bytes().map(|digit| i32::from(digit - b'0')).collect();
        Self { pieces: vec![atom], is_digits: true, values, skipped: 0 }
    }

    fn columns(&self) -> &[i32] {
        &self.values[self.skipped..]
    }

    /// The text of a column.
    fn text(&self, index: usize) -> &'a str {
        let index = index + self.skipped;
        let last = end_of(self.pieces[self.pieces.len() - 1].trim_end());
        if self.is_digits {
            self.pieces[0].get(index..=index)
        } else {
            self.pieces.iter().flat_map(|piece| atoms(piece)).nth(index)
        }
        .unwrap_or(last)
    }
}

fn is_permutation_from(first: i32, values: &[i32]) -> bool {
    let mut seen = vec![false; values.len()];
    values.iter().all(|&value| {
        let slot = value.checked_sub(first).and_then(|index| seen.get_mut(usize::try_from(index).ok()?));
        slot.is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

fn is_permutation(values: &[i32]) -> bool {
    is_permutation_from(0, values) || is_permutation_from(1, values)
}

fn largest(text: &str) -> i64 {
    atoms(text).filter_map(integer).max().unwrap_or(0)
}

/// Whether an atom could be a list with nothing between its numbers.
fn is_digit_run(atom: &str) -> bool {
    (4..=10).contains(&atom.len())
        && atom.bytes().all(|digit| digit.is_ascii_digit() && usize::from(digit - b'0') <= atom.len())
}

pub fn read<'a>(source: &Source, runs: &Runs<'a>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let is_list = |run: &Run| {
        run.kind == Kind::Numbers || run.kind == Kind::Signs && run.len > 1 && atoms(run.text).all(|atom| atom == ".")
    };
    let candidates = runs.all.iter().filter(|run| is_list(run));
    let longest = candidates.clone().map(|run| run.len).max().ok_or(ReadError::NoBoard)?;
    TooLarge::check(longest, Board::MAX_SIZE, "a list")?;

    let is_digits = |run: &Run| atoms(run.text).all(is_digit_run);
    let is_column = longest == 1
        && candidates.clone().count() >= 4
        && candidates.clone().map(|run| largest(run.text)).max() <= Some(candidates.clone().count() as i64 + 1)
        && runs.lines().all(|line| !line.iter().any(is_list) || has_one_number(line));
    // `Row: 1 2 3 4` only numbers the list that goes with it.
    let ruler = |index: usize| {
        let (label, run) = (runs.all.get(index.checked_sub(1)?)?, &runs.all[index]);
        Axis::named(label.text).filter(|_| label.line == run.line && is_header(run))
    };
    let values = if (0..runs.all.len()).find_map(ruler) == Some(Axis::Column) { Axis::Row } else { Axis::Column };
    let heading = heading_line(runs);
    let has_digits =
        !is_column && candidates.clone().any(is_digits) && candidates.clone().all(|run| run.len < 4 || is_digits(run));
    let usual =
        commonest(candidates.clone().map(|run| run.len as usize).filter(|&len| len >= 4)).unwrap_or(longest as usize);
    let is_prose_around = runs.of_kind(Kind::Prose).next().is_some();
    let selection = runs.select(|index, run| match run.len as usize {
        _ if !is_list(run) || ruler(index).is_some() || Some(run.line) == heading => false,
        _ if has_digits => is_digits(run),
        // A lone number is a count or a label, unless there is nothing else, or it ends a list that wrapped.
        1 => {
            is_column
                || longest == 1 && largest(run.text) <= 1 && (run.bracket != 0 || !is_prose_around)
                || index > 0 && wraps(&runs.all[index - 1], run)
        }
        len => {
            len > 3
                || len + 1 >= usual
                || largest(run.text) <= len as i64
                || index > 0 && wraps(&runs.all[index - 1], run)
        }
    });

    let mut lists: Vec<List> = if has_digits {
        selection.runs.iter().flat_map(|run| atoms(run.text)).map(List::of_digits).collect()
    } else if is_column {
        let list = |runs: &[Run<'a>]| List::new(runs.iter().map(|run| run.text).collect());
        let columns = divide(&selection.runs, |run| run.gap, |runs| is_permutation(&list(runs).values));
        columns.iter().filter(|runs| runs.len() > 1).map(|runs| list(runs)).collect()
    } else {
        let pieces = selection.runs.chunk_by(wraps);
        pieces.map(|runs| List::new(runs.iter().map(|run| run.text).collect())).collect()
    };
    if heading.is_some() {
        lists.iter_mut().for_each(|list| list.skipped = 1);
    }
    let mut reading = interpret(source, lists, values, options)?;
    reading.remarks.extend(selection.remark());
    Ok(reading)
}

/// A line with another number in its words is no entry of a column.
fn has_one_number(line: &[Run]) -> bool {
    line.iter().all(|run| run.kind == Kind::Numbers || !run.text.contains(|sign: char| sign.is_ascii_digit()))
}

/// The line that numbers a table's columns, above lists that each begin with a serial number.
fn heading_line(runs: &Runs) -> Option<u32> {
    let mut lists = runs.of_kind(Kind::Numbers).filter(|run| run.len >= 4);
    let (heading, first) = (lists.next()?, lists.next()?);
    let is_numbered = atoms(first.text).next().and_then(integer) <= Some(1) && first.len == heading.len + 1;
    (is_header(heading) && is_numbered && lists.all(|run| run.len == first.len)).then_some(heading.line)
}

/// Whether `second` goes on with the list in `first`, on the next line of the same brackets.
fn wraps(first: &Run, second: &Run) -> bool {
    let is_inside = second.gap == Gap::Line
        && first.bracket == b'['
        && first.kind == Kind::Numbers
        && second.is_in_brackets_of(first);
    is_inside && (largest(first.text) > first.len.into() || largest(second.text) > second.len.into())
}

/// Decides what the numbers mean, once for all the lists. The text says, or it is usual, that they are `values`.
pub fn interpret(
    source: &Source,
    mut lists: Vec<List>,
    values: Axis,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    if lists.is_empty() {
        return Err(ReadError::NoBoard);
    }
    let mut remarks = Vec::from_iter(skip_leading_numbers(&mut lists, options)?);
    let is_from_zero = |list: &List| list.columns().contains(&-1) || is_permutation_from(0, list.columns());
    let base = options.base.unwrap_or(if lists.iter().any(is_from_zero) { Base::Zero } else { Base::One });
    let usual = commonest(lists.iter().map(|list| list.columns().len())).unwrap_or_default();
    let meant = ReadOptions { by_column: options.by_column != (values == Axis::Row), ..*options };
    let boards = lists.iter().map(|list| board(source, list, base, usual, &meant)).collect();

    let [by_row, by_column] = ["the column of each row's queen", "the row of each column's queen"];
    let how = format!("{}, counted from {}", if meant.by_column { by_column } else { by_row }, base.first());
    let mut reading = Reading::new(Some(Form::List), how, boards);
    let transposed = ReadOptions { by_column: !options.by_column, ..*options };
    let label = if meant.by_column { "Read as the column of each row" } else { "Read as the row of each column" };
    let flags = if options.by_column { "no --by-column" } else { "--by-column" };
    reading.alternatives.push(Choice::new(label, flags, transposed));
    // Any solution with a queen in the corner would look like that.
    let is_one_solution = matches!(&reading.boards[..], [Ok(board)] if board.is_solution());
    if options.size.is_none() && lists.iter().all(has_spare_first_number) && !is_one_solution {
        let size = lists[0].values.len() as u32 - 1;
        let without = ReadOptions { size: Some(size), ..*options };
        reading.alternatives.push(Choice::new("Leave out the first number", format!("-n {size}"), without));
    }
    if options.base.is_none() && base == Base::One && lists.iter().any(|list| list.columns().contains(&0)) {
        remarks.push("0 is taken as an empty row.".to_owned());
        reading.alternatives.push(Choice::new(
            "Count from 0",
            "--base 0",
            ReadOptions { base: Some(Base::Zero), ..*options },
        ));
    }
    reading.remarks = remarks;
    Ok(reading)
}

/// Whether a serial number or an array's unused slot 0 may stand before the columns.
fn has_spare_first_number(list: &List) -> bool {
    list.skipped == 0 && list.values.len() > 4 && matches!(list.values[0], 0 | 1) && is_permutation(&list.values[1..])
}

/// Drops the first number of each list where it is the size or a serial number, and says so.
fn skip_leading_numbers(lists: &mut [List], options: &ReadOptions) -> Result<Option<String>, Question> {
    let could_be_size = |list: &List| list.values.len() > 1 && list.values[0] as usize == list.values.len() - 1;
    let is_whole = |list: &List| list.values.contains(&PLACEHOLDER) || is_permutation(&list.values);
    let is_serial = (lists[0].values.len() > 4 && matches!(lists[0].values[0], 0 | 1))
        && lists.iter().zip(lists[0].values[0]..).all(|(list, number)| list.values[0] == number)
        && lists.len() > 1
        && 2 * lists.iter().filter(|list| is_permutation(&list.values[1..]) && !is_whole(list)).count() >= lists.len();
    // What a search leaves in a list that was saved again and again, and never copied.
    let is_one_leftover =
        lists.len() > 1 && lists.iter().flat_map(|list| &list.values).all(|&value| value == lists[0].values[0]);
    let rest = lists[0].values.len() as u32 - 1;
    let what = if is_serial && options.size != Some(rest + 1) {
        "a serial number"
    } else if options.size == Some(rest) && lists.iter().all(has_spare_first_number) {
        "no part of the board"
    } else if !lists.iter().all(could_be_size) {
        return Ok(None);
    } else if options.size == Some(rest) {
        "the size"
    } else if options.size.is_some() || lists.iter().any(is_whole) || is_one_leftover {
        return Ok(None);
    } else {
        let choose = |label: String, size| {
            Choice::new(label, format!("-n {size}"), ReadOptions { size: Some(size), ..*options })
        };
        return Err(Question {
            text: format!("The list begins with {rest} and has {} after that.", counted(rest, "number")),
            choices: vec![
                choose(format!("{rest} is the size"), rest),
                choose(format!("{rest} is the first of {} rows", rest + 1), rest + 1),
            ],
        });
    };
    lists.iter_mut().for_each(|list| list.skipped = 1);
    Ok(Some(format!("The first number is taken as {what}.")))
}

fn board(source: &Source, list: &List, base: Base, usual: usize, options: &ReadOptions) -> Result<Board, Malformed> {
    let (columns, first) = (list.columns(), base.first() as i32);
    let is_own_size = || {
        columns.contains(&PLACEHOLDER)
            || is_permutation(columns) && columns.len() + 1 != usual
            || columns.len() > 3 && is_permutation(columns)
    };
    let size = options.size.map_or_else(
        || if columns.len() == usual || is_own_size() { columns.len() } else { usual },
        |size| size as usize,
    );
    if let Some(index) = columns.iter().position(|&value| value == UNREADABLE) {
        return Err(source.unexpected(list.text(index), "a number"));
    }
    if columns.len() != size {
        return Err(source.error(
            list.text(size),
            format!("expected {}, found {}", counted(size, "number"), grouped(columns.len())),
        ));
    }
    let mut queens = Vec::with_capacity(size);
    for (index, &value) in columns.iter().enumerate() {
        if value == PLACEHOLDER || value == -1 || value == first - 1 {
            continue;
        }
        if !(first..first + size as i32).contains(&value) {
            let (last, text) = (grouped(size as i32 + first - 1), list.text(index));
            return Err(source.error(
                text,
                format!(
                    "expected a number from {first} to {last} in a list of {}, found {}",
                    grouped(size),
                    quoted(text)
                ),
            ));
        }
        let (place, value) = (index as u32, (value - first) as u32);
        queens.push(if options.by_column { Square::new(value, place) } else { Square::new(place, value) });
    }
    Board::with_queens(size as u32, queens).map_err(|error| source.error(list.text(0), error))
}
