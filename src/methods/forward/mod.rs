//! Forward checking, with the rows in either order, after Haralick and Elliott (1980).
//!
//! ```text
//! solve:
//!     with no row open, report a solution
//!     for each square left in the next row, from the left:
//!         place a queen, and strike out the squares that she attacks
//!         if some row has none left, report a wipe-out; otherwise solve
//!         remove her
//! ```

mod domains;
mod restore;

pub(crate) use domains::Domains;
use serde::{Deserialize, Serialize};

use super::{Event, Method, StartError};
use crate::board::{Board, Square, TooLarge, low_bits, ones};
use crate::trace::MAX_SIZE;

/// Which open row is filled next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RowOrder {
    /// The topmost.
    FromTheTop,
    /// The one with the fewest squares left, and the topmost of a tie.
    FewestSquares,
}

/// How many steps of each kind lie behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ForwardCounters {
    /// Queens placed.
    pub placed: u128,
    /// Placements that left some row with no square.
    pub wipeouts: u128,
    /// Queens removed.
    pub backtracks: u128,
    /// Solutions reported.
    pub solutions: u128,
}

/// A moment in a search with forward checking. As an iterator it gives the steps from there on.
///
/// It works out the step before from the queens on its board, and keeps no history.
///
/// ```
/// use queens::board::Board;
/// use queens::methods::{ForwardSearch, RowOrder};
///
/// // Q . . .
/// // x x . .
/// let mut search = ForwardSearch::new(&Board::new(4)?, RowOrder::FromTheTop)?;
/// search.next();
/// assert!(search.remaining(1).eq([2, 3]));
/// search.back();
/// assert_eq!(search.remaining(1).count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ForwardSearch {
    size: u32,
    order: RowOrder,
    queens: Vec<Square>,
    /// Those of the empty board, and then those after each queen.
    domains: Vec<Domains>,
    event: Option<Event>,
    counters: ForwardCounters,
}

impl ForwardCounters {
    /// Steps of every kind.
    pub fn steps(&self) -> u128 {
        self.placed + self.wipeouts + self.backtracks + self.solutions
    }

    fn of(&mut self, event: Event) -> &mut u128 {
        match event {
            Event::Place(_) => &mut self.placed,
            Event::Wipeout(_) => &mut self.wipeouts,
            Event::Solution(_) => &mut self.solutions,
            _ => &mut self.backtracks,
        }
    }
}

impl ForwardSearch {
    /// The moment before the first step, on an empty `board` of up to 32×32.
    pub fn new(board: &Board, order: RowOrder) -> Result<Self, StartError> {
        let size = board.size();
        TooLarge::check(size, MAX_SIZE, Method::ForwardChecking.name())?;
        if !board.is_empty() {
            return Err(StartError::NotEmpty(Method::ForwardChecking));
        }
        let domains = vec![Domains::new(size)];
        Ok(Self { size, order, queens: Vec::new(), domains, event: None, counters: ForwardCounters::default() })
    }

    /// The number of rows.
    pub fn size(&self) -> u32 {
        self.size
    }

    pub(crate) fn order(&self) -> RowOrder {
        self.order
    }

    /// The queens on the board, in the order in which they were placed.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The columns of `row` that no queen attacks, from the left. A row with a queen has none.
    pub fn remaining(&self, row: u32) -> impl Iterator<Item = u32> + use<> {
        ones(self.domains().columns(row))
    }

    /// The step that led here; `None` at the start.
    pub fn last_event(&self) -> Option<Event> {
        self.event
    }

    /// The steps so far.
    pub fn counters(&self) -> ForwardCounters {
        self.counters
    }

    /// Whether the search is over.
    pub fn is_finished(&self) -> bool {
        self.upcoming().is_none()
    }

    /// Undoes the latest step, and returns it. At the start it does nothing.
    pub fn back(&mut self) -> Option<Event> {
        let undone = self.event?;
        let count = self.counters.of(undone);
        *count = count.saturating_sub(1);
        self.event = match undone {
            Event::Place(queen) => {
                self.pop();
                self.last_removal(queen.row, queen.column).or(self.newest_placement())
            }
            Event::Remove(queen) => {
                self.push(queen);
                match (self.domains().wiped_out(), self.next_row()) {
                    (Some(row), _) => Some(Event::Wipeout(row)),
                    (None, Some(row)) => self.last_removal(row, self.size),
                    (None, None) => Some(Event::Solution(self.counters.solutions)),
                }
            }
            _ => self.newest_placement(),
        };
        Some(undone)
    }

    pub(crate) fn domains(&self) -> &Domains {
        self.domains_after(self.queens.len())
    }

    /// What was left after this many of the queens.
    pub(crate) fn domains_after(&self, queens: usize) -> &Domains {
        &self.domains[queens]
    }

    pub(crate) fn next_row(&self) -> Option<u32> {
        self.domains().next_row(self.order)
    }

    fn push(&mut self, queen: Square) {
        self.domains.push(self.domains().after(queen));
        self.queens.push(queen);
    }

    fn pop(&mut self) {
        self.domains.pop();
        self.queens.pop();
    }

    fn newest_placement(&self) -> Option<Event> {
        self.queens.last().copied().map(Event::Place)
    }

    /// The last step on the squares of `row` that lie left of `column`.
    fn last_removal(&self, row: u32, column: u32) -> Option<Event> {
        let column = (self.domains().columns(row) & low_bits(column)).checked_ilog2()?;
        Some(Event::Remove(Square::new(row, column)))
    }

    /// The first step on the squares of `row` from `column` on.
    fn first_placement(&self, row: u32, column: u32) -> Option<Event> {
        let column = ones(self.domains().columns(row) & !low_bits(column)).next()?;
        Some(Event::Place(Square::new(row, column)))
    }

    fn upcoming(&self) -> Option<Event> {
        let removal = self.queens.last().copied().map(Event::Remove);
        match self.event {
            None | Some(Event::Place(_)) => match (self.domains().wiped_out(), self.next_row()) {
                (Some(row), _) => Some(Event::Wipeout(row)),
                (None, Some(row)) => self.first_placement(row, 0),
                (None, None) => Some(Event::Solution(self.counters.solutions + 1)),
            },
            Some(Event::Remove(queen)) => self.first_placement(queen.row, queen.column + 1).or(removal),
            Some(_) => removal,
        }
    }
}

impl Iterator for ForwardSearch {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = self.upcoming()?;
        match event {
            Event::Place(queen) => self.push(queen),
            Event::Remove(_) => self.pop(),
            _ => {}
        }
        *self.counters.of(event) += 1;
        self.event = Some(event);
        Some(event)
    }
}
