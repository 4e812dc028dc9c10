//! What is right or wrong with one board.

use super::{MAX_ENUMERATED_SIZE, MAX_NUMBERED_SIZE};
use crate::board::{Board, Conflict, Notation, Solution, attacking_pairs};
use crate::count::{Filter, Numbering};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped, listed};

/// How many attacking pairs a sentence names.
const NAMED_CONFLICTS: usize = 12;

/// A place in an order, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rank {
    /// Which one.
    pub number: u128,
    /// Of how many.
    pub total: u128,
}

impl Rank {
    /// A solution's place among those of the empty board, where the size allows.
    pub(crate) fn of(solution: Solution, task: &Task) -> Result<Option<Self>, Stopped> {
        Self::among(solution, false, MAX_NUMBERED_SIZE, task)
    }

    fn of_family(solution: Solution, task: &Task) -> Result<Option<Self>, Stopped> {
        Self::among(solution.family()[0], true, MAX_ENUMERATED_SIZE, task)
    }

    fn among(solution: Solution, distinct: bool, limit: u32, task: &Task) -> Result<Option<Self>, Stopped> {
        let empty = Board::new(solution.size()).ok().filter(|empty| empty.size() <= limit);
        let Some(mut numbering) = empty.and_then(|empty| Numbering::of(&Filter { distinct, ..Filter::of(empty) }).ok())
        else {
            return Ok(None);
        };
        let total = numbering.total(task)?;
        Ok(numbering.number_of(&solution, task)?.map(|number| Self { number, total }))
    }
}

/// The judgement on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every row has a queen, and none attacks another.
    #[non_exhaustive]
    Solution {
        /// Its place among the solutions of the empty board, where the size allows.
        rank: Option<Rank>,
        /// Its family's place among the families, where the size allows.
        family: Option<Rank>,
    },
    /// No queen attacks another, but there are only this many.
    Unfinished(u32),
    /// These pairs attack each other, as [`Board::conflicts`] gives them.
    Attacked(Vec<Conflict>),
}

impl Verdict {
    /// Judges a board, and numbers a solution where the size allows.
    pub fn of(board: &Board, task: &Task) -> Result<Self, Stopped> {
        let Some(solution) = Solution::from_board(board) else { return Ok(Self::unnumbered(board)) };
        Ok(Self::Solution { rank: Rank::of(solution, task)?, family: Rank::of_family(solution, task)? })
    }

    /// Judges a board in time proportional to its size, and numbers nothing.
    pub fn unnumbered(board: &Board) -> Self {
        let conflicts = board.conflicts();
        if !conflicts.is_empty() {
            Self::Attacked(conflicts)
        } else if board.queens().len() == board.size() as usize {
            Self::Solution { rank: None, family: None }
        } else {
            Self::Unfinished(board.queens().len() as u32)
        }
    }

    /// Whether the board is a solution.
    pub fn is_solution(&self) -> bool {
        matches!(self, Self::Solution { .. })
    }

    /// The verdict in a line, for a board of `size`: "solution 37 of 92, family 5 of 12", say.
    pub fn explain(&self, notation: Notation, size: u32) -> String {
        let place = |rank: &Rank| format!("{} of {}", grouped(rank.number), grouped(rank.total));
        match self {
            Self::Solution { rank: None, .. } => format!("solution of the {0}×{0} board", grouped(size)),
            Self::Solution { rank: Some(rank), family: None } => format!("solution {}", place(rank)),
            Self::Solution { rank: Some(rank), family: Some(family) } => {
                format!("solution {}, family {}", place(rank), place(family))
            }
            Self::Unfinished(queens) => {
                format!("unfinished: {} of {}, none attacked", grouped(queens), counted(size, "queen"))
            }
            Self::Attacked(conflicts) => explain_conflicts(conflicts, notation, size),
        }
    }
}

pub(super) fn explain_conflicts(conflicts: &[Conflict], notation: Notation, size: u32) -> String {
    let name = |square| notation.square(square, size);
    let named = conflicts.iter().take(NAMED_CONFLICTS);
    let named = named.map(|pair| format!("{} attacks {} ({})", name(pair.first), name(pair.second), pair.line.noun()));
    let pairs = attacking_pairs(conflicts, size);
    let unnamed = pairs - conflicts.len().min(NAMED_CONFLICTS) as u64;
    let more = (unnamed > 0).then(|| format!("{} more", grouped(unnamed)));
    format!("{}: {}", counted(pairs, "attacking pair"), listed(named.chain(more)))
}
