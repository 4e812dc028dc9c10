//! The window's own menus, around that of the tab in front.

use egui::Key;

use crate::app::state::State;
use crate::app::state::command::Command;
use crate::app::state::preferences::ThemeChoice;
use crate::app::tabs::export::form_label;
use crate::app::tabs::menu::{Entry, Menu, ctrl, ctrl_shift, key};
use crate::app::tabs::{Common, TabName};
use crate::format::Form;

/// The menus in the bar. Only their keys work.
pub fn current(state: &State) -> Vec<Menu<Command>> {
    let mut menus = vec![file(), edit(), view(), state.tabs.menu(state.tabs.front()), help()];
    menus.retain(|menu| !menu.items.is_empty());
    menus
}

/// The menus that every tab has.
pub fn common() -> [Menu<Command>; 4] {
    [file(), edit(), view(), help()]
}

fn file() -> Menu<Command> {
    Menu::new("File")
        .entry("Open…", Command::Open, &[ctrl(Key::O)])
        .entry("Open a folder…", Command::OpenFolder, &[ctrl_shift(Key::O)])
        .separator()
        .with(Entry::export(Command::Export))
        .entry("Export as PDF, picture or text…", Command::OpenExportDialog, &[ctrl_shift(Key::S)])
        .separator()
        .entry("Quit", Command::Quit, &[ctrl(Key::Q)])
}

fn edit() -> Menu<Command> {
    Menu::new("Edit")
        .with(Entry::undo(Command::Common(Common::Undo)))
        .with(Entry::redo(Command::Common(Common::Redo)))
        .separator()
        .entry("Copy board", Command::Copy(Form::Grid), &[ctrl(Key::C)])
        .submenu(copies())
        .entry("Paste", Command::Paste, &[ctrl(Key::V)])
        .separator()
        .entry("Larger board", Command::Larger, &[key(Key::Plus), key(Key::Equals)])
        .entry("Smaller board", Command::Smaller, &[key(Key::Minus)])
        .separator()
        .entry("Cancel", Command::Cancel, &[key(Key::Escape)])
}

fn view() -> Menu<Command> {
    let mut menu = Menu::new("View");
    for (tab, digit) in TabName::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5]) {
        menu = menu.entry(tab.label(), Command::Show(tab), &[ctrl(digit)]);
    }
    menu.separator()
        .entry("System theme", Command::SetTheme(ThemeChoice::System), &[])
        .entry("Light theme", Command::SetTheme(ThemeChoice::Light), &[])
        .entry("Dark theme", Command::SetTheme(ThemeChoice::Dark), &[])
        .separator()
        .entry("Labels from 0", Command::ToggleNotation, &[])
        .entry("Motion", Command::ToggleMotion, &[])
        .separator()
        .entry("Zoom in", Command::ZoomIn, &[ctrl(Key::Plus), ctrl(Key::Equals)])
        .entry("Zoom out", Command::ZoomOut, &[ctrl(Key::Minus)])
        .entry("Actual size", Command::ResetZoom, &[ctrl(Key::Num0)])
}

fn help() -> Menu<Command> {
    Menu::new("Help").entry("Tabs and keys", Command::Help, &[key(Key::F1)]).entry("About Queens", Command::About, &[])
}

/// No clipboard takes a PDF.
fn copies() -> Menu<Command> {
    let forms = Form::ALL.iter().filter(|&&form| form != Form::Pdf);
    forms.fold(Menu::new("Copy as"), |menu, &form| menu.entry(form_label(form), Command::Copy(form), &[]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::platform::jobs::Workers;
    use crate::app::tabs::menu::Item;

    #[test]
    fn no_two_commands_of_a_tab_share_a_key_or_a_label() {
        let mut state = State::new(None, &Workers::new(|| {}));
        for tab in TabName::ALL {
            state.apply(Command::Show(tab));
            let menus = current(&state);
            let mut keys = Vec::new();
            for entry in menus.iter().flat_map(Menu::entries) {
                assert!(!entry.keys.iter().any(|key| keys.contains(key)), "{} in {tab:?}", entry.label);
                keys.extend(entry.keys.iter().copied());
            }
            // A submenu may repeat a label, under its own title.
            let mut labels = Vec::new();
            for item in menus.iter().flat_map(|menu| &menu.items) {
                if let Item::Entry(entry) = item {
                    assert!(!labels.contains(&entry.label), "{} in {tab:?}", entry.label);
                    labels.push(entry.label);
                }
            }
        }
    }
}
