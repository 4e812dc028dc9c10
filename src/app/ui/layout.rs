//! The arrangements that the tabs share.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Frame, Id, Layout, Margin, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::Icon;
use super::theme::{self, space};

/// Below this, a side panel would leave the board less room than its controls need.
const NARROW_WIDTH: f32 = 600.0;
const LOW_HEIGHT: f32 = 600.0;

/// Whether the window is so narrow that the side panel and the board take turns.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW_WIDTH
}

/// Whether the window is so low that everything is set closer.
pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < LOW_HEIGHT
}

/// Round all but the side panel.
pub fn page(ui: &Ui) -> Frame {
    let margin = Margin { bottom: theme::MESSAGE as i8, ..Margin::from(space::M) };
    Frame::new().fill(theme::tokens(ui).page).inner_margin(margin)
}

/// A column in `rect`, filled from the top.
pub fn column_in(ui: &mut Ui, name: impl Hash + Debug, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// A row in `rect`, filled from the left.
pub fn row_in(ui: &mut Ui, name: impl Hash + Debug, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// Controls that are seen only while they are `wanted`, or in use. Unseen, they can still be reached with Tab.
///
/// Returns whether they are seen.
pub fn revealed(ui: &mut Ui, name: &str, is_wanted: bool, controls: impl FnOnce(&mut Ui)) -> bool {
    let id = ui.scope_id().with(name);
    let rect = ui.data(|data| data.get_temp(id)).unwrap_or(Rect::NOTHING);
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_in_use = ui.rect_contains_pointer(rect) || focused.is_some_and(|control| rect.contains_rect(control.rect));
    let is_seen = is_wanted || is_in_use;
    let opacity = ui.ctx().animate_bool(id, is_seen);
    let shown = ui.scope(|ui| {
        ui.multiply_opacity(opacity);
        controls(ui);
    });
    ui.data_mut(|data| data.insert_temp(id, shown.response.rect.expand(1.0)));
    opacity > 0.0
}

/// The heading of a part that folds.
pub fn fold_header(ui: &mut Ui, title: &str, is_open: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ui.spacing().interact_size.y), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
    let tokens = theme::tokens(ui);
    super::row_ground(ui, &response, false);
    let arrow = egui::Rect::from_center_size(rect.left_center() + vec2(space::S, 0.0), vec2(space::M, space::M));
    let icon = if is_open { Icon::Down } else { Icon::Next };
    icon.paint(ui.painter(), arrow, tokens.weak_text);
    let start = rect.left_center() + vec2(space::XL, 0.0);
    ui.painter().text(start, egui::Align2::LEFT_CENTER, title, theme::bold(theme::text::BODY), tokens.text);
    response
}

/// A value that only the view cares about, such as whether a part is folded. It lasts until the app closes.
pub fn remembered<T: Clone + Send + Sync + 'static>(ui: &Ui, name: &str, default: T) -> T {
    ui.data(|data| data.get_temp(Id::unique(name))).unwrap_or(default)
}

pub fn remember<T: Clone + Send + Sync + 'static>(ui: &Ui, name: &str, value: T) {
    ui.data_mut(|data| data.insert_temp(Id::unique(name), value));
}

/// Whether `value` differs from the last time that this was asked under `name`.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, name: &str, value: T) -> bool {
    let is_new = remembered(ui, name, None).as_ref() != Some(&value);
    remember(ui, name, Some(value));
    is_new
}
