//! What the views are made of.

mod board;
mod icon;
pub mod inputs;
pub mod layout;
mod motion;
pub mod paint;
pub mod theme;

pub use board::BoardWidget;
use egui::{
    Button, Color32, EventFilter, Id, IntoAtoms, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, accesskit,
};
pub use icon::Icon;

use crate::app::shell::menus;
use crate::app::state::State;
use crate::app::state::command::Command;
use theme::CONTROL;

/// A view draws the state and sends commands. It changes nothing itself.
pub struct View<'a> {
    pub state: &'a State,
    pub commands: Vec<Command>,
}

impl View<'_> {
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Whether a sheet or a menu is open, and so has the keyboard to itself.
    pub fn is_covered(&self, ui: &Ui) -> bool {
        self.state.sheet.is_some() || egui::Popup::is_any_open(ui.ctx())
    }

    /// Adds a control for a command in the table, which gives its name, its tip and whether it is enabled.
    fn control(
        &mut self,
        ui: &mut Ui,
        command: Command,
        add: impl FnOnce(&mut Ui, &'static str) -> Response,
    ) -> Response {
        let (entry, was_enabled) = (menus::entry(&command), ui.is_enabled());
        // A scope of its own would keep a row from wrapping.
        let response = match self.state.is_enabled(&command) || !was_enabled {
            true => add(ui, entry.label),
            false => ui.add_enabled(false, |ui: &mut Ui| add(ui, entry.label)),
        };
        if let Some(key) = entry.keys.first() {
            tip(&response, &format!("{} ({})", entry.label, key_name(ui, key)));
        }
        if response.clicked() {
            self.send(command);
        }
        response
    }

    pub fn button(&mut self, ui: &mut Ui, command: impl Into<Command>) -> Response {
        self.control(ui, command.into(), |ui, label| ui.add(Button::new(label).wrap_mode(egui::TextWrapMode::Extend)))
    }

    /// With its icon before or after the label, whichever way the icon points.
    pub fn labelled_button(&mut self, ui: &mut Ui, command: impl Into<Command>, icon: Icon) -> Response {
        self.control(ui, command.into(), |ui, label| {
            if icon == Icon::Next { primary(ui, (label, icon.atom())) } else { ui.button((icon.atom(), label)) }
        })
    }

    pub fn primary_button(&mut self, ui: &mut Ui, command: impl Into<Command>) -> Response {
        self.control(ui, command.into(), primary)
    }

    pub fn icon_button(&mut self, ui: &mut Ui, command: impl Into<Command>, icon: Icon) -> Response {
        self.control(ui, command.into(), |ui, label| icon_button(ui, icon, label))
    }

    pub fn checkbox(&mut self, ui: &mut Ui, command: impl Into<Command>) -> Response {
        let command = command.into();
        let mut is_on = self.state.is_on(&command).unwrap_or_default();
        self.control(ui, command, |ui, label| {
            ui.scope(|ui| {
                // A box needs an outline to read as one.
                let outline = egui::Stroke::new(1.0, theme::tokens(ui).weak_text);
                let widgets = &mut ui.visuals_mut().widgets;
                for state in [&mut widgets.inactive, &mut widgets.hovered] {
                    (state.bg_stroke, state.corner_radius) = (outline, 4.into());
                }
                ui.checkbox(&mut is_on, label)
            })
            .inner
        })
    }

    /// One of several, side by side.
    pub fn choice<T: Copy + PartialEq, C: Into<Command>>(
        &mut self,
        ui: &mut Ui,
        current: T,
        options: impl IntoIterator<Item = (T, &'static str)>,
        command: impl Fn(T) -> C,
    ) {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
        for (value, label) in options {
            if ui.add(Button::selectable(value == current, label).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                self.send(command(value));
            }
        }
        ui.spacing_mut().item_spacing.x = spacing;
    }
}

pub fn key_name(ui: &Ui, key: &egui::KeyboardShortcut) -> String {
    let name = key.format(&egui::ModifierNames::NAMES, ui.ctx().os().is_mac());
    name.replace("Plus", "+").replace("Minus", "−").replace("Equals", "=").replace("Escape", "Esc")
}

/// The one button of a group that is most likely wanted.
pub fn primary<'a>(ui: &mut Ui, atoms: impl IntoAtoms<'a>) -> Response {
    let (tokens, style) = (theme::tokens(ui), ui.style().clone());
    let widgets = &mut ui.visuals_mut().widgets;
    for (state, fill) in [
        (&mut widgets.inactive, tokens.primary),
        (&mut widgets.hovered, tokens.primary_hovered),
        (&mut widgets.active, tokens.primary_hovered),
    ] {
        (state.weak_bg_fill, state.fg_stroke.color) = (fill, tokens.on_primary);
    }
    widgets.active.bg_stroke.color = tokens.text;
    let response = ui.add(Button::new(atoms).wrap_mode(egui::TextWrapMode::Extend));
    ui.set_style(style);
    response
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, Vec2::splat(6.0));
    let response = ui.add(Button::new(icon.atom()).min_size(Vec2::splat(CONTROL)));
    ui.spacing_mut().button_padding = padding;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    response
}

pub fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(16.0));
    icon.paint(ui.painter(), rect, colour);
}

/// A tooltip that shows on focus as well as on hover.
pub fn tip(response: &Response, text: &str) {
    if response.has_focus() {
        response.show_tooltip_text(text);
    } else {
        response.clone().on_hover_text(text);
    }
}

/// Quiet explanatory text.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).size(13.0).weak()).wrap())
}

/// Makes a screen reader say this widget's text whenever it changes.
pub fn live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
}

/// A live region with nothing to see, for news that the window shows in other ways.
pub fn announce(ui: &Ui, name: &str, text: &str) {
    let response =
        ui.interact(egui::Rect::from_min_size(ui.max_rect().min, Vec2::ZERO), ui.scope_id().with(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    live(&response);
}

/// Keeps the arrow keys, Home and End for this control while it has the focus.
pub fn claim_arrows(response: &Response, vertical_arrows: bool) {
    if response.has_focus() {
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows, ..EventFilter::default() };
        response.ctx.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, filter);
            memory.data.insert_temp(Id::unique("arrows"), response.id);
        });
    }
}

pub fn are_arrows_claimed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_some() && memory.focused() == memory.data.get_temp(Id::unique("arrows")))
}

/// "about 3 minutes", for a time that is only an estimate.
pub fn about(time: std::time::Duration) -> String {
    format!("about {}", indicatif::HumanDuration(time.max(std::time::Duration::from_secs(1))))
}
