//! The lines, arrows and frames that reach over several squares.

use super::{Colour, Point, Scene, Shape};
use crate::board::{Line, Square};

/// A line can be made out on any board.
const MIN_LINE_WIDTH: f32 = 1.5;
/// In squares.
const LINE_WIDTH: f32 = 0.035;
/// A frame's width in squares, and its least in pixels.
const FRAME_WIDTH: f32 = 0.045;
const MIN_FRAME_WIDTH: f32 = 2.0;

/// One end of a line.
#[derive(Clone, Copy)]
pub(super) struct End {
    square: Square,
    /// How far from the square's centre the line stops, in squares.
    gap: f32,
}

impl End {
    pub fn at_queen(square: Square) -> Self {
        Self { square, gap: 0.42 }
    }

    /// Clear of a cross or a number.
    pub fn at_sign(square: Square) -> Self {
        Self { square, gap: 0.27 }
    }

    pub fn at_centre(square: Square) -> Self {
        Self { square, gap: 0.0 }
    }
}

impl Scene {
    /// It breaks for the `numbered` squares on its way, so that they can be read.
    pub(super) fn line(&mut self, from: End, to: End, numbered: &[Square], colour: Colour) {
        let line = from.square.line_to(to.square);
        let between = from.square.min(to.square)..from.square.max(to.square);
        let is_on_the_way = |square: &Square| between.contains(square) && between.start.line_to(*square) == line;
        let mut breaks: Vec<Square> = numbered.iter().copied().filter(is_on_the_way).collect();
        breaks.sort_unstable();
        if from.square > to.square {
            breaks.reverse();
        }
        let mut start = from;
        for end in breaks.into_iter().map(End::at_sign).chain([to]) {
            self.line_piece(start, end, colour);
            start = end;
        }
    }

    fn line_piece(&mut self, from: End, to: End, colour: Colour) {
        if from.square == to.square {
            return;
        }
        let cell = self.grid.cell;
        let [start, end] = [from, to].map(|end| self.grid.centre(end.square));
        let heading = (end[1] - start[1]).atan2(end[0] - start[0]);
        self.shapes.push(Shape::Line {
            from: along(start, heading, cell * from.gap),
            to: along(end, heading, -cell * to.gap),
            width: self.stroke_width(LINE_WIDTH).max(MIN_LINE_WIDTH),
            colour,
        });
    }

    /// It runs along the top of the squares, clear of their numbers, and stops short of the queen that it points to.
    pub(super) fn arrow(&mut self, from: Square, to: Square) {
        /// In squares.
        const RISE: f32 = 0.32;
        const GAP: f32 = 0.5;
        const WIDTH: f32 = 0.045;
        const BARB: f32 = 0.19;

        if from == to {
            return;
        }
        let cell = self.grid.cell;
        let start = self.within(from, [0.0, -RISE]);
        let end = self.within(to, [0.0, -RISE]);
        let heading = (end[1] - start[1]).atan2(end[0] - start[0]);
        let tip = along(end, heading, -cell * GAP);
        let width = self.stroke_width(WIDTH).max(MIN_LINE_WIDTH);
        for (from, to) in [(start, tip)].into_iter().chain(barbs(tip, heading, cell * BARB)) {
            self.shapes.push(Shape::Line { from, to, width, colour: self.ink.queen });
        }
    }

    /// Round the squares from `first` at the top left to `last`, just inside them.
    pub(super) fn frame(&mut self, first: Square, last: Square, colour: Colour) {
        let (corner, extent) = self.oblong(first, last);
        self.shapes.push(Shape::Frame { corner, extent, width: self.frame_width(), colour });
    }

    /// The name of a row or column turns green, and gets a bar where it meets the board.
    pub(super) fn finished(&mut self, line: Line, square: Square) {
        /// The gap at each end of the bar, in squares.
        const GAP: f32 = 0.3;

        let colour = self.palette.finished;
        let length = self.grid.cell * (1.0 - 2.0 * GAP);
        let depth = self.frame_width().min(self.margin * 0.1);
        if line == Line::Row {
            let [left, top] = self.grid.point(square.row as f32 + GAP, 0.0);
            self.shapes.push(Shape::Rect { corner: [left - depth, top], extent: [depth, length], colour });
            self.colour_name(line, square.row, colour);
        } else if line == Line::Column {
            let corner = self.grid.point(self.grid.size as f32, square.column as f32 + GAP);
            self.shapes.push(Shape::Rect { corner, extent: [length, depth], colour });
            self.colour_name(line, square.column, colour);
        }
    }

    /// Lines between the squares and round the board, for paper, where the chequer is faint.
    pub(super) fn rule(&mut self) {
        /// The widths as shares of the board's side.
        const RULE_WIDTH: f32 = 0.001;
        const BORDER_WIDTH: f32 = 0.003;
        const RULE_OPACITY: f32 = 0.4;

        let grid = self.grid;
        let side = grid.side();
        if grid.cell >= Self::SMALLEST_QUEEN {
            let width = (side * RULE_WIDTH).round().clamp(1.0, 2.0);
            let colour = self.palette.page.towards(self.palette.label, RULE_OPACITY);
            for index in 1..grid.size {
                self.shapes.push(Shape::Rect { corner: grid.point(index as f32, 0.0), extent: [side, width], colour });
                self.shapes.push(Shape::Rect { corner: grid.point(0.0, index as f32), extent: [width, side], colour });
            }
        }
        let width = (side * BORDER_WIDTH).round().clamp(1.0, 2.0);
        self.border(grid.corner.map(|at| at - width), [side + 2.0 * width; 2], width, self.palette.label);
    }

    /// A hairline that tells faded squares from the page.
    pub(super) fn edge(&mut self) {
        const OPACITY: f32 = 0.2;
        let colour = self.palette.page.towards(self.palette.label, OPACITY);
        self.border(self.grid.corner.map(|at| at - 1.0), [self.grid.side() + 2.0; 2], 1.0, colour);
    }

    /// A width in squares, as pixels. The huge squares of a tiny board get no bolder strokes than those of 6×6.
    fn stroke_width(&self, squares: f32) -> f32 {
        const BOLDEST_SIZE: u32 = 6;
        self.grid.side() / self.grid.size.max(BOLDEST_SIZE) as f32 * squares
    }

    fn frame_width(&self) -> f32 {
        self.stroke_width(FRAME_WIDTH).max(MIN_FRAME_WIDTH).round()
    }

    /// The corner and the extent of the squares from `first` to `last`.
    fn oblong(&self, first: Square, last: Square) -> (Point, [f32; 2]) {
        let squares = [last.column - first.column + 1, last.row - first.row + 1];
        (self.grid.point(first.row as f32, first.column as f32), squares.map(|count| count as f32 * self.grid.cell))
    }

    fn border(&mut self, [left, top]: Point, [across, down]: [f32; 2], width: f32, colour: Colour) {
        for y in [top, top + down - width] {
            self.shapes.push(Shape::Rect { corner: [left, y], extent: [across, width], colour });
        }
        for x in [left, left + across - width] {
            self.shapes.push(Shape::Rect { corner: [x, top], extent: [width, down], colour });
        }
    }
}

/// The point at a `distance` from another. A `heading` is in radians, clockwise from the right.
pub(super) fn along([x, y]: Point, heading: f32, distance: f32) -> Point {
    [x + heading.cos() * distance, y + heading.sin() * distance]
}

/// The two strokes of an arrow's head.
pub(super) fn barbs(tip: Point, heading: f32, length: f32) -> [(Point, Point); 2] {
    /// From the shaft, in radians.
    const SPREAD: f32 = 0.6;
    [SPREAD, -SPREAD].map(|spread| (tip, along(tip, heading + spread, -length)))
}
