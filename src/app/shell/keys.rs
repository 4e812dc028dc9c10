//! Keys, the clipboard and dropped files, as commands.

use egui::{Event, FocusDirection, Key, Modifiers, Ui};

use super::menus;
use crate::app::state::command::Command;
use crate::app::ui::{View, are_arrows_claimed};
use crate::format::Form;

/// Takes the events that are commands out of the input, so that one press does one thing.
pub fn take(view: &mut View, ui: &Ui) {
    let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    view.commands.extend(dropped.map(Command::OpenPath));
    if view.is_covered(ui) {
        return;
    }
    // Escape has taken the focus from a field by now, and that is all that it should do.
    let was_typing = crate::app::ui::layout::remembered(ui, "was typing", false);
    let (is_typing, has_focus) = (ui.ctx().text_edit_focused(), ui.memory(|memory| memory.focused().is_some()));
    let are_arrows_claimed = are_arrows_claimed(ui);
    let belongs_to_control = |key: Key, modifiers: Modifiers| match key {
        Key::Escape => was_typing,
        _ if is_typing => !modifiers.command || matches!(key, Key::Z | Key::Y | Key::A | Key::E),
        Key::Space | Key::Enter => has_focus && !modifiers.command,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown | Key::Home | Key::End => are_arrows_claimed,
        _ => false,
    };

    let (tab, mut has_taken_arrow) = (view.state.front_tab(), false);
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let command = match event {
                Event::Copy if !is_typing => Some(Command::Copy(Form::Grid)),
                Event::Paste(text) if !is_typing => Some(Command::Pasted(text.clone())),
                &Event::Key { key, pressed: true, modifiers, .. } if !belongs_to_control(key, modifiers) => {
                    // Some layouts need Shift to type a sign or a digit at all.
                    let ignores_shift = matches!(key, Key::Plus | Key::Equals | Key::Minus)
                        || key.name().starts_with(|c: char| c.is_ascii_digit());
                    let modifiers = Modifiers { shift: modifiers.shift && !ignores_shift, ..modifiers };
                    let mut entries = menus::menus(tab).flat_map(|(_, items)| menus::entries(items));
                    let entry = entries.find(|entry| {
                        entry.keys.iter().any(|keys| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
                    });
                    has_taken_arrow |= entry.is_some()
                        && matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
                    entry.map(|entry| entry.command.clone())
                }
                _ => None,
            };
            command.map(|command| view.commands.push(command)).is_none()
        });
    });
    if has_taken_arrow {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

/// Notes at the end of a pass what [`take`] needs to know at the start of the next.
pub fn note_focus(ui: &Ui) {
    crate::app::ui::layout::remember(ui, "was typing", ui.ctx().text_edit_focused());
}
