//! The positions of one game, so that undo is a place in a list.

use super::game::Game;

pub struct History {
    positions: Vec<Game>,
    at: usize,
}

impl History {
    pub fn new(game: Game) -> Self {
        Self { positions: vec![game], at: 0 }
    }

    pub fn current(&self) -> &Game {
        &self.positions[self.at]
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.positions.len()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.at -= 1;
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.at += 1;
        }
    }

    /// Moves that were undone are dropped.
    pub fn make_move(&mut self, game: Game) {
        self.at += 1;
        self.positions.truncate(self.at);
        self.positions.push(game);
    }

    /// Makes the last move reach further, so that one Undo takes back all of it.
    pub fn amend(&mut self, game: Game) {
        self.positions[self.at] = game;
    }
}
