//! The one table of commands, from which menus, buttons, shortcuts and the Help sheet take their words and keys.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::app::state::command::Command;
use crate::app::state::settings::{Tab, ThemeChoice};
use crate::app::tabs::{count, learn, play, solutions};
use crate::backtrack::Direction::{Backward, Forward};
use crate::format::Form;

/// A tab's menu, and its keys, exist only while that tab shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    View,
    Of(Tab),
    Help,
}

impl Menu {
    pub fn title(self) -> &'static str {
        match self {
            Self::File => "File",
            Self::Edit => "Edit",
            Self::View => "View",
            Self::Of(Tab::Solutions) => "Go",
            Self::Of(Tab::Learn) => "Search",
            Self::Of(Tab::Play) => "Game",
            Self::Of(Tab::Count) => "Run",
            Self::Help => "Help",
        }
    }
}

pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    pub keys: &'static [KeyboardShortcut],
}

pub enum Item {
    Entry(Entry),
    /// A submenu with this command for every form.
    Forms(&'static str, fn(Form) -> Command),
    Separator,
}

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Ctrl, or Cmd on a Mac.
const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

macro_rules! entry {
    ($label:literal, $command:expr $(, $key:expr)*) => {
        Item::Entry(Entry { command: $command, label: $label, keys: &[$($key),*] })
    };
}

#[rustfmt::skip]
pub static MENUS: &[(Menu, &[Item])] = &[
    (Menu::File, &[
        entry!("Open…", Command::Open, ctrl(Key::O)),
        Item::Separator,
        entry!("Export…", Command::Export(Form::Ron), ctrl(Key::S), ctrl(Key::E)),
        Item::Forms("Export as", Command::Export),
        Item::Forms("Export all as", Command::ExportAll),
        Item::Separator,
        entry!("Quit", Command::Quit, ctrl(Key::Q)),
    ]),
    (Menu::Edit, &[
        entry!("Undo", Command::Play(play::Command::Undo), ctrl(Key::Z)),
        entry!("Redo", Command::Play(play::Command::Redo), ctrl_shift(Key::Z), ctrl(Key::Y)),
        Item::Separator,
        entry!("Copy board", Command::Copy(Form::Grid), ctrl(Key::C)),
        Item::Forms("Copy as", Command::Copy),
        entry!("Paste", Command::Paste, ctrl(Key::V)),
        Item::Separator,
        entry!("Larger board", Command::Larger, key(Key::Plus), key(Key::Equals)),
        entry!("Smaller board", Command::Smaller, key(Key::Minus)),
        Item::Separator,
        entry!("Cancel", Command::Cancel, key(Key::Escape)),
    ]),
    (Menu::View, &[
        entry!("Solutions", Command::Show(Tab::Solutions), ctrl(Key::Num1)),
        entry!("Learn", Command::Show(Tab::Learn), ctrl(Key::Num2)),
        entry!("Play", Command::Show(Tab::Play), ctrl(Key::Num3)),
        entry!("Count", Command::Show(Tab::Count), ctrl(Key::Num4)),
        Item::Separator,
        entry!("System theme", Command::SetTheme(ThemeChoice::System)),
        entry!("Light theme", Command::SetTheme(ThemeChoice::Light)),
        entry!("Dark theme", Command::SetTheme(ThemeChoice::Dark)),
        Item::Separator,
        entry!("Labels from 0", Command::ToggleNotation),
        entry!("Motion", Command::ToggleMotion),
        Item::Separator,
        entry!("Zoom in", Command::ZoomIn, ctrl(Key::Plus), ctrl(Key::Equals)),
        entry!("Zoom out", Command::ZoomOut, ctrl(Key::Minus)),
        entry!("Actual size", Command::ResetZoom, ctrl(Key::Num0)),
    ]),
    (Menu::Of(Tab::Solutions), &[
        entry!("First", Command::Solutions(solutions::Command::End(Backward)), key(Key::Home)),
        entry!("Previous", Command::Solutions(solutions::Command::Step(Backward)), key(Key::ArrowLeft), key(Key::PageUp)),
        entry!("Next", Command::Solutions(solutions::Command::Step(Forward)), key(Key::ArrowRight), key(Key::PageDown)),
        entry!("Last", Command::Solutions(solutions::Command::End(Forward)), key(Key::End)),
        Item::Separator,
        entry!("Distinct only", Command::Solutions(solutions::Command::ToggleDistinct), key(Key::D)),
        entry!("Heat map", Command::Solutions(solutions::Command::ToggleHeat), key(Key::H)),
        entry!("Show all", Command::Solutions(solutions::Command::ShowAll), key(Key::A)),
        Item::Separator,
        entry!("Show in Learn", Command::ShowInLearn),
        entry!("Send to Play", Command::SendToPlay),
    ]),
    (Menu::Of(Tab::Learn), &[
        entry!("Play or pause", Command::Learn(learn::Command::PlayPause), key(Key::Space)),
        entry!("Step", Command::Learn(learn::Command::Step(Forward)), key(Key::ArrowRight), key(Key::PageDown)),
        entry!("Step back", Command::Learn(learn::Command::Step(Backward)), key(Key::ArrowLeft), key(Key::PageUp)),
        Item::Separator,
        entry!("Step over this subtree", Command::Learn(learn::Command::StepOver), key(Key::O)),
        entry!("Next backtrack", Command::Learn(learn::Command::NextBacktrack), key(Key::B)),
        entry!("Next solution", Command::Learn(learn::Command::Solution(Forward)), key(Key::S)),
        entry!("Previous solution", Command::Learn(learn::Command::Solution(Backward)), shift(Key::S)),
        entry!("Restart the search", Command::Learn(learn::Command::Restart), key(Key::Home)),
        Item::Separator,
        entry!("Faster", Command::Learn(learn::Command::Faster), key(Key::ArrowUp)),
        entry!("Slower", Command::Learn(learn::Command::Slower), key(Key::ArrowDown)),
    ]),
    (Menu::Of(Tab::Play), &[
        entry!("New puzzle", Command::Play(play::Command::NewPuzzle(None)), ctrl(Key::N)),
        entry!("Restart", Command::Play(play::Command::Restart), ctrl(Key::R)),
        entry!("Clear", Command::Play(play::Command::Clear)),
        Item::Separator,
        entry!("Hint", Command::Play(play::Command::Hint), key(Key::H)),
        entry!("Follow the hint", Command::Play(play::Command::FollowHint), shift(Key::H)),
        entry!("Can it be finished?", Command::Play(play::Command::Ask), key(Key::C)),
        entry!("Solve", Command::Play(play::Command::Solve), ctrl(Key::Enter)),
        entry!("Browse completions", Command::BrowseCompletions),
        Item::Separator,
        entry!("Pencil mark at the cursor", Command::Play(play::Command::MarkCursor), key(Key::M)),
        entry!("Pick up or put down a queen", Command::Play(play::Command::Carry), key(Key::P)),
        entry!("Edit board", Command::Play(play::Command::ToggleEditing), key(Key::E)),
        entry!("Shade attacked squares", Command::Play(play::Command::ToggleShading), key(Key::A)),
    ]),
    (Menu::Of(Tab::Count), &[
        entry!("Start, pause or resume", Command::Count(count::Command::StartPause), key(Key::Space)),
        entry!("Cancel the count", Command::Count(count::Command::Abandon)),
        entry!("Clear the table", Command::Count(count::Command::ClearTable)),
        entry!("Undo cancelling or clearing", Command::Count(count::Command::Restore)),
    ]),
    (Menu::Help, &[
        entry!("Keys and commands", Command::Help, key(Key::F1)),
        entry!("About Queens", Command::About),
    ]),
];

/// The menus that exist while `tab` shows. A report has no tab.
pub fn menus(tab: Option<Tab>) -> impl Iterator<Item = &'static (Menu, &'static [Item])> {
    MENUS.iter().filter(move |(menu, _)| !matches!(menu, Menu::Of(own) if Some(*own) != tab))
}

pub fn entries(items: &[Item]) -> impl Iterator<Item = &Entry> {
    items.iter().filter_map(|item| if let Item::Entry(entry) = item { Some(entry) } else { None })
}

pub fn entry(command: &Command) -> &'static Entry {
    let mut all = MENUS.iter().flat_map(|(_, items)| entries(items));
    all.find(|entry| entry.command == *command).expect("every button's command is in the table")
}

pub fn form_label(form: Form, is_set: bool) -> &'static str {
    match form {
        Form::Ron => "RON",
        Form::Grid => "Grid of Q and dots",
        Form::List => "List of columns",
        Form::Squares => "Chess squares",
        Form::Fen => "FEN",
        Form::Json => "LeetCode JSON",
        Form::Svg if is_set => "SVG contact sheet",
        Form::Png if is_set => "PNG contact sheet",
        Form::Svg => "SVG picture",
        Form::Png => "PNG picture",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_of_a_tab_share_a_key_or_a_label() {
        for tab in Tab::ALL {
            let all: Vec<&Entry> = menus(Some(tab)).flat_map(|(_, items)| entries(items)).collect();
            for (index, first) in all.iter().enumerate() {
                for second in &all[..index] {
                    let shares_key = first.keys.iter().any(|key| second.keys.contains(key));
                    assert!(!shares_key && first.label != second.label, "{} and {}", first.label, second.label);
                }
            }
        }
    }
}
