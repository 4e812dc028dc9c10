//! Where the arrow keys lead in the grid.

use super::Gallery;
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
    /// Where a move of whole rows leads from an entry. It stops in the first and last rows.
    fn index_after(&self, index: u128, step: Move) -> Option<u128> {
        let per_row = self.viewport.entries_per_row.max(1);
        let (rows, direction) = match step {
            Move::Along(_) => return None,
            Move::Row(direction) => (1, direction),
            Move::Screen(direction) => (self.viewport.whole_rows.max(1), direction),
        };
        let last = self.count().checked_sub(1)?;
        let row = index / per_row;
        let row = if direction == Forward { (row + rows).min(last / per_row) } else { row.saturating_sub(rows) };
        Some((row * per_row + index % per_row).min(last))
    }

    /// The same by positions, where those are all that it takes.
    pub fn position_after(&self, position: u128, step: Move) -> Option<u128> {
        if self.index().is_some() { None } else { Some(self.index_after(position - 1, step)? + 1) }
    }

    /// The thumbnail that a move leads to, if it is near the screen.
    pub fn neighbour(&self, filter: &Filter, from: &Solution, step: Move) -> Option<Solution> {
        let index = self.chunks.index_of(&self.entries(filter).of(from))?;
        let members = self.members(filter, index);
        let place = members.iter().position(|member| member == from)?;
        match step {
            Move::Along(Forward) => members.get(place + 1).copied().or_else(|| self.chunks.get(index + 1)),
            Move::Along(Backward) if place > 0 => Some(members[place - 1]),
            Move::Along(Backward) => self.members(filter, index.checked_sub(1)?).pop(),
            _ => {
                let members = self.members(filter, self.index_after(index, step)?);
                members.get(place).or(members.last()).copied()
            }
        }
    }
}
