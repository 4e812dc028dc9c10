//! The diagonals that queens hold, one bit each, on a board of any size.

use crate::board::{Board, Line, Square};

#[derive(Clone, Debug)]
pub(super) struct Diagonals {
    size: u32,
    words: [Vec<u64>; 2],
}

impl Diagonals {
    pub fn of(board: &Board) -> Self {
        let words = vec![0; (2 * board.size()).div_ceil(u64::BITS) as usize];
        let mut diagonals = Self { size: board.size(), words: [words.clone(), words] };
        for &queen in board.queens() {
            diagonals.toggle(queen);
        }
        diagonals
    }

    fn indexes(&self, square: Square) -> [usize; 2] {
        [Line::Diagonal.index(square, self.size), Line::AntiDiagonal.index(square, self.size)]
    }

    pub fn are_free(&self, square: Square) -> bool {
        let [down, up] = self.indexes(square);
        (self.words[0][down / 64] >> (down % 64) | self.words[1][up / 64] >> (up % 64)) & 1 == 0
    }

    /// Puts a queen on `square`, or takes her off.
    pub fn toggle(&mut self, square: Square) {
        for (index, words) in self.indexes(square).into_iter().zip(&mut self.words) {
            words[index / 64] ^= 1 << (index % 64);
        }
    }
}

/// What a board without conflicts leaves to fill.
#[derive(Clone, Debug)]
pub(super) struct Vacancies<'a> {
    pub board: &'a Board,
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    pub diagonals: Diagonals,
}

impl<'a> Vacancies<'a> {
    pub fn of(board: &'a Board) -> Self {
        let vacant = |line: Line| {
            let mut is_taken = vec![false; board.size() as usize];
            for &queen in board.queens() {
                is_taken[line.index(queen, board.size())] = true;
            }
            (0..board.size()).filter(|&index| !is_taken[index as usize]).collect()
        };
        Self { board, rows: vacant(Line::Row), columns: vacant(Line::Column), diagonals: Diagonals::of(board) }
    }

    /// Whether a square of a vacant row and column can take a queen.
    pub fn is_safe(&self, square: Square) -> bool {
        self.diagonals.are_free(square) && !self.board.is_blocked(square)
    }

    /// Whether the row or the column of `square`, both vacant, has no safe square at all.
    pub fn has_dead_line(&self, square: Square) -> bool {
        !self.columns.iter().any(|&column| self.is_safe(Square { column, ..square }))
            || !self.rows.iter().any(|&row| self.is_safe(Square { row, ..square }))
    }
}
