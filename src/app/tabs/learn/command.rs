//! What the user can ask of Learn.

use egui::Key;

use super::methods::about;
use super::{Language, Panel, Version};
use crate::app::tabs::menu::{Menu, key, shift};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Square;
use crate::methods::Method;

/// The title of the submenu that is also a button.
pub const SKIPS: &str = "Skip to";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    PlayPause,
    StepOver,
    NextBacktrack,
    Solution(Direction),
    Restart,
    Faster,
    Slower,
    SetSpeed(usize),
    /// Goes to the step that tries the last of these columns.
    GoTo(Vec<u8>),
    /// Goes to the moment after this many steps.
    Scrub(u128),

    SetMethod(Method),
    Resize(u32),
    Undo,
    Redo,
    /// With what was typed, if that is a number.
    SetSeed(Option<u128>),
    RandomStart,
    TextbookExample,
    /// Moves the queen of that row, and starts from there.
    PutQueen(Square),
    ToggleSideways,
    ToggleRestarts,
    RunTrials,

    SetVersion(Version),
    SetLanguage(Language),
    CopyCode,
    ToggleFolding,
    ToggleHints,
    TogglePresenting,
    ShowPanel(Panel),

    /// Makes this moment one end of a run of slides.
    MarkMoment,
}

pub fn menu() -> Menu<Command> {
    Menu::new("Search")
        .entry("Play or pause", Command::PlayPause, &[key(Key::Space)])
        .entry("Step", Command::Step(Forward), &[key(Key::ArrowRight), key(Key::PageDown)])
        .entry("Step back", Command::Step(Backward), &[key(Key::ArrowLeft), key(Key::PageUp)])
        .entry("Restart the search", Command::Restart, &[key(Key::Home)])
        .submenu(skips())
        .separator()
        .entry("Faster", Command::Faster, &[key(Key::ArrowUp)])
        .entry("Slower", Command::Slower, &[key(Key::ArrowDown)])
        .separator()
        .submenu(methods())
        .submenu(local_search())
        .submenu(panels())
        .separator()
        .entry("Present", Command::TogglePresenting, &[key(Key::P), key(Key::F5)])
        .entry("Hide hints", Command::ToggleHints, &[key(Key::H)])
        .entry("Mark this moment for slides", Command::MarkMoment, &[key(Key::M)])
}

fn skips() -> Menu<Command> {
    Menu::new(SKIPS)
        .entry("Next solution", Command::Solution(Forward), &[key(Key::S)])
        .entry("Previous solution", Command::Solution(Backward), &[shift(Key::S)])
        .entry("Next backtrack", Command::NextBacktrack, &[key(Key::B)])
        .entry("End of this subtree", Command::StepOver, &[key(Key::O)])
}

fn methods() -> Menu<Command> {
    let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
    let mut menu = Menu::new("Method");
    for (&method, digit) in Method::ALL.iter().zip(digits) {
        menu = menu.entry(about(method).title, Command::SetMethod(method), &[key(digit)]);
    }
    menu
}

fn local_search() -> Menu<Command> {
    Menu::new("Local search")
        .entry("Textbook example", Command::TextbookExample, &[key(Key::E)])
        .entry("Random start", Command::RandomStart, &[key(Key::N)])
        .entry("Sideways moves", Command::ToggleSideways, &[key(Key::W)])
        .entry("Restarts", Command::ToggleRestarts, &[key(Key::A)])
        .entry("Run 1,000 times", Command::RunTrials, &[key(Key::R)])
}

fn panels() -> Menu<Command> {
    Menu::new("Panel")
        .entry("Code", Command::ShowPanel(Panel::Code), &[key(Key::C)])
        .entry("Tree or plot", Command::ShowPanel(Panel::Tree), &[key(Key::T)])
        .entry("Cost or runs", Command::ShowPanel(Panel::Figures), &[key(Key::F)])
        .separator()
        .entry("Copy the code", Command::CopyCode, &[])
        .entry("Fold the tree's finished parts", Command::ToggleFolding, &[])
}
