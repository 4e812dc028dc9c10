//! The three arrays or masks, as the current row sees them, lined up under the board's columns.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::tabs::learn::{LearnTab, Version, strips};
use crate::app::ui::{BoardWidget, theme};
use crate::board::Square;
use crate::scene::{FlagStrip, Mark};

/// The names stand in the margin of the board, which at a desk has no room for larger ones.
const DESK_NAME_SIZE: f32 = 11.0;

pub fn show(tab: &LearnTab, ui: &Ui, rect: Rect, widget: &mut BoardWidget) {
    let Some(branch) = tab.lesson().branch() else { return };
    let tokens = theme::tokens(ui);
    let cell = vec2(widget.scene.grid.cell, rect.height() / 3.0);
    let row = strips::row(&branch);
    let font = FontId::monospace((cell.y * 0.7).round().max(9.0));
    // With the keyboard there is no hover, so the strips are one Tab stop that lights the lines of the latest square.
    let group = ui.interact(rect, ui.scope_id().with("lines"), Sense::focusable_noninteractive());
    group.widget_info(|| WidgetInfo::labeled(Role::Group, true, "Lines that are taken"));
    let focused = branch.square().map_or(0, |square| square.column);

    for (strip, FlagStrip { name, flags }) in strips::of(tab.lesson(), tab.manner()).into_iter().enumerate() {
        let (line, _) = Version::LINES[strip];
        let top = rect.top() + strip as f32 * cell.y;
        ui.painter().text(
            pos2(rect.left() - 3.0, top + cell.y / 2.0),
            Align2::RIGHT_CENTER,
            name,
            FontId::proportional(if tab.is_presenting { font.size } else { font.size.min(DESK_NAME_SIZE) }),
            tokens.weak_text,
        );
        for (column, flag) in (0..).zip(flags) {
            let is_taken = flag.is_set;
            let place = Rect::from_min_size(pos2(rect.left() + column as f32 * cell.x, top), cell).shrink(1.0);
            let response = ui.interact(place, ui.scope_id().with((name, column)), Sense::hover());
            let words = match flag.index {
                Some(index) => format!("{name}[{index}] is {is_taken}"),
                None => format!("in row {row}, bit {column} of {name} is {}", u8::from(is_taken)),
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, &words));
            let is_lit = response.contains_pointer() || group.has_focus() && column == focused;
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
            let text = flag.text(cell.x / font.size);
            ui.painter().text(place.center(), Align2::CENTER_CENTER, text, font.clone(), ink);
        }
    }
}
