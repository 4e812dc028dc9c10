//! The list of the matches.

use egui::text::LayoutJob;
use egui::{Align2, FontId, Key, Label, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2};

use super::sequence::{Index, Sequence};
use super::{Command, View, words};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, LongScroll, layout, paint};
use crate::backtrack::Direction::{Backward, Forward};
use crate::board::{Notation, Solution};
use crate::words::grouped;

/// The height of a row and the side of its thumbnail: usually, and in a low window.
const ROW: (f32, f32) = (52.0, 40.0);
const LOW_ROW: (f32, f32) = (28.0, 24.0);
const HEADING: &str = "Each row’s column, from the top";
const HEADING_HEIGHT: f32 = 20.0;
const FIGURE_WIDTH: f32 = 8.6;
/// The same figures in another order can be so much wider.
const KERNING_SLACK: f32 = 4.0;
/// The gap and the type's size for a solution's columns: the first that fits on one line, or else the last.
const SETTINGS: [(&str, f32); 3] = [("  ", text::BODY), (" ", text::NOTE), (" ", text::SMALL)];

/// Where the parts of every row start, and how its columns are set.
#[derive(Clone, Copy)]
struct Columns {
    thumbnail: f32,
    thumbnail_side: f32,
    figures: f32,
    setting: (&'static str, f32),
}

pub fn show(view: &mut View, ui: &mut Ui, room: Rect) {
    let Some(matches) = &view.tab.matches else { return };
    let (row_height, thumbnail_side) = if layout::is_low(ui) { LOW_ROW } else { ROW };
    // The marked row reaches into the panel's margins, and the bar lies in the right one.
    let (heading, rows) = room.expand2(vec2(space::S, 0.0)).split_top_bottom_at_y(room.top() + HEADING_HEIGHT);
    let rows = rows.with_max_x(rows.right().min(ui.clip_rect().right() - LongScroll::BAR_WIDTH));
    let columns = columns(view, ui, matches, rows, thumbnail_side);
    show_heading(ui, heading.with_max_x(room.right()), columns);

    // The list is one Tab stop, with the arrow keys inside it.
    let focus = ui.interact(rows, ui.scope_id().with("list"), Sense::focusable_noninteractive());
    focus.widget_info(|| WidgetInfo::labeled(Role::List, true, "List of solutions"));
    take_keys(view, ui, &focus);
    let area = rows.with_max_x(rows.right() + LongScroll::BAR_WIDTH);
    let mut scroll = LongScroll::new(ui, "list", area, matches.extent(), row_height);
    let marked = matches.current_index();
    scroll.follow(ui, marked..marked + 1, (matches.current(), (area.height() / row_height) as u32));
    let mut list = layout::column_in(ui, "rows", rows);
    list.shrink_clip_rect(rows);
    for index in scroll.rows() {
        let rect = Rect::from_min_size(pos2(rows.left(), scroll.top_of(index)), vec2(rows.width(), row_height));
        row(view, &mut list, rect, columns, matches, index);
    }
    if !scroll.rows().is_empty() && scroll.rows() != *matches.seen() {
        view.send(Command::See(scroll.rows()));
    }
    scroll.finish(ui);
    ui::focus_ring(ui, &focus, rows);
}

fn columns(view: &View, ui: &Ui, matches: &Sequence, rows: Rect, thumbnail_side: f32) -> Columns {
    // Under a filter the numbers come one by one, and may be any up to the total.
    let last_in_sight = matches.position_at(matches.seen().end.min(matches.extent().end) - 1);
    let greatest = if view.tab.filter().is_active() { view.tab.total().or(last_in_sight) } else { last_in_sight };
    let digits = greatest.map_or(0, |number| grouped(number).len()).max(2);
    let thumbnail = (rows.left() + space::M + FIGURE_WIDTH * digits as f32 + space::M).round();
    let figures = thumbnail + thumbnail_side + space::M;
    // Every solution has the same figures, so all rows are set alike.
    let sample: Vec<u8> = (0..view.tab.board_size() as u8).collect();
    let fits = |&(gap, size): &(&str, f32)| {
        let width = ui::text_width(ui, &figures_of(&sample, gap, view.context.notation), FontId::proportional(size));
        figures + width + KERNING_SLACK + space::XS <= rows.right()
    };
    let setting = SETTINGS.into_iter().find(fits).unwrap_or(SETTINGS[SETTINGS.len() - 1]);
    Columns { thumbnail, thumbnail_side, figures, setting }
}

/// It stands over the figures, or as near as it fits.
fn show_heading(ui: &mut Ui, rect: Rect, columns: Columns) {
    let font = FontId::proportional(text::SMALL);
    let left = columns.figures.min(rect.right() - ui::text_width(ui, HEADING, font.clone()));
    let words = egui::RichText::new(HEADING).font(font).weak();
    ui.new_child(UiBuilder::new().max_rect(rect.with_min_x(left))).add(Label::new(words).extend());
}

fn row(view: &mut View, ui: &mut Ui, rect: Rect, columns: Columns, matches: &Sequence, index: Index) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    let corner = pos2(columns.thumbnail, rect.center().y - columns.thumbnail_side / 2.0);
    let picture = Rect::from_min_size(corner, Vec2::splat(columns.thumbnail_side));
    let number_end = picture.left_center() - vec2(space::M, 0.0);
    let Some(solution) = matches.get(index) else {
        ui.painter().rect_filled(picture, 2.0, tokens.control);
        if !tab.filter().is_active()
            && let Some(number) = matches.position_at(index)
        {
            ui.painter().text(
                number_end,
                Align2::RIGHT_CENTER,
                grouped(number),
                theme::bold(text::BODY),
                tokens.weak_text,
            );
        }
        return;
    };

    let is_marked = index == matches.current_index();
    let response = ui.interact(rect, ui.scope_id().with(solution), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Row, true, is_marked, format!("Row of {}", words::name(tab, &solution)))
    });
    let response = view.send_on_click(response, Command::Show(solution));
    ui::row_ground(ui, &response, is_marked);
    let mut number = tab.number_of(&solution).map_or("…".to_owned(), grouped);
    let mut size = text::BODY;
    if tab.filter().flags(&solution) {
        number = format!("{number}\n{}", words::QUARTER_TURN_FLAG);
        size = text::SMALL;
    }
    let colour = if is_marked { tokens.accent } else { tokens.text };
    ui.painter().text(number_end, Align2::RIGHT_CENTER, number, theme::bold(size), colour);
    paint::thumbnail(ui, picture, &solution, Some(&tab.filter().board));
    figures(ui, rect.with_min_x(columns.figures), &solution, columns.setting, view.context.notation);
}

fn figures(ui: &mut Ui, rect: Rect, solution: &Solution, (gap, size): (&str, f32), notation: Notation) {
    const LINE_HEIGHT: f32 = 1.25;
    let words = figures_of(solution.columns(), gap, notation);
    let width = rect.width() - space::XS;
    let job = LayoutJob::simple(words, FontId::proportional(size), theme::tokens(ui).weak_text, width);
    let galley = ui::wrapped(ui, job, width, (rect.height() / (size * LINE_HEIGHT)) as usize);
    layout::row_in(ui, solution, rect).add(Label::new(galley));
}

/// Each row's column, counted as the board's labels are.
fn figures_of(columns: &[u8], gap: &str, notation: Notation) -> String {
    let first = u8::from(notation != Notation::ZeroBased);
    columns.iter().map(|column| (column + first).to_string()).collect::<Vec<_>>().join(gap)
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
