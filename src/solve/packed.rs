//! The exact search for a tight position, where every row and column has at most 16 squares left.
//!
//! The whole position is one word a line, so a move is a few vector ANDs and undo is a copy. That is faster than lists
//! of squares, and the hard boards are all of this kind.

use super::candidates::LineId;
use super::position::Position;
use crate::board::Square;
use crate::task::{Stopped, Task};

/// The squares of one line that are left.
type Word = u16;

/// Weights are scaled up to this, so that one times a line's 15 spare squares still fits an `i16`.
const HEAVIEST_WEIGHT: f32 = 2000.0;
/// A fraction of a millisecond's work between two looks for a cancel.
const NODES_PER_CHECK: u32 = 1024;

/// A line that has its queen keeps her bit.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Words<const LINES: usize>([Word; LINES]);

struct Packed<const LINES: usize> {
    /// For each line and bit, the square's number.
    numbers: [[u16; Word::BITS as usize]; LINES],
    squares: Vec<Square>,
    /// For each square, its word and bit in its row and in its column.
    places: Vec<[(usize, usize); 2]>,
    /// For each square, what a queen there leaves safe.
    safe: Vec<Words<LINES>>,
    /// For each line, how unattractive each spare square makes it to branch on.
    weights: [i16; LINES],
}

/// The rest of a solution, or `None` if there is none.
type Outcome = Result<Option<Vec<Square>>, Stopped>;

/// Searches below `position`, if it is tight enough. The forced moves must have been made.
pub(super) fn search(position: &Position, weights: &[f32], task: &Task) -> Option<Outcome> {
    let lines: Vec<LineId> = position.open_lines().collect();
    if lines.iter().any(|&line| position.counts()[line as usize] > Word::BITS) {
        return None;
    }
    match lines.len() {
        ..=64 => Some(Packed::<64>::solve(position, &lines, weights, task)),
        65..=96 => Some(Packed::<96>::solve(position, &lines, weights, task)),
        97..=128 => Some(Packed::<128>::solve(position, &lines, weights, task)),
        _ => None,
    }
}

impl<const LINES: usize> Packed<LINES> {
    fn solve(position: &Position, lines: &[LineId], weights: &[f32], task: &Task) -> Outcome {
        let candidates = position.candidates;
        let mut packed =
            Self { numbers: [[0; _]; _], squares: Vec::new(), places: Vec::new(), safe: Vec::new(), weights: [0; _] };
        let mut start = Words([0; LINES]);
        // For each candidate, its number, and its word and bit as a row's square and as a column's.
        let mut numbers = vec![0; candidates.squares.len()];
        let mut places = vec![[(0, 0); 2]; candidates.squares.len()];
        let mut left = Vec::new();
        let heaviest = lines.iter().map(|&line| weights[line as usize]).fold(0.0, f32::max);
        for (word, &line) in lines.iter().enumerate() {
            packed.weights[word] = (weights[line as usize] / heaviest * HEAVIEST_WEIGHT).max(1.0) as i16;
            let is_column = line as usize >= candidates.missing;
            for (bit, candidate) in position.left_on(line).enumerate() {
                if !is_column {
                    numbers[candidate as usize] = left.len() as u16;
                    left.push(candidate);
                }
                places[candidate as usize][usize::from(is_column)] = (word, bit);
                packed.numbers[word][bit] = numbers[candidate as usize];
                start.0[word] |= 1 << bit;
            }
        }
        for queen in left {
            let mut safe = start;
            let attacked = candidates.lines[queen as usize].into_iter().flat_map(|line| position.left_on(line));
            for (word, bit) in attacked.filter(|&other| other != queen).flat_map(|other| places[other as usize]) {
                safe.0[word] &= !(1 << bit);
            }
            packed.squares.push(candidates.squares[queen as usize]);
            packed.places.push(places[queen as usize]);
            packed.safe.push(safe);
        }

        let open = u128::MAX.checked_shr(128 - lines.len() as u32).unwrap_or(0);
        let end = packed.search(start, open, &mut 0, task)?;
        Ok(end.map(|end| (0..lines.len() / 2).map(|row| packed.squares[packed.first_square(&end, row)]).collect()))
    }

    fn first_square(&self, words: &Words<LINES>, line: usize) -> usize {
        self.numbers[line][words.0[line].trailing_zeros() as usize % Word::BITS as usize].into()
    }

    /// `open` has a bit for each line whose queen is not yet placed.
    fn search(
        &self,
        mut words: Words<LINES>,
        mut open: u128,
        nodes: &mut u32,
        task: &Task,
    ) -> Result<Option<Words<LINES>>, Stopped> {
        *nodes = nodes.wrapping_add(1);
        if nodes.is_multiple_of(NODES_PER_CHECK) {
            task.check()?;
        }
        while self.make_forced_moves(&mut words, &mut open) {
            if open == 0 {
                return Ok(Some(words));
            }
            let square = self.first_square(&words, self.tightest(&words));
            let mut with_queen = words;
            let mut still_open = open;
            self.place(square, &mut with_queen, &mut still_open);
            if let Some(end) = self.search(with_queen, still_open, nodes, task)? {
                return Ok(Some(end));
            }
            for (word, bit) in self.places[square] {
                words.0[word] &= !(1 << bit);
            }
        }
        Ok(None)
    }

    /// Returns `false` at a dead end.
    fn make_forced_moves(&self, words: &mut Words<LINES>, open: &mut u128) -> bool {
        loop {
            let mut short = words.short_lines() & *open;
            if short == 0 {
                return true;
            }
            while short != 0 {
                let line = short.trailing_zeros() as usize % LINES;
                if words.0[line] == 0 {
                    return false;
                }
                self.place(self.first_square(words, line), words, open);
                short &= *open;
            }
        }
    }

    fn place(&self, square: usize, words: &mut Words<LINES>, open: &mut u128) {
        let [(row, _), (column, _)] = self.places[square];
        *open &= !(1 << row | 1 << column);
        for (word, safe) in words.0.iter_mut().zip(&self.safe[square].0) {
            *word &= safe;
        }
    }

    fn tightest(&self, words: &Words<LINES>) -> usize {
        let scores: [i16; LINES] = std::array::from_fn(|line| {
            let spare = words.0[line].count_ones() as i16 - 1;
            if spare > 0 { spare * self.weights[line] } else { i16::MAX }
        });
        let least = scores.iter().copied().fold(i16::MAX, i16::min);
        scores.iter().position(|&score| score == least).unwrap_or_default()
    }
}

impl<const LINES: usize> Words<LINES> {
    /// A bit for each line with one square or none.
    fn short_lines(&self) -> u128 {
        let flags: [u8; LINES] = std::array::from_fn(|line| u8::from(self.0[line] & self.0[line].wrapping_sub(1) == 0));
        // The product gathers the lowest bits of eight bytes in its top byte.
        let bytes = flags
            .as_chunks()
            .0
            .iter()
            .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56);
        bytes.enumerate().fold(0, |all, (index, byte)| all | u128::from(byte) << (8 * index))
    }
}
