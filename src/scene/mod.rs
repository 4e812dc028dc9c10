//! How a board looks, as shapes and a palette. The window and the exported pictures draw the same shapes.

pub(crate) mod art;
mod palette;

pub use palette::Theme;
pub(crate) use palette::{Colour, Palette, ink};

use crate::board::{Board, Notation, Square};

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
        (side * 0.04).clamp(19.0, 80.0).round()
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
    const SMALLEST_BOLD_SQUARE: f32 = 30.0;

    /// The bare squares.
    pub fn new(grid: Grid, theme: Theme) -> Self {
        let palette = theme.palette();
        // Small squares at full contrast dazzle, and hide the queens.
        let softening = (1.0 - grid.cell / Self::SMALLEST_BOLD_SQUARE).clamp(0.0, 1.0) * 0.8;
        let (light, dark) = (palette.light_square, palette.dark_square.towards(palette.light_square, softening));
        Self { grid, palette, shapes: vec![Shape::Chequer { grid, light, dark }] }
    }

    /// Names the rows in a `margin` on the left, and the columns in one below. Names that would touch are thinned.
    pub fn coordinates(&mut self, notation: Notation, margin: f32) {
        let Grid { cell, size, .. } = self.grid;
        let letters = notation.row(0, size).len().max(notation.row(size - 1, size).len()) as f32;
        // Down to a size that is easy to read, smaller names are better than fewer.
        let height = (margin * 0.56).min(margin * 1.3 / letters).min((cell * 0.65).max(margin * 0.4).max(11.0));
        let step_for =
            |room: f32| [1, 2, 5, 10, 20, 50, 100].into_iter().find(|&step| step as f32 * cell >= room).unwrap_or(200);
        let mut label =
            |centre, text| self.shapes.push(Shape::Text { centre, height, colour: self.palette.label, text });

        let row_step = step_for(height * 1.1);
        for row in 0..size {
            let number = if notation == Notation::Chess { size - row } else { row };
            if number % row_step == 0 {
                let [left, middle] = self.grid.point(row as f32 + 0.5, 0.0);
                label([left - margin * 0.55, middle], notation.row(row, size));
            }
        }
        let column_step = step_for(height * (0.62 * notation.column(size - 1).len() as f32 + 0.2));
        for column in (0..size).step_by(column_step as usize) {
            let [middle, bottom] = self.grid.point(size as f32, column as f32 + 0.5);
            label([middle, bottom + margin * 0.5], notation.column(column));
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

    /// The blocked squares, and each conflict as two marked squares and a line.
    pub fn under_queens(&mut self, board: &Board) {
        for &square in board.blocked() {
            self.tint(square, ink::BLOCKED.faded(0.88));
            if self.grid.cell >= Self::SMALLEST_QUEEN {
                self.cross(square, 0.17, ink::BLOCKED_CROSS);
            }
        }
        let conflicts = board.conflicts();
        let mut attacked: Vec<Square> =
            conflicts.iter().flat_map(|conflict| [conflict.first, conflict.second]).collect();
        attacked.sort_unstable();
        attacked.dedup();
        for square in attacked {
            self.tint(square, ink::CONFLICT.faded(0.42));
        }
        for conflict in conflicts {
            self.line(conflict.first, conflict.second, ink::CONFLICT);
        }
    }

    /// A padlock on each locked queen, so that her colour is not the only sign.
    pub fn over_queens(&mut self, board: &Board) {
        for &queen in board.locked() {
            let (cell, grid) = (self.grid.cell, self.grid);
            let at = |down: f32, across: f32| {
                grid.point(queen.row as f32 + 0.81 + down, queen.column as f32 + 0.82 + across)
            };
            for (down, radius, colour) in [
                (0.0, 0.165, ink::TRIM),
                (0.0, 0.14, ink::GIVEN),
                (-0.03, 0.052, ink::TRIM),
                (-0.03, 0.028, ink::GIVEN),
            ] {
                self.shapes.push(Shape::Disc { centre: at(down, 0.0), radius: radius * cell, colour });
            }
            self.shapes.push(Shape::Rect {
                corner: at(-0.02, -0.068),
                extent: [0.136 * cell, 0.098 * cell],
                colour: ink::TRIM,
            });
        }
    }

    pub fn queen_colour(board: &Board, queen: Square) -> Colour {
        if board.is_locked(queen) { ink::GIVEN } else { ink::QUEEN }
    }

    pub fn queen(&mut self, centre: Point, colour: Colour) {
        let side = self.grid.cell;
        self.shapes.push(if side < Self::SMALLEST_QUEEN {
            Shape::Disc { centre, radius: (side * 0.46).max(1.0), colour }
        } else {
            Shape::Queen { centre, side, colour }
        });
    }

    pub fn tint(&mut self, square: Square, colour: Colour) {
        let corner = self.grid.point(square.row as f32, square.column as f32);
        self.shapes.push(Shape::Rect { corner, extent: [self.grid.cell; 2], colour });
    }

    pub fn line(&mut self, from: Square, to: Square, colour: Colour) {
        let width = (self.grid.cell * 0.07).max(1.5);
        self.shapes.push(Shape::Line { from: self.grid.centre(from), to: self.grid.centre(to), width, colour });
    }

    /// An × whose arms reach `reach` squares from the centre.
    pub fn cross(&mut self, square: Square, reach: f32, colour: Colour) {
        let ([x, y], reach) = (self.grid.centre(square), reach * self.grid.cell);
        let width = (reach * 0.36).max(1.0);
        for slope in [reach, -reach] {
            self.shapes.push(Shape::Line { from: [x - reach, y - slope], to: [x + reach, y + slope], width, colour });
        }
    }
}
