//! The panel at the right of a tab. In a narrow window it takes turns with the board.

use egui::{CentralPanel, Margin, Panel, ScrollArea, Ui};

use super::theme::{self, space};
use super::{ControlRow, Icon, layout};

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

/// Returns the part of the panel above its footer, and the footer, which lines up with the controls under the board.
pub fn split_off_footer(ui: &mut Ui) -> (Ui, ControlRow) {
    let room = ui.available_rect_before_wrap();
    let (above, footer) = room.split_top_bottom_at_y(room.bottom() - ControlRow::height(ui));
    let line = above.bottom() - if layout::is_low(ui) { space::S } else { space::M };
    rule(ui, line);
    (layout::column_in(ui, "body", above.with_max_y(line - space::XS)), ControlRow { rest: footer })
}

/// For contents that may be too high. The bar lies in the margin, so their width is the same with and without it.
pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let scroll = &mut ui.spacing_mut().scroll;
    scroll.floating_allocated_width = 0.0;
    scroll.bar_outer_margin = -space::S;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents);
}

/// A line across the whole panel, between two of its parts.
pub fn divider(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space([ui.available_width(), space::XS].into());
    rule(ui, rect.top());
}

fn rule(ui: &Ui, y: f32) {
    ui.painter().hline(ui.clip_rect().x_range(), y.round() + 0.5, (1.0, theme::tokens(ui).line));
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
