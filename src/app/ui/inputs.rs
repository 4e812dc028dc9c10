//! Typing and dragging numbers.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Key, Rect, Response, Role, Sense, Stroke, TextEdit, Ui, WidgetInfo, accesskit, pos2, vec2};

use super::theme::{self, RADIUS};
use super::{Icon, layout};

pub const SLIDER_HEIGHT: f32 = 20.0;
/// A field grows with what is typed, up to this.
const MAX_DIGITS_SHOWN: usize = 16;
/// Enough for any `u128`.
const MAX_DIGITS: usize = 40;
/// With more marks than this on a slider, bold ones would drown the slider.
const MAX_BOLD_MARKS: usize = 20;

/// A field that shows `value`, or the `placeholder` if that is empty. What is typed applies on Enter.
///
/// `Some(None)` is text that is no whole number.
pub fn number_field(ui: &mut Ui, label: &str, value: &str, placeholder: &str, digits: usize) -> Option<Option<u128>> {
    let width = |text: &str| 18.0 + 8.8 * digits.max(text.chars().count().min(MAX_DIGITS_SHOWN)).max(2) as f32;
    let typed = framed(ui, |ui| field(ui, label, value, placeholder, width))?;
    Some(typed.replace([',', ' ', '_'], "").parse().ok())
}

/// A field that keeps what is typed into it, and shows its `placeholder` while that is nothing.
///
/// Given a `fresh` text, it starts again from that, with the caret at the end and nothing to undo.
pub fn text_field(ui: &mut Ui, label: &str, placeholder: &str, fresh: Option<String>) -> (Response, String) {
    let id = ui.scope_id().with(label);
    if fresh.is_some() {
        TextEditState::default().store(ui.ctx(), id);
    }
    let mut text = fresh.unwrap_or_else(|| layout::remembered(ui, label, String::new()));
    let field = TextEdit::singleline(&mut text).id(id).hint_text(placeholder);
    let response = framed(ui, |ui| ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0))));
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(label));
    layout::remember(ui, label, text.clone());
    (response, text)
}

/// Whether Enter has just ended the typing in a `field`.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

fn field(ui: &mut Ui, label: &str, value: &str, placeholder: &str, width: impl Fn(&str) -> f32) -> Option<String> {
    let id = ui.scope_id().with(label);
    let was_focused = ui.memory(|memory| memory.had_focus_last_frame(id));
    let typed = if was_focused { ui.data(|data| data.get_temp::<String>(id)) } else { None };
    let mut text = typed.unwrap_or_else(|| value.to_owned());
    let width = width(&text);
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .hint_text(placeholder)
        .char_limit(MAX_DIGITS)
        .align(egui::Align2::CENTER_CENTER);
    let height = ui.spacing().interact_size.y;
    let mut output = field.margin(vec2(2.0, 2.0)).desired_width(width).min_size(vec2(0.0, height)).show(ui);
    let has_gained_focus = output.response.gained_focus();
    let is_entered = is_entered(&output.response);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(label));
    if has_gained_focus || (output.response.clicked() && text == value) {
        output
            .state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        output.state.store(ui.ctx(), id);
    }
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    if is_entered && !text.trim().is_empty() { Some(text) } else { None }
}

/// − [value] +, which gives the new value. Typed text that is no number gives 0, which is in no range.
pub fn stepper(ui: &mut Ui, label: &str, value: u32, range: &std::ops::RangeInclusive<u32>) -> Option<u32> {
    const FIELD_WIDTH: f32 = 40.0;
    let height = ui.spacing().interact_size.y;
    let (_, track) = ui.allocate_space(vec2(2.0 * height + FIELD_WIDTH, height));
    ui.painter().rect_filled(track, RADIUS, theme::tokens(ui).control);
    let mut ui = layout::row_in(ui, label, track);
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.visuals_mut().text_edit_bg_color = Some(theme::tokens(&ui).control);
    let step = |ui: &mut Ui, icon: Icon, name: &str, to: u32| {
        let name = format!("{name} {}", label.to_lowercase());
        let button = ui.add_enabled_ui(range.contains(&to), |ui| super::icon_button(ui, icon, &name));
        button.inner.clicked().then_some(to)
    };
    let less = step(&mut ui, Icon::Minus, "Decrease", value - 1);
    let typed = field(&mut ui, label, &value.to_string(), "", |_| FIELD_WIDTH);
    let more = step(&mut ui, Icon::Plus, "Increase", value + 1);
    less.or(typed.map(|typed| typed.trim().parse().unwrap_or(0))).or(more)
}

/// Gives the fields in `contents` a ground and an edge. A stepper's has neither.
fn framed<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let tokens = theme::tokens(ui);
    let usual_style = ui.style().clone();
    let visuals = ui.visuals_mut();
    visuals.text_edit_bg_color = Some(tokens.surface);
    visuals.widgets.inactive.bg_stroke = Stroke::new(1.0, tokens.line);
    visuals.widgets.hovered.bg_stroke = Stroke::new(1.0, tokens.weak_text);
    let result = contents(ui);
    ui.set_style(usual_style);
    result
}

/// A slider over whole numbers from 0 to `last`, with ticks at `marks`. It gives the value that it was moved to.
pub fn slider(ui: &mut Ui, label: &str, width: f32, value: u128, last: u128, marks: &[u128]) -> Option<u128> {
    const HANDLE: f32 = 7.0;
    let (rect, response) = ui.allocate_exact_size(
        vec2(width, SLIDER_HEIGHT),
        if last > 0 { Sense::click_and_drag() } else { Sense::hover() },
    );
    let rail = rect.shrink2(vec2(HANDLE + 2.0, 8.0));
    let mut moved = value;
    if let Some(pointer) = response.interact_pointer_pos() {
        moved = (f64::from(((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0)) * last as f64).round() as u128;
    }
    let has_focus = response.has_focus();
    ui.input(|input| {
        let count = |key, action| {
            (usize::from(has_focus) * input.num_presses(key) + input.num_accesskit_action_requests(response.id, action))
                as u128
        };
        moved = (moved + count(Key::ArrowRight, accesskit::Action::Increment))
            .saturating_sub(count(Key::ArrowLeft, accesskit::Action::Decrement));
        if has_focus && input.key_pressed(Key::Home) {
            moved = 0;
        } else if (has_focus && input.key_pressed(Key::End)) || moved > last {
            moved = last;
        }
    });
    super::claim_arrows(&response, false);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, last > 0, label));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_numeric_value(moved as f64 + 1.0);
        node.set_min_numeric_value(1.0);
        node.set_max_numeric_value(last as f64 + 1.0);
        node.add_action(accesskit::Action::Increment);
        node.add_action(accesskit::Action::Decrement);
    });

    let tokens = theme::tokens(ui);
    let painter = ui.painter();
    let x = |value: u128| rail.left() + rail.width() * (value as f64 / last.max(1) as f64) as f32;
    painter.rect_filled(rail, 2.0, tokens.control_hovered);
    if last > 0 {
        painter.rect_filled(Rect::from_min_max(rail.min, pos2(x(moved), rail.bottom())), 2.0, tokens.primary);
        let is_crowded = marks.len() > MAX_BOLD_MARKS;
        let stroke = if is_crowded { (1.0, tokens.good.gamma_multiply(0.55)) } else { (2.0, tokens.good) };
        for &mark in marks {
            painter.vline(x(mark), rect.top() + 2.0..=rail.top() - 1.5, stroke);
        }
        let centre = pos2(x(moved), rail.center().y);
        painter.circle(centre, HANDLE, tokens.primary, Stroke::new(2.0, tokens.surface));
        if has_focus {
            painter.circle_stroke(centre, HANDLE + 2.0, Stroke::new(2.0, tokens.accent));
        }
    }
    (moved != value).then_some(moved)
}
