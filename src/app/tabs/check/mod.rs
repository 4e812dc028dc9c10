//! The Check tab: the verdict on a program's output, or on a whole class's.

mod apply;
mod bookmark;
mod class;
mod command;
mod examples;
mod input;
mod labels;
mod output;
mod selection;
mod views;

pub use bookmark::Bookmark;
pub use class::ClassTable;
use command::Arrows;
pub use command::Command;
pub use input::Input;
pub use output::Output;

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Tab, Tick};
use crate::board::Notation;
use crate::grade::Assignment;
use crate::task::Stopped;

type View<'a> = crate::app::tabs::view::View<'a, CheckTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

/// What the tab shows. Its parts are graded together, so that they are always for one assignment.
#[derive(Default)]
struct Contents {
    assignment: Assignment,
    class: Option<ClassTable>,
    /// It lies over the class's table.
    output: Option<Output>,
    /// The row of the class that the output belongs to, or that is marked in the table.
    student: Option<usize>,
}

pub struct CheckTab {
    workers: Workers,
    contents: Contents,
    /// The assignment that the controls show, which the contents follow once they are graded again.
    assignment: Assignment,
    job: Option<Job<Result<Contents, Stopped>>>,
    /// A puzzle has to be made again to check its name.
    opening: Option<Job<Handover>>,
}

impl CheckTab {
    pub fn new(bookmark: &Bookmark, workers: Workers) -> Self {
        let assignment = bookmark.assignment();
        Self { workers, contents: Contents { assignment, ..Contents::default() }, assignment, job: None, opening: None }
    }

    /// The size and the goal, which hold for the next output too.
    pub fn assignment(&self) -> Assignment {
        self.assignment
    }

    /// A class that is open stays behind it.
    pub fn show_output(&mut self, output: Output) {
        self.stop_work();
        self.contents.output = Some(output);
        self.contents.student = None;
    }

    pub fn show_class(&mut self, class: ClassTable) {
        self.contents = Contents { assignment: class.assignment, class: Some(class), output: None, student: None };
        self.stop_work();
    }

    /// The controls go back to what the contents were graded for.
    fn stop_work(&mut self) {
        self.assignment = self.contents.assignment;
        self.job = None;
        self.opening = None;
    }

    fn output(&self) -> Option<&Output> {
        self.contents.output.as_ref()
    }

    /// Whether an output lies over its class.
    fn can_go_back(&self) -> bool {
        self.contents.class.is_some() && self.contents.output.is_some()
    }
}

impl Tab for CheckTab {
    type Command = Command;
    type Stored = Bookmark;

    fn menu(&self) -> Menu<Command> {
        command::menu(match (self.output(), &self.contents.class) {
            (Some(output), _) if !output.has_faults() => Arrows::Boards,
            (None, Some(_)) => Arrows::Table,
            _ => Arrows::Faults,
        })
    }

    fn is_enabled(&self, command: &Command) -> bool {
        self.can(command)
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        match command {
            Command::SetGoal(goal) => Some(self.assignment.goal == *goal),
            Command::ToggleSorting => {
                Some(self.contents.class.as_ref().is_some_and(|class| class.is_sorted_by_verdict))
            }
            Command::SetRows(rows) => Some(self.contents.class.as_ref().is_some_and(|class| class.rows == *rows)),
            _ => None,
        }
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        self.act_on(command, outbox);
    }

    fn poll(&mut self, _: Tick, outbox: &mut Outbox) {
        if let Some(Ok(contents)) = jobs::result(&mut self.job) {
            self.contents = contents;
        }
        if let Some(handover) = jobs::result(&mut self.opening) {
            outbox.hand_over(handover);
            outbox.say(Status::info("Opened the board in Play; Undo brings back the last game."));
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        views::show(view, ui);
    }

    fn picture(&self, _: Notation) -> Option<Picture> {
        let output = self.output()?;
        let board = output.board()?.into_owned();
        let puzzle = output.identity(&board);
        Some(Picture { marks: output.marks(), ..Picture::new(board, "board").of_puzzle(puzzle) })
    }

    fn has_picture(&self) -> bool {
        self.output().is_some_and(|output| output.board().is_some())
    }

    fn activity(&self) -> Option<Activity> {
        let opening = || self.opening.as_ref().map(|job| job.activity("Opening"));
        self.job.as_ref().map(|job| job.activity("Checking")).or_else(opening)
    }

    fn can_cancel(&self) -> bool {
        self.activity().is_some() || self.can_go_back()
    }

    fn cancel(&mut self) {
        if self.activity().is_some() {
            self.stop_work();
        } else {
            self.show_table();
        }
    }

    /// A board must not pull the user away from another tab.
    fn leave(&mut self) {
        self.opening = None;
    }

    fn stored(&self) -> Bookmark {
        Bookmark::of(&self.assignment)
    }
}
