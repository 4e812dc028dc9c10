//! A hint in its three stages: where to look, why, and the move.

use super::game::Game;
use crate::board::{Notation, Square};
use crate::solve::{Advice, Deduction, Hint};
use crate::words::{counted, listed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Where,
    Why,
}

/// Advice, and how much of it the player has been told. It keeps to one way to the next queen while they follow it.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The game that the advice is for.
    game: Game,
    pub advice: Advice,
    /// There is none until the player asks, and none after Escape.
    pub stage: Option<Stage>,
    /// Asking for the same hint again is no further help.
    pub is_counted: bool,
}

impl Lesson {
    pub fn new(game: Game, advice: Advice) -> Self {
        Self { game, advice, stage: None, is_counted: false }
    }

    pub fn deduction(&self) -> Option<&Deduction> {
        match &self.advice {
            Advice::Deduce(steps) => steps.first(),
            _ => None,
        }
    }

    /// A mistake, or a move without a reason, leaves nothing to look for.
    pub fn first_stage(&self) -> Stage {
        if self.deduction().is_some() { Stage::Where } else { Stage::Why }
    }

    /// `game` with the move made, if the advice is a move.
    pub fn followed(&self, game: &Game) -> Option<Game> {
        match (&self.advice, self.deduction()) {
            (_, Some(Deduction::Place(forced))) => game.toggle_queen(forced.square).ok(),
            (_, Some(Deduction::Cross(squares, _))) => Some(game.with_marks(squares, true)),
            (Advice::Unmark(marks), _) => Some(game.with_marks(marks, false)),
            (Advice::Plain(Hint::Place(square, _)), _) => game.toggle_queen(*square).ok(),
            (Advice::Plain(Hint::TakeBack(queens)), _) => Some(game.without(queens)),
            _ => None,
        }
    }

    /// What is left of the lesson once the game has changed to `game`.
    pub fn carried_to(self, game: &Game) -> Option<Self> {
        let followed = self.followed(&self.game)?;
        if *game == followed {
            let Advice::Deduce(steps) = self.advice else { return None };
            return (steps.len() > 1).then(|| Self::new(followed, Advice::Deduce(steps[1..].to_vec())));
        }
        // Several squares are marked, or rubbed out, one by one.
        let asked_for = &self.game.marks ^ &followed.marks;
        let is_on_the_way = game.board == self.game.board && (&self.game.marks ^ &game.marks).is_subset(&asked_for);
        is_on_the_way.then_some(self)
    }

    pub fn sentence(&self, notation: Notation) -> String {
        let size = self.game.board.size();
        let names = |squares: &[Square]| listed(squares.iter().map(|&square| notation.square(square, size)));
        let reason = self.advice.explain(notation, size);
        match (self.stage, self.deduction()) {
            (Some(Stage::Where), Some(Deduction::Place(forced))) => {
                format!("Look at {}. Where can its queen go?", forced.line.name(notation, size))
            }
            (Some(Stage::Where), Some(Deduction::Cross(_, reason))) if reason.via.is_empty() => {
                format!(
                    "Look at {}. Where would a queen attack all that is left of it?",
                    reason.emptied.name(notation, size)
                )
            }
            (Some(Stage::Where), Some(Deduction::Cross(squares, reason))) => format!(
                "Imagine a queen on {}, follow the moves that she forces, and watch {}.",
                names(squares),
                reason.emptied.name(notation, size)
            ),
            (_, Some(Deduction::Cross(squares, _))) => format!("{reason} So mark {}.", names(squares)),
            _ => reason,
        }
    }

    /// Ever shorter sentences for a chain, which leave more and more to the numbered ghosts on the board.
    pub fn abridgements(&self, notation: Notation) -> Vec<String> {
        let (Some(Stage::Why), Some(Deduction::Cross(squares, reason))) = (self.stage, self.deduction()) else {
            return Vec::new();
        };
        if reason.via.len() < 2 {
            return Vec::new();
        }
        let size = self.game.board.size();
        let trial = listed(squares.iter().map(|&square| notation.square(square, size)));
        let emptied = reason.emptied.name(notation, size);
        let forced: Vec<String> = reason.via.iter().map(|forced| notation.square(forced.square, size)).collect();
        let chains = [format!("{} in turn", forced.join(", ")), format!("queens 1 to {}", forced.len())];
        let sentence = |chain| {
            format!("A queen on {trial} would force {chain}, and leave {emptied} with no square. So mark {trial}.")
        };
        chains.map(sentence).into()
    }

    /// How far it is to the next queen, unless this is she.
    pub fn outlook(&self) -> Option<String> {
        let Advice::Deduce(steps) = &self.advice else { return None };
        match steps.len() {
            0 | 1 => None,
            2 => Some("This leads to a queen.".to_owned()),
            steps => Some(format!("{} to the next queen.", counted(steps - 1, "step"))),
        }
    }
}
