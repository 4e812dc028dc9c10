//! Deductions in words.

use super::{Deduction, ForcedMove, Refutation, RowOrColumn};
use crate::board::{Notation, Square};

impl RowOrColumn {
    /// "row 5" or "column c", on a board of `size`.
    pub(crate) fn name(self, notation: Notation, size: u32) -> String {
        match self {
            Self::Row(row) if row < size => format!("row {}", notation.row(row, size)),
            // A caller has given the wrong size, and such a row has only its 0-based name.
            Self::Row(_) => self.to_string(),
            Self::Column(column) => format!("column {}", notation.column(column)),
        }
    }
}

impl Deduction {
    /// The reasoning as a sentence, for a board of `size`.
    pub fn explain(&self, notation: Notation, size: u32) -> String {
        let name = |square: Square| notation.square(square, size);
        match self {
            Self::Place(ForcedMove { square, line }) => {
                format!("{} is the only square left in {}.", name(*square), line.name(notation, size))
            }
            Self::Cross(squares, Refutation { via, emptied }) => {
                let squares = squares.iter().copied().map(name).collect::<Vec<_>>().join(" or ");
                let emptied = emptied.name(notation, size);
                if via.is_empty() {
                    return format!("A queen on {squares} would leave {emptied} with no square.");
                }
                let forced = |step: &ForcedMove| format!("{} in {}", name(step.square), step.line.name(notation, size));
                let chain = via.iter().map(forced).collect::<Vec<_>>().join(", then ");
                format!("A queen on {squares} would force {chain}, and leave {emptied} with no square.")
            }
        }
    }
}
