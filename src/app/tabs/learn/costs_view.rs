//! The counters, and what each way of searching costs.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::summary::MAX_COSTED_SIZE;
use super::{LearnTab, Version, view};
use crate::app::ui::{self, theme};
use crate::words::grouped;

pub fn counters(tab: &LearnTab, ui: &mut Ui) {
    let counters = tab.trace.counters();
    // With bitmasks, only safe squares are ever tried.
    let tried = if tab.version == Version::Masks { counters.placed } else { counters.tried };
    let all = [
        (tried, "squares tried"),
        (counters.placed, "queens placed"),
        (counters.backtracks, "backtracks"),
        (counters.solutions, "solutions"),
    ];
    ui.columns(all.len(), |columns| {
        for (ui, (count, name)) in columns.iter_mut().zip(all) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                let number = ui.add(Label::new(theme::strong(grouped(count))).truncate());
                ui.ctx().accesskit_node_builder(number.id, |node| node.set_value(format!("{} {name}", grouped(count))));
                ui.add(Label::new(RichText::new(name).small().weak()).truncate());
            });
        }
    });
}

pub fn show(tab: &LearnTab, ui: &mut Ui) {
    if view::is_short(ui) {
        counters(tab, ui);
        ui.separator();
    }
    let size = tab.trace.size();
    let Some(costs) = tab.summary.as_ref().map(|summary| summary.costs) else {
        ui::note(ui, format!("The costs of a whole search are measured up to {MAX_COSTED_SIZE}×{MAX_COSTED_SIZE}."));
        return;
    };
    let any_square = u128::from(size).pow(size);
    let permutations = (1..=u128::from(size)).product();
    for (method, power, count, unit) in [
        ("Brute force, N", "N", any_square, "boards"),
        ("Brute force, N!", "", permutations, "boards"),
        ("Scan", "", costs.comparisons, "comparisons"),
        ("Arrays", "", costs.tried, "squares tried"),
        ("Bitmasks", "", costs.placed, "squares tried"),
    ] {
        let size = vec2(ui.available_width().min(380.0) - 8.0, 18.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.label(RichText::new(method).size(13.0));
            // The typeface has no superscript capitals.
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| ui.label(RichText::new(power).size(9.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let unit = ui.label(RichText::new(unit).size(13.0).weak());
                ui.add_space((86.0 - unit.rect.width()).max(4.0));
                ui.label(RichText::new(grouped(count)).font(theme::bold(13.0)));
            });
        });
    }
    let saving = match any_square / costs.placed {
        0 | 1 => String::new(),
        times => format!(", so the search visits 1 position for every {} boards of brute force", grouped(times)),
    };
    let bound = "Each row has one free column fewer than the last, so the time is bounded by O(N!).";
    ui::note(ui, format!("Pruning drops a board at its first clash{saving}. {bound}"));
}
