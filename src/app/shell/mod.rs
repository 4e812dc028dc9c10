//! Everything in the window around the tabs.

mod header;
pub mod keys;
pub mod menus;
mod sheets;
mod status_line;
pub mod window;

use egui::{CentralPanel, Ui, UiBuilder};

use crate::app::state::settings::Tab;
use crate::app::tabs::{count, learn, play, report, solutions};
use crate::app::ui::View;

pub fn show(view: &mut View, ui: &mut Ui) {
    header::show(view, ui);
    status_line::show(view, ui);
    CentralPanel::no_frame().show(ui, |ui| {
        let tab = view.state.front_tab();
        ui.scope_builder(UiBuilder::new().id_salt(tab), |ui| match tab {
            Some(Tab::Solutions) => solutions::show(view, ui),
            Some(Tab::Learn) => learn::show(view, ui),
            Some(Tab::Play) => play::show(view, ui),
            Some(Tab::Count) => count::show(view, ui),
            None => report::show(view, ui),
        });
    });
    sheets::show(view, ui);
}
