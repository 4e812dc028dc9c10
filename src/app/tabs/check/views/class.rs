//! The table of a class, and the row that leads from one student to the next.

use std::path::Path;

use egui::{Align, Color32, FontId, Label, Layout, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::at_right;
use super::verdict::{self, Banner};
use crate::app::tabs::check::class::Rows;
use crate::app::tabs::check::command::ROWS;
use crate::app::tabs::check::{ClassTable, Command, View};
use crate::app::ui::theme::{self, SMALL_CONTROL, space, text};
use crate::app::ui::{self, Card, Icon, layout};
use crate::backtrack::Direction::{Backward, Forward};
use crate::grade::Row;
use crate::words::{counted, grouped, printable, sentence};

const SIGN_WIDTH: f32 = 24.0;
/// Room for "Unreadable" in bold.
const VERDICT_WIDTH: f32 = 96.0;
const NAME_SHARE: f32 = 0.28;
/// A narrower table leaves out the file that was judged.
const WIDTH_FOR_FILE: f32 = 900.0;
const FILE_WIDTH: f32 = 150.0;
/// The tip names this many of the files that were set aside.
const MAX_NAMED_FILES: usize = 20;

pub fn show(view: &mut View, ui: &mut Ui, table: &ClassTable) {
    let rows = &table.class.rows;
    let banner = Banner {
        looks: (Icon::Blank, theme::tokens(ui).text, Card::Accent),
        word: counted(rows.len(), if table.rows == Rows::Folders { "student" } else { "output" }),
        headline: sentence(&table.class.to_string()),
        below: String::new(),
        command: Command::ExportTable,
        is_next: true,
    };
    verdict::banner(view, ui, &banner);
    ui.horizontal(|ui| options(view, ui, table));

    let card = ui.available_rect_before_wrap();
    Card::Plain.paint(ui, card);
    let ui = &mut layout::column_in(ui, "table", card.shrink(space::S));
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    let marked = table.order.iter().position(|&index| Some(index) == view.tab.contents.student);
    let has_moved = layout::has_changed(ui, "marked student", marked);
    area.show_rows(ui, SMALL_CONTROL, rows.len(), |ui, places| {
        if has_moved && let Some(marked) = marked {
            let top = ui.max_rect().top() + (marked as f32 - places.start as f32) * SMALL_CONTROL;
            ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + SMALL_CONTROL), None);
        }
        for &index in &table.order[places] {
            let is_marked = view.tab.contents.student == Some(index);
            if ui.push_id(index, |ui| row(ui, &rows[index], is_marked)).inner {
                view.send(Command::OpenStudent(index));
            }
        }
    });
}

fn options(view: &mut View, ui: &mut Ui, table: &ClassTable) {
    ui.spacing_mut().item_spacing.x = space::L;
    if table.has_folders() {
        view.segments(ui, table.rows, ROWS, Command::SetRows);
    }
    view.switch(ui, Command::ToggleSorting);
    let count = table.set_aside.len();
    if count == 0 {
        return;
    }
    let why = if table.rows == Rows::Folders { "in no student’s folder" } else { "programs and documents" };
    let note = format!("Set aside: {}, {why}", counted(count, "file"));
    let label = Label::new(egui::RichText::new(note).weak()).truncate().sense(Sense::focusable_noninteractive());
    let more = if count > MAX_NAMED_FILES { "\n…" } else { "" };
    ui::tip(&ui.add(label), &(table.set_aside[..count.min(MAX_NAMED_FILES)].join("\n") + more));
}

/// Returns whether it was pressed.
fn row(ui: &mut Ui, row: &Row, is_marked: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), SMALL_CONTROL), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_marked, row));
    // Only rows in sight exist, so the keyboard needs those around it brought in.
    if response.gained_focus() {
        response.scroll_to_me(Some(Align::Center));
    }
    let tokens = theme::tokens(ui);
    ui::row_ground(ui, &response, is_marked);

    let (sign, colour, _) = verdict::looks(row.verdict, ui);
    let room = rect.shrink2(vec2(space::S, 0.0));
    let (name, rest) = room.split_left_right_at_fraction(NAME_SHARE);
    let (mark, rest) = rest.split_left_right_at_x(rest.left() + SIGN_WIDTH);
    let (word, mut reason) = rest.split_left_right_at_x(rest.left() + VERDICT_WIDTH);
    if room.width() >= WIDTH_FOR_FILE && !row.judged.is_empty() {
        reason.max.x -= FILE_WIDTH;
        cell(ui, room.with_min_x(reason.right()), &row.judged, FontId::proportional(text::NOTE), tokens.weak_text);
    }
    path_cell(ui, name, &row.path);
    sign.paint(ui.painter(), Rect::from_center_size(mark.center(), Vec2::splat(space::L)), colour);
    cell(ui, word, &row.verdict.to_string(), theme::bold(text::BODY), colour);
    cell(ui, reason, &sentence(row.headline()), FontId::proportional(text::NOTE), tokens.text);
    response.clicked()
}

/// A path that is too long loses the end of its folder, and not the file's own name.
fn path_cell(ui: &Ui, room: Rect, path: &Path) {
    let font = FontId::proportional(text::BODY);
    let colour = theme::tokens(ui).text;
    let whole = path.display().to_string();
    let folder = path.parent().unwrap_or(Path::new("")).display().to_string();
    if folder.is_empty() || ui::text_width(ui, &whole, font.clone()) <= room.width() - space::S {
        return cell(ui, room, &whole, font, colour);
    }
    let (left, right) = room.split_left_right_at_fraction(0.5);
    cell(ui, left, &folder, font.clone(), colour);
    cell(ui, right, &path.file_name().unwrap_or_default().display().to_string(), font, colour);
}

fn cell(ui: &Ui, room: Rect, words: &str, font: FontId, colour: Color32) {
    ui::truncated(ui, room.with_max_x(room.right() - space::S), printable(words), font, colour);
}

/// Above an output that lies over the table.
pub fn student_row(view: &mut View, ui: &mut Ui, table: &ClassTable) {
    const BUTTON_WIDTH: f32 = 80.0;
    const STEPS_WIDTH: f32 = 2.0 * BUTTON_WIDTH + space::S;

    view.control(ui, Command::BackToClass, |ui, _| ui.button((Icon::Previous.atom(), "Class")));
    let Some(index) = view.tab.contents.student else { return };
    let row = &table.class.rows[index];
    let place = table.order.iter().position(|&other| other == index).unwrap_or(0);
    let room = vec2(ui.available_width() - STEPS_WIDTH - space::S, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
        ui.weak(format!("{} of {}", grouped(place + 1), grouped(table.order.len())));
        let name = printable(&row.path.display().to_string());
        ui::live(&ui.add(Label::new(theme::strong(name)).truncate()));
        if !row.judged.is_empty() {
            ui.add(Label::new(egui::RichText::new(printable(&row.judged)).weak()).truncate());
        }
    });
    at_right(ui, STEPS_WIDTH, |ui| {
        for (label, direction) in [("Previous", Backward), ("Next", Forward)] {
            let button = egui::Button::new(label);
            view.control(ui, Command::StepStudent(direction), |ui, _| ui.add_sized([BUTTON_WIDTH, room.y], button));
        }
    });
}
