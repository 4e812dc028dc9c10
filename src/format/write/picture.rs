//! Lays out one board, or a numbered sheet of them, as shapes.

use crate::board::{Board, Notation};
use crate::scene::{Colour, Grid, Scene, Shape, Theme, ink};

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

    /// The board as the window draws it.
    pub fn of_board(board: &'a Board, theme: Theme, notation: Notation) -> Self {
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

        let size = board.size();
        let cell = (USUAL_SIDE / size).clamp(USUAL_CELLS.0, USUAL_CELLS.1).min(MAX_SIDE / size) as f32;
        let side = cell * size as f32;
        let margin = Grid::margin_for(side.max(MIN_LABELLED_SIDE));
        let border = (margin * BORDER).round();
        let panel = move || {
            let mut scene = Scene::new(Grid { corner: [border; 2], cell, size }, theme);
            scene.coordinates(notation, margin);
            scene.contents(board);
            scene.shapes
        };
        let width = (side + 2.0 * border) as u32;
        Self { width, page: theme.palette().page, strips: vec![Strip { bottom: width, panels: vec![Box::new(panel)] }] }
    }

    /// A contact sheet with about the shape of an upright A4 page. Each board has its label below it.
    pub fn of_sheet(boards: &'a [(Board, String)], title: &'a str, theme: Theme) -> Self {
        let sheet = Sheet::new(boards, !title.is_empty(), theme);
        let heading = Strip { bottom: sheet.strip_top(0), panels: vec![Box::new(move || sheet.heading(title))] };
        let mut strips = vec![heading];
        for (row, boards) in boards.chunks(sheet.columns).enumerate() {
            let panels = boards
                .iter()
                .enumerate()
                .map(|(column, (board, label))| Box::new(move || sheet.thumbnail(row, column, board, label)) as Panel);
            strips.push(Strip { bottom: sheet.strip_top(row + 1), panels: panels.collect() });
        }
        let bottom = sheet.row_top(boards.len().div_ceil(sheet.columns)) + Sheet::BOTTOM_MARGIN;
        strips.push(Strip { bottom: bottom as u32, panels: Vec::new() });
        Self { width: sheet.width() as u32, page: sheet.page, strips }
    }
}

/// The measures of a contact sheet.
#[derive(Clone, Copy)]
struct Sheet {
    columns: usize,
    /// From one board to the next one across.
    pitch: f32,
    top: f32,
    theme: Theme,
    page: Colour,
    text: Colour,
}

impl Sheet {
    /// A4 at ten pixels to the millimetre.
    const USUAL_WIDTH: f32 = 2100.0;
    const MARGIN: f32 = 90.0;
    /// Less than the others, since the last labels have room below them.
    const BOTTOM_MARGIN: f32 = 54.0;
    const TOP_MARGIN_WITH_HEADING: f32 = 198.0;
    /// The columns for each row that fill an upright page.
    const COLUMNS_PER_ROW: f32 = 0.84;
    /// A board's side, and the way down to the next, in pitches. The rest is for gaps and labels.
    const SIDE: f32 = 0.88;
    const ROW_PITCH: f32 = 1.1;

    fn new(boards: &[(Board, String)], has_heading: bool, theme: Theme) -> Self {
        /// The sheet widens to give a square so many pixels, on which a queen is still a queen.
        const LEGIBLE_CELL: f32 = 10.0;
        /// It stops widening when the boards of a row add up to this, which viewers still open.
        const MAX_ROW_OF_BOARDS: f32 = 6000.0;

        let upright = (boards.len() as f32 * Self::COLUMNS_PER_ROW).sqrt().round() as usize;
        // Two boards stand side by side.
        let columns = upright.max(boards.len().clamp(1, 2));
        let largest = boards.iter().map(|(board, _)| board.size()).max().unwrap_or(1);
        let legible_side = (largest as f32 * LEGIBLE_CELL).min(MAX_ROW_OF_BOARDS / columns as f32);
        let usual_pitch = (Self::USUAL_WIDTH - 2.0 * Self::MARGIN) / columns as f32;
        let pitch = usual_pitch.max(legible_side / Self::SIDE).floor();
        let top = if has_heading { Self::TOP_MARGIN_WITH_HEADING } else { Self::MARGIN };
        // A handout is printed, and a tinted page would only waste ink.
        let (page, text) = match theme {
            Theme::Light => (Colour::hex(0xffffff), ink::QUEEN),
            Theme::Dark => (theme.palette().page, theme.palette().label),
        };
        Self { columns, pitch, top, theme, page, text }
    }

    fn width(self) -> f32 {
        2.0 * Self::MARGIN + self.pitch * self.columns as f32
    }

    fn row_top(self, row: usize) -> f32 {
        self.top + (self.pitch * Self::ROW_PITCH).floor() * row as f32
    }

    fn strip_top(self, row: usize) -> u32 {
        /// The dot that stands for a queen can be larger than her square, and reach over the board's edge.
        const OVERHANG: u32 = 2;
        self.row_top(row) as u32 - OVERHANG
    }

    fn heading(self, title: &str) -> Vec<Shape> {
        const HEIGHT: f32 = 52.0;
        const MIDDLE: f32 = 103.5;
        let centre = [self.width() / 2.0, MIDDLE];
        vec![Shape::Text { centre, height: HEIGHT, colour: self.text, text: title.to_owned() }]
    }

    fn thumbnail(self, row: usize, column: usize, board: &Board, label: &str) -> Vec<Shape> {
        /// From here up, squares are whole pixels for sharp edges. Below, rounding would shrink the board too much.
        const MIN_WHOLE_CELL: f32 = 4.0;
        /// A label's height in pitches, unless it would rival the heading.
        const LABEL_HEIGHT: f32 = 0.115;
        const MAX_LABEL_HEIGHT: f32 = 44.0;
        /// From the board down to the middle of its label, in the label's heights.
        const LABEL_DROP: f32 = 0.85;

        let size = board.size();
        let exact_cell = (self.pitch * Self::SIDE).floor() / size as f32;
        let cell = if exact_cell >= MIN_WHOLE_CELL { exact_cell.floor() } else { exact_cell };
        let middle = Self::MARGIN + self.pitch * (column as f32 + 0.5);
        let corner = [(middle - cell * size as f32 / 2.0).round(), self.row_top(row)];
        let mut scene = Scene::new(Grid { corner, cell, size }, self.theme);
        scene.contents(board);
        let height = (self.pitch * LABEL_HEIGHT).min(MAX_LABEL_HEIGHT);
        let centre = [middle, corner[1] + scene.grid.side() + height * LABEL_DROP];
        scene.shapes.push(Shape::Text { centre, height, colour: self.text, text: label.to_owned() });
        scene.shapes
    }
}
