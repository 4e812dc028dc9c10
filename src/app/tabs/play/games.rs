//! All the games that are kept. Each mode, and each daily, shows its latest. The rest are the earlier games.

use std::collections::HashSet;

use super::day::Day;
use super::game::{Game, Mode};
use crate::app::tabs::history::History;
use crate::solve::Level;

/// A released `game.ron` holds up to 20 besides the current one.
const MAX_EARLIER_GAMES: usize = 20;
/// The file is written after every move. A daily that falls out can be made again, and its time is in the records.
const MAX_DAILIES: usize = 60;

pub struct Games {
    /// In the order in which they were last on the board, so the current one is last.
    kept: Vec<KeptGame>,
}

pub struct KeptGame {
    pub game: Game,
    pub moves: History<Game>,
}

impl KeptGame {
    fn new(game: Game) -> Self {
        Self { game, moves: History::new(usize::MAX) }
    }
}

impl Games {
    pub fn new(others: Vec<Game>, current: Game) -> Self {
        Self { kept: others.into_iter().chain([current]).map(KeptGame::new).collect() }
    }

    pub fn current(&self) -> &Game {
        &self.on_board().game
    }

    pub fn on_board(&self) -> &KeptGame {
        self.kept.last().expect("there is always a game")
    }

    pub fn on_board_mut(&mut self) -> &mut KeptGame {
        self.kept.last_mut().expect("there is always a game")
    }

    /// Each with its index, from the current one back.
    pub fn latest_first(&self) -> impl Iterator<Item = (usize, &Game)> {
        self.kept.iter().map(|kept| &kept.game).enumerate().rev()
    }

    /// The latest game that `is_wanted`.
    pub fn find(&self, is_wanted: impl Fn(&Game) -> bool) -> Option<(usize, &Game)> {
        self.latest_first().find(|(_, game)| is_wanted(game))
    }

    pub fn daily(&self, day: Day, level: Level) -> Option<(usize, &Game)> {
        self.find(|game| game.daily() == Some((day, level)))
    }

    /// Those that a later game of the same mode, or of the same daily, has replaced. The latest is first.
    pub fn earlier(&self) -> Vec<(usize, &Game)> {
        let mut slots = HashSet::new();
        self.latest_first().filter(|(_, game)| !slots.insert(game.slot())).collect()
    }

    /// Makes `game` the current one.
    pub fn add(&mut self, game: Game) {
        self.kept.push(KeptGame::new(game));
        self.prune();
    }

    /// Makes the game at `index` the current one, with its moves to undo.
    pub fn resume(&mut self, index: usize) {
        if index < self.kept.len() {
            self.kept[index..].rotate_left(1);
            self.prune();
        }
    }

    fn prune(&mut self) {
        while let Some(index) = self.surplus() {
            self.kept.remove(index);
        }
    }

    /// A game that can go: an empty board that was replaced, or else the least missed of too many.
    fn surplus(&self) -> Option<usize> {
        let earlier = self.earlier();
        let dailies: Vec<_> = self.latest_first().skip(1).filter(|(_, game)| game.mode() == Mode::Daily).collect();
        if let Some(&(index, _)) = earlier.iter().find(|(_, game)| game.is_blank()) {
            Some(index)
        } else if earlier.len() > MAX_EARLIER_GAMES {
            least_missed(&earlier)
        } else if dailies.len() > MAX_DAILIES {
            least_missed(&dailies)
        } else {
            None
        }
    }
}

/// The oldest, but those with the player's work in them are the last to go.
fn least_missed(games: &[(usize, &Game)]) -> Option<usize> {
    games.iter().min_by_key(|(index, game)| (game.has_unfinished_work(), *index)).map(|&(index, _)| index)
}
