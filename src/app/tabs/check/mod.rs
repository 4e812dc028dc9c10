//! The Check tab: the verdict on a program's output, or on a whole class's.

mod bookmark;
mod class;
mod command;
mod examples;
mod input;
mod labels;
mod output;
mod selection;
mod tab;
mod views;

pub use bookmark::Bookmark;
pub use class::ClassTable;
pub use command::Command;
pub use input::Input;
pub use output::Output;

use crate::app::platform::jobs::{Job, Workers};
use crate::app::tabs::outbox::Handover;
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
