//! The look of a plot.

use egui::{Sense, Ui};
use egui_plot::Plot;

use super::theme;

/// One that is only to be read: it has no ground, and the pointer does nothing to it.
pub fn plot(ui: &Ui, name: &str) -> Plot<'static> {
    Plot::new(name)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
        .grid_color(theme::tokens(ui).line)
}
