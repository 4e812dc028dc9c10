//! The signs that stand on one square. These are drawings, measured in squares from the square's centre.

use super::art::DIGIT_WIDTH;
use super::{Colour, Point, Scene, Shape};
use crate::board::Square;

/// A thinner stroke would fade.
const MIN_STROKE: f32 = 1.0;
/// Smaller figures cannot be read, and are left out.
pub(super) const MIN_FIGURE_HEIGHT: f32 = 7.0;
/// Where the number under a raised queen has its middle, and how high it can be.
pub(super) const FOOT: Point = [0.0, 0.325];
pub(super) const FOOT_HEIGHT: f32 = 0.28;

/// The side of a raised queen, and how far she is raised, in squares.
pub(super) const RAISED_SIDE: f32 = 0.76;
pub(super) const RISE: f32 = 0.135;

/// A small disc at a queen's foot, so that colour is not the only sign. Of several, she wears the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Badge {
    Tick,
    BackArrow,
    /// A ghost's place in her chain.
    Ordinal(u32),
}

impl Scene {
    pub(super) fn within(&self, square: Square, [across, down]: Point) -> Point {
        let [x, y] = self.grid.centre(square);
        [x + across * self.grid.cell, y + down * self.grid.cell]
    }

    fn disc(&mut self, square: Square, at: Point, radius: f32, colour: Colour) {
        let radius = (radius * self.grid.cell).max(MIN_STROKE);
        self.shapes.push(Shape::Disc { centre: self.within(square, at), radius, colour });
    }

    fn stroke(&mut self, square: Square, points: &[Point], width: f32, colour: Colour) {
        let width = (width * self.grid.cell).max(MIN_STROKE);
        for pair in points.windows(2) {
            let from = self.within(square, pair[0]);
            let to = self.within(square, pair[1]);
            self.shapes.push(Shape::Line { from, to, width, colour });
        }
    }

    fn figures(&mut self, centre: Point, height: f32, colour: Colour, number: u32) {
        if height >= MIN_FIGURE_HEIGHT {
            self.shapes.push(Shape::text(centre, height, colour, number.to_string()));
        }
    }

    pub(super) fn tint(&mut self, square: Square, colour: Colour) {
        if !colour.is_clear() {
            let corner = self.grid.point(square.row as f32, square.column as f32);
            self.shapes.push(Shape::Rect { corner, extent: [self.grid.cell; 2], colour });
        }
    }

    /// A hatched square. One too small for that gets the hatching's colour.
    pub(super) fn blocked(&mut self, square: Square) {
        const EDGE: f32 = 0.485;
        const WIDTH: f32 = 0.022;
        if self.grid.cell < Self::SMALLEST_QUEEN {
            self.tint(square, self.ink.hatching);
            return;
        }
        self.tint(square, self.ink.blocked);
        self.stroke(square, &[[-EDGE, EDGE], [EDGE, -EDGE]], WIDTH, self.ink.hatching);
        for end in [0.15, -0.18] {
            self.stroke(square, &[[-EDGE, end], [end, -EDGE]], WIDTH, self.ink.hatching);
            self.stroke(square, &[[EDGE, -end], [-end, EDGE]], WIDTH, self.ink.hatching);
        }
    }

    pub(super) fn dot(&mut self, square: Square) {
        self.disc(square, [0.0, 0.0], 0.048, self.ink.dot);
    }

    pub(super) fn cross(&mut self, square: Square, colour: Colour) {
        /// On a small square it takes more of the room, or it would pass for a dot.
        const MIN_ARM_PIXELS: f32 = 4.0;
        let arm = (MIN_ARM_PIXELS / self.grid.cell).clamp(0.14, 0.3);
        for slope in [arm, -arm] {
            self.stroke(square, &[[-arm, -slope], [arm, slope]], 0.045, colour);
        }
    }

    pub(super) fn ring(&mut self, square: Square) {
        let cell = self.grid.cell;
        let width = (cell * 0.06).max(MIN_STROKE);
        let centre = self.grid.centre(square);
        self.shapes.push(Shape::Ring { centre, radius: cell * 0.39, width, colour: self.ink.good });
    }

    pub(super) fn ghost(&mut self, square: Square) {
        self.queen(self.grid.centre(square), self.ink.queen.faded(0.45));
    }

    /// It tells a given queen where her colour cannot. A dot has no room for one.
    pub(super) fn plinth(&mut self, square: Square) {
        if self.grid.cell < Self::SMALLEST_QUEEN {
            return;
        }
        let (rise, scale) = if self.are_queens_raised { (RISE, RAISED_SIDE) } else { (0.0, 1.0) };
        let corner = self.within(square, [-0.34 * scale, 0.4 * scale - rise]);
        let extent = [0.68, 0.06].map(|length| (length * scale * self.grid.cell).max(MIN_STROKE));
        self.shapes.push(Shape::Rect { corner, extent, colour: self.ink.given });
    }

    pub(super) fn number(&mut self, square: Square, number: u32, has_queen: bool) {
        /// Numbers shrink with their squares down to this many pixels, and then fill more of them.
        const EASY_HEIGHT: f32 = 12.0;
        let cell = self.grid.cell;
        let fitting = cell * 0.9 / (DIGIT_WIDTH * number.to_string().len() as f32);
        if has_queen {
            self.figures(self.within(square, FOOT), fitting.min(cell * FOOT_HEIGHT), self.ink.queen, number);
        } else {
            let height = (cell * 0.38).max(EASY_HEIGHT).min(cell * 0.85);
            self.figures(self.grid.centre(square), fitting.min(height), self.ink.queen, number);
        }
    }

    /// It stands in the right margin, across from the row's name.
    pub(super) fn row_count(&mut self, row: u32, count: u32) {
        let [right, middle] = self.grid.point(row as f32 + 0.5, self.grid.size as f32);
        let height = (self.margin * 0.72).min(self.grid.cell * 0.8);
        self.figures([right + self.margin * 0.55, middle], height, self.palette.text, count);
    }

    /// On a small square a badge all but hides its queen, since it says more.
    pub(super) fn badge(&mut self, square: Square, badge: Badge) {
        /// The radius that leaves room for two figures of the least height, in pixels.
        const MIN_RADIUS: f32 = 7.0;
        if self.grid.cell < Self::SMALLEST_QUEEN {
            return;
        }
        let radius = (MIN_RADIUS / self.grid.cell).clamp(0.16, 0.46);
        let centre = [0.47 - radius; 2];
        let on_badge = |point: Point| [0, 1].map(|axis| centre[axis] + point[axis] * radius);
        let width = 0.24 * radius;
        match badge {
            Badge::Tick => {
                self.disc(square, centre, radius, self.ink.good);
                self.stroke(square, &[[-0.45, 0.0], [-0.12, 0.35], [0.45, -0.35]].map(on_badge), width, Colour::WHITE);
            }
            Badge::BackArrow => {
                self.disc(square, centre, radius, self.ink.badge);
                self.stroke(square, &[[-0.1, -0.4], [-0.5, 0.0], [-0.1, 0.4]].map(on_badge), width, Colour::WHITE);
                self.stroke(square, &[[-0.5, 0.0], [0.5, 0.0]].map(on_badge), width, Colour::WHITE);
            }
            Badge::Ordinal(number) => {
                self.disc(square, centre, radius, self.ink.badge);
                let height = self.grid.cell * radius * if number < 10 { 1.4 } else { 1.15 };
                self.figures(self.within(square, centre), height, Colour::WHITE, number);
            }
        }
    }
}
