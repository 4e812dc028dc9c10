//! The solution that a puzzle hides.
//!
//! A seed names the same puzzle in every release, so no choice that this search makes may change: not a weight, and
//! not the order in which squares are struck out. That is why it shares no code with the solver, which is free to.
//!
//! ```text
//! until the board is full, in ever longer attempts:
//!     put a queen on a random square of the row or column with the fewest squares for its weight
//!     make the forced moves; if a line has run out, lower its weight, go back and strike the last choice out
//! ```

use std::collections::VecDeque;

use crate::board::{Line, Square};
use crate::solve::random::Random;

/// The dead ends from which the attempts grow, by an eighth each.
const FIRST_DEAD_ENDS: u32 = 50;
/// Each line starts as if it had run out so often, so that its first real failures change little.
const FIRST_FAILURES: f32 = 20.0;

/// A row by its number, or a column by its number plus the size.
type LineId = usize;

/// This line has no square left.
struct DeadEnd(LineId);

/// The queens, from the top, of a solution of the empty board of `size`, which is at least 4.
pub(super) fn random_solution(size: u32, seed: u64) -> Vec<Square> {
    let mut draft = Draft::empty(size);
    let mut search = RandomSearch {
        weights: draft.lines().map(|line| first_weight(draft.left_on(line), size)).collect(),
        failures: vec![FIRST_FAILURES; draft.lines().len()],
        random: Random::with_seed(seed),
    };
    let mut dead_ends = FIRST_DEAD_ENDS;
    while !draft.is_complete() {
        dead_ends += dead_ends / 8;
        draft = search.attempt(draft, dead_ends);
    }
    draft.queens.sort_unstable();
    draft.queens
}

/// The longer the diagonals through a line's `squares`, the lower its weight.
fn first_weight(squares: impl Iterator<Item = Square>, size: u32) -> f32 {
    let diagonal_lengths = squares
        .map(|Square { row, column }| (size - row.abs_diff(column)) + (size - (row + column).abs_diff(size - 1)));
    let room = size as f32 / diagonal_lengths.sum::<u32>() as f32;
    room * room * room
}

struct RandomSearch {
    weights: Vec<f32>,
    failures: Vec<f32>,
    random: Random,
}

impl RandomSearch {
    /// A full board, or else the first draft again, less the squares that were proved useless.
    fn attempt(&mut self, mut draft: Draft, mut dead_ends: u32) -> Draft {
        let mut choices: Vec<(Draft, Square)> = Vec::new();
        while !draft.is_complete() {
            if dead_ends == 0 {
                return choices.into_iter().next().map_or(draft, |(first, _)| first);
            }
            let square = self.choose(&draft);
            choices.push((draft.clone(), square));
            let struck = draft.place(square);
            let mut outcome = draft.strike_and_follow(struck);
            while let Err(DeadEnd(line)) = outcome {
                self.weights[line] *= (self.failures[line] / (self.failures[line] + 1.0)).sqrt();
                self.failures[line] += 1.0;
                dead_ends = dead_ends.saturating_sub(1);
                let (earlier, square) = choices.pop().expect("every size from 4 has a solution");
                draft = earlier;
                outcome = draft.strike_and_follow(vec![square]);
            }
        }
        draft
    }

    fn choose(&mut self, draft: &Draft) -> Square {
        let score = |line: LineId| (draft.counts[line] - 1) as f32 * self.weights[line];
        let open_lines = draft.lines().filter(|&line| !draft.has_queen[line]);
        let line = open_lines.min_by(|&a, &b| score(a).total_cmp(&score(b))).expect("the board is not full");
        let skipped = self.random.below(draft.counts[line]);
        draft.left_on(line).nth(skipped as usize).expect("the line has that many squares left")
    }
}

#[derive(Clone)]
struct Draft {
    size: u32,
    queens: Vec<Square>,
    /// By square, in reading order.
    is_left: Vec<bool>,
    /// By line, the squares that are left.
    counts: Vec<u32>,
    has_queen: Vec<bool>,
}

impl Draft {
    fn empty(size: u32) -> Self {
        let side = size as usize;
        Self {
            size,
            queens: Vec::new(),
            is_left: vec![true; side * side],
            counts: vec![size; 2 * side],
            has_queen: vec![false; 2 * side],
        }
    }

    fn is_complete(&self) -> bool {
        self.queens.len() == self.size as usize
    }

    fn lines(&self) -> std::ops::Range<LineId> {
        0..self.counts.len()
    }

    fn lines_through(&self, square: Square) -> [LineId; 2] {
        [square.row as usize, (self.size + square.column) as usize]
    }

    fn index(&self, square: Square) -> usize {
        (square.row * self.size + square.column) as usize
    }

    fn left_on(&self, line: LineId) -> impl Iterator<Item = Square> {
        let squares = (0..self.size).map(move |along| match (line as u32).checked_sub(self.size) {
            None => Square::new(line as u32, along),
            Some(column) => Square::new(along, column),
        });
        squares.filter(|&square| self.is_left[self.index(square)])
    }

    /// Adds a queen, and returns the squares to strike out: each of her lines in turn, in reading order.
    fn place(&mut self, queen: Square) -> Vec<Square> {
        self.queens.push(queen);
        for line in self.lines_through(queen) {
            self.has_queen[line] = true;
        }
        let size = self.size;
        let squares_on =
            |line: Line| Square::all(size).filter(move |&square| line.index(square, size) == line.index(queen, size));
        [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal].into_iter().flat_map(squares_on).collect()
    }

    /// Strikes out `squares`, and makes the moves that this forces in the order in which they arise.
    fn strike_and_follow(&mut self, squares: Vec<Square>) -> Result<(), DeadEnd> {
        let mut forced = VecDeque::from(self.strike(squares)?);
        while let Some(line) = forced.pop_front() {
            if !self.has_queen[line] {
                let queen = self.left_on(line).next().expect("the line has one square left");
                let struck = self.place(queen);
                forced.extend(self.strike(struck)?);
            }
        }
        Ok(())
    }

    /// Returns the lines that this leaves with one square.
    fn strike(&mut self, squares: Vec<Square>) -> Result<Vec<LineId>, DeadEnd> {
        let mut short = Vec::new();
        for square in squares {
            let index = self.index(square);
            if !self.is_left[index] {
                continue;
            }
            self.is_left[index] = false;
            for line in self.lines_through(square) {
                self.counts[line] -= 1;
                if !self.has_queen[line] && self.counts[line] <= 1 {
                    short.push(line);
                }
            }
        }
        match short.iter().find(|&&line| self.counts[line] == 0) {
            Some(&line) => Err(DeadEnd(line)),
            None => Ok(short),
        }
    }
}
