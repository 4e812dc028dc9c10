//! The few shapes that the window and the files can both draw.

use super::Colour;
use crate::board::Square;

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
    /// A circle whose stroke is centred on the radius.
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    /// An oblong with round corners, whose stroke lies inside it.
    Frame {
        corner: Point,
        extent: [f32; 2],
        width: f32,
        colour: Colour,
    },
    Queen {
        centre: Point,
        side: f32,
        colour: Colour,
    },
    Text {
        face: Face,
        centre: Point,
        height: f32,
        colour: Colour,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// The window's monospaced type.
    #[cfg(feature = "gui")]
    Code,
}

impl Shape {
    /// Text in the regular face.
    pub fn text(centre: Point, height: f32, colour: Colour, text: String) -> Self {
        Self::Text { face: Face::Regular, centre, height, colour, text }
    }

    /// The radius of a frame's outer corners, in widths of its stroke.
    pub const FRAME_ROUNDING: f32 = 2.0;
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

    /// A point, by its distance in squares down and across from the top left corner.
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
