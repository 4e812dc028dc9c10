//! Everything in the window around the tabs.

mod export;
mod header;
mod help;
mod keys;
mod menu_bar;
pub(super) mod menus;
mod messages;
mod preview;
mod sheets;
pub mod window;

use egui::{CentralPanel, Response, Ui, UiBuilder, Vec2};

use crate::app::state::State;
use crate::app::state::command::Command;
use crate::app::state::tabs::with_front;
use crate::app::tabs::view::{View, ViewContext};
use crate::app::tabs::{Common, Tab};
use crate::app::ui::{layout, theme};

/// The shell draws the state and sends commands. It changes nothing itself.
struct Shell<'a> {
    state: &'a State,
    commands: Vec<Command>,
}

impl<'a> Shell<'a> {
    fn new(state: &'a State) -> Self {
        Self { state, commands: Vec::new() }
    }

    fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    fn send_on_click(&mut self, control: Response, command: Command) -> Response {
        if control.clicked() {
            self.send(command);
        }
        control
    }

    /// Whether a sheet or a menu is open, and so has the keyboard to itself.
    fn is_covered(&self, ui: &Ui) -> bool {
        let has_modal = ui.memory(|memory| memory.top_modal_layer().is_some());
        self.state.sheet.is_some() || has_modal || egui::Popup::is_any_open(ui.ctx())
    }

    fn show(&mut self, ui: &mut Ui) {
        if layout::is_low(ui) {
            ui.spacing_mut().interact_size = Vec2::splat(theme::SMALL_CONTROL);
        }
        if !self.state.is_presenting() {
            header::show(self, ui);
        }
        let window = ui.available_rect_before_wrap();
        let tabs = &self.state.tabs;
        CentralPanel::no_frame().show(ui, |ui| {
            ui.scope_builder(UiBuilder::new().id_salt(tabs.front()), |ui| {
                with_front!(tabs, |tab| self.show_tab(tab, ui))
            });
        });
        messages::show(self, ui, window);
        sheets::show(self, ui);
    }

    fn show_tab<T: Tab<Command: Into<Command>>>(&mut self, tab: &T, ui: &mut Ui) {
        let export = Command::Export;
        let context = ViewContext {
            notation: self.state.notation(),
            has_motion: self.state.preferences.has_motion,
            is_covered: self.is_covered(ui),
            can_export: self.state.is_enabled(&export),
        };
        let mut view = View::new(tab, context);
        T::show(&mut view, ui);
        self.commands.extend(view.commands.into_iter().map(Into::into));
        if view.wants_export {
            self.send(export);
        }
        self.commands.extend(view.wanted_size.map(|size| Command::Common(Common::Resize(size))));
    }
}
