//! What a tab's views draw from, and the controls for its commands.

use egui::containers::menu::MenuButton;
use egui::{Button, Response, Sense, TextWrapMode, Ui};

use super::menu::{Entry, Menu};
use super::{Common, Tab};
use crate::app::ui::theme::space;
use crate::app::ui::{self, BoardOptions, Choice, Icon};
use crate::board::Notation;

/// All that a view knows of the rest of the app.
#[derive(Clone, Copy, Debug)]
pub struct ViewContext {
    pub notation: Notation,
    pub has_motion: bool,
    /// A sheet or a menu is open, and has the keyboard to itself.
    pub is_covered: bool,
    pub can_export: bool,
}

/// A view draws its tab and sends commands. It changes nothing itself.
pub struct View<'a, T: Tab> {
    pub tab: &'a T,
    pub context: ViewContext,
    pub commands: Vec<T::Command>,
    /// The Export button was pressed.
    pub wants_export: bool,
    /// A size was asked for, which the window checks as it does those of its header.
    pub wanted_size: Option<u32>,
    menu: Menu<T::Command>,
}

impl<'a, T: Tab> View<'a, T> {
    pub fn new(tab: &'a T, context: ViewContext) -> Self {
        let mut menu = tab.menu();
        if let Some(undo) = tab.command_for(Common::Undo) {
            menu = menu.with(Entry::undo(undo));
        }
        if let Some(redo) = tab.command_for(Common::Redo) {
            menu = menu.with(Entry::redo(redo));
        }
        Self { tab, context, commands: Vec::new(), wants_export: false, wanted_size: None, menu }
    }

    pub fn send(&mut self, command: T::Command) {
        self.commands.push(command);
    }

    pub fn send_on_click(&mut self, control: Response, command: T::Command) -> Response {
        if control.clicked() {
            self.send(command);
        }
        control
    }

    /// For a board that takes clicks, and wants nothing below it.
    pub fn board_options(&self) -> BoardOptions {
        let ViewContext { notation, has_motion, .. } = self.context;
        BoardOptions { notation, has_motion, sense: Sense::click(), below: 0.0 }
    }

    pub fn button(&mut self, ui: &mut Ui, command: T::Command) -> Response {
        self.control(ui, command, plain_button)
    }

    pub fn primary_button(&mut self, ui: &mut Ui, command: T::Command) -> Response {
        self.control(ui, command, ui::primary)
    }

    pub fn icon_button(&mut self, ui: &mut Ui, command: T::Command, icon: Icon) -> Response {
        self.control(ui, command, |ui, label| ui::icon_button(ui, icon, label))
    }

    pub fn switch(&mut self, ui: &mut Ui, command: T::Command) -> Response {
        let is_on = self.tab.is_on(&command).unwrap_or_default();
        self.control(ui, command, |ui, label| ui::switch(ui, is_on, label))
    }

    /// For a control whose place says the rest of its menu entry's label.
    pub fn short_switch(&mut self, ui: &mut Ui, command: T::Command, label: &str) -> Response {
        let is_on = self.tab.is_on(&command).unwrap_or_default();
        self.control(ui, command, |ui, _| ui::switch(ui, is_on, label))
    }

    pub fn segments<V: Copy + PartialEq>(
        &mut self,
        ui: &mut Ui,
        current: V,
        choices: impl IntoIterator<Item: Into<Choice<V>>>,
        command: impl FnOnce(V) -> T::Command,
    ) {
        if let Some(chosen) = ui::segments(ui, choices, |value| value == current) {
            self.send(command(chosen));
        }
    }

    /// A button that opens the submenu of the tab's own menu that has this `title`.
    pub fn menu_button(&mut self, ui: &mut Ui, title: &str) {
        let submenu = self.menu.submenu_named(title).expect("the tab's menu has this submenu");
        let button = Button::new((title, Icon::Down.atom())).gap(space::XS).wrap_mode(TextWrapMode::Extend);
        MenuButton::from_button(button).ui(ui, |ui| {
            ui::style_menu(ui);
            for Entry { label, command, keys } in submenu.entries() {
                let entry = |ui: &mut Ui| ui::menu_entry(ui, label, keys.first(), self.tab.is_on(command));
                if ui.add_enabled(self.tab.is_enabled(command), entry).clicked() {
                    self.commands.push(command.clone());
                }
            }
        });
    }

    pub fn export_button(&mut self, ui: &mut Ui) {
        let button = |ui: &mut Ui, _| plain_button(ui, "Export…");
        if add_entry(ui, &Entry::export(()), self.context.can_export, button).clicked() {
            self.wants_export = true;
        }
    }

    /// Adds a control for a command in the tab's menu, which gives its name and its tip.
    pub fn control(
        &mut self,
        ui: &mut Ui,
        command: T::Command,
        add: impl FnOnce(&mut Ui, &'static str) -> Response,
    ) -> Response {
        let entry = self.menu.entries().into_iter().find(|entry| entry.command == command);
        let entry = entry.expect("every button's command is in the tab's menu");
        let response = add_entry(ui, entry, self.tab.is_enabled(&command), add);
        self.send_on_click(response, command)
    }
}

fn plain_button(ui: &mut Ui, label: &'static str) -> Response {
    ui.add(Button::new(label).wrap_mode(TextWrapMode::Extend))
}

fn add_entry<C>(
    ui: &mut Ui,
    entry: &Entry<C>,
    is_enabled: bool,
    add: impl FnOnce(&mut Ui, &'static str) -> Response,
) -> Response {
    // Disabling takes a scope of its own, which would keep a row from wrapping.
    let response = if is_enabled || !ui.is_enabled() {
        add(ui, entry.label)
    } else {
        ui.add_enabled(false, |ui: &mut Ui| add(ui, entry.label))
    };
    if let Some(key) = entry.keys.first() {
        ui::tip(&response, &format!("{} ({})", entry.label, ui::key_name(ui, key)));
    }
    response
}
