//! The tab as the window sees it: what each command does, and when it can.

use std::sync::Arc;

use super::methods::about;
use super::playback::FULL_SPEED;
use super::start::MAX_SEED;
use super::{Bookmark, Command, LearnTab, Outbox, View, command, export, views};
use crate::app::platform::jobs::Activity;
use crate::app::tabs::export::{Exportable, Picture};
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::{Handover, Request};
use crate::app::tabs::status::Status;
use crate::app::tabs::{Common, Size, Tab, Tick};
use crate::backtrack::Direction::Forward;
use crate::board::{Board, Notation, Square};
use crate::methods::forward::Domains;
use crate::methods::{Event, Method};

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
        let lesson = self.lesson();
        let method = self.method();
        match command {
            Command::Step(Forward) | Command::Solution(Forward) => !lesson.is_over(),
            Command::Step(_) => lesson.steps() > 0 || self.question().is_some(),
            Command::Solution(_) | Command::Restart => lesson.steps() > 0,
            Command::StepOver | Command::NextBacktrack => method.is_complete() && !lesson.is_over(),
            Command::Faster => self.speed < FULL_SPEED,
            Command::Slower => self.speed > 0,
            Command::Undo => self.history.can_undo(),
            Command::Redo => self.history.can_redo(),
            Command::SetSeed(_) | Command::RandomStart | Command::PutQueen(_) | Command::RunTrials => {
                !method.is_complete()
            }
            Command::ToggleSideways | Command::ToggleRestarts => method == Method::HillClimbing,

            Command::ToggleFolding => method.is_complete(),
            _ => true,
        }
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        match command {
            Command::SetMethod(method) => Some(self.method() == *method),
            Command::ToggleSideways => Some(self.course.search.setup().moves_sideways),
            Command::ToggleRestarts => Some(self.course.search.setup().restarts),
            Command::ToggleFolding => Some(self.is_tree_folded()),
            Command::ToggleHints => Some(!self.has_hints),
            Command::TogglePresenting => Some(self.is_presenting),
            Command::ShowPanel(panel) => Some(self.panel == *panel),
            _ => None,
        }
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        let version = self.version;
        match command {
            Command::Step(direction) => self.step(direction),
            Command::PlayPause if self.is_playing() => self.pause(),
            Command::PlayPause => {
                if self.lesson().is_over() {
                    self.course.search = self.course.search.at_start();
                }
                self.play();
            }
            Command::StepOver => self.skip(|lesson, task| lesson.skip_subtree(task)),
            Command::NextBacktrack => {
                self.skip(|lesson, task| lesson.go_to_next(Forward, |event| matches!(event, Event::Remove(_)), task));
            }
            Command::Solution(direction) => {
                self.skip(move |lesson, task| lesson.go_to_next(direction, Event::is_solution, task));
            }
            Command::Restart => {
                self.pause_and_record();
                self.course.search = self.course.search.at_start();
            }
            Command::Faster => self.set_speed(self.speed + 1, outbox),
            Command::Slower => self.set_speed(self.speed - 1, outbox),
            Command::SetSpeed(speed) => self.set_speed(speed, outbox),
            Command::GoTo(path) => self.skip_to_click(path),
            Command::Scrub(steps) => self.skip(move |lesson, task| {
                lesson.go_to_moment(steps, task)?;
                if !version.takes(lesson.event()) {
                    lesson.step_in(version, Forward);
                }
                Ok(())
            }),

            Command::SetMethod(method) => {
                self.pause();
                self.course.switch_to(method);
            }
            Command::Resize(size) => self.resize(size, outbox),
            Command::Undo => {
                self.pause();
                self.resized_to = None;
                self.history.undo(&mut self.course);
            }
            Command::Redo => {
                self.pause();
                self.history.redo(&mut self.course);
            }
            Command::SetSeed(seed) => self.start_from_seed(seed, outbox),
            Command::RandomStart => self.start_from_seed(Some(fastrand::u64(..=MAX_SEED).into()), outbox),
            Command::TextbookExample => self.start_from_textbook(outbox),
            Command::PutQueen(square) => self.put_queen(square, outbox),
            Command::ToggleSideways => self.change_options(|setup| setup.moves_sideways = !setup.moves_sideways),
            Command::ToggleRestarts => self.change_options(|setup| setup.restarts = !setup.restarts),
            Command::RunTrials => {
                if let Some(local) = self.course.search.lesson().local() {
                    self.figures.trials.start(local, &self.workers);
                }
            }

            Command::SetVersion(version) => {
                self.version = version;
                if self.question().is_some() {
                    self.ask_about_next_step();
                }
            }
            Command::SetLanguage(language) => self.language = language,
            Command::CopyCode => {
                outbox.send(Request::CopyText(self.program().text));
                outbox.say(Status::info("Copied the program."));
            }
            Command::ToggleFolding => self.folding = Some((self.board_size(), !self.is_tree_folded())),
            Command::ToggleHints => {
                self.has_hints = !self.has_hints;
                self.withdraw_question();
                // A presentation has a switch for them.
                if !self.has_hints && !self.is_presenting {
                    let news = Status::info("Whatever gives the next step away is hidden.");
                    outbox.say(news.with_action("Show hints", Command::ToggleHints));
                }
            }
            Command::TogglePresenting if self.is_presenting => self.end_presentation(),
            Command::TogglePresenting => self.is_presenting = true,
            Command::ShowPanel(panel) => self.panel = panel,

            Command::MarkMoment => self.mark_moment(outbox),
        }
    }

    fn poll(&mut self, tick: Tick, outbox: &mut Outbox) {
        self.advance(tick.now);
        if tick.is_in_front() {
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
        Some(export::picture(self.lesson(), self.display(), notation))
    }

    fn exportables(&self) -> Vec<Arc<dyn Exportable>> {
        export::exportables(self)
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
        self.activity().is_some() || self.is_playing() || self.is_presenting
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

impl LearnTab {
    /// What a click on `square` asks for, if anything.
    pub(super) fn command_for_click(&self, square: Square) -> Option<Command> {
        if self.question().is_some_and(|question| question.square() == square) {
            return Some(Command::Step(Forward));
        }
        let Some(branch) = self.lesson().branch() else {
            return (!self.lesson().board().has_queen(square)).then_some(Command::PutQueen(square));
        };
        // The call that has this row is one that has a queen there, or the next.
        let domains = Domains::with(branch.size, &branch.queens);
        let mut rows = branch.queens.iter().map(|queen| queen.row).chain(domains.next_row(branch.order));
        let callers = &branch.queens[..rows.position(|row| row == square.row)?];
        Some(Command::GoTo(callers.iter().chain([&square]).map(|square| square.column as u8).collect()))
    }
}
