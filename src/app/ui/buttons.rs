//! Buttons, boxes and choices.

use egui::{Button, IntoAtoms, Response, Role, Stroke, TextWrapMode, Ui, Vec2, WidgetInfo};

use super::Icon;
use super::theme::{self, CONTROL};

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

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, Vec2::splat(6.0));
    let response = ui.add(Button::new(icon.atom()).min_size(Vec2::splat(ui.spacing().interact_size.y)));
    ui.spacing_mut().button_padding = padding;
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    response
}

/// A button that stays down while it `is_on`, with its name beside its icon if it `has_label`.
pub fn toggle_button(ui: &mut Ui, is_on: bool, icon: Icon, name: &str, has_label: bool) -> Response {
    let padding = ui.spacing().button_padding;
    let button = if has_label {
        Button::new((icon.atom(), name)).wrap_mode(TextWrapMode::Extend)
    } else {
        ui.spacing_mut().button_padding = Vec2::splat(6.0);
        Button::new(icon.atom())
    };
    let response = ui.add(button.selected(is_on).min_size(Vec2::splat(CONTROL)));
    ui.spacing_mut().button_padding = padding;
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name));
    response
}

pub fn checkbox(ui: &mut Ui, mut is_on: bool, label: &str) -> Response {
    ui.scope(|ui| {
        // A box needs an outline to read as one.
        let outline = Stroke::new(1.0, theme::tokens(ui).weak_text);
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered] {
            state.bg_stroke = outline;
            state.corner_radius = 4.into();
        }
        ui.checkbox(&mut is_on, label)
    })
    .inner
}

/// One of several, side by side. It gives the one that was clicked.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> Option<T> {
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
    let mut chosen = None;
    for (value, label) in options {
        if ui.add(Button::selectable(value == current, label).wrap_mode(TextWrapMode::Extend)).clicked() {
            chosen = Some(value);
        }
    }
    ui.spacing_mut().item_spacing.x = spacing;
    chosen
}
