//! A page of shapes, and the layout of one board on it.

use super::typeface::Typeface;
use crate::board::{Board, Notation};
use crate::scene::{Colour, Face, FlagStrip, Grid, Mark, Point, Scene, Shape, Theme};

/// From one line of text to the next, in the type's heights.
pub(super) const LINE_PITCH: f32 = 1.3;

/// A board in a picture.
#[derive(Debug)]
pub(super) struct Figure {
    pub board: Board,
    pub marks: Vec<Mark>,
    pub strips: Vec<FlagStrip>,
    pub caption: String,
}

/// What holds for a whole picture.
#[derive(Debug, Default)]
pub(super) struct Look {
    pub theme: Theme,
    pub notation: Notation,
    pub title: String,
    pub note: String,
}

/// A page, measured in pixels.
///
/// A sheet can have a hundred million pixels and as many queens, so it is never held whole: its pixels are made a
/// strip at a time, and its shapes a panel at a time.
pub(super) struct Picture<'a> {
    pub width: u32,
    pub page: Colour,
    /// From the top. Each starts where the last one ends.
    pub strips: Vec<Strip<'a>>,
}

/// A stretch of the page that no shape reaches out of.
pub(super) struct Strip<'a> {
    pub bottom: u32,
    pub panels: Vec<Panel<'a>>,
}

/// Makes the shapes of a board or a heading, back to front.
pub(super) type Panel<'a> = Box<dyn Fn() -> Vec<Shape> + 'a>;

impl<'a> Picture<'a> {
    pub fn height(&self) -> u32 {
        self.strips.last().map_or(0, |strip| strip.bottom)
    }

    /// The board as the window draws it, with the note below.
    pub fn of_board(figure: &'a Figure, look: &'a Look) -> Self {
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
        /// A note has room for so many lines even if it is shorter, so that a run of slides has one size.
        const USUAL_NOTE_LINES: usize = 3;

        let Figure { board, marks, .. } = figure;
        let size = board.size();
        let cell = (USUAL_SIDE / size).clamp(USUAL_CELLS.0, USUAL_CELLS.1).min(MAX_SIDE / size) as f32;
        let side = cell * size as f32;
        let margin = Grid::margin_for(side.max(MIN_LABELLED_SIDE));
        let border = (margin * BORDER).round();
        let width = side + 2.0 * border;
        let heat = marks.iter().find_map(|mark| if let Mark::Heat(heat) = mark { Some(heat) } else { None });
        let legend_height = if heat.is_some() { Scene::legend_height(margin) } else { 0.0 };
        let note_top = width + legend_height + Scene::strips_height(&figure.strips, margin);
        let note_height = margin * NOTE_HEIGHT;
        let note = Typeface::new(Face::Regular).wrap(&look.note, note_height, width - margin);
        let note_lines = if note.is_empty() { 0 } else { note.len().max(USUAL_NOTE_LINES) };
        let bottom = (note_top + note_height * LINE_PITCH * note_lines as f32).ceil() as u32;
        let panel = move || {
            let mut scene = Scene::new(Grid { corner: [border; 2], cell, size }, look.theme);
            scene.coordinates(look.notation, margin);
            scene.contents(board, marks);
            scene.strips(&figure.strips);
            if let Some(heat) = heat {
                scene.heat_legend(heat, board, side + margin + legend_height / 2.0);
            }
            scene.shapes.extend(paragraph(&note, [width / 2.0, note_top], note_height, scene.palette.text));
            scene.shapes
        };
        let strips = vec![Strip { bottom, panels: vec![Box::new(panel)] }];
        Self { width: width as u32, page: look.theme.palette().page, strips }
    }
}

/// Centred lines of text, which hang from a point.
pub(super) fn paragraph(lines: &[String], [middle, top]: Point, height: f32, colour: Colour) -> Vec<Shape> {
    let line = |(index, text): (usize, &String)| {
        let centre = [middle, top + height * LINE_PITCH * (index as f32 + 0.5)];
        Shape::Text { face: Face::Regular, centre, height, colour, text: text.clone() }
    };
    lines.iter().enumerate().map(line).collect()
}
