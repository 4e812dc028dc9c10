//! The names of the rows and columns.

use super::{Colour, Grid, Point, Scene, Shape};
use crate::board::{Line, Notation, legible};

/// The room that a name takes, in its own heights: down, and across for each letter and for the gap.
const LINE_HEIGHT: f32 = 1.1;
const LETTER_WIDTH: f32 = 0.62;
const GAP: f32 = 0.2;
/// From the board's edge to the middle of a name, in margins.
const ROW_OFFSET: f32 = 0.55;
const COLUMN_OFFSET: f32 = 0.5;

impl Scene {
    /// Names the rows in a `margin` on the left, and the columns in one below. Names that would touch are thinned.
    pub fn coordinates(&mut self, notation: Notation, margin: f32) {
        self.margin = margin;
        self.row_names(notation, margin);
        self.column_names(notation, margin, self.grid.side() + margin * COLUMN_OFFSET);
    }

    pub fn row_names(&mut self, notation: Notation, margin: f32) {
        let Grid { cell, size, .. } = self.grid;
        let height = self.name_height(notation, margin);
        let step = round_step(cell, height * LINE_HEIGHT);
        for row in 0..size {
            let number = if notation == Notation::Chess { size - row } else { row };
            if number % step == 0 {
                let [left, middle] = self.grid.point(row as f32 + 0.5, 0.0);
                self.name((Line::Row, row), [left - margin * ROW_OFFSET, middle], height, notation.row(row, size));
            }
        }
    }

    pub fn column_names_above(&mut self, notation: Notation, margin: f32) {
        self.column_names(notation, margin, -margin * COLUMN_OFFSET);
    }

    /// Their middles are so far `down` from the top of the board.
    fn column_names(&mut self, notation: Notation, margin: f32, down: f32) {
        let Grid { cell, size, .. } = self.grid;
        let height = self.name_height(notation, margin);
        let step = round_step(cell, height * (LETTER_WIDTH * notation.column(size - 1).len() as f32 + GAP));
        for column in (0..size).step_by(step as usize) {
            let [middle, top] = self.grid.point(0.0, column as f32 + 0.5);
            self.name((Line::Column, column), [middle, top + down], height, legible(&notation.column(column)));
        }
    }

    fn name_height(&self, notation: Notation, margin: f32) -> f32 {
        /// A name's height, and the width of all its letters, as shares of the margin.
        const HEIGHT_IN_MARGINS: f32 = 0.56;
        const WIDTH_IN_MARGINS: f32 = 1.3;
        /// Names shrink with the squares, since smaller names are better than fewer.
        const HEIGHT_IN_CELLS: f32 = 0.65;
        /// They stop shrinking while they are still easy to read.
        const MIN_HEIGHT_IN_MARGINS: f32 = 0.4;
        const MIN_HEIGHT: f32 = 11.0;

        let Grid { cell, size, .. } = self.grid;
        let letters = notation.row(0, size).len().max(notation.row(size - 1, size).len()) as f32;
        let fitting_margin = (margin * HEIGHT_IN_MARGINS).min(margin * WIDTH_IN_MARGINS / letters);
        let fitting_cell = (cell * HEIGHT_IN_CELLS).max(margin * MIN_HEIGHT_IN_MARGINS).max(MIN_HEIGHT);
        fitting_margin.min(fitting_cell)
    }

    fn name(&mut self, line: (Line, u32), centre: Point, height: f32, text: String) {
        self.names.insert(line, self.shapes.len());
        self.shapes.push(Shape::text(centre, height, self.palette.label, text));
    }

    /// Gives the name of a row or a column another colour, if it has one.
    pub(super) fn colour_name(&mut self, line: Line, index: u32, new: Colour) {
        if let Some(&place) = self.names.get(&(line, index))
            && let Shape::Text { colour, .. } = &mut self.shapes[place]
        {
            *colour = new;
        }
    }
}

/// The least round number of squares of side `cell` that gives a name its `room`.
fn round_step(cell: f32, room: f32) -> u32 {
    const STEPS: [u32; 7] = [1, 2, 5, 10, 20, 50, 100];
    const LONGEST_STEP: u32 = 200;
    STEPS.into_iter().find(|&step| step as f32 * cell >= room).unwrap_or(LONGEST_STEP)
}
