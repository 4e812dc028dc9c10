//! A hint, which is read one step at a time.

mod marks;
mod words;

use super::game::Game;
use crate::board::Square;
use crate::solve::{Advice, Deduction, ForcedMove, Hint, RowOrColumn};

/// One press of Hint. It adds one line, and at most one ghost queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// A task: this line has one free square.
    FindQueen(RowOrColumn),
    OnlySquare(ForcedMove),
    /// A task: a queen somewhere would attack every free square of this line.
    FindAttacker(RowOrColumn),
    Attacker(Square, RowOrColumn),
    /// A task: a queen on this square would force moves that leave this line with no free square.
    FollowChain(Square, RowOrColumn),
    Suppose(Square),
    Forced(ForcedMove),
    Contradiction(Square, RowOrColumn),
    /// A mistake to undo, or a move that has no simple reason.
    Plain,
}

/// What a hint ends in.
enum Move<'a> {
    Place(Square),
    CrossOut(Square),
    RubOut(&'a [Square]),
    TakeBack(&'a [Square]),
}

/// Advice, and how much of it the player has read. It keeps to one way to the next queen while they follow it.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// The game that the advice is for.
    game: Game,
    pub advice: Advice,
    /// Those of the first thing to do. There is at least one.
    pub steps: Vec<HintStep>,
    /// The index of the step on show. It is `None` until the player asks, and after Escape.
    pub shown: Option<usize>,
    /// Asking for the same hint again is no further help.
    pub is_counted: bool,
}

impl HintStep {
    /// Whether it sets the player something to find, and gives way to the answer.
    pub fn is_task(self) -> bool {
        matches!(self, Self::FindQueen(_) | Self::FindAttacker(_) | Self::FollowChain(..))
    }

    /// The queen that it adds to a chain.
    pub fn chain_queen(self) -> Option<Square> {
        match self {
            Self::Suppose(square) | Self::Forced(ForcedMove { square, .. }) => Some(square),
            _ => None,
        }
    }

    /// Those that explain a `deduction` about one square.
    fn of(deduction: &Deduction) -> Vec<Self> {
        match deduction {
            Deduction::Place(forced) => vec![Self::FindQueen(forced.line), Self::OnlySquare(*forced)],
            Deduction::Cross(squares, reason) if reason.via.is_empty() => {
                vec![Self::FindAttacker(reason.emptied), Self::Attacker(squares[0], reason.emptied)]
            }
            Deduction::Cross(squares, reason) => {
                let mut steps = vec![Self::FollowChain(squares[0], reason.emptied), Self::Suppose(squares[0])];
                steps.extend(reason.via.iter().copied().map(Self::Forced));
                steps.push(Self::Contradiction(squares[0], reason.emptied));
                steps
            }
        }
    }
}

impl Walkthrough {
    pub fn new(game: Game, mut advice: Advice) -> Self {
        let mut steps = vec![HintStep::Plain];
        if let Advice::Deduce(deductions) = &mut advice {
            *deductions = deductions.iter().flat_map(Deduction::square_by_square).collect();
            steps = HintStep::of(&deductions[0]);
        }
        Self { game, advice, steps, shown: None, is_counted: false }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// Returns `None` if the advice is no move.
    fn advised_move(&self) -> Option<Move<'_>> {
        match (self.steps[self.last()], &self.advice) {
            (HintStep::OnlySquare(forced), _) => Some(Move::Place(forced.square)),
            (HintStep::Attacker(square, _) | HintStep::Contradiction(square, _), _) => Some(Move::CrossOut(square)),
            (_, Advice::Unmark(marks)) => Some(Move::RubOut(marks)),
            (_, Advice::Plain(Hint::Place(square, _))) => Some(Move::Place(*square)),
            (_, Advice::Plain(Hint::TakeBack(queens))) => Some(Move::TakeBack(queens)),
            _ => None,
        }
    }

    /// `game` with the move made, if the advice is a move.
    pub fn followed(&self, game: &Game) -> Option<Game> {
        match self.advised_move()? {
            Move::Place(square) => game.toggle_queen(square).ok(),
            Move::CrossOut(square) => Some(game.with_marks(&[square], true)),
            Move::RubOut(marks) => Some(game.with_marks(marks, false)),
            Move::TakeBack(queens) => Some(game.without(queens)),
        }
    }

    /// What is left of the advice once the game has changed to `game`.
    pub fn carried_to(self, game: &Game) -> Option<Self> {
        let followed = self.followed(&self.game)?;
        if *game == followed {
            let Advice::Deduce(deductions) = self.advice else { return None };
            return (deductions.len() > 1).then(|| Self::new(followed, Advice::Deduce(deductions[1..].to_vec())));
        }
        // Several wrong crosses are rubbed out one by one.
        let asked_for = &self.game.marks ^ &followed.marks;
        let is_on_the_way = game.board == self.game.board && (&self.game.marks ^ &game.marks).is_subset(&asked_for);
        is_on_the_way.then_some(self)
    }

    /// Whether the task on show is to find a square to cross out, and this is one.
    pub fn is_answered_by(&self, square: Square) -> bool {
        matches!((self.shown, self.steps[0]), (Some(0), HintStep::FindAttacker(line)) if self.attackers_of(line).contains(&square))
    }

    /// The free squares outside `line` that attack all the free squares in it. The advice needs only some of them.
    fn attackers_of(&self, line: RowOrColumn) -> Vec<Square> {
        let targets = self.free_squares_in(line);
        let mut squares = self.free_squares(Square::all(self.game.board.size()));
        squares.retain(|square| !targets.contains(square) && targets.iter().all(|&target| square.attacks(target)));
        squares
    }

    /// The squares that are not attacked, blocked or crossed out.
    fn free_squares(&self, among: impl Iterator<Item = Square>) -> Vec<Square> {
        let open = self.game.board.open_columns();
        let is_open = |square: &Square| open[square.row as usize] >> square.column & 1 == 1;
        among.filter(|square| is_open(square) && !self.game.marks.contains(square)).collect()
    }

    fn free_squares_in(&self, line: RowOrColumn) -> Vec<Square> {
        self.free_squares(line.squares(self.game.board.size()))
    }
}
