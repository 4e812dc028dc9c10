//! The Learn tab: five ways to search, step by step and explained.

mod apply;
mod bookmark;
mod code;
mod command;
mod course;
mod export;
mod figures;
mod history;
mod methods;
mod playback;
mod question;
mod start;
mod strips;
#[cfg(test)]
mod tests;
mod tree;
mod views;
mod wrap;

use std::sync::Arc;
use std::time::Duration;

pub use bookmark::Bookmark;
use code::{Language, Program, Variable};
pub use command::Command;
use course::Course;
use figures::Figures;
use history::History;
use methods::{Branch, Lesson, Manner, Question, Search, Version, about};
use playback::FULL_SPEED;

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::export::{Offer, Picture};
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Common, Size, Tab, Tick};
use crate::board::{Board, Notation};
use crate::methods::Method;

type View<'a> = crate::app::tabs::view::View<'a, LearnTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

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
    history: History,
    figures: Figures,
    version: Version,
    language: Language,
    /// Whether to show what gives the next step away.
    has_hints: bool,
    /// What the class is asked about the next step.
    question: Option<Question>,
    /// The running skip is a click's, and ends in a question.
    asks_on_arrival: bool,
    /// Whether the tree's finished subtrees are folded, once the user has said so for a size.
    folding: Option<(u32, bool)>,
    is_presenting: bool,
    panel: Panel,
    speed: usize,
    is_playing: bool,
    /// When playback took its last step.
    stepped_at: Option<Duration>,
    /// A skip, which sends where it lands, or full speed, which sends where it is.
    running: Option<Job<Search>>,
    /// One end of a run of slides.
    mark: Option<Search>,
}

impl LearnTab {
    pub fn new(bookmark: &Bookmark, workers: Workers) -> Self {
        Self {
            workers,
            course: bookmark.course(),
            history: History::default(),
            figures: Figures::default(),
            version: bookmark.algorithm,
            language: bookmark.language,
            has_hints: true,
            question: None,
            asks_on_arrival: false,
            folding: None,
            is_presenting: false,
            panel: Panel::Code,
            speed: bookmark.speed.min(FULL_SPEED),
            is_playing: false,
            stepped_at: None,
            running: None,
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

    fn manner(&self) -> Manner {
        Manner { version: self.version, has_hints: self.has_hints, question: self.question }
    }

    /// Where a complete method's program is. During a question, it is at the test.
    fn branch(&self) -> Option<Branch> {
        Some(self.lesson().branch()?.at(self.question))
    }

    fn program(&self) -> Program {
        self.lesson().program(self.version, self.language)
    }

    /// Those of the innermost call.
    fn variables(&self) -> Vec<Variable> {
        let mut variables = self.lesson().variables(self.manner());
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
            self.question = None;
        }
    }

    fn skip_activity(&self) -> Option<Activity> {
        self.running.as_ref().filter(|_| !self.is_playing).map(|job| job.activity("Running the search"))
    }
}

impl Tab for LearnTab {
    type Command = Command;
    type Stored = Bookmark;

    fn menu(&self) -> Menu<Command> {
        command::menu()
    }

    fn command_for(&self, common: Common) -> Option<Command> {
        match common {
            Common::Undo => Some(Command::Undo),
            Common::Redo => Some(Command::Redo),
            Common::Resize(size) => Some(Command::Resize(size)),
        }
    }

    fn is_enabled(&self, command: &Command) -> bool {
        self.can(command)
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        self.has_on(command)
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        self.act(command, outbox);
    }

    fn poll(&mut self, tick: Tick, outbox: &mut Outbox) {
        if let Some(search) = jobs::messages(&mut self.running).pop() {
            self.course.search = search;
            if std::mem::take(&mut self.asks_on_arrival) {
                self.ask_about_latest_step();
            }
        }
        if self.is_playing {
            self.play_on(tick.now);
        }
        if tick.is_in_front {
            self.figures.follow(&self.course.search, self.branch(), &self.workers);
        }
        if let Some(trials) = self.figures.trials.poll() {
            // The table that has the moves may be closed.
            let moves = trials.mean_moves_when_solved().map(|moves| format!(", in {moves:.1} moves on average"));
            outbox.say(Status::info(format!("From random boards: {trials}{}.", moves.unwrap_or_default())));
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        views::show(view, ui);
    }

    fn size(&self) -> Option<Size> {
        Some(Size { value: self.board_size(), max: about(self.method()).max_size })
    }

    fn picture(&self, notation: Notation) -> Option<Picture> {
        Some(export::picture(self.lesson(), self.manner(), notation))
    }

    fn offers(&self) -> Vec<Arc<dyn Offer>> {
        export::offers(self)
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn claim(&self, board: &Board) -> Option<Result<Handover, String>> {
        Some(self.judge_start(board)?.map(|()| Handover::Start(board.clone())))
    }

    fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    fn activity(&self) -> Option<Activity> {
        self.skip_activity().or_else(|| self.figures.trials.activity())
    }

    fn is_busy(&self) -> bool {
        self.activity().is_some() || self.figures.is_busy()
    }

    fn can_cancel(&self) -> bool {
        self.activity().is_some() || self.is_playing || self.is_presenting
    }

    fn cancel(&mut self) {
        if self.activity().is_none() {
            self.end_presentation();
        }
        self.pause();

        self.figures.trials.cancel();
    }

    fn leave(&mut self) {
        self.pause();
        self.figures.rest();
        self.end_presentation();
    }

    fn stored(&self) -> Bookmark {
        Bookmark::of(self)
    }
}
