//! What the program holds at this moment: its arrays or its shift, its other variables and its call stack.

use egui::{Rect, Ui, vec2};

use super::{call_stack, shift, strips, variables};
use crate::app::tabs::learn::{self, LearnTab};
use crate::app::ui::{layout, side_panel, theme};

/// Between the flags and the variables, in ems.
const RULE_HEIGHT: f32 = 0.8;

/// The height in which all of it shows. It is the same at every step of a search.
pub fn height(tab: &LearnTab, width: f32, size: f32) -> f32 {
    let strips = learn::strips::of(tab.lesson(), tab.display());
    let flags = match strips.first() {
        Some(strip) if strip.is_array => strips::arrays_height(&strips, tab.board_size(), width, size),
        Some(_) => shift::HEIGHT * size,
        None => 0.0,
    };
    let rule = if strips.is_empty() { 0.0 } else { RULE_HEIGHT * size };
    let stack = if tab.method().is_complete() { call_stack::HEIGHT * size } else { 0.0 };
    (flags + rule + variables::height(tab, width, size) + stack).ceil() + 1.0
}

pub fn show(tab: &LearnTab, ui: &mut Ui, rect: Rect, size: f32) {
    let mut ui = layout::column_in(ui, "state", rect);
    ui.spacing_mut().item_spacing.y = 0.0;
    side_panel::scrolled(&mut ui, |ui| {
        let branch = tab.branch();
        let strips = learn::strips::of(tab.lesson(), tab.display());
        if let (Some(strip), Some(branch)) = (strips.first(), &branch) {
            if strip.is_array {
                strips::arrays(tab, ui, &strips, size);
            } else {
                shift::show(branch, tab.has_hints, ui, size);
            }
            let (_, rule) = ui.allocate_space(vec2(ui.available_width(), RULE_HEIGHT * size));
            ui.painter().hline(rule.x_range(), rule.top().round() + 2.5, (1.0, theme::tokens(ui).line));
        }
        variables::show(tab, ui, size);
        if let Some(branch) = &branch {
            call_stack::show(tab, branch, ui, size);
        }
    });
}
