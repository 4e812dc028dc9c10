//! What a set of boards suggests about the program that printed it, gathered a board at a time.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::BuildHasher;

use super::{Cause, Fault, Tally};
use crate::board::{Board, Line, Solution, Square, Symmetry};

#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    /// The first board's fingerprint, for as long as all the others are the same.
    only_board: Option<u64>,
    has_queens: bool,
    boards: usize,
    clashes: usize,
    /// The first board with a clash, and whether a different one has followed it.
    first_clashing: Option<u64>,
    do_several_clash: bool,
    clash_lines: BTreeSet<Line>,
    /// What the boards that are right but for their last row have there, and likewise for the last column.
    last_lines: [LastLine; 2],
}

/// What stands in the last line of the faulty boards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum LastLine {
    #[default]
    NoBoardYet,
    /// Always nothing, or always a queen on the square that an array starts with.
    Always(Option<Square>),
    Other,
}

impl Evidence {
    pub fn add(&mut self, board: &Board, fault: Option<&Fault>) {
        if self.boards == 0 {
            self.only_board = Some(fingerprint(board));
            self.has_queens = !board.queens().is_empty();
        } else if self.only_board.is_some_and(|only| only != fingerprint(board)) {
            self.only_board = None;
        }
        self.boards += 1;
        let conflicts = match fault {
            Some(Fault::Attacked(conflicts)) => &conflicts[..],
            Some(Fault::Unfinished(_)) => &[],
            _ => return,
        };
        self.clashes += conflicts.len();
        if !conflicts.is_empty() && !self.do_several_clash {
            let this = fingerprint(board);
            self.do_several_clash = *self.first_clashing.get_or_insert(this) != this;
        }
        self.clash_lines.extend(conflicts.iter().map(|conflict| conflict.line));
        let last = board.size() - 1;
        for (last_line, line) in self.last_lines.iter_mut().zip([Line::Row, Line::Column]) {
            let is_last = |square: Square| line.index(square, board.size()) == last as usize;
            let is_right_above = board.queens().iter().filter(|&&queen| !is_last(queen)).count() == last as usize
                && conflicts.iter().all(|conflict| is_last(conflict.first) || is_last(conflict.second));
            let here = LastLine::Always(board.queens().iter().copied().find(|&queen| is_last(queen)));
            let agrees = *last_line == LastLine::NoBoardYet || *last_line == here;
            *last_line = if is_right_above && agrees { here } else { LastLine::Other };
        }
    }

    /// Whether there is enough to tell a student of this cause. One wrong board could be any slip, however many of its
    /// queens clash, whereas a missing check lets many through.
    pub fn is_enough_for(&self, cause: Cause) -> bool {
        self.do_several_clash || !matches!(cause, Cause::MissingCheck(_) | Cause::MissingDiagonalChecks)
    }

    /// The classic mistake that the evidence fits, if one does.
    pub fn cause(&self, counts: &Tally) -> Option<Cause> {
        if self.only_board.is_some() && self.boards > 1 && counts.malformed == 0 {
            return Some(if self.has_queens { Cause::AllIdentical } else { Cause::AllEmpty });
        }
        let is_never_placed = |last_line: &LastLine| match last_line {
            LastLine::Always(None) => counts.solutions == 0 && counts.size > Some(2),
            LastLine::Always(Some(_)) => counts.wrong > 2,
            _ => false,
        };
        if self.last_lines.iter().any(is_never_placed) {
            return Some(Cause::BaseCaseEarly);
        }
        match Vec::from_iter(self.clash_lines.iter().copied())[..] {
            // One clash could be any slip.
            _ if self.clashes < 2 => None,
            [line] => Some(Cause::MissingCheck(line)),
            [Line::Diagonal, Line::AntiDiagonal] => Some(Cause::MissingDiagonalChecks),
            _ => None,
        }
    }
}

/// Stands for a board, which may be too large to keep a copy of.
fn fingerprint(board: &Board) -> u64 {
    foldhash::quality::FixedState::default().hash_one((board.size(), board.queens()))
}

/// The order of some solutions, which is never a fault. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Depth-first, row by row.
    ByRow,
    /// Depth-first, column by column.
    ByColumn,
    /// The reverse of [`Self::ByRow`].
    ByRowReversed,
    /// The reverse of [`Self::ByColumn`].
    ByColumnReversed,
    /// None of those.
    Other,
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = match self {
            Self::ByRow => "depth-first order, row by row",
            Self::ByColumn => "depth-first order, column by column",
            Self::ByRowReversed => "reverse depth-first order, row by row",
            Self::ByColumnReversed => "reverse depth-first order, column by column",
            Self::Other => "an order of their own, which is no fault",
        };
        write!(f, "The solutions are in {order}.")
    }
}

/// The orders that the solutions so far are in.
#[derive(Clone, Debug)]
pub(super) struct OrderWatch {
    latest: Option<Solution>,
    possible: Vec<Order>,
}

impl Default for OrderWatch {
    fn default() -> Self {
        Self {
            latest: None,
            possible: vec![Order::ByRow, Order::ByColumn, Order::ByRowReversed, Order::ByColumnReversed],
        }
    }
}

impl OrderWatch {
    /// Takes a board that is a new solution.
    pub fn add(&mut self, board: &Board) {
        if board.size() > Solution::MAX_SIZE || self.possible.is_empty() {
            return;
        }
        let next = Solution::from_columns(board.queens().iter().map(|queen| queen.column as u8));
        let Some(latest) = self.latest.replace(next) else { return };
        let rises_by_column = || latest.transformed(Symmetry::Transpose) < next.transformed(Symmetry::Transpose);
        self.possible.retain(|order| match order {
            Order::ByRow => latest < next,
            Order::ByRowReversed => latest > next,
            Order::ByColumn => rises_by_column(),
            _ => !rises_by_column(),
        });
    }

    pub fn order(&self) -> Option<Order> {
        self.latest.map(|_| self.possible.first().copied().unwrap_or(Order::Other))
    }
}
