//! The lines, arrows and frames that reach over several squares.

use super::{Colour, Point, Scene, Shape};
use crate::board::{Line, Square};

/// A line can be made out on any board.
const MIN_LINE_WIDTH: f32 = 1.5;
/// A frame's width in squares, and its least in pixels.
const FRAME_WIDTH: f32 = 0.06;
const MIN_FRAME_WIDTH: f32 = 2.0;

impl Scene {
    /// From centre to centre, `width` squares wide.
    pub(super) fn line(&mut self, from: Square, to: Square, width: f32, colour: Colour) {
        let width = (self.grid.cell * width).max(MIN_LINE_WIDTH);
        self.shapes.push(Shape::Line { from: self.grid.centre(from), to: self.grid.centre(to), width, colour });
    }

    /// It runs along the top of the squares, clear of their numbers, and stops short of the queen that it points to.
    pub(super) fn arrow(&mut self, from: Square, to: Square) {
        /// In squares.
        const RISE: f32 = 0.32;
        const GAP: f32 = 0.5;
        const WIDTH: f32 = 0.06;
        const BARB: f32 = 0.19;

        if from == to {
            return;
        }
        let cell = self.grid.cell;
        let start = self.within(from, [0.0, -RISE]);
        let end = self.within(to, [0.0, -RISE]);
        let heading = (end[1] - start[1]).atan2(end[0] - start[0]);
        let tip = along(end, heading, -cell * GAP);
        let width = (cell * WIDTH).max(MIN_LINE_WIDTH);
        for (from, to) in [(start, tip)].into_iter().chain(barbs(tip, heading, cell * BARB)) {
            self.shapes.push(Shape::Line { from, to, width, colour: self.ink.queen });
        }
    }

    /// Round the squares from `first` at the top left to `last`, just inside them.
    pub(super) fn frame(&mut self, first: Square, last: Square, colour: Colour) {
        let width = self.frame_width();
        let (corner, extent) = self.oblong(first, last);
        // The light inner edge sets it off from dark squares.
        for (width, colour) in [(width * 1.5, self.ink.trim), (width, colour)] {
            self.border(corner, extent, width.round(), colour);
        }
    }

    pub(super) fn dashed_frame(&mut self, first: Square, last: Square, colour: Colour) {
        /// Where each square's two dashes start, and their length, in squares.
        const STARTS: [f32; 2] = [0.08, 0.58];
        const DASH: f32 = 0.34;

        let cell = self.grid.cell;
        let width = (self.frame_width() * 1.3).round();
        let ([left, top], [across, down]) = self.oblong(first, last);
        self.border([left, top], [across, down], width, self.ink.trim);
        let dashes = |squares: u32| (0..=squares).flat_map(move |square| STARTS.map(|at| (square as f32 + at) * cell));
        for offset in dashes(last.column - first.column) {
            for y in [top, top + down - width] {
                self.shapes.push(Shape::Rect { corner: [left + offset, y], extent: [cell * DASH, width], colour });
            }
        }
        for offset in dashes(last.row - first.row) {
            for x in [left, left + across - width] {
                self.shapes.push(Shape::Rect { corner: [x, top + offset], extent: [width, cell * DASH], colour });
            }
        }
    }

    /// A tab behind the name of a row or column, with a bar where it meets the board.
    pub(super) fn finished(&mut self, line: Line, square: Square) {
        /// The gap at each end of the tab, in squares, and how much of the margin it takes.
        const GAP: f32 = 0.08;
        const DEPTH: f32 = 0.95;
        const TAB_OPACITY: f32 = 0.2;

        let length = self.grid.cell * (1.0 - 2.0 * GAP);
        let tab = (self.margin * DEPTH, self.palette.finished.faded(TAB_OPACITY));
        let bar = (self.frame_width().min(self.margin * 0.15), self.palette.finished);
        for (depth, colour) in [tab, bar] {
            if line == Line::Row {
                let [left, top] = self.grid.point(square.row as f32 + GAP, 0.0);
                self.shapes.push(Shape::Rect { corner: [left - depth, top], extent: [depth, length], colour });
            } else if line == Line::Column {
                let corner = self.grid.point(self.grid.size as f32, square.column as f32 + GAP);
                self.shapes.push(Shape::Rect { corner, extent: [length, depth], colour });
            }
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

    fn frame_width(&self) -> f32 {
        (self.grid.cell * FRAME_WIDTH).max(MIN_FRAME_WIDTH).round()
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
