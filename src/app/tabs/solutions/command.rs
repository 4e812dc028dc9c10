//! What the user can ask of Solutions.

use egui::Key;

use crate::app::tabs::menu::{Menu, key};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::{Solution, Square};
use crate::format::Form;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    End(Direction),
    /// Goes to a solution's own number.
    Number(u128),
    /// Goes to a place among the matches.
    Position(u128),
    Show(Solution),
    Resize(u32),
    TogglePin(Square),
    ToggleDistinct,
    ToggleHeat,
    ToggleFamily,
    ToggleFilter,
    ShowAll,
    /// Starts counting or searching that does not start by itself, or that was cancelled.
    GoOn,
    ExportAll(Form),
    ShowInLearn,
    SendToPlay,
}

pub fn menu() -> Menu<Command> {
    Menu::new("Go")
        .entry("First", Command::End(Backward), &[key(Key::Home)])
        .entry("Previous", Command::Step(Backward), &[key(Key::ArrowLeft), key(Key::PageUp)])
        .entry("Next", Command::Step(Forward), &[key(Key::ArrowRight), key(Key::PageDown)])
        .entry("Last", Command::End(Forward), &[key(Key::End)])
        .separator()
        .entry("Distinct only", Command::ToggleDistinct, &[key(Key::D)])
        .entry("Heat map", Command::ToggleHeat, &[key(Key::H)])
        .entry("Show all", Command::ShowAll, &[key(Key::A)])
        .separator()
        .entry("Show in Learn", Command::ShowInLearn, &[])
        .entry("Send to Play", Command::SendToPlay, &[])
}
