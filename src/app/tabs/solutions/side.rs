//! The side panel: what the puzzle is, the filter, and the list. Beside the gallery, the board takes the list's place.

use egui::{Label, RichText, Ui, vec2};

use super::{Command, View, board_view, cards, family_view, list_view, words};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, ControlRow, filling, layout, side_panel};

/// The panel scrolls rather than leave the list, or the board in its place, less than this.
const MIN_LIST_HEIGHT: f32 = 76.0;
const MIN_BOARD_HEIGHT: f32 = 132.0;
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
    let tab = view.tab;
    let height = ui.available_height();
    ui.spacing_mut().item_spacing.y = space::XS;
    side_panel::scrolled(ui, |ui| {
        let top = ui.cursor().top();
        introduction(view, ui);
        explained_switch(view, ui, Command::ToggleDistinct, "Distinct", "No turned or mirrored copy");
        explained_switch(view, ui, Command::ToggleSymmetric, "Symmetric", "The same after a half turn");
        view.send_on_click(layout::fold_header(ui, "Pins, heat map and family", tab.is_unfolded), Command::ToggleFold);
        if tab.is_unfolded {
            explained_switch(view, ui, Command::TogglePinning, "Pin mode", "A click keeps a queen there");
            explained_switch(view, ui, Command::ToggleHeat, "Heat map", "How often a square is used");
        }
        // The gallery has its own way to show families, and its board needs the room.
        if tab.is_unfolded && !tab.gallery.is_open {
            family_view::show(view, ui);
        }
        side_panel::divider(ui);
        cards::show(view, ui);

        let least = if tab.gallery.is_open { MIN_BOARD_HEIGHT } else { MIN_LIST_HEIGHT };
        let left = (height - (ui.cursor().top() - top)).floor().max(least);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), left));
        if tab.gallery.is_open {
            // The heat map's legend stands above the board.
            let room = room.with_min_y(room.top() + space::L);
            board_view::show(view, ui, room.with_max_y(room.bottom().min(room.top() + room.width())));
        } else {
            list_view::show(view, ui, room);
        }
    });
}

fn introduction(view: &View, ui: &mut Ui) {
    ui.heading(words::puzzle_name(view.tab.board_size()));
    // It has room for the longest total, so that the switches stay where they are when the count ends.
    let longest = ui::paragraph(ui, words::rule(Some(words::LONGEST_QUICK_TOTAL)));
    let rule = ui::paragraph(ui, words::rule(view.tab.total()));
    let spare = longest.size().y - rule.size().y;
    ui.add(Label::new(rule));
    ui.add_space(spare.max(0.0) + if layout::is_low(ui) { 0.0 } else { space::XS });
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
