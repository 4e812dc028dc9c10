//! One move towards a solution, or the queens to take back.

use super::candidates::Candidates;
use super::random::Random;
use super::taken::Vacancies;
use super::{SearchResult, Solver};
use crate::board::{Board, Notation, Square};
use crate::task::{Stopped, Task};
use crate::words::listed;

/// The dead ends allowed for each side question, so that a hint stays quick.
const DEAD_END_LIMIT: Option<u64> = Some(300);
/// Each of these tries to keep as many of the player's queens as it can, in another order.
const ORDERS: u64 = 12;
/// Once taking back one queen is known not to help, no order can do better than this.
const FEWEST_OF_SEVERAL: usize = 2;

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// A queen here keeps the board solvable.
    Place(Square, Reason),
    /// The board is a dead end, and can be finished once these queens are gone.
    TakeBack(Vec<Square>),
    /// The board is a solution already.
    Finished,
    /// The locked queens and blocked squares alone leave no solution.
    Hopeless,
}

/// Why a queen belongs on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is the only safe square in its row.
    OnlyInRow,
    /// It is the only safe square in its column.
    OnlyInColumn,
    /// The other safe squares in its row all lead to dead ends.
    RestOfRowFails,
    /// There is no simple reason, and there may be other good moves.
    LeadsToSolution,
}

impl Hint {
    /// The hint as a sentence, for a board of `size`.
    pub fn explain(&self, notation: Notation, size: u32) -> String {
        let name = |square: &Square| notation.square(*square, size);
        match self {
            Self::Place(square, reason) => {
                let name = name(square);
                let row = notation.row(square.row.min(size.saturating_sub(1)), size);
                let column = notation.column(square.column);
                match reason {
                    Reason::OnlyInRow => format!("{name} is the only safe square in row {row}."),
                    Reason::OnlyInColumn => format!("{name} is the only safe square in column {column}."),
                    Reason::RestOfRowFails => {
                        format!("Try square {name}: every other safe square in row {row} leads to a dead end.")
                    }
                    Reason::LeadsToSolution => {
                        format!("Try square {name}: the board can still be finished from there.")
                    }
                }
            }
            Self::TakeBack(queens) => format!(
                "Take back the queen{} on {}.",
                if queens.len() == 1 { "" } else { "s" },
                listed(queens.iter().map(name))
            ),
            Self::Finished => "The board is finished.".to_owned(),
            Self::Hopeless => "This board has no solution, whichever queens are taken back.".to_owned(),
        }
    }
}

/// A hint for `board`. Following hints ends in a solution, if its locked queens and blocked squares allow one.
pub fn hint(board: &Board, task: &Task) -> Result<Hint, Stopped> {
    if board.is_solution() {
        return Ok(Hint::Finished);
    }
    match Solver::new(board).answer(None, task)? {
        SearchResult::Found(missing) => next_move(board, &missing, task),
        _ => take_back(board, task),
    }
}

fn next_move(board: &Board, missing: &[Square], task: &Task) -> Result<Hint, Stopped> {
    let vacancies = Vacancies::of(board);
    if missing.len() > super::FEW_ROWS {
        return Ok(Hint::Place(missing[0], Reason::LeadsToSolution));
    }
    let candidates = Candidates::of(&vacancies);
    let safe_on = |line| candidates.on(line).iter().map(|&candidate| candidates.squares[candidate as usize]);
    if let Some((line, square)) = candidates
        .needy_lines()
        .filter(|&line| safe_on(line).len() == 1)
        .find_map(|line| Some((line, safe_on(line).next()?)))
    {
        return Ok(Hint::Place(
            square,
            if (line as usize) < missing.len() { Reason::OnlyInRow } else { Reason::OnlyInColumn },
        ));
    }
    let row = (0..missing.len() as u32).min_by_key(|&row| safe_on(row).len()).unwrap_or_default();
    let (good, others): (Vec<Square>, Vec<Square>) = safe_on(row).partition(|square| missing.contains(square));
    for other in others {
        let mut trial = board.clone();
        trial.place(other);
        if Solver::new(&trial).answer(DEAD_END_LIMIT, task)? != SearchResult::Impossible {
            return Ok(Hint::Place(good[0], Reason::LeadsToSolution));
        }
    }
    Ok(Hint::Place(good[0], Reason::RestOfRowFails))
}

fn take_back(board: &Board, task: &Task) -> Result<Hint, Stopped> {
    let without = |queens: &[Square]| {
        let mut rest = board.clone();
        for &queen in queens {
            rest.clear(queen);
        }
        rest
    };
    let mut own: Vec<Square> = board.queens().iter().rev().copied().filter(|&queen| !board.is_locked(queen)).collect();
    let given = without(&own);
    let SearchResult::Found(mut solution) = Solver::new(&given).answer(None, task)? else { return Ok(Hint::Hopeless) };
    for &queen in &own {
        if let SearchResult::Found(_) = Solver::new(&without(&[queen])).answer(DEAD_END_LIMIT, task)? {
            return Ok(Hint::TakeBack(vec![queen]));
        }
    }

    // Put the player's queens back one by one, each if the board stays solvable with her.
    let misplaced = |solution: &[Square], own: &[Square]| {
        own.iter().copied().filter(|queen| !solution.contains(queen)).collect::<Vec<_>>()
    };
    let mut fewest = misplaced(&solution, &own);
    let mut random = Random::with_seed(0);
    for _ in 0..ORDERS {
        if fewest.len() <= FEWEST_OF_SEVERAL {
            break;
        }
        random.shuffle(&mut own);
        let mut kept = given.clone();
        for &queen in &own {
            kept.place(queen);
            if solution.contains(&queen) {
                continue;
            }
            match Solver::new(&kept).answer(DEAD_END_LIMIT, task)? {
                SearchResult::Found(rest) => solution = [&rest, kept.queens()].concat(),
                _ => kept.clear(queen),
            }
        }
        fewest = std::cmp::min_by_key(fewest, misplaced(&solution, &own), Vec::len);
        // A fresh solution, or the next order would keep the same queens.
        if let SearchResult::Found(other) = Solver::new(&given).seed(random.next_u64()).answer(DEAD_END_LIMIT, task)? {
            solution = other;
        }
    }
    fewest.sort_unstable();
    Ok(Hint::TakeBack(fewest))
}
