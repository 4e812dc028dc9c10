//! What a run of atoms looks like, judged by itself.

use super::atoms::{self, atoms, chess_square, integer, is_placeholder, is_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A list, a pair or a row of a matrix.
    Numbers,
    /// One or more rows of a grid.
    Signs,
    /// Separators with nothing between them.
    Blanks,
    Squares,
    Fen,
    /// A piece of a frame, or the letters of the files.
    Rule,
    Prose,
}

/// So many numbers in a row are a list, even among words.
const TELLING_NUMBERS: usize = 4;

/// Whether a quoted string is one cell of a row, and not a row itself.
pub fn is_one_cell(text: &str) -> bool {
    let text = text.trim();
    let is_small_number = text.len() <= 3 && integer(text).is_some() && !text.starts_with('0') && !text.contains('.');
    text.chars().count() <= 1
        || is_small_number
        || atoms::truth(text).is_some()
        || chess_square(text).is_some_and(|(_, rank)| rank > 0)
}

/// The part of `text` that matters, its kind and its number of atoms, unless it holds nothing.
///
/// A label is what stands before a colon or a bracket.
pub fn classify(text: &str, is_label: bool, is_whole_line: bool, is_in_list: bool) -> Option<(&str, Kind, u32)> {
    let (mut len, mut numbers, mut placeholders, mut squares, mut words) = (0, 0, 0, 0, 0);
    for atom in atoms(text) {
        len += 1;
        if integer(atom).is_some() {
            numbers += 1;
        } else if is_placeholder(atom) {
            placeholders += 1;
        } else {
            squares += usize::from(chess_square(atom).is_some_and(|(_, rank)| rank > 0));
            words += usize::from(is_word(atom));
        }
    }
    if len == 0 {
        return (is_whole_line && !is_label && atoms::cells(text).count() > 1
            || text.contains("[ ]")
            || text.contains("( )"))
        .then_some((text, Kind::Blanks, 0));
    }
    if let Some(placement) = fen_placement(text) {
        return Some((placement, Kind::Fen, 1));
    }
    if numbers >= TELLING_NUMBERS
        && let Some(list) = list_among_words(text, numbers, words)
    {
        return Some((list, Kind::Numbers, atoms(list).count() as u32));
    }
    let kind = match () {
        _ if is_label && len == 1 && text.trim().len() < 4 => Kind::Prose,
        _ if is_label && atoms(text).last().is_some_and(is_variable) => Kind::Prose,
        _ if numbers > 0 && numbers + placeholders == len => Kind::Numbers,
        _ if squares == len
            && (len > 1 || words == 0 || text.trim().len() <= 4 && text.trim().starts_with(['Q', 'q'])) =>
        {
            Kind::Squares
        }
        // A list with a slip in it is still a list, so that the slip is reported.
        _ if len >= 3 && 2 * squares > len => Kind::Squares,
        _ if len >= 4
            && 2 * numbers > len
            && atoms(text).filter(|&atom| integer(atom).is_some_and(|value| value != 0)).count() > 2 =>
        {
            Kind::Numbers
        }
        _ if is_in_list && !is_label && words > 0 && starts_as_list(text) => Kind::Numbers,
        _ if words > 0 || is_label && len == 1 => Kind::Prose,
        _ if is_frame(text) || is_files(text) => Kind::Rule,
        _ => Kind::Signs,
    };
    Some((text, kind, len as u32))
}

/// `Q3` or `Q_3`, as solvers name a row's queen.
fn is_variable(atom: &str) -> bool {
    atom.strip_prefix(['Q', 'q']).is_some_and(|rest| integer(rest.trim_start_matches('_')).is_some())
}

fn starts_as_list(text: &str) -> bool {
    text.split(',').take(2).filter(|entry| integer(entry.trim()).is_some()).count() == 2
}

fn fen_placement(text: &str) -> Option<&str> {
    if !text.contains(['/', 'w', 'b']) {
        return None;
    }
    let words = text.split_whitespace();
    let rest = words.clone().skip(1).chain([""]).zip(words.clone().skip(2).chain(["", ""]));
    words.zip(rest).find_map(|(word, (side, castling))| {
        let ranks = word.split('/');
        let is_spelt_right =
            ranks.clone().all(|rank| !rank.starts_with('0') && rank.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let count = ranks.clone().count();
        let has_side = matches!(side, "w" | "b") && (castling == "-" || count > 1);
        let has_pieces_and_gaps =
            word.contains(|c: char| c.is_ascii_digit()) && word.contains(|c: char| c.is_ascii_alphabetic());
        let is_empty_board = || ranks.clone().all(|rank| rank.parse() == Ok(count));
        (is_spelt_right && (has_side || count >= 4 && has_pieces_and_gaps || count >= 2 && is_empty_board()))
            .then_some(word)
    })
}

/// The list in `Solution 1 - 2 4 1 3`, `1. 2 4 1 3` or `2 4 1 3 ok`.
fn list_among_words(text: &str, numbers: usize, words: usize) -> Option<&str> {
    let mut start = atoms(text);
    let (first, second) = (start.next()?, start.next()?);
    let is_numbered =
        first.starts_with('#') || integer(first).is_some() && first.ends_with('.') && !second.contains('.');
    if words == 0 && !is_numbered {
        return None;
    }
    let offset = |atom: &str| atom.as_ptr() as usize - text.as_ptr() as usize;
    // The longest stretch of numbers, as its length, start and end.
    let (mut longest, mut current) = ((0, 0, 0), (0, 0, 0));
    for atom in atoms(text).skip(is_numbered.into()) {
        current = match current {
            _ if integer(atom).is_none() && (atom != "." || current.0 == 0) => (0, 0, 0),
            (0, ..) => (1, offset(atom), offset(atom) + atom.len()),
            (len, start, _) => (len + 1, start, offset(atom) + atom.len()),
        };
        longest = longest.max(current);
    }
    let (len, start, end) = longest;
    let is_broken_list = !is_numbered && integer(first).is_some() && (start > offset(first) || numbers > len + 1);
    (len >= TELLING_NUMBERS && numbers <= len + 2 && !is_broken_list).then(|| &text[start..end])
}

fn is_frame(text: &str) -> bool {
    let text = text.trim();
    let is_box = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let is_joined = text.starts_with('+') && text.ends_with('+') && text.contains('-')
        || text.contains('|') && text.contains("--")
        || text.contains(is_box);
    is_joined && text.chars().all(|c| is_box(c) || matches!(c, '+' | '-' | '|' | ' '))
}

/// `a b c d`, above or below a board.
fn is_files(text: &str) -> bool {
    atoms(text).count() >= 2
        && atoms(text).zip(0..).all(|(atom, column)| crate::board::column_of_file(atom) == Some(column))
}
