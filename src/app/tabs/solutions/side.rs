//! The side panel: what the puzzle is, the filter, and the list. Beside the gallery, the board takes the list's place.

use egui::{FontId, Label, RichText, ScrollArea, TextStyle, Ui};

use super::{Command, View, board_view, cards, family_view, list_view, words};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{ControlRow, filling, layout, side_panel};

/// However much is unfolded, the cards and the list keep this.
const MIN_LIST_HEIGHT: f32 = 76.0;
/// From a switch's left edge to the line that explains it: beside the switch, and under its label.
const EXPLANATION_BESIDE: f32 = 120.0;
const EXPLANATION_BELOW: f32 = 40.0;
/// The room that the longest of those lines needs.
const EXPLANATION_WIDTH: f32 = 158.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let (mut body, footer) = side_panel::split_off_footer(ui);
    self::body(view, &mut body);
    self::footer(view, ui, footer);
}

fn body(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = space::XS;
    let height = ui.available_height() - MIN_LIST_HEIGHT;
    let mut top = ScrollArea::vertical().id_salt("top").max_height(height).min_scrolled_height(0.0);
    if layout::has_changed(ui, "is unfolded", view.tab.is_unfolded) {
        // In a low window, what was unfolded would be out of sight.
        top = top.vertical_scroll_offset(if view.tab.is_unfolded { height / 2.0 } else { 0.0 });
    }
    top.show(ui, |ui| {
        introduction(view, ui);
        explained_switch(view, ui, Command::ToggleDistinct, "Distinct", "No turned or mirrored copy");
        explained_switch(view, ui, Command::ToggleSymmetric, "Symmetric", "The same after a half turn");
        if layout::fold_header(ui, "Pins, heat map and family", view.tab.is_unfolded).clicked() {
            view.send(Command::ToggleFold);
        }
        if view.tab.is_unfolded {
            explained_switch(view, ui, Command::TogglePinning, "Pin queens", "A click keeps a queen there");
            explained_switch(view, ui, Command::ToggleHeat, "Heat map", "How often a square is used");
            family_view::show(view, ui);
        }
    });
    side_panel::divider(ui);
    cards::show(view, ui);
    if view.tab.gallery.is_open {
        // The heat map's legend stands above the board.
        ui.add_space(space::L);
        let room = ui.available_rect_before_wrap();
        board_view::show(view, ui, room.with_max_y(room.bottom().min(room.top() + room.width())));
    } else {
        list_view::show(view, ui);
    }
}

fn introduction(view: &View, ui: &mut Ui) {
    ui.heading(words::puzzle_name(view.tab.board_size()));
    let font = if layout::is_low(ui) { FontId::proportional(text::NOTE) } else { TextStyle::Body.resolve(ui.style()) };
    // It has room for the longest total, so that the switches stay where they are when the count ends.
    let longest = words::rule(Some(words::LONGEST_QUICK_TOTAL));
    let height = ui.painter().layout(longest, font.clone(), theme::tokens(ui).text, ui.available_width()).size().y;
    let rule = ui.add(Label::new(RichText::new(words::rule(view.tab.total())).font(font).weak()).wrap());
    ui.add_space((height - rule.rect.height()).max(0.0) + if layout::is_low(ui) { 0.0 } else { space::S });
}

fn explained_switch(view: &mut View, ui: &mut Ui, command: Command, label: &str, explanation: &str) {
    let explanation = Label::new(RichText::new(explanation).size(text::SMALL).weak()).extend();
    let is_beside = ui.available_width() >= EXPLANATION_BESIDE + EXPLANATION_WIDTH;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        ui.spacing_mut().interact_size.y = if is_beside { theme::SMALL_CONTROL } else { space::XL };
        if is_beside {
            ui.horizontal(|ui| {
                let switch = view.short_switch(ui, command, label);
                ui.add_space(EXPLANATION_BESIDE - switch.rect.width());
                ui.add(explanation);
            });
        } else {
            view.short_switch(ui, command, label);
            ui.spacing_mut().interact_size.y = space::M;
            ui.horizontal(|ui| {
                ui.add_space(EXPLANATION_BELOW);
                ui.add(explanation);
            });
        }
    });
}

fn footer(view: &mut View, ui: &mut Ui, footer: ControlRow) {
    let [gallery, random, export] = footer.equal_cells();
    let label = if view.tab.gallery.is_open { "Board" } else { "Gallery" };
    view.control(&mut filling(ui, "gallery", gallery), Command::ToggleGallery, |ui, _| ui.button(label));
    view.button(&mut filling(ui, "random", random), Command::Random);
    view.export_button(&mut filling(ui, "export", export));
}
