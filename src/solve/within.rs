//! The exact search on a board that is given as the allowed columns of each row.

use super::balance::Balance;
use super::candidates::Candidates;
use super::exact::ExactSearch;
use super::{QUICK_DEAD_ENDS, SearchResult, dead_ends_for_restarts};
use crate::board::{Square, attacked_by, low_bits, ones};
use crate::task::{self, Stopped, Task};

/// The columns of some solution, where the rows above `top` have one column each and those queens are at peace.
pub(crate) fn any_solution(allowed: &[u64], top: usize, task: &Task) -> Result<Option<Vec<u32>>, Stopped> {
    /// About a tenth of a second's worth. After that the board is hard, or the dive was unlucky and restarts will do better.
    const QUICK_NODES: u64 = 2_000_000;

    let Some(candidates) = candidates(allowed, top) else { return Ok(None) };
    task.check()?;
    let Some(mut search) = ExactSearch::new(&candidates, 0) else { return Ok(None) };
    let mut nodes = QUICK_NODES;
    let mut answer = search.dive(&mut nodes, task)?;
    if answer == SearchResult::Unsettled {
        answer = search.with_restarts(dead_ends_for_restarts(candidates.squares.len(), allowed.len() - top), task)?;
    }
    if answer == SearchResult::Unsettled {
        answer = search.exhaust(task::cores(), task)?;
    }
    let SearchResult::Found(queens) = answer else { return Ok(None) };
    let mut solution: Vec<u32> = allowed.iter().map(|queen| queen.trailing_zeros()).collect();
    for Square { row, column } in queens {
        solution[row as usize] = column;
    }
    Ok(Some(solution))
}

/// Whether a short search proves that no solution keeps to the `allowed` columns. A count would try every way to fail.
pub(crate) fn is_plainly_dead(allowed: &[u64], task: &Task) -> Result<bool, Stopped> {
    let Some(candidates) = candidates(allowed, 0) else { return Ok(true) };
    let Some(mut search) = ExactSearch::new(&candidates, 0) else { return Ok(true) };
    Ok(search.with_restarts(QUICK_DEAD_ENDS, &task.unmetered())? == SearchResult::Impossible)
}

/// The safe squares from row `top` down. Returns `None` if they are plainly too few.
fn candidates(allowed: &[u64], top: usize) -> Option<Candidates> {
    let size = allowed.len() as u32;
    let mut safe = allowed.to_vec();
    for (row, &queen) in allowed[..top].iter().enumerate() {
        for (distance, safe) in (1..).zip(&mut safe[row + 1..]) {
            *safe &= !attacked_by(queen, distance);
        }
    }
    if safe.contains(&0) {
        return None;
    }
    let rows: Vec<u32> = (top as u32..size).collect();
    let columns: Vec<u32> = ones(allowed[..top].iter().fold(low_bits(size), |free, queen| free & !queen)).collect();
    let squares = rows.iter().flat_map(|&row| ones(safe[row as usize]).map(move |column| Square::new(row, column)));
    let balance = Balance::of(size, &rows, &columns, squares)?;
    let is_safe = |square: Square| safe[square.row as usize] >> square.column & 1 == 1;
    Some(Candidates::among(size, &rows, &columns, |square| is_safe(square) && balance.allows(square)))
}
