//! What each mark looks like, and what lies on top of what. `docs/marks.md` shows the result.

use std::collections::BTreeMap;

use super::outlines::End;
use super::signs::Badge;
use super::{Colour, Mark, Scene};
use crate::board::{Board, Line, Square};

impl Scene {
    /// Everything that stands on `board`, with its conflicts and the `marks`.
    pub fn contents(&mut self, board: &Board, marks: &[Mark]) {
        self.under_queens(board, marks);
        for &queen in board.queens() {
            self.queen(self.grid.centre(queen), self.queen_colour(board, queen));
        }
        self.over_queens(board, marks);
    }

    pub fn queen_colour(&self, board: &Board, queen: Square) -> Colour {
        if board.is_locked(queen) { self.ink.given } else { self.ink.queen }
    }

    /// The squares' colours, then the lines across them, then the signs on them.
    pub fn under_queens(&mut self, board: &Board, marks: &[Mark]) {
        self.are_queens_raised = marks.iter().any(|mark| match mark {
            Mark::Number(square, _) => board.has_queen(*square),
            Mark::Heat(heat) => self.has_room_for_counts(heat, board),
            _ => false,
        });
        let shared_lines = shared_lines(board);

        for mark in marks {
            if let Mark::Heat(heat) = mark {
                self.heat_colours(heat, board);
            }
        }
        self.excluded_squares(board, marks);
        let mut in_conflict = shared_lines.concat();
        in_conflict.sort_unstable();
        in_conflict.dedup();
        for square in in_conflict {
            self.tint(square, self.ink.bad_tint);
        }
        for mark in marks {
            if let Mark::Placed(square) | Mark::Best(square) = *mark {
                self.tint(square, self.ink.good_tint);
            }
        }

        let numbered = numbered_squares(board, marks);
        for mark in marks {
            self.strokes(mark, board, &numbered);
        }
        for queens in shared_lines {
            let [first, last] = [queens[0], queens[queens.len() - 1]].map(End::at_queen);
            self.line(first, last, &numbered, self.ink.attack);
        }
        for mark in marks {
            self.sign(mark);
        }
    }

    /// Plinths, badges and numbers, which nothing may hide.
    pub fn over_queens(&mut self, board: &Board, marks: &[Mark]) {
        for &queen in board.locked() {
            self.plinth(queen);
        }
        for (square, badge) in badges(board, marks) {
            self.badge(square, badge);
        }
        for mark in marks {
            match *mark {
                Mark::Number(square, number) => self.number(square, number, board.has_queen(square)),
                Mark::Heat(ref heat) => self.heat_counts(heat, board),
                Mark::Symmetry(symmetry) => self.symmetry(symmetry),
                _ => {}
            }
        }
    }

    fn strokes(&mut self, mark: &Mark, board: &Board, numbered: &[Square]) {
        let size = self.grid.size;
        match *mark {
            Mark::Attack(from, to) => {
                let end = if board.has_queen(to) { End::at_queen(to) } else { End::at_sign(to) };
                self.line(End::at_queen(from), end, numbered, self.ink.attack);
            }
            Mark::Attacks(queen) => {
                let lines = Line::ALL.into_iter().filter_map(|line| ends(line, queen, size));
                for edge in lines.flat_map(|(first, last)| [first, last]) {
                    let end = if numbered.contains(&edge) { End::at_sign(edge) } else { End::at_centre(edge) };
                    self.line(End::at_queen(queen), end, numbered, self.ink.focus);
                }
            }
            Mark::Move(from, to) => self.arrow(from, to),
            Mark::Focus(square) | Mark::TakenBack(square) => self.frame(square, square, self.ink.focus),
            Mark::FocusLine(line, square) => {
                for (first, last) in stretches(line, square, size) {
                    self.frame(first, last, self.ink.focus);
                }
            }
            Mark::WipedOut(line, square) => {
                for (first, last) in stretches(line, square, size) {
                    self.frame(first, last, self.ink.attack);
                }
            }
            Mark::Finished(line, square) => self.finished(line, square),
            _ => {}
        }
    }

    fn sign(&mut self, mark: &Mark) {
        match *mark {
            Mark::Best(square) => self.ring(square),
            Mark::Ghost(square) | Mark::NumberedGhost(square, _) => self.ghost(square),
            Mark::RowCount(row, count) => self.row_count(row, count),
            _ => {}
        }
    }
}

/// On a solved board no queen stands out, so none has a tick.
fn badges(board: &Board, marks: &[Mark]) -> BTreeMap<Square, Badge> {
    let mut badges = BTreeMap::new();
    for mark in marks {
        let (square, badge) = match *mark {
            Mark::Placed(square) => (square, Badge::Tick),
            Mark::TakenBack(square) => (square, Badge::BackArrow),
            Mark::NumberedGhost(square, number) => (square, Badge::Ordinal(number)),
            _ => continue,
        };
        let worn = badges.entry(square).or_insert(badge);
        *worn = badge.max(*worn);
    }
    let ticks = badges.values().filter(|&&badge| badge == Badge::Tick).count();
    if ticks > 1 && board.is_solution() {
        badges.retain(|_, badge| *badge != Badge::Tick);
    }
    badges
}

fn numbered_squares(board: &Board, marks: &[Mark]) -> Vec<Square> {
    let mut squares = Vec::new();
    for mark in marks {
        match mark {
            Mark::Number(square, _) => squares.push(*square),
            Mark::Heat(heat) => squares.extend(Square::all(board.size()).filter(|&square| heat.through(square) > 0)),
            _ => {}
        }
    }
    squares
}

/// The squares of the `line` through a square, in reading order.
fn squares_along(line: Line, through: Square, size: u32) -> Vec<Square> {
    let Square { row, column } = through;
    let on_line = |index: u32| match line {
        Line::Row => Some(Square::new(row, index)),
        Line::Column => Some(Square::new(index, column)),
        Line::Diagonal => Some(Square::new(index, (index + column).checked_sub(row)?)),
        Line::AntiDiagonal => Some(Square::new(index, (row + column).checked_sub(index)?)),
    };
    (0..size).filter_map(on_line).filter(|square| square.is_on(size)).collect()
}

fn ends(line: Line, through: Square, size: u32) -> Option<(Square, Square)> {
    let squares = squares_along(line, through, size);
    Some((*squares.first()?, *squares.last()?))
}

/// The oblongs that make up a line, by their first and last squares: one for a row or column, many for a diagonal.
fn stretches(line: Line, through: Square, size: u32) -> Vec<(Square, Square)> {
    if matches!(line, Line::Row | Line::Column) {
        ends(line, through, size).into_iter().collect()
    } else {
        squares_along(line, through, size).into_iter().map(|square| (square, square)).collect()
    }
}

/// The queens of each line that has several, in reading order. One stroke joins them, however many they are.
fn shared_lines(board: &Board) -> Vec<Vec<Square>> {
    let mut shared = Vec::new();
    if !board.has_conflict() {
        return shared;
    }
    let mut queens = board.queens().to_vec();
    for line in Line::ALL {
        let index = |queen: &Square| line.index(*queen, board.size());
        queens.sort_unstable_by_key(|queen| (index(queen), *queen));
        let lines = queens.chunk_by(|first, second| index(first) == index(second));
        shared.extend(lines.filter(|queens| queens.len() > 1).map(<[Square]>::to_vec));
    }
    shared
}
