//! Judges the totals that an output prints.

use super::totals::Claim;
use super::{Assignment, Finding, Grade, Problem, Remark, Unreadable};
use crate::count::published;

pub(super) fn why_totals_tell_nothing(claims: &[Claim], asked: Option<u32>) -> Option<Unreadable> {
    let first = claims.first()?;
    if claims.iter().any(|claim| claim.size(asked).and_then(published).is_some()) {
        return None;
    }
    match first.size(asked) {
        // Every size past the published ones has a solution.
        Some(_) if first.total.count == 0 && claims.len() == 1 => None,
        Some(size) => Some(Unreadable::UnknownTotal(size)),
        None => Some(Unreadable::NoSize(first.total.count)),
    }
}

/// Adds the findings about totals. Returns what is in doubt, if a false number may or may not be the only total.
pub(super) fn judge(grade: &mut Grade, claims: &[Claim], assignment: &Assignment) -> Option<Unreadable> {
    let asked = assignment.reading.size;
    let mut doubt = None;
    for claim in claims {
        match problem_of(grade, claim, asked) {
            None => {}
            Some(problem) if claim.total.is_sure => grade.findings.push(Finding::new(claim.line, problem, None)),
            Some(Problem::Total { printed, .. })
                if grade.sections.iter().any(|tally| printed > 0 && tally.boards as u128 == printed) => {}
            Some(Problem::Total { printed, .. }) if assignment.reading.only.is_none() || grade.sections.is_empty() => {
                let is_alone = claims.iter().filter(|other| other.size(asked) == claim.size(asked)).count() == 1;
                let form = grade.reading.as_ref().and_then(|reading| reading.only);
                doubt = doubt.or((is_alone || grade.sections.is_empty()).then_some(Unreadable::DoubtfulTotal {
                    line: claim.line,
                    printed,
                    form,
                }));
            }
            Some(_) => {}
        }
    }
    doubt
}

fn problem_of(grade: &mut Grade, claim: &Claim, asked: Option<u32>) -> Option<Problem> {
    let size = claim.size(asked)?;
    let truth = published(size)?;
    let printed = claim.total.count;
    let tally = grade.sections.iter().find(|tally| tally.size == Some(size));
    let boards = tally.map_or(0, |tally| tally.boards);
    let are_distinct = tally.is_some_and(|tally| tally.is_one_of_each_family);
    if printed == truth.all {
        let agrees = boards == 0 || boards as u128 == printed || are_distinct;
        (!agrees).then_some(Problem::TotalAndBoards { printed, boards })
    } else if printed == truth.distinct && (claim.total.may_be_distinct || are_distinct) {
        if grade.sections.is_empty() && !grade.remarks.contains(&Remark::DistinctCounts) {
            grade.remarks.push(Remark::DistinctCounts);
        }
        None
    } else if printed == 1 && boards == 1 {
        // A search for one solution says that it found one.
        None
    } else {
        Some(Problem::Total { size, printed, truth: truth.all })
    }
}
