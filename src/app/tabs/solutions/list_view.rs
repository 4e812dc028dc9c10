//! The list of the matches around the shown one.

use egui::text::LayoutJob;
use egui::{Align, FontId, Key, Label, Layout, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use egui_extras::{Column, TableBuilder};

use super::{Command, View, words};
use crate::app::ui::{self, layout, paint, theme};
use crate::backtrack::Direction::{Backward, Forward};
use crate::board::{Notation, Solution};
use crate::words::grouped;

/// The height of a row, usually and in a low window, and what it has above and below its thumbnail.
const ROW_HEIGHT: f32 = 48.0;
const COMPACT_ROW_HEIGHT: f32 = 28.0;
const ROW_PADDING: f32 = 2.0;
/// About as many rows as a tall window shows. A page that grows past them can have its shown row centred.
const SCREENFUL: usize = 20;
const FIGURE_WIDTH: f32 = 8.6;
/// The same figures in another order can be so much wider.
const KERNING_SLACK: f32 = 4.0;
/// The gap and the type's size for a solution's columns: the first that fits on one line, or else the last.
const SETTINGS: [(&str, f32); 3] = [("  ", 13.5), (" ", 13.0), (" ", 11.5)];

pub fn show(view: &mut View, ui: &mut Ui, is_compact: bool) {
    let tab = view.tab;
    let notation = view.context.notation;
    let Some(page) = &tab.page else { return };
    let height = if is_compact { COMPACT_ROW_HEIGHT } else { ROW_HEIGHT };
    let thumbnail = height - 2.0 * ROW_PADDING;
    // The list is one Tab stop, with the arrow keys inside it.
    let focus =
        ui.interact(ui.available_rect_before_wrap(), ui.scope_id().with("list"), Sense::focusable_noninteractive());
    focus.widget_info(|| WidgetInfo::labeled(Role::List, true, "List of solutions"));
    take_keys(view, ui, &focus);
    // The rows move when the page grows at its front, and then the shown one has to be found again.
    let has_moved =
        layout::has_changed(ui, "shown row", (page.shown(), page.current, (ui.available_height() / height) as u32));
    let is_new_page = layout::has_changed(ui, "first row", (page.matches[0], page.matches.len() < SCREENFUL));
    let widest = tab.statistics.total.or(page.position(page.matches.len())).map_or(2, |number| grouped(number).len());
    ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
    let mut table = TableBuilder::new(ui)
        .column(Column::exact(10.0 + FIGURE_WIDTH * widest as f32))
        .column(Column::exact(thumbnail))
        .column(Column::remainder().clip(true))
        .cell_layout(Layout::left_to_right(Align::Center))
        .sense(Sense::CLICK)
        .striped(false)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .max_scroll_height(f32::INFINITY)
        .animate_scrolling(false);
    if has_moved || is_new_page {
        table = table.scroll_to_row(page.current, is_new_page.then_some(Align::Center));
    }
    let mut seen: Option<std::ops::Range<usize>> = None;
    table.body(|body| {
        body.rows(height, page.matches.len(), |mut row| {
            let index = row.index();
            seen.get_or_insert(index..index).end = index + 1;
            let solution = page.matches[index];
            let number = tab.number_of(&solution).map_or("…".to_owned(), grouped);
            let number = if tab.filter.flags(&solution) {
                theme::strong(format!("{number}\n{}", words::QUARTER_TURN_FLAG)).size(12.0)
            } else {
                theme::strong(number)
            };
            row.set_selected(index == page.current);
            let mut cell = |role, name: &str, contents: &dyn Fn(&mut Ui)| {
                row.col(contents).1.widget_info(|| WidgetInfo::labeled(role, true, name));
            };
            cell(Role::Row, &format!("Row of {}", words::name(tab, &solution)), &|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(number.clone()));
            });
            cell(Role::Image, "Thumbnail", &|ui| {
                let rect = Rect::from_center_size(ui.max_rect().center(), Vec2::splat(thumbnail));
                paint::thumbnail(ui, rect, &solution, Some(&tab.filter.board));
            });
            cell(Role::Cell, "Columns", &|ui| columns(ui, &solution, notation));
            if row.response().clicked() {
                view.send(Command::Show(solution));
            }
        });
    });
    if let Some(seen) = seen.filter(|seen| *seen != tab.listed) {
        view.send(Command::SeeList(seen));
    }
    if focus.has_focus() {
        let ring = (2.0, theme::tokens(ui).accent);
        ui.painter().rect_stroke(focus.rect.expand2(vec2(6.0, 0.0)), theme::RADIUS, ring, StrokeKind::Inside);
    }
}

fn take_keys(view: &mut View, ui: &Ui, focus: &Response) {
    ui::claim_arrows(focus, true);
    if !focus.has_focus() {
        return;
    }
    for (key, command) in [
        (Key::ArrowUp, Command::Step(Backward)),
        (Key::ArrowLeft, Command::Step(Backward)),
        (Key::ArrowDown, Command::Step(Forward)),
        (Key::ArrowRight, Command::Step(Forward)),
        (Key::Home, Command::End(Backward)),
        (Key::End, Command::End(Forward)),
    ] {
        view.commands.extend(std::iter::repeat_n(command, ui.input(|input| input.num_presses(key))));
    }
}

/// Each row's column, counted as the board's labels are.
fn columns(ui: &mut Ui, solution: &Solution, notation: Notation) {
    let first = u8::from(notation != Notation::ZeroBased);
    let room = ui.available_width() - 8.0;
    let lay_out = |columns: &[u8], (gap, size): (&str, f32), width: f32| {
        let columns: Vec<String> = columns.iter().map(|column| (column + first).to_string()).collect();
        let mut text =
            LayoutJob::simple(columns.join(gap), FontId::proportional(size), theme::tokens(ui).weak_text, width);
        text.wrap.max_rows = (ui.max_rect().height() / (size * 1.25)) as usize;
        ui.painter().layout_job(text)
    };
    // Every solution has the same figures, so all rows are set alike.
    let sample: Vec<u8> = (0..solution.size() as u8).collect();
    let fits = |&setting: &(&str, f32)| lay_out(&sample, setting, f32::INFINITY).size().x + KERNING_SLACK <= room;
    let setting = SETTINGS.into_iter().find(fits).unwrap_or(SETTINGS[SETTINGS.len() - 1]);
    let text = lay_out(solution.columns(), setting, room);
    ui.add(Label::new(text));
}
