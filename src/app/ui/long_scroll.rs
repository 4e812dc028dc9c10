//! Scrolling through more rows than egui can: its offsets are `f32`, and lose whole pixels past sixteen million.

use std::ops::Range;

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::theme;

/// A shorter handle would be hard to take hold of.
const MIN_HANDLE: f32 = 32.0;

/// The row at the top, and how much of it is scrolled out of sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
struct ScrollPosition {
    row: i128,
    offset: f32,
}

/// Rows of one height, with a bar at the right. The caller draws the [`rows`](Self::rows) that can be seen.
pub struct LongScroll {
    id: Id,
    area: Rect,
    extent: Range<i128>,
    row_height: f32,
    place: ScrollPosition,
    is_bar_lit: bool,
}

impl LongScroll {
    pub const BAR_WIDTH: f32 = 12.0;

    /// Takes the wheel and the bar's input. Rows may be added at either end of the `extent`, and those in sight stay put.
    pub fn new(ui: &mut Ui, name: &str, area: Rect, extent: Range<i128>, row_height: f32) -> Self {
        let id = ui.scope_id().with((name, "scroll"));
        let place = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let mut scroll = Self { id, area, extent, row_height, place, is_bar_lit: false };
        let mut wheel = 0.0;
        if ui.rect_contains_pointer(area) {
            wheel = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
        }
        scroll.go(place.row, place.offset - wheel);
        if scroll.can_scroll() {
            scroll.drag(ui);
        }
        scroll
    }

    /// The place that lies `offset` below the top of `row`, or else the very top.
    fn place_at(&self, row: i128, offset: f32) -> ScrollPosition {
        let rows = (offset / self.row_height).floor();
        let offset = offset - rows * self.row_height;
        let row = row + rows as i128;
        if row < self.extent.start { self.top() } else { ScrollPosition { row, offset } }
    }

    fn top(&self) -> ScrollPosition {
        ScrollPosition { row: self.extent.start, offset: 0.0 }
    }

    fn end(&self) -> ScrollPosition {
        self.place_at(self.extent.end, -self.area.height())
    }

    fn can_scroll(&self) -> bool {
        self.end() != self.top()
    }

    fn go(&mut self, row: i128, offset: f32) {
        let place = self.place_at(row, offset);
        self.place = if place < self.end() { place } else { self.end() };
    }

    fn in_rows(&self, place: ScrollPosition) -> f64 {
        (place.row - self.extent.start) as f64 + f64::from(place.offset / self.row_height)
    }

    fn track(&self) -> Rect {
        self.area.with_min_x(self.area.right() - Self::BAR_WIDTH)
    }

    fn handle(&self) -> Rect {
        let track = self.track();
        let share = track.height() / ((self.extent.end - self.extent.start) as f32 * self.row_height);
        let length = (track.height() * share).max(MIN_HANDLE).min(track.height());
        let done = (self.in_rows(self.place) / self.in_rows(self.end())) as f32;
        Rect::from_min_size(track.min + vec2(0.0, (track.height() - length) * done), vec2(track.width(), length))
    }

    fn drag(&mut self, ui: &Ui) {
        let track = self.track();
        let handle = self.handle();
        let response = ui.interact(track, self.id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, "Scroll bar"));
        self.is_bar_lit = response.hovered() || response.dragged();
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let grip_id = self.id.with("grip");
        let is_new = ui.input(|input| input.pointer.any_pressed());
        if is_new {
            let grip = if handle.contains(pointer) { pointer.y - handle.top() } else { handle.height() / 2.0 };
            ui.data_mut(|data| data.insert_temp(grip_id, grip));
        }
        let grip: f32 = ui.data(|data| data.get_temp(grip_id)).unwrap_or_default();
        let done = (pointer.y - grip - track.top()) / (track.height() - handle.height()).max(1.0);
        if done >= 1.0 {
            self.place = self.end();
        } else {
            let rows = f64::from(done.max(0.0)) * self.in_rows(self.end());
            self.go(self.extent.start + rows as i128, rows.fract() as f32 * self.row_height);
        }
    }

    /// Brings the marked `rows` into view when they or `mark` change, or when the list comes back on the screen. In
    /// between the user scrolls freely.
    pub fn follow<T: Clone + PartialEq + Send + Sync + 'static>(&mut self, ui: &Ui, rows: Range<i128>, mark: T) {
        let id = self.id.with("followed");
        let pass = ui.ctx().cumulative_pass_nr();
        let followed = (rows.start, mark);
        let last = ui.data(|data| data.get_temp::<((i128, T), u64)>(id));
        if !last.is_some_and(|(last, last_pass)| last == followed && last_pass + 1 >= pass) {
            self.reveal(rows.end - 1);
            self.reveal(rows.start);
        }
        ui.data_mut(|data| data.insert_temp(id, (followed, pass)));
    }

    /// Scrolls as little as it takes to show all of a row that is near, and puts a far one in the middle.
    fn reveal(&mut self, row: i128) {
        let seen = self.rows();
        let spare = self.area.height() - self.row_height;
        if row + 1 < seen.start || row > seen.end {
            self.go(row, -spare / 2.0);
        } else if row <= self.place.row {
            self.go(row, 0.0);
        } else if self.place_at(row, -spare) > self.place {
            self.go(row, -spare);
        }
    }

    pub fn rows(&self) -> Range<i128> {
        self.place.row..self.room().end.min(self.extent.end)
    }

    /// The rows that would be seen if there were enough.
    pub fn room(&self) -> Range<i128> {
        let rows = ((self.place.offset + self.area.height()) / self.row_height).ceil() as i128;
        self.place.row..self.place.row + rows
    }

    /// Where one of the rows that can be seen starts.
    pub fn top_of(&self, row: i128) -> f32 {
        (self.area.top() - self.place.offset).round() + (row - self.place.row) as f32 * self.row_height
    }

    /// Paints the bar, and remembers the place.
    pub fn finish(self, ui: &Ui) {
        if self.can_scroll() {
            let tokens = theme::tokens(ui);
            let (inset, colour) = if self.is_bar_lit { (2.0, tokens.weak_text) } else { (4.0, tokens.switch_off) };
            ui.painter().rect_filled(self.handle().shrink2(vec2(inset, 0.0)), theme::RADIUS, colour);
        }
        ui.data_mut(|data| data.insert_temp(self.id, self.place));
    }
}
