//! The player's moves on the board.

use super::assessment::Assessment;
use super::game::{Game, Moved};
use super::games::{Games, KeptGame};
use super::run::Run;
use super::{Command, Outbox, PlayTab, Tool};
use crate::app::tabs::status::Status;
use crate::board::Square;

impl PlayTab {
    pub(super) fn make_move(&mut self, game: Game) {
        if game != *self.game() {
            self.scorer.on_move(&game);
            self.change_game(|kept| kept.moves.record(std::mem::replace(&mut kept.game, game)));
        }
    }

    /// Takes off what the player has put on. That is a move like any other.
    pub(super) fn restart(&mut self, outbox: &mut Outbox) {
        let game = self.game();
        self.make_move(if game.is_puzzle() { game.restarted() } else { Game::empty(game.board.size()) });
        self.scorer.start(self.games.current());
        outbox.say(Status::info("The board is back at its start.").with_action("Bring it back", Command::Undo));
    }

    pub(super) fn change_game(&mut self, go: impl FnOnce(&mut KeptGame)) {
        self.change(|games| go(games.on_board_mut()));
    }

    /// Goes to another position or another game, and drops what was about the old one.
    pub(super) fn change(&mut self, go: impl FnOnce(&mut Games)) {
        let old_board = self.game().crossed_board();
        go(&mut self.games);
        let game = self.games.current();
        self.is_saved = false;
        self.carried = None;
        self.run = None;
        self.answering = None;
        self.warning = None;
        self.hint = self.hint.take().and_then(|hint| hint.carried_to(game));
        self.scorer.meet(game);
        if game.crossed_board() != old_board {
            self.assessment = Assessment::of(&game.board);
        }
    }

    /// The keyboard's square. The board may have shrunk since it was reported.
    pub(super) fn cursor(&self) -> Square {
        let last = self.game().board.size() - 1;
        Square::new(self.cursor.row.min(last), self.cursor.column.min(last))
    }

    pub(super) fn press(&mut self, square: Square, outbox: &mut Outbox) {
        let game = self.games.current();
        let moved = match (self.carried.take(), self.tool) {
            (Some(from), _) => game.move_queen(from, square),
            (None, Tool::Block) => game.toggle_block(square),
            (None, Tool::Cross) if game.can_mark(square) => Ok(game.toggle_mark(square)),
            // A queen comes off with either tool.
            (None, Tool::Cross | Tool::Queen) => game.toggle_queen(square),
        };
        self.try_move(moved, outbox);
    }

    pub(super) fn pick_up(&mut self, outbox: &mut Outbox) {
        let cursor = self.cursor();
        if !self.game().board.has_queen(cursor) {
            outbox.say(Status::info("There is no queen at the cursor."));
        } else if let Err(reason) = self.game().toggle_queen(cursor) {
            outbox.say(Status::info(reason));
        } else {
            self.carried = Some(cursor);
            // The panel has to say how to put her down.
            self.warning = None;
        }
    }

    pub(super) fn mark_run(&mut self, from: Square, to: Square) {
        let mut run = self.run.filter(|run| run.end == from).unwrap_or(Run::starting_at(from));
        let has_its_step = run.has_begun();
        let game = run.extend(self.game(), to);
        if has_its_step {
            // One Undo takes back all of the run.
            self.change_game(|kept| kept.game = game);
        } else {
            self.make_move(game);
        }
        self.run = Some(run);
    }

    pub(super) fn try_move(&mut self, moved: Moved, outbox: &mut Outbox) {
        match moved {
            Ok(game) => self.make_move(game),
            Err(reason) => outbox.say(Status::info(reason)),
        }
    }
}
