//! What the numbers of lists mean: which are columns, what they count from, and how large the board is.

use std::cell::LazyCell;

use super::numbers::{NumberList, PLACEHOLDER, UNREADABLE};
use super::{Fit, ReaderResult};
use crate::board::{Board, Square};
use crate::format::read::BoardEntry;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{is_permutation, is_permutation_from};
use crate::format::read::text::axis::Axis;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::source::Source;
use crate::format::{Base, Choice, Form, Malformed, Question, ReadOptions};
use crate::words::{commonest, counted, grouped, quoted};

/// What holds for all the lists of a chunk.
struct ListMeaning {
    base: Base,
    by_column: bool,
    /// The commonest length.
    usual: usize,
    size: Option<usize>,
    /// Whether every list stops one row before the end.
    lacks_last_row: bool,
}

/// Decides what the numbers mean, once for all the lists. The text says, or it is usual, that they are `values`.
pub fn interpret<'a>(
    chunk: &Chunk<'a>,
    mut lists: Vec<NumberList<'a>>,
    values: Axis,
    options: &ReadOptions,
) -> ReaderResult<'a> {
    if lists.is_empty() {
        return Ok(None);
    }
    let source = chunk.source;
    let mut remarks = Vec::from_iter(skip_leading_numbers(&mut lists, chunk.is_first, options)?);
    let base = options.base.unwrap_or_else(|| likely_base(&lists));
    let usual = commonest(lists.iter().map(|list| list.columns().len())).unwrap_or_default();
    let meaning = ListMeaning {
        base,
        by_column: options.by_column != (values == Axis::Row),
        usual,
        size: options.size.map(|size| size as usize),
        lacks_last_row: options.size.is_none_or(|size| size as usize == usual + 1)
            && lack_last_row(&lists, usual, base),
    };
    let (what, other_way) = if meaning.by_column {
        ("the row of each column's queen", "Read as the column of each row")
    } else {
        ("the column of each row's queen", "Read as the row of each column")
    };
    let mut alternatives = vec![Choice::transposed(other_way, options)];
    let has_spare_number = options.size.is_none() && lists.iter().all(NumberList::has_spare_first_number);
    if meaning.lacks_last_row {
        remarks.push("Each list is one number short, so its last row is taken as empty.".to_owned());
    }
    if options.base.is_none() && lists.iter().any(|list| list.columns().contains(&0)) {
        if base == Base::One {
            remarks.push("0 is taken as an empty row.".to_owned());
            alternatives.push(Choice::counting_from(Base::Zero, options));
        } else if !lists.iter().any(surely_counts_from_zero) {
            alternatives.push(Choice::counting_from(Base::One, options));
        }
    }
    let lengths: Vec<usize> = lists.iter().map(|list| list.columns().len()).collect();
    // Each list makes way for its board, since both may be large.
    let entry = |(index, list): (usize, NumberList<'a>)| {
        let len = lengths[index];
        let has_twin = [index.wrapping_sub(1), index + 1].iter().any(|&other| lengths.get(other) == Some(&len));
        let size = meaning.size_of(list.columns(), has_twin);
        BoardEntry { text: list.extent(source), board: board(source, &list, size, &meaning), is_fragment: len < size }
    };
    let entries: Vec<BoardEntry> = lists.into_iter().enumerate().map(entry).collect();
    // Any solution with a queen in the corner would look like that.
    let is_one_solution = || matches!(&entries[..], [BoardEntry { board: Ok(board), .. }] if board.is_solution());
    if has_spare_number && !is_one_solution() {
        alternatives.insert(1, Choice::sized("Leave out the first number", lengths[0] as u32 - 1, options));
    }
    let mut fit = Fit::new(Some(Form::List), format!("{what}, counted from {}", base.first()), entries);
    fit.reading.remarks = remarks;
    fit.reading.alternatives = alternatives;
    Ok(Some(fit.counted_from(base)))
}

fn surely_counts_from_zero(list: &NumberList) -> bool {
    list.columns().contains(&-1) || is_permutation_from(0, list.columns())
}

/// A 0 is a column, unless the lists reach N or look like boards that are filled only in part.
fn likely_base(lists: &[NumberList]) -> Base {
    // A header or an array that is not yet filled says less than a whole list does.
    let has_list_from_one = LazyCell::new(|| lists.iter().any(|list| is_permutation_from(1, list.columns())));
    if lists.iter().any(|list| surely_counts_from_zero(list) && !(list.columns().is_sorted() && *has_list_from_one)) {
        return Base::Zero;
    }
    let reaches_size = |list: &NumberList| list.columns().contains(&(list.columns().len() as i32));
    let has_column_zero = |list: &NumberList| {
        let columns = list.columns();
        let zeros = columns.iter().filter(|&&value| value == 0).count();
        let is_partly_filled = || 2 * zeros >= columns.len() || (zeros > 1 && is_peaceful_from_one(columns));
        zeros > 0 && (columns.contains(&PLACEHOLDER) || !is_partly_filled())
    };
    let is_one_short = lack_last_row(lists, lists[0].columns().len(), Base::Zero);
    if is_one_short || (lists.iter().any(has_column_zero) && !lists.iter().any(reaches_size)) {
        Base::Zero
    } else {
        Base::One
    }
}

/// Whether no queens attack each other, with 0 for an empty row.
fn is_peaceful_from_one(columns: &[i32]) -> bool {
    let queens = (0..).zip(columns).filter(|(_, value)| **value > 0).map(|(row, &value)| (row, value as u32 - 1));
    Board::with_queens(columns.len() as u32, queens).is_ok_and(|board| !board.has_conflict())
}

/// Whether several lists of `len` different numbers use one column more than they have rows.
fn lack_last_row(lists: &[NumberList], len: usize, base: Base) -> bool {
    let first = base.first() as i32;
    let last = first + len as i32;
    let is_short = |list: &NumberList| {
        let columns = list.columns();
        // The one column that is left makes a permutation of them.
        let left = (first..=last).map(i64::from).sum::<i64>() - columns.iter().copied().map(i64::from).sum::<i64>();
        columns.len() == len
            && i32::try_from(left).is_ok_and(|left| is_permutation_from(first, &[columns, &[left]].concat()))
    };
    let count = |column: i32| lists.iter().filter(|list| list.columns().contains(&column)).count();
    lists.len() > 2 && len + 1 >= MIN_BOARD_SIZE && count(last) > 1 && count(first) > 1 && lists.iter().all(is_short)
}

/// Whether the first numbers count up from 0 or 1, and may start again, before lists that need no more.
fn have_serial_numbers(lists: &[NumberList], is_start_of_text: bool) -> bool {
    let is_start = |list: &NumberList| matches!(list.values[0], 0 | 1);
    let follows =
        |pair: &[NumberList]| is_start(&pair[1]) || pair[0].values[0].checked_add(1) == Some(pair[1].values[0]);
    // With the same number before each, it is an array's unused slot, or a queen.
    let counts_up = lists.iter().any(|list| list.values[0] != lists[0].values[0]);
    lists[0].values.len() > MIN_BOARD_SIZE
        && (is_start(&lists[0]) || !is_start_of_text)
        && lists.windows(2).all(follows)
        && (counts_up || (lists.len() > 1 && lists[0].values[0] == 1))
        && 2 * lists.iter().filter(|list| is_permutation(&list.values[1..]) && !list.is_whole()).count() >= lists.len()
}

/// Drops the first number of each list where it is the size or a serial number, and says so.
fn skip_leading_numbers(
    lists: &mut [NumberList],
    is_start_of_text: bool,
    options: &ReadOptions,
) -> Result<Option<String>, Question> {
    let could_be_size = |list: &NumberList| list.values.len() > 1 && list.values[0] as usize == list.values.len() - 1;
    // What a search leaves in a list that was saved again and again, and never copied.
    let is_one_leftover =
        lists.len() > 1 && lists.iter().flat_map(|list| &list.values).all(|&value| value == lists[0].values[0]);
    let rest = lists[0].values.len() as u32 - 1;
    let what = if options.size != Some(rest + 1) && have_serial_numbers(lists, is_start_of_text) {
        "a serial number"
    } else if options.size == Some(rest) && lists.iter().all(NumberList::has_spare_first_number) {
        "no part of the board"
    } else if !lists.iter().all(could_be_size) {
        return Ok(None);
    } else if options.size == Some(rest) {
        "the size"
    } else if options.size.is_some() || lists.iter().any(NumberList::is_whole) || is_one_leftover {
        return Ok(None);
    } else {
        let text = format!("The list begins with {rest} and has {} after that.", counted(rest, "number"));
        let choices = vec![
            Choice::sized(format!("{rest} is the size"), rest, options),
            Choice::sized(format!("{rest} is the first of {} rows", rest + 1), rest + 1, options),
        ];
        return Err(Question::new(text, choices));
    };
    for list in lists {
        list.skip_first();
    }
    Ok(Some(format!("The first number is taken as {what}.")))
}

impl ListMeaning {
    /// The size of a list's board. A list of another length than the rest has its own if it is plainly whole, or
    /// `has_twin`, a neighbour as long as itself.
    fn size_of(&self, columns: &[i32], has_twin: bool) -> usize {
        let len = columns.len();
        let expected = self.size.unwrap_or(self.usual);
        if self.lacks_last_row {
            return self.usual + 1;
        }
        if len == expected {
            return len;
        }
        let is_whole = if len >= MIN_BOARD_SIZE {
            is_permutation(columns) || (has_twin && columns.iter().all(|&value| value <= len as i32))
        } else {
            self.size.is_none() && is_permutation(columns) && len + 1 != expected
        };
        if is_whole || (self.size.is_none() && columns.contains(&PLACEHOLDER)) { len } else { expected }
    }
}

fn board(source: &Source, list: &NumberList, size: usize, meaning: &ListMeaning) -> Result<Board, Malformed> {
    let columns = list.columns();
    let first = meaning.base.first() as i32;
    if let Some(index) = columns.iter().position(|&value| value == UNREADABLE) {
        return Err(source.unexpected(list.text(index), "a number"));
    }
    if columns.len() != size && !meaning.lacks_last_row {
        let problem = format!("expected {}, found {}", counted(size, "number"), grouped(columns.len()));
        return Err(source.error(list.text(size), problem));
    }
    let last = size as i32 + first - 1;
    let mut queens = Vec::with_capacity(size);
    for (index, &value) in columns.iter().enumerate() {
        if value == PLACEHOLDER || value == -1 || value == first - 1 {
            continue;
        }
        if !(first..=last).contains(&value) {
            let text = list.text(index);
            let range = format!("from {first} to {} in a list of {}", grouped(last), grouped(size));
            return Err(source.error(text, format!("expected a number {range}, found {}", quoted(text))));
        }
        let square = Square::new(index as u32, (value - first) as u32);
        queens.push(if meaning.by_column { Square::new(square.column, square.row) } else { square });
    }
    Board::with_queens(size as u32, queens).map_err(|error| source.error(list.text(0), error))
}
