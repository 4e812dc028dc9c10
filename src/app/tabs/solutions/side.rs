//! The side panel: families, the filter, and the list. Beside the gallery, the board takes the list's place.

use egui::{Label, RichText, ScrollArea, Ui};

use super::{Command, View, board_view, family_view, list_view};
use crate::app::ui::layout;

/// In a lower panel everything is set closer, so that both parts and some rows of the list can be seen at once.
const MIN_SPACIOUS_HEIGHT: f32 = 520.0;
/// However much is unfolded, the list keeps this.
const MIN_LIST_HEIGHT: f32 = 64.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let is_compact = ui.available_height() < MIN_SPACIOUS_HEIGHT;
    ui.spacing_mut().item_spacing.y = if is_compact { 0.0 } else { 4.0 };
    ScrollArea::vertical().id_salt("folds").max_height(ui.available_height() - MIN_LIST_HEIGHT).show(ui, |ui| {
        if is_compact {
            ui.spacing_mut().interact_size.y = 22.0;
        }
        if layout::fold_header(ui, "Families", tab.shows_family).clicked() {
            view.send(Command::ToggleFamily);
        }
        if tab.shows_family {
            view.switch(ui, Command::ToggleDistinct);
            view.switch(ui, Command::ToggleSymmetric);
            family_view::show(view, ui, is_compact);
        }
        if layout::fold_header(ui, "Filter", tab.is_pinning).clicked() {
            view.send(Command::ToggleFilter);
        }
        if tab.is_pinning {
            ui.add(Label::new(RichText::new("Click a square to pin or unpin.").size(13.0).weak()).wrap());
            view.switch(ui, Command::ToggleHeat);
        }
    });
    ui.separator();
    if tab.gallery.is_open {
        let room = ui.available_rect_before_wrap();
        let square = room.with_max_y(room.bottom().min(room.top() + room.width() + 8.0)).translate([0.0, 4.0].into());
        board_view::show(view, &mut ui.new_child(egui::UiBuilder::new().id_salt("board").max_rect(square)));
    } else {
        list_view::show(view, ui);
    }
}
