//! What the user can ask of Count.

use egui::Key;

use crate::app::tabs::menu::{Menu, key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    SetFrom(u32),
    SetTo(u32),
    SetThreads(u32),
    StartPause,
    /// Gives up the unfinished count and the sizes that wait.
    Abandon,
    ClearTable,
    /// Takes back the latest of those two.
    Restore,
}

pub fn menu() -> Menu<Command> {
    Menu::new("Run")
        .entry("Start, pause or resume", Command::StartPause, &[key(Key::Space)])
        .entry("Cancel the count", Command::Abandon, &[])
        .entry("Clear the table", Command::ClearTable, &[])
        .entry("Undo cancelling or clearing", Command::Restore, &[])
}
