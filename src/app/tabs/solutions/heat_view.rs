//! The heat map on the board: a tint and a number for each square.

use crate::app::ui::theme::on_board;
use crate::board::{Board, Square};
use crate::count::HeatMap;
use crate::scene::{Scene, Shape, ink};

/// The width of a digit, as a share of the type's height.
const DIGIT_WIDTH: f32 = 0.62;

pub fn tint(scene: &mut Scene, heat: &HeatMap) {
    let hottest = heat.hottest().max(1) as f64;
    let grid = scene.grid;
    scene.shapes.push(Shape::Rect {
        corner: grid.corner,
        extent: [grid.side(); 2],
        colour: scene.palette.light_square,
    });
    for square in Square::all(grid.size) {
        let warmth = (heat.through(square) as f64 / hottest) as f32;
        let colour = on_board::COLD.towards(on_board::HOT, warmth * warmth.sqrt());
        // The gap keeps squares of one heat apart.
        let corner = grid.point(square.row as f32, square.column as f32);
        scene.shapes.push(Shape::Rect { corner, extent: [grid.cell - 1.0; 2], colour });
    }
}

/// Writes each count on its square, where there is room.
pub fn number(scene: &mut Scene, heat: &HeatMap, board: &Board) {
    let grid = scene.grid;
    let hottest = heat.hottest();
    let (unit, suffix) = [(1_000_000_000, "G"), (1_000_000, "M"), (1000, "k")]
        .into_iter()
        .find(|(unit, _)| hottest >= 10 * unit)
        .unwrap_or((1, ""));
    let height = (grid.cell * 0.24).clamp(9.0, 22.0);
    if DIGIT_WIDTH * height * ((hottest / unit).to_string().len() + suffix.len()) as f32 > grid.cell - 2.0 {
        return;
    }
    for square in Square::all(grid.size) {
        let count = heat.through(square);
        let mut centre = grid.centre(square);
        let text = if count < unit { count.to_string() } else { format!("{}{suffix}", (count + unit / 2) / unit) };
        if board.has_queen(square) {
            centre[1] += grid.cell * 0.2;
            let extent = [height * (DIGIT_WIDTH * text.len() as f32 + 0.3), height * 1.1];
            scene.shapes.push(Shape::Rect {
                corner: [centre[0] - extent[0] / 2.0, centre[1] - extent[1] / 2.0],
                extent,
                colour: ink::TRIM,
            });
        }
        scene.shapes.push(Shape::Text { centre, height, colour: ink::QUEEN, text });
    }
}
