//! The thumbnails that are on the screen.

use egui::{Align, Align2, FontId, Key, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::Viewport;
use super::layout::{CAPTION_HEIGHT, Layout, PADDING};
use crate::app::tabs::solutions::{Command, SolutionsTab, View, words};
use crate::app::ui::theme::{self, CONTROL, RADIUS};
use crate::app::ui::{LongScroll, layout, paint};
use crate::board::Solution;
use crate::words::{counted, grouped};

const CAPTION_SIZE: f32 = 12.0;
/// The width of a figure of a caption, with its share of the commas.
const FIGURE_WIDTH: f32 = 7.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    heading(view, ui);
    let tab = view.tab;
    let gallery = &tab.gallery;
    let area = ui.available_rect_before_wrap();
    let focus = ui.interact(area, ui.scope_id().with("gallery"), Sense::focusable_noninteractive());
    focus.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "Thumbnails"));
    if focus.has_focus() && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space)) {
        view.send(Command::Open(None));
    }
    let Some(shown) = tab.shown() else {
        if tab.statistics.matches == Some(0) {
            let text = words::why_none(tab, view.context.notation);
            ui.painter().text(area.center(), Align2::CENTER_CENTER, text, theme::bold(17.0), theme::tokens(ui).text);
        }
        return;
    };

    let count = gallery.count();
    let room = area.size() - vec2(LongScroll::BAR_WIDTH, 0.0);
    let layout = if gallery.groups_families {
        Layout::of_families(room, shown.size())
    } else {
        Layout::of_matches(room, shown.size(), gallery.is_complete().then_some(count))
    };
    let entries_per_row = if gallery.groups_families { 1 } else { layout.columns as u128 };
    let mut scroll = LongScroll::new(ui, "gallery", area, count.div_ceil(entries_per_row), layout.tile.y);
    follow(tab, ui, &shown, entries_per_row, &mut scroll);

    let rows = scroll.rows();
    let entries = rows.start * entries_per_row..(rows.end * entries_per_row).min(count);
    let mut grid = ui.new_child(egui::UiBuilder::new().id_salt("thumbnails").max_rect(area));
    grid.shrink_clip_rect(area);
    for index in entries.clone() {
        let left = area.left() + layout.indent + (index % entries_per_row) as f32 * layout.tile.x;
        let first = Rect::from_min_size(pos2(left, scroll.top_of(index / entries_per_row)), layout.tile);
        let members = gallery.members(&tab.filter, index);
        if members.is_empty() {
            let is_numbered = !gallery.groups_families && !tab.filter.is_active();
            placeholder(&grid, first, gallery.first_position().filter(|_| is_numbered).map(|first| first + index));
        } else if gallery.groups_families {
            family_label(&grid, first, layout, gallery.first_position().map(|first| first + index), members.len());
        }
        for (place, member) in members.iter().enumerate() {
            let rect = first.translate(vec2(place as f32 * layout.tile.x, 0.0));
            thumbnail(view, &grid, rect, member, focus.has_focus());
        }
    }
    let viewport = Viewport { entries, entries_per_row, whole_rows: (area.height() / layout.tile.y) as u128 };
    if viewport != gallery.viewport {
        view.send(Command::SeeGallery(viewport));
    }
    scroll.finish(ui);
}

/// Brings the marked thumbnail into view once, when it or the grid has changed. After that the user scrolls freely.
fn follow(tab: &SolutionsTab, ui: &Ui, shown: &Solution, entries_per_row: u128, scroll: &mut LongScroll) {
    const IS_OWED: &str = "the gallery has to scroll";
    let gallery = &tab.gallery;
    let has_changed =
        layout::has_changed(ui, "gallery", (*shown, entries_per_row, gallery.viewport.entries.is_empty()));
    // Finding it can take seconds, and by then a user who has scrolled is looking at something else.
    if !has_changed && (scroll.is_in_hand || !layout::remembered(ui, IS_OWED, false)) {
        layout::remember(ui, IS_OWED, false);
        return;
    }
    let index = gallery.locate(&tab.filter, shown, tab.position());
    layout::remember(ui, IS_OWED, index.is_none());
    // Going near it makes the worker fetch it.
    if let Some(index) = index.or_else(|| gallery.locate_roughly(&tab.filter, shown)) {
        scroll.reveal(index / entries_per_row);
    }
}

fn heading(view: &mut View, ui: &mut Ui) {
    let row = egui::Layout::right_to_left(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), row, |ui| {
        view.switch(ui, Command::ToggleGrouping);
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(PADDING);
            ui.add(egui::Label::new(theme::strong(contents(view.tab))).truncate());
        });
    });
}

/// "92 solutions", "12 distinct solutions", or "12 families".
fn contents(tab: &SolutionsTab) -> String {
    let gallery = &tab.gallery;
    let count = gallery.count();
    let noun = if gallery.groups_families { "Families" } else { "Solutions" };
    if count == 0 {
        String::new()
    } else if gallery.first_position() != Some(1) {
        format!("{noun} near the marked one")
    } else if !gallery.is_complete() {
        format!("{noun}: the first {}", grouped(count))
    } else if !gallery.groups_families {
        let distinct = if tab.filter.distinct { "distinct " } else { "" };
        let symmetric = if tab.filter.symmetric { "symmetric " } else { "" };
        let matching = if tab.filter.board.is_empty() { "" } else { "matching " };
        counted(count, &format!("{matching}{distinct}{symmetric}solution"))
    } else if count == 1 {
        "1 family".to_owned()
    } else {
        format!("{} families", grouped(count))
    }
}

fn family_label(ui: &Ui, first_tile: Rect, layout: Layout, position: Option<u128>, members: usize) {
    if layout.label_width == 0.0 {
        return;
    }
    let tokens = theme::tokens(ui);
    let at = pos2(first_tile.left() - 2.0 * PADDING, picture_rect(first_tile).center().y);
    let name = position.map_or("Family".to_owned(), |position| format!("Family {}", words::fitted(position, 5)));
    ui.painter().text(at, Align2::RIGHT_BOTTOM, name, theme::bold(13.0), tokens.text);
    let members = counted(members, "solution");
    ui.painter().text(at, Align2::RIGHT_TOP, members, FontId::proportional(CAPTION_SIZE), tokens.weak_text);
}

fn picture_rect(tile: Rect) -> Rect {
    Rect::from_min_size(tile.min, Vec2::splat(tile.width())).shrink(PADDING)
}

/// It stands for a thumbnail that is on its way. Its number tells someone who drags the bar where they are.
fn placeholder(ui: &Ui, tile: Rect, number: Option<u128>) {
    let tokens = theme::tokens(ui);
    ui.painter().rect_filled(picture_rect(tile), 2.0, tokens.control);
    if let Some(number) = number {
        let caption = words::fitted(number, (tile.width() / FIGURE_WIDTH) as usize);
        let font = FontId::proportional(CAPTION_SIZE);
        ui.painter().text(caption_centre(tile), Align2::CENTER_CENTER, caption, font, tokens.weak_text);
    }
}

fn caption_centre(tile: Rect) -> Pos2 {
    tile.center_bottom() - vec2(0.0, (CAPTION_HEIGHT + PADDING) / 2.0)
}

fn thumbnail(view: &mut View, ui: &Ui, tile: Rect, solution: &Solution, has_focus: bool) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    let number = tab.number_of(solution);
    let is_marked = tab.shown() == Some(*solution);
    let response = ui.interact(tile, ui.scope_id().with(solution), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_marked, format!("Thumbnail of {}", words::name(tab, solution)))
    });
    if response.clicked() {
        view.send(Command::Open(Some(*solution)));
    }

    if is_marked {
        let ring = (if has_focus { 2.0 } else { 0.0 }, tokens.text);
        ui.painter().rect(tile, RADIUS, tokens.primary, ring, StrokeKind::Inside);
    } else if response.hovered() {
        ui.painter().rect_filled(tile, RADIUS, tokens.control_hovered);
    }
    paint::thumbnail(ui, picture_rect(tile), solution, Some(&tab.filter.board));
    let flag = if tab.filter.flags(solution) { format!(" · {}", words::QUARTER_TURN_FLAG) } else { String::new() };
    let room = ((tile.width() / FIGURE_WIDTH) as usize).saturating_sub(flag.chars().count());
    let caption = number.map_or("…".to_owned(), |number| words::fitted(number, room)) + &flag;
    let (font, colour) = if is_marked {
        (theme::bold(CAPTION_SIZE), tokens.on_primary)
    } else {
        (FontId::proportional(CAPTION_SIZE), if flag.is_empty() { tokens.text } else { tokens.accent })
    };
    ui.painter().text(caption_centre(tile), Align2::CENTER_CENTER, caption, font, colour);
}
