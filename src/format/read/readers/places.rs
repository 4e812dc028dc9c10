//! Queens named one by one: chess squares, or (row, column) pairs.

use std::collections::BTreeSet;

use crate::board::{Board, BoardError, Square, column_of_file};
use crate::format::Form;
use crate::format::read::text::atoms::{atoms, chess_square, integer};
use crate::format::read::text::axis::Axis;
use crate::format::read::text::kind::Kind;
use crate::format::read::text::runs::{Gap, Runs, Selection, divide};
use crate::format::read::text::source::Source;
use crate::format::read::{Base, Choice, Malformed, Question, ReadError, ReadOptions, Reading};
use crate::words::commonest;
use crate::words::quoted;

/// Queens that do not say how large their board is lie on a chessboard.
pub const USUAL_SIZE: u32 = 8;

/// One queen as it was written.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub text: &'a str,
    pub gap: Gap,
    /// The row or rank, then the column. `None` if the text is neither a square nor a pair.
    pub numbers: Option<(i64, i64)>,
}

pub fn read_squares(source: &Source, runs: &Runs, options: &ReadOptions) -> Result<Reading, ReadError> {
    let selection = runs.select(|_, run| run.kind == Kind::Squares);
    let names = selection.runs.iter().flat_map(|run| atoms(run.text));
    // On a very large board, "qa" is a file.
    let has_queen_prefix =
        names.filter_map(chess_square).all(|(file, _)| file.len() == 1 || file.starts_with(['Q', 'q']));
    let numbers = |atom| {
        let (file, rank) = chess_square(atom)?;
        let is_prefixed =
            file.len() > 1 && (has_queen_prefix || file.starts_with('Q') && !file[1..].contains(char::is_uppercase));
        Some((i64::from(rank), i64::from(column_of_file(&file[is_prefixed.into()..])?) + 1))
    };
    let places = selection.runs.iter().flat_map(|run| {
        let gaps = std::iter::once(if run.bracket == 0 { run.gap } else { run.gap.max(Gap::Line) })
            .chain(std::iter::repeat(Gap::SameLine));
        atoms(run.text).zip(gaps).map(|(text, gap)| Place { text, gap, numbers: numbers(text) })
    });
    let places: Vec<Place> = places.collect();
    let (boards, remark) = boards(source, &group(&places), Counting::Chess, options);
    let mut reading = Reading::new(Some(Form::Squares), "chess squares", boards);
    reading.remarks.extend(remark.into_iter().chain(selection.remark()));
    Ok(reading)
}

/// Whether the numbers in the text come in twos, and are not lists for a 2×2 board.
pub fn has_pairs(runs: &Runs, options: &ReadOptions) -> bool {
    let numbers = runs.of_kind(Kind::Numbers).filter(|run| run.len > 1);
    let pairs = numbers.clone().filter(|run| run.len == 2 && atoms(run.text).all(|atom| integer(atom).is_some()));
    let could_be_lists =
        pairs.clone().all(|run| run.bracket != b'(' && atoms(run.text).all(|atom| integer(atom) <= Some(2)));
    2 * pairs.clone().count() > numbers.count()
        && !(could_be_lists && options.size.map_or(pairs.count() <= 2, |size| size == 2))
}

pub fn read_pairs(source: &Source, runs: &Runs, options: &ReadOptions) -> Result<Reading, ReadError> {
    let selection = runs.select(|_, run| run.kind == Kind::Numbers && (run.len > 1 || run.bracket == b'('));
    read_selected(source, &selection, 2, (0, 1), options)
}

/// Reads a queen from each run of `len` numbers, with her row and column at these places in it.
fn read_selected(
    source: &Source,
    selection: &Selection,
    len: u32,
    (row, column): (usize, usize),
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let places = selection.runs.iter().map(|run| {
        let number = |index| atoms(run.text).nth(index).and_then(integer).filter(|_| run.len == len);
        Place { text: run.text.trim(), gap: run.gap, numbers: number(row).zip(number(column)) }
    });
    let mut reading = interpret_pairs(source, &places.collect::<Vec<_>>(), options)?;
    reading.remarks.extend(selection.remark());
    Ok(reading)
}

/// Reads a table with a queen a line, if its heading says where the rows and the columns are.
pub fn read_table(source: &Source, runs: &Runs, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let first = runs.all.iter().position(|run| run.kind == Kind::Numbers && run.len > 1)?;
    let heading = runs.all[..first].iter().rfind(|run| run.kind != Kind::Rule).filter(|run| run.len <= 4)?;
    let place_of = |axis| atoms(heading.text).position(|word| Axis::named(word) == Some(axis));
    let (row, column) = place_of(Axis::Row).zip(place_of(Axis::Column))?;
    if runs.all[first].len != heading.len || runs.all[first].bracket != 0 || heading.line == runs.all[first].line {
        return None;
    }
    let selection = runs.select(|_, run| run.kind == Kind::Numbers && run.len > 1);
    Some(read_selected(source, &selection, heading.len, (row, column), options))
}

/// Reads Prolog's pairs, `[1/2, 2/4, 3/1, 4/3]` or `[1-2, …]`, if there are any.
pub fn read_joined(source: &Source, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let pair = |text: &str| {
        let (row, column) = text.split_once(['/', '-'])?;
        integer(row).zip(integer(column))
    };
    let mut places = Vec::new();
    for list in source.text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)) {
        let entries = list.split(',').map(str::trim);
        if entries.clone().take(2).filter_map(pair).count() == 2 {
            let gaps = std::iter::once(Gap::Break).chain(std::iter::repeat(Gap::SameLine));
            places.extend(entries.zip(gaps).map(|(text, gap)| Place { text, gap, numbers: pair(text) }));
        }
    }
    (!places.is_empty()).then(|| interpret_pairs(source, &places, options))
}

pub fn interpret_pairs(source: &Source, places: &[Place], options: &ReadOptions) -> Result<Reading, ReadError> {
    let groups = group(places);
    let numbers = places.iter().filter_map(|place| place.numbers).flat_map(|(row, column)| [row, column]);
    let base = match options.base {
        Some(base) => base,
        None if numbers.clone().any(|number| number <= 0) => Base::Zero,
        None if groups.iter().any(|group| fills_rows(group, 1))
            || options.size.is_some_and(|size| numbers.max() == Some(size.into())) =>
        {
            Base::One
        }
        None => {
            let choose = |base: Base| {
                Choice::new(
                    format!("Count from {}", base.first()),
                    format!("--base {}", base.first()),
                    ReadOptions { base: Some(base), ..*options },
                )
            };
            let text = "These (row, column) pairs could count from 0 or from 1.".to_owned();
            return Err(Question { text, choices: vec![choose(Base::Zero), choose(Base::One)] }.into());
        }
    };
    let (boards, remark) = boards(source, &groups, Counting::Pairs(base), options);
    let [order, other] =
        if options.by_column { ["(column, row)", "(row, column)"] } else { ["(row, column)", "(column, row)"] };
    let mut reading = Reading::new(None, format!("{order} pairs, counted from {}", base.first()), boards);
    let flags = if options.by_column { "no --by-column" } else { "--by-column" };
    reading.alternatives.push(Choice::new(
        format!("Read as {other}"),
        flags,
        ReadOptions { by_column: !options.by_column, ..*options },
    ));
    reading.remarks.extend(remark);
    Ok(reading)
}

/// Whether N places have one queen in each of N rows from `first`, and lie within N columns.
fn fills_rows(places: &[Place], first: i64) -> bool {
    let lines = first..first + places.len() as i64;
    let mut seen = vec![false; places.len()];
    places.iter().all(|place| {
        place.numbers.is_some_and(|(row, column)| {
            lines.contains(&row)
                && lines.contains(&column)
                && !std::mem::replace(&mut seen[(row - first) as usize], true)
        })
    })
}

/// Finds where one board ends and the next begins.
fn group<'p, 'a>(places: &'p [Place<'a>]) -> Vec<&'p [Place<'a>]> {
    let is_whole = |places: &[Place]| fills_rows(places, 0) || fills_rows(places, 1);
    let cut_evenly = |piece: &'p [Place<'a>]| {
        let rows: BTreeSet<i64> = piece.iter().filter_map(|place| Some(place.numbers?.0)).collect();
        let len = if rows.len() >= 4 && rows.len() < piece.len() && piece.chunks(rows.len()).all(is_whole) {
            rows.len()
        } else {
            piece.len()
        };
        piece.chunks(len.max(1))
    };
    divide(places, |place| place.gap, is_whole).into_iter().flat_map(cut_evenly).collect()
}

#[derive(Clone, Copy)]
enum Counting {
    Chess,
    Pairs(Base),
}

/// The boards, and a remark if their size had to be assumed.
fn boards(
    source: &Source,
    groups: &[&[Place]],
    counting: Counting,
    options: &ReadOptions,
) -> (Vec<Result<Board, Malformed>>, Option<String>) {
    let first = match counting {
        Counting::Chess => 1,
        Counting::Pairs(base) => base.first(),
    };
    let build = |places: &[Place], size: u32| board(source, places, size, counting, options.by_column);
    let solution = |places: &[Place]| {
        fills_rows(places, first).then(|| build(places, places.len() as u32).ok().filter(Board::is_solution))?
    };
    if let Some(size) = options.size {
        return (groups.iter().map(|places| build(places, size)).collect(), None);
    }
    let solutions: Vec<Option<Board>> = groups.iter().map(|places| solution(places)).collect();
    let usual =
        commonest(solutions.iter().flatten().map(|board| board.size() as usize)).map_or(USUAL_SIZE, |size| size as u32);
    let mut assumed = None;
    let boards = groups.iter().zip(solutions).map(|(places, solution)| {
        solution.map(Ok).unwrap_or_else(|| {
            let farthest =
                places.iter().filter_map(|place| place.numbers).map(|(row, column)| row.max(column) + 1 - first).max();
            let size = farthest.unwrap_or(0).clamp(usual.into(), Board::MAX_SIZE.into()) as u32;
            assumed = assumed.max(Some(size));
            build(places, size)
        })
    });
    (boards.collect(), assumed.map(|size| format!("The size is taken to be {size}×{size}.")))
}

fn board(
    source: &Source,
    places: &[Place],
    size: u32,
    counting: Counting,
    by_column: bool,
) -> Result<Board, Malformed> {
    let square = |place: &Place| {
        let expected = if matches!(counting, Counting::Chess) { "a square such as e4" } else { "a pair of numbers" };
        let (row, column) = place.numbers.ok_or_else(|| source.unexpected(place.text, expected))?;
        let (row, column) = match counting {
            Counting::Chess => (i64::from(size) - row, column - 1),
            Counting::Pairs(base) if by_column => (column - base.first(), row - base.first()),
            Counting::Pairs(base) => (row - base.first(), column - base.first()),
        };
        let square = u32::try_from(row)
            .ok()
            .zip(u32::try_from(column).ok())
            .map(Square::from)
            .filter(|square| square.is_on(size));
        square.ok_or_else(|| source.error(place.text, format!("{} is off the {size}×{size} board", quoted(place.text))))
    };
    let queens = places.iter().map(square).collect::<Result<Vec<_>, _>>()?;
    Board::with_queens(size, queens.iter().copied()).map_err(|error| match error {
        BoardError::RepeatedQueen(square) => {
            let text = places[queens.iter().rposition(|&queen| queen == square).unwrap_or(0)].text;
            source.error(text, format!("the queen on {} is repeated", quoted(text)))
        }
        other => source.error(places[0].text, other),
    })
}
