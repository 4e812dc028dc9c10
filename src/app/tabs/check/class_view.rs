//! The table of a class: a file a row, with its verdict.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Button, CentralPanel, Color32, FontId, Rect, Role, ScrollArea, Ui, WidgetInfo, vec2};

use super::class::ClassTable;
use super::header::sign_and_colour;
use super::{Command, View};
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, layout};
use crate::grade::Row;
use crate::words::sentence;

const PADDING: f32 = 8.0;
const SIGN_WIDTH: f32 = 24.0;
/// Room for "Unreadable" in bold.
const VERDICT_WIDTH: f32 = 96.0;
const NAME_SHARE: f32 = 0.3;

pub fn show(view: &mut View, ui: &mut Ui, table: &ClassTable) {
    CentralPanel::no_frame().frame(layout::page(ui)).show(ui, |ui| {
        layout::bottom_bar(ui, |ui| {
            layout::centred(ui, "buttons", |ui| {
                view.button(ui, Command::ExportTable);
            });
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        let rows = &table.class.rows;
        ScrollArea::vertical().id_salt("class").auto_shrink(false).show_rows(ui, CONTROL, rows.len(), |ui, shown| {
            for index in shown {
                if ui.push_id(index, |ui| row(ui, &rows[index])).inner {
                    view.send(Command::OpenRow(index));
                }
            }
        });
    });
}

/// Returns whether it was pressed.
fn row(ui: &mut Ui, row: &Row) -> bool {
    let response = ui.add(Button::selectable(false, "").min_size(vec2(ui.available_width(), CONTROL)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, row));
    ui::tip(&response, &row.to_string());
    // Only rows in sight exist, so the keyboard needs those around it brought in.
    if response.gained_focus() {
        response.scroll_to_me(Some(Align::Center));
    }
    let tokens = theme::tokens(ui);
    let (sign, colour) = sign_and_colour(row.verdict, ui);
    let room = response.rect.shrink2(vec2(PADDING, 0.0));
    let (name, rest) = room.split_left_right_at_fraction(NAME_SHARE);
    let (mark, rest) = rest.split_left_right_at_x(rest.left() + SIGN_WIDTH);
    let (verdict, reason) = rest.split_left_right_at_x(rest.left() + VERDICT_WIDTH);
    cell(ui, name, row.path.display().to_string(), FontId::proportional(theme::text::BODY), tokens.text);
    sign.paint(ui.painter(), Rect::from_center_size(mark.center(), vec2(16.0, 16.0)), colour);
    cell(ui, verdict, row.verdict.to_string(), theme::bold(theme::text::BODY), colour);
    cell(ui, reason, sentence(row.headline()), FontId::proportional(theme::text::NOTE), tokens.text);
    response.clicked()
}

fn cell(ui: &Ui, room: Rect, text: String, font: FontId, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text, font, colour);
    job.wrap = TextWrapping::truncate_at_width(room.width() - PADDING);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
}
