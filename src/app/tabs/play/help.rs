//! Help with a puzzle: hints, and what gives the answer away. All of it goes on the record.

use super::answer::Answer;
use super::lesson::{Lesson, Stage};
use super::{Dialog, Outbox, PlayTab, Spoiler};
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;

impl PlayTab {
    pub(super) fn shown_lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref().filter(|lesson| lesson.stage.is_some())
    }

    /// Goes on to the hint's next stage.
    pub(super) fn hint(&mut self) {
        match self.lesson.as_ref().map(|lesson| (lesson.stage, lesson.first_stage())) {
            None => self.ask(Answer::advice),
            Some((None, first)) => self.show_stage(first),
            Some((Some(Stage::Where), _)) => self.show_stage(Stage::Why),
            Some((Some(Stage::Why), _)) => self.follow_hint(),
        }
    }

    pub(super) fn show_stage(&mut self, stage: Stage) {
        let Some(lesson) = &mut self.lesson else { return };
        lesson.stage = Some(stage);
        // The card says how to put her down, in place of any hint.
        self.carried = None;
        if !lesson.is_counted {
            lesson.is_counted = true;
            self.scorer.note_help(self.history.current(), |attempt| attempt.hints = attempt.hints.saturating_add(1));
        }
    }

    pub(super) fn follow_hint(&mut self) {
        if let Some(game) = self.shown_lesson().and_then(|lesson| lesson.followed(self.game())) {
            self.make_move(game);
        }
    }

    /// Asks for the verdict, or for more effort on it.
    pub(super) fn ask_for_verdict(&mut self) {
        self.assessment.ask();
        self.scorer.note_help(self.history.current(), |attempt| attempt.has_seen_verdict = true);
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
        self.scorer.note_help(self.history.current(), |attempt| attempt.is_given_away = true);
        match spoiler {
            Spoiler::Solve => self.ask(Answer::solution),
            Spoiler::BrowseCompletions => {
                outbox.hand_over(Handover::Completions(self.game().board.clone()));
                outbox.say(Status::info("These are the completions of the board in Play."));
            }
        }
    }
}
