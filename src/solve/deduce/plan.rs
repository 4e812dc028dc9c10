//! The few deductions that lead to the next queen.
//!
//! ```text
//! for each of some limits on the length of a chain:
//!     in rounds, cross out all that such chains refute, until a line has one square left
//!     for each such line, keep the crosses in it and those that they rest on
//! take the set that is least work to follow
//! drop each cross that the rest can do without
//! if it has chains, search for a set with fewer steps, or as many with shorter chains
//! ```
//!
//! Hard dailies are chosen by these plans, and must not change. So on 9×9 no plan may gain or lose a chain.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::chain::refute;
use super::remaining::Remaining;
use super::shortcut::shortcuts;
use super::{Deduction, Refutation, RowOrColumn};
use crate::board::Square;
use crate::solve::Level;
use crate::task::{Stopped, Task};

/// The limits on a chain's forced moves, once crosses without any have failed. A low one needs more crosses.
const CHAIN_LIMITS: [usize; 7] = [1, 2, 3, 4, 6, 9, usize::MAX];
/// The work of following any one step, beside that of its chain, which counts as the square of its length.
const STEP_EFFORT: usize = 20;

/// Squares that can be crossed out, each with a reason that holds once those of earlier rounds are.
type Crosses = BTreeMap<Square, Refutation>;

/// Steps that end in a queen, from a position with no empty line. Forced moves are used only if nothing easier leads
/// to a queen, so no step is harder than the puzzle's level.
pub(super) fn to_next_queen(start: &Remaining, task: &Task) -> Result<Option<Vec<Deduction>>, Stopped> {
    if let Some(forced) = start.forced_moves().next() {
        return Ok(Some(vec![Deduction::Place(forced)]));
    }
    let mut routes = routes_within(start, 0, task)?;
    if routes.is_empty() {
        // Where longer chains lead nowhere, neither do shorter ones.
        for limit in CHAIN_LIMITS.into_iter().rev() {
            let found = routes_within(start, limit, task)?;
            if found.is_empty() {
                break;
            }
            routes.extend(found);
        }
    }
    let Some(route) = routes.into_iter().min_by_key(|route| route.values().map(effort_of).sum::<usize>()) else {
        return Ok(None);
    };
    let steps = in_order(start, route.into_keys().collect(), task)?;
    let steps = without_detours(start, steps, task)?;
    if hardest(&steps) < Some(Level::Hard) {
        return Ok(Some(steps));
    }
    let most = crossed_by(&steps).len();
    let mut plans = vec![steps];
    for crossed in shortcuts(start, most, task)? {
        plans.push(in_order(start, crossed, task)?);
    }
    Ok(plans.into_iter().min_by_key(|steps| (steps.len(), effort(steps))))
}

/// Every cross that can be made in a position from which none leads to a queen.
pub(super) fn all_crosses(start: &Remaining, task: &Task) -> Result<Vec<Deduction>, Stopped> {
    let (crosses, _) = cross_in_rounds(start, usize::MAX, task)?;
    in_order(start, crosses.into_keys().collect(), task)
}

/// Gives the crosses, and the lines that they leave with one square or none.
fn cross_in_rounds(start: &Remaining, limit: usize, task: &Task) -> Result<(Crosses, Vec<RowOrColumn>), Stopped> {
    let mut remaining = start.clone();
    let mut crosses = Crosses::new();
    loop {
        task.check()?;
        let refuted = remaining.squares().filter_map(|square| Some((square, refute(&remaining, square)?)));
        let round: Vec<_> = refuted.filter(|(_, reason)| reason.via.len() <= limit).collect();
        for &(square, _) in &round {
            remaining.cross(square);
        }
        let settled: Vec<_> =
            remaining.forced_moves().map(|forced| forced.line).chain(remaining.empty_lines()).collect();
        let is_last = round.is_empty() || !settled.is_empty();
        crosses.extend(round);
        if is_last {
            return Ok((crosses, settled));
        }
    }
}

/// For each line that chains of at most `limit` forced moves settle, the crosses that it takes.
fn routes_within(start: &Remaining, limit: usize, task: &Task) -> Result<Vec<Crosses>, Stopped> {
    let (crosses, settled) = cross_in_rounds(start, limit, task)?;
    let route_to = |line| {
        let mut route = Crosses::new();
        let mut needed: Vec<Square> = start.on(line).collect();
        while let Some(square) = needed.pop() {
            if let Some(reason) = crosses.get(&square)
                && route.insert(square, reason.clone()).is_none()
            {
                needed.extend(reason.premises(start, square));
            }
        }
        route
    };
    Ok(settled.into_iter().map(route_to).collect())
}

/// Crosses out `squares`, the simplest first, and ends with a queen as soon as one is forced.
fn in_order(start: &Remaining, mut squares: BTreeSet<Square>, task: &Task) -> Result<Vec<Deduction>, Stopped> {
    let mut remaining = start.clone();
    let mut steps = Vec::new();
    loop {
        task.check()?;
        if let Some(forced) = remaining.forced_moves().next() {
            steps.push(Deduction::Place(forced));
            return Ok(steps);
        }
        let Some((group, reason)) = simplest(&remaining, &squares) else { return Ok(steps) };
        let mut crossed = Vec::new();
        for square in group {
            remaining.cross(square);
            squares.remove(&square);
            crossed.push(square);
            if remaining.forced_moves().next().is_some() {
                break;
            }
        }
        steps.push(Deduction::Cross(crossed, reason));
    }
}

/// As many of `squares` as empty one line outright, or else the one with the shortest chain.
fn simplest(remaining: &Remaining, squares: &BTreeSet<Square>) -> Option<(Vec<Square>, Refutation)> {
    let mut by_line: BTreeMap<RowOrColumn, Vec<Square>> = BTreeMap::new();
    for &square in squares {
        for line in remaining.with_queen(square).empty_lines() {
            by_line.entry(line).or_default().push(square);
        }
    }
    if let Some((emptied, group)) = by_line.into_iter().min_by_key(|(_, group)| Reverse(group.len())) {
        return Some((group, Refutation { via: Vec::new(), emptied }));
    }
    let refuted = squares.iter().filter_map(|&square| Some((square, refute(remaining, square)?)));
    refuted.min_by_key(|(_, reason)| reason.via.len()).map(|(square, reason)| (vec![square], reason))
}

/// Tries the steps without each cross in turn, and keeps what is easier.
fn without_detours(start: &Remaining, mut steps: Vec<Deduction>, task: &Task) -> Result<Vec<Deduction>, Stopped> {
    for square in crossed_by(&steps) {
        let mut others = crossed_by(&steps);
        if others.remove(&square) {
            let shorter = in_order(start, others, task)?;
            let is_no_harder = hardest(&shorter) <= hardest(&steps) && effort(&shorter) <= effort(&steps);
            if matches!(shorter.last(), Some(Deduction::Place(_))) && is_no_harder {
                steps = shorter;
            }
        }
    }
    Ok(steps)
}

fn crosses_in(steps: &[Deduction]) -> impl Iterator<Item = (&[Square], &Refutation)> {
    steps.iter().filter_map(|step| match step {
        Deduction::Cross(squares, reason) => Some((&squares[..], reason)),
        Deduction::Place(_) => None,
    })
}

fn crossed_by(steps: &[Deduction]) -> BTreeSet<Square> {
    crosses_in(steps).flat_map(|(squares, _)| squares).copied().collect()
}

fn hardest(steps: &[Deduction]) -> Option<Level> {
    steps.iter().map(Deduction::level).max()
}

fn effort(steps: &[Deduction]) -> usize {
    crosses_in(steps).map(|(_, reason)| effort_of(reason)).sum()
}

fn effort_of(reason: &Refutation) -> usize {
    STEP_EFFORT + reason.via.len().pow(2)
}
