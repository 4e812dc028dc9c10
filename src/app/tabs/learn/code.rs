//! The three versions of the algorithm, in three languages. Each is a whole program in `assets/code`.

use serde::{Deserialize, Serialize};

use crate::board::Line;
use crate::trace::{Attacks, Step, Trace};

/// How a square is checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Version {
    #[default]
    Scan,
    Arrays,
    Masks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    Java,
    Python,
    Rust,
}

impl Version {
    pub const ALL: [Self; 3] = [Self::Scan, Self::Arrays, Self::Masks];

    pub fn name(self) -> &'static str {
        ["Scan", "Arrays", "Bitmasks"][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Scan => "Each check looks at the queens above: O(N).",
            Self::Arrays => "Three arrays say which lines are taken: O(1).",
            Self::Masks => "Attacked squares are masked out, and never tried.",
        }
    }

    /// Whether this version takes `step`.
    pub fn takes(self, step: Step) -> bool {
        self != Self::Masks || !matches!(step, Step::Reject(_))
    }
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Java, Self::Python, Self::Rust];

    pub fn name(self) -> &'static str {
        ["Java", "Python", "Rust"][self as usize]
    }

    pub fn comment_sign(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }
}

macro_rules! sources {
    ($($version:literal),*) => {[$([
        include_str!(concat!("../../../../assets/code/", $version, ".java")),
        include_str!(concat!("../../../../assets/code/", $version, ".py")),
        include_str!(concat!("../../../../assets/code/", $version, ".rs")),
    ]),*]};
}

/// The program, for a board of `size`.
pub fn program(version: Version, language: Language, size: u32) -> String {
    sources!("scan", "arrays", "masks")[version as usize][language as usize].replacen("= 8", &format!("= {size}"), 1)
}

/// The comment that ends the line on which `step` happens.
pub fn marker(step: Step) -> &'static str {
    match step {
        Step::Reject(_) => " reject",
        Step::Place(_) => " choose",
        Step::Solution(_) => " solution",
        Step::Remove(_) => " unchoose",
    }
}

/// The comment on the line where the callers wait.
pub const CALL_MARKER: &str = " explore";

/// The row of the call that took the latest step.
pub fn active_row(trace: &Trace) -> usize {
    trace.last_step().and_then(Step::square).map_or(trace.queens().len(), |square| square.row as usize)
}

/// A mask as the code has it, with bit 0 on the right.
fn binary(mask: u64, size: u32) -> String {
    format!("0b{:01$b}", mask & crate::board::low_bits(size), size as usize)
}

/// The calls in progress, outermost first.
pub fn call_stack(trace: &Trace) -> Vec<String> {
    let node = trace.node();
    let call = |row: usize| match node.get(row) {
        Some(column) => format!("solve: row {row}, col {column}"),
        None => format!("solve: row {row}"),
    };
    (0..=active_row(trace)).map(call).collect()
}

/// The variables of the innermost call, just after the lit line.
pub fn variables(trace: &Trace, version: Version) -> Vec<(&'static str, String)> {
    let size = trace.size();
    let row = active_row(trace);
    let square = trace.last_step().and_then(Step::square);
    let flags = |len: u32, line: Line| {
        let is_taken = |index| trace.queen_squares().any(|queen| line.index(queen, size) == index);
        (0..len as usize).map(|index| if is_taken(index) { '1' } else { '0' }).collect::<String>()
    };
    match version {
        Version::Scan => {
            let column = square.map(|square| ("col", square.column.to_string()));
            [("queens", format!("{:?}", trace.queens())), ("row", row.to_string())].into_iter().chain(column).collect()
        }
        Version::Arrays => {
            let indexes = square.map(|square| {
                ("d, a", format!("{}, {}", Line::Diagonal.index(square, size), Line::AntiDiagonal.index(square, size)))
            });
            let arrays = [
                ("cols", flags(size, Line::Column)),
                ("diag", flags(2 * size - 1, Line::Diagonal)),
                ("anti", flags(2 * size - 1, Line::AntiDiagonal)),
            ];
            arrays.into_iter().chain(indexes).collect()
        }
        Version::Masks => {
            let attacks = Attacks::of(&trace.queens()[..row]);
            let tried = square
                .map_or(0, |square| square.column + u32::from(matches!(trace.last_step(), Some(Step::Remove(_)))));
            let free = attacks.safe(size) & !crate::board::low_bits(tried);
            let masks = [
                ("cols", attacks.columns),
                ("diag", attacks.diagonals),
                ("anti", attacks.anti_diagonals),
                ("free", free),
            ];
            masks.map(|(name, mask)| (name, binary(mask, size))).to_vec()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Square;

    #[test]
    fn every_program_has_one_line_for_each_step_and_takes_the_size() {
        let square = Square::default();
        let markers = [Step::Reject(square), Step::Place(square), Step::Solution(1), Step::Remove(square)].map(marker);
        for (version, language) in
            Version::ALL.into_iter().flat_map(|version| Language::ALL.map(|language| (version, language)))
        {
            let program = program(version, language, 11);
            assert!(program.contains("= 11") && !program.contains('8'));
            for marker in markers.into_iter().chain([CALL_MARKER]) {
                assert_eq!(
                    program.lines().filter(|line| line.ends_with(marker)).count(),
                    1,
                    "{version:?} {language:?}{marker}"
                );
            }
        }
    }
}
