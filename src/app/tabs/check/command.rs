//! What the user can ask of Check.

use egui::Key;

use super::class::Rows;
use super::examples::Example;
use crate::app::tabs::menu::{Menu, key};
use crate::app::tabs::outbox::Import;
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::format::ReadOptions;
use crate::grade::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Import(Import),
    ShowExample(Example),
    SetGoal(Goal),
    /// With none, each board is judged at its own size.
    SetSize(Option<u32>),
    /// Answers a question about how to read the output.
    Read(ReadOptions),
    /// Empties the tab.
    Clear,

    /// Chooses a row of the output's text, from 0.
    SelectRow(usize),
    StepFault(Direction),
    StepBoard(Direction),
    CopyFeedback,
    ShowInLearn,
    OpenInPlay,

    /// By their row in the class.
    OpenStudent(usize),
    StepStudent(Direction),
    /// Moves the mark in the table.
    StepRow(Direction),
    OpenMarkedRow,
    /// Of the student's outputs that disagree, judges this one.
    JudgeFile(usize),
    BackToClass,
    SetRows(Rows),
    ToggleSorting,
    ExportTable,
}

pub const GOALS: [(Goal, &str); 3] =
    [(Goal::One, "One solution"), (Goal::All, "All solutions"), (Goal::Last, "Last board")];
pub const ROWS: [(Rows, &str); 2] = [(Rows::Folders, "A row a folder"), (Rows::Files, "A row a file")];

/// What Up and Down go through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrows {
    Faults,
    Boards,
    Table,
}

pub fn menu(arrows: Arrows) -> Menu<Command> {
    let fault_keys = |arrow| if arrows == Arrows::Faults { vec![key(arrow)] } else { Vec::new() };
    let board_keys =
        |arrow, other| if arrows == Arrows::Boards { vec![key(arrow), key(other)] } else { vec![key(arrow)] };
    Menu::new("Report")
        .submenu(assignment())
        .entry("Copy feedback", Command::CopyFeedback, &[key(Key::F)])
        .separator()
        .entry("Previous fault", Command::StepFault(Backward), &fault_keys(Key::ArrowUp))
        .entry("Next fault", Command::StepFault(Forward), &fault_keys(Key::ArrowDown))
        .entry("Previous board", Command::StepBoard(Backward), &board_keys(Key::ArrowLeft, Key::ArrowUp))
        .entry("Next board", Command::StepBoard(Forward), &board_keys(Key::ArrowRight, Key::ArrowDown))
        .entry("Show the step in Learn", Command::ShowInLearn, &[])
        .entry("Open in Play", Command::OpenInPlay, &[key(Key::P)])
        .separator()
        .submenu(class(arrows))
        .submenu(examples())
        .entry("Clear", Command::Clear, &[])
}

fn assignment() -> Menu<Command> {
    let mut menu = Menu::new("Assignment");
    for ((goal, label), letter) in GOALS.into_iter().zip([Key::O, Key::A, Key::L]) {
        menu = menu.entry(label, Command::SetGoal(goal), &[key(letter)]);
    }
    menu.separator().entry("Any size", Command::SetSize(None), &[])
}

fn class(arrows: Arrows) -> Menu<Command> {
    let mut menu = Menu::new("Class")
        .entry("Back to the class", Command::BackToClass, &[key(Key::T)])
        .entry("Previous student", Command::StepStudent(Backward), &[key(Key::PageUp)])
        .entry("Next student", Command::StepStudent(Forward), &[key(Key::PageDown)])
        .separator();
    if arrows == Arrows::Table {
        menu = menu
            .entry("Row above", Command::StepRow(Backward), &[key(Key::ArrowUp)])
            .entry("Row below", Command::StepRow(Forward), &[key(Key::ArrowDown)])
            .entry("Open this row", Command::OpenMarkedRow, &[key(Key::Enter)])
            .separator();
    }
    for (rows, label) in ROWS {
        menu = menu.entry(label, Command::SetRows(rows), &[]);
    }
    menu.entry("Sort by verdict", Command::ToggleSorting, &[key(Key::V)]).separator().entry(
        "Export the table…",
        Command::ExportTable,
        &[],
    )
}

fn examples() -> Menu<Command> {
    let entry = |menu: Menu<Command>, example: Example| menu.entry(example.label(), Command::ShowExample(example), &[]);
    Example::ALL.into_iter().fold(Menu::new("Examples"), entry)
}
