//! Local search: a queen in each row from the start, and moves along the rows until none is attacked.

mod dice;
mod inspect;
mod position;
mod rule;
mod trials;

use dice::Dice;
use position::{FullBoard, MAX_SIZE};
pub use rule::Rule;
pub use trials::Trials;

use super::{Event, StartError};
use crate::board::{Board, Square, TooLarge};

/// A moment in a local search. As an iterator it gives the steps from there on.
///
/// The same board, rule and seed give the same steps on every platform, and again after stepping back.
///
/// ```
/// use queens::board::Board;
/// use queens::methods::{LocalSearch, Rule};
///
/// // Q . . .
/// // Q . . .
/// // Q . . .
/// // Q . . .
/// let board = Board::with_queens(4, (0..4).map(|row| (row, 0)))?;
/// let mut search = LocalSearch::new(&board, Rule::MinConflicts, 0)?;
/// assert_eq!(search.pairs(), 6);
/// search.next();
/// assert!(search.pairs() < 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalSearch {
    rule: Rule,
    seed: u64,
    now: Moment,
    /// A move cannot be worked out backwards, so the moments before this one are kept.
    past: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Moment {
    event: Option<Event>,
    position: FullBoard,
    pairs: u32,
    dice: Dice,
    moves: u32,
    /// The latest moves in a row that left the pairs as they were.
    sideways: u32,
    restarts: u32,
}

impl LocalSearch {
    /// The moment before the first move, on a board of up to 64×64.
    ///
    /// `start` has a queen in each row. If it is empty, each row gets one on a random square.
    pub fn new(start: &Board, rule: Rule, seed: u64) -> Result<Self, StartError> {
        TooLarge::check(start.size(), MAX_SIZE, "local search")?;
        if let Rule::HillClimbing { sideways, restarts } = rule
            && sideways.max(restarts) > Rule::MAX_REPEATS
        {
            return Err(StartError::Repeats(sideways.max(restarts)));
        }
        let mut dice = Dice::new(seed);
        let position =
            if start.is_empty() { FullBoard::random(start.size(), &mut dice) } else { FullBoard::of(start)? };
        let pairs = position.line_counts().pairs;
        let now = Moment { event: None, position, pairs, dice, moves: 0, sideways: 0, restarts: 0 };
        Ok(Self { rule, seed, now, past: Vec::new() })
    }

    /// The number of rows.
    pub fn size(&self) -> u32 {
        self.now.position.size()
    }

    /// The queens, from the top.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.now.position.queens()
    }

    /// The attacking pairs: any two queens on one line, whether or not another stands between them.
    pub fn pairs(&self) -> u32 {
        self.now.pairs
    }

    /// The step that led here; `None` at the start.
    pub fn last_event(&self) -> Option<Event> {
        self.now.event
    }

    /// The moves so far, those before a restart included.
    pub fn moves(&self) -> u32 {
        self.now.moves
    }

    /// Whether the search is over: solved, or stuck with no restart left.
    pub fn is_finished(&self) -> bool {
        self.ends_at(&self.now)
    }

    fn ends_at(&self, moment: &Moment) -> bool {
        match moment.event {
            Some(Event::Solution(_)) => true,
            Some(Event::Stuck(_)) => moment.restarts == self.rule.restarts(),
            _ => false,
        }
    }

    /// Undoes the latest step, and returns it. At the start it does nothing.
    pub fn back(&mut self) -> Option<Event> {
        std::mem::replace(&mut self.now, self.past.pop()?).event
    }

    fn after(&self, moment: &Moment) -> Option<Moment> {
        if self.ends_at(moment) {
            return None;
        }
        let mut next = moment.clone();
        let counted = moment.position.line_counts();
        if let Some(Event::Stuck(_)) = moment.event {
            next.position = FullBoard::random(self.size(), &mut next.dice);
            next.pairs = next.position.line_counts().pairs;
            next.sideways = 0;
            next.restarts += 1;
            next.event = Some(Event::Restart);
        } else if counted.pairs == 0 {
            next.event = Some(Event::Solution(1));
        } else if let Some(to) = self.rule.choose(moment, &counted, &mut next.dice) {
            next.position.move_to(to);
            next.pairs = counted.pairs_after(to);
            next.moves += 1;
            next.sideways = if next.pairs == counted.pairs { next.sideways + 1 } else { 0 };
            next.event = Some(Event::Move { from: moment.position.queen(to.row), to, pairs: next.pairs });
        } else {
            next.event = Some(Event::Stuck(counted.pairs));
        }
        Some(next)
    }
}

impl Iterator for LocalSearch {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let next = self.after(&self.now)?;
        self.past.push(std::mem::replace(&mut self.now, next));
        self.now.event
    }
}
