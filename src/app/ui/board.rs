//! The one board widget. It takes its room, reads the pointer and the keys, names its squares, and paints.

use egui::{Align2, Event, Key, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, accesskit, vec2};

use super::{motion, paint, theme};
use crate::board::{Board, Notation, Square};
use crate::scene::{Grid, Ink, Mark, Scene};

/// A pointer that has not moved for this long gives way to the keyboard's cursor.
const POINTER_REST_SECONDS: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct BoardOptions {
    pub notation: Notation,
    pub has_motion: bool,
    pub sense: Sense,
    /// The height that the tab wants right under the coordinates.
    pub below: f32,
}

/// A board between taking its input and being painted.
pub struct BoardWidget<'a> {
    pub board: &'a Board,
    pub scene: Scene,
    /// A tab adds those of its picture, and any that follow the pointer.
    pub marks: Vec<Mark>,
    pub response: Response,
    /// Under the pointer, or else under the keyboard's cursor.
    pub pointed: Option<Square>,
    /// Clicked, or chosen with Enter or Space.
    pub pressed: Option<Square>,
    /// From where to where the cursor has just moved with Shift held.
    pub shifted_steps: Vec<(Square, Square)>,
    /// A queen that the tab draws itself.
    pub lifted: Option<Square>,
    pub is_moving: bool,
    /// The keyboard's square, which the widget remembers.
    pub cursor: Square,
    notation: Notation,
}

impl<'a> BoardWidget<'a> {
    /// Where the squares lie in `room`, with their coordinates and so much more `below` them.
    pub fn grid_in(ui: &Ui, room: Rect, size: u32, below: f32) -> Grid {
        let margin = Grid::margin_for(room.size().min_elem());
        paint::fit(ui, Rect::from_min_max(room.min + vec2(margin, 0.0), room.max - vec2(margin, margin + below)), size)
    }

    pub fn new(ui: &mut Ui, room: Rect, board: &'a Board, options: BoardOptions) -> Self {
        let BoardOptions { notation, has_motion, sense, below } = options;
        let size = board.size();
        let margin = Grid::margin_for(room.size().min_elem());
        let grid = Self::grid_in(ui, room, size, below);
        let mut scene = Scene::new(grid, theme::of(ui));
        scene.coordinates(notation, margin);

        let id = ui.scope_id().with("board");
        let response = ui.interact(paint::grid_rect(grid), id, sense);
        let cursor_id = id.with("cursor");
        let Square { row, column } = ui.data(|data| data.get_temp(cursor_id)).unwrap_or_default();
        let mut widget = Self {
            board,
            scene,
            marks: Vec::new(),
            response,
            pointed: None,
            pressed: None,
            shifted_steps: Vec::new(),
            lifted: None,
            is_moving: has_motion,
            cursor: Square::new(row.min(size - 1), column.min(size - 1)),
            notation,
        };
        widget.pointed = widget.response.hover_pos().and_then(|at| widget.square_at(at));
        if widget.response.clicked_by(egui::PointerButton::Primary) {
            widget.pressed = widget.response.interact_pointer_pos().and_then(|at| widget.square_at(at));
        }
        widget.cursor = widget.pressed.unwrap_or(widget.cursor);
        if widget.response.has_focus() {
            widget.take_keys(ui);
        }
        ui.data_mut(|data| data.insert_temp(cursor_id, widget.cursor));
        widget
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        let grid = self.scene.grid;
        let offset = (point - Pos2::from(grid.corner)) / grid.cell;
        Some(Square::new(offset.y as u32, offset.x as u32))
            .filter(|square| offset.min_elem() >= 0.0 && square.is_on(grid.size))
    }

    fn take_keys(&mut self, ui: &Ui) {
        super::claim_arrows(&self.response, true);
        let last = self.board.size() - 1;
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            if modifiers.any() && !modifiers.shift_only() {
                continue;
            }
            let from = self.cursor;
            let Square { row, column } = &mut self.cursor;
            match key {
                Key::ArrowLeft => *column = column.saturating_sub(1),
                Key::ArrowRight => *column = last.min(*column + 1),
                Key::ArrowUp => *row = row.saturating_sub(1),
                Key::ArrowDown => *row = last.min(*row + 1),
                Key::Home => *column = 0,
                Key::End => *column = last,
                Key::Enter | Key::Space => self.pressed = Some(self.cursor),
                _ => {}
            }
            if modifiers.shift && self.cursor != from {
                self.shifted_steps.push((from, self.cursor));
            }
        }
        let is_pointer_resting = ui.input(|input| input.pointer.time_since_last_movement() >= POINTER_REST_SECONDS);
        if self.pointed.is_none() || is_pointer_resting {
            self.pointed = Some(self.cursor);
        }
    }

    /// Names the squares for a screen reader: "c5, queen, given". `extra` adds the tab's own words.
    pub fn describe(&mut self, ui: &Ui, extra: impl Fn(Square) -> Option<String>) {
        let board = self.board;
        let grid = self.scene.grid;
        let name = |square| {
            let content = if board.has_queen(square) {
                "queen"
            } else if board.is_blocked(square) {
                "blocked"
            } else {
                "empty"
            };
            format!(
                "{}, {content}{}",
                self.notation.square(square, grid.size),
                extra(square).map_or(String::new(), |extra| format!(", {extra}"))
            )
        };
        self.response.widget_info(|| WidgetInfo::labeled(Role::Group, true, "Board"));
        let cursor_id = self.response.id.with(self.cursor);
        let is_heard = ui
            .ctx()
            .accesskit_node_builder(self.response.id, |node| node.set_active_descendant(cursor_id.accesskit_id()));
        if self.response.has_focus() {
            super::announce(ui, "cursor", &format!("Cursor on {}", name(self.cursor)));
        }
        if is_heard.is_none() {
            return;
        }
        for square in Square::all(grid.size) {
            let id = self.response.id.with(square);
            let cell = ui.interact(paint::square_rect(grid, square), id, Sense::hover());
            cell.widget_info(|| WidgetInfo::labeled(Role::Cell, true, name(square)));
            ui.ctx().accesskit_node_builder(id, |node| node.add_action(accesskit::Action::Click));
            if ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click)) {
                self.pressed = Some(square);
            }
        }
    }

    /// Draws the lines of attack of the queen that is pointed at.
    pub fn show_attacks(&mut self) {
        if let Some(queen) = self.pointed.filter(|&square| self.board.has_queen(square)) {
            self.marks.push(Mark::Attacks(queen));
        }
    }

    /// `above` adds what lies on top of the queens.
    pub fn paint(mut self, ui: &Ui, above: impl FnOnce(&mut Scene)) {
        let board = self.board;
        let grid = self.scene.grid;
        self.scene.under_queens(board, &self.marks);
        let is_moving = self.is_moving && !self.response.dragged() && !was_dropped(ui, &self.response);
        for glide in motion::glide(ui, self.response.id.with("motion"), grid.size, board.queens(), is_moving) {
            let opacity = if self.lifted == Some(glide.queen) { 0.25 } else { glide.opacity };
            self.scene.queen(
                grid.point(glide.at.y + 0.5, glide.at.x + 0.5),
                self.scene.queen_colour(board, glide.queen).faded(opacity),
            );
        }
        self.scene.over_queens(board, &self.marks);
        above(&mut self.scene);
        paint::shapes(ui.painter(), &self.scene.shapes);
        if self.response.has_focus() {
            paint_cursor(ui, paint::square_rect(grid, self.cursor), self.scene.ink);
        }
    }
}

/// The keyboard's cursor is the four corners of a square, which no mark is.
fn paint_cursor(ui: &Ui, square: Rect, ink: &Ink) {
    /// The length and the width of its arms, in squares.
    const ARM: f32 = 0.3;
    const WIDTH: f32 = 0.065;

    let width = (square.width() * WIDTH).clamp(2.0, 6.0).round();
    for (casing, colour) in [(1.5, ink.trim), (0.0, ink.queen)] {
        for corner in [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM] {
            for arm in [vec2(square.width() * ARM, width), vec2(width, square.width() * ARM)] {
                let rect = corner.align_size_within_rect(arm, square).expand(casing);
                ui.painter().rect_filled(rect, 0.0, theme::colour(colour));
            }
        }
    }
}

/// A dragged queen is at her new square already, so she should not glide there. The move lands a pass after the drop.
fn was_dropped(ui: &Ui, response: &Response) -> bool {
    let id = response.id.with("dropped");
    let pass = ui.ctx().cumulative_pass_nr();
    if response.drag_stopped() {
        ui.data_mut(|data| data.insert_temp(id, pass));
    }
    ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|dropped| pass <= dropped + 1)
}
