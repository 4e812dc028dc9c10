//! The panel at the right of a tab. In a narrow window it takes turns with the board.

use egui::{CentralPanel, Margin, Panel, Ui};

use super::theme::{self, space};
use super::{Icon, layout};

const IS_IN_FRONT: &str = "the side panel is in front";
/// The least width in which every tab's panel can be laid out.
const MIN_WIDTH: f32 = 228.0;
/// A narrower panel has narrower margins.
const ROOMY_WIDTH: f32 = 300.0;

#[derive(Clone, Copy)]
pub struct Width {
    /// Of the window's.
    pub share: f32,
    pub max: f32,
}

impl Width {
    pub const USUAL: Self = Self { share: 0.291, max: 400.0 };
}

/// The `main` part of a tab, and the `side` panel.
pub fn show<V>(view: &mut V, ui: &mut Ui, width: Width, main: fn(&mut V, &mut Ui), side: fn(&mut V, &mut Ui)) {
    let page = layout::page(ui);
    if !layout::is_narrow(ui) {
        // The main part comes first, and so does its place in the Tab order.
        let main_width =
            ui.available_width() - (ui.available_width() * width.share).clamp(MIN_WIDTH, width.max).round();
        Panel::left("main").exact_size(main_width).resizable(false).frame(page).show(ui, |ui| main(view, ui));
    } else if !layout::remembered(ui, IS_IN_FRONT, false) {
        CentralPanel::no_frame().frame(page).show(ui, |ui| main(view, ui));
        return;
    }
    let sides = if ui.available_width() >= ROOMY_WIDTH { space::XL } else { space::M } as i8;
    let top = if layout::is_low(ui) { space::S } else { space::XL } as i8;
    let margin = Margin { left: sides, right: sides, top, ..page.inner_margin };
    let surface = page.fill(theme::tokens(ui).surface).inner_margin(margin);
    CentralPanel::no_frame().frame(surface).show(ui, |ui| side(view, ui));
}

/// The button that brings the panel or the board to the front of a narrow window.
pub fn toggle(ui: &mut Ui) {
    let is_in_front = layout::remembered(ui, IS_IN_FRONT, false);
    let name = if is_in_front { "Hide the side panel" } else { "Show the side panel" };
    let response = super::icon_button(ui, Icon::SidePanel, name);
    super::tip(&response, name);
    if response.clicked() {
        layout::remember(ui, IS_IN_FRONT, !is_in_front);
    }
}
