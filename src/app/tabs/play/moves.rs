//! The player's moves on the board.

use super::game::Moved;
use super::run::Run;
use super::{Outbox, PlayTab};
use crate::app::tabs::status::Status;
use crate::board::Square;

impl PlayTab {
    /// The keyboard's square. The board may have shrunk since it was reported.
    pub(super) fn cursor(&self) -> Square {
        let last = self.game().board.size() - 1;
        Square::new(self.cursor.row.min(last), self.cursor.column.min(last))
    }

    pub(super) fn press(&mut self, square: Square, outbox: &mut Outbox) {
        let moved = if let Some(from) = self.carried.take() {
            self.game().move_queen(from, square)
        } else if self.is_editing {
            self.game().toggle_block(square)
        } else {
            self.game().toggle_queen(square)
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
        }
    }

    pub(super) fn mark_run(&mut self, from: Square, to: Square) {
        let mut run = self.run.filter(|run| run.end == from).unwrap_or(Run::starting_at(from));
        let has_its_step = run.has_begun();
        let game = run.extend(self.game(), to);
        if has_its_step {
            self.change(|history| history.amend(game));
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
