//! One moment of a game, and the moves that lead to another.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::day::Day;
use crate::board::{Board, Square};
use crate::solve::{Level, PuzzleId};
use crate::words::counted;

/// With the size, this names a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Daily,
    Puzzle,
    Free,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Board,
    /// The crosses. One under a queen stays, and shows again when she leaves.
    pub marks: BTreeSet<Square>,
    pub recipe: Option<Recipe>,
    /// The day whose daily it is.
    pub day: Option<Day>,
}

impl From<Board> for Game {
    fn from(board: Board) -> Self {
        Self { board, marks: BTreeSet::new(), recipe: None, day: None }
    }
}

/// A move gives a new game, or the reason why it is not allowed.
pub type Moved = Result<Game, &'static str>;

const GIVEN: &str = "The puzzle gives that queen, so she stays.";
const BLOCKED: &str = "That square is blocked.";

impl Game {
    pub fn empty(size: u32) -> Self {
        Board::new(size).expect("the tab's sizes are valid").into()
    }

    pub fn of_puzzle(id: PuzzleId, board: Board, date: Option<NaiveDate>) -> Self {
        Self { recipe: Some(Recipe { level: id.level, seed: id.seed }), day: date.map(Day), ..board.into() }
    }

    pub fn is_puzzle(&self) -> bool {
        self.recipe.is_some() || !self.board.locked().is_empty()
    }

    pub fn mode(&self) -> Mode {
        if self.day.is_some() {
            Mode::Daily
        } else if self.is_puzzle() {
            Mode::Puzzle
        } else {
            Mode::Free
        }
    }

    /// Which of the dailies it is, if any.
    pub fn daily(&self) -> Option<(Day, Level)> {
        Some((self.day?, self.recipe?.level))
    }

    /// A game replaces the last one with the same slot: there is one for each mode, and for each daily.
    pub fn slot(&self) -> (Mode, Option<(Day, Level)>) {
        (self.mode(), self.daily())
    }

    /// Whether it is a puzzle that is solved. A free board can always be played on.
    pub fn is_won(&self) -> bool {
        self.is_puzzle() && self.board.is_solution()
    }

    /// "Hard 8×8".
    pub fn title(&self) -> String {
        match self.recipe {
            Some(recipe) => kind_name(self.board.size(), recipe.level),
            None if self.is_puzzle() => format!("Puzzle {0}×{0}", self.board.size()),
            None => format!("Free board {0}×{0}", self.board.size()),
        }
    }

    /// "2 of 8 queens".
    pub fn progress(&self) -> String {
        format!("{} of {}", self.board.queens().len(), counted(self.board.size(), "queen"))
    }

    pub fn is_blank(&self) -> bool {
        self.board.is_empty() && self.marks.is_empty()
    }

    /// Whether the player has placed a queen or made a mark.
    pub fn is_begun(&self) -> bool {
        self.board.queens().len() > self.board.locked().len() || !self.marks.is_empty()
    }

    /// Whether the player has put something into it that they may want to go on with.
    pub fn has_unfinished_work(&self) -> bool {
        let is_own_board = !self.is_puzzle() && !self.is_blank();
        (self.is_begun() || is_own_board) && !self.board.is_solution()
    }

    pub fn id(&self) -> Option<PuzzleId> {
        self.recipe.map(|Recipe { level, seed }| PuzzleId::new(self.board.size(), level, seed))
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut game = self.clone();
        change(&mut game);
        game.marks.retain(|&mark| !game.board.is_blocked(mark));
        game
    }

    pub fn toggle_queen(&self, square: Square) -> Moved {
        if self.board.is_locked(square) {
            Err(GIVEN)
        } else if self.board.is_blocked(square) {
            Err(BLOCKED)
        } else if self.board.has_queen(square) {
            Ok(self.without(&[square]))
        } else {
            Ok(self.changed(|game| {
                game.board.place(square);
            }))
        }
    }

    pub fn move_queen(&self, from: Square, to: Square) -> Moved {
        if from == to || !self.board.has_queen(from) {
            Ok(self.clone())
        } else if self.board.has_queen(to) {
            Err("That square has a queen already.")
        } else {
            self.toggle_queen(from)?.toggle_queen(to)
        }
    }

    pub fn toggle_block(&self, square: Square) -> Moved {
        if self.is_puzzle() {
            return Err("A puzzle's board cannot be edited.");
        }
        let was_blocked = self.board.is_blocked(square);
        Ok(self.changed(|game| {
            game.board.clear(square);
            if !was_blocked {
                game.board.block(square);
            }
        }))
    }

    /// The board with its crosses as blocked squares, which is what can or cannot be finished.
    pub fn crossed_board(&self) -> Board {
        let mut board = self.board.clone();
        if !board.is_solution() {
            for &mark in &self.marks {
                board.block(mark);
            }
        }
        board
    }

    pub fn can_mark(&self, square: Square) -> bool {
        !self.board.has_queen(square) && !self.board.is_blocked(square)
    }

    pub fn toggle_mark(&self, square: Square) -> Self {
        if self.can_mark(square) { self.with_marks(&[square], !self.marks.contains(&square)) } else { self.clone() }
    }

    /// With all of `squares` marked, or none of them.
    pub fn with_marks(&self, squares: &[Square], is_marked: bool) -> Self {
        self.changed(|game| {
            if is_marked {
                game.marks.extend(squares);
            } else {
                game.marks.retain(|mark| !squares.contains(mark));
            }
        })
    }

    pub fn without(&self, queens: &[Square]) -> Self {
        self.changed(|game| {
            for &queen in queens {
                game.board.clear(queen);
            }
        })
    }

    pub fn with_board(&self, board: Board) -> Self {
        self.changed(|game| game.board = board)
    }

    /// With nothing but what was given.
    pub fn restarted(&self) -> Self {
        let own: Vec<Square> =
            self.board.queens().iter().copied().filter(|&queen| !self.board.is_locked(queen)).collect();
        Self { marks: BTreeSet::new(), ..self.without(&own) }
    }
}

/// "Hard 8×8".
pub fn kind_name(size: u32, level: Level) -> String {
    format!("{} {size}×{size}", level.label())
}
