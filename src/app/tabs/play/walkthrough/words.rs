//! What a hint says.

use super::{HintStep, Move, Walkthrough};
use crate::board::{Notation, Square};
use crate::solve::{Advice, Hint, RowOrColumn};
use crate::words::sentence;

impl Walkthrough {
    pub fn words(&self, step: HintStep, notation: Notation) -> String {
        let size = self.game.board.size();
        let square_name = |square| notation.square(square, size);
        let line_name = |line: RowOrColumn| line.name(notation, size);
        match step {
            HintStep::FindQueen(line) => sentence(&format!("{} has one free square. Find it", line_name(line))),
            HintStep::OnlySquare(forced) => {
                let [line, square] = [line_name(forced.line), square_name(forced.square)];
                sentence(&format!("{line} has only {square}, so its queen goes there"))
            }
            HintStep::FindAttacker(line) => match self.attackers_of(line).len() {
                1 => format!("One square attacks every free square in {}. Find it, and cross it out.", line_name(line)),
                count => format!(
                    "{count} squares each attack every free square in {}. Find one, and cross it out.",
                    line_name(line)
                ),
            },
            HintStep::Attacker(square, line) => {
                let [line, square] = [line_name(line), square_name(square)];
                format!("A queen on {square} would leave {line} with no free square. So {square} cannot hold a queen.")
            }
            HintStep::FollowChain(square, line) => {
                let [line, square] = [line_name(line), square_name(square)];
                format!("A queen on {square} would force others, until {line} has no free square. Find them.")
            }
            HintStep::Suppose(square) => format!("Suppose a queen stood on {}.", square_name(square)),
            HintStep::Forced(forced) => {
                sentence(&format!("{} would have only {}", line_name(forced.line), square_name(forced.square)))
            }
            HintStep::Contradiction(square, line) => {
                format!("Then {} has no free square. So {} cannot hold a queen.", line_name(line), square_name(square))
            }
            HintStep::Plain if matches!(self.advice, Advice::Plain(Hint::TakeBack(_))) => {
                format!("This board cannot be finished. {}", self.advice.explain(notation, size))
            }
            HintStep::Plain => self.advice.explain(notation, size),
        }
    }

    /// The label of the button that makes the move, if the advice is a move.
    pub fn action(&self, notation: Notation) -> Option<String> {
        let name = |square| notation.square(square, self.game.board.size());
        let of_some = |verb: &str, squares: &[Square], noun: &str| match squares {
            [square] => format!("{verb} {}", name(*square)),
            _ => format!("{verb} {} {noun}", squares.len()),
        };
        Some(match self.advised_move()? {
            Move::Place(square) => format!("Place on {}", name(square)),
            Move::CrossOut(square) => format!("Cross out {}", name(square)),
            Move::RubOut(marks) => of_some("Rub out", marks, "crosses"),
            Move::TakeBack(queens) => of_some("Take back", queens, "queens"),
        })
    }
}
