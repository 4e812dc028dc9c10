//! How the tab looks: empty, with one output, and with a class.

mod class;
mod detail;
mod empty;
mod text;
mod verdict;

use egui::{CentralPanel, Ui};

use super::command::GOALS;
use super::{Command, Output, View};
use crate::app::tabs::outbox::Import;
use crate::app::ui::theme::space;
use crate::app::ui::{self, Icon, inputs, layout};

/// On a wider screen the labels would be far from their lines.
const MAX_WIDTH: f32 = 1400.0;
/// What the assignment's row needs to have its label, and to have Paste and Open.
const WIDTH_FOR_LABEL: f32 = 820.0;
const WIDTH_FOR_BUTTONS: f32 = 600.0;
const TEXT_SHARE: f32 = 0.55;

pub fn show(view: &mut View, ui: &mut Ui) {
    CentralPanel::no_frame().frame(layout::page(ui)).show(ui, |ui| {
        let is_low = layout::is_low(ui);
        let margin = if is_low { 0.0 } else { space::M };
        let room = ui.available_rect_before_wrap();
        let sides = ((room.width() - MAX_WIDTH) / 2.0).max(margin).floor();
        let ui = &mut layout::column_in(ui, "page", room.shrink2([sides, 0.0].into()));
        ui.spacing_mut().item_spacing.y = if is_low { space::S } else { space::M };
        ui.horizontal(|ui| assignment(view, ui));
        match (view.tab.output(), &view.tab.contents.class) {
            (Some(output), table) => {
                if let Some(table) = table {
                    ui.horizontal(|ui| class::student_row(view, ui, table));
                }
                self::output(view, ui, output);
            }
            (None, Some(table)) => class::show(view, ui, table),
            (None, None) => empty::show(view, ui),
        }
    });
}

/// Runs `contents` from the left, in the last `width` of a row, so that Tab meets them in the order that they are read.
fn at_right(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let row = ui.max_rect().with_min_x(ui.max_rect().right() - width);
    contents(&mut layout::row_in(ui, "right", row));
}

fn assignment(view: &mut View, ui: &mut Ui) {
    const BUTTON_WIDTH: f32 = 64.0;

    let tab = view.tab;
    let width = ui.available_width();
    if width >= WIDTH_FOR_LABEL {
        ui.weak("The assignment");
    } else {
        ui.spacing_mut().button_padding.x = space::XS;
    }
    view.segments(ui, tab.assignment.goal, GOALS, Command::SetGoal);
    ui.weak("of size");
    let size = tab.assignment.reading.size;
    let shown = size.map(|size| size.to_string()).unwrap_or_default();
    if let Some(typed) = inputs::number_field(ui, "Size asked for", &shown, "any", 3) {
        // Text that is no size gives 0, which is refused with the range.
        view.send(Command::SetSize(Some(typed.and_then(|size| size.try_into().ok()).unwrap_or(0))));
    }
    if size.is_some() {
        ui::tip(&view.icon_button(ui, Command::SetSize(None), Icon::Cross), "Judge each board at its own size");
    }
    let is_empty = tab.output().is_none() && tab.contents.class.is_none();
    if is_empty || width < WIDTH_FOR_BUTTONS {
        return;
    }
    at_right(ui, 2.0 * BUTTON_WIDTH + space::S, |ui| {
        ui.spacing_mut().button_padding.x = space::XS;
        for (label, import) in [("Paste", Import::Clipboard), ("Open…", Import::Files)] {
            view.send_on_click(
                ui.add_sized([BUTTON_WIDTH, ui.spacing().interact_size.y], egui::Button::new(label)),
                Command::Import(import),
            );
        }
    });
}

fn output(view: &mut View, ui: &mut Ui, output: &Output) {
    verdict::show(view, ui, output);
    let room = ui.available_rect_before_wrap();
    if output.row_count() == 0 {
        return detail::show(view, &mut layout::column_in(ui, "detail", room), output);
    }
    let (left, right) = room.split_left_right_at_fraction(TEXT_SHARE);
    let gap = if layout::is_low(ui) { space::M } else { 2.0 * space::L };
    text::show(view, &mut layout::column_in(ui, "text", left), output);
    detail::show(view, &mut layout::column_in(ui, "detail", right.with_min_x(right.left() + gap)), output);
}
