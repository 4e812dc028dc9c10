//! Lays out many boards on one sheet, with about the shape of an upright A4 page.

use super::heading;
use super::picture::{Band, Figure, LINE_PITCH, Page, PictureStyle, ShapeSource, paper_colour, paragraph};
use super::typeface::Typeface;
use crate::board::Notation;
use crate::scene::{Face, Grid, Scene, Shape, Theme};

/// A4 at ten pixels to the millimetre.
const USUAL_WIDTH: f32 = 2100.0;
const MARGIN: f32 = 90.0;
/// Less than the others, since the last captions have room below them.
const BOTTOM_MARGIN: f32 = 54.0;
/// Above the title, and between the heading and the boards.
const HEADING_TOP: f32 = 70.0;
const HEADING_GAP: f32 = 60.0;

/// The columns for each row that fill an upright page.
const COLUMNS_PER_ROW: f32 = 0.84;
/// A board's side in pitches, without and with coordinates. The rest is for gaps.
const SIDE: f32 = 0.88;
const SIDE_WITH_COORDINATES: f32 = 0.8;
/// Narrower columns have no room between them for coordinates that can be read on paper. Then only the boards at the
/// left and the top of the sheet have them, in a margin of this width.
const MIN_PITCH_FOR_COORDINATES: f32 = 300.0;
const EDGE_MARGIN: f32 = 28.0;
/// From the last line of a caption down to the next board, in pitches.
const ROW_GAP: f32 = 0.05;

impl Page {
    pub(super) fn of_sheet(figures: Vec<Figure>, style: &PictureStyle) -> Self {
        let sheet = SheetLayout::new(&figures, style);
        let (heading, bottom) = heading::of(style, [MARGIN, HEADING_TOP], sheet.width() - 2.0 * MARGIN);
        let top = if heading.is_empty() { MARGIN } else { (bottom + HEADING_GAP).round() };
        let heading_bottom = sheet.band_top(top - EDGE_MARGIN, 0);
        let mut bands = vec![Band { bottom: heading_bottom, sources: vec![Box::new(move || heading.clone())] }];
        let rows = figures.len().div_ceil(sheet.columns);
        let mut figures = figures.into_iter();
        for row in 0..rows {
            let source = |(column, figure)| Box::new(move || sheet.figure(top, row, column, &figure)) as ShapeSource;
            let sources = figures.by_ref().take(sheet.columns).enumerate().map(source).collect();
            bands.push(Band { bottom: sheet.band_top(top, row + 1), sources });
        }
        let bottom = top + sheet.row_pitch() * rows as f32 + BOTTOM_MARGIN;
        bands.push(Band { bottom: bottom as u32, sources: Vec::new() });
        Self { width: sheet.width() as u32, background: paper_colour(style.theme), bands }
    }
}

/// The measures of a sheet.
#[derive(Clone, Copy)]
struct SheetLayout {
    columns: usize,
    /// From one board to the next one across.
    pitch: f32,
    /// The side of the largest board, and the room for its coordinates, if it has them.
    side: f32,
    margin: f32,
    strips_height: f32,
    caption_height: f32,
    caption_lines: usize,
    theme: Theme,
    notation: Notation,
}

impl SheetLayout {
    fn new(figures: &[Figure], style: &PictureStyle) -> Self {
        /// The sheet widens to give a square this many pixels, on which a queen is still a queen.
        const LEGIBLE_CELL: f32 = 10.0;
        /// It stops widening when the boards of a row add up to this, which viewers still open.
        const MAX_ROW_OF_BOARDS: f32 = 6000.0;
        /// The room for coordinates, in pitches.
        const COORDINATES: f32 = 0.055;

        let upright = (figures.len() as f32 * COLUMNS_PER_ROW).sqrt().round() as usize;
        // Two boards stand side by side.
        let columns = upright.max(figures.len().clamp(1, 2));
        let largest = figures.iter().map(|figure| figure.board.size()).max().unwrap_or(1);
        let legible_side = (largest as f32 * LEGIBLE_CELL).min(MAX_ROW_OF_BOARDS / columns as f32);
        let usual_pitch = (USUAL_WIDTH - 2.0 * MARGIN) / columns as f32;
        // A sentence may name a square, and a mark may stand in the margin.
        let has_coordinates =
            usual_pitch >= MIN_PITCH_FOR_COORDINATES || figures.iter().any(|figure| !figure.marks.is_empty());
        let share = if has_coordinates { SIDE_WITH_COORDINATES } else { SIDE };
        let least_pitch = if has_coordinates { MIN_PITCH_FOR_COORDINATES } else { 0.0 };
        let pitch = usual_pitch.max(legible_side / share).max(least_pitch).floor();
        let mut sheet = Self {
            columns,
            pitch,
            side: (pitch * share).floor(),
            margin: if has_coordinates { (pitch * COORDINATES).round() } else { 0.0 },
            strips_height: 0.0,
            caption_height: 0.0,
            caption_lines: 0,
            theme: style.theme,
            notation: style.notation,
        };
        let heights = figures.iter().map(|figure| Scene::strips_height(&figure.strips, sheet.margin));
        sheet.strips_height = heights.fold(0.0, f32::max);
        sheet.fit_captions(figures);
        sheet
    }

    /// Short captions are large. If any needs more than a line, all are smaller.
    fn fit_captions(&mut self, figures: &[Figure]) {
        /// In pitches, and at most in pixels, beyond which a caption would rival the heading.
        const HEIGHTS: [(f32, f32); 2] = [(0.115, 44.0), (0.058, 32.0)];

        let typeface = Typeface::new(Face::Regular);
        for (share, most) in HEIGHTS {
            self.caption_height = (self.pitch * share).min(most);
            let lines = figures.iter().map(|figure| self.caption(&typeface, figure).len()).max();
            self.caption_lines = lines.unwrap_or(1);
            if self.caption_lines <= 1 {
                return;
            }
        }
    }

    fn caption(self, typeface: &Typeface, figure: &Figure) -> Vec<String> {
        typeface.wrap(&figure.caption, self.caption_height, self.pitch * SIDE)
    }

    fn width(self) -> f32 {
        2.0 * MARGIN + self.pitch * self.columns as f32
    }

    fn row_pitch(self) -> f32 {
        let caption = self.caption_height * (LINE_PITCH * self.caption_lines as f32 + 0.2);
        (self.headroom() + self.side + self.margin + self.strips_height + caption + self.pitch * ROW_GAP).ceil()
    }

    fn band_top(self, top: f32, row: usize) -> u32 {
        /// A board's border, or the dot that stands for a queen, can reach so far over its edge.
        const OVERHANG: u32 = 2;
        (top + self.row_pitch() * row as f32) as u32 - OVERHANG
    }

    /// The name of the top row can be higher than its squares.
    fn headroom(self) -> f32 {
        let margin = if self.margin > 0.0 { self.margin } else { EDGE_MARGIN };
        (margin / 4.0).ceil()
    }

    fn figure(self, top: f32, row: usize, column: usize, figure: &Figure) -> Vec<Shape> {
        /// From here up, squares are whole pixels for sharp edges. Below, rounding would shrink the board too much.
        const MIN_WHOLE_CELL: f32 = 4.0;

        let top = top + self.row_pitch() * row as f32 + self.headroom();
        let size = figure.board.size();
        let exact_cell = self.side / size as f32;
        let cell = if exact_cell >= MIN_WHOLE_CELL { exact_cell.floor() } else { exact_cell };
        let middle = MARGIN + self.pitch * (column as f32 + 0.5);
        let corner = [(middle - cell * size as f32 / 2.0).round(), top];
        let mut scene = Scene::new(Grid { corner, cell, size }, self.theme);
        if self.margin > 0.0 {
            scene.coordinates(self.notation, self.margin);
        } else {
            if column == 0 {
                scene.row_names(self.notation, EDGE_MARGIN);
            }
            if row == 0 {
                scene.column_names_above(self.notation, EDGE_MARGIN);
            }
        }
        scene.contents(&figure.board, &figure.marks);
        scene.strips(&figure.strips);
        let caption_top = top + scene.grid.side() + self.margin + self.strips_height + self.caption_height * 0.2;
        let lines = self.caption(&Typeface::new(Face::Regular), figure);
        scene.shapes.extend(paragraph(
            &lines,
            Face::Regular,
            [middle, caption_top],
            self.caption_height,
            scene.palette.text,
        ));
        scene.shapes
    }
}
