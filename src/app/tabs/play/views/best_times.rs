//! The table of best times, by size and level.

use std::collections::BTreeSet;

use egui::{Grid, Ui};

use crate::app::tabs::play::View;
use crate::app::tabs::play::attempt::clock_face;
use crate::app::ui::{self, theme};
use crate::solve::Level;

pub fn show(view: &mut View, ui: &mut Ui) {
    let records = &view.tab.scorer.records;
    let daily_sizes = Level::ALL.iter().map(|level| level.daily_size());
    let sizes: BTreeSet<u32> = records.sizes_with_best_times().chain(daily_sizes).collect();
    let column_width = ui.available_width() / (1 + Level::ALL.len()) as f32 - ui.spacing().item_spacing.x;
    Grid::new("best times").min_col_width(column_width).min_row_height(0.0).show(ui, |ui| {
        ui.weak("Size");
        for &level in Level::ALL {
            ui.weak(level.label());
        }
        ui.end_row();
        for size in sizes {
            ui.label(format!("{size}×{size}"));
            for &level in Level::ALL {
                match records.best_time(size, level) {
                    Some(time) => ui.label(theme::strong(clock_face(time))),
                    None => ui.weak("–"),
                };
            }
            ui.end_row();
        }
    });
    ui::note(ui, "A best time needs a first attempt, with no help.");
}
