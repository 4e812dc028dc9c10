//! Boards that are told in words: "Queen at row 0, column 1", `{0: 1, 1: 3}`, `Q1 = 2`, or "No solution".

use std::collections::BTreeMap;

use super::list::{self, List};
use super::places::{self, Place};
use crate::board::Board;
use crate::format::read::text::atoms::integer;
use crate::format::read::text::axis::Axis;
use crate::format::read::text::kind::Kind;
use crate::format::read::text::runs::{Gap, Runs};
use crate::format::read::text::source::Source;
use crate::format::read::{ReadError, ReadOptions, Reading};

const LINKING_WORDS: [&str; 6] = ["at", "in", "on", "is", "placed", "position"];

/// Runs of letters, runs of digits, and single other signs, without the spaces and quotes.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        text = text.trim_start_matches([' ', '\t', '"', '\'']);
        let len = match text.chars().next()? {
            first if first.is_alphabetic() => text.find(|c: char| !c.is_alphabetic()),
            '0'..='9' => text.find(|c: char| !c.is_ascii_digit()),
            '-' if text[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                text[1..].find(|c: char| !c.is_ascii_digit()).map(|len| len + 1)
            }
            first => Some(first.len_utf8()),
        };
        let token;
        (token, text) = text.split_at(len.unwrap_or(text.len()));
        Some(token)
    })
}

/// Reads every "row R … column C", in either order, if there is one.
pub fn read_rows_and_columns(
    source: &Source,
    runs: &Runs,
    options: &ReadOptions,
) -> Option<Result<Reading, ReadError>> {
    let (mut places, mut gap, mut has_place_on_line) = (Vec::new(), Gap::Break, false);
    // On a large board, `c18 r18` are two squares.
    let has_squares = runs.of_kind(Kind::Squares).next().is_some();
    let axis_of = |word: &str| Axis::named(word).filter(|_| word.len() > 1 || !has_squares);
    // The latest word that named an axis, the latest token, and the first half of a place.
    let (mut named, mut last, mut half) = (None, "", None);
    for token in tokens(&source.text) {
        let coordinate = match (integer(token), Axis::of_suffix(token).zip(integer(last))) {
            (Some(number), _) => named.take().map(|(text, axis)| (text, axis, number)),
            (None, suffixed) => suffixed.map(|(axis, number)| (last, axis, number)),
        };
        match (coordinate, half) {
            (Some((_, axis, second)), Some((text, other, first))) if axis != other => {
                let text = &source.text[source.offset(text)..source.offset(token) + token.len()];
                let numbers = Some(if axis == Axis::Row { (second, first) } else { (first, second) });
                places.push(Place { text, gap, numbers });
                (half, gap, has_place_on_line) = (None, Gap::SameLine, true);
            }
            (Some(_), _) => half = coordinate,
            // One bracket may close a single place, as in `Point[x=0,y=1]`.
            _ if token == "]" && integer(last).is_none() => gap = Gap::Break,
            _ if token == "\n" => {
                let is_between = !std::mem::take(&mut has_place_on_line) && half.is_none();
                (named, gap) = (None, gap.max(if is_between { Gap::BlankLine } else { Gap::Line }));
            }
            _ if token.starts_with(char::is_alphabetic) => named = axis_of(token).map(|axis| (token, axis)),
            _ => {}
        }
        last = token;
    }
    (!places.is_empty()).then(|| places::interpret_pairs(source, &places, options))
}

/// Reads lists that are given entry by entry, as `key: value` with consecutive keys in any order.
pub fn read_keyed_lists(source: &Source, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let (mut entries, mut key, mut is_assigned) = (vec![BTreeMap::new()], None, false);
    let mut values = Axis::Column;
    for token in tokens(&source.text) {
        match (integer(token), key) {
            (Some(_), Some(row)) if is_assigned => {
                if entries.last().is_some_and(|list| list.contains_key(&row)) {
                    entries.push(BTreeMap::new());
                }
                entries.last_mut()?.insert(row, token);
                (key, is_assigned) = (None, false);
            }
            (Some(number), _) => (key, is_assigned) = (Some(number), false),
            _ if matches!(token, ":" | "=" | ">" | "→") => is_assigned = true,
            _ if matches!(token, "-" | "]") => {}
            // Queen 1 is placed in row 2.
            (_, Some(_)) if LINKING_WORDS.contains(&token) => is_assigned = true,
            (_, Some(_)) if is_assigned && token.len() > 1 && Axis::named(token).is_some() => {
                values = Axis::named(token)?;
            }
            _ => (key, is_assigned) = (None, false),
        }
    }
    let is_list = |list: &BTreeMap<i64, &str>| {
        let first = list.keys().next().copied().filter(|first| matches!(first, 0 | 1));
        let are_columns = list.values().all(|value| value.len() < 4 && integer(value) <= Some(list.len() as i64));
        list.len() >= 4
            && are_columns
            && first.is_some_and(|first| list.keys().copied().eq(first..first + list.len() as i64))
    };
    let lists = entries.iter().map(|list| List::new(list.values().copied().collect()));
    entries.iter().all(is_list).then(|| list::interpret(source, lists.collect(), values, options))
}

/// Whether the text is `[]`, or a program's way to say that there is no solution.
pub fn says_none(text: &str) -> bool {
    if text.len() > 200 {
        return false;
    }
    let words = text.to_lowercase();
    let is_empty_list = words
        .rsplit([':', '='])
        .next()
        .is_some_and(|value| tokens(value.trim()).filter(|&token| token != "\n").eq(["[", "]"]));
    is_empty_list || ["no solution", "solution does not exist"].iter().any(|phrase| words.contains(phrase))
}

/// `[[], []]`: what is left when a program saves its one list for each solution, and then empties it.
pub fn read_empty_lists(source: &Source, options: &ReadOptions) -> Option<Reading> {
    let is_bare = source.text.bytes().all(|byte| b"[], \n".contains(&byte));
    let count = source.text.matches("[]").count();
    let board = Board::new(options.size.unwrap_or(places::USUAL_SIZE)).ok().filter(|_| is_bare && count > 1)?;
    let how = format!("empty lists, each taken as an empty {0}×{0} board", board.size());
    Some(Reading::new(None, how, vec![Ok(board); count]))
}
