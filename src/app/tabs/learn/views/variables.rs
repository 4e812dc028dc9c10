//! The variables of the innermost call, as a table in which each keeps its place from step to step.

use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::listing::CHARACTER_WIDTH;
use crate::app::tabs::learn::code::Variable;
use crate::app::tabs::learn::{LearnTab, Version};
use crate::app::ui::{layout, theme};
use crate::methods::Method;

/// Between two variables, in characters.
const GAP: usize = 3;
/// In ems.
const LINE_HEIGHT: f32 = 1.35;
/// Between two rows of variables, in lines, so that a name is not read with the value above it.
const ROW_GAP: f32 = 0.3;

/// Where a variable stands, in characters and lines. Its name has the first line, and its value the others.
struct Slot {
    column: usize,
    line: f32,
    lines: usize,
}

/// The values at the moment on show, and at the one that was shown before it.
#[derive(Clone, Default)]
struct Memory {
    moment: Option<((Method, Version, u32), u128)>,
    values: Vec<Variable>,
    earlier: Vec<Variable>,
}

/// Lays the variables out like words, each with room for its longest value.
fn slots(variables: &[Variable], width: f32, size: f32) -> Vec<Slot> {
    let line_length = ((width / (size * CHARACTER_WIDTH)) as usize).max(1);
    let mut slots: Vec<Slot> = Vec::new();
    let mut column = 0;
    let mut line = 0.0;
    for variable in variables {
        let length = variable.name.len().max(variable.width);
        if column > 0 && column + length > line_length {
            column = 0;
            line = lines_of(&slots) + ROW_GAP;
        }
        slots.push(Slot { column, line, lines: 1 + length.div_ceil(line_length) });
        column += length + GAP;
    }
    slots
}

fn lines_of(slots: &[Slot]) -> f32 {
    slots.last().map_or(0.0, |slot| slot.line + slot.lines as f32)
}

pub fn height(tab: &LearnTab, width: f32, size: f32) -> f32 {
    lines_of(&slots(&tab.variables(), width, size)) * LINE_HEIGHT * size
}

pub fn show(tab: &LearnTab, ui: &mut Ui, size: f32) {
    let tokens = theme::tokens(ui);
    let variables = tab.variables();
    let earlier = earlier_values(tab, ui, &variables);
    let width = ui.available_width();
    let (_, all) = ui.allocate_space(vec2(width, height(tab, width, size)));
    for (index, (variable, slot)) in variables.iter().zip(slots(&variables, width, size)).enumerate() {
        let is_hidden = variable.is_hint && !tab.has_hints;
        let (value, is_known) = match &variable.value {
            Some(_) if is_hidden => ("?", false),
            Some(value) => (value.as_str(), true),
            None => ("–", false),
        };
        let has_changed = is_known && earlier.get(index).is_some_and(|earlier| earlier.value != variable.value);
        let colour = match (is_known, has_changed) {
            (true, true) => tokens.accent,
            (true, false) => tokens.text,
            (false, _) => tokens.weak_text,
        };
        let corner = all.min + vec2(slot.column as f32 * CHARACTER_WIDTH, slot.line * LINE_HEIGHT) * size;
        let font = FontId::monospace(size);
        let name = ui.painter().text(corner, Align2::LEFT_TOP, variable.name, font.clone(), tokens.weak_text);
        let galley = ui.painter().layout(value.to_owned(), font, colour, all.right() - corner.x);
        let place = Rect::from_min_size(corner + vec2(0.0, LINE_HEIGHT * size), galley.size());
        if has_changed {
            ui.painter().rect_filled(place.expand2(vec2(size / 4.0, 1.0)), 3.0, tokens.accent_wash);
        }
        ui.painter().galley(place.min, galley, colour);
        ui.interact(name.union(place), ui.scope_id().with(variable.name), Sense::hover()).widget_info(|| {
            let news = if has_changed { ", changed" } else { "" };
            WidgetInfo::labeled(Role::Label, true, format!("{} = {value}{news}", variable.name))
        });
    }
}

/// Those of the moment that was shown before this one, as in a debugger. Another program has none to compare with.
fn earlier_values(tab: &LearnTab, ui: &Ui, variables: &[Variable]) -> Vec<Variable> {
    let mut memory = layout::remembered(ui, "variables", Memory::default());
    let program = (tab.method(), tab.version, tab.board_size());
    // A question and its answer are one moment.
    let moment = Some((program, tab.lesson().steps() + u128::from(tab.question().is_some())));
    if memory.moment != moment {
        let is_same_program = memory.moment.is_some_and(|(earlier, _)| earlier == program);
        memory.earlier = if is_same_program { memory.values } else { Vec::new() };
    }
    let earlier = memory.earlier.clone();
    layout::remember(ui, "variables", Memory { moment, values: variables.to_vec(), earlier: memory.earlier });
    earlier
}
