//! What the player asks for and a worker finds: a puzzle, a hint, or the rest of a solution.

use super::game::Game;
use super::lesson::Lesson;
use super::{Command, MAX_SIZE};
use crate::app::tabs::status::Status;
use crate::board::Square;
use crate::solve::{self, PuzzleError, PuzzleId, Solver};
use crate::task::{Stopped, Task};

pub enum Answer {
    Lesson(Lesson),
    Puzzle(Game),
    /// The game, finished.
    Solution(Game),
    News(Status<Command>),
}

impl Answer {
    pub fn puzzle(id: PuzzleId, task: &Task) -> Result<Self, Stopped> {
        match id.board(task) {
            Ok(board) => Ok(Self::Puzzle(Game::of_puzzle(id, board))),
            Err(PuzzleError::Stopped(stopped)) => Err(stopped),
            // A code can name any size.
            Err(error) if !(1..=MAX_SIZE).contains(&id.size) => Ok(Self::News(Status::error(error))),
            Err(error) => {
                let label = format!("Empty {0}×{0} board", id.size);
                Ok(Self::News(Status::error(error).offering(label, Command::Empty(id.size))))
            }
        }
    }

    pub fn advice(game: &Game, task: &Task) -> Result<Self, Stopped> {
        let marks: Vec<Square> = game.marks.iter().copied().collect();
        Ok(Self::Lesson(Lesson::new(game.clone(), solve::advise(&game.board, &marks, task)?)))
    }

    /// A puzzle's answer is shown whatever the player has placed. On an open board their queens stay.
    pub fn solution(game: &Game, task: &Task) -> Result<Self, Stopped> {
        let mut solution = Solver::new(&game.board).run(task)?;
        if solution.is_none() && game.is_puzzle() {
            solution = Solver::new(&game.restarted().board).run(task)?;
        }
        Ok(match solution {
            Some(board) => Self::Solution(game.with_board(board)),
            None => Self::News(Status::info("No solution keeps these queens. Hint says which to take back.")),
        })
    }
}
