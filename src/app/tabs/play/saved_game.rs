//! `game.ron`: every game that is kept, as it was left.

use std::collections::BTreeSet;

use ron::error::SpannedError;
use serde::{Deserialize, Serialize};

use super::MAX_SIZE;
use super::day::Day;
use super::game::{Game, Recipe};
use super::games::Games;
use crate::app::platform::storage::Stored;
use crate::board::{Board, Square};
use crate::solve::PuzzleId;
use crate::store::Versioned;
use crate::task::Task;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGames {
    version: u32,
    current: SavedGame,
    /// The one that was on the board last is at the end.
    others: Vec<SavedGame>,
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
    #[serde(default)]
    day: Option<Day>,
}

/// Version 2 held the games that Undo led to, the nearest last, and those that Redo led to, the nearest first.
#[derive(Deserialize)]
#[serde(rename = "SavedGames", deny_unknown_fields)]
struct Version2 {
    #[serde(rename = "version")]
    _version: u32,
    current: SavedGame,
    replaced: Vec<SavedGame>,
    undone: Vec<SavedGame>,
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
    const VERSION: u32 = 3;

    fn migrate(version: u32, bytes: &[u8]) -> Result<Self, SpannedError> {
        let (mut current, mut others) = if version == 2 {
            let Version2 { current, replaced, undone, .. } = ron::de::from_bytes(bytes)?;
            (current, replaced.into_iter().chain(undone).collect())
        } else {
            let Version1 { size, queens, blocked, locked, marks, puzzle, .. } = ron::de::from_bytes(bytes)?;
            (SavedGame { size, queens, blocked, locked, marks, puzzle, day: None }, Vec::new())
        };
        for game in others.iter_mut().chain([&mut current]) {
            let id = game.puzzle.map(|Recipe { level, seed }| PuzzleId::new(game.size, level, seed));
            game.day = id.and_then(|id| id.date(&Task::new()).ok()?).map(Day);
        }
        Ok(Self { version: Self::VERSION, current, others })
    }
}

impl Stored for SavedGames {
    const FILE: &'static str = "game.ron";
}

impl SavedGames {
    pub fn of(games: &Games) -> Self {
        let mut others: Vec<SavedGame> = games.latest_first().skip(1).map(|(_, game)| SavedGame::of(game)).collect();
        others.reverse();
        Self { version: Self::VERSION, current: SavedGame::of(games.current()), others }
    }

    /// Returns `None` if any of the games makes no sense.
    pub fn into_games(self) -> Option<Games> {
        let others = self.others.into_iter().map(SavedGame::into_game).collect::<Option<_>>()?;
        Some(Games::new(others, self.current.into_game()?))
    }
}

impl SavedGame {
    fn of(Game { board, marks, recipe, day }: &Game) -> Self {
        Self {
            size: board.size(),
            queens: board.queens().to_vec(),
            blocked: board.blocked().to_vec(),
            locked: board.locked().to_vec(),
            marks: marks.clone(),
            puzzle: *recipe,
            day: *day,
        }
    }

    fn into_game(self) -> Option<Game> {
        let board = Board::with_queens(self.size, self.queens)
            .and_then(|board| board.blocking(self.blocked)?.locking(self.locked))
            .ok()?;
        let are_marks_on_board = self.marks.iter().all(|mark| mark.is_on(self.size));
        let is_valid = self.size <= MAX_SIZE && are_marks_on_board && (self.day.is_none() || self.puzzle.is_some());
        is_valid.then_some(Game { board, marks: self.marks, recipe: self.puzzle, day: self.day })
    }
}
