//! The exact search on a board that is given as the allowed columns of each row.

use super::candidates::Candidates;
use super::dead_ends_for_restarts;
use super::exact::{Answer, Search};
use crate::board::{Square, attacked_by, low_bits, ones};
use crate::task::{self, Stopped, Task};

/// The columns of some solution, where the rows above `top` have one column each and those queens are at peace.
pub(super) fn any_solution(allowed: &[u64], top: usize, task: &Task) -> Result<Option<Vec<u32>>, Stopped> {
    /// About a tenth of a second's worth. After that the board is hard, or the dive was unlucky and restarts will do better.
    const QUICK_NODES: u64 = 2_000_000;

    task.check()?;
    let size = allowed.len() as u32;
    let mut safe = allowed.to_vec();
    for (row, &queen) in allowed[..top].iter().enumerate() {
        for (distance, safe) in (1..).zip(&mut safe[row + 1..]) {
            *safe &= !attacked_by(queen, distance);
        }
    }
    if safe.contains(&0) {
        return Ok(None);
    }
    let rows: Vec<u32> = (top as u32..size).collect();
    let columns: Vec<u32> = ones(allowed[..top].iter().fold(low_bits(size), |free, queen| free & !queen)).collect();
    let candidates =
        Candidates::among(size, &rows, &columns, |square| safe[square.row as usize] >> square.column & 1 == 1);
    let Some(mut search) = Search::new(&candidates, 0) else { return Ok(None) };
    let mut nodes = QUICK_NODES;
    let mut answer = search.dive(&mut nodes, task)?;
    if answer == Answer::Unsettled {
        answer = search.with_restarts(dead_ends_for_restarts(candidates.squares.len(), rows.len()), task)?;
    }
    if answer == Answer::Unsettled {
        answer = search.exhaust(task::cores(), task)?;
    }
    let Answer::Found(queens) = answer else { return Ok(None) };
    let mut solution: Vec<u32> = allowed.iter().map(|queen| queen.trailing_zeros()).collect();
    for Square { row, column } in queens {
        solution[row as usize] = column;
    }
    Ok(Some(solution))
}
