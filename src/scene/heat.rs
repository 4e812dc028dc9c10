//! The heat map: a colour and a count for each square, and their legend.

use super::art::DIGIT_WIDTH;
use super::signs::{FOOT, FOOT_HEIGHT};
use super::{Colour, Ink, Scene, Shape};
use crate::board::{Board, Square};
use crate::count::HeatMap;
use crate::words::grouped;

/// A count's height in squares, and its least and greatest in pixels.
const COUNT_HEIGHT: f32 = 0.24;
const MIN_COUNT_HEIGHT: f32 = 8.0;
const MAX_COUNT_HEIGHT: f32 = 26.0;

/// The least and the greatest count of the squares that get a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Scale {
    least: u128,
    most: u128,
}

/// The squares on the scale, with their counts. A given queen is in every solution, and would wash out the rest.
fn counts(heat: &HeatMap, board: &Board) -> impl Iterator<Item = (Square, u128)> {
    let free = Square::all(board.size()).filter(|&square| !board.is_locked(square));
    free.map(|square| (square, heat.through(square))).filter(|&(_, count)| count > 0)
}

impl Scale {
    fn of(heat: &HeatMap, board: &Board) -> Option<Self> {
        let least = counts(heat, board).map(|(_, count)| count).min()?;
        let most = counts(heat, board).map(|(_, count)| count).max()?;
        Some(Self { least, most })
    }

    fn colour(self, count: u128, ink: &Ink) -> Colour {
        let range = self.most - self.least;
        let warmth = if range == 0 { 0.5 } else { (count - self.least) as f64 / range as f64 };
        ink.cold.towards(ink.hot, warmth as f32)
    }

    /// A count in at most four figures, in the unit that suits the greatest.
    fn label(self, count: u128) -> String {
        const UNITS: [(u128, &str); 5] =
            [(1000_u128.pow(5), "P"), (1000_u128.pow(4), "T"), (1000_u128.pow(3), "G"), (1_000_000, "M"), (1000, "k")];
        match UNITS.into_iter().find(|&(unit, _)| self.most >= 10 * unit && count >= unit) {
            Some((unit, suffix)) => format!("{}{suffix}", (count + unit / 2) / unit),
            None => count.to_string(),
        }
    }
}

impl Scene {
    pub(super) fn heat_colours(&mut self, heat: &HeatMap, board: &Board) {
        let grid = self.grid;
        let scale = Scale::of(heat, board);
        // It shows between the squares, and keeps those of one heat apart.
        let gap_colour = self.ink.unused.towards(self.ink.queen, 0.2);
        self.shapes.push(Shape::Rect { corner: grid.corner, extent: [grid.side(); 2], colour: gap_colour });
        for square in Square::all(grid.size) {
            let count = heat.through(square);
            let colour = match scale {
                Some(scale) if count > 0 && !board.is_locked(square) => scale.colour(count, self.ink),
                _ => self.ink.unused,
            };
            let corner = grid.point(square.row as f32, square.column as f32);
            self.shapes.push(Shape::Rect { corner, extent: [(grid.cell - 1.0).max(1.0); 2], colour });
        }
    }

    fn count_height(&self) -> f32 {
        (self.grid.cell * COUNT_HEIGHT).clamp(MIN_COUNT_HEIGHT, MAX_COUNT_HEIGHT)
    }

    pub(super) fn has_room_for_counts(&self, heat: &HeatMap, board: &Board) -> bool {
        let Some(scale) = Scale::of(heat, board) else { return false };
        let height = self.count_height();
        let width = DIGIT_WIDTH * height * scale.label(scale.most).len() as f32;
        height <= self.grid.cell * FOOT_HEIGHT && width < self.grid.cell
    }

    pub(super) fn heat_counts(&mut self, heat: &HeatMap, board: &Board) {
        if !self.has_room_for_counts(heat, board) {
            return;
        }
        let Some(scale) = Scale::of(heat, board) else { return };
        let height = self.count_height();
        for (square, count) in counts(heat, board) {
            let centre = if board.has_queen(square) { self.within(square, FOOT) } else { self.grid.centre(square) };
            self.shapes.push(Shape::text(centre, height, self.ink.queen, scale.label(count)));
        }
    }

    /// The height that [`heat_legend`](Self::heat_legend) takes under coordinates with this `margin`.
    pub fn legend_height(margin: f32) -> f32 {
        (margin * 1.1).round()
    }

    /// The scale as a bar between its two ends, whose middle is so far `down` from the top of the board.
    pub fn heat_legend(&mut self, heat: &HeatMap, board: &Board, down: f32) {
        /// This many bands make a smooth bar.
        const BANDS: u32 = 24;
        /// The bar's length as a share of the board's side.
        const LENGTH: f32 = 0.3;
        /// The type's height in margins, and its least in pixels.
        const HEIGHT: f32 = 0.52;
        const MIN_HEIGHT: f32 = 12.0;
        /// The width of the average letter, as a share of the type's height.
        const LETTER_WIDTH: f32 = 0.54;

        let Some(scale) = Scale::of(heat, board) else { return };
        let height = (self.margin * HEIGHT).max(MIN_HEIGHT);
        let [middle, top] = self.grid.point(0.0, self.grid.size as f32 / 2.0);
        let y = (top + down).round();
        let band = (self.grid.side() * LENGTH / BANDS as f32).round().max(1.0);
        let least = grouped(scale.least);
        let most = format!("{} {}", grouped(scale.most), if scale.most == 1 { "solution" } else { "solutions" });
        let [before, after] = [&least, &most].map(|text| height * (LETTER_WIDTH * text.len() as f32 + 1.0));
        let length = band * BANDS as f32;
        let left = (middle - (before + length + after) / 2.0 + before).round();
        for index in 0..BANDS {
            let warmth = if scale.least == scale.most { 0.5 } else { index as f32 / (BANDS - 1) as f32 };
            let colour = self.ink.cold.towards(self.ink.hot, warmth);
            let corner = [left + band * index as f32, y - (height / 2.0).round()];
            self.shapes.push(Shape::Rect { corner, extent: [band, height.round()], colour });
        }
        for (x, text) in [(left - before / 2.0, least), (left + length + after / 2.0, most)] {
            self.shapes.push(Shape::text([x, y], height, self.palette.label, text));
        }
    }
}
