//! One plain sentence for each step.

use super::code::Version;
use crate::board::{Line, Notation};
use crate::trace::{Step, Trace};
use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Start,
    Choose,
    Explore,
    Unchoose,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["Start", "Choose", "Explore", "Unchoose"][self as usize]
    }
}

pub fn explain(trace: &Trace, version: Version, notation: Notation) -> (Phase, String) {
    let size = trace.size();
    let name = |square| notation.square(square, size);
    let row = |row| notation.row(row, size);
    match trace.last_step() {
        None => (Phase::Start, format!("The search begins in row {}, and tries its squares from the left.", row(0))),
        Some(Step::Place(queen)) if queen.row + 1 == size => {
            (Phase::Choose, format!("{} is safe, so the last queen goes there.", name(queen)))
        }
        Some(Step::Place(queen)) => (
            Phase::Choose,
            format!("{} is safe, so a queen goes there, and row {} is next.", name(queen), row(queen.row + 1)),
        ),
        Some(Step::Reject(square)) => {
            let attacker = trace.attacker(square).unwrap_or(square);
            let relation = if attacker.line_to(square) == Some(Line::Column) {
                "in the same column as"
            } else {
                "on a diagonal with"
            };
            let masked = if version == Version::Masks { ", so its bit is not free and it is never tried" } else { "" };
            (Phase::Explore, format!("{} is {relation} the queen on {}{masked}.", name(square), name(attacker)))
        }
        Some(Step::Solution(number)) => {
            (Phase::Explore, format!("Every row has a queen: this is solution {}.", grouped(number)))
        }
        Some(Step::Remove(_)) if trace.is_finished() => {
            let found = match trace.counters().solutions {
                0 => "no solution".to_owned(),
                solutions => counted(solutions, "solution"),
            };
            (Phase::Unchoose, format!("The last queen comes off, and the search is over: {size}×{size} has {found}."))
        }
        Some(Step::Remove(queen)) if queen.row + 1 == size => {
            (Phase::Unchoose, format!("The solution is counted, so the queen on {} comes off.", name(queen)))
        }
        Some(Step::Remove(queen)) => (
            Phase::Unchoose,
            format!("Row {} has nothing left to try, so the queen on {} comes off.", row(queen.row + 1), name(queen)),
        ),
    }
}
