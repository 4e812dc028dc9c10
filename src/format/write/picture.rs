//! A page of shapes, and the layout of one board on it.

use super::paper::Paper;
use super::typeface::Typeface;
use crate::board::{Board, Notation};
use crate::scene::{Colour, Face, FlagStrip, Grid, Mark, Point, Scene, Shape, Theme};

/// From one line of text to the next, in the type's heights.
pub(super) const LINE_PITCH: f32 = 1.3;

/// A board in a picture.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub board: Board,
    pub marks: Vec<Mark>,
    pub strips: Vec<FlagStrip>,
    pub caption: String,
}

/// What holds for a whole picture.
#[derive(Clone, Debug, Default)]
pub(super) struct PictureStyle {
    pub theme: Theme,
    pub notation: Notation,
    pub title: String,
    pub note: String,
    /// Small boards that say what the marks on a sheet mean.
    pub key: Vec<Figure>,
    pub paper: Paper,
    /// Its boards are puzzles, to be solved with a pencil.
    pub is_for_writing: bool,
}

/// A page, measured in pixels.
///
/// A sheet can have a hundred million pixels and as many queens, so it is never held whole: its pixels are made a
/// band at a time, and its shapes a board at a time.
pub(crate) struct Page {
    pub(super) width: u32,
    pub(super) background: Colour,
    /// From the top. Each starts where the last one ends.
    pub(super) bands: Vec<Band>,
}

/// A stretch of the page that no shape reaches out of.
pub(super) struct Band {
    pub bottom: u32,
    pub sources: Vec<ShapeSource>,
}

/// Makes the shapes of a board or a heading, back to front.
pub(super) type ShapeSource = Box<dyn Fn() -> Vec<Shape> + Send + Sync>;

impl Figure {
    /// The room under its coordinates, for its strips and the legend of a heat map.
    pub(super) fn height_below(&self, margin: f32) -> f32 {
        let has_legend = self.marks.iter().any(|mark| matches!(mark, Mark::Heat(_)));
        Scene::strips_height(&self.strips, margin) + if has_legend { Scene::legend_height(margin) } else { 0.0 }
    }

    /// All but its caption, with its coordinates in a `margin`.
    pub(super) fn shapes(&self, grid: Grid, margin: f32, theme: Theme, notation: Notation) -> Vec<Shape> {
        let mut scene = Scene::new(grid, theme);
        scene.coordinates(notation, margin);
        scene.contents(&self.board, &self.marks);
        scene.strips(&self.strips);
        for mark in &self.marks {
            if let Mark::Heat(heat) = mark {
                scene.heat_legend(heat, &self.board, grid.side() + margin + Scene::legend_height(margin) / 2.0);
            }
        }
        scene.shapes
    }
}

impl Page {
    /// A page that is small enough to be made at once.
    pub fn of_shapes(
        [width, height]: [f32; 2],
        background: Colour,
        shapes: impl Fn() -> Vec<Shape> + Send + Sync + 'static,
    ) -> Self {
        let bands = vec![Band { bottom: height.ceil() as u32, sources: vec![Box::new(shapes)] }];
        Self { width: width as u32, background, bands }
    }

    /// The background, and then the others from the top, and back to front.
    pub(super) fn shapes(&self) -> impl Iterator<Item = Shape> {
        let extent = [self.width as f32, self.height() as f32];
        let background = Shape::Rect { corner: [0.0; 2], extent, colour: self.background };
        std::iter::once(background).chain(self.bands.iter().flat_map(|band| &band.sources).flat_map(|source| source()))
    }

    pub(super) fn height(&self) -> u32 {
        self.bands.last().map_or(0, |band| band.bottom)
    }

    /// The board as the window draws it, with the note below.
    pub(super) fn of_board(figure: Figure, style: &PictureStyle) -> Self {
        /// Enough for a slide or a page.
        const USUAL_SIDE: u32 = 800;
        /// A larger board grows, so that a square can be made out, and a tiny one shrinks.
        const USUAL_CELLS: (u32, u32) = (24, 160);
        /// Any viewer opens this, and the largest board still has four pixels to a square.
        const MAX_SIDE: u32 = 4000;
        /// The coordinates of a smaller board are as large as on one of this side.
        const MIN_LABELLED_SIDE: f32 = 600.0;
        /// The border in margins, which leaves some page outside the coordinates.
        const BORDER: f32 = 1.2;
        /// The note's height in margins.
        const NOTE_HEIGHT: f32 = 0.9;
        /// A note has room for this many lines even if it is shorter, so that a run of slides has one size.
        const USUAL_NOTE_LINES: usize = 3;

        let PictureStyle { theme, notation, .. } = *style;
        let size = figure.board.size();
        let cell = (USUAL_SIDE / size).clamp(USUAL_CELLS.0, USUAL_CELLS.1).min(MAX_SIDE / size) as f32;
        let side = cell * size as f32;
        let margin = Grid::margin_for(side.max(MIN_LABELLED_SIDE));
        let border = (margin * BORDER).round();
        let width = side + 2.0 * border;
        let note_top = width + figure.height_below(margin);
        let note_height = margin * NOTE_HEIGHT;
        let note = Typeface::new(Face::Regular).wrap(&style.note, note_height, width - margin);
        let note_lines = if note.is_empty() { 0 } else { note.len().max(USUAL_NOTE_LINES) };
        let bottom = note_top + note_height * LINE_PITCH * note_lines as f32;
        Self::of_shapes([width, bottom], theme.palette().page, move || {
            let mut shapes = figure.shapes(Grid { corner: [border; 2], cell, size }, margin, theme, notation);
            shapes.extend(paragraph(&note, Face::Regular, [width / 2.0, note_top], note_height, theme.palette().text));
            shapes
        })
    }
}

/// Centred lines of text, which hang from a point.
pub(super) fn paragraph(lines: &[String], face: Face, [middle, top]: Point, height: f32, colour: Colour) -> Vec<Shape> {
    let line = |(index, text): (usize, &String)| {
        let centre = [middle, top + height * LINE_PITCH * (index as f32 + 0.5)];
        Shape::Text { face, centre, height, colour, text: text.clone() }
    };
    lines.iter().enumerate().map(line).collect()
}

/// A handout is printed, and a tinted page would only waste ink.
pub(super) fn paper_colour(theme: Theme) -> Colour {
    if theme == Theme::Light { Colour::WHITE } else { theme.palette().page }
}
