//! What the player asks for and a worker finds: a puzzle, a hint, or the rest of a solution.

use super::Command;
use super::game::{Game, Recipe};
use crate::app::tabs::status::Status;
use crate::solve::{self, Hint, PuzzleError, PuzzleId, Solver};
use crate::task::{Stopped, Task};

pub enum Answer {
    Hint(Hint),
    Puzzle(Game),
    /// The game, finished.
    Solution(Game),
    News(Status<Command>),
}

impl Answer {
    pub fn puzzle(id: PuzzleId, task: &Task) -> Result<Self, Stopped> {
        match id.board(task) {
            Ok(board) => {
                Ok(Self::Puzzle(Game { recipe: Some(Recipe { level: id.level, seed: id.seed }), ..board.into() }))
            }
            Err(PuzzleError::Stopped(stopped)) => Err(stopped),
            Err(error) => {
                let label = format!("Empty {0}×{0} board", id.size);
                Ok(Self::News(Status::error(error).offering(label, Command::Empty(id.size))))
            }
        }
    }

    pub fn hint(game: &Game, task: &Task) -> Result<Self, Stopped> {
        solve::hint(&game.board, task).map(Self::Hint)
    }

    pub fn solution(game: &Game, task: &Task) -> Result<Self, Stopped> {
        Ok(match Solver::new(&game.board).run(task)? {
            Some(board) => Self::Solution(game.with_board(board)),
            None => Self::News(Status::info("No solution keeps these queens. Hint says which to take back.")),
        })
    }
}
