//! What a run of atoms looks like, judged by itself.

use super::MIN_BOARD_SIZE;
use super::atoms::{self, atoms, chess_square, integer, is_empty_sign, is_placeholder, is_queen_sign, is_word};
use super::axis::Axis;
use super::source::span;
use crate::board::column_of_file;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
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

/// A label as short as `12` or `No.` is never a row.
const MAX_SHORT_LABEL_LEN: usize = 3;

/// A number of more digits than this, in quotes, is a list with nothing between its entries.
const MAX_CELL_NUMBER_LEN: usize = 3;

/// What may stand between the positions and the fields of a line of FEN.
pub const FEN_SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// Whether a quoted string is one cell of a row, and not a row itself.
pub fn is_one_cell(text: &str) -> bool {
    let text = text.trim();
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let is_small_number =
        text.len() <= MAX_CELL_NUMBER_LEN && integer(text).is_some() && !text.starts_with('0') && !text.contains('.');
    text.chars().nth(1).is_none() || is_small_number || atoms::truth(text).is_some() || is_square(text)
}

fn is_square(atom: &str) -> bool {
    chess_square(atom).is_some_and(|(_, rank)| rank > 0)
}

/// How many atoms of each sort a run has.
#[derive(Default)]
struct AtomCounts {
    all: usize,
    numbers: usize,
    placeholders: usize,
    squares: usize,
    words: usize,
}

impl AtomCounts {
    fn of(text: &str) -> Self {
        let mut counts = Self::default();
        for atom in atoms(text) {
            counts.all += 1;
            if integer(atom).is_some() {
                counts.numbers += 1;
            } else if is_placeholder(atom) {
                counts.placeholders += 1;
            } else {
                counts.squares += usize::from(is_square(atom));
                counts.words += usize::from(is_word(atom));
            }
        }
        counts
    }

    fn is_squares(&self, text: &str) -> bool {
        // Alone, `ab12` is a word, and `Qa12` a square.
        let is_queens_move = text.trim().len() <= "Qa12".len() && text.trim().starts_with(['Q', 'q']);
        let is_all_squares = self.squares == self.all && (self.all > 1 || self.words == 0 || is_queens_move);
        // A list with a slip in it is still a list, so that the slip is reported.
        is_all_squares || (self.all > 2 && 2 * self.squares > self.all)
    }

    fn is_numbers_with_a_slip(&self, text: &str) -> bool {
        let columns = atoms(text).filter_map(integer).filter(|&value| value != 0);
        self.all >= MIN_BOARD_SIZE && 2 * self.numbers > self.all && columns.count() >= MIN_BOARD_SIZE - 1
    }
}

/// Where some text stands.
#[derive(Clone, Copy)]
pub struct Context {
    /// Before a colon or a bracket.
    pub is_label: bool,
    pub is_whole_line: bool,
    pub is_in_list: bool,
}

/// The part of `text` that matters, its kind and its number of atoms, unless it holds nothing.
pub fn classify(text: &str, Context { is_label, is_whole_line, is_in_list }: Context) -> Option<(&str, RunKind, u32)> {
    if text.is_empty() {
        return None;
    }
    if !is_label && let Some((kind, len)) = classify_plain(text) {
        return Some((text, kind, len));
    }
    let counts = AtomCounts::of(text);
    if counts.all == 0 {
        let is_blank_row = is_whole_line && !is_label && atoms::cells(text).count() > 1;
        return (is_blank_row || text.contains("[ ]") || text.contains("( )")).then_some((text, RunKind::Blanks, 0));
    }
    let mut placements = fen_placements(text);
    if let Some(first) = placements.next() {
        return Some((span(text, first, placements.last().unwrap_or(first)), RunKind::Fen, 1));
    }
    if let Some(list) = list_among_words(text, &counts) {
        return Some((list, RunKind::Numbers, atoms(list).count() as u32));
    }
    if let Some(row) = row_beside_text(text, &counts) {
        return Some((row, RunKind::Signs, atoms(row).count() as u32));
    }
    let is_short = counts.all == 1 && text.trim().len() <= MAX_SHORT_LABEL_LEN;
    let is_list_with_a_word = || is_in_list && !is_label && counts.words > 0 && starts_as_list(text);
    // In `x=1, y=0`, the `1, y` is no row of two squares.
    let names_value =
        |atom| is_variable(atom) || (counts.all == 2 && counts.numbers == 1 && Axis::named(atom).is_some());
    let kind = if is_label && (is_short || atoms(text).last().is_some_and(names_value)) {
        RunKind::Prose
    } else if counts.numbers > 0 && counts.numbers + counts.placeholders == counts.all {
        RunKind::Numbers
    } else if counts.is_squares(text) {
        RunKind::Squares
    } else if counts.is_numbers_with_a_slip(text) || is_list_with_a_word() {
        RunKind::Numbers
    } else if counts.words > 0 || (is_label && counts.all == 1) {
        RunKind::Prose
    } else if is_frame(text) || is_files(text) {
        RunKind::Rule
    } else {
        RunKind::Signs
    };
    Some((text, kind, counts.all as u32))
}

/// The same answer in one pass, for what nearly all large input is: bare numbers, or queens and dots.
fn classify_plain(text: &str) -> Option<(RunKind, u32)> {
    let mut has_digit = false;
    let mut has_sign = false;
    let mut is_in_atom = false;
    let mut len = 0;
    for byte in text.bytes() {
        let is_digit = byte.is_ascii_digit();
        let is_sign = byte == b'Q' || byte == b'.';
        if !(is_digit || is_sign || byte == b' ' || byte == b',') {
            return None;
        }
        has_digit |= is_digit;
        has_sign |= is_sign;
        len += u32::from((is_digit || is_sign) && !is_in_atom);
        is_in_atom = is_digit || is_sign;
    }
    (has_digit != has_sign).then_some((if has_digit { RunKind::Numbers } else { RunKind::Signs }, len))
}

/// `Q3` or `Q_3`, as solvers name a row's queen.
fn is_variable(atom: &str) -> bool {
    atom.strip_prefix(['Q', 'q']).is_some_and(|rest| integer(rest.trim_start_matches('_')).is_some())
}

fn starts_as_list(text: &str) -> bool {
    text.split(',').take(2).filter(|entry| integer(entry.trim()).is_some()).count() == 2
}

fn fen_placements(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.contains(['/', 'w', 'b']) { text } else { "" };
    let words = text.split(FEN_SEPARATORS).filter(|word| !word.is_empty());
    let rest = words.clone().skip(1).chain([""]).zip(words.clone().skip(2).chain(["", ""]));
    words.zip(rest).filter_map(|(word, (side, castling))| {
        let ranks = word.split('/');
        let is_spelt_right =
            ranks.clone().all(|rank| !rank.starts_with('0') && rank.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let count = ranks.clone().count();
        let has_side = matches!(side, "w" | "b") && (castling == "-" || count > 1);
        let has_pieces_and_gaps =
            word.contains(|c: char| c.is_ascii_digit()) && word.contains(|c: char| c.is_ascii_alphabetic());
        let is_empty_board = || count > 1 && ranks.clone().all(|rank| rank.parse() == Ok(count));
        (is_spelt_right && (has_side || (count >= MIN_BOARD_SIZE && has_pieces_and_gaps) || is_empty_board()))
            .then_some(word)
    })
}

/// The list in `Solution 1 - 2 4 1 3`, `1. 2 4 1 3` or `2 4 1 3 ok`.
fn list_among_words<'a>(text: &'a str, counts: &AtomCounts) -> Option<&'a str> {
    /// A serial number and a time, say. Among more, only a permutation is taken for a list.
    const OTHER_NUMBERS: usize = 2;
    if counts.numbers < MIN_BOARD_SIZE {
        return None;
    }
    let mut start = atoms(text);
    let first = start.next()?;
    let second = start.next()?;
    let is_numbered =
        first.starts_with('#') || (integer(first).is_some() && first.ends_with('.') && !second.contains('.'));
    if counts.words == 0 && !is_numbered {
        return None;
    }
    let is_entry = |atom: &str, is_first: bool| integer(atom).is_some() || (atom == "." && !is_first);
    let (list, len) = longest_stretch(text, atoms(text).skip(is_numbered.into()), is_entry)?;
    let starts_late = list.as_ptr() > first.as_ptr();
    let is_permutation = atoms::is_permutation_text(list);
    // One word among numbers is a slip in a list, and several are a sentence about it.
    let goes_on = counts.numbers > len + 1 && !(is_permutation && counts.words > 1);
    let is_broken_list = !is_numbered && integer(first).is_some() && (starts_late || goes_on);
    let stands_out = counts.numbers <= len + OTHER_NUMBERS || (is_permutation && counts.numbers < 2 * len);
    (len >= MIN_BOARD_SIZE && stands_out && !is_broken_list).then_some(list)
}

/// The longest stretch of some `atoms` of `text` that all belong, with its length. The last wins a tie.
pub fn longest_stretch<'a>(
    text: &'a str,
    atoms: impl Iterator<Item = &'a str>,
    belongs: impl Fn(&str, bool) -> bool,
) -> Option<(&'a str, usize)> {
    let mut longest: Option<(&str, usize)> = None;
    let mut start = None;
    let mut len = 0;
    for atom in atoms {
        if !belongs(atom, start.is_none()) {
            start = None;
            len = 0;
            continue;
        }
        let first = *start.get_or_insert(atom);
        len += 1;
        if longest.is_none_or(|(_, most)| len >= most) {
            longest = Some((span(text, first, atom), len));
        }
    }
    longest
}

/// The row in `. Q . .   2 0 1 3` or `INFO . Q . .`, where numbers or words stand on one side of a grid.
fn row_beside_text<'a>(text: &'a str, counts: &AtomCounts) -> Option<&'a str> {
    if (counts.numbers < 2 && counts.words == 0) || !text.contains(is_queen_sign) {
        return None;
    }
    let is_empty = |sign: char| (is_empty_sign(sign) && sign != '0') || sign == '*';
    let is_signs = |atom: &str, _| atom.chars().all(|sign| is_queen_sign(sign) || is_empty(sign));
    let (row, _) = longest_stretch(text, atoms(text), is_signs)?;
    let is_at_one_end = is_signs(atoms(text).next()?, true) != is_signs(atoms(text).last()?, true);
    (is_at_one_end && row.contains(is_queen_sign) && row.contains(is_empty) && is_patterned_row(row)).then_some(row)
}

fn is_frame(text: &str) -> bool {
    let text = text.trim();
    let is_box = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let has_corners = text.starts_with('+') && text.ends_with('+') && text.contains('-');
    let is_table_rule = text.contains('|') && text.contains("--");
    let is_joined = has_corners || is_table_rule || text.contains(is_box);
    is_joined && text.chars().all(|c| is_box(c) || matches!(c, '+' | '-' | '|' | ' '))
}

/// `a b c d`, above or below a board.
pub fn is_files(text: &str) -> bool {
    atoms(text).zip(0..).all(|(atom, column)| column_of_file(atom) == Some(column)) && atoms(text).nth(1).is_some()
}

/// `0 1 2 3` or `1 2 3 4`, above or below a board.
pub fn is_header(text: &str) -> bool {
    let mut numbers = atoms(text).map(integer);
    let Some(first @ (0 | 1)) = numbers.next().flatten() else { return false };
    // Two numbers are a pair.
    numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected)) && atoms(text).nth(2).is_some()
}

/// `q1 q2 q3 q4`, which heads a table and is no board.
pub fn is_one_file(text: &str) -> bool {
    let mut files = atoms(text).filter_map(chess_square).map(|(file, _)| file);
    files.next().is_none_or(|first| files.all(|file| file == first))
}

/// Whether some signs are enough for a row, and not all the same.
pub fn is_patterned_row(text: &str) -> bool {
    let mut signs = atoms(text).flat_map(str::chars);
    signs.clone().nth(MIN_BOARD_SIZE - 1).is_some() && signs.next().is_some_and(|first| signs.any(|sign| sign != first))
}
