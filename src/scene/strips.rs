//! A search's arrays and masks, as rows of flags under a board.

use super::{Colour, Point, Scene, Shape};

/// The height of a row of flags, and of the indices below it, in margins.
const PITCH: f32 = 1.15;
const INDEX_PITCH: f32 = 0.7;

/// An array of booleans, or a mask with bit 0 first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FlagStrip {
    pub name: &'static str,
    /// It has none while the variable has no value.
    pub flags: Vec<Flag>,
    /// An array shows its indices. A mask's bits stand under their columns.
    pub is_array: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flag {
    /// It is `None` while it is hidden from a class.
    pub value: Option<bool>,
    /// The latest step looked at it, or changed it.
    pub is_in_use: bool,
    /// It is why a square was rejected.
    pub is_to_blame: bool,
}

impl Flag {
    pub fn text(self) -> &'static str {
        match self.value {
            Some(true) => "1",
            Some(false) => "0",
            None => "?",
        }
    }
}

impl FlagStrip {
    fn height(&self, margin: f32) -> f32 {
        (margin * if self.is_array { PITCH + INDEX_PITCH } else { PITCH }).round()
    }
}

impl Scene {
    /// The room that the strips take below the coordinates.
    pub fn strips_height(strips: &[FlagStrip], margin: f32) -> f32 {
        strips.iter().map(|strip| strip.height(margin)).sum()
    }

    /// Follows [`coordinates`](Self::coordinates), in whose margin the names stand.
    pub fn strips(&mut self, strips: &[FlagStrip]) {
        let [left, bottom] = self.grid.point(self.grid.size as f32, 0.0);
        self.strips_at(strips, [left, bottom + self.margin], self.grid.side());
    }

    /// The same anywhere. The longest has this `width`, and the names stand left of the `corner`.
    pub fn strips_at(&mut self, strips: &[FlagStrip], corner: Point, width: f32) {
        /// The height of a name, the width of each of its letters, and the gap after it, in margins.
        const NAME_HEIGHT: f32 = 0.5;
        const LETTER_WIDTH: f32 = 0.24;
        const NAME_GAP: f32 = 0.12;
        /// The height of an index: in margins, and at most in widths of its flag.
        const INDEX_HEIGHT: (f32, f32) = (0.5, 0.7);

        let Self { margin, palette, .. } = *self;
        let [left, mut top] = corner;
        let most_flags = strips.iter().map(|strip| strip.flags.len()).max().unwrap_or(0);
        let extent = [width / most_flags.max(1) as f32, (margin * PITCH).round()];

        for strip in strips {
            let offset = NAME_GAP + LETTER_WIDTH * strip.name.len().max(4) as f32 / 2.0;
            let centre = [left - margin * offset, top + extent[1] / 2.0];
            let text = strip.name.to_owned();
            self.shapes.push(Shape::text(centre, margin * NAME_HEIGHT, palette.label, text));
            for (index, &flag) in strip.flags.iter().enumerate() {
                let left = left + index as f32 * extent[0];
                self.flag(flag, [left, top], extent);
                if strip.is_array {
                    self.shapes.push(Shape::text(
                        [left + extent[0] / 2.0, top + extent[1] + margin * INDEX_PITCH / 2.0],
                        (margin * INDEX_HEIGHT.0).min(extent[0] * INDEX_HEIGHT.1),
                        if flag.is_in_use { palette.text } else { palette.label },
                        index.to_string(),
                    ));
                }
            }
            top += strip.height(margin);
        }
    }

    fn flag(&mut self, flag: Flag, [left, top]: Point, [width, height]: [f32; 2]) {
        /// The height of its digit, and the width of its frame, as shares of its own height.
        const DIGIT_HEIGHT: f32 = 0.6;
        const FRAME_WIDTH: f32 = 0.08;
        /// How far a flag that is not set stands out from the page.
        const UNSET_TINT: f32 = 0.14;
        /// Around it, in pixels.
        const GAP: f32 = 1.0;

        let Self { palette, ink, .. } = *self;
        let (fill, colour) = if flag.is_to_blame {
            (ink.bad, Colour::WHITE)
        } else if flag.value == Some(true) {
            (palette.label, palette.page)
        } else {
            (palette.page.towards(palette.label, UNSET_TINT), palette.text)
        };
        let corner = [left + GAP, top + GAP];
        let extent = [width - 2.0 * GAP, height - 2.0 * GAP];
        self.shapes.push(Shape::Rect { corner, extent, colour: fill });
        if flag.is_in_use && !flag.is_to_blame {
            self.shapes.push(Shape::Frame { corner, extent, width: height * FRAME_WIDTH, colour: ink.focus });
        }
        let centre = [left + width / 2.0, top + height / 2.0];
        let height = (height * DIGIT_HEIGHT).min(width);
        self.shapes.push(Shape::text(centre, height, colour, flag.text().to_owned()));
    }
}
