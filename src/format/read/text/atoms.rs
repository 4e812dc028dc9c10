//! The smallest pieces of text: what stands between spaces and separators.

use std::mem;

use super::MIN_BOARD_SIZE;
use super::source::LOST_BYTE;
use crate::board::column_of_file;

pub fn is_queen_sign(sign: char) -> bool {
    matches!(sign, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸')
}

pub fn is_empty_sign(sign: char) -> bool {
    matches!(sign, '.' | '_' | '-' | '0' | '·' | '•' | '∙' | '—' | '□' | '◻' | '▢' | '☐' | '⬜' | '░')
}

/// Frames the cells of a row, so that it stands before the first and after the last.
fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║' | '¦')
}

/// Stands between cells, so that two in a row hold a blank cell.
fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '\t') || is_bar(character)
}

fn is_wrapper(character: char) -> bool {
    matches!(character, '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`')
}

fn ends_atom(character: char) -> bool {
    !character.is_ascii_alphanumeric()
        && (matches!(character, ' ' | '\n' | '/' | '&') || is_separator(character) || is_wrapper(character))
}

/// What stands before the next cell of a row.
#[derive(Clone, Copy)]
enum Before {
    Start,
    Bar,
    Separator,
    Cell,
}

/// The atoms of `text`, with an empty one for each blank cell.
pub fn cells(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    let mut before = Before::Start;
    std::iter::from_fn(move || {
        loop {
            let blank = &rest[..0];
            let Some(first) = rest.chars().next() else {
                return matches!(mem::replace(&mut before, Before::Cell), Before::Separator).then_some(blank);
            };
            if !ends_atom(first) {
                let len = rest.find(ends_atom).unwrap_or(rest.len());
                before = Before::Cell;
                return Some(split_off(&mut rest, len));
            }
            rest = &rest[first.len_utf8()..];
            if is_separator(first) {
                match mem::replace(&mut before, if is_bar(first) { Before::Bar } else { Before::Separator }) {
                    Before::Start if is_bar(first) => {}
                    Before::Cell => {}
                    _ => return Some(blank),
                }
            } else if matches!(first, '[' | '(')
                && let Some(after) = rest.trim_start_matches(' ').strip_prefix([']', ')'])
            {
                rest = after;
                before = Before::Cell;
                return Some(blank);
            }
        }
    })
}

/// Takes the first `len` bytes off `text`.
pub fn split_off<'a>(text: &mut &'a str, len: usize) -> &'a str {
    let (start, rest) = text.split_at(len);
    *text = rest;
    start
}

/// The atoms of `text`.
pub fn atoms(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(ends_atom).filter(|atom| !atom.is_empty())
}

/// Far past any board, and within an `i32`.
const LARGEST: i64 = 1_000_000_000;

/// A whole number, also when it is printed as a float. One too large for any board is cut down to [`LARGEST`].
pub fn integer(atom: &str) -> Option<i64> {
    let (sign, unsigned) = atom.strip_prefix('-').map_or((1, atom), |rest| (-1, rest));
    let mut digits = 0;
    let mut value = 0;
    for digit in unsigned.bytes().take_while(u8::is_ascii_digit) {
        digits += 1;
        value = (value * 10 + i64::from(digit - b'0')).min(LARGEST);
    }
    if digits == 0 {
        return None;
    }
    match &unsigned.as_bytes()[digits..] {
        [] => Some(sign * value),
        // `1...` is a row of a grid, and `0.00` a float.
        [b'.', zeros @ ..] if zeros.iter().all(|&digit| digit == b'0') => Some(sign * value),
        _ if atom.contains('+') => {
            let value: f64 = atom.parse().ok()?;
            (value.fract() == 0.0).then_some((value as i64).clamp(-LARGEST, LARGEST))
        }
        _ => None,
    }
}

/// The same in half the room.
pub fn small_integer(atom: &str) -> Option<i32> {
    Some(integer(atom)? as i32)
}

/// Whether `values` are the numbers from `first` on, each once.
pub fn is_permutation_from(first: i32, values: &[i32]) -> bool {
    let index = |value: i32| usize::try_from(value.checked_sub(first)?).ok().filter(|&index| index < values.len());
    if values.len() <= u64::BITS as usize {
        let seen = values.iter().filter_map(|&value| index(value)).fold(0u64, |seen, index| seen | 1 << index);
        return seen.count_ones() as usize == values.len();
    }
    let mut seen = vec![false; values.len()];
    values.iter().all(|&value| index(value).is_some_and(|index| !mem::replace(&mut seen[index], true)))
}

/// Whether `values` are a permutation, counted from 0 or from 1.
pub fn is_permutation(values: &[i32]) -> bool {
    is_permutation_from(0, values) || is_permutation_from(1, values)
}

/// Whether the atoms of `text` are a permutation.
pub fn is_permutation_text(text: &str) -> bool {
    let values: Option<Vec<i32>> = atoms(text).map(small_integer).collect();
    values.is_some_and(|values| is_permutation(&values))
}

/// A number such as `0.003`, which is a time and never part of a board.
fn is_fraction(atom: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|digit| digit.is_ascii_digit());
    atom.split_once('.').is_some_and(|(whole, part)| is_digits(whole) && is_digits(part)) && integer(atom).is_none()
}

/// Whether this stands for an empty row in a list.
pub fn is_placeholder(atom: &str) -> bool {
    const WORDS: [&str; 8] = ["none", "null", "nil", "na", "nan", "undefined", "nothing", "missing"];
    matches!(atom, "." | "_" | "-" | "?") || WORDS.iter().any(|word| atom.eq_ignore_ascii_case(word))
}

pub fn truth(atom: &str) -> Option<bool> {
    if atom.eq_ignore_ascii_case("true") {
        Some(true)
    } else if atom.eq_ignore_ascii_case("false") {
        Some(false)
    } else {
        None
    }
}

/// A chess square as its file, with any leading `Q` still on it, and its rank.
pub fn chess_square(atom: &str) -> Option<(&str, u32)> {
    /// A `Q`, and the five letters of the last file of the largest board.
    const MAX_FILE_LEN: usize = 6;
    let atom = atom.trim_start_matches(['♛', '♕']).trim_end_matches('.');
    let (file, rank) = atom.split_at(atom.find(|c: char| c.is_ascii_digit())?);
    let is_plausible = file.len() <= MAX_FILE_LEN
        && column_of_file(file).is_some()
        && rank.bytes().all(|digit| digit.is_ascii_digit());
    if is_plausible { Some((file, rank.parse().ok()?)) } else { None }
}

/// Whether this is a word in some other encoding: mostly letters and lost bytes, with no queen among them.
fn is_lost_word(atom: &str) -> bool {
    if !atom.contains(LOST_BYTE) || atom.contains(is_queen_sign) {
        return false;
    }
    let letters = atom.chars().filter(|&c| c == LOST_BYTE || c.is_alphabetic()).count();
    letters >= 2 && 2 * letters > atom.chars().count()
}

/// Whether this is a word of prose, and not some signs of a grid.
pub fn is_word(atom: &str) -> bool {
    if atom.len() < 2 || truth(atom).is_some() || is_placeholder(atom) {
        return false;
    }
    if is_fraction(atom) || is_lost_word(atom) {
        return true;
    }
    let mut others = atom.chars().filter(|&c| c.is_alphabetic() && !matches!(c, 'Q' | 'q' | 'X' | 'x' | 'O' | 'o'));
    let Some(other) = others.next() else { return false };
    let len = atom.chars().count();
    let letters = atom.chars().filter(|c| c.is_alphabetic()).count();
    let is_one_sign =
        others.all(|letter| letter == other) && len >= MIN_BOARD_SIZE && !atom.contains(['X', 'x', 'O', 'o']);
    letters >= 2 && 2 * letters > len && !is_one_sign
}
