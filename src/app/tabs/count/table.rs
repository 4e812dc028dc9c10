//! The table of counts, each beside its published value.

use egui::{Align, Label, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder};

use super::{CountTab, Row};
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, Icon, layout};
use crate::count::published;
use crate::words::grouped;

const SIZE_WIDTH: f32 = 26.0;
const TIME_WIDTH: f32 = 80.0;
/// For the tick or cross beside a published value.
const SIGN_WIDTH: f32 = 22.0;
/// Between the five columns, and for the scroll bar.
const GAPS: f32 = 4.0 * 8.0 + 12.0;

fn time(seconds: f64) -> String {
    match seconds {
        ..0.0001 => "< 0.1 ms".to_owned(),
        ..0.01 => format!("{:.1} ms", seconds * 1000.0),
        ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        ..120.0 => format!("{seconds:.1} s"),
        ..7200.0 => format!("{:.1} min", seconds / 60.0),
        _ => format!("{:.1} h", seconds / 3600.0),
    }
}

pub fn show(tab: &CountTab, ui: &mut Ui) {
    let rows = Vec::from_iter(&tab.counts.rows);
    if rows.is_empty() && tab.counts.queue.is_empty() {
        let hint = "Start counts the solutions of each size, and lists them here.";
        ui.place(ui.max_rect().with_min_y(ui.max_rect().top() + CONTROL), Label::new(RichText::new(hint).weak()));
    }
    let newest = tab.counts.queue.first().map_or(tab.to, |size| size - 1);
    let has_grown = layout::has_changed(ui, "counted", (rows.len(), tab.counts.queue.len()));
    let number = (ui.available_width() - SIZE_WIDTH - TIME_WIDTH - SIGN_WIDTH - GAPS) / 3.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut table = TableBuilder::new(ui)
        .column(Column::exact(SIZE_WIDTH))
        .columns(Column::exact(number).clip(true), 2)
        .column(Column::exact(TIME_WIDTH))
        .column(Column::exact(number + SIGN_WIDTH).clip(true))
        .cell_layout(Layout::right_to_left(Align::Center))
        .striped(true)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .max_scroll_height(f32::INFINITY)
        .animate_scrolling(false);
    if let Some(index) = rows.iter().position(|&(&size, _)| size == newest).filter(|_| has_grown) {
        table = table.scroll_to_row(index, None);
    }
    let titles = ["N", "Solutions", "Distinct", "Time", "Published"];
    let table = table.header(CONTROL, |mut header| {
        for title in titles {
            header.col(|ui| {
                ui.label(theme::strong(title).weak());
            });
        }
    });
    table.body(|body| {
        body.rows(26.0, rows.len(), |mut row| {
            let (&size, &counted) = rows[row.index()];
            let Row { all, distinct, seconds } = counted;
            for text in [
                theme::strong(size.to_string()),
                RichText::new(grouped(all)),
                RichText::new(grouped(distinct)),
                RichText::new(time(seconds)).weak(),
            ] {
                row.col(|ui| {
                    ui.label(text);
                });
            }
            row.col(|ui| comparison(ui, size, counted));
        });
    });
}

fn comparison(ui: &mut Ui, size: u32, counted: Row) {
    let Some(published) = published(size) else {
        ui.weak("none yet");
        return;
    };
    let tokens = theme::tokens(ui);
    let agrees = published.all == counted.all && published.distinct == counted.distinct;
    let (icon, colour, verdict) =
        if agrees { (Icon::Tick, tokens.good, "agrees") } else { (Icon::Cross, tokens.bad, "differs") };
    ui::icon(ui, icon, colour);
    let value = grouped(published.all);
    let label = ui.weak(&value);
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(format!("published {value}, {verdict}")));
}
