//! A list of games or puzzles, each a row to click.

use egui::{Align2, FontId, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, ControlRow, Icon};

const TICK_SIDE: f32 = 16.0;

/// What stands at the right of a row.
pub enum Detail {
    /// What a click does.
    Action(&'static str),
    /// With a tick.
    Done(String),
    Plain(String),
}

/// A rule, and under it the row.
pub fn row(ui: &mut Ui, name: &str, detail: &Detail, is_current: bool) -> Response {
    let tokens = theme::tokens(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ControlRow::height(ui)), Sense::click());
    let (words, colour) = match detail {
        Detail::Action(words) => (*words, tokens.accent),
        Detail::Done(words) | Detail::Plain(words) => (words.as_str(), tokens.weak_text),
    };
    let solved = if matches!(detail, Detail::Done(_)) { "solved in " } else { "" };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}: {solved}{words}")));

    let painter = ui.painter();
    ui::row_ground(ui, &response, false);
    painter.hline(rect.x_range(), rect.top().round() + 0.5, (1.0, tokens.line));
    let plain = FontId::proportional(text::BODY);
    let font = if is_current { theme::bold(text::BODY) } else { plain.clone() };
    let inside = rect.shrink2(vec2(space::XS, 0.0));
    painter.text(inside.left_center(), Align2::LEFT_CENTER, name, font, tokens.text);
    let right = painter.text(inside.right_center(), Align2::RIGHT_CENTER, words, plain, colour);
    if matches!(detail, Detail::Done(_)) {
        let centre = right.left_center() - vec2(TICK_SIDE, 0.0);
        Icon::Tick.paint(painter, Rect::from_center_size(centre, Vec2::splat(TICK_SIDE)), tokens.good);
    }
    response
}
