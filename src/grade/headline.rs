//! The one sentence that gives the reason for a verdict.

use super::boards::PrintedBoard;
use super::totals::Claim;
use super::transcript::Transcript;
use super::{Finding, Goal, Grade, Problem, Verdict};
use crate::board::{Board, Solution};
use crate::report::{self, Fault, Rank, Tally};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

/// The headline is the first thing that decides the verdict.
pub(super) fn write(
    grade: &mut Grade,
    transcript: &Transcript,
    asked: Option<u32>,
    task: &Task,
) -> Result<(), Stopped> {
    let has_false_boards = grade.sections.iter().any(|tally| tally.false_boards() > 0);
    let precedence = |finding: &Finding| match finding.problem {
        Problem::Step(_) => Some(0),
        Problem::Crash(_) => Some(1),
        Problem::Size { .. } => Some(2),
        Problem::Board(report::Finding { fault: Fault::OtherSize, .. }) => Some(3),
        Problem::Total { .. } if !has_false_boards => Some(4),
        Problem::Cut if grade.goal != Goal::All && !has_false_boards => Some(5),
        _ => None,
    };
    let deciding =
        grade.findings.iter().filter(|finding| precedence(finding).is_some()).min_by_key(|finding| precedence(finding));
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
        ([Tally { boards: 1, .. }], Some(PrintedBoard { board: Ok(board), index, .. })) if grade.goal != Goal::All => {
            one_board(board, grade.goal == Goal::Last && *index > 0, grade, task)?
        }
        ([tally], _) if grade.verdict == Verdict::Incomplete && tally.has_all() && grade.findings.is_empty() => {
            grade.are_sections_told = false;
            "some sizes have a total and no boards".to_owned()
        }
        ([tally], _) => match grade.findings.iter().find(|finding| is_false_board(&finding.problem)) {
            Some(first) => {
                let link = if tally.false_boards() == 1 { "on" } else { "the first on" };
                format!("{}, {link} line {}", of_tally(tally, grade.goal), grouped(first.line))
            }
            None => of_tally(tally, grade.goal),
        },
        (sections, _) => {
            grade.are_sections_told = false;
            let boards: usize = sections.iter().map(|tally| tally.boards).sum();
            let sizes = counted(sections.len(), "size");
            match sections.iter().map(Tally::false_boards).sum() {
                0 if grade.verdict == Verdict::Correct => {
                    format!("{} of {sizes}, none wrong", counted(boards, "board"))
                }
                0 => format!("for some of the {sizes}, solutions are missing or repeated"),
                wrong => format!("{}, over {sizes}", wrong_boards(wrong, boards)),
            }
        }
    };
    Ok(())
}

fn is_false_board(problem: &Problem) -> bool {
    matches!(problem, Problem::Board(finding) if !matches!(finding.fault, Fault::Repeated(_)))
}

fn one_board(board: &Board, is_last_of_several: bool, grade: &Grade, task: &Task) -> Result<String, Stopped> {
    let name = if is_last_of_several { "the last board" } else { "the board" };
    let size = board.size();
    let notation = grade.notation;
    let first_conflict = grade.findings.iter().find_map(|finding| match &finding.problem {
        Problem::Board(report::Finding { fault: Fault::Attacked(conflicts), .. }) => conflicts.first(),
        _ => None,
    });
    if !board.is_solution() {
        return Ok(match first_conflict {
            None => format!("{name} has only {} of {}", grouped(board.queens().len()), counted(size, "queen")),
            Some(conflict) => {
                let pairs = counted(board.attacking_pairs(), "attacking pair");
                let [first, second] = [conflict.first, conflict.second].map(|queen| notation.square(queen, size));
                format!("{name} has {pairs}, starting with the queens on {first} and {second}")
            }
        });
    }
    let rank = Solution::from_board(board).map(|solution| Rank::of(solution, task)).transpose()?.flatten();
    let solution = report::Verdict::Solution { rank, family: None }.explain(notation, size);
    Ok(if is_last_of_several { format!("{name}: {solution}") } else { solution })
}

/// What the boards of one size come to.
pub(super) fn of_tally(tally: &Tally, goal: Goal) -> String {
    if tally.false_boards() > 0 {
        wrong_boards(tally.false_boards(), tally.boards)
    } else if tally.repeated > 0 && goal == Goal::All {
        let verb = if tally.repeated == 1 { "repeats" } else { "repeat" };
        format!("{} of the {} {verb} an earlier one", grouped(tally.repeated), counted(tally.boards, "board"))
    } else {
        // Those that are missing are listed below the headline, if they were asked for.
        Tally { missing: Vec::new(), ..tally.clone() }.to_string()
    }
}

fn wrong_boards(wrong: usize, boards: usize) -> String {
    match wrong {
        1 if boards == 1 => "the only board is wrong".to_owned(),
        1 => format!("1 of the {} boards is wrong", grouped(boards)),
        _ if wrong == boards => format!("all {} boards are wrong", grouped(boards)),
        _ => format!("{} of the {} boards are wrong", grouped(wrong), grouped(boards)),
    }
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
