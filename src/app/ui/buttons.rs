//! Buttons, and the entries of menus.

use egui::{
    Button, Color32, IntoAtoms, KeyboardShortcut, Rect, Response, RichText, Role, StrokeKind, TextWrapMode, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::Icon;
use super::theme::{self, RADIUS, SMALL_CONTROL, space};

/// The one button of a group that is most likely wanted.
pub fn primary<'a>(ui: &mut Ui, atoms: impl IntoAtoms<'a>) -> Response {
    let tokens = theme::tokens(ui);
    let usual_style = ui.style().clone();
    let widgets = &mut ui.visuals_mut().widgets;
    for (state, fill) in [
        (&mut widgets.inactive, tokens.primary),
        (&mut widgets.hovered, tokens.primary_hovered),
        (&mut widgets.active, tokens.primary_hovered),
    ] {
        state.weak_bg_fill = fill;
        state.fg_stroke.color = tokens.on_primary;
    }
    widgets.active.bg_stroke.color = tokens.text;
    let response = ui.add(Button::new(atoms).wrap_mode(TextWrapMode::Extend));
    ui.set_style(usual_style);
    response
}

/// A lesser button, on a card or a message: blue words with no ground.
pub fn link(ui: &mut Ui, label: &str) -> Response {
    let ground = std::mem::replace(&mut ui.visuals_mut().widgets.inactive.weak_bg_fill, Color32::TRANSPARENT);
    let words = RichText::new(label).color(theme::tokens(ui).accent);
    let response = ui.add(Button::new(words).wrap_mode(TextWrapMode::Extend));
    ui.visuals_mut().widgets.inactive.weak_bg_fill = ground;
    response
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, Vec2::splat(space::XS));
    let response = ui.add(Button::new(icon.atom()).min_size(Vec2::splat(ui.spacing().interact_size.y)));
    ui.spacing_mut().button_padding = padding;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    response
}

/// egui's menus drop the ring that marks the keyboard's focus everywhere else.
pub fn keep_focus_ring(ui: &mut Ui) {
    ui.visuals_mut().widgets.active.bg_stroke = ui.ctx().global_style().visuals.widgets.active.bg_stroke;
}

pub fn style_menu(ui: &mut Ui) {
    keep_focus_ring(ui);
    let spacing = ui.spacing_mut();
    spacing.item_spacing.y = 0.0;
    spacing.button_padding = vec2(space::S, space::XS);
    spacing.interact_size.y = SMALL_CONTROL;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
}

/// `is_on` is `None` unless it is a switch, or one of several choices.
pub fn menu_entry(ui: &mut Ui, label: &str, key: Option<&KeyboardShortcut>, is_on: Option<bool>) -> Response {
    let tick = if is_on == Some(true) { Icon::Tick } else { Icon::Blank };
    let keys = key.map_or(String::new(), |key| format!("     {}", super::key_name(ui, key)));
    let response = ui.add(Button::new((tick.atom(), label)).shortcut_text(keys));
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::MenuItemCheckBox, ui.is_enabled(), is_on, label),
        None => WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), label),
    });
    response
}

/// Draws the ground of a row that can be clicked, if it `is_marked` or pointed at, and its ring.
pub fn row_ground(ui: &Ui, row: &Response, is_marked: bool) {
    let tokens = theme::tokens(ui);
    if is_marked || row.hovered() {
        ui.painter().rect_filled(row.rect, RADIUS, if is_marked { tokens.accent_wash } else { tokens.well });
    }
    focus_ring(ui, row, row.rect);
}

/// Draws the ring round `rect` while a control that paints itself has the focus.
pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(rect, RADIUS, (2.0, theme::tokens(ui).accent), StrokeKind::Inside);
    }
}
