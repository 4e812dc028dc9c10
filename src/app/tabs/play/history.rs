//! Every position so far, so that undo is a place in a list. No game falls out of it by being replaced.

use super::game::Game;

/// How many games besides the current one survive a restart, on each side of it.
const KEPT_GAMES: usize = 10;

struct Position {
    game: Game,
    /// It came by replacing the game before it, and not by a move.
    begins_game: bool,
}

pub struct History {
    positions: Vec<Position>,
    at: usize,
}

impl History {
    /// Undo leads through the `replaced` games from the last, and redo through the `undone` ones from the first.
    pub fn new(replaced: Vec<Game>, current: Game, undone: Vec<Game>) -> Self {
        let at = replaced.len();
        let games = replaced.into_iter().chain([current]).chain(undone);
        Self { positions: games.map(|game| Position { game, begins_game: true }).collect(), at }
    }

    pub fn current(&self) -> &Game {
        &self.positions[self.at].game
    }

    /// Every position: the current one, then those that Undo leads to, then those that Redo does, the last first.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        let (past, future) = self.positions.split_at(self.at + 1);
        past.iter().rev().chain(future.iter().rev()).map(|position| &position.game)
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.positions.len()
    }

    pub fn undo(&mut self) {
        self.at -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.at += usize::from(self.can_redo());
    }

    /// Goes on with the current game.
    pub fn make_move(&mut self, game: Game) {
        self.push(Position { game, begins_game: false });
    }

    /// Makes the last move reach further, so that one Undo takes back all of it.
    pub fn amend(&mut self, game: Game) {
        self.positions[self.at].game = game;
    }

    /// Begins another game.
    pub fn replace(&mut self, game: Game) {
        self.push(Position { game, begins_game: true });
    }

    /// The games that Undo leads to, each as it was left, the nearest last.
    pub fn replaced(&self) -> Vec<Game> {
        worth_keeping(last_positions(&self.positions[..self.start_of_current()]))
    }

    /// The games that Redo leads to, each as it was left, the nearest first.
    pub fn undone(&self) -> Vec<Game> {
        let ahead = &self.positions[self.at + 1..];
        let next_game = ahead.iter().position(|position| position.begins_game).unwrap_or(ahead.len());
        worth_keeping(last_positions(&ahead[next_game..]))
    }

    fn start_of_current(&self) -> usize {
        self.positions[..=self.at].iter().rposition(|position| position.begins_game).unwrap_or_default()
    }

    /// Moves that were undone are dropped. Whole games are not: they go behind the current one.
    fn push(&mut self, position: Position) {
        let undone = self.undone().into_iter().map(|game| Position { game, begins_game: true });
        let start = self.start_of_current();
        self.positions.truncate(self.at + 1);
        self.positions.splice(start..start, undone);
        self.positions.push(position);
        self.at = self.positions.len() - 1;
    }
}

/// The last position of each game.
fn last_positions(positions: &[Position]) -> Vec<&Game> {
    let games = positions.chunk_by(|_, next| !next.begins_game);
    games.filter_map(<[Position]>::last).map(|position| &position.game).collect()
}

/// Leafing through sizes or puzzles makes many games, so those with the player's work in them are the last to go.
fn worth_keeping(mut games: Vec<&Game>) -> Vec<Game> {
    games.retain(|game| !game.is_blank());
    while games.len() > KEPT_GAMES {
        let least_missed = games.iter().position(|game| !game.has_unfinished_work()).unwrap_or_default();
        games.remove(least_missed);
    }
    games.into_iter().cloned().collect()
}
