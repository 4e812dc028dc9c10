//! The marks that a board can carry.

use crate::board::{Line, Square, Symmetry};
use crate::count::HeatMap;

/// Something said about a board by drawing on it. `docs/marks.md` shows how each looks.
///
/// Blocked squares, given queens and conflicts need no mark, since the board itself has them. A line is named by its
/// kind and any one of its squares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// The player has ruled this square out.
    Pencil(Square),
    /// Some queen attacks this square.
    Attacked(Square),
    /// The latest queen, or a ghost, has just taken this square out of the running.
    StruckOut(Square),
    /// A queen on the first square attacks the second.
    Attack(Square, Square),
    /// All four lines of attack from this square.
    Attacks(Square),
    /// The square to look at.
    Focus(Square),
    /// The line to look at.
    FocusLine(Line, Square),
    /// This line needs a queen, and has no square left for her.
    WipedOut(Line, Square),
    /// This row or column has its queen. A diagonal is not marked.
    Finished(Line, Square),
    /// This queen has just been placed, or belongs to the solution that was just found.
    Placed(Square),
    /// This square was tried, and a queen cannot go there.
    Rejected(Square),
    /// What is on this square comes off, or just has.
    TakenBack(Square),
    /// A queen who is not on the board: one that is supposed, offered or gone.
    Ghost(Square),
    /// The same, with her place in a chain of forced moves.
    NumberedGhost(Square, u32),
    /// A queen has just moved from the first square to the second.
    Move(Square, Square),
    /// What a square scores.
    Number(Square, u32),
    /// No square scores better than this one.
    Best(Square),
    /// The row, and how many squares it has left.
    RowCount(u32, u32),
    /// How many solutions use each square.
    Heat(HeatMap),
    /// The mirror line or the turn that leads to a relative.
    Symmetry(Symmetry),
    /// Attacked squares are marked, even if there is none yet. The others then have the colours of free squares.
    Shading,
}

impl Mark {
    /// Whether it names only squares that a board of `size` has.
    pub(crate) fn is_on(&self, size: u32) -> bool {
        match *self {
            Self::Pencil(square)
            | Self::Attacked(square)
            | Self::StruckOut(square)
            | Self::Attacks(square)
            | Self::Focus(square)
            | Self::FocusLine(_, square)
            | Self::WipedOut(_, square)
            | Self::Finished(_, square)
            | Self::Placed(square)
            | Self::Rejected(square)
            | Self::TakenBack(square)
            | Self::Ghost(square)
            | Self::NumberedGhost(square, _)
            | Self::Number(square, _)
            | Self::Best(square) => square.is_on(size),
            Self::Attack(from, to) | Self::Move(from, to) => from.is_on(size) && to.is_on(size),
            Self::RowCount(row, _) => row < size,
            Self::Heat(_) | Self::Symmetry(_) | Self::Shading => true,
        }
    }
}
