//! The text on the screen, which may differ from what a screen reader hears.

use egui::epaint::ClippedShape;
use egui::{FontFamily, Rect, Shape};

use super::App;

/// A piece of text as it was painted.
#[derive(Debug)]
pub struct Painted {
    pub text: String,
    pub size: f32,
    pub is_code: bool,
    pub rect: Rect,
    pub clip: Rect,
}

pub fn painted(app: &App) -> Vec<Painted> {
    let of = |ClippedShape { clip_rect, shape, .. }: &ClippedShape| {
        let Shape::Text(text) = shape else { return None };
        let font = &text.galley.job.sections.first()?.format.font_id;
        Some(Painted {
            text: text.galley.text().replace('\u{a0}', " "),
            size: font.size,
            is_code: font.family == FontFamily::Monospace,
            rect: text.galley.rect.translate(text.pos.to_vec2()),
            clip: *clip_rect,
        })
    };
    app.harness.output().shapes.iter().filter_map(of).collect()
}
