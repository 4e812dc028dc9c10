//! How large the thumbnails are, and how many make a row.

use egui::{Vec2, vec2};

use crate::app::ui::theme::space;
use crate::board::Symmetry;

/// Round a thumbnail, where the mark of the current one shows.
pub const PADDING: f32 = space::XS;
pub const CAPTION_HEIGHT: f32 = space::M;
/// On squares of this side, a pattern of dots is taken in at a glance.
const USUAL_CELL: f32 = 8.0;
/// The usual side of a thumbnail lies between these, which puts about a hundred on a large screen.
const USUAL_SIDES: (f32, f32) = (80.0, 130.0);
/// To get all of them on one screen, thumbnails shrink until a square has this side, and grow to this side at most.
const MIN_CELL: f32 = 5.0;
const MIN_SIDE: f32 = 40.0;
const GREATEST_SIDE: f32 = 240.0;
/// In a low window they shrink too, to show this many rows.
const MIN_ROWS: f32 = 4.0;
/// For a family's name, where the row has room to spare and where it has none.
const FAMILY_LABEL_WIDTH: f32 = 96.0;
const NARROW_LABEL_WIDTH: f32 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileLayout {
    /// A thumbnail with its padding and caption.
    pub tile: Vec2,
    pub columns: usize,
    /// The room before the first tile of a row, and the part of that for a label.
    pub indent: f32,
    pub label_width: f32,
}

impl TileLayout {
    fn new(room: Vec2, side: f32, columns: usize, label_width: f32) -> Self {
        let tile = tile(side);
        let indent = ((room.x - label_width - tile.x * columns as f32) / 2.0).max(0.0).floor() + label_width;
        Self { tile, columns, indent, label_width }
    }

    /// For matches, which are `count` if that is known.
    pub fn of_matches(room: Vec2, size: u32, count: Option<u128>) -> Self {
        let columns = |side: f32| ((room.x / tile(side).x) as usize).max(1);
        let holds_all = |side: f32| Some(columns(side) as u128 * (room.y / tile(side).y) as u128) >= count;
        let cells = (MIN_CELL as u32..=GREATEST_SIDE as u32 / size).rev();
        let mut sides = cells.map(|cell| (cell * size) as f32).filter(|&side| side >= MIN_SIDE);
        let side = sides.find(|&side| count.is_some() && holds_all(side)).unwrap_or_else(|| scrolling_side(room, size));
        let used = count.map_or(usize::MAX, |count| count.try_into().unwrap_or(usize::MAX));
        Self::new(room, side, columns(side).min(used.max(1)), 0.0)
    }

    /// For a family in each row.
    pub fn of_families(room: Vec2, size: u32) -> Self {
        let columns = Symmetry::ALL.len();
        let fitting = |width: f32| (width / columns as f32 - 2.0 * PADDING).floor().clamp(1.0, usual_side(size));
        let is_roomy = fitting(room.x - FAMILY_LABEL_WIDTH) >= MIN_SIDE;
        let label_width = if is_roomy { FAMILY_LABEL_WIDTH } else { NARROW_LABEL_WIDTH };
        Self::new(room, fitting(room.x - label_width), columns, label_width)
    }
}

fn tile(side: f32) -> Vec2 {
    vec2(side + 2.0 * PADDING, side + 2.0 * PADDING + CAPTION_HEIGHT)
}

fn usual_side(size: u32) -> f32 {
    let side = (size as f32 * USUAL_CELL).clamp(USUAL_SIDES.0, USUAL_SIDES.1);
    (side / size as f32).floor() * size as f32
}

/// For thumbnails that do not all fit.
fn scrolling_side(room: Vec2, size: u32) -> f32 {
    let fitting = room.y / MIN_ROWS - tile(0.0).y;
    let cell = (fitting.max(MIN_SIDE) / size as f32).floor().max(MIN_CELL);
    usual_side(size).min(cell * size as f32)
}
