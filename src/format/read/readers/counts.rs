//! A table of sizes and how many solutions each has. Its lines look like pairs, and are none.

use super::ReaderResult;
use crate::count::published;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{is_permutation_text, is_queen_sign};
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::RunKind;
use crate::format::read::text::runs::Run;
use crate::format::read::text::tokens::{first_word, whole_numbers};
use crate::format::{ReadError, ReadOptions};
use crate::words::commonest;

/// Room for every size that has been counted, with a frame and some lines about each.
const MAX_TABLE_LEN: usize = 1 << 14;

/// The size, its counts and some measures. More numbers on a line are a board.
const MAX_COLUMNS: usize = 7;

/// One line of the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CountRow {
    /// The number that came with the line.
    pub line: usize,
    pub size: u32,
    pub count: u128,
}

pub fn refuse<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let is_board = |run: &Run| match run.kind {
        RunKind::Signs => run.text.contains(is_queen_sign),
        RunKind::Numbers => run.len as usize >= MIN_BOARD_SIZE && is_permutation_text(run.text),
        _ => false,
    };
    if !chunk.is_first || chunk.text.len() > MAX_TABLE_LEN || chunk.runs.iter().any(is_board) {
        return Ok(None);
    }
    match table((1..).zip(chunk.text.lines()), options.size).first() {
        Some(row) => Err(ReadError::Counts { line: row.line }),
        None => Ok(None),
    }
}

/// The table in some numbered lines, or nothing. `board_size` is the size that pairs would have to fit.
pub(crate) fn table<'a>(lines: impl Iterator<Item = (usize, &'a str)>, board_size: Option<u32>) -> Vec<CountRow> {
    let lines = lines.map(|(line, text)| (first_word(text), (line, whole_numbers(text))));
    let lines: Vec<_> = lines.filter(|(_, (_, numbers))| !numbers.is_empty()).collect();
    // One piece of code prints all the lines of a table, so they begin alike.
    let word = commonest(lines.iter().map(|(word, _)| *word));
    let lines: Vec<(usize, Vec<u128>)> =
        lines.into_iter().filter(|(own, _)| Some(*own) == word).map(|(_, line)| line).collect();
    let layouts = by_line(&lines).into_iter().chain(in_one_line(&lines)).chain(counts_alone(&lines));
    // Of a table's columns, the counts are the one that is most often right, or else the first.
    let tables = layouts.filter(|rows| is_table(rows, board_size)).collect::<Vec<_>>();
    tables.into_iter().rev().max_by_key(|rows| right_rows(rows)).unwrap_or_default()
}

fn row(line: usize, size: u128, count: u128) -> Option<CountRow> {
    Some(CountRow { line, size: size.try_into().ok()?, count })
}

/// The longest stretch of lines that begin with growing sizes, once for each of its other columns.
fn by_line(lines: &[(usize, Vec<u128>)]) -> Vec<Vec<CountRow>> {
    let rows: Vec<_> =
        lines.iter().filter(|(_, numbers)| (2..=MAX_COLUMNS).contains(&numbers.len()) && numbers[0] > 0).collect();
    let rows =
        rows.chunk_by(|first, second| first.1[0] < second.1[0]).max_by_key(|rows| rows.len()).unwrap_or_default();
    let columns = rows.iter().map(|(_, numbers)| numbers.len()).min().unwrap_or(0);
    let column = |index: usize| rows.iter().map(|(line, numbers)| row(*line, numbers[0], numbers[index])).collect();
    (1..columns).filter_map(column).collect()
}

/// `{4: 2, 5: 10, 6: 4}`
fn in_one_line(lines: &[(usize, Vec<u128>)]) -> Option<Vec<CountRow>> {
    let [(line, numbers)] = lines else { return None };
    let (pairs, []) = numbers.as_chunks() else { return None };
    let rows: Vec<CountRow> = pairs.iter().map(|&[size, count]| row(*line, size, count)).collect::<Option<_>>()?;
    (is_consecutive(&rows) && is_mostly_right(&rows)).then_some(rows)
}

/// `1 0 0 2 10 4`, from the first size or from the first with a choice.
fn counts_alone(lines: &[(usize, Vec<u128>)]) -> Vec<Vec<CountRow>> {
    let counts = lines.iter().flat_map(|(line, numbers)| numbers.iter().map(|&count| (*line, count)));
    let from =
        |first: u32| counts.clone().zip(first..).map(|((line, count), size)| CountRow { line, size, count }).collect();
    let is_convincing =
        |rows: &Vec<CountRow>| rows.len() >= MIN_BOARD_SIZE && is_mostly_right(rows) && is_too_large(rows, 1);
    [1, MIN_BOARD_SIZE as u32].into_iter().map(from).filter(is_convincing).collect()
}

fn right_rows(rows: &[CountRow]) -> usize {
    let matching =
        |count: fn(u32) -> Option<u128>| rows.iter().filter(|row| count(row.size) == Some(row.count)).count();
    matching(|size| Some(published(size)?.all)).max(matching(|size| Some(published(size)?.distinct)))
}

fn is_mostly_right(rows: &[CountRow]) -> bool {
    let right = right_rows(rows);
    right >= 2 && 2 * right >= rows.len()
}

fn is_consecutive(rows: &[CountRow]) -> bool {
    rows.windows(2).all(|pair| pair[0].size.checked_add(1) == Some(pair[1].size))
}

/// Whether some count is more than `factor` times the largest size, so that it is no column.
fn is_too_large(rows: &[CountRow], factor: u128) -> bool {
    rows.last().is_some_and(|last| rows.iter().any(|row| row.count > factor * u128::from(last.size)))
}

fn is_table(rows: &[CountRow], board_size: Option<u32>) -> bool {
    if is_mostly_right(rows) {
        let zeros = rows.iter().filter(|row| row.count == 0).count();
        // Zeros and ones alone are a matrix with numbered rows.
        let large: Vec<CountRow> = rows.iter().copied().filter(|row| row.count > 1).collect();
        let is_more_than_chance = right_rows(&large) > 0 || (right_rows(rows) == rows.len() && rows.len() > 2);
        return (zeros >= 2 && is_more_than_chance) || is_too_large(rows, 1);
    }
    // Wrong counts still grow far faster than the sizes.
    let fits_board = board_size.is_some_and(|size| rows.iter().all(|row| row.count <= size.into()));
    let ends_highest = rows.last().is_some_and(|last| rows.iter().all(|row| row.count <= last.count));
    rows.len() >= MIN_BOARD_SIZE && is_consecutive(rows) && ends_highest && is_too_large(rows, 2) && !fits_board
}
