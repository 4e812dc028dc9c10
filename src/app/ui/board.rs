//! The one board widget. It takes its room, reads the pointer and the keys, names its squares, and paints.

use egui::{Event, Key, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, accesskit, vec2};

use super::theme::{self, on_board};
use super::{motion, paint};
use crate::board::{Board, Notation, Square, ones};
use crate::scene::{Grid, Scene};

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

/// A board between taking its input and being painted. What a tab adds to `scene` lies below the queens.
pub struct BoardWidget<'a> {
    pub board: &'a Board,
    pub scene: Scene,
    pub response: Response,
    /// Under the pointer, or else under the keyboard's cursor.
    pub pointed: Option<Square>,
    /// Clicked, or chosen with Enter or Space.
    pub pressed: Option<Square>,
    /// A queen that the tab draws itself.
    pub lifted: Option<Square>,
    pub is_moving: bool,
    /// The keyboard's square, which the widget remembers.
    pub cursor: Square,
    notation: Notation,
}

impl<'a> BoardWidget<'a> {
    pub fn new(ui: &mut Ui, room: Rect, board: &'a Board, options: BoardOptions) -> Self {
        let BoardOptions { notation, has_motion, sense, below } = options;
        let size = board.size();
        let margin = Grid::margin_for(room.size().min_elem());
        let inside = Rect::from_min_max(room.min + vec2(margin, 0.0), room.max - vec2(margin, margin + below));
        let grid = paint::fit(ui, inside, size);
        let mut scene = Scene::new(grid, theme::of(ui));
        scene.coordinates(notation, margin);

        let id = ui.scope_id().with("board");
        let response = ui.interact(paint::grid_rect(grid), id, sense);
        let cursor_id = id.with("cursor");
        let Square { row, column } = ui.data(|data| data.get_temp(cursor_id)).unwrap_or_default();
        let mut widget = Self {
            board,
            scene,
            response,
            pointed: None,
            pressed: None,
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
            if modifiers.any() {
                continue;
            }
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
        let Some(queen) = self.pointed.filter(|&square| self.board.has_queen(square)) else { return };
        let Square { row, column } = queen;
        let last = self.board.size() - 1;
        // How far each diagonal runs before it meets an edge.
        let up_left = row.min(column);
        let up_right = row.min(last - column);
        let down_left = (last - row).min(column);
        let down_right = (last - row).min(last - column);
        self.scene.tint(queen, on_board::ROW);
        for (from, to) in [
            ((row, 0), (row, last)),
            ((0, column), (last, column)),
            ((row - up_left, column - up_left), (row + down_right, column + down_right)),
            ((row - up_right, column + up_right), (row + down_left, column - down_left)),
        ] {
            self.scene.line(from.into(), to.into(), on_board::ATTACK);
        }
    }

    /// Shades the attacked squares from `first_row` down. A dot goes with the shade.
    pub fn shade_attacked(&mut self, first_row: u32) {
        let Ok(bare) = Board::with_queens(self.board.size(), self.board.queens().iter().copied()) else { return };
        for (row, open) in (0..).zip(bare.open_columns()).skip(first_row as usize) {
            for square in ones(!open & crate::board::low_bits(bare.size()))
                .map(|column| Square::new(row, column))
                .filter(|&square| !bare.has_queen(square))
            {
                self.scene.tint(square, on_board::SHADE);
                let centre = self.scene.grid.centre(square);
                let radius = (self.scene.grid.cell * 0.06).max(1.5);
                self.scene.shapes.push(crate::scene::Shape::Disc { centre, radius, colour: on_board::SHADE_DOT });
            }
        }
    }

    /// `above` adds what lies on top of the queens.
    pub fn paint(mut self, ui: &Ui, above: impl FnOnce(&mut Scene)) {
        let board = self.board;
        let grid = self.scene.grid;
        self.scene.under_queens(board);
        let is_moving = self.is_moving && !self.response.dragged() && !was_dropped(ui, &self.response);
        for glide in motion::glide(ui, self.response.id.with("motion"), grid.size, board.queens(), is_moving) {
            let opacity = if self.lifted == Some(glide.queen) { 0.25 } else { glide.opacity };
            self.scene.queen(
                grid.point(glide.at.y + 0.5, glide.at.x + 0.5),
                Scene::queen_colour(board, glide.queen).faded(opacity),
            );
        }
        self.scene.over_queens(board);
        above(&mut self.scene);
        paint::shapes(ui.painter(), &self.scene.shapes);
        if self.response.has_focus() {
            let rect = paint::square_rect(grid, self.cursor);
            let width = (grid.cell * 0.06).clamp(2.0, 5.0);
            ui.painter().rect_stroke(
                rect.shrink2(Vec2::splat(width)),
                0.0,
                Stroke::new(1.0, theme::colour(crate::scene::ink::TRIM)),
                StrokeKind::Inside,
            );
            ui.painter().rect_stroke(
                rect,
                0.0,
                Stroke::new(width, theme::colour(on_board::CURSOR)),
                StrokeKind::Inside,
            );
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
