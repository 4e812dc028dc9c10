//! A short chain of forced moves from a trial queen to a line with no square.

use std::collections::VecDeque;

use super::remaining::Remaining;
use super::{ForcedMove, Refutation, RowOrColumn};
use crate::board::Square;

/// Every order of the forced moves is tried for chains up to this long. The work grows as a power of it.
const EXHAUSTIVE_MOVES: usize = 3;

/// Why `trial` takes no queen, if forced moves show it.
pub(super) fn refute(remaining: &Remaining, trial: Square) -> Option<Refutation> {
    let after = remaining.with_queen(trial);
    let found = trimmed(&after, follow_forced_moves(after.clone())?);
    let mut shorter = 1..found.via.len().min(EXHAUSTIVE_MOVES + 1);
    Some(shorter.find_map(|moves| chain_within(&after, moves)).unwrap_or(found))
}

/// Whether [`refute`] would find a reason, which is much quicker to say.
pub(super) fn is_refuted(remaining: &Remaining, trial: Square) -> bool {
    let mut after = remaining.with_queen(trial);
    while after.empty_lines().next().is_none() {
        let Some(forced) = after.forced_moves().next() else { return false };
        after.place(forced.square);
    }
    true
}

/// Makes the moves in the order in which they come to be forced. Any order would reach a dead end if one does.
fn follow_forced_moves(mut remaining: Remaining) -> Option<Refutation> {
    let mut via = Vec::new();
    let mut waiting: VecDeque<ForcedMove> = VecDeque::new();
    loop {
        if let Some(emptied) = remaining.empty_lines().next() {
            return Some(Refutation { via, emptied });
        }
        for forced in remaining.forced_moves() {
            if waiting.iter().all(|known| known.square != forced.square) {
                waiting.push_back(forced);
            }
        }
        let next = waiting.pop_front()?;
        remaining.place(next.square);
        via.push(next);
    }
}

/// Keeps the moves that the dead end depends on: going backwards, a move is needed if she is the first to attack a
/// square that has to go.
fn trimmed(start: &Remaining, Refutation { via, emptied }: Refutation) -> Refutation {
    let mut is_needed = vec![false; via.len()];
    need_attackers(start, emptied, &via, &mut is_needed);
    for index in (0..via.len()).rev() {
        if is_needed[index] {
            need_attackers(start, via[index].line, &via[..index], &mut is_needed);
        }
    }
    let via = via.into_iter().zip(is_needed).filter_map(|(forced, is_needed)| is_needed.then_some(forced)).collect();
    Refutation { via, emptied }
}

fn need_attackers(start: &Remaining, line: RowOrColumn, earlier: &[ForcedMove], is_needed: &mut [bool]) {
    for square in start.on(line) {
        let attackers = (0..earlier.len()).filter(|&index| earlier[index].square.attacks(square));
        // One who is needed anyway costs nothing.
        if let Some(index) = attackers.min_by_key(|&index| !is_needed[index]) {
            is_needed[index] = true;
        }
    }
}

fn chain_within(remaining: &Remaining, moves: usize) -> Option<Refutation> {
    if let Some(emptied) = remaining.empty_lines().next() {
        return Some(Refutation { via: Vec::new(), emptied });
    }
    let later_moves = moves.checked_sub(1)?;
    remaining.forced_moves().find_map(|forced| {
        let mut rest = chain_within(&remaining.with_queen(forced.square), later_moves)?;
        rest.via.insert(0, forced);
        Some(rest)
    })
}

impl Refutation {
    /// The squares of `remaining` that this reason for crossing out `trial` takes to be crossed out already.
    pub(super) fn premises(&self, remaining: &Remaining, trial: Square) -> Vec<Square> {
        let mut after = remaining.with_queen(trial);
        let mut premises = Vec::new();
        for forced in &self.via {
            premises.extend(after.on(forced.line).filter(|&square| square != forced.square));
            after.place(forced.square);
        }
        premises.extend(after.on(self.emptied));
        premises
    }
}
