//! Finds the lists among the runs: the column of each row's queen.

use super::labels::Labels;
use super::list_meaning::interpret;
use super::numbers::NumberList;
use super::{ReaderResult, matrix, pairs};
use crate::board::{Board, TooLarge};
use crate::format::ReadOptions;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer, is_permutation};
use crate::format::read::text::axis::Axis;
use crate::format::read::text::chunk::{Chunk, ListShape, divide};
use crate::format::read::text::kind::{RunKind, is_header};
use crate::format::read::text::runs::{Gap, Run};
use crate::format::read::text::source::span;
use crate::words::commonest;

/// Room for all the solutions of 12×12 on one line.
const MAX_JOINED_NUMBERS: u32 = 200_000;

/// How the lists of a chunk are written.
#[derive(Clone, Copy, PartialEq)]
enum ListLayout {
    /// `2 4 1 3`
    Across,
    /// `2413`
    Digits,
    /// A number a line.
    Down,
}

pub fn read<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let runs = chunk.runs;
    let is_list = candidates(chunk, options);
    let candidates = runs.iter().zip(&is_list).filter(|(_, is_list)| **is_list).map(|(run, _)| run);
    let Some(longest) = candidates.clone().map(|run| run.len).max() else { return Ok(None) };
    TooLarge::check(longest, Board::MAX_SIZE, "a list")?;

    let layout = layout(chunk, candidates.clone(), longest);
    // In a chunk of a long column, some numbers have the digits of a list by chance.
    if layout == ListLayout::Digits && longest == 1 && !chunk.is_last {
        let lists =
            candidates.clone().filter(|run| is_digits(run)).flat_map(|run| atoms(run.text)).map(NumberList::of_digits);
        if 4 * lists.filter(|list| is_permutation(&list.values)).count() < candidates.clone().count() {
            return Ok(None);
        }
    }
    let numbered_axis = (0..runs.len()).find_map(|index| ruler(runs, index));
    let values = if numbered_axis == Some(Axis::Column) { Axis::Row } else { Axis::Column };
    let heading = heading_line(chunk);
    let mut lists = to_lists(chunk, &choose(chunk, &is_list, layout, heading), layout);
    if heading.is_some() {
        for list in &mut lists {
            list.skip_first();
        }
    }
    interpret(chunk, lists, values, options)
}

/// The axis that a run only numbers, as `Row: 1 2 3 4` does for the list that goes with it.
fn ruler(runs: &[Run], index: usize) -> Option<Axis> {
    let label = runs[..index].last().filter(|label| label.line == runs[index].line && is_header(runs[index].text))?;
    Axis::named(label.text)
}

/// Of the runs that could be lists, those that are.
fn choose<'a>(chunk: &Chunk<'a>, is_list: &[bool], layout: ListLayout, heading: Option<u32>) -> Vec<Run<'a>> {
    let runs = chunk.runs;
    let candidates = runs.iter().zip(is_list).filter(|(_, is_list)| **is_list).map(|(run, _)| run);
    let longest = candidates.clone().map(|run| run.len).max().unwrap_or(0);
    // In a chunk of a long column, the numbers are too large to be a list yet.
    let is_whole_text = chunk.is_first && chunk.is_last;
    let has_smallest_boards = longest == 1 && (is_whole_text || candidates.clone().all(|run| largest(run.text) <= 1));
    let lengths = candidates.clone().map(|run| run.len as usize);
    let usual = commonest(lengths.filter(|&len| len >= MIN_BOARD_SIZE)).unwrap_or(longest as usize);
    let is_prose_around = chunk.has(RunKind::Prose);
    let is_full = |index: &usize| is_list[*index] && runs[*index].len as usize >= MIN_BOARD_SIZE;
    let full_lists = (0..runs.len()).find(is_full).zip((0..runs.len()).rfind(is_full));
    // Among the lists, or right after them, a line of their shape is one of them however short it is.
    let is_short_list = |index: usize, run: &Run| {
        let Some((first, last)) = full_lists else { return false };
        let has_their_brackets = run.bracket.is_some() && run.bracket == runs[first].bracket;
        let has_own_line = run.gap > Gap::SameLine && runs.get(index + 1).is_none_or(|next| next.gap > Gap::SameLine);
        let is_marked = run.len > 1 || (has_their_brackets && has_own_line);
        is_marked && (first..=last + 1).contains(&index) && largest(run.text) <= usual as i64
    };
    chunk.select(|index, run| {
        let len = run.len as usize;
        let ends_wrapped_list = || index > 0 && wraps(&runs[index - 1], run);
        let is_underlined = || runs.get(index + 1).is_some_and(|next| next.text.trim().starts_with("---"));
        let is_column_header = full_lists.is_some_and(|(first, last)| index == first && index < last)
            && is_header(run.text)
            && is_underlined();
        if !is_list[index] || ruler(runs, index).is_some() || Some(run.line) == heading || is_column_header {
            false
        } else if layout == ListLayout::Digits {
            is_digits(run)
        } else if len < MIN_BOARD_SIZE && is_short_list(index, run) {
            true
        } else if len == 1 {
            // A lone number is a count or a label, unless there is nothing else.
            let is_smallest_board =
                has_smallest_boards && largest(run.text) <= 1 && (run.bracket.is_some() || !is_prose_around);
            layout == ListLayout::Down || is_smallest_board || ends_wrapped_list()
        } else {
            len >= MIN_BOARD_SIZE || len + 1 >= usual || largest(run.text) <= len as i64 || ends_wrapped_list()
        }
    })
}

fn to_lists<'a>(chunk: &Chunk<'a>, chosen: &[Run<'a>], layout: ListLayout) -> Vec<NumberList<'a>> {
    let list = |runs: &[Run<'a>]| NumberList::new(chunk.source.span(runs[0].text, runs[runs.len() - 1].text));
    let column = |runs: &[Run<'a>]| NumberList::of_pieces(runs.iter().map(|run| run.text).collect());
    match layout {
        ListLayout::Digits => chosen.iter().flat_map(|run| atoms(run.text)).map(NumberList::of_digits).collect(),
        ListLayout::Down => {
            let pieces = divide(chosen, |run| run.gap, |runs| is_permutation(&column(runs).values));
            pieces.into_iter().filter(|runs| runs.len() > 1).map(column).collect()
        }
        ListLayout::Across => {
            let lists = chosen.chunk_by(wraps).map(|runs| if runs.len() == 1 { list(runs) } else { column(runs) });
            cut_evenly(chosen).unwrap_or_else(|| lists.collect())
        }
    }
}

/// For each run, whether it could be a list. Beside pairs or a matrix, only the longer lists are.
fn candidates(chunk: &Chunk, options: &ReadOptions) -> Vec<bool> {
    let matrix_labels = matrix::is_matrix(chunk).then(|| Labels::of(chunk));
    let shortest = if matrix_labels.is_some() || pairs::has_pairs(chunk, options) { MIN_BOARD_SIZE } else { 1 };
    let is_matrix_row =
        |run: &Run| matrix_labels.is_some_and(|labels| matrix::matrix_row(&labels.strip(run)).is_some());
    let has_shape = |run: &Run| run.len == 1 || chunk.list_shape.is_none_or(|shape| shape == ListShape::of(run));
    let has_numbers = chunk.has(RunKind::Numbers);
    let is_candidate = |run: &Run| match run.kind {
        RunKind::Numbers => run.len as usize >= shortest && has_shape(run) && !is_matrix_row(run),
        RunKind::Signs => {
            (has_numbers || chunk.runs.len() == 1) && run.len > 1 && atoms(run.text).all(|atom| atom == ".")
        }
        _ => false,
    };
    chunk.runs.iter().map(is_candidate).collect()
}

fn layout<'a>(chunk: &Chunk, candidates: impl Iterator<Item = &'a Run<'a>> + Clone, longest: u32) -> ListLayout {
    if longest == 1 {
        let count: usize = candidates.clone().map(|run| atoms(run.text).count()).sum();
        let largest = candidates.clone().map(|run| largest(run.text)).max().unwrap_or(0);
        // A whole chunk of nothing but 0 or 1 is so many boards of one square.
        let is_varied = largest > 1 || (chunk.is_first && chunk.is_last);
        let has_list = |line: &[Run]| line.iter().any(|run| run.kind == RunKind::Numbers);
        if count >= MIN_BOARD_SIZE
            && largest <= count as i64 + 1
            && is_varied
            && chunk.lines().all(|line| !has_list(line) || has_one_number(line))
        {
            return ListLayout::Down;
        }
    }
    let is_short = |run: &Run| (run.len as usize) < MIN_BOARD_SIZE;
    if candidates.clone().all(|run| is_short(run) || is_digits(run)) && candidates.clone().any(is_digits) {
        ListLayout::Digits
    } else {
        ListLayout::Across
    }
}

/// The lists of a program that prints them all on one line, if most are permutations of one length.
fn cut_evenly<'a>(runs: &[Run<'a>]) -> Option<Vec<NumberList<'a>>> {
    let [run] = runs else { return None };
    if run.len > MAX_JOINED_NUMBERS {
        return None;
    }
    let largest = usize::try_from(largest(run.text)).ok()?;
    let len = largest + usize::from(atoms(run.text).any(|atom| atom == "0"));
    if len < MIN_BOARD_SIZE || run.len as usize <= len || !(run.len as usize).is_multiple_of(len) {
        return None;
    }
    let numbers: Vec<&str> = atoms(run.text).collect();
    let lists: Vec<NumberList> =
        numbers.chunks(len).map(|list| NumberList::new(span(run.text, list[0], list[len - 1]))).collect();
    (2 * lists.iter().filter(|list| is_permutation(&list.values)).count() >= lists.len()).then_some(lists)
}

fn largest(text: &str) -> i64 {
    atoms(text).filter_map(integer).max().unwrap_or(0)
}

/// Whether each atom could be a list with nothing between its numbers.
fn is_digits(run: &Run) -> bool {
    /// One for each digit.
    const LONGEST: usize = 10;
    atoms(run.text).all(|atom| {
        (MIN_BOARD_SIZE..=LONGEST).contains(&atom.len())
            && atom.bytes().all(|digit| digit.is_ascii_digit() && usize::from(digit - b'0') <= atom.len())
    })
}

/// A line with another number in its words is no entry of a column.
fn has_one_number(line: &[Run]) -> bool {
    line.iter().all(|run| run.kind == RunKind::Numbers || !run.text.contains(|sign: char| sign.is_ascii_digit()))
}

/// The line that numbers a table's columns, above lists that each begin with a serial number.
fn heading_line(chunk: &Chunk) -> Option<u32> {
    let mut lists = chunk.of_kind(RunKind::Numbers).filter(|run| run.len as usize >= MIN_BOARD_SIZE);
    let heading = lists.next()?;
    let first = lists.next()?;
    let is_numbered = atoms(first.text).next().and_then(integer) <= Some(1) && first.len == heading.len + 1;
    (is_header(heading.text) && is_numbered && lists.all(|run| run.len == first.len)).then_some(heading.line)
}

/// Whether `second` goes on with the list in `first`, on the next line of the same brackets.
fn wraps(first: &Run, second: &Run) -> bool {
    let is_inside = second.gap == Gap::Line
        && first.bracket == Some(b'[')
        && first.kind == RunKind::Numbers
        && second.is_in_brackets_of(first);
    is_inside && (largest(first.text) > first.len.into() || largest(second.text) > second.len.into())
}
