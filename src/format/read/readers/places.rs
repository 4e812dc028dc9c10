//! Queens named one by one, and the reader for chess squares.

use super::{Fit, ReaderResult};
use crate::board::{Board, BoardError, Notation, Square, column_of_file};
use crate::format::read::BoardEntry;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, chess_square};
use crate::format::read::text::chunk::{Chunk, divide};
use crate::format::read::text::kind::{RunKind, is_one_file};
use crate::format::read::text::runs::{Gap, Run};
use crate::format::read::text::source::Source;
use crate::format::{Base, Form, Malformed, ReadOptions};
use crate::words::{commonest, quoted};

/// Queens that do not say how large their board is lie on a chessboard.
pub const USUAL_SIZE: u32 = 8;

/// One queen as it was written.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Where it starts and ends. A board may have millions, and a slice would take twice the room.
    offsets: [u32; 2],
    pub gap: Gap,
    /// The row or rank, then the column. `None` if the text is neither a square nor a pair.
    pub numbers: Option<(i32, i32)>,
}

impl Place {
    pub fn new(source: &Source, text: &str, gap: Gap, numbers: Option<(i32, i32)>) -> Self {
        Self { offsets: [source.offset(text) as u32, source.end(text) as u32], gap, numbers }
    }

    fn text<'a>(&self, source: &'a Source) -> &'a str {
        &source.text[self.offsets[0] as usize..self.offsets[1] as usize]
    }
}

/// Collects places, unless they are more than any board has.
pub fn gather(source: &Source, places: impl Iterator<Item = Place>) -> Result<Vec<Place>, Malformed> {
    let places: Vec<Place> = places.take(Board::MAX_SIZE as usize + 1).collect();
    if places.len() > Board::MAX_SIZE as usize {
        return Err(source.endless(places[0].text(source), Board::MAX_SIZE));
    }
    Ok(places)
}

pub fn read_squares<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    // Among numbers, `Q1 Q2 Q3 Q4` heads a table.
    let has_numbers = chunk.has(RunKind::Numbers);
    let is_heading = |run: &Run| has_numbers && run.len > 1 && is_one_file(run.text);
    let runs = chunk.select(|_, run| run.kind == RunKind::Squares && !is_heading(run));
    let names = runs.iter().flat_map(|run| atoms(run.text));
    // On a very large board, "qa" is a file.
    let has_queen_prefix =
        names.filter_map(chess_square).all(|(file, _)| file.len() == 1 || file.starts_with(['Q', 'q']));
    let numbers = |atom| {
        let (file, rank) = chess_square(atom)?;
        let is_prefixed =
            file.len() > 1 && (has_queen_prefix || (file.starts_with('Q') && !file[1..].contains(char::is_uppercase)));
        let column = column_of_file(&file[is_prefixed.into()..])?;
        Some((rank.try_into().unwrap_or(i32::MAX), i32::try_from(column).ok()?.saturating_add(1)))
    };
    let places = runs.iter().flat_map(|run| {
        let gaps = std::iter::once(if run.bracket.is_none() { run.gap } else { run.gap.max(Gap::Line) })
            .chain(std::iter::repeat(Gap::SameLine));
        atoms(run.text).zip(gaps).map(|(text, gap)| Place::new(chunk.source, text, gap, numbers(text)))
    });
    let places = gather(chunk.source, places)?;
    let mut fit = Fit::new(Some(Form::Squares), "chess squares", Vec::new());
    fit.reading.notation = Some(Notation::Chess);
    add_boards(&mut fit, chunk.source, &group(&places), Counting::Chess, options);
    Ok(Some(fit))
}

/// Whether N places have one queen in each of N rows from `first`, and lie within N columns.
pub fn fills_rows(places: &[Place], first: i32) -> bool {
    let lines = first..first + places.len() as i32;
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
pub fn group<'p>(places: &'p [Place]) -> Vec<&'p [Place]> {
    let is_whole = |places: &[Place]| fills_rows(places, 0) || fills_rows(places, 1);
    let cut_evenly = |piece: &'p [Place]| {
        let rows = piece.iter().filter_map(|place| Some(i64::from(place.numbers?.0)));
        let size = (rows.clone().max().unwrap_or(0) - rows.min().unwrap_or(0) + 1) as usize;
        let len = if size >= MIN_BOARD_SIZE && piece.chunks(size).all(is_whole) { size } else { piece.len() };
        piece.chunks(len.max(1))
    };
    divide(places, |place| place.gap, is_whole).into_iter().flat_map(cut_evenly).collect()
}

#[derive(Clone, Copy)]
pub enum Counting {
    Chess,
    Pairs(Base),
}

/// Adds a board for each group, and a remark if their size had to be assumed.
pub fn add_boards<'a>(
    fit: &mut Fit<'a>,
    source: &'a Source,
    groups: &[&[Place]],
    counting: Counting,
    options: &ReadOptions,
) {
    let first = match counting {
        Counting::Chess => 1,
        Counting::Pairs(base) => base.first() as i32,
    };
    let build = |places: &[Place], size: u32| board(source, places, size, counting, options.by_column);
    let solution = |places: &[Place]| {
        // One group is the start of a board of the given size. Among several, each is a program's answer.
        let has_own_size = options.size.is_none() || (groups.len() > 1 && places.len() >= MIN_BOARD_SIZE);
        if !has_own_size || !fills_rows(places, first) {
            return None;
        }
        build(places, places.len() as u32).ok().filter(Board::is_solution)
    };
    let solutions: Vec<Option<Board>> = groups.iter().map(|places| solution(places)).collect();
    let usual = commonest(solutions.iter().flatten().map(Board::size)).unwrap_or(USUAL_SIZE);
    let mut assumed = None;
    for (places, solution) in groups.iter().zip(solutions) {
        let board = match (solution, options.size) {
            (Some(solution), _) => Ok(solution),
            (None, Some(size)) => build(places, size),
            (None, None) => {
                let numbers = places.iter().filter_map(|place| place.numbers);
                let farthest =
                    numbers.map(|(row, column)| i64::from(row.max(column)) + i64::from(1 - first)).max().unwrap_or(0);
                let size = farthest.clamp(usual.into(), Board::MAX_SIZE.into()) as u32;
                assumed = assumed.max(Some(size));
                build(places, size)
            }
        };
        fit.entries
            .push(BoardEntry::new(source.span(places[0].text(source), places[places.len() - 1].text(source)), board));
    }
    fit.reading.remarks.extend(assumed.map(|size| format!("The size is taken to be {size}×{size}.")));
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
        let (row, column) = place.numbers.ok_or_else(|| source.unexpected(place.text(source), expected))?;
        let (row, column) = (i64::from(row), i64::from(column));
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
        square.ok_or_else(|| {
            source.error(place.text(source), format!("{} is off the {size}×{size} board", quoted(place.text(source))))
        })
    };
    let queens = places.iter().map(square).collect::<Result<Vec<_>, _>>()?;
    Board::with_queens(size, queens).map_err(|error| match error {
        BoardError::RepeatedQueen(queen) => {
            let text = places.iter().rfind(|place| square(place) == Ok(queen)).unwrap_or(&places[0]).text(source);
            source.error(text, format!("the queen on {} is repeated", quoted(text)))
        }
        other => source.error(places[0].text(source), other),
    })
}
