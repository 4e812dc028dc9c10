//! The menus as they are drawn.

use egui::containers::menu::MenuState;
use egui::{FocusDirection, Key, MenuBar, Modifiers, Popup, RichText, ScrollArea, Ui, vec2};

use super::{Shell, menus};
use crate::app::state::command::Command;
use crate::app::tabs::TabName;
use crate::app::tabs::menu::{Entry, Item, Menu};
use crate::app::ui::theme::space;
use crate::app::ui::{self, Icon, layout, side_panel};

/// If it `is_folded`, the menus are the submenus of one.
pub fn show(shell: &mut Shell, ui: &mut Ui, is_folded: bool) {
    let mut menus = menus::current(shell.state);
    if is_folded {
        menus = vec![menus.into_iter().fold(Menu::new("Menu"), Menu::submenu)];
    }
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(space::S, 0.0);
        ui.spacing_mut().item_spacing.x = space::XS;
        ui::keep_focus_ring(ui);
        let mut titles = Vec::new();
        let mut wanted = None;
        for (index, menu) in menus.iter().enumerate() {
            let shown = ui.menu_button(RichText::new(menu.title).weak(), |ui| {
                let had_submenu = has_open_submenu(ui);
                contents(shell, ui, menu);
                if !had_submenu && !has_open_submenu(ui) {
                    wanted = neighbour(ui, index, menus.len());
                }
            });
            titles.push(shown.response);
        }
        let has_modal = ui.memory(|memory| memory.top_modal_layer().is_some());
        if !has_modal && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F10)) {
            wanted = if Popup::is_any_open(ui.ctx()) { None } else { Some(0) };
            Popup::close_all(ui.ctx());
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if let Some(title) = wanted.map(|index| &titles[index]) {
            Popup::open_id(ui.ctx(), Popup::default_response_id(title));
            title.request_focus();
            ui.ctx().request_repaint();
        }
        if layout::is_narrow(ui) && shell.state.tabs.front() != TabName::Check {
            side_panel::toggle(ui);
        }
    });
}

fn has_open_submenu(ui: &Ui) -> bool {
    MenuState::from_ui(ui, |state, _| state.open_item.is_some())
}

/// The menu that Left or Right has asked for, from the one at `index`.
fn neighbour(ui: &Ui, index: usize, menus: usize) -> Option<usize> {
    let steps = if ui.input(|input| input.key_pressed(Key::ArrowRight)) {
        1
    } else if ui.input(|input| input.key_pressed(Key::ArrowLeft)) {
        menus - 1
    } else {
        return None;
    };
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some((index + steps) % menus)
}

fn contents(shell: &mut Shell, ui: &mut Ui, menu: &Menu<Command>) {
    /// The header, and the menu's own frame.
    const OUTSIDE: f32 = 64.0;

    ui::style_menu(ui);
    // A popup starts out with less height than a long menu needs.
    let room = ui.ctx().content_rect().height() - OUTSIDE;
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| items(shell, ui, menu));
}

fn items(shell: &mut Shell, ui: &mut Ui, menu: &Menu<Command>) {
    for item in &menu.items {
        match item {
            Item::Separator => {
                ui.separator();
            }
            Item::Entry(entry) => entry_button(shell, ui, entry),
            Item::Submenu(submenu) => {
                let is_enabled = submenu.entries().iter().any(|entry| shell.state.is_enabled(&entry.command));
                ui.add_enabled_ui(is_enabled, |ui| {
                    ui.menu_button((Icon::Blank.atom(), submenu.title), |ui| contents(shell, ui, submenu));
                });
            }
        }
    }
}

fn entry_button(shell: &mut Shell, ui: &mut Ui, entry: &Entry<Command>) {
    let is_on = shell.state.is_on(&entry.command);
    let is_enabled = shell.state.is_enabled(&entry.command);
    let response = ui.add_enabled(is_enabled, |ui: &mut Ui| ui::menu_entry(ui, entry.label, entry.keys.first(), is_on));
    if response.clicked() {
        shell.send(entry.command.clone());
        ui.close();
    }
}
