//! From what an output holds to its verdict.

use super::boards::{Boards, PrintedBoard, SizeSection};
use super::totals::Claim;
use super::transcript::Transcript;
use super::{
    Assignment, Finding, Goal, Grade, GradeError, Problem, Remark, Role, Unreadable, Verdict, claims, headline,
};
use crate::board::Notation;
use crate::report::{self, Cause, Fault, Tally};
use crate::task::{Stopped, Task};

pub(super) fn grade(mut transcript: Transcript, assignment: &Assignment, task: &Task) -> Result<Grade, GradeError> {
    let asked = assignment.reading.size;
    let has_boards = !transcript.boards.sections.is_empty();
    if !has_boards
        && transcript.crash.is_none()
        && let Some(cause) = claims::why_totals_tell_nothing(&transcript.claims, asked)
    {
        return Err(cause.into());
    }
    let mut grade = Grade::blank(Verdict::Correct, assignment.goal);
    let notation = transcript.log.as_ref().map(|log| log.notation);
    grade.notation =
        notation.or(transcript.reading.as_ref().and_then(|reading| reading.notation)).unwrap_or(Notation::ZeroBased);
    grade.reading = transcript.reading.take();
    grade.findings = std::mem::take(&mut transcript.boards.findings);
    grade.unlisted_findings = transcript.boards.unlisted_findings;
    grade.remarks = std::mem::take(&mut transcript.boards.remarks);
    grade.findings.extend(transcript.crash.take());
    if let Some(log) = &mut transcript.log {
        match log.wrong_step.take() {
            Some(finding) => grade.findings.push(finding),
            None => grade.remarks.push(Remark::RightSteps(log.steps)),
        }
    }
    // "No solution" is an answer of no boards, which is tallied like any other.
    if let [claim] = transcript.claims[..]
        && !has_boards
        && claim.total.count == 0
        && let Some(size) = claim.size(asked)
    {
        transcript.boards.sections.insert(size, SizeSection::new(size));
    }
    for section in transcript.boards.sections.values() {
        grade.sections.push(section.checker.tally(task)?);
    }
    if let Some(asked) = asked {
        grade.findings.extend(wrong_sizes(&transcript, asked));
    }
    let doubt = claims::judge(&mut grade, &transcript.claims, assignment);
    grade.findings.sort_by_key(|finding| finding.line);
    for finding in &mut grade.findings {
        finding.notation = grade.notation;
    }

    let is_short = is_short(&grade, &transcript, asked);
    grade.verdict = grade.findings.iter().map(weight).max().unwrap_or(Verdict::Correct);
    if is_short {
        grade.verdict = grade.verdict.max(Verdict::Incomplete);
    }
    // A false board is false whatever a total means.
    if let Some(doubt) = doubt
        && grade.verdict != Verdict::Wrong
    {
        return Err(doubt.into());
    }
    if may_be_steps_to_a_solution(&grade, &transcript) {
        return Err(Unreadable::Steps.into());
    }
    if looks_like_steps(&grade, &transcript) {
        grade.remarks.push(Remark::LooksLikeSteps);
    } else if grade.verdict != Verdict::Correct && grade.goal != Goal::Last {
        grade.causes = causes(&grade, &transcript, task)?;
    }
    if grade.findings.iter().any(|finding| matches!(finding.problem, Problem::Total { printed: 0, .. })) && !has_boards
    {
        grade.remarks.push(Remark::PrintSteps);
    }
    add_remarks(&mut grade);
    let mut roles = std::mem::take(&mut transcript.roles);
    for claim in &transcript.claims {
        roles.set(claim.line, Role::Total);
    }
    if roles.has_skipped_lines() {
        grade.remarks.push(Remark::Skipped(roles.skipped_lines()));
    }
    grade.roles = Some(roles);
    headline::write(&mut grade, &transcript, asked, task)?;
    Ok(grade)
}

/// The findings about answers for another size than the one that was `asked` for. A loop over sizes may pass others.
fn wrong_sizes(transcript: &Transcript, asked: u32) -> Vec<Finding> {
    let Boards { sections, are_sizes_mixed, .. } = &transcript.boards;
    let mut others = transcript.boards.first_boards().filter(|(size, _)| *size != asked);
    let is_claimed = transcript.claims.iter().any(|claim| claim.size(Some(asked)) == Some(asked));
    let is_answered = sections.contains_key(&asked) || (is_claimed && sections.len() != 1);
    if is_answered && !are_sizes_mixed {
        return Vec::new();
    }
    if is_answered {
        let strays = others.filter(|(_, first)| first.board.as_ref().is_ok_and(|board| board.is_solution()));
        return strays.map(|(_, first)| first.finding(Fault::OtherSize)).collect();
    }
    let finding = match (others.next_back(), transcript.claims.last(), &transcript.log) {
        (Some((found, first)), ..) => {
            Some(Finding::new(first.line, Problem::Size { asked, found }, first.board.clone().ok()))
        }
        (None, _, Some(log)) => Some(Finding::new(log.first_line, Problem::Size { asked, found: log.size }, None)),
        (None, Some(claim), None) => {
            claim.size(None).map(|found| Finding::new(claim.line, Problem::Size { asked, found }, None))
        }
        (None, None, None) => None,
    };
    Vec::from_iter(finding)
}

/// The verdict that a finding brings, at best.
fn weight(finding: &Finding) -> Verdict {
    match finding.problem {
        // Judges ask for the first few solutions and the total. What is missing or repeated is found by itself.
        Problem::TotalAndBoards { .. } => Verdict::Correct,
        Problem::Cut => Verdict::Incomplete,
        _ => Verdict::Wrong,
    }
}

/// Whether some solution that was asked for is missing.
fn is_short(grade: &Grade, transcript: &Transcript, asked: Option<u32>) -> bool {
    let is_asked = |size: Option<u32>| asked.is_none() || size == asked;
    let mut sections = grade.sections.iter().filter(|tally| is_asked(tally.size));
    if grade.goal != Goal::All {
        return sections.any(|tally| tally.solutions == 0 && tally.total != Some(0));
    }
    // A list of one number is not told from a count, so 1×1 may have gone unseen.
    let lacks_boards = |claim: &Claim| {
        let size = claim.size(asked);
        let is_printed = grade.sections.iter().any(|tally| tally.size == size);
        is_asked(size) && size > Some(1) && claim.total.count > 0 && !is_printed
    };
    sections.any(|tally| !tally.has_all()) || transcript.claims.iter().any(lacks_boards)
}

/// Whether there is a solution among more boards that were never meant as one: those of a local search, or partial lists.
fn may_be_steps_to_a_solution(grade: &Grade, transcript: &Transcript) -> bool {
    let sum = |count: fn(&Tally) -> usize| grade.sections.iter().map(count).sum::<usize>();
    let solutions = sum(|tally| tally.solutions);
    let partial = sum(|tally| tally.malformed + tally.unfinished);
    let size = grade.sections.last().and_then(|tally| tally.size).unwrap_or_default() as usize;
    let is_local = transcript.speaks_of_local_search && sum(Tally::false_boards) >= solutions;
    let has_other_fault = grade
        .findings
        .iter()
        .any(|finding| matches!(finding.problem, Problem::Crash(_) | Problem::Step(_) | Problem::Size { .. }));
    solutions > 0 && !has_other_fault && (is_local || (partial > solutions && partial + 1 >= size))
}

/// Whether the boards are a search's way to its last one, so that their faults say nothing about the program.
fn looks_like_steps(grade: &Grade, transcript: &Transcript) -> bool {
    let ([tally], Some(PrintedBoard { board: Ok(last), .. })) = (&grade.sections[..], &transcript.boards.last) else {
        return false;
    };
    if grade.goal != Goal::One || transcript.log.is_some() || tally.boards < 2 || tally.wrong + tally.unfinished == 0 {
        return false;
    }
    (last.is_solution() && tally.solutions == 1) || (transcript.speaks_of_local_search && tally.solutions == 0)
}

/// The causes that `report` finds to fit every size of the output.
fn causes(grade: &Grade, transcript: &Transcript, task: &Task) -> Result<Vec<Cause>, Stopped> {
    let has = |is_meant: fn(&Problem) -> bool| grade.findings.iter().any(|finding| is_meant(&finding.problem));
    // These say more than any guess, and they explain what is missing.
    if has(|problem| matches!(problem, Problem::Crash(_) | Problem::Size { .. })) {
        return Ok(Vec::new());
    }
    let has_wrong_step = has(|problem| matches!(problem, Problem::Step(_)));
    let is_cut = transcript.has_cut_mark || has(|problem| *problem == Problem::Cut);
    let mut fitting: Vec<Vec<Cause>> = Vec::new();
    for (section, tally) in transcript.boards.sections.values().zip(&grade.sections) {
        if tally.false_boards() > 0 || (tally.repeated > 0 && grade.goal == Goal::All) {
            fitting.push(Vec::from_iter(section.checker.likely_cause()));
        } else if is_cut {
            fitting.push(vec![Cause::CutByConsole]);
        } else if !tally.has_all() && !has_wrong_step {
            fitting.push(report::causes_of_missing(&section.checker, tally, transcript.log.is_some(), task)?);
        }
    }
    if grade.sections.is_empty() {
        for finding in &grade.findings {
            if let Problem::Total { size, printed, .. } = finding.problem {
                fitting.push(report::causes_of_total(size, printed, task)?);
            }
        }
    }
    let mut causes = fitting.pop().unwrap_or_default();
    causes.retain(|cause| fitting.iter().all(|others| others.contains(cause)));
    Ok(causes)
}

fn add_remarks(grade: &mut Grade) {
    let [tally] = &grade.sections[..] else { return };
    if tally.is_one_of_each_family && tally.solutions > 1 {
        grade.remarks.push(Remark::OneOfEachFamily);
    }
    grade.remarks.extend(tally.order.map(Remark::Order));
    if grade.goal == Goal::All && tally.total.is_none() {
        grade.remarks.push(Remark::TooManyForAFile);
    }
}
