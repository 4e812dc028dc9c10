//! Starting puzzles: new, daily, by their codes, and for paper.

use super::answer::Answer;
use super::attempt::Attempt;
use super::{Dialog, Mode, Outbox, PlayTab, result};
use crate::app::tabs::outbox::Request;
use crate::app::tabs::status::Status;
use crate::solve::{Level, PuzzleId};

impl PlayTab {
    /// Returns `None` on an open board.
    pub fn attempt(&self) -> Option<Attempt> {
        self.scorer.attempt(self.game())
    }

    /// The attempt that has just won the puzzle, unless it was revealed or came solved.
    pub(super) fn winning_attempt(&self) -> Option<Attempt> {
        let attempt = self.attempt()?;
        (self.game().is_won() && attempt.is_finished && !attempt.is_given_away).then_some(attempt)
    }

    pub(super) fn is_revealed(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.is_given_away)
    }

    /// New puzzle starts from the size and level of the puzzle on the board, unless it is a daily.
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        if let (Dialog::NewPuzzle, Mode::Puzzle) = (dialog, self.game().mode())
            && let Some(id) = self.game().id()
        {
            self.size = id.size;
            self.level = id.level;
        }
    }

    pub(super) fn new_puzzle(&mut self, size: u32, level: Level) {
        let first = PuzzleId::random(size, level);
        self.ask(move |_, task| Answer::new_puzzle(first, task));
    }

    /// After a daily, the day's next. After any other puzzle, one like it.
    pub(super) fn next_puzzle(&mut self) {
        let game = self.game();
        match game.day {
            Some(day) => self.open_daily(day, self.waiting_level(day).unwrap_or_default()),
            None => self.new_puzzle(game.board.size(), game.recipe.map_or(self.level, |recipe| recipe.level)),
        }
    }

    pub(super) fn copy_code(&self, outbox: &mut Outbox) {
        if let Some(code) = self.game().id().map(PuzzleId::code) {
            outbox.say(Status::info(format!("Copied {code}. Pasting it into Queens opens this puzzle.")));
            outbox.send(Request::CopyText(code));
        }
    }

    pub(super) fn copy_result(&self, outbox: &mut Outbox) {
        if let Some(line) = result::to_share(self) {
            outbox.say(Status::info("Copied your result. Pasting it into Queens opens this puzzle."));
            outbox.send(Request::CopyText(line));
        }
    }

    pub(super) fn enter_code(&mut self, id: Option<PuzzleId>, outbox: &mut Outbox) {
        match id {
            Some(id) => self.ask(move |_, task| Answer::puzzle(id, task)),
            None => self.refuse("that is not a puzzle's code, such as Q12H-4711", outbox),
        }
    }

    /// Says why there is no puzzle, where the player is looking.
    pub(super) fn refuse(&mut self, cause: impl ToString, outbox: &mut Outbox) {
        let error = Status::error(cause);
        if self.dialog == Some(Dialog::NewPuzzle) {
            self.refusal = Some(error.text);
        } else {
            outbox.say(error);
        }
    }

    /// The puzzles for paper follow the one on the board, so its code brings back the same sheet.
    pub(super) fn first_seed_for_paper(&self) -> u64 {
        let game = self.game();
        match (game.day, game.id()) {
            (Some(day), _) => crate::solve::first_spare_seed(day.0),
            (None, Some(id)) => id.seed.wrapping_add(1),
            (None, None) => self.spare_seed,
        }
    }
}
