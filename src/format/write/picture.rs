//! Lays out one board, or a numbered sheet of them, as shapes.

use crate::board::{Board, Notation};
use crate::scene::{Colour, Grid, Scene, Shape, Theme};

/// Shapes on a page, measured in pixels.
pub(super) struct Picture {
    pub extent: [f32; 2],
    pub shapes: Vec<Shape>,
}

impl Picture {
    fn blank(extent: [f32; 2], colour: Colour) -> Self {
        Self { extent, shapes: vec![Shape::Rect { corner: [0.0; 2], extent, colour }] }
    }

    /// The board as the window draws it.
    pub fn of_board(board: &Board, theme: Theme, notation: Notation) -> Self {
        let size = board.size();
        let cell = (800 / size).clamp(24, 160).min(4000 / size) as f32;
        let side = cell * size as f32;
        let margin = Grid::margin_for(side.max(600.0));
        let mut scene = Scene::new(Grid { corner: [margin * 1.2, margin * 1.2].map(f32::round), cell, size }, theme);
        scene.coordinates(notation, margin);
        scene.contents(board);
        let mut picture = Self::blank([side + 2.0 * scene.grid.corner[0]; 2], scene.palette.page);
        picture.shapes.append(&mut scene.shapes);
        picture
    }

    /// A contact sheet with about the shape of an upright A4 page. Each board has its label below it.
    pub fn of_sheet(boards: &[(Board, String)], title: &str, theme: Theme) -> Self {
        const WIDTH: f32 = 2100.0;
        const MARGIN: f32 = 90.0;
        let columns = ((boards.len() as f32 * 0.84).sqrt().round() as usize).clamp(boards.len().clamp(1, 2), 30);
        let largest = boards.iter().map(|(board, _)| board.size()).max().unwrap_or(1);
        let legible = (largest as f32 * 10.0).min(6000.0 / columns as f32);
        let pitch = ((WIDTH - 2.0 * MARGIN) / columns as f32).max(legible / 0.88).floor();
        let (side, row_pitch) = ((pitch * 0.88).floor(), (pitch * 1.1).floor());
        let top = if title.is_empty() { MARGIN } else { 2.2 * MARGIN };
        let extent = [
            2.0 * MARGIN + pitch * columns as f32,
            top + row_pitch * boards.len().div_ceil(columns) as f32 + MARGIN * 0.6,
        ];

        // A handout is printed, and a tinted page would only waste ink.
        let (page, colour) = match theme {
            Theme::Light => (Colour::hex(0xffffff), crate::scene::ink::QUEEN),
            Theme::Dark => (theme.palette().page, theme.palette().label),
        };
        let mut picture = Self::blank(extent, page);
        let centre = [extent[0] / 2.0, 1.15 * MARGIN];
        picture.shapes.push(Shape::Text { centre, height: 52.0, colour, text: title.to_owned() });
        for (index, (board, label)) in boards.iter().enumerate() {
            let exact_cell = side / board.size() as f32;
            let cell = if exact_cell >= 4.0 { exact_cell.floor() } else { exact_cell };
            let middle = MARGIN + pitch * ((index % columns) as f32 + 0.5);
            let corner =
                [(middle - cell * board.size() as f32 / 2.0).round(), top + row_pitch * (index / columns) as f32];
            let mut scene = Scene::new(Grid { corner, cell, size: board.size() }, theme);
            scene.contents(board);
            let height = (pitch * 0.115).min(44.0);
            let centre = [middle, corner[1] + scene.grid.side() + height * 0.85];
            picture.shapes.append(&mut scene.shapes);
            picture.shapes.push(Shape::Text { centre, height, colour, text: label.clone() });
        }
        picture
    }
}
