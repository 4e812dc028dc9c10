//! The Learn tab: five ways to search, step by step and explained.

mod bookmark;
mod code;
mod command;
mod course;
mod export;
mod figures;
mod methods;
mod playback;
mod question;
mod start;
mod strips;
mod tab;
#[cfg(test)]
mod tests;
mod tree;
mod views;
mod wrap;

pub use bookmark::Bookmark;
use code::{Language, Program, Variable};
pub use command::Command;
use course::Course;
use figures::Figures;
use methods::{Branch, DisplayOptions, Lesson, Search, Version};
use playback::{FULL_SPEED, Playback};

use crate::app::platform::jobs::Workers;
use crate::app::tabs::history::History;
use crate::methods::Method;

type View<'a> = crate::app::tabs::view::View<'a, LearnTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

/// More than a lecture's slips, and few enough that long local searches do not pile up.
const MAX_UNDO_STEPS: usize = 50;

/// What can stand beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Code,
    /// For a local search, its plot.
    Tree,
    Figures,
}

pub struct LearnTab {
    workers: Workers,
    course: Course,
    /// Of what starts a search afresh. Single steps have Step back.
    history: History<Course>,
    /// What the latest resize led to. While nothing else happens, more resizes are part of the same slip.
    resized_to: Option<Course>,
    figures: Figures,
    version: Version,
    language: Language,
    /// Whether to show what gives the next step away.
    has_hints: bool,
    /// Whether the tree's finished subtrees are folded, once the user has said so for a size.
    folding: Option<(u32, bool)>,
    is_presenting: bool,
    panel: Panel,
    speed: usize,
    playback: Playback,
    /// One end of a run of slides.
    mark: Option<Search>,
}

impl LearnTab {
    pub fn new(bookmark: &Bookmark, workers: Workers) -> Self {
        Self {
            workers,
            course: bookmark.course(),
            history: History::new(MAX_UNDO_STEPS),
            resized_to: None,
            figures: Figures::default(),
            version: bookmark.algorithm,
            language: bookmark.language,
            has_hints: true,

            folding: None,
            is_presenting: false,
            panel: Panel::Code,
            speed: bookmark.speed.min(FULL_SPEED),
            playback: Playback::Paused,
            mark: None,
        }
    }

    /// The moment on show.
    pub fn lesson(&self) -> &dyn Lesson {
        self.course.search.lesson()
    }

    fn method(&self) -> Method {
        self.lesson().method()
    }

    fn board_size(&self) -> u32 {
        self.lesson().size()
    }

    fn display(&self) -> DisplayOptions {
        DisplayOptions { version: self.version, has_hints: self.has_hints, question: self.question() }
    }

    /// Where a complete method's program is. During a question, it is at the test.
    fn branch(&self) -> Option<Branch> {
        Some(self.lesson().branch()?.at(self.question()))
    }

    fn program(&self) -> Program {
        self.lesson().program(self.version, self.language)
    }

    /// Those of the innermost call.
    fn variables(&self) -> Vec<Variable> {
        let mut variables = self.lesson().variables(self.display());
        if self.method().is_complete() {
            // Up to 16×16, the solutions have no more digits than half the size.
            let most = "9".repeat(self.board_size().div_ceil(2) as usize);
            variables.push(Variable::number("found", self.figures.found(), most));
        }
        variables
    }

    fn is_tree_folded(&self) -> bool {
        match self.folding {
            Some((size, is_folded)) if size == self.board_size() => is_folded,
            _ => self.board_size() > tree::MAX_WHOLE_SIZE,
        }
    }

    /// Hints that were hidden from a class come back.
    fn end_presentation(&mut self) {
        if self.is_presenting {
            self.is_presenting = false;
            self.has_hints = true;
            self.withdraw_question();
        }
    }
}
