//! The attackers along the picked queen's row, as bars under the columns, for squares too small to hold a number.

use egui::{Align2, FontId, Rect, Ui, pos2};

use crate::app::ui::theme;
use crate::scene::Mark;

/// The scale stays the same from step to step unless a square has more attackers than this, which is rare.
const USUAL_MOST: u32 = 5;
/// A square with no attacker has a stub, which can be marked as the best.
const STUB: f32 = 3.0;

/// The `marks` have a number for each square of one row, or for none.
pub fn show(marks: &[Mark], ui: &Ui, rect: Rect, cell: f32) {
    let tokens = theme::tokens(ui);
    let number = |mark: &Mark| if let Mark::Number(square, count) = *mark { Some((square, count)) } else { None };
    let counts: Vec<_> = marks.iter().filter_map(number).collect();
    let Some(most) = counts.iter().map(|&(_, count)| count.max(USUAL_MOST)).max() else { return };
    for (square, count) in counts {
        let left = rect.left() + square.column as f32 * cell;
        let top = rect.bottom() - STUB - (rect.height() - STUB) * count as f32 / most as f32;
        let colour = if marks.contains(&Mark::Focus(square)) {
            tokens.accent
        } else if marks.contains(&Mark::Best(square)) {
            tokens.good
        } else {
            tokens.weak_text.gamma_multiply(0.6)
        };
        ui.painter().rect_filled(
            Rect::from_min_max(pos2(left, top), pos2(left + cell - 1.0, rect.bottom())),
            0.0,
            colour,
        );
    }
    let font = FontId::proportional((rect.height() / 4.0).round().max(10.0));
    for (y, align, value) in [(rect.top(), Align2::RIGHT_TOP, most), (rect.bottom(), Align2::RIGHT_BOTTOM, 0)] {
        ui.painter().text(pos2(rect.left() - STUB, y), align, value, font.clone(), tokens.weak_text);
    }
}
