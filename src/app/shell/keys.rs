//! Keys, the clipboard and dropped files, as commands.

use egui::{Event, FocusDirection, Key, Modifiers, Ui};

use super::{Shell, menus};
use crate::app::state::State;
use crate::app::state::command::Command;
use crate::app::tabs::menu::Menu;
use crate::app::ui::{are_arrows_claimed, layout};
use crate::format::Form;

const WAS_TYPING: &str = "was typing";

/// What the control with the keyboard's focus wants for itself.
struct Focus {
    exists: bool,
    is_typing: bool,
    /// Escape has taken the focus from a field by now, and that is all that it should do.
    was_typing: bool,
    claims_arrows: bool,
}

impl Focus {
    fn of(ui: &Ui) -> Self {
        Self {
            exists: ui.memory(|memory| memory.focused().is_some()),
            is_typing: ui.ctx().text_edit_focused(),
            was_typing: layout::remembered(ui, WAS_TYPING, false),
            claims_arrows: are_arrows_claimed(ui),
        }
    }

    fn wants(&self, key: Key, modifiers: Modifiers) -> bool {
        if key == Key::Escape {
            self.was_typing
        } else if self.is_typing {
            !modifiers.command || matches!(key, Key::Z | Key::Y | Key::A | Key::E)
        } else if matches!(key, Key::Space | Key::Enter) {
            self.exists && !modifiers.command
        } else {
            self.claims_arrows && (is_arrow(key) || matches!(key, Key::Home | Key::End))
        }
    }
}

/// Takes the events that are commands out of the input, so that one press does one thing.
pub fn take(shell: &mut Shell, ui: &Ui) {
    let dropped: Vec<_> = ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    if !dropped.is_empty() {
        shell.send(Command::OpenPaths(dropped));
    }
    if shell.is_covered(ui) {
        return;
    }
    let focus = Focus::of(ui);
    let mut left = Vec::new();
    for event in ui.input_mut(|input| std::mem::take(&mut input.events)) {
        let Some(command) = command_for(&event, &focus, shell.state) else {
            left.push(event);
            continue;
        };
        if matches!(event, Event::Key { key, .. } if is_arrow(key)) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        shell.send(command);
    }
    ui.input_mut(|input| input.events = left);
}

/// Notes at the end of a pass what [`take`] needs to know at the start of the next.
pub fn note_focus(ui: &Ui) {
    layout::remember(ui, WAS_TYPING, ui.ctx().text_edit_focused());
}

fn command_for(event: &Event, focus: &Focus, state: &State) -> Option<Command> {
    match event {
        Event::Copy if !focus.is_typing => Some(Command::Copy(Form::Grid)),
        Event::Paste(text) if !focus.is_typing => Some(Command::Pasted(text.clone())),
        &Event::Key { key, physical_key, pressed: true, modifiers, .. } if !focus.wants(key, modifiers) => {
            // On AZERTY and others the keys of the digits type signs, and Ctrl with one still means the digit.
            let digit = physical_key.filter(|&key| modifiers.command && is_digit(key));
            shortcut(key, modifiers, state).or_else(|| shortcut(digit?, modifiers, state))
        }
        _ => None,
    }
}

fn shortcut(key: Key, mut modifiers: Modifiers, state: &State) -> Option<Command> {
    // Some layouts need Shift to type a sign or a digit at all.
    if matches!(key, Key::Plus | Key::Equals | Key::Minus) || is_digit(key) {
        modifiers.shift = false;
    }
    let menus = menus::current(state);
    let entry = menus.iter().flat_map(Menu::entries).find(|entry| {
        entry.keys.iter().any(|keys| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
    })?;
    Some(entry.command.clone())
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
}

fn is_digit(key: Key) -> bool {
    key.name().starts_with(|c: char| c.is_ascii_digit())
}
