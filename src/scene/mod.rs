//! How a board and its marks look. The window and the exported pictures draw the same shapes.

pub(crate) mod art;
mod coordinates;
mod heat;
mod layers;
mod mark;
mod outlines;
mod palette;
mod shading;
mod shape;
mod signs;
mod strips;
mod symmetry;
mod thumbnail;

use std::collections::BTreeMap;

pub use mark::Mark;
pub use palette::Theme;
pub(crate) use palette::{Colour, Ink, Palette, Squares};
pub(crate) use shape::{Face, Grid, Point, Shape};
use signs::{RAISED_SIDE, RISE};
pub(crate) use strips::Flag;
pub(crate) use strips::FlagStrip;

use crate::board::Line;

/// Shapes on and around one board, back to front.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub grid: Grid,
    pub palette: Palette,
    pub ink: &'static Ink,
    pub shapes: Vec<Shape>,
    /// The room beside the board, where its coordinates are. A board without them has none.
    margin: f32,
    /// Where among the shapes the name of each row and column is.
    names: BTreeMap<(Line, u32), usize>,
    /// The queens are smaller and stand higher, which leaves room for a number at their feet.
    are_queens_raised: bool,
}

impl Scene {
    /// Below this side, a queen's drawing would be a smudge, and a dot stands for her.
    pub const SMALLEST_QUEEN: f32 = 10.0;
    /// Below this side, squares at full contrast dazzle, and hide the queens.
    const SMALLEST_BOLD_SQUARE: f32 = 30.0;
    /// How far the dark squares fade towards the light ones at most, which leaves a trace of the pattern.
    const MAX_SOFTENING: f32 = 0.8;

    /// The bare squares.
    pub fn new(grid: Grid, theme: Theme) -> Self {
        let palette = theme.palette();
        let softening = (1.0 - grid.cell / Self::SMALLEST_BOLD_SQUARE).clamp(0.0, 1.0) * Self::MAX_SOFTENING;
        let Squares { light, dark } = palette.wood;
        let shapes = vec![Shape::Chequer { grid, light, dark: dark.towards(light, softening) }];
        let mut scene = Self {
            grid,
            palette,
            ink: theme.ink(),
            shapes,
            margin: 0.0,
            names: BTreeMap::new(),
            are_queens_raised: false,
        };
        if theme == Theme::Print {
            scene.rule();
        }
        scene
    }

    /// Gives the bare squares, which are the first shape, the colours of free ones. Those are soft at any size.
    fn use_free_colours(&mut self) {
        let Squares { light, dark } = self.palette.free;
        self.shapes[0] = Shape::Chequer { grid: self.grid, light, dark };
    }

    pub fn queen(&mut self, [x, y]: Point, colour: Colour) {
        /// A dot all but fills its square, and never vanishes.
        const DOT_RADIUS: f32 = 0.46;
        const MIN_DOT_RADIUS: f32 = 1.0;

        let cell = self.grid.cell;
        self.shapes.push(if cell < Self::SMALLEST_QUEEN {
            Shape::Disc { centre: [x, y], radius: (cell * DOT_RADIUS).max(MIN_DOT_RADIUS), colour }
        } else if self.are_queens_raised {
            Shape::Queen { centre: [x, y - cell * RISE], side: cell * RAISED_SIDE, colour }
        } else {
            Shape::Queen { centre: [x, y], side: cell, colour }
        });
    }
}
