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

/// A queen for each vacant row, or the square at which the search got stuck.
pub(super) fn search(
    vacancies: &Vacancies,
    random: &mut Random,
    task: &Task,
) -> Result<Result<Vec<Square>, Square>, Stopped> {
    let Vacancies { board, rows, .. } = vacancies;
    let (mut columns, mut diagonals) = (vacancies.columns.clone(), vacancies.diagonals.clone());
    let try_place = |diagonals: &mut Diagonals, square: Square| {
        let is_safe = diagonals.are_free(square) && !board.is_blocked(square);
        if is_safe {
            diagonals.toggle(square);
        }
        is_safe
    };
    let len = rows.len() as u32;

    let (mut homeless, mut has_queen) = (Vec::new(), vec![false; rows.len()]);
    for index in 0..rows.len() {
        if index % 4096 == 0 {
            task.check()?;
        }
        let mut picks =
            std::iter::repeat_with(|| index + random.below(len - index as u32) as usize).take(TRIES as usize);
        match picks.find(|&pick| try_place(&mut diagonals, Square::new(rows[index], columns[pick]))) {
            Some(pick) => {
                columns.swap(index, pick);
                has_queen[index] = true;
            }
            None => homeless.push(index),
        }
    }

    let mut patience = 100_000 + 20 * u64::from(len);
    while let Some(&index) = homeless.last() {
        patience -= 1;
        if patience == 0 {
            return Ok(Err(Square::new(rows[index], columns[index])));
        } else if patience.is_multiple_of(4096) {
            task.check()?;
        }
        let other = random.below(len) as usize;
        if !has_queen[other] {
            continue;
        }
        let old = Square::new(rows[other], columns[other]);
        // Her diagonals cannot matter to a square in her own column, so she need not be lifted first.
        if try_place(&mut diagonals, Square::new(rows[index], old.column)) {
            diagonals.toggle(old);
            columns.swap(index, other);
            has_queen[index] = true;
            homeless.pop();
            has_queen[other] = try_place(&mut diagonals, Square::new(old.row, columns[other]));
            if !has_queen[other] {
                homeless.push(other);
            }
        }
    }
    Ok(Ok(rows.iter().zip(columns).map(|(&row, column)| Square::new(row, column)).collect()))
}
