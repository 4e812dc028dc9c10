//! The Play tab: place queens by hand, with a live verdict, hints and puzzles.

mod game;
mod saved_game;
mod side;
mod verdict;
mod view;

pub use game::Game;
use game::{Moved, Recipe};
use saved_game::SavedGame;
use verdict::Verdict;
pub use view::show;

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::platform::storage::Storage;
use crate::app::tabs::status::Status;
use crate::board::{Board, Solution, Square};
use crate::solve::{self, Hint, Level, Solver};
use crate::task::Task;

pub const MAX_SIZE: u32 = Solution::MAX_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A click, or Enter at the cursor.
    Press(Square),
    Move(Square, Square),
    Mark(Square),
    MarkCursor,
    /// Picks up the queen at the cursor, or puts down the one in hand.
    Carry,
    Undo,
    Redo,
    Clear,
    Restart,
    /// With this seed, or else a random one.
    NewPuzzle(Option<u64>),
    SetLevel(Level),
    Hint,
    FollowHint,
    /// Asks for the verdict in a puzzle, or for more effort on it anywhere.
    Ask,
    Solve,
    ToggleEditing,
    ToggleShading,
}

/// The answer to something that the player asked for.
enum Answer {
    Hint(Hint),
    Game(Game),
    News(Status),
}

pub struct PlayTab {
    workers: Workers,
    /// Every game so far, so that undo is a place in a list.
    history: Vec<Game>,
    at: usize,
    is_saved: bool,
    level: Level,
    pub is_editing: bool,
    pub is_shading: bool,
    /// The queen that the keyboard has picked up.
    carried: Option<Square>,
    verdict: Verdict,
    is_assessed: bool,
    is_asked: bool,
    assessing: Option<Job<Verdict>>,
    hint: Option<Hint>,
    answering: Option<Job<Option<Answer>>>,
    news: Option<Status>,
}

impl PlayTab {
    pub fn new(storage: &mut Storage, workers: Workers) -> Self {
        let game = storage.load(SavedGame::into_game).unwrap_or_else(|| Game::empty(8));
        Self {
            workers,
            at: 0,
            is_saved: true,
            level: game.recipe.map_or(Level::Easy, |recipe| recipe.level),
            is_editing: false,
            is_shading: false,
            carried: None,
            verdict: Verdict::at_a_glance(&game.board),
            is_assessed: false,
            is_asked: false,
            assessing: None,
            hint: None,
            answering: None,
            news: None,
            history: vec![game],
        }
    }

    pub fn game(&self) -> &Game {
        &self.history[self.at]
    }

    /// The verdict, unless it would give a puzzle away.
    fn verdict(&self) -> Option<Verdict> {
        let is_plain = Verdict::at_a_glance(&self.game().board) != Verdict::NotSure;
        (self.is_asked || is_plain || !self.game().is_puzzle()).then_some(self.verdict)
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        let game = self.game();
        match command {
            Command::Undo => self.at > 0,
            Command::Redo => self.at + 1 < self.history.len(),
            Command::Clear => !game.board.is_empty() || !game.marks.is_empty(),
            Command::Restart => game.board.queens().len() > game.board.locked().len() || !game.marks.is_empty(),
            Command::Hint | Command::Solve | Command::Ask => !game.board.is_solution(),
            Command::FollowHint => matches!(self.hint, Some(Hint::Place(..) | Hint::TakeBack(_))),
            Command::ToggleEditing => !game.is_puzzle(),
            _ => true,
        }
    }

    pub fn apply(&mut self, command: Command, cursor: Square) {
        let game = self.game().clone();
        match (command, self.carried) {
            (Command::Press(to), Some(from)) => self.apply(Command::Move(from, to), cursor),
            (Command::Carry, Some(from)) => self.apply(Command::Move(from, cursor), cursor),
            (Command::Carry, None) if !game.board.has_queen(cursor) => {
                self.news = Some(Status::info("There is no queen at the cursor."))
            }
            (Command::Carry, None) => match game.toggle_queen(cursor) {
                Ok(_) => self.carried = Some(cursor),
                refused => self.attempt(refused),
            },
            (Command::Press(square), None) if self.is_editing => self.attempt(game.toggle_block(square)),
            (Command::Press(square), None) => self.attempt(game.toggle_queen(square)),
            (Command::Move(from, to), _) => {
                self.carried = None;
                self.attempt(game.move_queen(from, to));
            }
            (Command::Mark(square), _) => self.push(game.toggle_mark(square)),
            (Command::MarkCursor, _) => self.push(game.toggle_mark(cursor)),
            (Command::Undo, _) => self.go_to(self.at - 1),
            (Command::Redo, _) => self.go_to(self.at + 1),
            (Command::Clear, _) => self.push(Game::empty(game.board.size())),
            (Command::Restart, _) => self.push(game.restarted()),
            (Command::NewPuzzle(seed), _) => {
                self.make_puzzle(Recipe { level: self.level, seed: seed.unwrap_or_else(|| fastrand::u64(..1_000_000)) })
            }
            (Command::SetLevel(level), _) => self.level = level,
            (Command::Hint, _) => self.answer(move |task| solve::hint(&game.board, task).ok().map(Answer::Hint)),
            (Command::FollowHint, _) => match self.hint.take() {
                Some(Hint::Place(square, _)) => self.attempt(game.toggle_queen(square)),
                Some(Hint::TakeBack(queens)) => self.push(game.without(&queens)),
                _ => {}
            },
            (Command::Ask, _) => (self.is_asked, self.is_assessed) = (true, false),
            (Command::Solve, _) => self.answer(move |task| {
                let dead_end =
                    || Answer::News(Status::info("No solution keeps these queens. Hint says which to take back."));
                Some(
                    Solver::new(&game.board)
                        .run(task)
                        .ok()?
                        .map_or_else(dead_end, |board| Answer::Game(game.with_board(board))),
                )
            }),
            (Command::ToggleEditing, _) => self.is_editing ^= true,
            (Command::ToggleShading, _) => self.is_shading ^= true,
        }
    }

    pub fn resize(&mut self, size: u32) {
        self.push(Game::empty(size));
    }

    pub fn open(&mut self, board: Board) {
        self.is_editing = false;
        self.push(board.into());
    }

    fn make_puzzle(&mut self, recipe: Recipe) {
        let size = self.game().board.size();
        self.answer(move |task| {
            Some(match solve::puzzle(size, recipe.level, recipe.seed, task) {
                Ok(board) => Answer::Game(Game { recipe: Some(recipe), ..board.into() }),
                Err(error) => Answer::News(Status::error(error)),
            })
        });
    }

    fn answer(&mut self, work: impl FnOnce(&Task) -> Option<Answer> + Send + 'static) {
        self.answering = Some(self.workers.run(work));
    }

    fn attempt(&mut self, moved: Moved) {
        match moved {
            Ok(game) => self.push(game),
            Err(reason) => self.news = Some(Status::info(reason)),
        }
    }

    fn push(&mut self, game: Game) {
        if game != *self.game() {
            self.history.truncate(self.at + 1);
            self.history.push(game);
            self.go_to(self.at + 1);
        }
    }

    fn go_to(&mut self, index: usize) {
        let is_same_board = self.history[index].board == self.game().board;
        (self.at, self.is_saved, self.carried, self.answering) = (index, false, None, None);
        self.is_editing &= !self.game().is_puzzle();
        if !is_same_board {
            (self.hint, self.assessing, self.is_assessed, self.is_asked) = (None, None, false, false);
            self.verdict = Verdict::at_a_glance(&self.game().board);
        }
    }

    pub fn cancel(&mut self) {
        (self.answering, self.assessing, self.carried, self.hint) = (None, None, None, None);
        self.is_editing = false;
    }

    pub fn activity(&self) -> Option<Activity> {
        let assessing = self.assessing.as_ref().filter(|_| self.verdict == Verdict::NotSure);
        self.answering
            .as_ref()
            .map(|job| job.activity("Thinking"))
            .or_else(|| Some(assessing?.activity("Looking for a way to finish")))
    }

    pub fn is_busy(&self) -> bool {
        self.answering.is_some() || self.assessing.is_some()
    }

    pub fn poll(&mut self, is_shown: bool, storage: &mut Storage) -> Option<Status> {
        match jobs::result(&mut self.answering).flatten() {
            Some(Answer::Hint(hint)) => self.hint = Some(hint),
            Some(Answer::Game(game)) => self.push(game),
            Some(Answer::News(news)) => self.news = Some(news),
            None => {}
        }
        self.verdict = jobs::messages(&mut self.assessing).pop().unwrap_or(self.verdict);
        if is_shown && !self.is_assessed && self.verdict().is_some() {
            self.is_assessed = true;
            self.assessing = Some(Verdict::assess(self.game().board.clone(), self.is_asked, &self.workers));
        }
        if !std::mem::replace(&mut self.is_saved, true) {
            storage.save(SavedGame::of(self.game()));
        }
        self.news.take()
    }
}
