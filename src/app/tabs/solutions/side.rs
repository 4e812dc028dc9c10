//! The side panel: families, the filter, and the list.

use egui::text::LayoutJob;
use egui::{Align, FontId, Label, Layout, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use egui_extras::{Column, TableBuilder};

use super::{Command, View};
use crate::app::ui::{self, layout, paint, theme};
use crate::board::{Solution, Symmetry};
use crate::words::grouped;

const ROW_HEIGHT: f32 = 48.0;
const THUMBNAIL: f32 = 40.0;
/// About as many rows as a tall window shows. A page that grows past them can have its shown row centred.
const SCREENFUL: usize = 20;
/// Up to this size a row has room for its columns in large type.
const MAX_SPACIOUS_SIZE: u32 = 10;

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    ui.spacing_mut().item_spacing.y = 4.0;
    // However much is unfolded, the list keeps some room.
    ScrollArea::vertical().id_salt("folds").max_height(ui.available_height() - 2.0 * ROW_HEIGHT).show(ui, |ui| {
        if layout::fold_header(ui, "Families", tab.statistics.shows_family).clicked() {
            view.send(Command::ToggleFamily);
        }
        if tab.statistics.shows_family {
            view.checkbox(ui, Command::ToggleDistinct);
            if let Some(shown) = tab.shown() {
                family(view, ui, &shown);
            }
        }
        if layout::fold_header(ui, "Filter", tab.is_pinning).clicked() {
            view.send(Command::ToggleFilter);
        }
        if tab.is_pinning {
            ui::note(ui, "Click a square to pin a queen there, and again to unpin.");
            view.checkbox(ui, Command::ToggleHeat);
        }
    });
    ui.separator();
    list(view, ui);
}

fn family(view: &mut View, ui: &mut Ui, shown: &Solution) {
    let members = shown.family();
    ui::note(
        ui,
        match members.len() {
            1 => "Turning or reflecting this solution changes nothing.".to_owned(),
            len => format!("Turned and reflected: a family of {len}."),
        },
    );
    let side = ((ui.available_width() - 3.0 * 6.0 - 8.0) / 4.0).floor().min(84.0);
    for row in members.chunks(4) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for member in row {
                family_member(view, ui, shown, member, side);
            }
        });
    }
}

fn family_member(view: &mut View, ui: &mut Ui, shown: &Solution, member: &Solution, side: f32) {
    let tokens = theme::tokens(ui);
    let number = view.tab.number_of(member);
    let relation = match Symmetry::ALL.into_iter().find(|&symmetry| shown.transformed(symmetry) == *member) {
        Some(Symmetry::QuarterTurn) => "Turned right",
        Some(Symmetry::HalfTurn) => "Turned half way",
        Some(Symmetry::ThreeQuarterTurn) => "Turned left",
        Some(Symmetry::Mirror) => "Mirrored",
        Some(Symmetry::Flip) => "Upside down",
        Some(Symmetry::Transpose) => "Reflected in the main diagonal",
        Some(Symmetry::AntiTranspose) => "Reflected in the other diagonal",
        Some(Symmetry::Identity) | None => "As shown",
    };
    let name = number.map_or(relation.to_owned(), |number| format!("{relation}: solution {}", grouped(number)));
    let (rect, response) = ui.allocate_exact_size(vec2(side, side + 14.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui::tip(&response, &name);
    if member == shown || response.hovered() || response.has_focus() {
        let fill = if member == shown { tokens.accent_wash } else { tokens.control };
        ui.painter().rect(rect, 4.0, fill, ui.style().interact(&response).bg_stroke, StrokeKind::Inside);
    }
    paint::thumbnail(ui, Rect::from_min_size(rect.min, Vec2::splat(side)).shrink(3.0), member);
    let caption = number.map_or(String::new(), |number| fitted(number, (side / 6.2) as usize));
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 9.0),
        egui::Align2::CENTER_CENTER,
        caption,
        FontId::proportional(11.0),
        tokens.text,
    );
    if response.clicked() {
        view.send(Command::Show(*member));
    }
}

fn list(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let Some(page) = &tab.page else { return };
    // The rows move when the page grows at its front, and then the shown one has to be found again.
    let has_moved =
        layout::has_changed(ui, "shown row", (page.shown(), page.current, (ui.available_height() / ROW_HEIGHT) as u32));
    let is_new_page = layout::has_changed(ui, "first row", (page.matches[0], page.matches.len() < SCREENFUL));
    let widest = tab.statistics.total.or(page.position(page.matches.len())).map_or(2, |number| grouped(number).len());
    ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
    let mut table = TableBuilder::new(ui)
        .column(Column::exact(10.0 + 8.6 * widest as f32))
        .column(Column::exact(THUMBNAIL))
        .column(Column::remainder().clip(true))
        .cell_layout(Layout::left_to_right(Align::Center))
        // The arrow keys go through the list, so its rows need not be Tab stops.
        .sense(Sense::CLICK)
        .striped(false)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .max_scroll_height(f32::INFINITY)
        .animate_scrolling(false);
    if has_moved || is_new_page {
        table = table.scroll_to_row(page.current, is_new_page.then_some(Align::Center));
    }
    table.body(|body| {
        body.rows(ROW_HEIGHT, page.matches.len(), |mut row| {
            let solution = page.matches[row.index()];
            let number = tab.number_of(&solution).map_or("…".to_owned(), grouped);
            row.set_selected(row.index() == page.current);
            let mut cell = |role, name: &str, contents: &dyn Fn(&mut Ui)| {
                row.col(contents).1.widget_info(|| WidgetInfo::labeled(role, true, name));
            };
            cell(Role::Row, &format!("Row of solution {number}"), &|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(theme::strong(&number)));
            });
            cell(Role::Image, "Thumbnail", &|ui| {
                paint::thumbnail(ui, Rect::from_center_size(ui.max_rect().center(), Vec2::splat(THUMBNAIL)), &solution);
            });
            cell(Role::Cell, "Columns", &|ui| columns(ui, &solution));
            if row.response().clicked() {
                view.send(Command::Show(solution));
            }
        });
    });
}

fn columns(ui: &mut Ui, solution: &Solution) {
    let (gap, size) = if solution.size() <= MAX_SPACIOUS_SIZE { ("  ", 13.5) } else { (" ", 11.5) };
    let text = solution.to_string().replace(' ', gap);
    let font = FontId::proportional(size);
    let mut text = LayoutJob::simple(text, font, theme::tokens(ui).weak_text, ui.available_width() - 8.0);
    text.wrap.max_rows = 3;
    ui.add(Label::new(ui.painter().layout_job(text)));
}

/// A number in full if it has at most `room` characters, and otherwise rounded, as "12.4M".
fn fitted(number: u128, room: usize) -> String {
    let units = [(1e15, "P"), (1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let rounded = units.into_iter().find(|&(unit, _)| number as f64 >= unit && grouped(number).len() > room);
    rounded.map_or_else(|| grouped(number), |(unit, suffix)| format!("{:.1}{suffix}", number as f64 / unit))
}
