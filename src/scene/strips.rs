//! Rows of flags under a board, with a flag for each column.

use super::{Colour, Scene, Shape};

/// A strip's height, in margins.
const PITCH: f32 = 1.15;

/// An array or a mask of a search, as one row of the board sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FlagStrip {
    pub name: &'static str,
    /// With none, the strip only keeps its room.
    pub flags: Vec<Flag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flag {
    pub is_set: bool,
    /// Its place in an array.
    pub index: Option<usize>,
}

impl Flag {
    /// For a cell so many ems wide.
    pub fn text(self, ems: f32) -> String {
        const EMS_FOR_INDEX: f32 = 4.0;
        match self.index {
            Some(index) if ems > EMS_FOR_INDEX => format!("[{index}] {}", u8::from(self.is_set)),
            _ => u8::from(self.is_set).to_string(),
        }
    }
}

impl Scene {
    /// The room that so many strips take below the coordinates.
    pub fn strips_height(count: usize, margin: f32) -> f32 {
        count as f32 * (margin * PITCH).round()
    }

    /// Follows [`coordinates`](Self::coordinates), in whose margin the names stand.
    pub fn strips(&mut self, strips: &[FlagStrip]) {
        /// The heights of the type, and how far a name's middle is from the board, in margins.
        const FLAG_HEIGHT: f32 = 0.7;
        const NAME_HEIGHT: f32 = 0.5;
        const NAME_OFFSET: f32 = 0.6;
        /// How far a flag that is not set stands out from the page.
        const UNSET_TINT: f32 = 0.14;
        /// Around each flag, in pixels.
        const GAP: f32 = 1.0;

        let Self { grid, margin, palette, ink, .. } = *self;
        let unset = palette.page.towards(palette.label, UNSET_TINT);
        let pitch = Self::strips_height(1, margin);
        let [left, bottom] = grid.point(grid.size as f32, 0.0);
        for (strip, FlagStrip { name, flags }) in strips.iter().enumerate().filter(|(_, strip)| !strip.flags.is_empty())
        {
            let top = bottom + margin + Self::strips_height(strip, margin);
            let middle = top + pitch / 2.0;
            self.shapes.push(Shape::Text {
                centre: [left - margin * NAME_OFFSET, middle],
                height: margin * NAME_HEIGHT,
                colour: palette.label,
                text: (*name).to_owned(),
            });
            for (column, flag) in flags.iter().enumerate() {
                let left = left + column as f32 * grid.cell;
                let (fill, colour) = if flag.is_set { (ink.badge, Colour::WHITE) } else { (unset, palette.text) };
                let extent = [grid.cell - 2.0 * GAP, pitch - 2.0 * GAP];
                self.shapes.push(Shape::Rect { corner: [left + GAP, top + GAP], extent, colour: fill });
                let height = margin * FLAG_HEIGHT;
                let text = flag.text(grid.cell / height);
                self.shapes.push(Shape::Text { centre: [left + grid.cell / 2.0, middle], height, colour, text });
            }
        }
    }
}
