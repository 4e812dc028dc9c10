//! How much look-ahead a board needs, when it is solved as a person would: without guessing.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::candidates::{Candidate, Candidates};
use super::position::Position;
use super::taken::Vacancies;
use crate::board::Board;
use crate::parse::{ParseError, parse_name};

/// How hard a puzzle is. Each level allows the reasoning of those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Forced moves: some row or column always has just one safe square.
    #[default]
    Easy,
    /// One move ahead: rule out a square because a queen there would leave a row or column with none.
    Medium,
    /// Several moves ahead: rule out a square because the moves that it forces end in a dead end.
    Hard,
}

impl Level {
    /// Easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// As the window writes it: "Easy".
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    /// The easiest level whose reasoning finishes `board`. If there is one, the board has exactly one solution.
    pub fn of(board: &Board) -> Option<Self> {
        if board.has_conflict() || board.size() as usize - board.queens().len() > super::FEW_ROWS {
            return None;
        }
        let candidates = Candidates::of(&Vacancies::of(board));
        Self::ALL.iter().copied().find(|level| level.finishes(Position::new(&candidates)))
    }

    /// Puzzles rest on this answer, so it may never change. The order of the deductions may: one that holds goes on
    /// holding as squares are ruled out, so every order ends in the same position.
    pub(super) fn finishes(self, mut position: Position) -> bool {
        if position.make_forced_moves().is_err() {
            return false;
        }
        let len = position.candidates.squares.len() as Candidate;
        // Goes round and round the candidates, until a whole round has ruled out none.
        let mut candidate = 0;
        let mut unchanged = 0;
        while self != Self::Easy && unchanged < len && !position.is_complete() {
            unchanged += 1;
            if position.is_left(candidate) && self.rules_out(&mut position, candidate) {
                unchanged = 0;
                position.ban(candidate);
                if position.make_forced_moves().is_err() {
                    return false;
                }
            }
            candidate = (candidate + 1) % len;
        }
        position.is_complete()
    }

    fn rules_out(self, position: &mut Position, candidate: Candidate) -> bool {
        let savepoint = position.savepoint();
        position.place(candidate);
        let fails = if self == Self::Medium { position.is_stuck() } else { position.make_forced_moves().is_err() };
        position.undo(savepoint);
        fails
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// Reads a level's name in any letter case.
impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_name(text, "a level: easy, medium or hard", Self::ALL.iter().copied())
    }
}
