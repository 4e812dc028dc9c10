//! Local search for large boards, after Sosič and Gu (1991). It proves nothing when it fails.
//!
//! ```text
//! give each row a random unused column, trying again while she would be attacked
//! for each of the few rows left without a queen:
//!     take the column of a random other row if that is safe, which gives the other row the unused one
//!     if that is not safe for the other row, it is now the one without a queen
//! ```

use super::random::Random;
use super::taken::{Diagonals, Vacancies};
use crate::board::Square;
use crate::task::{Stopped, Task};

/// How many columns a row tries before it is left for the repair.
const TRIES: u32 = 64;
/// The repair gives up after this many tries, which is what the last few rows of a crowded board can need.
const REPAIR_TRIES: u64 = 100_000;
/// A larger board leaves more to repair, and makes starting again dearer.
const REPAIR_TRIES_PER_ROW: u64 = 20;
/// A fraction of a millisecond's work between two looks for a cancel.
const STEPS_PER_CHECK: u64 = 4096;

pub(super) enum Repair {
    /// A queen for each vacant row.
    Done(Vec<Square>),
    StuckAt(Square),
}

pub(super) fn search(vacancies: &Vacancies, random: &mut Random, task: &Task) -> Result<Repair, Stopped> {
    let Vacancies { board, rows, .. } = vacancies;
    let mut columns = vacancies.columns.clone();
    let mut diagonals = vacancies.diagonals.clone();
    let is_safe = |diagonals: &Diagonals, square: Square| diagonals.are_free(square) && !board.is_blocked(square);
    let len = rows.len() as u32;

    let mut unplaced = Vec::new();
    let mut has_queen = vec![false; rows.len()];
    for index in 0..rows.len() {
        if (index as u64).is_multiple_of(STEPS_PER_CHECK) {
            task.check()?;
        }
        for _ in 0..TRIES {
            let pick = index + random.below(len - index as u32) as usize;
            let square = Square::new(rows[index], columns[pick]);
            if is_safe(&diagonals, square) {
                diagonals.toggle(square);
                columns.swap(index, pick);
                has_queen[index] = true;
                break;
            }
        }
        if !has_queen[index] {
            unplaced.push(index);
        }
    }

    let mut tries_left = REPAIR_TRIES + REPAIR_TRIES_PER_ROW * u64::from(len);
    while let Some(&index) = unplaced.last() {
        tries_left -= 1;
        if tries_left == 0 {
            return Ok(Repair::StuckAt(Square::new(rows[index], columns[index])));
        }
        if tries_left.is_multiple_of(STEPS_PER_CHECK) {
            task.check()?;
        }
        let other = random.below(len) as usize;
        if !has_queen[other] {
            continue;
        }
        let old = Square::new(rows[other], columns[other]);
        let new = Square::new(rows[index], old.column);
        // Her diagonals cannot matter to a square in her own column, so she need not be lifted first.
        if !is_safe(&diagonals, new) {
            continue;
        }
        diagonals.toggle(new);
        diagonals.toggle(old);
        columns.swap(index, other);
        has_queen[index] = true;
        unplaced.pop();

        let moved = Square::new(old.row, columns[other]);
        if is_safe(&diagonals, moved) {
            diagonals.toggle(moved);
        } else {
            has_queen[other] = false;
            unplaced.push(other);
        }
    }
    Ok(Repair::Done(rows.iter().zip(columns).map(|(&row, column)| Square::new(row, column)).collect()))
}
