//! A prompt ends in no line break, so where the input is not echoed, the answer starts on the prompt's line.

use super::MIN_BOARD_SIZE;
use super::atoms::{atoms, is_permutation_text, is_queen_sign, is_word};

/// Nobody types in the size of a board whose rows are longer.
const MAX_ROW_LEN: usize = 1000;

/// Splits `line` into a prompt and the row or list that follows it, if it is both.
pub fn split<'a>(line: &'a str, next_line: &str) -> Option<(&'a str, &'a str)> {
    let line = line.trim_end();
    if let Some((prompt @ (">" | ">>" | ">>>"), answer)) = line.split_once(' ') {
        return Some((prompt, answer));
    }
    let after_question = || line.find("? ").map(|mark| mark + 1);
    let start =
        start_of_twin(line, next_line.trim_end()).or_else(|| start_of_joined_list(line)).or_else(after_question)?;
    let (prompt, answer) = line.split_at(start);
    atoms(prompt).any(is_word).then_some((prompt, answer))
}

/// Where the end of `line` starts to be written as all of `model` is.
fn start_of_twin(line: &str, model: &str) -> Option<usize> {
    if model.len() >= line.len() {
        return None;
    }
    let len = model.chars().count();
    if !(MIN_BOARD_SIZE..=MAX_ROW_LEN).contains(&len) {
        return None;
    }
    let (start, first) = line.char_indices().nth_back(len - 1)?;
    let twin = &line[start..];
    let is_list = model.contains(|sign: char| sign.is_ascii_digit()) && model.trim().contains([' ', ',']);
    let belongs = |sign: char| (is_list && sign.is_ascii_digit()) || model.contains(sign) || is_queen_sign(sign);
    let is_alike = twin.chars().all(belongs) && atoms(twin).count() == atoms(model).count();
    // `Searching....` ends in no row.
    let is_patterned = twin.chars().any(|sign| sign != first && sign != ' ');
    (is_alike && is_patterned && !atoms(model).any(is_word)).then_some(start)
}

/// Where the list starts in `size2 4 1 3`.
fn start_of_joined_list(line: &str) -> Option<usize> {
    let prompt = line.trim_end_matches(|sign: char| sign.is_ascii_digit() || matches!(sign, ' ' | '\t' | ','));
    let list = &line[prompt.len()..];
    let is_joined = list.starts_with(|sign: char| sign.is_ascii_digit()) && atoms(list).count() >= MIN_BOARD_SIZE;
    (is_joined && is_permutation_text(list)).then_some(prompt.len())
}
