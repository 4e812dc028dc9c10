//! The numbers of a solution's diagonals have a sum that its rows and columns fix, wherever the queens stand.
//!
//! So where a corner is blocked, nothing can make up for a queen near the opposite one. Search takes hours to see that.

use std::ops::RangeInclusive;

use crate::board::{Line, Square};

/// The diagonals of each kind that the sum allows.
pub(super) struct Balance {
    size: u32,
    diagonals: RangeInclusive<usize>,
    anti_diagonals: RangeInclusive<usize>,
}

impl Balance {
    /// For some vacant `rows`, as many vacant `columns`, and their `safe` squares. It is `None` if too few are allowed.
    pub fn of(size: u32, rows: &[u32], columns: &[u32], safe: impl Iterator<Item = Square> + Clone) -> Option<Self> {
        let allowed = |kind: Line| {
            let mut is_open = vec![false; 2 * size as usize];
            for square in safe.clone() {
                is_open[kind.index(square, size)] = true;
            }
            let open: Vec<usize> = (0..is_open.len()).filter(|&number| is_open[number]).collect();
            let sum: usize =
                rows.iter().zip(columns).map(|(&row, &column)| kind.index(Square::new(row, column), size)).sum();
            // One queen's number is the sum less the others', which are at least the lowest and at most the highest.
            let others = rows.len().saturating_sub(1);
            let least = sum.saturating_sub(open.iter().rev().take(others).sum());
            let most = sum.checked_sub(open.iter().take(others).sum())?;
            let left = open.iter().filter(|number| (least..=most).contains(number)).count();
            (left >= rows.len()).then_some(least..=most)
        };
        Some(Self { size, diagonals: allowed(Line::Diagonal)?, anti_diagonals: allowed(Line::AntiDiagonal)? })
    }

    pub fn allows(&self, square: Square) -> bool {
        self.diagonals.contains(&Line::Diagonal.index(square, self.size))
            && self.anti_diagonals.contains(&Line::AntiDiagonal.index(square, self.size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backtrack::Solutions;
    use crate::board::{Board, Symmetry};

    #[test]
    fn it_rules_out_squares_and_boards_but_never_a_solution() {
        let (mut squares_ruled_out, mut boards_ruled_out) = (0, 0);
        for (size, corner) in (1..=11).flat_map(|size| (0..size).map(move |corner| (size, corner))) {
            for symmetry in Symmetry::ALL {
                let blocked = Square::all(size).filter(|at| at.row + at.column < corner);
                let board = Board::new(size).unwrap().blocking(blocked).unwrap().transformed(symmetry);
                let lines: Vec<u32> = (0..size).collect();
                let safe: Vec<Square> = Square::all(size).filter(|&square| !board.is_blocked(square)).collect();
                let mut solutions = Solutions::new(&board).unwrap();
                let Some(balance) = Balance::of(size, &lines, &lines, safe.iter().copied()) else {
                    assert_eq!(solutions.next(), None, "{board:?}");
                    boards_ruled_out += 1;
                    continue;
                };
                assert!(solutions.all(|found| found.to_board().queens().iter().all(|&queen| balance.allows(queen))));
                squares_ruled_out += safe.iter().filter(|&&square| !balance.allows(square)).count();
            }
        }
        assert!(squares_ruled_out > 100 && boards_ruled_out > 100, "{squares_ruled_out} and {boards_ruled_out}");
    }
}
