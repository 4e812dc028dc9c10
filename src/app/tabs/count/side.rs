//! The side panel: what to count, and the plot.

use egui::{Align, Layout, Ui};

use super::{Command, View, plot};
use crate::app::tabs::Tab;
use crate::app::ui::theme::space;
use crate::app::ui::{self, inputs, layout, side_panel};
use crate::count::MAX_EMPTY_SIZE;
use crate::task;

const PLOT_IS_CHOSEN: &str = "the plot is chosen";

/// A low window has no room for both, and segments choose between them.
pub fn is_plot_in_tables_place(ui: &Ui) -> bool {
    layout::is_low(ui) && layout::remembered(ui, PLOT_IS_CHOSEN, false)
}

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = space::XS;
    ui.heading("Count the solutions");
    ui.label(ui::paragraph(ui, "Every count is computed here, and checked against the published one (OEIS)."));
    ui.spacing_mut().item_spacing.y = space::S;
    ui.add_space(space::S);
    steppers(view, ui);
    ui.add_space(space::XS);
    side_panel::divider(ui);
    if !layout::is_low(ui) {
        return plot::show(view.tab, ui);
    }
    let shows_plot = is_plot_in_tables_place(ui);
    if let Some(chosen) = ui::segments(ui, [(false, "Table"), (true, "Plot")], |is_plot| is_plot == shows_plot) {
        layout::remember(ui, PLOT_IS_CHOSEN, chosen);
        ui.ctx().request_repaint();
    }
}

fn steppers(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let sizes = 1..=MAX_EMPTY_SIZE;
    let steppers = [
        ("First size", tab.from, sizes.clone(), Command::SetFrom as fn(u32) -> Command),
        ("Last size", tab.to, sizes, Command::SetTo),
        ("Threads", tab.threads().get() as u32, 1..=task::cores().get() as u32, Command::SetThreads),
    ];
    for (label, value, range, command) in steppers {
        ui.horizontal(|ui| {
            ui.label(label);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if !tab.is_enabled(&command(value)) {
                    ui.disable();
                }
                let changed = inputs::stepper(ui, label, value, &range);
                view.commands.extend(changed.filter(|&value| value > 0).map(command));
            });
        });
    }
}
