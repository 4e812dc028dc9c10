//! Where the arrow keys lead in the grid.

use super::{Gallery, GalleryShape};
use crate::app::tabs::solutions::sequence::{Index, Sequence};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Solution;
use crate::count::Filter;

/// A move of the mark from one thumbnail to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Along(Direction),
    Row(Direction),
    Screen(Direction),
}

impl Gallery {
    /// Where a move of whole rows leads from an entry, or `None` if it stays. It stops in the first and last rows.
    pub fn index_after(&self, sequence: &Sequence, index: Index, step: Move) -> Option<Index> {
        let GalleryShape { entries_per_row, whole_rows } = self.shape;
        let rows = match step {
            Move::Along(_) => return None,
            Move::Row(Forward) => 1,
            Move::Row(Backward) => -1,
            Move::Screen(Forward) => whole_rows,
            Move::Screen(Backward) => -whole_rows,
        };
        let extent = sequence.extent();
        let [first_row, row, last_row] =
            [extent.start, index, extent.end - 1].map(|index| index.div_euclid(entries_per_row));
        let there = (row + rows).clamp(first_row, last_row) * entries_per_row + index.rem_euclid(entries_per_row);
        Some(there.clamp(extent.start, extent.end - 1)).filter(|&there| there != index)
    }

    /// The thumbnail that a move leads to among the `families`, if it is known.
    pub fn neighbour(&self, families: &Sequence, filter: &Filter, from: &Solution, step: Move) -> Option<Solution> {
        let members_at = |index| families.get(index).map(|family| filter.relatives(&family)).unwrap_or_default();
        let index = families.current_index();
        let members = filter.relatives(from);
        let place = members.iter().position(|member| member == from)?;
        match step {
            Move::Along(Forward) => members.get(place + 1).copied().or_else(|| families.get(index + 1)),
            Move::Along(Backward) if place > 0 => Some(members[place - 1]),
            Move::Along(Backward) => members_at(index - 1).pop(),
            Move::Row(_) | Move::Screen(_) => {
                let members = members_at(self.index_after(families, index, step)?);
                members.get(place).or(members.last()).copied()
            }
        }
    }
}
