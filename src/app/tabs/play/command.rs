//! What the user can ask of Play.

use egui::Key;

use crate::app::tabs::menu::{Menu, ctrl, key, shift};
use crate::board::Square;
use crate::solve::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A click, or Enter at the cursor.
    Press(Square),
    Move(Square, Square),
    Mark(Square),
    MoveCursor(Square),
    MarkCursor,
    /// Picks up the queen at the cursor, or puts down the one in hand.
    Carry,
    Undo,
    Redo,
    /// During a puzzle, gives a puzzle of this size.
    Resize(u32),
    /// Gives an empty board of this size.
    Empty(u32),
    Clear,
    Restart,
    /// With this seed, or else a random one.
    NewPuzzle(Option<u64>),
    SetLevel(Level),
    Hint,
    FollowHint,
    /// Asks for the verdict in a puzzle, or for more effort on it anywhere.
    Ask,
    Solve,
    BrowseCompletions,
    /// The two answers to the offer of a second window's game.
    OpenLeftGame,
    IgnoreLeftGame,
    ToggleEditing,
    ToggleShading,
}

pub fn menu() -> Menu<Command> {
    Menu::new("Game")
        .entry("New puzzle", Command::NewPuzzle(None), &[ctrl(Key::N)])
        .entry("Restart", Command::Restart, &[ctrl(Key::R)])
        .entry("Clear", Command::Clear, &[])
        .separator()
        .entry("Hint", Command::Hint, &[key(Key::H)])
        .entry("Follow the hint", Command::FollowHint, &[shift(Key::H)])
        .entry("Can it be finished?", Command::Ask, &[key(Key::C)])
        .entry("Solve", Command::Solve, &[ctrl(Key::Enter)])
        .entry("Browse completions", Command::BrowseCompletions, &[])
        .separator()
        .entry("Pencil mark at the cursor", Command::MarkCursor, &[key(Key::M)])
        .entry("Pick up or put down a queen", Command::Carry, &[key(Key::P)])
        .entry("Edit board", Command::ToggleEditing, &[key(Key::E)])
        .entry("Shade attacked squares", Command::ToggleShading, &[key(Key::A)])
}
