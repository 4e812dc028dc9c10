//! The top of a sheet or of a page: its title, its note, and the key to its marks. Ten pixels are a millimetre.

use super::picture::{LINE_PITCH, PictureStyle, paragraph};
use super::typeface::Typeface;
use crate::scene::{Face, Grid, Point, Scene, Shape};

const TITLE_HEIGHT: f32 = 52.0;
const NOTE_HEIGHT: f32 = 34.0;
/// An entry of the key is a small board with its words beside it.
const KEY_COLUMNS: usize = 4;
const KEY_SIDE: f32 = 100.0;
const KEY_TEXT_HEIGHT: f32 = 28.0;
const KEY_GAP: f32 = 24.0;

/// It hangs from `corner`, and is as wide as `width`. Returns its shapes and its bottom.
pub(super) fn of(style: &PictureStyle, corner: Point, width: f32) -> (Vec<Shape>, f32) {
    let [left, mut top] = corner;
    let mut shapes = Vec::new();
    for (text, face, height) in [(&style.title, Face::Bold, TITLE_HEIGHT), (&style.note, Face::Regular, NOTE_HEIGHT)] {
        let lines = Typeface::new(face).wrap(text, height, width);
        shapes.extend(paragraph(&lines, face, [left + width / 2.0, top], height, style.theme.palette().text));
        top += height * LINE_PITCH * lines.len() as f32;
    }
    let pitch = (width / KEY_COLUMNS as f32).floor();
    for row in style.key.chunks(KEY_COLUMNS) {
        top = (top + KEY_GAP).round();
        for (column, entry) in row.iter().enumerate() {
            let corner = [left + pitch * column as f32, top];
            let size = entry.board.size();
            let mut scene = Scene::new(Grid { corner, cell: KEY_SIDE / size as f32, size }, style.theme);
            scene.contents(&entry.board, &entry.marks);
            shapes.extend(scene.shapes);
            let beside = [corner[0] + KEY_SIDE + KEY_GAP, top + KEY_SIDE / 2.0];
            shapes.extend(key_words(&entry.caption, style, beside, pitch - KEY_SIDE - 2.0 * KEY_GAP));
        }
        top += KEY_SIDE;
    }
    (shapes, top)
}

/// Lines that start at `left`, and are centred on `middle` from top to bottom.
fn key_words(words: &str, style: &PictureStyle, [left, middle]: Point, width: f32) -> Vec<Shape> {
    let typeface = Typeface::new(Face::Regular);
    let lines = typeface.wrap(words, KEY_TEXT_HEIGHT, width);
    let pitch = KEY_TEXT_HEIGHT * LINE_PITCH;
    let first = middle - pitch * (lines.len() as f32 - 1.0) / 2.0;
    let line = |(index, text): (usize, &String)| {
        typeface.text_from([left, first + pitch * index as f32], text, KEY_TEXT_HEIGHT, style.theme.palette().text)
    };
    lines.iter().enumerate().map(line).collect()
}
