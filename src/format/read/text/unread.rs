//! What the text that no reader takes looks like.

use super::MIN_BOARD_SIZE;
use super::atoms::{atoms, integer, is_queen_sign, is_word};
use super::kind::{is_files, is_header, is_patterned_row, longest_stretch};
use super::source::LOST_BYTE;

/// Whether a row with a queen stands in `text`, as in `. Q . .  <- row 1`.
pub fn has_row_with_queen(text: &str) -> bool {
    if !text.contains(is_queen_sign) {
        return false;
    }
    let is_signs = |atom: &str, _| !is_word(atom) && !atom.contains(|sign: char| sign.is_numeric() && sign != '0');
    longest_stretch(text, atoms(text), is_signs)
        .is_some_and(|(row, _)| row.contains(is_queen_sign) && is_patterned_row(row))
}

/// Whether a line is more than a rule, a frame or the names of the columns.
pub fn says_something(line: &str) -> bool {
    line.contains(|c: char| c.is_alphanumeric() || c == LOST_BYTE) && !is_header(line) && !is_files(line)
}

/// The number of the first of some lines that looks like a list, or like a row among other rows.
pub fn first_like_a_board<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let is_list = |line: &str| {
        let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(integer);
        let count = numbers.clone().count();
        let words = atoms(line).filter(|atom| is_word(atom)).count();
        count >= MIN_BOARD_SIZE
            && words < count / 2 + 1
            && numbers.max() <= Some(count as i64)
            && !is_header(line)
            && !line.contains("0.")
    };
    let is_row = |line: &str| {
        let is_drawn = line.contains(is_queen_sign) || (is_patterned_row(line) && !line.contains(char::is_numeric));
        has_row_with_queen(line) || (is_drawn && !atoms(line).any(is_word))
    };
    let rows: Vec<usize> =
        lines.clone().filter(|(_, line)| is_row(line)).map(|(number, _)| number).take(MIN_BOARD_SIZE).collect();
    let first_row = (rows.len() == MIN_BOARD_SIZE).then(|| rows[0]);
    lines.filter(|(_, line)| is_list(line)).map(|(number, _)| number).take(1).chain(first_row).min()
}
