//! One control for each kind of choice: segments for one of a few, a menu for one of many, a switch for on and off.

use egui::containers::menu::MenuButton;
use egui::{
    Align2, Button, Color32, FontId, Rect, Response, Role, Sense, StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::theme::{self, RADIUS, space};
use super::{Icon, focus_ring, tip};

/// The part of a switch that slides, and its track.
const KNOB_RADIUS: f32 = 7.0;
const TRACK: Vec2 = vec2(32.0, 18.0);
/// Between the chosen segment and the edge of its track.
const SEGMENT_INSET: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Choice<T> {
    pub value: T,
    pub label: &'static str,
    /// It may be empty.
    pub tip: &'static str,
}

impl<T> From<(T, &'static str)> for Choice<T> {
    fn from((value, label): (T, &'static str)) -> Self {
        Self { value, label, tip: "" }
    }
}

/// Returns the one that was clicked. In a column they fill its width, and in a row they take what they need.
pub fn segments<T: Copy>(
    ui: &mut Ui,
    choices: impl IntoIterator<Item: Into<Choice<T>>>,
    is_chosen: impl Fn(T) -> bool,
) -> Option<T> {
    let choices: Vec<Choice<T>> = choices.into_iter().map(Into::into).collect();
    let size = font(ui).size;
    let width_of = |choice: &Choice<T>| super::text_width(ui, choice.label, theme::bold(size));
    let words: Vec<f32> = choices.iter().map(width_of).collect();
    let needed: f32 = words.iter().sum();
    let padded = needed + 2.0 * (ui.spacing().button_padding.x + SEGMENT_INSET) * choices.len() as f32;
    let width = if ui.layout().is_vertical() { ui.available_width() } else { padded.min(ui.max_rect().width()) };
    let (id, track) = ui.allocate_space(vec2(width.round(), ui.spacing().interact_size.y));
    let tokens = theme::tokens(ui);
    ui.painter().rect_filled(track, RADIUS, tokens.control);

    let padding = (track.width() - needed) / choices.len() as f32;
    let mut left = track.left();
    let mut clicked = None;
    for (choice, word) in choices.iter().zip(words) {
        let rect = Rect::from_x_y_ranges(left..=left + word + padding, track.y_range());
        left = rect.right();
        let is_chosen = is_chosen(choice.value);
        let response = ui.interact(rect, id.with(choice.label), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_chosen, choice.label));
        if !choice.tip.is_empty() {
            tip(&response, choice.tip);
        }
        if response.clicked() {
            clicked = Some(choice.value);
        }
        paint_segment(ui, &response, choice.label, is_chosen);
    }
    clicked
}

fn paint_segment(ui: &Ui, response: &Response, label: &str, is_chosen: bool) {
    let tokens = theme::tokens(ui);
    let thumb = response.rect.shrink(SEGMENT_INSET);
    if is_chosen {
        ui.painter().rect_filled(thumb, RADIUS - 2, tokens.surface);
    } else if response.hovered() {
        ui.painter().rect_filled(thumb, RADIUS - 2, tokens.control_hovered);
    }
    let usual = font(ui);
    let font = if is_chosen { theme::bold(usual.size) } else { usual };
    let colour = if is_chosen || response.hovered() { tokens.text } else { tokens.weak_text };
    ui.painter().text(thumb.center(), Align2::CENTER_CENTER, label, font, colour);
    focus_ring(ui, response, response.rect);
}

/// The pages of a panel, as words with a line under the `current` one. Returns the one that was clicked.
pub fn pages<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    pages: impl IntoIterator<Item = (T, &'static str)>,
) -> Option<T> {
    const UNDERLINE: f32 = 2.0;

    let tokens = theme::tokens(ui);
    let font = theme::bold(theme::text::BODY);
    let mut clicked = None;
    for (page, label) in pages {
        let size = vec2(super::text_width(ui, label, font.clone()), ui.spacing().interact_size.y);
        let (id, rect) = ui.allocate_space(size);
        ui.add_space(space::L);
        let target = rect.expand2(vec2(space::S, 0.0));
        let response = ui.interact(target, id, Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, page == current, label));
        if response.clicked() {
            clicked = Some(page);
        }
        let colour = if page == current || response.hovered() { tokens.text } else { tokens.weak_text };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font.clone(), colour);
        if page == current {
            ui.painter().rect_filled(rect.with_min_y(rect.bottom() - UNDERLINE), 1.0, tokens.primary);
        }
        focus_ring(ui, &response, target);
    }
    clicked
}

/// A button with the label of the `current` choice, which opens a list of them all. Returns the one that was clicked.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: T,
    choices: impl IntoIterator<Item: Into<Choice<T>>>,
) -> Option<T> {
    let choices: Vec<Choice<T>> = choices.into_iter().map(Into::into).collect();
    let label = choices.iter().find(|choice| choice.value == current).map_or("", |choice| choice.label);
    let mut clicked = None;
    let button = Button::new((label, Icon::Down.atom())).gap(space::XS);
    let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
        super::style_menu(ui);
        for choice in &choices {
            let is_current = choice.value == current;
            let tick = if is_current { Icon::Tick } else { Icon::Blank };
            let entry = ui.button((tick.atom(), choice.label));
            entry.widget_info(|| WidgetInfo::selected(Role::MenuItemRadio, true, is_current, choice.label));
            if !choice.tip.is_empty() {
                tip(&entry, choice.tip);
            }
            if entry.clicked() {
                clicked = Some(choice.value);
            }
        }
    });
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_label(name);
        node.set_value(label);
    });
    clicked
}

pub fn switch(ui: &mut Ui, is_on: bool, label: &str) -> Response {
    let tokens = theme::tokens(ui);
    let words = ui.painter().layout_no_wrap(label.to_owned(), font(ui), tokens.text);
    let size = vec2(TRACK.x + space::S + words.size().x, ui.spacing().interact_size.y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, ui.is_enabled(), is_on, label));

    let track = Align2::LEFT_CENTER.align_size_within_rect(TRACK, rect);
    let fill = match (is_on, response.hovered()) {
        (true, true) => tokens.primary_hovered,
        (true, false) => tokens.primary,
        (false, true) => tokens.weak_text,
        (false, false) => tokens.switch_off,
    };
    let ends = track.left() + TRACK.y / 2.0..=track.right() - TRACK.y / 2.0;
    let knob = pos2(egui::lerp(ends, ui.ctx().animate_bool(response.id, is_on)), track.center().y);
    ui.painter().rect_filled(track, TRACK.y / 2.0, fill);
    ui.painter().circle_filled(knob, KNOB_RADIUS, tokens.on_primary);
    if response.has_focus() {
        ui.painter().rect_stroke(track.expand(1.0), TRACK.y, (2.0, tokens.accent), StrokeKind::Outside);
    }
    let corner = Align2::RIGHT_CENTER.align_size_within_rect(words.size(), rect).min;
    ui.painter().galley(corner, words, Color32::PLACEHOLDER);
    response
}

fn font(ui: &Ui) -> FontId {
    ui.style().override_font_id.clone().unwrap_or_else(|| TextStyle::Button.resolve(ui.style()))
}
