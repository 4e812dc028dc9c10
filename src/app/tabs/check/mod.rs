//! The report on a program's output, or on a whole class's, which covers the tabs until it is closed.

mod class;
mod class_view;
mod command;
mod header;
mod output;
mod view;

use std::borrow::Cow;
use std::path::PathBuf;

use class::{ClassTable, TableExport};
pub use command::Command;
pub use output::{Input, Output};

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::{Handover, Request};
use crate::app::tabs::status::Status;
use crate::app::tabs::{Tab, TabName, Tick, identity};
use crate::board::{Board, Notation};
use crate::format::ReadOptions;
use crate::grade::{Assignment, WrongStep};
use crate::task::{Stopped, Task};
use crate::words::{grouped, sentence};

type View<'a> = crate::app::tabs::view::View<'a, CheckTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

/// What a report shows. Its parts are graded together, so that they are always for one assignment.
pub struct Contents {
    assignment: Assignment,
    class: Option<ClassTable>,
    /// With a class, this is the file that is open, and lies over the table.
    output: Option<Output>,
}

impl Contents {
    pub fn of_output(output: Output) -> Self {
        Self { assignment: output.assignment, class: None, output: Some(output) }
    }

    pub fn of_class(files: Vec<PathBuf>, assignment: Assignment, task: &Task) -> Result<Self, Stopped> {
        Ok(Self { assignment, class: Some(ClassTable::grade(files, &assignment, task)?), output: None })
    }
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
    pub fn new(contents: Contents, workers: Workers) -> Self {
        Self { workers, assignment: contents.assignment, contents, job: None, opening: None }
    }

    /// The size and the goal, which hold for the next output too. How this one is read does not.
    pub fn assignment(&self) -> Assignment {
        Assignment::new(self.assignment.reading.size, self.assignment.goal)
    }

    /// Whether a file's report lies over its class.
    fn can_go_back(&self) -> bool {
        self.contents.class.is_some() && self.contents.output.is_some()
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

    /// The wrong step of a log, with the path to its moment, if Learn can show that.
    fn moment(&self) -> Option<(&WrongStep, &[u8])> {
        let step = self.output()?.wrong_step().filter(|step| step.size <= TabName::Learn.max_size())?;
        Some((step, step.path()?))
    }

    /// Grades everything again, with `input` in front.
    fn regrade(&mut self, input: Option<Input>, reading: ReadOptions) {
        let class_assignment = self.assignment();
        let assignment =
            Assignment { reading: ReadOptions { size: class_assignment.reading.size, ..reading }, ..class_assignment };
        let class = self.contents.class.clone();
        self.job = Some(self.workers.run(move |task| {
            let class = class.map(|class| class.for_assignment(&class_assignment, task)).transpose()?;
            let output = input.map(|input| Output::grade(input, assignment, &task.unmetered())).transpose()?;
            Ok(Contents { assignment: class_assignment, class, output })
        }));
    }

    fn reassign(&mut self, change: impl FnOnce(&mut Assignment)) {
        change(&mut self.assignment);
        let reading = self.output().map(|output| output.assignment.reading).unwrap_or_default();
        self.regrade(self.output().map(|output| output.input.clone()), reading);
    }

    fn open_in_play(&mut self) {
        let Some(output) = self.output() else { return };
        let Some(board) = output.board().map(Cow::into_owned) else { return };
        let identity = output.identity(&board);
        self.opening = Some(self.workers.run(move |task| identity::for_play(board, identity, task)));
    }

    fn show_in_learn(&self, outbox: &mut Outbox) {
        let Some((step, path)) = self.moment() else { return };
        outbox.hand_over(Handover::Moment { size: step.size, path: path.to_vec() });
        let turned = if step.is_by_column { " Learn fills rows, so it shows the log's columns as rows." } else { "" };
        let reason = sentence(&format!("at step {} of the log, {step}", grouped(step.number)));
        outbox.say(Status::info(format!("{reason} This is the correct search at that moment.{turned}")));
    }
}

impl Tab for CheckTab {
    type Command = Command;
    /// A report is not kept.
    type Stored = ();

    fn menu(&self) -> Menu<Command> {
        command::menu()
    }

    fn is_enabled(&self, command: &Command) -> bool {
        match command {
            Command::SetSize(None) => self.assignment.reading.size.is_some(),
            Command::ShowInLearn => self.moment().is_some(),
            Command::OpenInPlay => {
                self.output().and_then(Output::board).is_some_and(|board| board.size() <= TabName::Play.max_size())
            }
            Command::BackToClass => self.can_go_back(),
            Command::ExportTable => self.contents.class.is_some(),
            _ => true,
        }
    }

    fn is_on(&self, command: &Command) -> Option<bool> {
        if let Command::SetGoal(goal) = command { Some(self.assignment.goal == *goal) } else { None }
    }

    fn keeps_status(&self, command: &Command) -> bool {
        matches!(command, Command::Select(_))
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        match command {
            Command::Select(selection) => {
                if let Some(output) = &mut self.contents.output {
                    output.select(selection);
                }
            }
            Command::SetGoal(goal) => self.reassign(|assignment| assignment.goal = goal),
            Command::SetSize(Some(size)) if !(1..=Board::MAX_SIZE).contains(&size) => {
                outbox.say(Status::error(format!("a size is a whole number from 1 to {}", grouped(Board::MAX_SIZE))));
            }
            Command::SetSize(size) => self.reassign(|assignment| assignment.reading.size = size),
            Command::Read(reading) => {
                self.assignment.reading.size = reading.size;
                self.regrade(self.output().map(|output| output.input.clone()), reading);
            }
            Command::OpenRow(index) => {
                let input = self.contents.class.as_ref().and_then(|class| class.input(index));
                self.regrade(input, ReadOptions::default());
            }
            Command::BackToClass => self.contents.output = None,
            Command::ExportTable => {
                if let Some(class) = &self.contents.class {
                    outbox.export(TableExport::of(class));
                }
            }
            Command::ShowInLearn => self.show_in_learn(outbox),
            Command::OpenInPlay => self.open_in_play(),
            Command::Close => outbox.send(Request::CloseReport),
        }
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
        header::show(view, ui);
        match (&view.tab.contents.output, &view.tab.contents.class) {
            (Some(_), _) => view::show(view, ui),
            (None, Some(class)) => class_view::show(view, ui, class),
            (None, None) => {}
        }
    }

    fn picture(&self, _: Notation) -> Option<Picture> {
        let board = self.output()?.board()?.into_owned();
        let puzzle = self.output()?.identity(&board);
        Some(Picture::new(board, "board").of_puzzle(puzzle))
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
            self.contents.output = None;
        }
    }

    fn leave(&mut self) {
        self.stop_work();
    }

    fn stored(&self) {}
}
