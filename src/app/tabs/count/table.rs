//! The table of counts, each beside its published value.

use egui::{Align, Label, Layout, Response, RichText, Role, Sense, Ui, WidgetInfo};
use egui_extras::{Column, TableBuilder};

use super::{Command, SizeResult, View};
use crate::app::ui::theme::{self, SMALL_CONTROL, space, text};
use crate::app::ui::{self, Icon, layout};
use crate::count::published;
use crate::words::grouped;

const SIZE_WIDTH: f32 = 36.0;
const TIME_WIDTH: f32 = 68.0;
/// For the tick or cross beside a published value.
const SIGN_WIDTH: f32 = 24.0;
/// Between the five columns, and for the scroll bar.
const GAPS: f32 = 4.0 * space::S + space::M;
/// A narrower table has only the tick or the cross of a published value.
const WIDTH_FOR_PUBLISHED: f32 = 640.0;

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

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let rows = Vec::from_iter(&tab.counts.rows);
    if rows.is_empty() && tab.counts.queue.is_empty() {
        let hint = "Start counts the solutions of each size, and lists them here.";
        ui.place(ui.max_rect(), Label::new(RichText::new(hint).weak()).wrap());
        return;
    }
    let newest = tab.counts.queue.first().map_or(tab.to, |size| size - 1);
    let has_grown = layout::has_changed(ui, "counted", (rows.len(), tab.counts.queue.len()));
    let has_published = ui.available_width() >= WIDTH_FOR_PUBLISHED;
    let numbers = if has_published { 3.0 } else { 2.0 };
    let time_width = if has_published { 2.0 * TIME_WIDTH } else { TIME_WIDTH };
    let number = (ui.available_width() - SIZE_WIDTH - time_width - SIGN_WIDTH - GAPS) / numbers;
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut table = TableBuilder::new(ui)
        .column(Column::exact(SIZE_WIDTH))
        .columns(Column::exact(number).clip(true), 2)
        .column(Column::exact(time_width))
        .column(Column::exact(SIGN_WIDTH + if has_published { number } else { 0.0 }).clip(true))
        .cell_layout(Layout::right_to_left(Align::Center))
        .sense(Sense::CLICK)
        .striped(true)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .max_scroll_height(f32::INFINITY)
        .animate_scrolling(false);
    if has_grown {
        table = table.scroll_to_row(rows.partition_point(|&(&size, _)| size <= newest).saturating_sub(1), None);
    }
    let titles = ["Size", "Solutions", "Distinct", "Time", if has_published { "Published" } else { "" }];
    let table = table.header(SMALL_CONTROL, |mut header| {
        for title in titles {
            let (_, cell) = header.col(|ui| {
                ui.label(theme::strong(title).size(text::NOTE).weak());
            });
            if title == "Distinct" {
                ui::tip(&cell, "Turned and mirrored copies count as one");
            }
        }
    });
    table.body(|mut body| {
        for (&size, &counted) in rows {
            body.row(SMALL_CONTROL, |mut row| {
                let mut is_chosen = false;
                row.col(|ui| is_chosen = size_button(ui, size).clicked());
                let SizeResult { all, distinct, seconds } = counted;
                for words in
                    [RichText::new(grouped(all)), RichText::new(grouped(distinct)), RichText::new(time(seconds)).weak()]
                {
                    row.col(|ui| {
                        ui.label(words);
                    });
                }
                row.col(|ui| comparison(ui, size, counted, has_published));
                if is_chosen || row.response().clicked() {
                    view.send(Command::OpenInSolutions(size));
                }
            });
        }
    });
}

/// The pointer has the whole row, and the keyboard has this.
fn size_button(ui: &mut Ui, size: u32) -> Response {
    ui.spacing_mut().button_padding.x = space::XS;
    ui.spacing_mut().interact_size.y = SMALL_CONTROL - space::XS;
    let name = format!("Open {size}×{size} in Solutions");
    let response = ui::link(ui, &size.to_string());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui::tip(&response, &name);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

fn comparison(ui: &mut Ui, size: u32, counted: SizeResult, has_room: bool) {
    let Some(published) = published(size) else {
        ui.weak(if has_room { "none yet" } else { "" });
        return;
    };
    let tokens = theme::tokens(ui);
    let agrees = published.all == counted.all && published.distinct == counted.distinct;
    let (icon, colour, verdict) =
        if agrees { (Icon::Tick, tokens.good, "agrees") } else { (Icon::Cross, tokens.bad, "differs") };
    ui::icon(ui, icon, colour);
    let value = grouped(published.all);
    let label = ui.weak(if has_room { &value } else { "" });
    ui::read_as(&label, format!("published {value}, {verdict}"));
}
