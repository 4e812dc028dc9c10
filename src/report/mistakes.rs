//! What a set of boards suggests about the program that printed it.

use std::collections::{BTreeSet, HashSet};

use super::{Fault, Finding};
use crate::board::{Board, Line, Solution, Symmetry};

/// The classic mistake that the evidence fits, if one does.
pub(super) fn diagnose(boards: &[&Board], findings: &[Finding]) -> Option<String> {
    const NOT_COPIED: &str = "The program probably saves the board itself and goes on changing it: save a copy.";
    let can_compare = boards.len() >= 2 && !findings.iter().any(|finding| matches!(finding.fault, Fault::Malformed(_)));
    if can_compare && boards.iter().all(|board| board.queens().is_empty()) {
        return Some(format!("Every board is empty. {NOT_COPIED}"));
    }
    if can_compare && boards.iter().all(|&board| board == boards[0]) {
        return Some(format!("Every board is identical. {NOT_COPIED}"));
    }
    let conflicts = findings
        .iter()
        .filter_map(|finding| if let Fault::Attacked(conflicts) = &finding.fault { Some(conflicts) } else { None });
    // One clash could be any slip.
    conflicts.clone().flatten().nth(1)?;
    let lines: BTreeSet<Line> = conflicts.flatten().map(|conflict| conflict.line).collect();
    let advice = match Vec::from_iter(lines)[..] {
        [Line::Diagonal] => {
            "along one diagonal direction only, down to the right. The check of row - column is probably missing or wrong"
        }
        [Line::AntiDiagonal] => {
            "along one diagonal direction only, down to the left. The check of row + column is probably missing or wrong"
        }
        [Line::Diagonal, Line::AntiDiagonal] => {
            "on diagonals only. The diagonal checks are probably missing, or stop too early"
        }
        [Line::Column] => "in columns only. The column check is probably missing",
        [Line::Row] => "in rows only. The row check is probably missing",
        _ => return None,
    };
    Some(format!("The queens clash {advice}."))
}

/// The order of some different solutions, where there are enough to tell.
pub(super) fn order(solutions: &[Solution]) -> Option<String> {
    solutions.get(1)?;
    let transposed: Vec<Solution> =
        solutions.iter().map(|solution| solution.transformed(Symmetry::Transpose)).collect();
    let order = match () {
        _ if solutions.is_sorted() => "depth-first order, row by row",
        _ if transposed.is_sorted() => "depth-first order, column by column",
        _ if solutions.iter().rev().is_sorted() => "reverse depth-first order, row by row",
        _ if transposed.iter().rev().is_sorted() => "reverse depth-first order, column by column",
        _ => "an order of their own, which is no fault",
    };
    Some(format!("The solutions are in {order}."))
}

/// Whether the solutions are exactly one from each family, where there are `total` solutions in all.
pub(super) fn is_one_of_each_family(solutions: &[Solution], total: u128) -> bool {
    let mut families = HashSet::new();
    let members =
        solutions.iter().map(Solution::family).map(|family| families.insert(family[0]).then_some(family.len() as u128));
    (solutions.len() as u128) < total && members.sum::<Option<u128>>() == Some(total)
}
