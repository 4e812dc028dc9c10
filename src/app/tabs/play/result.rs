//! What is said of a solved puzzle.

use super::PlayTab;
use crate::words::counted;

/// "4 days in a row", unless there are none.
pub fn streak(tab: &PlayTab) -> Option<String> {
    match tab.scorer.records.streak((tab.today)()) {
        0 => None,
        days => Some(format!("{} in a row", counted(days, "day"))),
    }
}
