//! How each local search chooses its move.

use super::Moment;
use super::dice::Dice;
use super::position::LineCounts;
use crate::board::Square;

/// How a local search chooses its next move, and when it is stuck. Ties are broken at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Steepest ascent, as in section 4.1 of Russell and Norvig's *Artificial Intelligence: A Modern Approach*:
    /// of all moves of one queen along her row, one that leaves the fewest attacking pairs.
    HillClimbing {
        /// How many moves in a row may leave the pairs as they are. Past that, it is stuck when no move is better.
        sideways: u32,
        /// How often it may start again from a random board when it is stuck.
        restarts: u32,
    },
    /// After Minton, Johnston, Philips and Laird (1992): a random attacked queen goes to a square of her row with the
    /// fewest attackers, which may be her own. It is stuck after [`MAX_MOVES`](Self::MAX_MOVES).
    MinConflicts,
}

impl Rule {
    /// The moves after which min-conflicts is stuck. Runs that end at all take far fewer, on any board up to 64×64.
    pub const MAX_MOVES: u32 = 1000;
    /// The most sideways moves in a row, and the most restarts: ten times the textbook's 100 sideways moves.
    pub const MAX_REPEATS: u32 = 1000;

    /// Where a queen goes next, unless the search is stuck. Some queen is attacked.
    pub(super) fn choose(self, moment: &Moment, counted: &LineCounts, dice: &mut Dice) -> Option<Square> {
        match self {
            Self::HillClimbing { sideways, .. } => {
                let moves = counted.best_moves();
                let best = counted.pairs_after(moves[0]);
                let may_move = best < counted.pairs || (best == counted.pairs && moment.sideways < sideways);
                may_move.then(|| dice.pick(&moves))
            }
            Self::MinConflicts if moment.moves == Self::MAX_MOVES => None,
            Self::MinConflicts => {
                let queen = dice.pick(&counted.attacked_queens());
                Some(dice.pick(&counted.safest_in(queen.row)))
            }
        }
    }

    pub(super) fn restarts(self) -> u32 {
        match self {
            Self::HillClimbing { restarts, .. } => restarts,
            Self::MinConflicts => 0,
        }
    }
}
