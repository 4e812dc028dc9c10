//! What the user can ask of Count.

use egui::Key;

use crate::app::tabs::menu::{Menu, key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    SetFrom(u32),
    SetTo(u32),
    SetThreads(u32),
    StartPause,
    /// Counts the chosen sizes, even those that are in the table.
    CountAgain,
    /// Stops the count and drops the sizes that wait. The progress is kept.
    Cancel,
    ClearTable,
    OpenInSolutions(u32),
    /// Takes back a cancelling or a clearing.
    Undo,
}

pub fn menu() -> Menu<Command> {
    Menu::new("Run")
        .entry("Start, pause or resume", Command::StartPause, &[key(Key::Space)])
        .entry("Count these sizes again", Command::CountAgain, &[])
        .entry("Cancel the count", Command::Cancel, &[])
        .entry("Clear the table", Command::ClearTable, &[])
}
