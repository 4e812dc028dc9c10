//! Choosing hard puzzles that a person can solve without trial and error.

use super::{PuzzleError, PuzzleId};
use crate::board::Board;
use crate::solve::{Deduction, ExplainError, explain};
use crate::task::{Stopped, Task};

/// A gentle puzzle needs at most this many chains, each of at most this many forced queens.
const MAX_CHAINS: usize = 4;
const MAX_FORCED_QUEENS: usize = 2;

/// On 9×9 about one hard puzzle in seven is gentle, and on 10×10 one in three hundred.
pub const MAX_GENTLE_SIZE: u32 = 9;

impl PuzzleId {
    /// The first gentle puzzle from this seed on. Every easy or medium one is gentle, since it needs no chain.
    pub(crate) fn next_gentle(mut self, task: &Task) -> Result<(Self, Board), PuzzleError> {
        loop {
            let board = self.board(task)?;
            if is_gentle(&board, task)? {
                return Ok((self, board));
            }
            self.seed = self.seed.wrapping_add(1);
        }
    }
}

fn is_gentle(puzzle: &Board, task: &Task) -> Result<bool, Stopped> {
    let steps = match explain(puzzle, task) {
        Ok(explanation) => explanation.steps,
        Err(ExplainError::Stopped(stopped)) => return Err(stopped),
        Err(ExplainError::TooLarge(_)) => unreachable!("every size of puzzle can be explained"),
    };
    let mut chain_lengths = Vec::new();
    for step in steps.iter().flat_map(Deduction::square_by_square) {
        if let Deduction::Cross(_, reason) = step
            && !reason.via.is_empty()
        {
            chain_lengths.push(reason.via.len());
        }
    }
    Ok(chain_lengths.len() <= MAX_CHAINS && chain_lengths.iter().all(|&length| length <= MAX_FORCED_QUEENS))
}
