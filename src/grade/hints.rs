//! Words that hint at what the boards are. They never make an output Correct or Wrong.

/// A longer line is no title.
const MAX_LINE_LEN: usize = 400;

/// Whether a console or an author left this line in place of some boards.
pub(super) fn marks_cut(line: &str) -> bool {
    const PHRASES: [&str; 7] =
        ["truncated", "more items", "more lines", "omitted", "output exceeds", "output limit", "squeezed text"];
    let line = line.trim().trim_matches(['[', ']', '(', ')', '<', '>', ',', ' ']);
    let is_ellipsis = line.starts_with("...") && (line.contains("more") || line.bytes().all(|byte| byte == b'.'));
    is_ellipsis || (line.len() <= MAX_LINE_LEN && has_phrase(line, &PHRASES))
}

/// Whether a line is about a search that tries or improves whole boards.
pub(super) fn marks_local_search(line: &str) -> bool {
    const PHRASES: [&str; 12] = [
        "initial",
        "inicial",
        "random",
        "generation",
        "fitness",
        "heuristic",
        "temperature",
        "climb",
        "anneal",
        "restart",
        "checking",
        "trying",
    ];
    line.len() <= MAX_LINE_LEN && has_phrase(line, &PHRASES)
}

/// Whether a line holds one of some lower-case `phrases`, in any letter case.
pub(super) fn has_phrase(line: &str, phrases: &[&str]) -> bool {
    let line = line.to_lowercase();
    phrases.iter().any(|phrase| line.contains(phrase))
}
