//! What languages and shells print when a program fails.

use super::hints::has_phrase;
use super::roles::Roles;
use super::{Finding, Problem, Role};
use crate::format::Source;

/// A crash is told before or after the output, as its two streams happen to be joined. A stack trace is far shorter.
const SEARCHED_BYTES: usize = 1 << 18;

const MAX_MESSAGE_LEN: usize = 120;

/// Only a runtime or a compiler prints these, so they count wherever they stand. All phrases are in lower case.
const SIGNATURES: &[&str] = &[
    "traceback (most recent call last):",
    "exception in thread \"",
    "' panicked at ",
    ") panicked at ",
    "' has overflowed its stack",
    "(core dumped)",
    "*** stack smashing detected",
    "terminate called after",
    "stack level too deep (",
    "error: addresssanitizer",
    "*** exception:",
    "stack traceback:",
    ":in `",
    ": prelude.",
    "(): invalid ",
    "return value 32212",
    "0xc0000005",
    "0xc00000fd",
    ": can't open file '",
    ": error: ",
    "error[e0",
];

/// A sentence may use these too, so they count only as a whole clause.
const CLAUSES: &[&str] = &[
    "segmentation fault",
    "bus error",
    "floating point exception",
    "abort trap",
    "aborted",
    "killed",
    "terminated",
    "keyboardinterrupt",
    "stack overflow",
    "out of memory",
    "unhandled exception",
    "assertion failed",
    "runtime error",
    "fatal error",
    "panic",
    "time limit exceeded",
    "memory limit exceeded",
    "execution halted",
];

/// A program could not start, or had no more input. After an answer, that is only `pause` or one more prompt.
const OF_THE_SURROUNDINGS: &[&str] = &[
    ": command not found",
    ": no such file or directory",
    "could not find or load main class",
    "eoferror: eof when reading a line",
    "java.util.nosuchelementexception",
];

pub(super) struct Crash {
    pub finding: Finding,
    /// Whether it is a fault even beside an answer.
    pub is_the_programs: bool,
}

/// Finds the crash, if there is one, and takes its lines out of the text, since a stack trace may look like anything.
pub(super) fn take(source: &mut Source, roles: &mut Roles) -> Option<Crash> {
    let text = &*source.text;
    let head = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(SEARCHED_BYTES)).max(head.len())..];
    let lines = head.lines().chain(tail.lines());
    let reports: Vec<&str> = lines.clone().filter(|line| tells_of_crash(line)).collect();
    let first = *reports.first()?;
    // Python's first line only announces the report.
    let report = *reports.iter().min_by_key(|line| {
        (line.contains("Traceback"), has_phrase(line, OF_THE_SURROUNDINGS), !names_exception(line))
    })?;
    let mut message = quoted_line(report);
    // Rust gives the place first, and the cause on the next line.
    if message.ends_with(':') && report.contains("panicked") {
        let cause = source.text[source.end(report)..].lines().nth(1).unwrap_or_default();
        message = format!("{message} {}", quoted_line(cause));
    }
    if let Some(place) = place(lines) {
        message += &format!(" ({place})");
    }
    let is_the_programs = !has_phrase(report, OF_THE_SURROUNDINGS);
    let finding = Finding::new(source.line(first), Problem::Crash(message), None);

    let mut is_in_trace = false;
    let is_in_report = |line: &str| {
        let is_frame = line.starts_with([' ', '\t']) && line.contains(|c: char| c.is_lowercase() || c == '^');
        is_in_trace = tells_of_crash(line) || (is_in_trace && is_frame);
        is_in_trace
    };
    source.empty_lines(is_in_report, |line| roles.set(line, Role::Crash));
    Some(Crash { finding, is_the_programs })
}

fn quoted_line(line: &str) -> String {
    line.trim().chars().filter(|c| !c.is_control()).take(MAX_MESSAGE_LEN).collect()
}

fn tells_of_crash(line: &str) -> bool {
    if line.len() > SEARCHED_BYTES
        || !line.contains(|c: char| c.is_ascii_lowercase())
        || line.trim_start().starts_with("//")
    {
        return false;
    }
    // A shell puts the number of the process first.
    let is_crash = |clause: &str| {
        let clause = clause.trim_matches(|sign: char| !sign.is_alphabetic());
        CLAUSES.iter().any(|phrase| clause.eq_ignore_ascii_case(phrase))
    };
    // `Stack overflow: none` is a measure.
    let is_measure = matches!(line.rsplit(':').next().map(str::trim), Some("0" | "no" | "none" | "false"));
    let has_clause = line.split([':', '(', '.']).flat_map(|part| part.split("  ")).any(is_crash);
    let is_from_r_or_matlab = line.starts_with("Error in ") && line.contains('(');
    is_from_r_or_matlab
        || names_exception(line)
        || has_phrase(line, SIGNATURES)
        || has_phrase(line, OF_THE_SURROUNDINGS)
        || (has_clause && !is_measure)
}

/// Whether a line starts with `IndexError` or `java.lang.NullPointerException`. A plain "Error" may be a program's way
/// to say that it found none.
fn names_exception(line: &str) -> bool {
    let start = line.split(':').next().unwrap_or(line).trim_end();
    let path = start.strip_prefix("Uncaught ").unwrap_or(start);
    let name = path.rsplit('.').next().unwrap_or(path);
    let stem = name.strip_suffix("Error").or_else(|| name.strip_suffix("Exception"));
    !path.contains(' ') && stem.is_some_and(|stem| stem.starts_with(|c: char| c.is_ascii_uppercase()))
}

/// The place in the program that a stack trace names. Python's innermost frame is its last, and that of others their first.
fn place<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    let file_name = |path: &'a str| path.rsplit(['/', '\\', '(', ' ']).next().unwrap_or(path);
    let python = |line: &'a str| {
        let (path, rest) = line.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
        let name = path.rsplit(['/', '\\']).next()?;
        Some((name, rest.split(',').next()?.trim().parse::<u32>().ok()?))
    };
    let java = |line: &'a str| {
        let frame = line.trim_start().strip_prefix("at ").filter(|frame| !frame.starts_with("java."))?;
        let mut parts = file_name(frame.trim_end().trim_end_matches(')')).split(':');
        Some((parts.next()?, parts.next()?.parse::<u32>().ok()?))
    };
    let (file, number) = lines.clone().filter_map(python).last().or_else(|| lines.filter_map(java).next())?;
    Some(format!("{}, line {number}", quoted_line(file)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_phrase_tells_of_a_crash_and_a_clause_does_not_within_a_sentence() {
        for phrase in [SIGNATURES, OF_THE_SURROUNDINGS].concat() {
            assert!(tells_of_crash(&format!("queens{phrase} and so on")), "{phrase}");
        }
        for phrase in CLAUSES {
            assert!(tells_of_crash(&format!("run.sh: line 3: 4711 {phrase}   ./queens")), "{phrase}");
            assert!(!tells_of_crash(&format!("It ran with no {phrase} at all")), "{phrase}");
        }
    }
}
