//! What the user can ask of Learn.

use egui::Key;

use super::{Language, Version};
use crate::app::tabs::menu::{Menu, key, shift};
use crate::backtrack::Direction::{self, Backward, Forward};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    PlayPause,
    StepOver,
    NextBacktrack,
    Solution(Direction),
    Restart,
    Resize(u32),
    Faster,
    Slower,
    SetSpeed(usize),
    /// Goes to the step that tries the last of these columns.
    GoTo(Vec<u8>),
    /// Goes to the moment after so many steps.
    Scrub(u128),
    SetVersion(Version),
    SetLanguage(Language),
    CopyCode,
}

pub fn menu() -> Menu<Command> {
    Menu::new("Search")
        .entry("Play or pause", Command::PlayPause, &[key(Key::Space)])
        .entry("Step", Command::Step(Forward), &[key(Key::ArrowRight), key(Key::PageDown)])
        .entry("Step back", Command::Step(Backward), &[key(Key::ArrowLeft), key(Key::PageUp)])
        .separator()
        .entry("Step over this subtree", Command::StepOver, &[key(Key::O)])
        .entry("Next backtrack", Command::NextBacktrack, &[key(Key::B)])
        .entry("Next solution", Command::Solution(Forward), &[key(Key::S)])
        .entry("Previous solution", Command::Solution(Backward), &[shift(Key::S)])
        .entry("Restart the search", Command::Restart, &[key(Key::Home)])
        .separator()
        .entry("Faster", Command::Faster, &[key(Key::ArrowUp)])
        .entry("Slower", Command::Slower, &[key(Key::ArrowDown)])
}
