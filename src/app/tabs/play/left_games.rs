//! Games that second windows have left behind. Each is offered at every start, until the player answers.

use super::game::Game;
use super::saved_game::SavedGames;
use super::{Command, Outbox};
use crate::app::platform::leftovers::Leftover;
use crate::app::platform::storage::Storage;
use crate::app::tabs::outbox::Request;
use crate::app::tabs::status::Status;

pub struct LeftGames {
    /// Each window's games, its current one last.
    waiting: Vec<(Vec<Game>, Leftover)>,
    /// Whether the last of those is on offer.
    is_offered: bool,
    answered: Vec<Leftover>,
}

impl LeftGames {
    pub fn find(storage: &Storage) -> Self {
        let mut waiting = Vec::new();
        for (saved, leftover) in storage.leftovers::<SavedGames>() {
            let Some(games) = saved.into_games() else { continue };
            let mut games: Vec<Game> = games.latest_first().map(|(_, game)| game.clone()).collect();
            games.reverse();
            // A second window opens today's puzzle by itself.
            games.retain(|game| if game.day.is_some() { game.is_begun() } else { !game.is_blank() });
            if !games.is_empty() {
                waiting.push((games, leftover));
            }
        }
        Self { waiting, is_offered: false, answered: Vec::new() }
    }

    pub fn offer(&mut self, outbox: &mut Outbox) {
        let Some(game) = self.waiting.last().and_then(|(games, _)| games.last()) else { return };
        if !self.is_offered {
            self.is_offered = true;
            let notice = Status::info(format!("A second window left a game on {0}×{0}.", game.board.size()))
                .with_action("Open it", Command::OpenLeftGame)
                .with_action("Leave it", Command::IgnoreLeftGame);
            outbox.send(Request::Notice(notice));
        }
    }

    /// Takes the games that are on offer.
    pub fn answer(&mut self) -> Vec<Game> {
        let Some((games, leftover)) = self.waiting.pop() else { return Vec::new() };
        self.answered.push(leftover);
        self.is_offered = false;
        games
    }

    pub fn save(&mut self, storage: &mut Storage) {
        for leftover in self.answered.drain(..) {
            storage.mark_seen(leftover);
        }
    }
}
