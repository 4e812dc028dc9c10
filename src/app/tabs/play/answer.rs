//! What the player asks for and a worker finds: a puzzle, a hint, or the rest of a solution.

use super::day::Day;
use super::game::Game;
use super::walkthrough::Walkthrough;
use super::{Outbox, PlayTab};
use crate::app::platform::jobs;
use crate::app::tabs::status::Status;
use crate::board::Square;
use crate::solve::{self, Level, MAX_GENTLE_SIZE, PuzzleError, PuzzleId, Solver};
use crate::task::Task;

pub enum Answer {
    Hint(Walkthrough),
    Puzzle(Game),
    /// The game, finished.
    Solution(Game),
    NoSolution,
}

impl Answer {
    pub fn puzzle(id: PuzzleId, task: &Task) -> Result<Self, PuzzleError> {
        Ok(Self::Puzzle(Game::of_puzzle(id, id.board(task)?, id.date(task)?)))
    }

    /// A gentle puzzle from this seed on, where one is soon found.
    pub fn new_puzzle(first: PuzzleId, task: &Task) -> Result<Self, PuzzleError> {
        let (id, board) =
            if first.size <= MAX_GENTLE_SIZE { first.next_gentle(task)? } else { (first, first.board(task)?) };
        Ok(Self::Puzzle(Game::of_puzzle(id, board, None)))
    }

    pub fn daily(day: Day, level: Level, task: &Task) -> Result<Self, PuzzleError> {
        let id = PuzzleId::daily(day.0, level, task)?;
        Ok(Self::Puzzle(Game::of_puzzle(id, id.board(task)?, Some(day.0))))
    }

    pub fn advice(game: &Game, task: &Task) -> Result<Self, PuzzleError> {
        let marks: Vec<Square> = game.marks.iter().copied().collect();
        Ok(Self::Hint(Walkthrough::new(game.clone(), solve::advise(&game.board, &marks, task)?)))
    }

    /// A puzzle's answer is shown whatever the player has placed. On an open board their queens stay.
    pub fn solution(game: &Game, task: &Task) -> Result<Self, PuzzleError> {
        let mut solution = Solver::new(&game.board).run(task)?;
        if solution.is_none() && game.is_puzzle() {
            solution = Solver::new(&game.restarted().board).run(task)?;
        }
        Ok(match solution {
            Some(board) => Self::Solution(game.with_board(board)),
            None => Self::NoSolution,
        })
    }
}

impl PlayTab {
    pub(super) fn ask(&mut self, work: impl FnOnce(&Game, &Task) -> Result<Answer, PuzzleError> + Send + 'static) {
        let game = self.game().clone();
        self.answering = Some(self.workers.run(move |task| work(&game, task)));
    }

    pub(super) fn poll_answer(&mut self, outbox: &mut Outbox) {
        match jobs::result(&mut self.answering) {
            Some(Ok(Answer::Hint(hint))) => {
                self.hint = Some(hint);
                self.show_step(0);
            }
            Some(Ok(Answer::Puzzle(game))) => self.open_and_notify(game, outbox),
            Some(Ok(Answer::Solution(game))) => self.make_move(game),
            Some(Ok(Answer::NoSolution)) => {
                outbox.say(Status::info("No solution keeps these queens. Hint says which to take back."));
            }
            Some(Err(PuzzleError::Stopped(_))) | None => {}
            Some(Err(error)) => self.refuse(error, outbox),
        }
    }
}
