//! The tree as shapes, for the window and for a file alike.
//!
//! A strip looks like a row of the board, and its signs are the board's where they mean the same. Each kind of cell
//! has a shape of its own, dark on light, so that it survives a washed-out projector.

use super::{Cell, CellId, Strip, Tree};
use crate::board::Notation;
use crate::scene::{Colour, Point, Shape, Theme};

/// Smaller cells have no room for their signs.
pub const DETAILED_CELL: f32 = 6.0;
/// In a smaller cell, a disc stands for the queen.
const QUEEN_CELL: f32 = 16.0;

/// Shapes, back to front.
pub struct Drawing {
    theme: Theme,
    /// Where the tree's own origin lies.
    origin: Point,
    /// The side of a cell.
    cell: f32,
    pub shapes: Vec<Shape>,
}

/// The kinds of cell that a method's tree can have, with their names.
pub fn legend(tree: &Tree, checks_forward: bool) -> Vec<(Cell, &'static str)> {
    let has = |kind| tree.strips.iter().any(|strip| strip.cells.contains(&kind));
    let mut legend = if checks_forward {
        vec![(Cell::WipedOut, "wipe-out"), (Cell::Skipped, "attacked")]
    } else if has(Cell::Skipped) {
        vec![(Cell::Skipped, "masked out")]
    } else {
        vec![(Cell::Rejected, "rejected")]
    };
    legend.extend([(Cell::DeadEnd, "dead end"), (Cell::Solution, "solution"), (Cell::Fruitful, "leads to one")]);
    if has(Cell::Explored) {
        legend.push((Cell::Explored, "too large to tell"));
    }
    legend
}

impl Drawing {
    pub fn new(theme: Theme, origin: Point, cell: f32) -> Self {
        Self { theme, origin, cell, shapes: Vec::new() }
    }

    /// Draws as much of `tree` as lies between the two corners of `visible`.
    pub fn tree(&mut self, tree: &Tree, notation: Notation, visible: [Point; 2]) {
        let palette = self.theme.palette();
        let [[least_x, least_y], [most_x, most_y]] = visible;
        let is_visible = |[x1, y1]: Point, [x2, y2]: Point| {
            x1.max(x2) >= least_x && x1.min(x2) <= most_x && y1.max(y2) >= least_y && y1.min(y2) <= most_y
        };
        let size = tree.size as f32;
        for strip in &tree.strips {
            let corner = strip.corner();
            if let Some((parent, column)) = strip.parent {
                let from = self.at(tree.strips[parent].corner(), [f32::from(column) + 0.5, 1.0]);
                let to = self.at(corner, [size / 2.0, 0.0]);
                let (width, colour) = if strip.is_on_path { (0.14, palette.text) } else { (0.05, palette.label) };
                if is_visible(from, to) {
                    self.shapes.push(Shape::Line { from, to, width: (width * self.cell).max(1.0), colour });
                }
            }
            if is_visible(self.at(corner, [-1.0, 0.0]), self.at(corner, [size, 1.0])) {
                self.strip(strip);
                if tree.names_rows && self.cell >= DETAILED_CELL {
                    let centre = self.at(corner, [-0.6, 0.5]);
                    let text = notation.row(strip.row, tree.size);
                    self.shapes.push(Shape::text(centre, self.cell * 0.75, palette.text, text));
                }
            }
        }
        if let Some(current) = tree.current {
            self.frame(tree, current, self.theme.ink().focus);
        }
    }

    /// Just outside a cell.
    pub fn frame(&mut self, tree: &Tree, (strip, column): CellId, colour: Colour) {
        let [left, top] = tree.strips[strip].corner();
        let corner = [left + f32::from(column), top];
        let width = (2.0 / self.cell).max(0.14);
        self.border(corner, [1.0; 2], width * 1.5, self.theme.ink().trim);
        self.border(corner, [1.0; 2], width, colour);
    }

    /// One cell by itself, at the origin.
    pub fn sample(&mut self, cell: Cell) {
        self.strip(&Strip { parent: None, depth: 0, row: 0, left: 0.0, cells: vec![cell], is_on_path: false });
    }

    fn strip(&mut self, strip: &Strip) {
        let palette = self.theme.palette();
        let corner = strip.corner();
        let extent = [strip.cells.len() as f32, 1.0];
        if self.cell < DETAILED_CELL {
            // From afar, a strip shows only whether it leads to a solution.
            self.rect(corner, extent, if strip.has_solution() { palette.finished } else { palette.wood.dark });
            return;
        }
        let rule = (1.0 / self.cell).max(0.04);
        self.rect(corner, extent, palette.free.light);
        for (column, &cell) in strip.cells.iter().enumerate() {
            let corner = [corner[0] + column as f32, corner[1]];
            self.sign(corner, cell);
            if column > 0 {
                self.rect(corner, [rule, 1.0], self.theme.ink().hatching);
            }
        }
        self.border(corner, extent, rule, palette.label);
    }

    fn sign(&mut self, corner: Point, cell: Cell) {
        const TICK: [Point; 3] = [[0.28, 0.52], [0.44, 0.68], [0.73, 0.33]];
        let ink = self.theme.ink();
        let centre = self.at(corner, [0.5, 0.5]);
        match cell {
            Cell::Untried => {}
            Cell::Skipped => {
                self.rect(corner, [1.0; 2], self.theme.palette().faded.light);
                self.disc(centre, 0.08, ink.dot);
            }
            Cell::Rejected => {
                self.rect(corner, [1.0; 2], ink.struck);
                self.stroke(corner, &[[0.3, 0.3], [0.7, 0.7]], ink.bad);
                self.stroke(corner, &[[0.3, 0.7], [0.7, 0.3]], ink.bad);
            }
            Cell::OnPath if self.cell < QUEEN_CELL => self.disc(centre, 0.4, ink.queen),
            Cell::OnPath => self.shapes.push(Shape::Queen { centre, side: self.cell, colour: ink.queen }),
            Cell::WipedOut => {
                self.rect(corner, [1.0; 2], ink.bad_tint);
                self.border([corner[0] + 0.32, corner[1] + 0.32], [0.36; 2], 0.14, ink.bad);
            }
            Cell::DeadEnd => {
                self.rect(corner, [1.0; 2], ink.leaving_tint);
                self.stroke(corner, &[[0.48, 0.26], [0.24, 0.5], [0.48, 0.74]], ink.queen);
                self.stroke(corner, &[[0.24, 0.5], [0.78, 0.5]], ink.queen);
            }
            Cell::Fruitful => {
                self.rect(corner, [1.0; 2], ink.good_tint);
                self.stroke(corner, &TICK, ink.queen);
            }
            Cell::Solution => {
                self.disc(centre, 0.46, ink.good);
                self.stroke(corner, &TICK, ink.trim);
            }
            Cell::Explored => {
                let text = "?".to_owned();
                self.shapes.push(Shape::text(centre, self.cell * 0.8, ink.queen, text));
            }
        }
    }

    /// The point at an offset from a corner, both measured in cells.
    fn at(&self, [left, top]: Point, [across, down]: Point) -> Point {
        [self.origin[0] + (left + across) * self.cell, self.origin[1] + (top + down) * self.cell]
    }

    fn rect(&mut self, corner: Point, extent: [f32; 2], colour: Colour) {
        if !colour.is_clear() {
            let extent = extent.map(|length| length * self.cell);
            self.shapes.push(Shape::Rect { corner: self.at(corner, [0.0; 2]), extent, colour });
        }
    }

    /// It lies outside the oblong.
    fn border(&mut self, [left, top]: Point, [across, down]: [f32; 2], width: f32, colour: Colour) {
        for y in [top - width, top + down] {
            self.rect([left - width, y], [across + 2.0 * width, width], colour);
        }
        for x in [left - width, left + across] {
            self.rect([x, top], [width, down], colour);
        }
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Disc { centre, radius: radius * self.cell, colour });
    }

    fn stroke(&mut self, corner: Point, points: &[Point], colour: Colour) {
        let width = (self.cell * 0.11).max(1.2);
        for pair in points.windows(2) {
            self.shapes.push(Shape::Line {
                from: self.at(corner, pair[0]),
                to: self.at(corner, pair[1]),
                width,
                colour,
            });
        }
    }
}
