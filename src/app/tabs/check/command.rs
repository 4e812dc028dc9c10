//! The report's commands, with their words and keys.

use egui::Key;

use super::output::Selection;
use crate::app::tabs::menu::{Menu, key};
use crate::format::ReadOptions;
use crate::grade::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Select(Selection),
    SetGoal(Goal),
    /// With none, each board is judged at its own size.
    SetSize(Option<u32>),
    /// Answers a question about how to read the output.
    Read(ReadOptions),
    /// Opens the report on one file of the class.
    OpenRow(usize),
    BackToClass,
    ExportTable,
    ShowInLearn,
    OpenInPlay,
    Close,
}

pub const GOALS: [(Goal, &str); 3] =
    [(Goal::One, "One solution"), (Goal::All, "All solutions"), (Goal::Last, "Last board")];

pub fn menu() -> Menu<Command> {
    let mut menu = Menu::new("Report");
    for ((goal, label), letter) in GOALS.into_iter().zip([Key::O, Key::A, Key::L]) {
        menu = menu.entry(label, Command::SetGoal(goal), &[key(letter)]);
    }
    menu.entry("Any size", Command::SetSize(None), &[])
        .separator()
        .entry("Show the step in Learn", Command::ShowInLearn, &[])
        .entry("Open in Play", Command::OpenInPlay, &[key(Key::P)])
        .separator()
        .entry("Back to the class", Command::BackToClass, &[])
        .entry("Export the table…", Command::ExportTable, &[])
        .separator()
        .entry("Close report", Command::Close, &[])
}
