//! What languages and shells print when a program fails.

use super::{Finding, Problem};
use crate::format::Source;

/// A crash is told before or after the output, as its two streams happen to be joined. A stack trace is far shorter.
const SEARCHED_BYTES: usize = 1 << 18;

const MAX_MESSAGE_LEN: usize = 120;

/// In lower case.
const PHRASES: &[&str] = &[
    "traceback (most recent call last)",
    "exception in thread",
    "unhandled exception",
    "uncaught ",
    "panicked at",
    "segmentation fault",
    "core dumped",
    "bus error",
    "floating point exception",
    "stack overflow",
    "overflowed its stack",
    "stack smashing",
    "stack level too deep",
    "out of memory",
    "terminate called",
    "double free",
    "addresssanitizer",
    "assertion failed",
    "runtime error",
    "fatal error",
    "time limit exceeded",
    "memory limit exceeded",
    "command not found",
    "no such file or directory",
    "could not find or load main class",
    "execution halted",
    "*** exception",
    "sigsegv",
    "sigabrt",
    "0xc0000005",
    "0xc00000fd",
    ": error:",
    "error[e",
];

const WHOLE_LINES: &[&str] = &["killed", "aborted", "terminated", "keyboardinterrupt", "abort trap: 6"];

/// Finds the crash, if there is one, and takes its lines out of the text, since a stack trace may look like anything.
pub(super) fn take(source: &mut Source) -> Option<Finding> {
    let text = &*source.text;
    let head = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(SEARCHED_BYTES)).max(head.len())..];
    let lines = head.lines().chain(tail.lines());
    let first = lines.clone().find(|line| tells_of_crash(line))?;
    let message = lines.clone().find(|line| names_exception(line)).unwrap_or(first);
    let message = message.trim().chars().filter(|c| !c.is_control()).take(MAX_MESSAGE_LEN).collect();
    let finding = Finding::new(source.line(first), Problem::Crash(message), None);

    let mut is_in_trace = false;
    source.empty_lines(|line| {
        let is_frame = line.starts_with([' ', '\t']) && line.contains(|c: char| c.is_lowercase() || c == '^');
        is_in_trace = tells_of_crash(line) || is_in_trace && is_frame;
        is_in_trace
    });
    Some(finding)
}

fn tells_of_crash(line: &str) -> bool {
    if !line.contains(|c: char| c.is_ascii_lowercase()) || line.trim_start().starts_with("//") {
        return false;
    }
    let lower = line.trim().to_ascii_lowercase();
    names_exception(line)
        || lower.starts_with("panic:")
        || WHOLE_LINES.contains(&&*lower)
        || PHRASES.iter().any(|phrase| lower.contains(phrase))
}

/// `IndexError` or `java.lang.NullPointerException`. A plain "Error" may be a program's way to say that it found none.
fn names_exception(line: &str) -> bool {
    let is_name = |word: &str| {
        let stem = word.strip_suffix("Error").or_else(|| word.strip_suffix("Exception"));
        stem.is_some_and(|stem| stem.starts_with(|c: char| c.is_ascii_uppercase()))
    };
    line.split(|c: char| !c.is_ascii_alphabetic()).any(is_name)
}
