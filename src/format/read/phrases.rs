//! Boards that are told in words: "Queen at row 0, column 1", `{0: 1, 1: 3}`, `Q1 = 2`, or "No solution".

use std::collections::BTreeMap;

use super::atoms::integer;
use super::list::{self, List};
use super::places::{self, Place};
use super::runs::Gap;
use super::source::Source;
use super::{ReadError, ReadOptions, Reading};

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
pub(super) fn read_rows_and_columns(source: &Source, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let (mut places, mut named, mut half, mut gap) = (Vec::new(), None, None, Gap::Break);
    let mut has_place_on_line = false;
    for token in tokens(&source.text) {
        let is = |names: &[&str]| names.iter().any(|name| token.eq_ignore_ascii_case(name));
        match (integer(token), named, half) {
            _ if is(&["row"]) || is(&["col", "column"]) => named = Some((token, is(&["row"]))),
            (Some(second), Some((_, is_row)), Some((text, was_row, first))) if is_row != was_row => {
                let text = &source.text[source.offset(text)..source.offset(token) + token.len()];
                places.push(Place { text, gap, numbers: Some(if is_row { (second, first) } else { (first, second) }) });
                (named, half, gap, has_place_on_line) = (None, None, Gap::SameLine, true);
            }
            (Some(first), Some((text, is_row)), _) => (named, half) = (None, Some((text, is_row, first))),
            _ if token == "]" => gap = Gap::Break,
            _ if token == "\n" => {
                let is_between = !std::mem::take(&mut has_place_on_line) && half.is_none();
                (named, gap) = (None, gap.max(if is_between { Gap::BlankLine } else { Gap::Line }));
            }
            _ if token.starts_with(char::is_alphabetic) => named = None,
            _ => {}
        }
    }
    (!places.is_empty()).then(|| places::interpret_pairs(source, &places, options))
}

/// Reads lists that are given entry by entry, as `key: value` with consecutive keys in any order.
pub(super) fn read_keyed_lists(source: &Source, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let (mut entries, mut key, mut is_assigned) = (vec![BTreeMap::new()], None, false);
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
    entries.iter().all(is_list).then(|| list::interpret(source, lists.collect(), options))
}

/// Whether the text is `[]`, or a program's way to say that there is no solution.
pub(super) fn says_none(text: &str) -> bool {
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
