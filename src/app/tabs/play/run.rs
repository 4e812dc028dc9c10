//! Marking or unmarking a run of squares in one stroke.

use super::game::Game;
use crate::board::Square;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The square that the stroke has reached.
    pub end: Square,
    /// Whether it makes marks or rubs them out. The first square that can take a mark decides.
    is_marking: Option<bool>,
}

impl Run {
    pub fn starting_at(square: Square) -> Self {
        Self { end: square, is_marking: None }
    }

    /// Whether it has changed a mark, and so has its step in the history.
    pub fn has_begun(self) -> bool {
        self.is_marking.is_some()
    }

    /// Goes on to `to`, and gives `game` with the squares on the way marked or unmarked.
    pub fn extend(&mut self, game: &Game, to: Square) -> Game {
        let squares: Vec<Square> = path(self.end, to).filter(|&square| game.can_mark(square)).collect();
        self.end = to;
        self.is_marking = self.is_marking.or_else(|| squares.first().map(|first| !game.marks.contains(first)));
        game.with_marks(&squares, self.is_marking.unwrap_or_default())
    }
}

/// The squares nearest to the straight line between two, with both ends. A quick pointer skips squares.
fn path(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).max(1);
    (0..=steps).map(move |step| {
        let between = |from: u32, to: u32| (from * (steps - step) + to * step + steps / 2) / steps;
        Square::new(between(from.row, to.row), between(from.column, to.column))
    })
}
