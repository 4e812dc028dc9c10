//! The three arrays or masks, as the current row sees them, lined up under the board's columns.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::tabs::learn::{LearnTab, Version};
use crate::app::ui::{BoardWidget, theme};
use crate::board::Square;
use crate::scene::Mark;

/// The names stand in the margin of the board, which at a desk has no room for larger ones.
const DESK_NAME_SIZE: f32 = 11.0;

pub fn show(tab: &LearnTab, ui: &Ui, rect: Rect, widget: &mut BoardWidget) {
    let Some(branch) = tab.lesson().branch() else { return };
    let tokens = theme::tokens(ui);
    let size = branch.size;
    let cell = vec2(widget.scene.grid.cell, rect.height() / 3.0);
    // With every row filled, the arrays are shown as the last row sees them.
    let row = (branch.queens.len() as u32).min(size - 1);
    let font = FontId::monospace((cell.y * 0.7).round().max(9.0));
    // With the keyboard there is no hover, so the strips are one Tab stop that lights the lines of the latest square.
    let strips = ui.interact(rect, ui.scope_id().with("lines"), Sense::focusable_noninteractive());
    strips.widget_info(|| WidgetInfo::labeled(Role::Group, true, "Lines that are taken"));
    let focused = branch.square().map_or(0, |square| square.column);

    for (strip, (line, name)) in Version::LINES.into_iter().enumerate() {
        let top = rect.top() + strip as f32 * cell.y;
        ui.painter().text(
            pos2(rect.left() - 3.0, top + cell.y / 2.0),
            Align2::RIGHT_CENTER,
            name,
            FontId::proportional(if tab.is_presenting { font.size } else { font.size.min(DESK_NAME_SIZE) }),
            tokens.weak_text,
        );
        for column in 0..size {
            let index = line.index(Square::new(row, column), size);
            let is_taken = branch.queens.iter().any(|&queen| line.index(queen, size) == index);
            let place = Rect::from_min_size(pos2(rect.left() + column as f32 * cell.x, top), cell).shrink(1.0);
            let response = ui.interact(place, ui.scope_id().with((name, column)), Sense::hover());
            let words = match tab.version {
                Version::Masks => format!("in row {row}, bit {column} of {name} is {}", u8::from(is_taken)),
                _ => format!("{name}[{index}] is {is_taken}"),
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, &words));
            let is_lit = response.contains_pointer() || strips.has_focus() && column == focused;
            if is_lit {
                widget.marks.push(Mark::FocusLine(line, Square::new(row, column)));
            }
            response.on_hover_text(words);

            let (fill, ink) =
                if is_taken { (tokens.primary, tokens.on_primary) } else { (tokens.control, tokens.weak_text) };
            ui.painter().rect(
                place,
                3.0,
                fill,
                (if is_lit { 2.0 } else { 0.0 }, tokens.text),
                egui::StrokeKind::Inside,
            );
            let has_room_for_index = tab.version == Version::Arrays && cell.x > 4.0 * font.size;
            let text = if has_room_for_index {
                format!("[{index}] {}", u8::from(is_taken))
            } else {
                u8::from(is_taken).to_string()
            };
            ui.painter().text(place.center(), Align2::CENTER_CENTER, text, font.clone(), ink);
        }
    }
}
