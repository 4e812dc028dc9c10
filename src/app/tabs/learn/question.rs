//! With hints hidden, backtracking asks before it tells. The search waits one step before the answer.

use super::LearnTab;
use super::methods::{Question, Version};
use super::playback::Playback;
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::methods::{Event, Method};

impl LearnTab {
    /// Whether a try is first put as a question.
    pub(super) fn asks(&self) -> bool {
        !self.has_hints && self.method() == Method::Backtracking
    }

    /// What the class is asked about the next step.
    pub(super) fn question(&self) -> Option<Question> {
        if let Playback::Asking(question) = self.playback { Some(question) } else { None }
    }

    pub(super) fn withdraw_question(&mut self) {
        if self.question().is_some() {
            self.pause();
        }
    }

    /// Pauses, at a question if the next step has one.
    pub(super) fn ask_about_next_step(&mut self) {
        self.playback = self.question_before_next_step().map_or(Playback::Paused, Playback::Asking);
    }

    /// A question counts as a step in both directions, but has no number.
    pub(super) fn step(&mut self, direction: Direction) {
        let version = self.version;
        let question = self.question();
        self.pause();
        match (direction, question) {
            // A click may ask about a square that Bitmasks passes over.
            (Forward, Some(Question::IsSafe(_))) => drop(self.course.search.lesson_mut().step(Forward)),
            (Forward, Some(Question::WhichSquare(_))) => self.course.search.lesson_mut().step_in(version, Forward),
            (Backward, Some(_)) => {}
            (Forward, None) => {
                self.ask_about_next_step();
                if self.question().is_none() {
                    self.course.search.lesson_mut().step_in(version, Forward);
                }
            }
            (Backward, None) => {
                self.course.search.lesson_mut().step_in(version, Backward);
                self.ask_about_next_step();
            }
        }
    }

    /// Turns the try that a click has gone to into a question.
    pub(super) fn ask_about_latest_step(&mut self) {
        if let Some(Event::Place(square) | Event::Reject(square)) = self.lesson().event() {
            self.course.search.lesson_mut().step(Backward);
            self.playback = Playback::Asking(Question::IsSafe(square));
        }
    }

    fn question_before_next_step(&self) -> Option<Question> {
        if !self.asks() {
            return None;
        }
        let mut next = self.course.search.clone();
        next.lesson_mut().step_in(self.version, Forward);
        match next.lesson().event()? {
            // Bitmasks tries safe squares alone, so the answer would always be yes.
            Event::Place(square) if self.version == Version::Masks => Some(Question::WhichSquare(square)),
            Event::Place(square) | Event::Reject(square) => Some(Question::IsSafe(square)),
            _ => None,
        }
    }
}
