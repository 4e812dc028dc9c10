//! The arrangements that the tabs share.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Frame, Id, Layout, Margin, Panel, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::Icon;
use super::theme::{self, CONTROL, RADIUS, space};

/// Below this, a side panel would leave the board less room than its controls need.
const NARROW_WIDTH: f32 = 600.0;
const LOW_HEIGHT: f32 = 600.0;
/// A row of controls that is taller than this has wrapped.
const WRAPPED_HEIGHT: f32 = 1.6 * CONTROL;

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

/// Controls along the bottom. What is left of `ui` is the board's.
pub fn bottom_bar(ui: &mut Ui, controls: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { top: space::S as i8, ..Margin::ZERO });
    Panel::bottom("controls").resizable(false).show_separator_line(false).frame(frame).show(ui, controls);
}

/// A row in `rect`, filled from the left.
pub fn row_in(ui: &mut Ui, name: impl Hash + Debug, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// A row in the middle of the width, which wraps if it has to.
pub fn centred(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    // A row's width is known only once it is laid out, so the last pass's is used, and a change asks for another.
    let id: Id = ui.scope_id().with(name);
    let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(f32::MAX);
    let indent = ((ui.available_width() - known) / 2.0).max(0.0).floor();
    let mut room = ui.available_rect_before_wrap();
    room.min.x += indent;
    room.max.y = room.min.y + ui.spacing().interact_size.y;
    let builder =
        UiBuilder::new().id_salt(name).max_rect(room).layout(Layout::left_to_right(Align::Center).with_main_wrap(true));
    let used = ui.scope_builder(builder, contents).response.rect;
    // A row that wrapped after an indent may fit without one.
    let width = if used.height() > WRAPPED_HEIGHT && indent > 0.0 {
        f32::MAX
    } else if used.height() > WRAPPED_HEIGHT {
        ui.available_width()
    } else {
        used.width()
    };
    if (width - known).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a centred row changed its width");
        ui.ctx().request_repaint();
    }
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
    if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, tokens.well);
    }
    super::focus_ring(ui, &response, rect);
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

/// A heading that folds its part by itself. Returns whether the part is open.
pub fn fold(ui: &mut Ui, title: &str, is_open_at_first: bool) -> bool {
    let is_open = remembered(ui, title, is_open_at_first);
    if fold_header(ui, title, is_open).clicked() {
        remember(ui, title, !is_open);
        ui.ctx().request_repaint();
    }
    is_open
}

/// Whether `value` differs from the last time that this was asked under `name`.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, name: &str, value: T) -> bool {
    let is_new = remembered(ui, name, None).as_ref() != Some(&value);
    remember(ui, name, Some(value));
    is_new
}
