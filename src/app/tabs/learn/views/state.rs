//! The variables of the innermost call, and the call stack. Each keeps its place from step to step.

use egui::{Align2, FontId, Label, Rect, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::code::{CHARACTER_WIDTH, LINE_HEIGHT};
use super::{shift, strips};
use crate::app::tabs::learn::code::Variable;
use crate::app::tabs::learn::methods::Branch;
use crate::app::tabs::learn::{self, LearnTab};
use crate::app::ui::theme;

/// Between two variables, in characters.
const GAP: usize = 2;
/// The call stack is a table of a row and a column for each call. These are in ems.
const STACK_HEIGHT: f32 = 2.0 * LINE_HEIGHT + 0.4;
const STACK_TITLE_WIDTH: f32 = 3.3;
const STACK_NAMES_WIDTH: f32 = 2.2;
const CALL_WIDTH: f32 = 1.7;
/// Two digits and a gap.
const NARROWEST_CALL: f32 = 1.4;

/// Where a variable stands, in characters and lines.
struct Slot {
    column: usize,
    line: usize,
    lines: usize,
}

/// Lays the variables out like words, each with room for its longest value.
fn slots(variables: &[Variable], line_length: usize) -> Vec<Slot> {
    let mut slots = Vec::new();
    let mut column = 0;
    let mut line = 0;
    for variable in variables {
        let length = variable.name.len() + " = ".len() + variable.width;
        if column > 0 && column + length > line_length {
            column = 0;
            line += 1;
        }
        let lines = length.div_ceil(line_length);
        slots.push(Slot { column, line, lines });
        line += lines - 1;
        column += length + GAP;
    }
    slots
}

fn line_length(width: f32, size: f32) -> usize {
    ((width / (size * CHARACTER_WIDTH)) as usize).max(1)
}

fn variables_height(slots: &[Slot], size: f32) -> f32 {
    slots.last().map_or(0, |slot| slot.line + slot.lines) as f32 * size * LINE_HEIGHT
}

/// The height in which all of it shows.
pub fn height(tab: &LearnTab, width: f32, size: f32) -> f32 {
    let stack = if tab.method().is_complete() { STACK_HEIGHT * size } else { 0.0 };
    let variables = variables_height(&slots(&tab.variables(), line_length(width, size)), size);
    let strips = learn::strips::of(tab.lesson(), tab.manner());
    let flags = match strips.first() {
        Some(strip) if strip.is_array => strips::arrays_height(&strips, tab.board_size(), width, size),
        Some(_) => shift::HEIGHT * size,
        None => 0.0,
    };
    (flags + variables + stack).ceil() + 1.0
}

pub fn show(tab: &LearnTab, ui: &mut Ui, mut rect: Rect, size: f32) {
    if let Some(branch) = tab.lesson().branch() {
        call_stack(&branch, ui, rect.with_min_y(rect.bottom() - STACK_HEIGHT * size), size);
        rect.max.y -= STACK_HEIGHT * size;
    }
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).id_salt("variables"));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let strips = learn::strips::of(tab.lesson(), tab.manner());
        match (strips.first(), tab.lesson().branch()) {
            (Some(strip), _) if strip.is_array => strips::arrays(tab, ui, &strips, size),
            (Some(_), Some(branch)) => shift::show(&branch, tab.has_hints, ui, size),
            _ => {}
        }
        let variables = tab.variables();
        let slots = slots(&variables, line_length(rect.width(), size));
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), variables_height(&slots, size)));
        for (variable, slot) in variables.iter().zip(slots) {
            let value = match &variable.value {
                Some(_) if variable.is_hint && !tab.has_hints => "?",
                Some(value) => value,
                None => "–",
            };
            let offset = vec2(slot.column as f32 * CHARACTER_WIDTH, slot.line as f32 * LINE_HEIGHT) * size;
            let text = RichText::new(format!("{} = {value}", variable.name)).font(FontId::monospace(size));
            let text = if variable.value.is_some() { text } else { text.weak() };
            let mut ui = ui.new_child(UiBuilder::new().max_rect(Rect::from_min_max(all.min + offset, all.max)));
            ui.add(Label::new(text).wrap());
        }
    });
}

/// The calls stand side by side, outermost first, so that the deepest stack fits.
fn call_stack(branch: &Branch, ui: &Ui, rect: Rect, size: f32) {
    let tokens = theme::tokens(ui);
    let painter = ui.painter();
    let calls = branch.calls();
    let most_calls = branch.size as f32 + 1.0;
    let size = size.min(rect.width() / (STACK_NAMES_WIDTH + NARROWEST_CALL * most_calls)).floor();
    let has_title = rect.width() / size >= STACK_TITLE_WIDTH + STACK_NAMES_WIDTH + NARROWEST_CALL * most_calls;
    let names_left = rect.left() + if has_title { STACK_TITLE_WIDTH * size } else { 0.0 };
    let calls_left = names_left + STACK_NAMES_WIDTH * size;
    let call_width = (CALL_WIDTH * size).min((rect.right() - calls_left) / most_calls);
    let middles = [1.5, 0.5].map(|lines| rect.bottom() - lines * LINE_HEIGHT * size);

    for (middle, (title, name)) in middles.into_iter().zip([("Call", "row"), ("stack", "col")]) {
        if has_title {
            painter.text(pos2(rect.left(), middle), Align2::LEFT_CENTER, title, theme::bold(size), tokens.weak_text);
        }
        painter.text(pos2(names_left, middle), Align2::LEFT_CENTER, name, FontId::monospace(size), tokens.weak_text);
    }
    let mut spoken = Vec::new();
    for (depth, &call) in calls.iter().enumerate() {
        let column = branch.node().get(depth).map_or("–".to_owned(), |square| square.column.to_string());
        let row = call.to_string();
        spoken.push(format!("row {row}, col {column}"));
        let left = calls_left + depth as f32 * call_width;
        let cell = Rect::from_min_max(
            pos2(left, rect.bottom() - 2.0 * LINE_HEIGHT * size),
            pos2(left + call_width - 1.0, rect.bottom()),
        );
        let is_innermost = depth + 1 == calls.len();
        let (fill, ink) =
            if is_innermost { (tokens.primary, tokens.on_primary) } else { (tokens.control, tokens.text) };
        painter.rect_filled(cell, 3.0, fill);
        for (middle, text) in middles.into_iter().zip([row, column]) {
            painter.text(pos2(cell.center().x, middle), Align2::CENTER_CENTER, text, FontId::monospace(size), ink);
        }
    }
    let response = ui.interact(rect, ui.scope_id().with("call stack"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("Call stack: {}", spoken.join("; "))));
    response.on_hover_text("The calls of solve that have not returned. The variables are those of the last.");
}
