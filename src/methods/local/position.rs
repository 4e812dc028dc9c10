//! A queen in each row, and how many stand on each line.

use super::dice::Dice;
use crate::board::{Board, Line, Solution, Square};
use crate::methods::StartError;

pub(super) const MAX_SIZE: u32 = Solution::MAX_SIZE;

/// With one queen in each row, these are the lines that two can share.
const LINES: [Line; 3] = [Line::Column, Line::Diagonal, Line::AntiDiagonal];

/// The column of each row's queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FullBoard(Vec<u8>);

/// A position with its lines counted, so that any question about one square takes constant time.
pub(crate) struct LineCounts<'a> {
    position: &'a FullBoard,
    on_line: [[u8; 2 * MAX_SIZE as usize]; LINES.len()],
    /// Any two queens on one line, whether or not another stands between them.
    pub pairs: u32,
}

impl FullBoard {
    pub fn random(size: u32, dice: &mut Dice) -> Self {
        Self((0..size).map(|_| dice.roll(size as usize) as u8).collect())
    }

    pub fn of(board: &Board) -> Result<Self, StartError> {
        if !board.blocked().is_empty() {
            return Err(StartError::Blocked);
        }
        for row in 0..board.size() {
            let queens = board.queens().iter().filter(|queen| queen.row == row).count();
            if queens != 1 {
                return Err(StartError::Row { row, queens });
            }
        }
        Ok(Self(board.queens().iter().map(|queen| queen.column as u8).collect()))
    }

    pub fn size(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn queen(&self, row: u32) -> Square {
        Square::new(row, self.0[row as usize].into())
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.size()).map(|row| self.queen(row))
    }

    /// Moves the queen of that square's row.
    pub fn move_to(&mut self, square: Square) {
        self.0[square.row as usize] = square.column as u8;
    }

    pub fn line_counts(&self) -> LineCounts<'_> {
        let mut counted = LineCounts { position: self, on_line: [[0; _]; _], pairs: 0 };
        for queen in self.queens() {
            for (line, counts) in LINES.iter().zip(&mut counted.on_line) {
                let count = &mut counts[line.index(queen, self.size())];
                counted.pairs += u32::from(*count);
                *count += 1;
            }
        }
        counted
    }
}

impl LineCounts<'_> {
    /// The queens of other rows that share a line with `square`.
    pub fn attackers(&self, square: Square) -> u32 {
        let size = self.position.size();
        let is_her_own = self.position.queen(square.row) == square;
        let others = |(line, counts): (&Line, &[u8; _])| counts[line.index(square, size)] - u8::from(is_her_own);
        LINES.iter().zip(&self.on_line).map(others).map(u32::from).sum()
    }

    /// The attacking pairs once the queen of its row has moved to `square`.
    pub fn pairs_after(&self, square: Square) -> u32 {
        self.pairs - self.attackers(self.position.queen(square.row)) + self.attackers(square)
    }

    /// Of the squares with no queen, those that leave the fewest pairs, in reading order.
    pub fn best_moves(&self) -> Vec<Square> {
        let moves = Square::all(self.position.size()).filter(|&square| self.position.queen(square.row) != square);
        with_least(moves, |square| self.pairs_after(square))
    }

    /// The squares of `row` with the fewest attackers, from the left.
    pub fn safest_in(&self, row: u32) -> Vec<Square> {
        with_least((0..self.position.size()).map(|column| Square::new(row, column)), |square| self.attackers(square))
    }

    pub fn attacked_queens(&self) -> Vec<Square> {
        self.position.queens().filter(|&queen| self.attackers(queen) > 0).collect()
    }
}

/// All the `squares` that tie for the least `cost`.
fn with_least(squares: impl Iterator<Item = Square>, cost: impl Fn(Square) -> u32) -> Vec<Square> {
    let mut least = u32::MAX;
    let mut best = Vec::new();
    for square in squares {
        let cost = cost(square);
        if cost < least {
            least = cost;
            best.clear();
        }
        if cost == least {
            best.push(square);
        }
    }
    best
}
