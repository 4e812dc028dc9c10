//! The growth of the counts, on a log scale.

use egui::{RichText, Ui};
use egui_plot::{Line, Points};

use super::{CountTab, SizeResult};
use crate::app::ui::{self, theme};

/// More than any axis needs: sizes and powers of ten both end below this.
const MAX_GRID_LINES: u32 = 40;

pub fn show(tab: &CountTab, ui: &mut Ui) {
    let tokens = theme::tokens(ui);
    let series = |count: fn(&SizeResult) -> u128| -> Vec<[f64; 2]> {
        tab.counts
            .rows
            .iter()
            .filter(|(_, row)| count(row) > 0)
            .map(|(&size, row)| [size.into(), (count(row) as f64).log10()])
            .collect()
    };
    ui.horizontal(|ui| {
        ui.label(theme::strong("Growth"));
        ui.label(RichText::new("● solutions").small().color(tokens.accent));
        ui.label(RichText::new("◆ distinct").small().color(tokens.caution));
    });
    let marks = |step: fn(f64) -> f64| {
        move |input: egui_plot::GridInput| {
            let step = step(input.base_step_size);
            let values = (0..=MAX_GRID_LINES)
                .map(|index| f64::from(index) * step)
                .filter(|value| (input.bounds.0..=input.bounds.1).contains(value));
            values.map(|value| egui_plot::GridMark { value, step_size: step * 4.0 }).collect()
        }
    };
    let superscript = |power: f64| {
        (power as u32)
            .to_string()
            .bytes()
            .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0')))
            .collect::<String>()
    };
    let plot = ui::plot(ui, "growth")
        .include_x(0.0)
        .include_x(tab.to.max(8))
        .include_y(0.0)
        .include_y(3.0)
        .x_grid_spacer(marks(|least| (least * 2.0).ceil() * 2.0))
        .y_grid_spacer(marks(|least| (least * 3.0).ceil()))
        .y_axis_formatter(move |mark, _| format!("10{}", superscript(mark.value)));
    let response = plot.show(ui, |plot| {
        for (points, colour, shape) in [
            (series(|row| row.all), tokens.accent, egui_plot::MarkerShape::Circle),
            (series(|row| row.distinct), tokens.caution, egui_plot::MarkerShape::Diamond),
        ] {
            plot.line(Line::new("", points.clone()).color(colour).width(1.5));
            plot.points(Points::new("", points).color(colour).shape(shape).radius(3.5));
        }
    });
    response
        .response
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Plot of the table, on a log scale"));
}
