//! The thumbnails that are on the screen.

use egui::{
    Align, Align2, FontId, Key, Pos2, Rect, RichText, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::GalleryShape;
use super::layout::{CAPTION_HEIGHT, PADDING, TileLayout};
use crate::app::tabs::solutions::sequence::Index;
use crate::app::tabs::solutions::{Command, SolutionsTab, View, words};
use crate::app::ui::theme::{self, RADIUS, SMALL_CONTROL, space, text};
use crate::app::ui::{self, LongScroll, paint};
use crate::board::Solution;
use crate::words::{counted, grouped};

const CAPTION_SIZE: f32 = text::SMALL;
/// The width of a figure of a caption, with its share of the commas.
const FIGURE_WIDTH: f32 = 7.0;
/// The room for the line that says what a family is.
const EXPLANATION_WIDTH: f32 = 260.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = space::XS;
    heading(view, ui);
    let tab = view.tab;
    let gallery = &tab.gallery;
    let area = ui.available_rect_before_wrap();
    let focus = ui.interact(area, ui.scope_id().with("gallery"), Sense::focusable_noninteractive());
    focus.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "Thumbnails"));
    if focus.has_focus() && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space)) {
        view.send(Command::Open(None));
    }
    let Some(sequence) = tab.on_screen() else {
        if tab.match_count() == Some(0) {
            let words = words::why_none(tab, view.context.notation);
            ui.painter().text(
                area.center(),
                Align2::CENTER_CENTER,
                words,
                theme::bold(text::TITLE),
                theme::tokens(ui).text,
            );
        }
        return;
    };

    let are_families = gallery.families.is_some();
    let room = area.size() - vec2(LongScroll::BAR_WIDTH, 0.0);
    let layout = if are_families {
        TileLayout::of_families(room, tab.board_size())
    } else {
        TileLayout::of_matches(room, tab.board_size(), sequence.count())
    };
    let per_row = if are_families { 1 } else { layout.columns as Index };
    let extent = sequence.extent();
    let row_of = |index: Index| index.div_euclid(per_row);
    let mut scroll =
        LongScroll::new(ui, "gallery", area, row_of(extent.start)..row_of(extent.end - 1) + 1, layout.tile.y);
    let marked = row_of(sequence.current_index());
    scroll.follow(ui, marked..marked + 1, (tab.shown(), per_row));

    let mut grid = ui::layout::column_in(ui, "thumbnails", area);
    grid.shrink_clip_rect(area);
    let first = (scroll.rows().start * per_row).max(extent.start);
    for index in first..(scroll.rows().end * per_row).min(extent.end) {
        let left = area.left() + layout.indent + index.rem_euclid(per_row) as f32 * layout.tile.x;
        let tile = Rect::from_min_size(pos2(left, scroll.top_of(row_of(index))), layout.tile);
        match sequence.get(index) {
            Some(family) if are_families => family_row(view, &grid, tile, layout, &family, focus.has_focus()),
            Some(solution) => thumbnail(view, &grid, tile, &solution, focus.has_focus()),
            None if are_families || tab.filter().is_active() => placeholder(&grid, tile, None),
            None => placeholder(&grid, tile, sequence.position_at(index)),
        }
    }
    // A row more than fits, so that there is always something to scroll on to.
    let seen = first..(scroll.room().end + 1) * per_row;
    if seen != *sequence.seen() {
        view.send(Command::See(seen));
    }
    let shape =
        GalleryShape { entries_per_row: per_row, whole_rows: ((area.height() / layout.tile.y) as Index).max(1) };
    if shape != gallery.shape {
        view.send(Command::ShapeGallery(shape));
    }
    scroll.finish(ui);
}

fn heading(view: &mut View, ui: &mut Ui) {
    let row = egui::Layout::right_to_left(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width() - LongScroll::BAR_WIDTH, SMALL_CONTROL), row, |ui| {
        ui.spacing_mut().interact_size.y = SMALL_CONTROL;
        let grouping = ui::switch(ui, view.tab.gallery.groups_families, "Group by family");
        ui::tip(&grouping, "A family is a solution with its turned and mirrored copies (F)");
        view.send_on_click(grouping, Command::ToggleGrouping);
        ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(PADDING);
            ui.add(egui::Label::new(theme::strong(contents(view.tab))).truncate());
            if view.tab.gallery.groups_families && ui.available_width() >= EXPLANATION_WIDTH {
                let explanation = RichText::new("Each row is one solution, turned and mirrored").size(text::SMALL);
                ui.add(egui::Label::new(explanation.weak()).truncate());
            }
        });
    });
}

/// "92 solutions", "12 distinct solutions", or "12 families".
fn contents(tab: &SolutionsTab) -> String {
    let Some(sequence) = tab.on_screen() else { return String::new() };
    let are_families = tab.gallery.families.is_some();
    let noun = if are_families { "Families" } else { "Solutions" };
    let extent = sequence.extent();
    match sequence.count() {
        Some(1) if are_families => "1 family".to_owned(),
        Some(count) if are_families => format!("{} families", grouped(count)),
        Some(count) if tab.filter().board.is_empty() => counted(count, &tab.filter().noun()),
        Some(count) => counted(count, &format!("matching {}", tab.filter().noun())),
        None if sequence.position_at(extent.start) == Some(1) => format!("{noun}: the first {}", grouped(extent.end)),
        None => format!("{noun} near the marked one"),
    }
}

fn family_row(view: &mut View, ui: &Ui, first_tile: Rect, layout: TileLayout, family: &Solution, has_focus: bool) {
    let members = view.tab.filter().relatives(family);
    family_label(view.tab, ui, first_tile, layout, family, members.len());
    for (place, member) in members.iter().enumerate() {
        thumbnail(view, ui, first_tile.translate(vec2(place as f32 * layout.tile.x, 0.0)), member, has_focus);
    }
}

/// "Family 10" over "4 solutions", or over "1 of its 4" where the filter hides some.
fn family_label(tab: &SolutionsTab, ui: &Ui, first_tile: Rect, layout: TileLayout, family: &Solution, listed: usize) {
    let number = tab.family_number_of(family);
    let name = number.map_or("Family".to_owned(), |number| format!("Family {}", grouped(number)));
    let size = family.family().len();
    let members = if listed == size { counted(size, "solution") } else { format!("{listed} of its {size}") };
    let rect = first_tile.with_min_x(first_tile.left() - layout.label_width).with_max_x(first_tile.left());
    let response = ui.interact(rect, ui.scope_id().with(("family", family)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {members}")));
    let width = ui::text_width(ui, &name, theme::bold(text::NOTE));
    let (name, members) = if width + space::S <= rect.width() {
        (name, members)
    } else {
        let room = (rect.width() / FIGURE_WIDTH) as usize;
        ("Family".to_owned(), number.map(|number| words::caption(number, room)).unwrap_or_default())
    };
    let tokens = theme::tokens(ui);
    let at = pos2(rect.right() - space::S, picture_rect(first_tile).center().y);
    ui.painter().text(at, Align2::RIGHT_BOTTOM, name, theme::bold(text::NOTE), tokens.text);
    ui.painter().text(at, Align2::RIGHT_TOP, members, FontId::proportional(text::SMALL), tokens.weak_text);
}

fn picture_rect(tile: Rect) -> Rect {
    Rect::from_min_size(tile.min, Vec2::splat(tile.width())).shrink(PADDING)
}

/// It stands for a thumbnail that is on its way. Its number tells someone who drags the bar where they are.
fn placeholder(ui: &Ui, tile: Rect, number: Option<u128>) {
    let tokens = theme::tokens(ui);
    ui.painter().rect_filled(picture_rect(tile), 2.0, tokens.control);
    if let Some(number) = number {
        let caption = words::caption(number, (tile.width() / FIGURE_WIDTH) as usize);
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
    let response = view.send_on_click(response, Command::Open(Some(*solution)));

    if is_marked {
        let ring = (if has_focus { 2.0 } else { 0.0 }, tokens.text);
        ui.painter().rect(tile, RADIUS, tokens.primary, ring, StrokeKind::Inside);
    } else if response.hovered() {
        ui.painter().rect_filled(tile, RADIUS, tokens.control_hovered);
    }
    paint::thumbnail(ui, picture_rect(tile), solution, Some(&tab.filter().board));
    let flag = if tab.filter().flags(solution) { format!(" · {}", words::QUARTER_TURN_FLAG) } else { String::new() };
    let room = ((tile.width() / FIGURE_WIDTH) as usize).saturating_sub(flag.chars().count());
    let caption = number.map_or("…".to_owned(), |number| words::caption(number, room)) + &flag;
    let (font, colour) = if is_marked {
        (theme::bold(CAPTION_SIZE), tokens.on_primary)
    } else {
        (FontId::proportional(CAPTION_SIZE), if flag.is_empty() { tokens.text } else { tokens.accent })
    };
    ui.painter().text(caption_centre(tile), Align2::CENTER_CENTER, caption, font, colour);
}
