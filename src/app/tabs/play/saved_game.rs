//! `game.ron`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::MAX_SIZE;
use super::game::{Game, Recipe};
use crate::app::platform::storage::Stored;
use crate::board::{Board, Square};
use crate::store::Versioned;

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
