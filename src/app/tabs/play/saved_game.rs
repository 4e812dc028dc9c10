//! `game.ron`: the current game, and the last few that were replaced.

use std::collections::BTreeSet;

use ron::error::SpannedError;
use serde::{Deserialize, Serialize};

use super::MAX_SIZE;
use super::day::Day;
use super::game::{Game, Recipe};
use super::history::History;
use crate::app::platform::storage::Stored;
use crate::board::{Board, Square};
use crate::store::Versioned;
use crate::task::Task;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGames {
    version: u32,
    current: SavedGame,
    /// What Undo leads to, the nearest last.
    replaced: Vec<SavedGame>,
    /// What Redo leads to, the nearest first.
    undone: Vec<SavedGame>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct SavedGame {
    size: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    locked: Vec<Square>,
    marks: BTreeSet<Square>,
    puzzle: Option<Recipe>,
}

/// Version 1 held the current game alone.
#[derive(Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct Version1 {
    #[serde(rename = "version")]
    _version: u32,
    size: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    locked: Vec<Square>,
    marks: BTreeSet<Square>,
    puzzle: Option<Recipe>,
}

impl Versioned for SavedGames {
    const NAME: &'static str = "saved game";
    const VERSION: u32 = 2;

    fn migrate(_: u32, bytes: &[u8]) -> Result<Self, SpannedError> {
        let Version1 { size, queens, blocked, locked, marks, puzzle, .. } = ron::de::from_bytes(bytes)?;
        let current = SavedGame { size, queens, blocked, locked, marks, puzzle };
        Ok(Self { version: Self::VERSION, current, replaced: Vec::new(), undone: Vec::new() })
    }
}

impl Stored for SavedGames {
    const FILE: &'static str = "game.ron";
}

impl SavedGames {
    pub fn of(history: &History) -> Self {
        Self {
            version: Self::VERSION,
            current: SavedGame::of(history.current()),
            replaced: history.replaced().iter().map(SavedGame::of).collect(),
            undone: history.undone().iter().map(SavedGame::of).collect(),
        }
    }

    /// There is none if any of the games makes no sense.
    pub fn into_history(self) -> Option<History> {
        let games = |saved: Vec<SavedGame>| saved.into_iter().map(SavedGame::into_game).collect::<Option<Vec<Game>>>();
        Some(History::new(games(self.replaced)?, self.current.into_game()?, games(self.undone)?))
    }
}

impl SavedGame {
    fn of(Game { board, marks, recipe, .. }: &Game) -> Self {
        Self {
            size: board.size(),
            queens: board.queens().to_vec(),
            blocked: board.blocked().to_vec(),
            locked: board.locked().to_vec(),
            marks: marks.clone(),
            puzzle: *recipe,
        }
    }

    fn into_game(self) -> Option<Game> {
        let board = Board::with_queens(self.size, self.queens)
            .and_then(|board| board.blocking(self.blocked)?.locking(self.locked))
            .ok()?;
        let is_valid = self.size <= MAX_SIZE && self.marks.iter().all(|mark| mark.is_on(self.size));
        let mut game = Game { board, marks: self.marks, recipe: self.puzzle, day: None };
        game.day = game.id().and_then(|id| id.date(&Task::new()).ok()?).map(Day);
        is_valid.then_some(game)
    }
}
