//! Going from one game to another, and from one position to the next.

use super::assessment::Assessment;
use super::game::Game;
use super::history::History;
use super::{Command, Outbox, PlayTab};
use crate::app::tabs::status::Status;

impl PlayTab {
    pub fn game(&self) -> &Game {
        self.history.current()
    }

    /// Takes a game from elsewhere.
    pub fn open(&mut self, game: Game) {
        let game = if game.recipe.is_some() { self.resumed(game) } else { game };
        let has_foreign_moves = game.is_begun() && !self.history.games().any(|own| own.board == game.board);
        self.is_editing = false;
        self.replace(game);
        if has_foreign_moves {
            self.scorer.note_help(self.history.current(), |attempt| attempt.is_repeat = true);
        }
    }

    /// `game`, or the player's latest work on the same puzzle if `game` is only its start.
    pub(super) fn resumed(&self, game: Game) -> Game {
        if game.is_begun() {
            return game;
        }
        self.history.games().find(|earlier| earlier.id() == game.id()).cloned().unwrap_or(game)
    }

    pub(super) fn make_move(&mut self, game: Game) {
        if game != *self.game() {
            self.scorer.hear_move(&game);
            self.change(|history| history.make_move(game));
        }
    }

    fn replace(&mut self, game: Game) {
        if game != *self.game() {
            self.change(|history| history.replace(game));
            self.scorer.start(self.history.current());
        }
    }

    /// Replaces the game, and says so if there was anything in it.
    pub(super) fn replace_aloud(&mut self, game: Game, outbox: &mut Outbox) {
        if !self.game().is_blank() && game != *self.game() {
            outbox.say(Status::info("The last game is put aside.").offering("Bring it back", Command::Undo));
        }
        self.replace(game);
    }

    /// Goes to another place in the history, and drops what was about the old one.
    pub(super) fn change(&mut self, go: impl FnOnce(&mut History)) {
        let old_board = self.game().board.clone();
        go(&mut self.history);
        let game = self.history.current();
        self.is_saved = false;
        self.carried = None;
        self.run = None;
        self.answering = None;
        self.is_editing &= !game.is_puzzle();
        self.hint = self.hint.take().and_then(|hint| hint.carried_to(game));
        self.scorer.meet(game);
        if game.board != old_board {
            self.assessment = Assessment::of(&game.board);
        }
    }
}
