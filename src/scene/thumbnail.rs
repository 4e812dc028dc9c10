//! A solution in small, for its pattern.

use super::{Scene, Shape};
use crate::board::{Board, Solution};

/// Dots show a pattern better than queens on smaller squares than this do. Their radius is in squares.
const SMALLEST_DRAWN_QUEEN: f32 = 15.0;
const DOT_RADIUS: f32 = 0.4;
/// Among dots a blocked square is plain and faint, or it would be taken for one of them.
const BLOCKED_OPACITY: f32 = 0.7;

impl Scene {
    /// The queens of `solution`, with the pins and the blocked squares of the board that it finishes.
    pub fn thumbnail(&mut self, solution: &Solution, start: Option<&Board>) {
        self.use_free_colours();
        for &square in start.map(Board::blocked).unwrap_or_default() {
            if self.grid.cell < SMALLEST_DRAWN_QUEEN {
                self.tint(square, self.ink.hatching.faded(BLOCKED_OPACITY));
            } else {
                self.blocked(square);
            }
        }
        for queen in solution.queens() {
            let is_pinned = start.is_some_and(|start| start.has_queen(queen));
            let colour = if is_pinned { self.ink.given } else { self.ink.queen };
            let centre = self.grid.centre(queen);
            if (Self::SMALLEST_QUEEN..SMALLEST_DRAWN_QUEEN).contains(&self.grid.cell) {
                self.shapes.push(Shape::Disc { centre, radius: self.grid.cell * DOT_RADIUS, colour });
            } else {
                self.queen(centre, colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Grid, Theme};

    #[test]
    fn a_thumbnail_has_the_pins_and_the_blocked_squares() -> Result<(), Box<dyn std::error::Error>> {
        let start = Board::with_queens(4, [(0, 1)])?.blocking([(3, 0)])?;
        let mut scene = Scene::new(Grid { corner: [0.0; 2], cell: 8.0, size: 4 }, Theme::Light);
        scene.thumbnail(&"2 4 1 3".parse()?, Some(&start));
        let [_, blocked, pinned, free, ..] = &scene.shapes[..] else { panic!("{:?}", scene.shapes) };
        assert!(matches!(blocked, Shape::Rect { corner: [0.0, 24.0], .. }));
        assert!(matches!(pinned, Shape::Disc { colour, .. } if *colour == scene.ink.given));
        assert!(matches!(free, Shape::Disc { colour, .. } if *colour == scene.ink.queen));
        Ok(())
    }
}
