//! Queens as (row, column) pairs: in brackets, in a table, or joined as Prolog has them.

use super::places::{Counting, Place, add_boards, fills_rows, gather, group};
use super::{Fit, ReaderResult, matrix};
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer, small_integer};
use crate::format::read::text::axis::Axis;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::RunKind;
use crate::format::read::text::runs::{Gap, Run};
use crate::format::{Base, Choice, Question, ReadOptions};

/// A solution's number, a queen's number, her row and her column.
const MAX_TABLE_COLUMNS: u32 = 4;

/// Whether the numbers in the text come in twos, and are not lists for a 2×2 board.
pub fn has_pairs(chunk: &Chunk, options: &ReadOptions) -> bool {
    let numbers = chunk.of_kind(RunKind::Numbers).filter(|run| run.len > 1);
    let pairs = numbers.clone().filter(|run| run.len == 2 && atoms(run.text).all(|atom| integer(atom).is_some()));
    let could_be_lists =
        pairs.clone().all(|run| run.bracket != Some(b'(') && atoms(run.text).all(|atom| integer(atom) <= Some(2)));
    2 * pairs.clone().count() > numbers.count()
        && !(could_be_lists && options.size.map_or(pairs.count() <= 2, |size| size == 2))
}

pub fn read<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    if !has_pairs(chunk, options) || matrix::is_matrix(chunk) {
        return Ok(None);
    }
    // A pair with a number too few or too many is a slip, and a longer run is a list.
    let is_pair = |run: &Run| (run.len > 1 || run.bracket == Some(b'(')) && (run.len as usize) < MIN_BOARD_SIZE;
    // In `{0: 1, 1: 3}`, what stands between two colons is a value and the next key.
    let ends_in_key = |run: &Run| {
        run.bracket == Some(b'{') && chunk.source.text[chunk.source.end(run.text)..].starts_with([':', '='])
    };
    let runs = chunk.select(|_, run| run.kind == RunKind::Numbers && is_pair(run) && !ends_in_key(run));
    read_runs(chunk, &runs, 2, (0, 1), options)
}

/// Reads a queen from each run of `len` numbers, with her row and column at these places in it.
fn read_runs<'a>(
    chunk: &Chunk<'a>,
    runs: &[Run<'a>],
    len: u32,
    (row, column): (usize, usize),
    options: &ReadOptions,
) -> ReaderResult<'a> {
    let places = runs.iter().flat_map(|run| {
        let gaps = std::iter::once(run.gap).chain(std::iter::repeat(Gap::SameLine));
        run.parts().zip(gaps).map(move |(text, gap)| {
            let number = |index| atoms(text).nth(index).and_then(small_integer);
            Place::new(chunk.source, text, gap, if run.len == len { number(row).zip(number(column)) } else { None })
        })
    });
    interpret(chunk, places, options)
}

/// Reads a table with a queen a line, if its heading says where the rows and the columns are.
pub fn read_table<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let Some((heading, places)) = table_heading(chunk.opening) else { return Ok(None) };
    let runs = chunk.select(|_, run| run.kind == RunKind::Numbers && run.len > 1);
    read_runs(chunk, &runs, heading.len, places, options)
}

/// The heading above the first numbers, with the places of the row and the column in it.
fn table_heading<'a>(runs: &[Run<'a>]) -> Option<(Run<'a>, (usize, usize))> {
    let first = runs.iter().position(|run| run.kind == RunKind::Numbers && run.len > 1)?;
    let heading =
        runs[..first].iter().rfind(|run| run.kind != RunKind::Rule).filter(|run| run.len <= MAX_TABLE_COLUMNS)?;
    let place_of = |axis| atoms(heading.text).position(|word| Axis::named(word) == Some(axis));
    let places = place_of(Axis::Row).zip(place_of(Axis::Column))?;
    let is_above = runs[first].len == heading.len && runs[first].bracket.is_none() && heading.line != runs[first].line;
    is_above.then_some((*heading, places))
}

/// Reads Prolog's pairs, `[1/2, 2/4, 3/1, 4/3]` or `[1-2, …]`.
pub fn read_joined<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let pair = |text: &str| {
        let (row, column) = text.split_once(['/', '-'])?;
        small_integer(row).zip(small_integer(column))
    };
    let lists =
        chunk.text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0.split(',').map(str::trim)));
    let places = lists.filter(|entries| entries.clone().take(2).filter_map(pair).count() == 2).flat_map(|entries| {
        let gaps = std::iter::once(Gap::Break).chain(std::iter::repeat(Gap::SameLine));
        entries.zip(gaps).map(|(text, gap)| Place::new(chunk.source, text, gap, pair(text)))
    });
    interpret(chunk, places, options)
}

/// Decides what the pairs count from, once for all of them.
pub fn interpret<'a>(
    chunk: &Chunk<'a>,
    places: impl Iterator<Item = Place>,
    options: &ReadOptions,
) -> ReaderResult<'a> {
    let places = gather(chunk.source, places)?;
    if places.is_empty() {
        return Ok(None);
    }
    let groups = group(&places);
    let numbers = places.iter().filter_map(|place| place.numbers).flat_map(|(row, column)| [row, column]);
    let reaches_size = || options.size.is_some_and(|size| numbers.clone().max() == size.try_into().ok());
    let base = match options.base {
        Some(base) => base,
        None if numbers.clone().any(|number| number <= 0) => Base::Zero,
        None if groups.iter().any(|group| fills_rows(group, 1)) || reaches_size() => Base::One,
        None => {
            let text = "These (row, column) pairs could count from 0 or from 1.";
            let choices = [Base::Zero, Base::One].map(|base| Choice::counting_from(base, options)).to_vec();
            return Err(Question::new(text, choices).into());
        }
    };
    let [order, other] =
        if options.by_column { ["(column, row)", "(row, column)"] } else { ["(row, column)", "(column, row)"] };
    let mut fit = Fit::new(None, format!("{order} pairs, counted from {}", base.first()), Vec::new());
    fit.reading.alternatives.push(Choice::transposed(format!("Read as {other}"), options));
    add_boards(&mut fit, chunk.source, &groups, Counting::Pairs(base), options);
    Ok(Some(fit.counted_from(base)))
}
