//! The smallest pieces of text: what stands between spaces and separators.

use super::source::LOST_BYTE;
use crate::board::column_of_file;

pub fn is_queen_sign(sign: char) -> bool {
    matches!(sign, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸')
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

/// The atoms of `text`, with an empty one for each blank cell.
pub fn cells(text: &str) -> impl Iterator<Item = &str> + Clone {
    let (mut rest, mut opened_by) = (text, Some('^'));
    std::iter::from_fn(move || {
        loop {
            let here = &rest[..0];
            let Some(first) = rest.chars().next() else {
                return opened_by.take().filter(|&separator| separator != '^' && !is_bar(separator)).map(|_| here);
            };
            if !ends_atom(first) {
                let atom;
                (atom, rest) = rest.split_at(rest.find(ends_atom).unwrap_or(rest.len()));
                opened_by = None;
                return Some(atom);
            }
            rest = &rest[first.len_utf8()..];
            if is_separator(first) {
                match opened_by.replace(first) {
                    Some('^') if is_bar(first) => {}
                    Some(_) => return Some(here),
                    None => {}
                }
            } else if let ('[' | '(', Some(after)) = (first, rest.trim_start_matches(' ').strip_prefix([']', ')'])) {
                (rest, opened_by) = (after, None);
                return Some(here);
            }
        }
    })
}

/// The atoms of `text`.
pub fn atoms(text: &str) -> impl Iterator<Item = &str> + Clone {
    cells(text).filter(|atom| !atom.is_empty())
}

const LARGEST: i64 = 1_000_000_000;

/// A whole number, also when it is printed as a float. One too large for any board is cut down to [`LARGEST`].
pub fn integer(atom: &str) -> Option<i64> {
    let (sign, unsigned) = atom.strip_prefix('-').map_or((1, atom), |rest| (-1, rest));
    let digits = unsigned.bytes().take_while(u8::is_ascii_digit).count();
    match &unsigned.as_bytes()[digits..] {
        _ if digits == 0 => return None,
        [] => {}
        // `1...` is a row of a grid, and `0.00` a float.
        [b'.', zeros @ ..] if zeros.iter().all(|&digit| digit == b'0') => {}
        _ => {
            let value = atom.contains('+').then(|| atom.parse::<f64>().ok())??;
            return (value.fract() == 0.0).then_some((value as i64).clamp(-LARGEST, LARGEST));
        }
    }
    Some(
        sign * unsigned
            .bytes()
            .take(digits)
            .fold(0, |value, digit| (value * 10 + i64::from(digit - b'0')).min(LARGEST)),
    )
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
    [true, false].into_iter().find(|&value| atom.eq_ignore_ascii_case(if value { "true" } else { "false" }))
}

/// A chess square as its file, with any leading `Q` still on it, and its rank.
pub fn chess_square(atom: &str) -> Option<(&str, u32)> {
    let atom = atom.trim_start_matches(['♛', '♕']).trim_end_matches('.');
    let (file, rank) = atom.split_at(atom.find(|c: char| c.is_ascii_digit())?);
    let is_plausible =
        file.len() <= 6 && column_of_file(file).is_some() && rank.bytes().all(|digit| digit.is_ascii_digit());
    Some((file, rank.parse().ok().filter(|_| is_plausible)?))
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
    let (len, letters) = (atom.chars().count(), atom.chars().filter(|c| c.is_alphabetic()).count());
    let is_one_sign = others.all(|letter| letter == other) && len >= 4 && !atom.contains(['X', 'x', 'O', 'o']);
    letters >= 2 && 2 * letters > len && !is_one_sign
}
