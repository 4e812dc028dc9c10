//! Help with a puzzle: hints, and what gives the answer away. All of it goes on the record.

use super::answer::Answer;
use super::attempt::Attempt;
use super::walkthrough::Walkthrough;
use super::{Dialog, Help, Outbox, PlayTab, Spoiler};
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;
use crate::board::Square;

impl PlayTab {
    /// The hint on show, and the index of its step.
    pub(super) fn shown_hint(&self) -> Option<(&Walkthrough, usize)> {
        let hint = self.hint.as_ref()?;
        Some((hint, hint.shown?))
    }

    /// Warns first, if there is a best time to lose. Asking again is an answer.
    pub(super) fn ask_for(&mut self, help: Help) {
        let can_set_best = |attempt: Attempt| !attempt.is_finished && attempt.is_unaided();
        let is_at_stake = self.game().id().is_some() && self.attempt().is_some_and(can_set_best);
        if is_at_stake && self.warning != Some(help) {
            self.warning = Some(help);
            return;
        }
        self.warning = None;
        match help {
            Help::Hint => self.advance_hint(),
            Help::Verdict => self.ask_for_verdict(),
        }
    }

    /// Goes on to the hint's next step, and after the last one makes its move.
    fn advance_hint(&mut self) {
        let Some(hint) = &self.hint else { return self.ask(Answer::advice) };
        match hint.shown {
            None => self.show_step(0),
            Some(index) if index < hint.last() => self.show_step(index + 1),
            Some(_) => self.follow_hint(),
        }
    }

    /// Before the first step the hint is closed.
    pub(super) fn rewind_hint(&mut self) {
        if let Some(hint) = &mut self.hint {
            hint.shown = hint.shown.and_then(|index| index.checked_sub(1));
        }
    }

    pub(super) fn close_hint(&mut self) {
        if let Some(hint) = &mut self.hint {
            hint.shown = None;
        }
    }

    pub(super) fn show_step(&mut self, index: usize) {
        let Some(hint) = &mut self.hint else { return };
        hint.shown = Some(index);
        // The card says how to put her down, in place of any hint.
        self.carried = None;
        if !hint.is_counted {
            hint.is_counted = true;
            self.scorer.note_help(self.games.current(), |attempt| attempt.hints = attempt.hints.saturating_add(1));
        }
    }

    pub(super) fn is_answer_to_hint(&self, square: Square) -> bool {
        self.carried.is_none() && self.hint.as_ref().is_some_and(|hint| hint.is_answered_by(square))
    }

    pub(super) fn accept_answer(&mut self, square: Square, outbox: &mut Outbox) {
        self.make_move(self.game().with_marks(&[square], true));
        outbox.say(Status::info("Right. That square cannot hold a queen, so it is crossed out."));
    }

    pub(super) fn follow_hint(&mut self) {
        match self.hint.as_ref().and_then(|hint| hint.followed(self.game())) {
            Some(game) => self.make_move(game),
            None => self.close_hint(),
        }
    }

    /// Asks for the verdict, or for more effort on it.
    fn ask_for_verdict(&mut self) {
        self.assessment.ask();
        self.scorer.note_help(self.games.current(), |attempt| attempt.has_seen_verdict = true);
    }

    /// Asks first, if there is something to lose.
    pub(super) fn spoil(&mut self, spoiler: Spoiler, outbox: &mut Outbox) {
        if self.attempt().is_some_and(|attempt| !attempt.is_finished && !attempt.is_given_away) {
            self.dialog = Some(Dialog::Warning(spoiler));
        } else {
            self.give_away(spoiler, outbox);
        }
    }

    pub(super) fn give_away(&mut self, spoiler: Spoiler, outbox: &mut Outbox) {
        self.dialog = None;
        self.scorer.note_help(self.games.current(), |attempt| attempt.is_given_away = true);
        match spoiler {
            Spoiler::Solve => self.ask(Answer::solution),
            Spoiler::BrowseCompletions => {
                outbox.hand_over(Handover::Completions(self.game().board.clone()));
                outbox.say(Status::info("These are the completions of the board in Play."));
            }
        }
    }
}
