//! The exact search for a tight position, where every row and column has at most 16 squares left.
//!
//! The whole position is one word a line, so a move is a few vector ANDs and undo is a copy. That is faster than lists
//! of squares, and the hard boards are all of this kind.

use super::SearchResult;
use super::candidates::LineId;
use super::position::Position;
use crate::board::Square;
use crate::task::{Stopped, Task};
use crate::vector::{Backend, Simd, with_simd};

/// The squares of one line that are left.
type Word = u16;

/// Weights are scaled up to this, so that one times a line's 15 spare squares still fits a word.
const HEAVIEST_WEIGHT: f32 = 2000.0;
/// A fraction of a millisecond's work between two looks for a cancel.
const NODES_PER_CHECK: u64 = 1024;

/// A line that has its queen keeps her bit, and the spare lines at the end have one too.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Words<const LINES: usize>([Word; LINES]);

struct Packed<const LINES: usize> {
    /// The open rows, which come first, and the open columns.
    lines: usize,
    start: Words<LINES>,
    /// For each line and bit, the square's number.
    numbers: [[u16; Word::BITS as usize]; LINES],
    squares: Vec<Square>,
    /// For each square, its word and bit in its row and in its column.
    places: Vec<[(usize, usize); 2]>,
    /// For each square, what a queen there leaves safe.
    safe: Vec<Words<LINES>>,
    /// For each line, how unattractive each spare square makes it to branch on.
    weights: [u16; LINES],
}

/// Why a search ended early.
enum Interruption {
    Stopped(Stopped),
    OutOfNodes,
}

/// Searches below `position` while `nodes` last, if it is tight enough. The forced moves must have been made.
pub(super) fn search(
    position: &Position,
    weights: &[f32],
    nodes: &mut u64,
    task: &Task,
) -> Option<Result<SearchResult, Stopped>> {
    search_on(Backend::default(), position, weights, nodes, task)
}

fn search_on(
    backend: Backend,
    position: &Position,
    weights: &[f32],
    nodes: &mut u64,
    task: &Task,
) -> Option<Result<SearchResult, Stopped>> {
    let lines: Vec<LineId> = position.open_lines().collect();
    if lines.iter().any(|&line| position.counts()[line as usize] > Word::BITS) {
        return None;
    }
    let rest = match lines.len() {
        ..=32 => Packed::<32>::new(position, &lines, weights).solve(backend, nodes, task),
        33..=64 => Packed::<64>::new(position, &lines, weights).solve(backend, nodes, task),
        65..=96 => Packed::<96>::new(position, &lines, weights).solve(backend, nodes, task),
        97..=128 => Packed::<128>::new(position, &lines, weights).solve(backend, nodes, task),
        _ => return None,
    };
    Some(match rest {
        Ok(Some(rest)) => Ok(SearchResult::Found(position.queens().chain(rest).collect())),
        Ok(None) => Ok(SearchResult::Impossible),
        Err(Interruption::OutOfNodes) => Ok(SearchResult::Unsettled),
        Err(Interruption::Stopped(stopped)) => Err(stopped),
    })
}

impl<const LINES: usize> Packed<LINES> {
    fn new(position: &Position, lines: &[LineId], weights: &[f32]) -> Self {
        let candidates = position.candidates;
        let mut packed = Self {
            lines: lines.len(),
            start: Words(std::array::from_fn(|line| Word::from(line >= lines.len()))),
            numbers: [[0; _]; _],
            squares: Vec::new(),
            places: Vec::new(),
            safe: Vec::new(),
            weights: [0; _],
        };
        // For each candidate, its number, and its word and bit as a row's square and as a column's.
        let mut numbers = vec![0; candidates.squares.len()];
        let mut places = vec![[(0, 0); 2]; candidates.squares.len()];
        let mut left = Vec::new();
        let heaviest = lines.iter().map(|&line| weights[line as usize]).fold(0.0, f32::max);
        for (word, &line) in lines.iter().enumerate() {
            packed.weights[word] = (weights[line as usize] / heaviest * HEAVIEST_WEIGHT).max(1.0) as u16;
            let is_column = line as usize >= candidates.missing;
            for (bit, candidate) in position.left_on(line).enumerate() {
                if !is_column {
                    numbers[candidate as usize] = left.len() as u16;
                    left.push(candidate);
                }
                places[candidate as usize][usize::from(is_column)] = (word, bit);
                packed.numbers[word][bit] = numbers[candidate as usize];
                packed.start.0[word] |= 1 << bit;
            }
        }
        // For each line, diagonals too, the bits of its squares.
        let mut on_line = vec![Words([0; LINES]); candidates.line_count()];
        for &square in &left {
            for line in candidates.lines[square as usize] {
                for (word, bit) in places[square as usize] {
                    on_line[line as usize].0[word] |= 1 << bit;
                }
            }
        }
        packed.safe.reserve(left.len());
        for queen in left {
            let mut safe = Words([Word::MAX; LINES]);
            for line in candidates.lines[queen as usize] {
                for (safe, attacked) in safe.0.iter_mut().zip(&on_line[line as usize].0) {
                    *safe &= !attacked;
                }
            }
            for (word, bit) in places[queen as usize] {
                safe.0[word] |= 1 << bit;
            }
            packed.squares.push(candidates.squares[queen as usize]);
            packed.places.push(places[queen as usize]);
            packed.safe.push(safe);
        }
        packed
    }

    /// The queens of the open rows, or `None` if there is no solution.
    fn solve(&self, backend: Backend, nodes: &mut u64, task: &Task) -> Result<Option<Vec<Square>>, Interruption> {
        let open = u128::MAX.checked_shr(128 - self.lines as u32).unwrap_or(0);
        let end = with_simd!(backend, |simd| self.search(simd, self.start, open, nodes, task));
        Ok(end?.map(|end| (0..self.lines / 2).map(|row| self.squares[self.first_square(&end, row)]).collect()))
    }

    #[inline(always)]
    fn first_square(&self, words: &Words<LINES>, line: usize) -> usize {
        self.numbers[line][words.0[line].trailing_zeros() as usize % Word::BITS as usize].into()
    }

    /// `open` has a bit for each line whose queen is not yet placed, and `nodes` is how many may still be visited.
    fn search<S: Simd>(
        &self,
        simd: S,
        mut words: Words<LINES>,
        mut open: u128,
        nodes: &mut u64,
        task: &Task,
    ) -> Result<Option<Words<LINES>>, Interruption> {
        simd.enable(
            #[inline(always)]
            || {
                // For each queen on trial, the position in which her square is banned instead.
                let mut alternatives = Vec::with_capacity(self.lines / 2);
                loop {
                    while !self.make_forced_moves(simd, &mut words, &mut open) {
                        let Some(alternative) = alternatives.pop() else { return Ok(None) };
                        (words, open) = alternative;
                    }
                    if open == 0 {
                        return Ok(Some(words));
                    }
                    *nodes = nodes.checked_sub(1).ok_or(Interruption::OutOfNodes)?;
                    if nodes.is_multiple_of(NODES_PER_CHECK) {
                        task.check().map_err(Interruption::Stopped)?;
                    }
                    let square = self.first_square(&words, self.tightest(simd, &words));
                    alternatives.push((words, open));
                    if let Some((banned, _)) = alternatives.last_mut() {
                        for (word, bit) in self.places[square] {
                            banned.0[word] &= !(1 << bit);
                        }
                    }
                    self.place(square, &mut words, &mut open);
                }
            },
        )
    }

    /// Returns `false` at a dead end.
    #[inline(always)]
    fn make_forced_moves<S: Simd>(&self, simd: S, words: &mut Words<LINES>, open: &mut u128) -> bool {
        loop {
            let mut short = lines_where(simd, &words.0, |word| word & word.wrapping_sub(1) == 0) & *open;
            if short == 0 {
                return true;
            }
            while short != 0 {
                if words.0.iter().copied().fold(Word::MAX, Word::min) == 0 {
                    return false;
                }
                self.place(self.first_square(words, short.trailing_zeros() as usize % LINES), words, open);
                short &= *open;
            }
        }
    }

    #[inline(always)]
    fn place(&self, square: usize, words: &mut Words<LINES>, open: &mut u128) {
        let [(row, _), (column, _)] = self.places[square];
        *open &= !(1 << row | 1 << column);
        for (word, safe) in words.0.iter_mut().zip(&self.safe[square].0) {
            *word &= safe;
        }
    }

    #[inline(always)]
    fn tightest<S: Simd>(&self, simd: S, words: &Words<LINES>) -> usize {
        let mut scores = [0; LINES];
        for ((score, word), &weight) in scores.iter_mut().zip(&words.0).zip(&self.weights) {
            // A line with no spare square wraps round to the highest score.
            *score = (word.count_ones() as u16).wrapping_sub(1).wrapping_mul(weight).wrapping_sub(1);
        }
        let least = scores.iter().copied().fold(u16::MAX, u16::min);
        lines_where(simd, &scores, |score| score == least).trailing_zeros() as usize % LINES
    }
}

/// A bit for each line whose value passes the `test`.
#[inline(always)]
fn lines_where<S: Simd, const LINES: usize>(simd: S, values: &[u16; LINES], test: impl Fn(u16) -> bool) -> u128 {
    let mut lines = 0;
    for (index, values) in values.as_chunks::<32>().0.iter().enumerate() {
        let mut flags = [0; 32];
        for (flag, &value) in flags.iter_mut().zip(values) {
            *flag = if test(value) { u8::MAX } else { 0 };
        }
        lines |= u128::from(simd.top_bits(&flags)) << (32 * index);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::super::candidates::Candidates;
    use super::*;
    use crate::backtrack::Solutions;
    use crate::board::Board;

    /// What each back end makes of a board with about `open` squares a row, if the forced moves leave it open.
    fn answers(size: u32, open: u32, seed: u64, nodes: u64) -> Option<(Board, Vec<SearchResult>)> {
        let mut dice = fastrand::Rng::with_seed(seed);
        let blocked: Vec<Square> = Square::all(size).filter(|_| dice.u32(..size) >= open).collect();
        let board = Board::new(size).unwrap().blocking(blocked).unwrap();
        let lines: Vec<u32> = (0..size).collect();
        let candidates = Candidates::among(size, &lines, &lines, |square| !board.is_blocked(square));
        let mut position = Position::new(&candidates);
        position.make_forced_moves().ok()?;
        let weights: Vec<f32> = candidates.needy_lines().map(|_| 1.0 + dice.f32()).collect();
        let answer = |backend| search_on(backend, &position, &weights, &mut nodes.clone(), &Task::new());
        let answers: Option<Vec<_>> = Backend::available().into_iter().map(|backend| answer(backend)?.ok()).collect();
        Some((board.clone(), answers?))
    }

    #[test]
    fn every_back_end_agrees_with_backtrack() {
        let mut verdicts = [0; 2];
        for (board, answers) in (0..300).filter_map(|seed| answers(10 + seed as u32 % 9, 6, seed, u64::MAX)) {
            assert!(answers.iter().all(|answer| *answer == answers[0]));
            let is_solvable = Solutions::new(&board).unwrap().next().is_some();
            match &answers[0] {
                SearchResult::Found(queens) => {
                    let finished = Board::with_queens(board.size(), queens.clone()).unwrap();
                    assert!(finished.blocking(board.blocked().to_vec()).unwrap().is_solution());
                }
                answer => assert_eq!((answer, is_solvable), (&SearchResult::Impossible, false)),
            }
            verdicts[usize::from(is_solvable)] += 1;
        }
        assert!(verdicts.iter().all(|&boards| boards > 30), "{verdicts:?}");
    }

    #[test]
    fn the_back_ends_take_the_same_path_at_every_width() {
        for size in [30, 45, 60] {
            let all: Vec<_> = (0..12).filter_map(|seed| answers(size, 9, seed, 3000)).collect();
            assert!(all.iter().all(|(_, answers)| answers.iter().all(|answer| *answer == answers[0])));
            assert!(all.iter().any(|(_, answers)| matches!(answers[0], SearchResult::Found(_))), "{size}");
        }
    }
}
