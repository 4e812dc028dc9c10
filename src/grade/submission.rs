//! One student's folder: which of its files is the output.

use std::path::{Path, PathBuf};

use super::{Assignment, Grade, Problem, Remark, Row, Unreadable, files, is_sheet};
use crate::format::ReadError;
use crate::store;
use crate::task::{Stopped, Task};
use crate::words::{grouped, listed};

/// A folder may hold a whole project.
const MAX_NAMED_FILES: usize = 6;

/// How much a file looks like the output that was asked for, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Text with no answer in it, or no text at all.
    Nothing,
    /// A total alone, boards of another size, or text in doubt.
    OtherAnswer,
    /// A board or a log of the size that was asked for, or a crash.
    Output,
}

/// The grade of a file, or `None` if it is a program or a document.
pub(crate) fn grade_unless_set_aside(
    file: &Path,
    assignment: &Assignment,
    task: &Task,
) -> Result<Option<Grade>, Stopped> {
    if files::is_no_output(file) || is_sheet(file) {
        return Ok(None);
    }
    let grade = Grade::of_read(store::read(file), assignment, task)?;
    Ok(if grade.unreadable == Some(Unreadable::Program) { None } else { Some(grade) })
}

pub(super) fn row(folder: &Path, assignment: &Assignment, task: &Task) -> Result<Row, Stopped> {
    let files = files::files_in([folder]);
    let mut best = Likeness::OtherAnswer;
    let mut outputs: Vec<Row> = Vec::new();
    for file in &files {
        task.check()?;
        let Some(grade) = grade_unless_set_aside(file, assignment, task)? else { continue };
        let likeness = likeness(&grade, assignment.reading.size);
        if likeness > best {
            best = likeness;
            outputs.clear();
        }
        if likeness == best {
            outputs.push(Row::of_folder(folder, file, &grade));
        }
    }
    let Some(first) = outputs.first() else { return Ok(unreadable(folder, why_no_output(folder, &files), Vec::new())) };
    if outputs.iter().any(|output| output.verdict != first.verdict) {
        let names = outputs.iter().map(|output| format!("{} is {}", output.judged, output.verdict));
        let reason = format!("the outputs disagree: {}", first_few(names.collect()));
        return Ok(unreadable(folder, reason, outputs.into_iter().flat_map(|output| output.files).collect()));
    }
    // Of outputs that agree, the fullest speaks for all.
    let most = outputs.iter().map(|output| output.solutions).max().flatten();
    Ok(outputs.swap_remove(outputs.iter().position(|output| output.solutions == most).unwrap_or(0)))
}

fn likeness(grade: &Grade, asked: Option<u32>) -> Likeness {
    let has = |is_meant: fn(&Problem) -> bool| grade.findings.iter().any(|finding| is_meant(&finding.problem));
    let has_log = has(|problem| matches!(problem, Problem::Step(_)))
        || grade.remarks.iter().any(|remark| matches!(remark, Remark::RightSteps(_)));
    let mut asked_for = grade.sections.iter().filter(|tally| asked.is_none() || tally.size == asked);
    if has(|problem| matches!(problem, Problem::Crash(_))) || asked_for.any(|tally| tally.boards > 0 || has_log) {
        return Likeness::Output;
    }
    match grade.unreadable {
        Some(Unreadable::Text(ReadError::NoBoard | ReadError::Empty | ReadError::NotText(_))) => Likeness::Nothing,
        _ => Likeness::OtherAnswer,
    }
}

fn unreadable(folder: &Path, reason: String, files: Vec<PathBuf>) -> Row {
    let name = folder.file_name().map_or(folder, Path::new);
    let mut row = Row::new(name, &Grade::unreadable(Unreadable::File(reason)));
    row.files = files;
    row
}

fn why_no_output(folder: &Path, files: &[PathBuf]) -> String {
    if files.is_empty() {
        return "the folder is empty".to_owned();
    }
    let names = files.iter().map(|file| name_within(folder, file)).collect();
    let has_zip = files.iter().any(|file| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")));
    format!("there is no output in {}{}", first_few(names), if has_zip { "; unzip it first" } else { "" })
}

/// A file as a row names it: by its path in the student's `folder`.
pub(crate) fn name_within(folder: &Path, file: &Path) -> String {
    file.strip_prefix(folder).unwrap_or(file).display().to_string()
}

fn first_few(mut names: Vec<String>) -> String {
    if names.len() > MAX_NAMED_FILES {
        let more = names.split_off(MAX_NAMED_FILES - 1).len();
        names.push(format!("{} more", grouped(more)));
    }
    listed(names)
}
