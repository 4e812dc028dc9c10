//! The tab as the window sees it: what each command does, and when it can.

use std::borrow::Cow;

use super::class::{Rows, TableExport};
use super::command::{self, Arrows};
use super::selection::Selection;
use super::{Bookmark, CheckTab, Command, Contents, Input, Outbox, Output, View, views};
use crate::app::platform::jobs::{self, Activity};
use crate::app::tabs::export::Picture;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::{Handover, Request};
use crate::app::tabs::status::Status;
use crate::app::tabs::{Tab, TabName, Tick, identity};
use crate::backtrack::Direction::{self, Forward};
use crate::board::{Board, Notation};
use crate::format::ReadOptions;
use crate::grade::{Assignment, Feedback, WrongStep};
use crate::words::{grouped, sentence};

/// What is to be in front once everything is graded.
enum Front {
    Table,
    Output(Input, Assignment),
    /// With the output and the reading that the user has just chosen, if any.
    Student {
        index: usize,
        rival: Option<usize>,
        reading: Option<ReadOptions>,
    },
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
        let output = self.output();
        let class = self.contents.class.as_ref();
        match *command {
            Command::SetSize(None) => self.assignment.reading.size.is_some(),
            Command::Clear => output.is_some() || class.is_some(),
            Command::Read(_) | Command::SelectRow(_) => output.is_some(),
            Command::StepFault(direction) => output.and_then(|output| output.next_fault(direction)).is_some(),
            Command::StepBoard(direction) => output.and_then(|output| output.next_board(direction)).is_some(),
            Command::CopyFeedback => output.is_some_and(|output| !output.is_worksheet),
            Command::ShowInLearn => self.moment().is_some(),
            Command::OpenInPlay => {
                output.and_then(Output::board).is_some_and(|board| board.size() <= TabName::Play.max_size())
            }
            Command::StepStudent(direction) | Command::StepRow(direction) => self.next_student(direction).is_some(),
            Command::BackToClass => self.can_go_back(),
            Command::SetRows(_) => class.is_some_and(|class| class.has_folders()),
            Command::OpenStudent(_)
            | Command::OpenMarkedRow
            | Command::JudgeFile(_)
            | Command::ToggleSorting
            | Command::ExportTable => class.is_some(),
            Command::Import(_) | Command::ShowExample(_) | Command::SetGoal(_) | Command::SetSize(Some(_)) => true,
        }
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
        match command {
            Command::Import(import) => outbox.send(Request::Import(import)),
            Command::ShowExample(example) => {
                outbox.say(Status::info("This example is checked for one solution, of any size."));
                self.regrade(Front::Output(example.input(), Assignment::default()), None);
            }
            Command::SetGoal(goal) => {
                self.assignment.goal = goal;
                self.read_again(self.output().map(|output| output.assignment.reading));
            }
            Command::SetSize(Some(size)) if !(1..=Board::MAX_SIZE).contains(&size) => {
                outbox.say(Status::error(format!("a size is a whole number from 1 to {}", grouped(Board::MAX_SIZE))));
            }
            Command::SetSize(size) => {
                self.assignment.reading.size = size;
                self.read_again(self.output().map(|output| ReadOptions { size, ..output.assignment.reading }));
            }
            Command::Read(reading) => self.read_again(Some(reading)),
            Command::Clear => {
                self.contents = Contents { assignment: self.assignment, ..Contents::default() };
                self.stop_work();
            }

            Command::SelectRow(row) => self.select(|output| output.at_row(row)),
            Command::StepFault(direction) => self.select(|output| output.next_fault(direction)),
            Command::StepBoard(direction) => self.select(|output| output.next_board(direction)),
            Command::CopyFeedback => {
                let Some(output) = self.output() else { return };
                outbox.send(Request::CopyText(Feedback::of(&output.grade).to_string()));
                outbox.say(Status::info(format!("Copied the feedback on {}.", output.input.name)));
            }
            Command::ShowInLearn => self.show_in_learn(outbox),
            Command::OpenInPlay => self.open_in_play(),

            Command::OpenStudent(index) => self.open_student(Some(index), None),
            Command::StepStudent(direction) => self.open_student(self.next_student(direction), None),
            Command::StepRow(direction) => self.contents.student = self.next_student(direction),
            Command::OpenMarkedRow => self.open_student(self.contents.student.or(self.next_student(Forward)), None),
            Command::JudgeFile(rival) => self.open_student(self.contents.student, Some(rival)),
            Command::BackToClass => self.show_table(),
            Command::SetRows(rows) => self.regrade(Front::Table, Some(rows)),
            Command::ToggleSorting => {
                if let Some(class) = &mut self.contents.class {
                    class.is_sorted_by_verdict = !class.is_sorted_by_verdict;
                    class.sort();
                }
            }
            Command::ExportTable => {
                if let Some(class) = &self.contents.class {
                    outbox.export(TableExport::of(class));
                }
            }
        }
    }

    fn poll(&mut self, _: Tick, outbox: &mut Outbox) {
        if let Some(Ok(contents)) = jobs::result(&mut self.job) {
            self.contents = contents;
        }
        if let Some(handover) = jobs::result(&mut self.opening) {
            outbox.hand_over(handover);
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

impl CheckTab {
    fn select(&mut self, choose: impl FnOnce(&Output) -> Option<Selection>) {
        if let Some(output) = &mut self.contents.output {
            output.selection = choose(output).or(output.selection);
        }
    }

    /// The table is sorted only now, so that a verdict that changes does not lose the teacher's place.
    pub(super) fn show_table(&mut self) {
        self.stop_work();
        self.contents.output = None;
        if let Some(class) = &mut self.contents.class {
            class.sort();
        }
    }

    /// With none marked, the next one is the first.
    fn next_student(&self, direction: Direction) -> Option<usize> {
        let order = &self.contents.class.as_ref()?.order;
        let place = self.contents.student.and_then(|own| order.iter().position(|&index| index == own));
        let next = if direction == Forward { place.map_or(0, |place| place + 1) } else { place?.checked_sub(1)? };
        order.get(next).copied()
    }

    fn open_student(&mut self, index: Option<usize>, rival: Option<usize>) {
        if let Some(index) = index {
            self.regrade(Front::Student { index, rival, reading: None }, None);
        }
    }

    /// Keeps in front what is there.
    fn read_again(&mut self, reading: Option<ReadOptions>) {
        let front = match (self.output().zip(reading), self.contents.student) {
            (None, _) => Front::Table,
            (Some(_), Some(index)) => Front::Student { index, rival: None, reading },
            (Some((output, reading)), None) => {
                Front::Output(output.input.clone(), Assignment { reading, ..self.assignment })
            }
        };
        self.regrade(front, None);
    }

    /// Grades whatever has not been graded for the assignment, and for these `rows`.
    fn regrade(&mut self, front: Front, rows: Option<Rows>) {
        let assignment = self.assignment;
        let class = self.contents.class.clone();
        self.job = Some(self.workers.run(move |task| {
            let with_rows = class.map(|class| (rows.unwrap_or(class.rows), class));
            let mut class = with_rows.map(|(rows, class)| class.with(assignment, rows, task)).transpose()?;
            let task = &task.unmetered();
            let (output, student) = match (front, &mut class) {
                (Front::Output(input, own), _) => (Some(Output::grade(input, own, task)?), None),
                (Front::Student { index, rival, reading }, Some(class)) => {
                    let output = class.open_row(index, rival, reading, task)?;
                    let student = output.is_some().then_some(index);
                    (output, student)
                }
                (Front::Table | Front::Student { .. }, _) => (None, None),
            };
            Ok(Contents { assignment, class, output, student })
        }));
    }

    /// The wrong step of a log, with the path to its moment, if Learn can show that.
    fn moment(&self) -> Option<(&WrongStep, &[u8])> {
        let step = self.output()?.wrong_step().filter(|step| step.size <= TabName::Learn.max_size())?;
        Some((step, step.path()?))
    }

    fn show_in_learn(&self, outbox: &mut Outbox) {
        let Some((step, path)) = self.moment() else { return };
        outbox.hand_over(Handover::Moment { size: step.size, path: path.to_vec() });
        let turned = if step.is_by_column { " Learn fills rows, so it shows the log's columns as rows." } else { "" };
        let reason = sentence(&format!("at step {} of the log, {step}", grouped(step.number)));
        outbox.say(Status::info(format!("{reason} This is the correct search at that moment.{turned}")));
    }

    fn open_in_play(&mut self) {
        let Some(output) = self.output() else { return };
        let Some(board) = output.board().map(Cow::into_owned) else { return };
        let identity = output.identity(&board);
        self.opening = Some(self.workers.run(move |task| identity::for_play(board, identity, task)));
    }
}
