//! One moment of a game, the moves that lead to another, and its saved form.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::MAX_SIZE;
use crate::app::platform::storage::Stored;
use crate::board::{Board, Square};
use crate::solve::Level;
use crate::store::Versioned;

/// With the size, this names a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Board,
    /// Pencil marks, which mean nothing to the solver.
    pub marks: BTreeSet<Square>,
    pub recipe: Option<Recipe>,
}

impl From<Board> for Game {
    fn from(board: Board) -> Self {
        Self { board, marks: BTreeSet::new(), recipe: None }
    }
}

/// A move gives a new game, or the reason why it is not allowed.
pub type Moved = Result<Game, &'static str>;

const GIVEN: &str = "The puzzle gives that queen, so she stays.";
const BLOCKED: &str = "That square is blocked.";

impl Game {
    pub fn empty(size: u32) -> Self {
        Board::new(size).expect("the tab's sizes are valid").into()
    }

    pub fn is_puzzle(&self) -> bool {
        self.recipe.is_some() || !self.board.locked().is_empty()
    }

    pub fn title(&self) -> Option<String> {
        self.recipe.map(|Recipe { level, seed }| format!("Puzzle {0}×{0}, {level}, seed {seed}", self.board.size()))
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut game = self.clone();
        change(&mut game);
        game.marks.retain(|&mark| !game.board.has_queen(mark) && !game.board.is_blocked(mark));
        game
    }

    pub fn toggle_queen(&self, square: Square) -> Moved {
        if self.board.is_locked(square) {
            Err(GIVEN)
        } else if self.board.is_blocked(square) {
            Err(BLOCKED)
        } else if self.board.has_queen(square) {
            Ok(self.without(&[square]))
        } else {
            Ok(self.changed(|game| {
                game.board.place(square);
            }))
        }
    }

    pub fn move_queen(&self, from: Square, to: Square) -> Moved {
        if from == to || !self.board.has_queen(from) {
            Ok(self.clone())
        } else if self.board.has_queen(to) {
            Err("That square has a queen already.")
        } else {
            self.toggle_queen(from)?.toggle_queen(to)
        }
    }

    pub fn toggle_block(&self, square: Square) -> Moved {
        if self.is_puzzle() {
            return Err("A puzzle's board cannot be edited.");
        }
        let was_blocked = self.board.is_blocked(square);
        Ok(self.changed(|game| {
            game.board.clear(square);
            if !was_blocked {
                game.board.block(square);
            }
        }))
    }

    pub fn toggle_mark(&self, square: Square) -> Self {
        self.changed(|game| game.marks = &self.marks ^ &BTreeSet::from([square]))
    }

    pub fn without(&self, queens: &[Square]) -> Self {
        self.changed(|game| {
            for &queen in queens {
                game.board.clear(queen);
            }
        })
    }

    pub fn with_board(&self, board: Board) -> Self {
        self.changed(|game| game.board = board)
    }

    /// With nothing but what was given.
    pub fn restarted(&self) -> Self {
        let own: Vec<Square> =
            self.board.queens().iter().copied().filter(|&queen| !self.board.is_locked(queen)).collect();
        Self { marks: BTreeSet::new(), ..self.without(&own) }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub struct SavedGame {
    version: u32,
    size: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    locked: Vec<Square>,
    marks: BTreeSet<Square>,
    puzzle: Option<Recipe>,
}

impl Versioned for SavedGame {
    const NAME: &'static str = "saved game";
    const VERSION: u32 = 1;
}

impl Stored for SavedGame {
    const FILE: &'static str = "game.ron";
}

impl SavedGame {
    pub fn of(Game { board, marks, recipe }: &Game) -> Self {
        let [queens, blocked, locked] = [board.queens(), board.blocked(), board.locked()].map(<[Square]>::to_vec);
        Self {
            version: Self::VERSION,
            size: board.size(),
            queens,
            blocked,
            locked,
            marks: marks.clone(),
            puzzle: *recipe,
        }
    }

    pub fn into_game(self) -> Option<Game> {
        let board = Board::with_queens(self.size, self.queens)
            .and_then(|board| board.blocking(self.blocked)?.locking(self.locked))
            .ok()?;
        let is_valid = self.size <= MAX_SIZE && self.marks.iter().all(|mark| mark.is_on(self.size));
        is_valid.then_some(Game { board, marks: self.marks, recipe: self.puzzle })
    }
}
