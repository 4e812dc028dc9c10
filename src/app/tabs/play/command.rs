//! What the user can ask of Play.

use egui::Key;

use super::day::Day;
use super::game::Mode;
use crate::app::tabs::menu::{Menu, ctrl, key, shift};
use crate::board::Square;
use crate::solve::{Level, PuzzleId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A click, or Enter at the cursor.
    Press(Square),
    Move(Square, Square),
    Mark(Square),
    /// Marks or unmarks from one square to another. It is part of the last run if that ended at the first.
    MarkRun(Square, Square),
    EndRun,
    MoveCursor(Square),
    MarkCursor,
    /// Picks up the queen at the cursor, or puts down the one in hand.
    Carry,
    Undo,
    Redo,
    /// Gives a free board of this size.
    Resize(u32),
    Restart,
    SetMode(Mode),
    /// Goes back to the kept game with this index.
    Resume(usize),
    /// Of the chosen size and level.
    NewPuzzle,
    NextPuzzle,
    Today,
    OpenDay(Day),
    OpenDaily(Day, Level),
    /// There is no puzzle if what was typed is no code.
    EnterCode(Option<PuzzleId>),
    CopyCode,
    CopyResult,
    SetSize(u32),
    SetLevel(Level),
    /// Shows a hint, or its next step.
    Hint,
    HintBack,
    FollowHint,
    /// Asks for the verdict in a puzzle, or for more effort on it anywhere.
    Ask,
    /// Turns down help, once warned that it rules out a best time. Asking again accepts it.
    DeclineHelp,
    Solve,
    BrowseCompletions,
    /// The same two, once the player has been warned.
    GiveAway(Spoiler),
    /// The two answers to the offer of a second window's game.
    OpenLeftGame,
    IgnoreLeftGame,
    OpenDialog(Dialog),
    CloseDialog,

    SetTool(Tool),
    /// Between this tool and the queen.
    ToggleTool(Tool),
    ToggleShading,
    ToggleVerdict,
    ToggleClock,
}

/// What a click on a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Queen,
    Cross,
    /// Only on the free board.
    Block,
}

/// What rules out a best time, and spares the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Verdict,
}

/// What shows a puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiler {
    Solve,
    BrowseCompletions,
}

/// What Play shows over the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Calendar,
    BestTimes,
    NewPuzzle,
    EarlierGames,
    HowToPlay,
    Warning(Spoiler),
}

pub fn menu() -> Menu<Command> {
    let places = Menu::new("Go to")
        .entry("Daily", Command::SetMode(Mode::Daily), &[key(Key::Num1)])
        .entry("Puzzle", Command::SetMode(Mode::Puzzle), &[key(Key::Num2)])
        .entry("Free board", Command::SetMode(Mode::Free), &[key(Key::Num3)])
        .separator()
        .entry("Today's puzzles", Command::Today, &[ctrl(Key::D)])
        .entry("Calendar…", Command::OpenDialog(Dialog::Calendar), &[])
        .entry("Earlier games…", Command::OpenDialog(Dialog::EarlierGames), &[])
        .entry("Best times…", Command::OpenDialog(Dialog::BestTimes), &[]);
    let sharing = Menu::new("Share").entry("Copy result", Command::CopyResult, &[key(Key::R)]).entry(
        "Copy code",
        Command::CopyCode,
        &[],
    );
    let board = Menu::new("Board")
        .entry("Cross at the cursor", Command::MarkCursor, &[key(Key::X), key(Key::M)])
        .entry("Pick up or put down a queen", Command::Carry, &[key(Key::P)])
        .entry("A click makes a cross", Command::ToggleTool(Tool::Cross), &[key(Key::Q)])
        .entry("A click blocks a square", Command::ToggleTool(Tool::Block), &[key(Key::E)])
        .entry("Shade attacked squares", Command::ToggleShading, &[key(Key::A)])
        .entry("Live verdict", Command::ToggleVerdict, &[key(Key::V)])
        .entry("Show the clock", Command::ToggleClock, &[key(Key::T)]);
    Menu::new("Game")
        .entry("New puzzle…", Command::OpenDialog(Dialog::NewPuzzle), &[ctrl(Key::N)])
        .entry("Next puzzle", Command::NextPuzzle, &[key(Key::N)])
        .entry("Restart", Command::Restart, &[ctrl(Key::R)])
        .submenu(places)
        .separator()
        .entry("Hint", Command::Hint, &[key(Key::H)])
        .entry("Back in the hint", Command::HintBack, &[key(Key::B)])
        .entry("Follow the hint", Command::FollowHint, &[shift(Key::H)])
        .entry("Can it be finished?", Command::Ask, &[key(Key::C)])
        .entry("Solve", Command::Solve, &[ctrl(Key::Enter)])
        .entry("Browse completions", Command::BrowseCompletions, &[])
        .separator()
        .submenu(sharing)
        .submenu(board)
        .entry("How to play", Command::OpenDialog(Dialog::HowToPlay), &[])
}
