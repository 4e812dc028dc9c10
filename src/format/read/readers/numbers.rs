//! The numbers of one list, and where each stands in the text.

use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer, is_permutation, is_placeholder};
use crate::format::read::text::source::{Source, end_of};

/// In place of a number: a dot, and anything else.
pub const PLACEHOLDER: i32 = i32::MIN;
pub const UNREADABLE: i32 = i32::MIN + 1;

/// The numbers of one board, not yet interpreted.
pub struct NumberList<'a> {
    spelling: Spelling<'a>,
    /// The text that it accounts for, where that is more than its numbers.
    extent: Option<&'a str>,
    pub values: Vec<i32>,
    /// How many at the start are not columns.
    skipped: usize,
}

enum Spelling<'a> {
    Atoms(&'a str),
    /// Each character is a number.
    Digits(&'a str),
    /// Several pieces of text, in the order of the rows.
    Pieces(Vec<&'a str>),
}

fn value(atom: &str) -> i32 {
    match integer(atom) {
        Some(value) => value as i32,
        None if is_placeholder(atom) => PLACEHOLDER,
        None => UNREADABLE,
    }
}

/// The same values in one pass, for bare numbers, which nearly all large input is.
fn plain_values(text: &str) -> Option<Vec<i32>> {
    /// A long list has long numbers, so it is left to grow as it needs.
    const MAX_RESERVED: usize = 64;
    let mut values = Vec::with_capacity(text.len().div_ceil(2).min(MAX_RESERVED));
    let mut number = None;
    for byte in text.bytes() {
        if byte.is_ascii_digit() {
            number = Some(number.unwrap_or(0i32).checked_mul(10)?.checked_add((byte - b'0').into())?);
        } else if byte == b' ' || byte == b',' {
            values.extend(number.take());
        } else {
            return None;
        }
    }
    values.extend(number);
    Some(values)
}

impl<'a> NumberList<'a> {
    pub fn new(text: &'a str) -> Self {
        let values = plain_values(text).unwrap_or_else(|| atoms(text).map(value).collect());
        Self { spelling: Spelling::Atoms(text), extent: None, values, skipped: 0 }
    }

    pub fn of_pieces(pieces: Vec<&'a str>) -> Self {
        let values = pieces.iter().flat_map(|piece| atoms(piece)).map(value).collect();
        Self { spelling: Spelling::Pieces(pieces), extent: None, values, skipped: 0 }
    }

    pub fn of_digits(atom: &'a str) -> Self {
        let values = atom.bytes().map(|digit| i32::from(digit - b'0')).collect();
        Self { spelling: Spelling::Digits(atom), extent: None, values, skipped: 0 }
    }

    /// This list, accounting for all of `text`.
    pub fn within(self, text: &'a str) -> Self {
        Self { extent: Some(text), ..self }
    }

    pub fn skip_first(&mut self) {
        self.skipped = 1;
    }

    pub fn columns(&self) -> &[i32] {
        &self.values[self.skipped..]
    }

    pub fn extent(&self, source: &'a Source) -> &'a str {
        self.extent.unwrap_or_else(|| match &self.spelling {
            Spelling::Atoms(text) | Spelling::Digits(text) => text,
            Spelling::Pieces(pieces) => pieces.iter().fold(pieces[0], |text, piece| source.span(text, piece)),
        })
    }

    /// The text of a column, or the end of the list.
    pub fn text(&self, index: usize) -> &'a str {
        let index = index + self.skipped;
        let (atom, last) = match &self.spelling {
            Spelling::Atoms(text) => (atoms(text).nth(index), *text),
            Spelling::Digits(text) => (text.get(index..=index), *text),
            Spelling::Pieces(pieces) => {
                (pieces.iter().flat_map(|piece| atoms(piece)).nth(index), pieces[pieces.len() - 1])
            }
        };
        atom.unwrap_or(end_of(last.trim_end()))
    }

    /// Whether a serial number or an array's unused slot 0 may stand before the columns.
    pub fn has_spare_first_number(&self) -> bool {
        self.skipped == 0
            && self.values.len() > MIN_BOARD_SIZE
            && matches!(self.values[0], 0 | 1)
            && is_permutation(&self.values[1..])
    }

    pub fn is_whole(&self) -> bool {
        self.values.contains(&PLACEHOLDER) || is_permutation(&self.values)
    }
}
