//! The core: a row-by-row search with column and diagonal bitmasks.
//!
//! This search defines depth-first order, rows from the top and columns from the left, and every faster method is
//! tested against it.
//!
//! ```text
//! search(row):
//!     for each column that no queen above attacks, from the left:
//!         put a queen there
//!         if this is the last row, report a solution, else search(row + 1)
//! ```
//!
//! Three words say what the queens above attack, one bit a column, so the safe squares of a row take O(1) to find.
//! The recursion is kept as an array of rows, which lets the search pause at a solution and go on either way.

use std::iter::FusedIterator;

use crate::board::{Board, Solution, TooLarge};
use crate::task::{self, Stopped, Task};

/// Less than a millisecond's work between two looks for a cancel.
const BACKTRACKS_PER_CHECK: u32 = 1 << 16;

/// The solutions of a board, found one at a time: those that keep its queens and avoid its blocked squares.
///
/// ```
/// use queens::{backtrack::Solutions, board::Board};
///
/// let mut solutions = Solutions::new(&Board::new(8)?)?;
/// assert_eq!(solutions.next().unwrap().to_string(), "1 5 8 6 3 7 2 4");
/// assert_eq!(solutions.next().unwrap().to_string(), "1 6 8 3 7 4 2 5");
/// assert_eq!(solutions.previous().unwrap().to_string(), "1 5 8 6 3 7 2 4");
/// assert_eq!(solutions.count(), 91);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solutions {
    rows: Vec<Row>,
    position: Cursor,
}

/// Which way to go through the depth-first order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Columns from the left.
    Forward,
    /// Columns from the right.
    Backward,
}

#[derive(Clone, Copy, Debug)]
enum Cursor {
    /// Past the last solution in this direction.
    End(Direction),
    /// The rows down to this one have a queen, and nothing below is left to try.
    Row(usize),
}

/// One level of the recursion. Each word has column 0 in its lowest bit.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    /// What the board itself leaves open.
    allowed: u64,
    columns: u64,
    diagonals: u64,
    anti_diagonals: u64,
    queen: u64,
}

impl Row {
    fn safe(&self) -> u64 {
        self.allowed & !(self.columns | self.diagonals | self.anti_diagonals)
    }

    /// Takes over the attacks on the row `above`, and those of its queen. A diagonal moves one column each row.
    fn follow(&mut self, above: Row) {
        self.columns = above.columns | above.queen;
        self.diagonals = (above.diagonals | above.queen) << 1;
        self.anti_diagonals = (above.anti_diagonals | above.queen) >> 1;
    }
}

impl Direction {
    /// The other way.
    pub fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }

    /// The first of some squares, of which there is at least one.
    pub(crate) fn first(self, squares: u64) -> u64 {
        match self {
            Self::Forward => squares & squares.wrapping_neg(),
            Self::Backward => 1 << squares.ilog2(),
        }
    }

    /// The squares that come after `queen`.
    pub(crate) fn beyond(self, queen: u64) -> u64 {
        match self {
            Self::Forward => !(queen | (queen - 1)),
            Self::Backward => queen - 1,
        }
    }
}

impl Solutions {
    /// Stands before the first solution of `board`, whose size is at most [`Solution::MAX_SIZE`].
    pub fn new(board: &Board) -> Result<Self, TooLarge> {
        TooLarge::check(board.size(), Solution::MAX_SIZE, "backtracking")?;
        Ok(Self::within(&board.open_columns()))
    }

    /// Stands before the first solution that keeps to the `allowed` columns of each row.
    pub(crate) fn within(allowed: &[u64]) -> Self {
        let mut rows: Vec<Row> = allowed.iter().map(|&allowed| Row { allowed, ..Row::default() }).collect();
        // The search would meet a full row near the bottom only after trying everything above it.
        if allowed.contains(&0) {
            rows[0].allowed = 0;
        }
        Self { rows, position: Cursor::End(Direction::Backward) }
    }

    /// Goes past the last solution in `direction`.
    pub fn seek_end(&mut self, direction: Direction) {
        self.position = Cursor::End(direction);
    }

    /// Goes to the place of `solution` in the order, whether or not it is a solution of this board.
    pub fn seek(&mut self, solution: &Solution) {
        for (row, &column) in solution.columns().iter().enumerate().take(self.rows.len()) {
            if let Some(&above) = self.rows[..row].last() {
                self.rows[row].follow(above);
            }
            self.rows[row].queen = 1 << column;
            self.position = Cursor::Row(row);
            if self.rows[row].safe() & 1 << column == 0 {
                break;
            }
        }
    }

    /// The solution before the current one.
    pub fn previous(&mut self) -> Option<Solution> {
        task::to_the_end(|task| self.step(Direction::Backward, task))
    }

    /// The neighbouring solution in `direction`. After a stop, the same call goes on from where the search stood.
    pub fn step(&mut self, direction: Direction, task: &Task) -> Result<Option<Solution>, Stopped> {
        let rows = &mut self.rows[..];
        let (mut row, mut untried) = match self.position {
            Cursor::End(end) if end == direction => return Ok(None),
            Cursor::End(_) => (0, rows[0].safe()),
            Cursor::Row(row) => (row, rows[row].safe() & direction.beyond(rows[row].queen)),
        };
        let mut backtracks = 0u32;
        loop {
            while untried != 0 {
                rows[row].queen = direction.first(untried);
                if row + 1 == rows.len() {
                    self.position = Cursor::Row(row);
                    return Ok(Some(Solution::from_columns(rows.iter().map(|row| row.queen.trailing_zeros() as u8))));
                }
                let above = rows[row];
                row += 1;
                rows[row].follow(above);
                untried = rows[row].safe();
            }
            if row == 0 {
                self.position = Cursor::End(direction);
                return Ok(None);
            }
            row -= 1;
            untried = rows[row].safe() & direction.beyond(rows[row].queen);

            backtracks = backtracks.wrapping_add(1);
            if backtracks.is_multiple_of(BACKTRACKS_PER_CHECK) {
                self.position = Cursor::Row(row);
                task.check()?;
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        task::to_the_end(|task| self.step(Direction::Forward, task))
    }
}

impl FusedIterator for Solutions {}
