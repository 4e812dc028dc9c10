//! How a board looks, as shapes and a palette. The window and the exported pictures draw the same shapes.

pub(crate) mod art;
mod palette;

pub use palette::Theme;
pub(crate) use palette::{Colour, Palette, ink};

use crate::board::{Board, Line, Notation, Square};

/// Across, then down.
pub(crate) type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// The squares of a board, dark at the bottom left.
    Chequer {
        grid: Grid,
        light: Colour,
        dark: Colour,
    },
    Rect {
        corner: Point,
        extent: [f32; 2],
        colour: Colour,
    },
    /// With round ends.
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Queen {
        centre: Point,
        side: f32,
        colour: Colour,
    },
    Text {
        centre: Point,
        height: f32,
        colour: Colour,
        text: String,
    },
}

/// Where the squares of a board lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub corner: Point,
    pub cell: f32,
    pub size: u32,
}

impl Grid {
    /// The room that the coordinates need beside a board whose side is about `side`.
    pub fn margin_for(side: f32) -> f32 {
        const SHARE_OF_SIDE: f32 = 0.04;
        /// In less, a name is too small to read; in more, it draws the eye from the board.
        const NARROWEST: f32 = 19.0;
        const WIDEST: f32 = 80.0;
        (side * SHARE_OF_SIDE).clamp(NARROWEST, WIDEST).round()
    }

    pub fn side(self) -> f32 {
        self.cell * self.size as f32
    }

    /// The point so many squares down and across from the top left corner.
    pub fn point(self, down: f32, across: f32) -> Point {
        [self.corner[0] + across * self.cell, self.corner[1] + down * self.cell]
    }

    pub fn centre(self, square: Square) -> Point {
        self.point(square.row as f32 + 0.5, square.column as f32 + 0.5)
    }

    pub fn is_dark(self, square: Square) -> bool {
        (self.size - square.row + square.column) % 2 == 1
    }
}

/// Shapes on and around one board, back to front.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub grid: Grid,
    pub palette: Palette,
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// Below this side, a queen's drawing would be a smudge, and a dot stands for her.
    const SMALLEST_QUEEN: f32 = 10.0;
    /// Below this side, squares at full contrast dazzle, and hide the queens.
    const SMALLEST_BOLD_SQUARE: f32 = 30.0;
    /// How far the dark squares fade towards the light ones at most, which leaves a trace of the pattern.
    const MOST_SOFTENING: f32 = 0.8;

    /// The bare squares.
    pub fn new(grid: Grid, theme: Theme) -> Self {
        let palette = theme.palette();
        let softening = (1.0 - grid.cell / Self::SMALLEST_BOLD_SQUARE).clamp(0.0, 1.0) * Self::MOST_SOFTENING;
        let light = palette.light_square;
        let dark = palette.dark_square.towards(palette.light_square, softening);
        Self { grid, palette, shapes: vec![Shape::Chequer { grid, light, dark }] }
    }

    /// Names the rows in a `margin` on the left, and the columns in one below. Names that would touch are thinned.
    pub fn coordinates(&mut self, notation: Notation, margin: f32) {
        /// A name's height, and the width of all its letters, as shares of the margin.
        const HEIGHT_IN_MARGINS: f32 = 0.56;
        const WIDTH_IN_MARGINS: f32 = 1.3;
        /// Names shrink with the squares, since smaller names are better than fewer.
        const HEIGHT_IN_CELLS: f32 = 0.65;
        /// They stop shrinking while they are still easy to read.
        const MIN_HEIGHT_IN_MARGINS: f32 = 0.4;
        const MIN_HEIGHT: f32 = 11.0;
        /// The room that a name takes, in its own heights: down, and across for each letter and for the gap.
        const LINE_HEIGHT: f32 = 1.1;
        const LETTER_WIDTH: f32 = 0.62;
        const GAP: f32 = 0.2;
        /// From the board's edge to the middle of a name, in margins.
        const ROW_OFFSET: f32 = 0.55;
        const COLUMN_OFFSET: f32 = 0.5;

        let Grid { cell, size, .. } = self.grid;
        let letters = notation.row(0, size).len().max(notation.row(size - 1, size).len()) as f32;
        let fitting_margin = (margin * HEIGHT_IN_MARGINS).min(margin * WIDTH_IN_MARGINS / letters);
        let fitting_cell = (cell * HEIGHT_IN_CELLS).max(margin * MIN_HEIGHT_IN_MARGINS).max(MIN_HEIGHT);
        let height = fitting_margin.min(fitting_cell);
        let mut label =
            |centre, text| self.shapes.push(Shape::Text { centre, height, colour: self.palette.label, text });

        let row_step = round_step(cell, height * LINE_HEIGHT);
        for row in 0..size {
            let number = if notation == Notation::Chess { size - row } else { row };
            if number % row_step == 0 {
                let [left, middle] = self.grid.point(row as f32 + 0.5, 0.0);
                label([left - margin * ROW_OFFSET, middle], notation.row(row, size));
            }
        }
        let column_step = round_step(cell, height * (LETTER_WIDTH * notation.column(size - 1).len() as f32 + GAP));
        for column in (0..size).step_by(column_step as usize) {
            let [middle, bottom] = self.grid.point(size as f32, column as f32 + 0.5);
            label([middle, bottom + margin * COLUMN_OFFSET], notation.column(column));
        }
    }

    /// Everything that stands on `board`, with its conflicts.
    pub fn contents(&mut self, board: &Board) {
        self.under_queens(board);
        for &queen in board.queens() {
            self.queen(self.grid.centre(queen), Self::queen_colour(board, queen));
        }
        self.over_queens(board);
    }

    /// The blocked squares, and the queens that attack each other, on marked squares that a line joins.
    pub fn under_queens(&mut self, board: &Board) {
        /// The chequer shows through a blocked square only just, and through a conflict clearly.
        const BLOCKED_OPACITY: f32 = 0.88;
        const CONFLICT_OPACITY: f32 = 0.42;
        const BLOCKED_CROSS_REACH: f32 = 0.17;

        for &square in board.blocked() {
            self.tint(square, ink::BLOCKED.faded(BLOCKED_OPACITY));
            if self.grid.cell >= Self::SMALLEST_QUEEN {
                self.cross(square, BLOCKED_CROSS_REACH, ink::BLOCKED_CROSS);
            }
        }
        let shared_lines = shared_lines(board);
        let mut attacked = shared_lines.concat();
        attacked.sort_unstable();
        attacked.dedup();
        for square in attacked {
            self.tint(square, ink::CONFLICT.faded(CONFLICT_OPACITY));
        }
        for queens in shared_lines {
            self.line(queens[0], queens[queens.len() - 1], ink::CONFLICT);
        }
    }

    /// A padlock on each locked queen, so that her colour is not the only sign. A dot has no room for one.
    pub fn over_queens(&mut self, board: &Board) {
        if self.grid.cell >= Self::SMALLEST_QUEEN {
            for &queen in board.locked() {
                self.padlock(queen);
            }
        }
    }

    /// The drawing, in squares: a badge with its rim, then the shackle with its hole, then the body.
    fn padlock(&mut self, square: Square) {
        let grid = self.grid;
        let at =
            |down: f32, across: f32| grid.point(square.row as f32 + 0.81 + down, square.column as f32 + 0.82 + across);
        for (down, radius, colour) in
            [(0.0, 0.165, ink::TRIM), (0.0, 0.14, ink::GIVEN), (-0.03, 0.052, ink::TRIM), (-0.03, 0.028, ink::GIVEN)]
        {
            self.shapes.push(Shape::Disc { centre: at(down, 0.0), radius: radius * grid.cell, colour });
        }
        let extent = [0.136 * grid.cell, 0.098 * grid.cell];
        self.shapes.push(Shape::Rect { corner: at(-0.02, -0.068), extent, colour: ink::TRIM });
    }

    pub fn queen_colour(board: &Board, queen: Square) -> Colour {
        if board.is_locked(queen) { ink::GIVEN } else { ink::QUEEN }
    }

    pub fn queen(&mut self, centre: Point, colour: Colour) {
        /// A dot all but fills its square, and never vanishes.
        const DOT_RADIUS: f32 = 0.46;
        const MIN_DOT_RADIUS: f32 = 1.0;

        let side = self.grid.cell;
        self.shapes.push(if side < Self::SMALLEST_QUEEN {
            Shape::Disc { centre, radius: (side * DOT_RADIUS).max(MIN_DOT_RADIUS), colour }
        } else {
            Shape::Queen { centre, side, colour }
        });
    }

    pub fn tint(&mut self, square: Square, colour: Colour) {
        let corner = self.grid.point(square.row as f32, square.column as f32);
        self.shapes.push(Shape::Rect { corner, extent: [self.grid.cell; 2], colour });
    }

    pub fn line(&mut self, from: Square, to: Square, colour: Colour) {
        /// Thin beside a queen, and plain to see on any board.
        const WIDTH_IN_CELLS: f32 = 0.07;
        const MIN_WIDTH: f32 = 1.5;

        let width = (self.grid.cell * WIDTH_IN_CELLS).max(MIN_WIDTH);
        self.shapes.push(Shape::Line { from: self.grid.centre(from), to: self.grid.centre(to), width, colour });
    }

    /// An × whose arms reach `reach` squares from the centre.
    pub fn cross(&mut self, square: Square, reach: f32, colour: Colour) {
        /// A cross keeps its proportions until its arms would fade.
        const WIDTH_IN_REACHES: f32 = 0.36;
        const MIN_WIDTH: f32 = 1.0;

        let [x, y] = self.grid.centre(square);
        let reach = reach * self.grid.cell;
        let width = (reach * WIDTH_IN_REACHES).max(MIN_WIDTH);
        for slope in [reach, -reach] {
            self.shapes.push(Shape::Line { from: [x - reach, y - slope], to: [x + reach, y + slope], width, colour });
        }
    }
}

/// The least round number of squares of side `cell` that gives a name its `room`.
fn round_step(cell: f32, room: f32) -> u32 {
    const STEPS: [u32; 7] = [1, 2, 5, 10, 20, 50, 100];
    const LONGEST_STEP: u32 = 200;
    STEPS.into_iter().find(|&step| step as f32 * cell >= room).unwrap_or(LONGEST_STEP)
}

/// The queens of each line that has several, in reading order. One stroke joins them, however many they are.
fn shared_lines(board: &Board) -> Vec<Vec<Square>> {
    let mut shared = Vec::new();
    if !board.has_conflict() {
        return shared;
    }
    let mut queens = board.queens().to_vec();
    for line in Line::ALL {
        let index = |queen: &Square| line.index(*queen, board.size());
        queens.sort_unstable_by_key(|queen| (index(queen), *queen));
        let lines = queens.chunk_by(|first, second| index(first) == index(second));
        shared.extend(lines.filter(|queens| queens.len() > 1).map(<[Square]>::to_vec));
    }
    shared
}
