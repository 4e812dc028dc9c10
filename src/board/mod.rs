//! Values: squares, boards, solutions, who attacks whom, and the eight symmetries.

mod attack;
mod bits;
mod notation;
mod solution;
mod square;
mod symmetry;

pub use attack::Conflict;
pub(crate) use attack::attacking_pairs;
pub(crate) use bits::{attacked_below, attacked_by, low_bits, mirrored, ones};
pub use notation::Notation;
pub(crate) use notation::{column_of_file, legible};
pub use solution::{NotASolution, Solution};
pub use square::{Line, Square};
pub use symmetry::Symmetry;

use crate::words::grouped;

/// A size, queens and blocked squares. It may be unfinished or hold conflicts.
///
/// A blocked square takes no queen but does not stop an attack. A locked queen is one that a puzzle gives.
/// Memory grows with what stands on the board, not with its area.
///
/// ```
/// use queens::board::Board;
///
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// let board = Board::with_queens(4, [(0, 1), (1, 3), (2, 0), (3, 2)])?;
/// assert!(board.is_solution());
/// # Ok::<(), queens::board::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u32,
    // Each list is sorted and has no repeats.
    queens: Vec<Square>,
    blocked: Vec<Square>,
    locked: Vec<Square>,
}

/// Why some squares do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is 0 or past [`Board::MAX_SIZE`].
    #[error("the size must be from 1 to {}, not {}", grouped(Board::MAX_SIZE), grouped(*.0))]
    Size(u32),
    /// A square lies outside a board of the given size.
    #[error("{0} is off the {1}×{1} board")]
    OffBoard(Square, u32),
    /// Two queens stand on one square.
    #[error("the queen on {0} is repeated")]
    RepeatedQueen(Square),
    /// A queen stands on a blocked square.
    #[error("the queen on {0} stands on a blocked square")]
    QueenOnBlocked(Square),
    /// A locked square has no queen.
    #[error("{0} is locked but has no queen")]
    LockedWithoutQueen(Square),
}

/// A board is larger than some piece of work allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the limit for {work} is {0}×{0}, and this board is {1}×{1}", grouped(*.limit), grouped(*.size))]
pub struct TooLarge {
    work: &'static str,
    size: u32,
    limit: u32,
}

impl TooLarge {
    /// Refuses a `size` past `limit`, naming the `work` that the limit is for.
    pub(crate) fn check(size: u32, limit: u32, work: &'static str) -> Result<(), Self> {
        if size <= limit { Ok(()) } else { Err(Self { work, size, limit }) }
    }

    /// The largest size that is allowed.
    pub fn limit(&self) -> u32 {
        self.limit
    }
}

impl Board {
    /// The largest size of any board.
    pub const MAX_SIZE: u32 = 10_000_000;

    /// An empty board.
    pub fn new(size: u32) -> Result<Self, BoardError> {
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(BoardError::Size(size));
        }
        Ok(Self { size, queens: Vec::new(), blocked: Vec::new(), locked: Vec::new() })
    }

    /// A board with these queens, given in any order.
    pub fn with_queens(size: u32, queens: impl IntoIterator<Item = impl Into<Square>>) -> Result<Self, BoardError> {
        let mut board = Self::new(size)?;
        board.queens = board.sorted(queens)?;
        match board.queens.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(BoardError::RepeatedQueen(pair[0])),
            None => Ok(board),
        }
    }

    /// This board with exactly these squares blocked.
    pub fn blocking(mut self, squares: impl IntoIterator<Item = impl Into<Square>>) -> Result<Self, BoardError> {
        self.blocked = self.sorted(squares)?;
        self.blocked.dedup();
        match self.blocked.iter().find(|&&square| self.has_queen(square)) {
            Some(&square) => Err(BoardError::QueenOnBlocked(square)),
            None => Ok(self),
        }
    }

    /// This board with exactly these queens locked.
    pub fn locking(mut self, queens: impl IntoIterator<Item = impl Into<Square>>) -> Result<Self, BoardError> {
        self.locked = self.sorted(queens)?;
        self.locked.dedup();
        match self.locked.iter().find(|&&square| !self.has_queen(square)) {
            Some(&square) => Err(BoardError::LockedWithoutQueen(square)),
            None => Ok(self),
        }
    }

    fn sorted(&self, squares: impl IntoIterator<Item = impl Into<Square>>) -> Result<Vec<Square>, BoardError> {
        let mut squares: Vec<Square> = squares.into_iter().map(Into::into).collect();
        if let Some(&square) = squares.iter().find(|square| !square.is_on(self.size)) {
            return Err(BoardError::OffBoard(square, self.size));
        }
        squares.sort_unstable();
        Ok(squares)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The queens that a puzzle gives, in reading order.
    pub fn locked(&self) -> &[Square] {
        &self.locked
    }

    /// Whether there is neither a queen nor a blocked square.
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    /// Whether a queen stands on `square`.
    pub fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square).is_ok()
    }

    /// Whether `square` is blocked.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
    }

    /// Whether a locked queen stands on `square`.
    pub fn is_locked(&self, square: Square) -> bool {
        self.locked.binary_search(&square).is_ok()
    }

    /// Puts a queen on `square`. Returns `false`, and changes nothing, if it is taken, blocked or off the board.
    pub fn place(&mut self, square: Square) -> bool {
        square.is_on(self.size) && !self.is_blocked(square) && insert(&mut self.queens, square)
    }

    /// Blocks `square`. Returns `false`, and changes nothing, if it is taken, blocked or off the board.
    pub fn block(&mut self, square: Square) -> bool {
        square.is_on(self.size) && !self.has_queen(square) && insert(&mut self.blocked, square)
    }

    /// Empties `square` of its queen, locked or not, or of its block.
    pub fn clear(&mut self, square: Square) {
        for list in [&mut self.queens, &mut self.blocked, &mut self.locked] {
            if let Ok(index) = list.binary_search(&square) {
                list.remove(index);
            }
        }
    }

    /// This board turned or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let moved = |squares: &[Square]| {
            let mut images: Vec<_> = squares.iter().map(|&square| symmetry.apply(square, self.size)).collect();
            images.sort_unstable();
            images
        };
        Self {
            size: self.size,
            queens: moved(&self.queens),
            blocked: moved(&self.blocked),
            locked: moved(&self.locked),
        }
    }
}

fn insert(sorted: &mut Vec<Square>, square: Square) -> bool {
    let Err(index) = sorted.binary_search(&square) else { return false };
    sorted.insert(index, square);
    true
}
