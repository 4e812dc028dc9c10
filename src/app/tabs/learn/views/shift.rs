//! How Bitmasks makes the next call's masks: the queen's bit is added, and the diagonals move over by one.

use egui::{Align2, FontId, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::strips::paint;
use crate::app::tabs::learn::methods::Branch;
use crate::app::tabs::learn::strips;
use crate::app::ui::{self, theme};
use crate::scene::Flag;

// These are in ems.
const NAME_WIDTH: f32 = 6.8;
const FLAG_HEIGHT: f32 = 1.45;
const WIDEST_FLAG: f32 = 2.1;
/// For each stage, its top, and by how many columns it has moved the stage above.
const STAGES: [(f32, f32); 5] = [(1.5, 0.0), (3.35, 0.0), (5.5, 1.0), (7.35, 0.0), (9.5, -1.0)];
pub const HEIGHT: f32 = 11.3;
/// The first that fits is shown.
const TITLES: [&str; 3] =
    [strips::SHIFT_TITLE, "Next call's masks. Bit 0 is left, so << goes right", "Bit 0 is left, so << goes right"];

pub fn show(branch: &Branch, has_hints: bool, ui: &mut Ui, size: f32) {
    let tokens = theme::tokens(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT * size), Sense::hover());
    let stages = strips::shift(branch);
    let font = FontId::proportional((size * 0.95).round());
    let fits = |title: &&str| ui::text_width(ui, title, font.clone()) <= rect.width();
    let title = TITLES.into_iter().find(fits).unwrap_or(TITLES[2]);
    ui.painter().text(rect.min, Align2::LEFT_TOP, title, font, tokens.weak_text);

    let left = rect.left() + NAME_WIDTH * size;
    let extent = vec2(((rect.right() - left) / branch.size as f32).min(WIDEST_FLAG * size), FLAG_HEIGHT * size);
    let mut spoken = Vec::new();
    let mut bottom_above = rect.top();
    for (stage, (top, moved)) in stages.iter().zip(STAGES) {
        let top = rect.top() + top * size;
        let name_end = pos2(left - size * 0.7, top + extent.y / 2.0);
        ui.painter().text(name_end, Align2::RIGHT_CENTER, stage.name, FontId::monospace(size), tokens.text);
        let mut digits = String::new();
        let place = |column: usize| Rect::from_min_size(pos2(left + column as f32 * extent.x, top), extent);
        // A step that makes no call leaves the cells empty.
        for column in stage.flags.len()..branch.size as usize {
            ui.painter().rect_stroke(place(column).shrink(1.0), 3.0, (1.0, tokens.line), StrokeKind::Inside);
        }
        for (column, &flag) in stage.flags.iter().enumerate() {
            let flag = if has_hints { flag } else { Flag { value: None, is_in_use: false, ..flag } };
            let place = place(column);
            if moved != 0.0 && flag.value == Some(true) {
                let from = pos2(place.center().x - moved * extent.x, bottom_above);
                let colour = if flag.is_in_use { tokens.accent } else { tokens.weak_text };
                ui.painter().line_segment([from, place.center_top()], (size / 8.0, colour));
            }
            paint(ui, flag, place, size * 0.92);
            digits += flag.text();
        }
        spoken.push(format!("{} is {digits}", stage.name));
        bottom_above = top + extent.y;
    }
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("The next call's masks: {}", spoken.join("; ")))
    });
}
