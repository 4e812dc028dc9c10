//! The program's own text, each line with what it was taken for.

use egui::{Align2, FontId, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::tabs::check::labels::{LineLabel, Tone};
use crate::app::tabs::check::selection::Selection;
use crate::app::tabs::check::{Command, Output, View};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, Card, LongScroll, layout};
use crate::words::grouped;

/// Usually, and in a low window.
const ROW_HEIGHT: f32 = 24.0;
const LOW_ROW_HEIGHT: f32 = 20.0;
const FIGURE_WIDTH: f32 = 7.5;
const BAR_WIDTH: f32 = 3.0;

pub fn show(view: &mut View, ui: &mut Ui, output: &Output) {
    ui.spacing_mut().item_spacing.y = space::XS;
    ui.label(theme::strong("What the program printed"));
    let card = ui.available_rect_before_wrap();
    Card::Plain.paint(ui, card);
    let focus = ui.interact(card, ui.scope_id().with("lines"), Sense::focusable_noninteractive());
    focus.widget_info(|| WidgetInfo::labeled(Role::List, true, "Lines of the output"));
    take_keys(view, ui, &focus, output);

    let area = card.shrink2(vec2(0.0, space::S)).with_min_x(card.left() + space::S);
    let height = if layout::is_low(ui) { LOW_ROW_HEIGHT } else { ROW_HEIGHT };
    let mut scroll = LongScroll::new(ui, "text", area, 0..output.row_count() as i128, height);
    // What follows the first line of a board has to be in sight too.
    let first = output.selected_row().unwrap_or(0);
    let room = ((area.height() / height) as usize).max(2) - 1;
    let length = (first..first + room).take_while(|&row| output.at_row(row) == output.selection).count().max(1);
    scroll.follow(
        ui,
        first as i128..(first + length) as i128,
        (output.selection, output.input.name.clone(), output.row_count()),
    );

    let rows = &mut layout::column_in(ui, "rows", area);
    rows.shrink_clip_rect(area);
    let numbers_width = FIGURE_WIDTH * grouped(output.lines.count()).len().max(2) as f32;
    for index in scroll.rows() {
        let size = vec2(area.width() - LongScroll::BAR_WIDTH, height);
        let rect = Rect::from_min_size(pos2(area.left(), scroll.top_of(index)), size);
        row(view, rows, rect, output, index as usize, numbers_width);
    }
    scroll.finish(ui);
    ui::focus_ring(ui, &focus, card);
}

/// With the focus, the arrows go to whatever is next, be it at fault or not.
fn take_keys(view: &mut View, ui: &Ui, focus: &Response, output: &Output) {
    ui::claim_arrows(focus, true);
    if !focus.has_focus() {
        return;
    }
    let here = output.selected_row().unwrap_or(0);
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let row = if is_pressed(Key::ArrowDown) {
        (here..output.row_count()).find(|&row| output.at_row(row) != output.selection)
    } else if is_pressed(Key::ArrowUp) {
        here.checked_sub(1)
    } else if is_pressed(Key::Home) {
        Some(0)
    } else if is_pressed(Key::End) {
        output.row_count().checked_sub(1)
    } else {
        None
    };
    view.commands.extend(row.map(Command::SelectRow));
}

fn row(view: &mut View, ui: &Ui, rect: Rect, output: &Output, index: usize, numbers_width: f32) {
    let tokens = theme::tokens(ui);
    let LineLabel { words, tone } = output.label(index);
    let own = output.at_row(index);
    let (number, line) = match own {
        Some(Selection::Missing(missing)) => (String::new(), output.grade.list(&output.missing[missing].1)),
        _ => (grouped(index + 1), output.lines.get(index).unwrap_or_default().to_owned()),
    };
    let is_selected = own == output.selection || output.selected_row() == Some(index);
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK);
    response.widget_info(|| {
        let name = if number.is_empty() { String::new() } else { format!("Line {number}: ") };
        let role = if words.is_empty() { String::new() } else { format!(" ({words})") };
        WidgetInfo::selected(Role::Row, true, is_selected, format!("{name}{line}{role}"))
    });
    let response = view.send_on_click(response, Command::SelectRow(index));

    let painter = ui.painter();
    ui::row_ground(ui, &response, is_selected);
    let colour = match tone {
        Tone::Quiet | Tone::Plain => tokens.weak_text,
        Tone::Good => tokens.good,
        Tone::Caution => tokens.caution,
        Tone::Bad => tokens.bad,
    };
    let numbers_end = rect.left_center() + vec2(space::XS + numbers_width, 0.0);
    painter.text(numbers_end, Align2::RIGHT_CENTER, &number, FontId::proportional(text::SMALL), tokens.weak_text);
    let bar = Rect::from_center_size(
        numbers_end + vec2(space::S + BAR_WIDTH / 2.0, 0.0),
        vec2(BAR_WIDTH, rect.height() - space::XS),
    );
    if !matches!(tone, Tone::Quiet | Tone::Plain) {
        painter.rect_filled(bar, 1.0, colour);
    }
    let end = rect.right_center() - vec2(space::XS, 0.0);
    let label = painter.text(end, Align2::RIGHT_CENTER, &words, FontId::proportional(text::NOTE), colour);
    let ink = if tone == Tone::Quiet || number.is_empty() { tokens.weak_text } else { tokens.text };
    let font = FontId::monospace(if layout::is_low(ui) { text::SMALL } else { text::BODY });
    ui::truncated(ui, rect.with_min_x(bar.right() + space::S).with_max_x(label.left() - space::S), line, font, ink);
}
