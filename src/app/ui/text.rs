//! Notes, tips, and the words for keys and times.

use std::time::Duration;

use super::theme;
use egui::{Color32, FontId, KeyboardShortcut, Label, ModifierNames, Response, RichText, Ui};

/// Quiet explanatory text.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(theme::text::NOTE).weak()).wrap())
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil()
}

/// A tooltip that shows on focus as well as on hover.
pub fn tip(response: &Response, text: &str) {
    if response.has_focus() {
        response.show_tooltip_text(text);
    } else {
        response.clone().on_hover_text(text);
    }
}

pub fn key_name(ui: &Ui, key: &KeyboardShortcut) -> String {
    let name = key.format(&ModifierNames::NAMES, ui.ctx().os().is_mac());
    name.replace("Plus", "+").replace("Minus", "−").replace("Equals", "=").replace("Escape", "Esc")
}

/// "about 3 minutes", for a time that is only an estimate.
pub fn about(time: Duration) -> String {
    format!("about {}", indicatif::HumanDuration(time.max(Duration::from_secs(1))))
}
