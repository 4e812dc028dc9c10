//! Backtracking's three arrays or masks, as the framed row sees them.

use super::methods::{Branch, Lesson, Manner, Version};
use crate::board::Square;
use crate::methods::Method;
use crate::scene::{Flag, FlagStrip};

pub fn are_used(lesson: &dyn Lesson, version: Version) -> bool {
    lesson.method() == Method::Backtracking && version != Version::Scan
}

/// With every row filled, the arrays are shown as the last row sees them.
pub fn row(branch: &Branch) -> u32 {
    (branch.queens.len() as u32).min(branch.size - 1)
}

/// In the order of [`Version::LINES`]. Once the search is over they are blank.
pub fn of(lesson: &dyn Lesson, Manner { version, has_hints }: Manner) -> Vec<FlagStrip> {
    let Some(branch) = lesson.branch().filter(|_| has_hints && are_used(lesson, version)) else { return Vec::new() };
    let size = branch.size;
    let columns = if lesson.is_over() { 0..0 } else { 0..size };
    let strips = Version::LINES.map(|(line, name)| {
        let flag = |column| {
            let index = line.index(Square::new(row(&branch), column), size);
            let is_set = branch.queens.iter().any(|&queen| line.index(queen, size) == index);
            Flag { is_set, index: (version == Version::Arrays).then_some(index) }
        };
        FlagStrip { name, flags: columns.clone().map(flag).collect() }
    });
    strips.into()
}
