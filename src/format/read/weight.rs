//! How much a board looks like an attempt at an answer. Whether it is right plays no part, or a wrong answer would be
//! read until it passed.

use foldhash::HashSet;

use super::BoardEntry;
use super::text::MIN_BOARD_SIZE;
use super::text::atoms::{atoms, integer, is_permutation};
use super::text::kind::is_header;
use super::text::source::Source;
use super::text::tokens::first_word;
use crate::board::Board;

/// A label is looked for this many bytes before its board.
const MAX_LABEL_LEN: usize = 80;

/// Least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// A board so small, or with so few queens, that nearly any sign or number makes one.
    Tiny,
    Broken,
    /// A whole board with far too few or too many queens, or a line of numbers that could be anything.
    Faint,
    /// An attempt, but not at the size that was asked for.
    OtherSize,
    Attempt,
}

impl Weight {
    pub fn of(entry: &BoardEntry, asked: Option<u32>) -> Self {
        let Ok(board) = &entry.board else { return Self::Broken };
        let is_asked = asked == Some(board.size());
        let is_small = (board.size() as usize) < MIN_BOARD_SIZE;
        // `(0, 3)`, `h1` and `20231547` are as likely a time, a heading and a student's number.
        let is_one_square = !is_small && matches!(board.queens().len(), 1 | 2) && !is_drawn(entry.text);
        let is_one_number =
            !is_small && entry.text.trim().bytes().all(|byte| byte.is_ascii_digit()) && !uses_every_column(board);
        if (is_small && !is_asked) || is_one_square || is_one_number {
            Self::Tiny
        } else if !has_about_n_queens(board) || is_by_chance(board, entry.text) {
            Self::Faint
        } else if asked.is_some() && !is_asked {
            Self::OtherSize
        } else {
            Self::Attempt
        }
    }

    /// Whether other text is unlikely to make such a board by chance.
    pub fn is_credible(self) -> bool {
        self >= Self::OtherSize
    }
}

fn has_about_n_queens(board: &Board) -> bool {
    let queens = board.queens();
    // Queens that are named one by one do not tell the size, and may have been put in a corner of a chessboard.
    let side = match queens {
        [first, .., last] if queens.len() >= MIN_BOARD_SIZE => last.row - first.row + 1,
        _ => board.size(),
    };
    2 * queens.len() > side as usize && queens.len() <= 2 * board.size() as usize
}

/// Whether a board is one line that counts up as a header does, falls as a search's costs do, or repeats itself as flags
/// and counters do.
fn is_by_chance(board: &Board, text: &str) -> bool {
    let mut rows = 0u64;
    let mut columns = 0u64;
    for queen in board.queens() {
        rows |= 1 << (queen.row % u64::BITS);
        columns |= 1 << (queen.column % u64::BITS);
    }
    let repeats_itself =
        2 * rows.count_ones().min(columns.count_ones()) <= (board.queens().len() as u32).min(u64::BITS);
    let counts_up = board.queens().iter().all(|queen| queen.row == queen.column) && is_header(text);
    let falls = board.queens().is_sorted_by(|above, below| above.column >= below.column)
        && atoms(text).all(|atom| integer(atom).is_some());
    (repeats_itself || counts_up || falls) && !is_drawn(text)
}

pub(super) fn uses_every_column(board: &Board) -> bool {
    let columns: Vec<i32> = board.queens().iter().map(|queen| queen.column as i32).collect();
    columns.len() == board.size() as usize && is_permutation(&columns)
}

fn is_drawn(text: &str) -> bool {
    text.contains(['\n', '/'])
}

/// Leaves out what is not credible and has another label than the credible boards, as `Used: 1 1 1 1` has.
pub(super) fn drop_strays(source: &Source, entries: &mut Vec<BoardEntry>, weights: &mut Vec<Weight>) {
    let credible = weights.iter().filter(|weight| weight.is_credible()).count();
    if credible == 0 || credible == weights.len() {
        return;
    }
    let labels = labels(source, entries);
    let known: HashSet<&str> =
        labels.iter().zip(&*weights).filter(|(_, weight)| weight.is_credible()).map(|(label, _)| *label).collect();
    let belongs = |entry: &BoardEntry, label| {
        let is_one_square = entry.board.as_ref().is_ok_and(|board| board.size() == 1);
        !is_one_square && (entry.text.contains('\n') || known.contains(label))
    };
    let all = entries.drain(..).zip(weights.drain(..)).zip(labels);
    let kept = all.filter(|((entry, weight), label)| weight.is_credible() || belongs(entry, *label));
    (*entries, *weights) = kept.map(|(pair, _)| pair).unzip();
}

/// The first word on the line of each entry, or nothing.
fn labels<'a>(source: &'a Source, entries: &[BoardEntry]) -> Vec<&'a str> {
    let mut labels = Vec::with_capacity(entries.len());
    let mut previous_end = 0;
    for entry in entries {
        let start = source.offset(entry.text);
        let from = source.text.ceil_char_boundary(previous_end.max(start.saturating_sub(MAX_LABEL_LEN)));
        let before = &source.text[from.min(start)..start];
        let line_start = before.rsplit_once('\n').map(|(_, line)| line);
        labels.push(match labels.last() {
            Some(&label) if line_start.is_none() && from <= previous_end => label,
            _ => first_word(line_start.unwrap_or(before)).unwrap_or_default(),
        });
        previous_end = source.end(entry.text);
    }
    labels
}
