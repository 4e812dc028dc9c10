//! Notes, tips, progress, and the words for keys and times.

use std::sync::Arc;
use std::time::Duration;

use super::layout;
use super::theme::{self, space, text};
use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{
    Color32, FontId, Galley, KeyboardShortcut, Label, ModifierNames, ProgressBar, Rect, Response, RichText, Ui, vec2,
};

/// Quiet explanatory text.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(text::NOTE).weak()).wrap())
}

/// What a side panel says under its title, laid out for the width that is left.
pub fn paragraph(ui: &Ui, words: impl Into<String>) -> Arc<Galley> {
    let (size, line_height) = if layout::is_low(ui) { (text::NOTE, space::L) } else { (text::BODY, space::XL) };
    let plain = TextFormat::simple(FontId::proportional(size), theme::tokens(ui).weak_text);
    let job = LayoutJob::single_section(words.into(), TextFormat { line_height: Some(line_height), ..plain });
    wrapped(ui, job, ui.available_width(), usize::MAX)
}

/// What does not fit `max_rows` of this `width` is cut.
pub fn wrapped(ui: &Ui, mut job: LayoutJob, width: f32, max_rows: usize) -> Arc<Galley> {
    job.wrap.max_width = width;
    job.wrap.max_rows = max_rows;
    ui.painter().layout_job(job)
}

/// `done` is from 0 to 1.
pub fn progress_bar(ui: &mut Ui, done: f64, width: f32) -> Response {
    let tokens = theme::tokens(ui);
    let ground = std::mem::replace(&mut ui.visuals_mut().extreme_bg_color, tokens.control_hovered);
    let response = ui.add(ProgressBar::new(done as f32).desired_width(width).desired_height(6.0).fill(tokens.primary));
    ui.visuals_mut().extreme_bg_color = ground;
    response
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil()
}

/// Paints one line at the left of `room`, and cuts what does not fit.
pub fn truncated(ui: &Ui, room: Rect, words: String, font: FontId, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(words, font, colour);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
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
pub fn estimate(time: Duration) -> String {
    format!("about {}", indicatif::HumanDuration(time.max(Duration::from_secs(1))))
}
