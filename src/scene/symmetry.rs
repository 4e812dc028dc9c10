//! The mirror line or the turn of a symmetry.

use std::f32::consts::{FRAC_PI_2, PI};

use super::outlines::{along, barbs};
use super::{Point, Scene, Shape};
use crate::board::Symmetry;

/// The width of the strokes as a share of the board's side, and their least in pixels.
const WIDTH: f32 = 0.007;
const MIN_WIDTH: f32 = 2.0;

impl Scene {
    pub(super) fn symmetry(&mut self, symmetry: Symmetry) {
        let strokes = match symmetry {
            Symmetry::Identity => Vec::new(),
            Symmetry::QuarterTurn => turn(FRAC_PI_2),
            Symmetry::HalfTurn => turn(PI),
            Symmetry::ThreeQuarterTurn => turn(-FRAC_PI_2),
            Symmetry::Mirror => mirror([0.5, 0.0], [0.5, 1.0]),
            Symmetry::Flip => mirror([0.0, 0.5], [1.0, 0.5]),
            Symmetry::Transpose => mirror([0.0, 0.0], [1.0, 1.0]),
            Symmetry::AntiTranspose => mirror([1.0, 0.0], [0.0, 1.0]),
        };
        let grid = self.grid;
        let on_board = |[across, down]: Point| grid.point(down * grid.size as f32, across * grid.size as f32);
        let width = (grid.side() * WIDTH).max(MIN_WIDTH);
        for (from, to) in strokes {
            self.shapes.push(Shape::Line { from: on_board(from), to: on_board(to), width, colour: self.ink.focus });
        }
    }
}

/// A dashed line, on a board whose side is 1.
fn mirror(from: Point, to: Point) -> Vec<(Point, Point)> {
    const DASHES: u32 = 12;
    let at = |dashes: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * dashes / DASHES as f32);
    (0..DASHES).map(|dash| (at(dash as f32 + 0.25), at(dash as f32 + 0.75))).collect()
}

/// An arrow that starts at the top and runs round the centre, clockwise for a positive `angle`.
fn turn(angle: f32) -> Vec<(Point, Point)> {
    const CENTRE: Point = [0.5, 0.5];
    const RADIUS: f32 = 0.3;
    const BARB: f32 = 0.06;
    /// This many straight pieces look round.
    const PIECES: u32 = 40;

    let at = |piece: u32| along(CENTRE, angle * piece as f32 / PIECES as f32 - FRAC_PI_2, RADIUS);
    let mut strokes: Vec<_> = (0..PIECES).map(|piece| (at(piece), at(piece + 1))).collect();
    let [before, tip] = [PIECES - 2, PIECES].map(at);
    strokes.extend(barbs(tip, (tip[1] - before[1]).atan2(tip[0] - before[0]), BARB));
    strokes.push((CENTRE, CENTRE));
    strokes
}
