//! Shading: what is out of play fades into the page, and what is still possible keeps its colour.

use std::collections::{BTreeMap, BTreeSet};

use super::{Mark, Scene};
use crate::board::{Board, Square};

/// Why a square is out of play. Of several reasons, the last is the one that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exclusion {
    Attacked,
    Pencilled,
    /// This step takes it, or has tried it in vain.
    Struck,
}

impl Scene {
    /// The colours and the signs of the squares that cannot take a queen. Each has one sign.
    pub(super) fn excluded_squares(&mut self, board: &Board, marks: &[Mark]) {
        let is_shaded = marks.iter().any(|mark| matches!(mark, Mark::Shading | Mark::Attacked(_)));
        if is_shaded {
            self.use_free_colours();
        }
        for (square, exclusion) in exclusions(board, marks) {
            match exclusion {
                Exclusion::Attacked => {
                    self.fade(square);
                    self.dot(square);
                }
                Exclusion::Pencilled if is_shaded => {
                    self.fade(square);
                    self.cross(square, self.ink.on_faded);
                }
                Exclusion::Pencilled => self.cross(square, self.ink.queen),
                Exclusion::Struck => {
                    self.tint(square, self.ink.struck);
                    self.cross(square, self.ink.bad);
                }
            }
        }
        for &square in board.blocked() {
            self.blocked(square);
        }
        if is_shaded {
            self.edge();
        }
    }

    fn fade(&mut self, square: Square) {
        let faded = self.palette.faded;
        self.tint(square, if self.grid.is_dark(square) { faded.dark } else { faded.light });
    }
}

/// A square with a queen, a ghost or a number has none: they are dark, and would vanish in the dark theme.
fn exclusions(board: &Board, marks: &[Mark]) -> BTreeMap<Square, Exclusion> {
    let mut exclusions = BTreeMap::new();
    let mut taken = BTreeSet::new();
    for mark in marks {
        let (square, exclusion) = match *mark {
            Mark::Attacked(square) => (square, Exclusion::Attacked),
            Mark::Pencil(square) => (square, Exclusion::Pencilled),
            Mark::StruckOut(square) | Mark::Rejected(square) => (square, Exclusion::Struck),
            Mark::Ghost(square) | Mark::NumberedGhost(square, _) | Mark::Number(square, _) => {
                taken.insert(square);
                continue;
            }
            _ => continue,
        };
        let known = exclusions.entry(square).or_insert(exclusion);
        *known = exclusion.max(*known);
    }
    exclusions.retain(|square, _| !board.has_queen(*square) && !taken.contains(square));
    exclusions
}
