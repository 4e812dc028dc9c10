//! The calls of `solve` that have not returned, outermost first, and the one that the latest step makes.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::tabs::learn::methods::{Branch, StepKind};
use crate::app::tabs::learn::{LearnTab, Version};
use crate::app::ui::theme;
use crate::methods::Method;

/// In ems.
pub const HEIGHT: f32 = 1.9;

pub fn show(tab: &LearnTab, branch: &Branch, ui: &mut Ui, size: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT * size), Sense::hover());
    let is_calling = tab.lesson().label(tab.display()) == StepKind::ChooseAndExplore;
    // The `solve` of Bitmasks is not told its row.
    let has_argument = tab.method() != Method::Backtracking || tab.version != Version::Masks;
    let name = |row: u32, is_whole: bool| match (has_argument, is_whole) {
        (true, true) => format!("solve({row})"),
        (true, false) => format!("({row})"),
        (false, true) => format!("row {row}"),
        (false, false) => row.to_string(),
    };
    let calls: Vec<String> = (0..).zip(branch.calls()).map(|(depth, row)| name(row, depth == 0)).collect();
    let callee = is_calling.then(|| name(branch.next_row(), true));

    // Short of room, the calls after the first give way one by one.
    let shortened = |left_out: usize| {
        let mut calls = calls.clone();
        if left_out > 0 {
            calls.splice(1..=left_out, ["…".to_owned()]);
        }
        ui.painter().layout_job(line(ui, &calls, callee.as_deref(), size))
    };
    let most_left_out = calls.len().saturating_sub(2);
    let fitting = (0..most_left_out).map(shortened).find(|galley| galley.size().x <= rect.width());
    let galley = fitting.unwrap_or_else(|| shortened(most_left_out));
    ui.painter().galley(rect.left_bottom() - vec2(0.0, galley.size().y), galley, theme::tokens(ui).text);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, line(ui, &calls, callee.as_deref(), size).text));
}

/// The call whose variables are shown is bold, and its `callee` is marked as a change is.
fn line(ui: &Ui, calls: &[String], callee: Option<&str>, size: f32) -> LayoutJob {
    let tokens = theme::tokens(ui);
    let plain = TextFormat::simple(FontId::proportional(size), tokens.text);
    let weak = TextFormat { color: tokens.weak_text, ..plain.clone() };
    let mut job = LayoutJob::single_section("Call stack: ".to_owned(), weak.clone());
    for (depth, call) in calls.iter().enumerate() {
        if depth + 1 == calls.len() {
            job.append(call, 0.0, TextFormat::simple(theme::bold(size), tokens.text));
        } else {
            job.append(call, 0.0, plain.clone());
            job.append(" › ", 0.0, weak.clone());
        }
    }
    if let Some(callee) = callee {
        job.append(" calls ", 0.0, weak);
        job.append(
            callee,
            0.0,
            TextFormat { color: tokens.accent, background: tokens.accent_wash, expand_bg: 2.0, ..plain },
        );
    }
    job
}
