//! Boards that are told in words: "Queen at row 0, column 1", `{0: 1, 1: 3}`, `Q1 = 2`, or "No solution".

use std::collections::BTreeMap;

use super::numbers::NumberList;
use super::places::{self, Place};
use super::{Fit, MAX_BOARDS_IN_CHUNK, ReaderResult, list_meaning, pairs};
use crate::board::Board;
use crate::format::read::BoardEntry;
use crate::format::read::prose::statement::{Denial, Statement};
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer, small_integer};
use crate::format::read::text::axis::Axis;
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::RunKind;
use crate::format::read::text::runs::{Gap, Run};
use crate::format::read::text::tokens::tokens;
use crate::format::{MAX_GRID_SIZE, ReadOptions};

const LINKING_WORDS: [&str; 6] = ["at", "in", "on", "is", "placed", "position"];

/// "Queen row: 3"
const MAX_WORDS_IN_HALF_A_PLACE: usize = 2;

/// Lists that are given entry by entry are small. A larger value is a time or a count.
const MAX_DIGITS: usize = 3;

/// A longer text is more than a program's way to say that there is no solution.
const MAX_DENIAL_LEN: usize = 200;

/// Beside lists or a matrix, such words are only their labels, unless they are in a dictionary.
fn has_lists(chunk: &Chunk) -> bool {
    let is_column = |atom, run: &Run| integer(atom) <= Some(run.len.into());
    chunk.of_kind(RunKind::Numbers).any(|run| {
        run.len as usize >= MIN_BOARD_SIZE
            && atoms(run.text).take(MAX_GRID_SIZE as usize).all(|atom| is_column(atom, run))
    })
}

/// Reads every "row R … column C", in either order.
pub fn read_rows_and_columns<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    if has_lists(chunk) {
        return Ok(None);
    }
    // On a large board, `c18 r18` are two squares.
    let has_squares = chunk.has(RunKind::Squares);
    let axis_of = |word: &str| if word.len() == 1 && has_squares { None } else { Axis::named(word) };
    let mut gap = Gap::Break;
    let mut has_place_on_line = false;
    let mut words_on_line = 0;
    let mut axis_word = None;
    let mut previous = "";
    let mut first_half = None;
    let places = tokens(chunk.text).filter_map(|token| {
        let mut place = None;
        let coordinate = match (small_integer(token), Axis::of_suffix(token).zip(small_integer(previous))) {
            (Some(number), _) => axis_word.take().map(|(text, axis)| (text, axis, number)),
            (None, suffixed) => suffixed.map(|(axis, number)| (previous, axis, number)),
        };
        match (coordinate, first_half) {
            (Some((_, axis, second)), Some((text, other, first))) if axis != other => {
                let numbers = Some(if axis == Axis::Row { (second, first) } else { (first, second) });
                place = Some(Place::new(chunk.source, chunk.source.span(text, token), gap, numbers));
                first_half = None;
                gap = Gap::SameLine;
                has_place_on_line = true;
            }
            (Some(_), _) => first_half = coordinate,
            // One bracket may close a single place, as in `Point[x=0,y=1]`.
            _ if token == "]" && integer(previous).is_none() => gap = Gap::Break,
            _ if token == "\n" => {
                let is_between = !has_place_on_line && first_half.is_none();
                gap = gap.max(if is_between { Gap::BlankLine } else { Gap::Line });
                // Half a place may go on in the next line, unless it is a part of some sentence.
                if words_on_line > MAX_WORDS_IN_HALF_A_PLACE {
                    first_half = None;
                }
                axis_word = None;
                has_place_on_line = false;
                words_on_line = 0;
            }
            _ if token.starts_with(char::is_alphabetic) => {
                axis_word = axis_of(token).map(|axis| (token, axis));
                words_on_line += 1;
            }
            _ => {}
        }
        previous = token;
        place
    });
    pairs::interpret(chunk, places, options)
}

/// Reads lists that are given entry by entry, as `key: value` with consecutive keys in any order.
pub fn read_keyed_lists<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    let needs_braces = has_lists(chunk);
    if needs_braces && !chunk.text.contains('{') {
        return Ok(None);
    }
    let mut is_in_braces = false;
    let mut lists: Vec<BTreeMap<i64, &str>> = Vec::new();
    let mut entries = 0;
    let mut key = None;
    let mut is_assigned = false;
    let mut values = Axis::Column;
    for token in tokens(chunk.text) {
        is_in_braces = token == "{" || (is_in_braces && token != "}");
        match (integer(token), key) {
            _ if needs_braces && !is_in_braces => key = None,
            (Some(_), Some(row)) if is_assigned => {
                match lists.last_mut().filter(|list| !list.contains_key(&row)) {
                    Some(list) => list.extend([(row, token)]),
                    None => lists.push(BTreeMap::from([(row, token)])),
                }
                entries += 1;
                if entries > MAX_BOARDS_IN_CHUNK {
                    return Ok(None);
                }
                key = None;
                is_assigned = false;
            }
            _ if matches!(token, ":" | "=" | ">" | "→") => is_assigned = true,
            // `board[0][1] = 1` is a square, and no entry of a list.
            (_, Some(_)) if token == "[" && !is_assigned => return Ok(None),
            _ if matches!(token, "-" | "]") => {}
            // Queen 1 is placed in row 2.
            (_, Some(_)) if LINKING_WORDS.contains(&token) => is_assigned = true,
            (_, Some(_)) if is_assigned && token.len() > 1 && Axis::named(token).is_some() => {
                values = Axis::named(token).unwrap_or(values);
            }
            (number, _) => {
                key = number;
                is_assigned = false;
            }
        }
    }
    if !chunk.is_last {
        lists.pop();
    }
    let is_list = |list: &BTreeMap<i64, &str>| {
        let first = list.keys().next().copied().filter(|first| matches!(first, 0 | 1));
        let are_columns =
            list.values().all(|value| value.len() <= MAX_DIGITS && integer(value) <= Some(list.len() as i64));
        list.len() >= MIN_BOARD_SIZE
            && are_columns
            && first.is_some_and(|first| list.keys().copied().eq(first..first + list.len() as i64))
    };
    if !lists.iter().all(is_list) {
        return Ok(None);
    }
    let lists = lists.into_iter().map(|list| NumberList::of_pieces(list.into_values().collect()));
    list_meaning::interpret(chunk, lists.collect(), values, options)
}

/// Whether the text is `[]`, or a program's way to say in words that there is no solution.
pub fn says_none(text: &str) -> bool {
    let denies = |line: &str| matches!(Statement::of(line).denial, Some(Denial::Phrase | Denial::EmptyList));
    text.len() <= MAX_DENIAL_LEN && text.replace("[\n]", "[]").lines().any(denies)
}

/// `[[], []]`: what is left when a program saves its one list for each solution, and then empties it.
pub fn read_empty_lists<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> Option<Fit<'a>> {
    let lists = chunk.text.matches("[]");
    let is_bare = chunk.text.bytes().all(|byte| b"[], \n".contains(&byte)) && lists.clone().nth(1).is_some();
    let board = Board::new(options.size.unwrap_or(places::USUAL_SIZE)).ok()?;
    let how = format!("empty lists, each taken as an empty {0}×{0} board", board.size());
    // Each would take thirty times the room of its text, and no program saves so many.
    if !is_bare || lists.clone().nth(crate::format::MAX_BOARDS).is_some() {
        return None;
    }
    let entries = lists.map(|text| BoardEntry::new(text, Ok(board.clone())));
    Some(Fit::new(None, how, entries.collect()))
}
