//! What the views of Solutions say.

use super::SolutionsTab;
use crate::board::{Notation, Solution};
use crate::words::grouped;

/// It follows the number of a solution that a quarter turn leaves unchanged, here and on sheets.
pub const QUARTER_TURN_FLAG: &str = "90°";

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

/// A number in full if it has at most `room` characters, and otherwise rounded, as "12.4M".
pub fn fitted(number: u128, room: usize) -> String {
    let units = [(1e18, "E"), (1e15, "P"), (1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let rounded = units.into_iter().find(|&(unit, _)| number as f64 >= unit && grouped(number).len() > room);
    rounded.map_or_else(|| grouped(number), |(unit, suffix)| format!("{:.1}{suffix}", number as f64 / unit))
}
