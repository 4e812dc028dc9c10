//! What the views of Solutions say.

use super::SolutionsTab;
use crate::board::{Notation, Solution};
use crate::words::grouped;

/// It follows the number of a solution that a quarter turn leaves unchanged, here and on sheets.
pub const QUARTER_TURN_FLAG: &str = "90°";

/// That of the largest board that is counted unasked has this many digits.
pub const LONGEST_QUICK_TOTAL: u128 = 888_888_888;

/// "Eight queens".
pub fn puzzle_name(size: u32) -> String {
    const NUMBERS: [&str; 12] =
        ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve"];
    let number = NUMBERS.get(size as usize - 1).map_or(size.to_string(), |&word| word.to_owned());
    format!("{number} {}", if size == 1 { "queen" } else { "queens" })
}

pub fn rule(total: Option<u128>) -> String {
    let ways = match total {
        None => String::new(),
        Some(0) => " There is no way.".to_owned(),
        Some(1) => " There is one way.".to_owned(),
        Some(total) => format!(" There are {} ways.", grouped(total)),
    };
    format!("No two share a row, a column or a diagonal.{ways}")
}

/// "solution 3", for a screen reader.
pub fn name(tab: &SolutionsTab, solution: &Solution) -> String {
    let number = tab.number_of(solution).map_or("…".to_owned(), grouped);
    let flag = if tab.filter().flags(solution) { ", unchanged by a quarter turn" } else { "" };
    format!("solution {number}{flag}")
}

/// "match 3 of 4", as far as it is known, under a filter.
pub fn matching(tab: &SolutionsTab) -> Option<String> {
    let words = match (tab.position().map(grouped), tab.match_count().map(grouped)) {
        (Some(position), Some(matches)) => format!("match {position} of {matches}"),
        (Some(position), None) => format!("match {position}"),
        (None, Some(matches)) => format!("{matches} matching"),
        (None, None) => "filtered".to_owned(),
    };
    let is_flagged = tab.shown().is_some_and(|shown| tab.filter().flags(&shown));
    let flag = if is_flagged { " · unchanged by a quarter turn" } else { "" };
    tab.filter().is_active().then(|| words + flag)
}

pub fn why_none(tab: &SolutionsTab, notation: Notation) -> String {
    let size = tab.board_size();
    if let Some(conflict) = tab.filter().board.conflicts().first() {
        let [first, second] = [conflict.first, conflict.second].map(|pin| notation.square(pin, size));
        format!("{first} and {second} attack each other")
    } else if matches!(size, 2 | 3) {
        format!("No solution exists on {size}×{size}")
    } else {
        "No solution matches the filter".to_owned()
    }
}

/// A number in full if it has at most `room` characters, or else without its commas, or else its end,
/// by which neighbours differ.
pub fn caption(number: u128, room: usize) -> String {
    let whole = grouped(number);
    if whole.len() <= room {
        return whole;
    }
    if number.to_string().len() <= room {
        return number.to_string();
    }
    format!("…{}", whole[whole.len() - room.saturating_sub(1)..].trim_start_matches(','))
}

/// A number in full if it has at most `room` characters, or else rounded, as "12.4 million", if that fits.
pub fn fitted(number: u128, room: usize) -> Option<String> {
    const UNITS: [(f64, &str); 4] = [(1e15, "quadrillion"), (1e12, "trillion"), (1e9, "billion"), (1e6, "million")];
    let unit = UNITS.into_iter().find(|&(unit, _)| number as f64 >= unit);
    let rounded = unit.map(|(unit, name)| format!("{:.1} {name}", number as f64 / unit));
    [grouped(number)].into_iter().chain(rounded).find(|words| words.len() <= room)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_that_is_too_long_is_rounded_in_words_or_left_out() {
        let shown = [14, 12, 11].map(|room| fitted(39_029_188_884, room));
        assert_eq!(shown, [Some("39,029,188,884".to_owned()), Some("39.0 billion".to_owned()), None]);
    }

    #[test]
    fn a_caption_that_is_too_long_keeps_its_end() {
        assert_eq!([10, 9, 7, 5].map(|room| caption(14_772_512, room)), ["14,772,512", "14772512", "…72,512", "…512"]);
    }
}
