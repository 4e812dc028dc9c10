//! Several different puzzles of one size and level.

use std::collections::HashSet;

use super::{PuzzleError, PuzzleId};
use crate::board::Board;
use crate::task::Task;

/// After this many seeds in a row that give nothing new, a small board counts as used up.
const MAX_REPEATS: u32 = 5000;

impl PuzzleId {
    /// This puzzle and those of the next seeds, without repeats, until there are `count`.
    pub fn series(self, count: usize, task: &Task) -> Result<Vec<(Self, Board)>, PuzzleError> {
        let mut puzzles = Vec::new();
        let mut seen = HashSet::new();
        let mut repeats = 0;
        let mut id = self;
        while puzzles.len() < count {
            let board = id.board(task)?;
            if seen.insert(board.clone()) {
                puzzles.push((id, board));
                repeats = 0;
            } else if repeats < MAX_REPEATS {
                repeats += 1;
            } else {
                return Err(PuzzleError::TooFew { size: self.size, level: self.level, found: puzzles.len() });
            }
            id.seed = id.seed.wrapping_add(1);
        }
        Ok(puzzles)
    }
}
