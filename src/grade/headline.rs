//! The one sentence that gives the reason for a verdict.

use super::boards::Printed;
use super::text::LAST_BOARD;
use super::totals::Claim;
use super::transcript::Transcript;
use super::{Goal, Grade, Problem, Verdict};
use crate::report::{self, Fault, Tally};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

/// The headline is the first thing that decides the verdict.
pub(super) fn write(
    grade: &mut Grade,
    transcript: &Transcript,
    asked: Option<u32>,
    task: &Task,
) -> Result<(), Stopped> {
    let first_of = |is_meant: fn(&Problem) -> bool| grade.findings.iter().find(|finding| is_meant(&finding.problem));
    let has_false_boards = grade.sections.iter().any(|tally| tally.false_boards() > 0);
    let deciding = first_of(|problem| matches!(problem, Problem::Step(_)))
        .or(first_of(|problem| matches!(problem, Problem::Crash(_))))
        .or(first_of(|problem| matches!(problem, Problem::Size { .. })))
        .or(first_of(|problem| matches!(problem, Problem::Board(report::Finding { fault: Fault::OtherSize, .. }))))
        .or(first_of(|problem| matches!(problem, Problem::Total { .. })).filter(|_| !has_false_boards))
        .or(first_of(|problem| matches!(problem, Problem::Cut)).filter(|_| grade.goal != Goal::All));
    if let Some(finding) = deciding {
        grade.headline = finding.to_string();
        // A full score for another size would read as praise.
        grade.are_sections_told = matches!(finding.problem, Problem::Size { .. } | Problem::Step(_));
        return Ok(());
    }
    if let Some(pairs) = transcript.log.as_ref().and_then(|log| log.stuck)
        && grade.verdict != Verdict::Correct
    {
        grade.headline = format!("the search gives up with {} left", counted(pairs, "attacking pair"));
        return Ok(());
    }
    grade.headline = match (&grade.sections[..], &transcript.boards.last) {
        ([], _) => totals_headline(&transcript.claims, asked, grade.verdict),
        ([Tally { boards: 1, .. }], Some(Printed { board: Ok(board), index, .. })) if grade.goal != Goal::All => {
            let start = if grade.goal == Goal::Last && *index > 0 { LAST_BOARD } else { "" };
            start.to_owned() + &report::Verdict::of(board, task)?.explain(grade.notation, board.size())
        }
        ([tally], _) if grade.verdict == Verdict::Incomplete && tally.has_all() && grade.findings.is_empty() => {
            grade.are_sections_told = false;
            "some sizes have a total and no boards".to_owned()
        }
        ([tally], _) => tally.to_string(),
        (sections, _) => {
            grade.are_sections_told = false;
            let boards: usize = sections.iter().map(|tally| tally.boards).sum();
            let at_fault: usize = sections.iter().map(Tally::false_boards).sum();
            let at_fault = if at_fault == 0 { "none".to_owned() } else { grouped(at_fault) };
            format!("{} of {}, {at_fault} wrong", counted(boards, "board"), counted(sections.len(), "size"))
        }
    };
    Ok(())
}

/// For an output with no boards, whose totals are all true.
fn totals_headline(claims: &[Claim], asked: Option<u32>, verdict: Verdict) -> String {
    let mut sizes: Vec<u32> = claims.iter().filter_map(|claim| claim.size(asked)).collect();
    sizes.dedup();
    let totals = match (&sizes[..], claims) {
        ([size], [claim, ..]) => {
            format!("the total for {size}×{size} is {}, which is right", grouped(claim.total.count))
        }
        _ => format!("the totals for {} are right", counted(sizes.len(), "size")),
    };
    let link = if verdict == Verdict::Correct { ";" } else { ", but" };
    format!("{totals}{link} no board is printed")
}
