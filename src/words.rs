//! Numbers and lists as they stand in a sentence.

use std::fmt::Display;

/// A whole number with commas between its thousands.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 queen" or "1,024 queens", for a noun whose plural adds an s.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// "a", "a and b" or "a, b and c".
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A clause with a capital and a full stop.
pub(crate) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let Some(first) = letters.next() else { return String::new() };
    let ending = if clause.ends_with(['.', '?']) { "" } else { "." };
    format!("{}{}{ending}", first.to_uppercase(), letters.as_str())
}

/// Keeps each "(1, 3)" of a sentence on one line.
pub(crate) fn unbroken(sentence: &str) -> String {
    let mut is_in_brackets = false;
    let keep_together = |character| {
        match character {
            '(' => is_in_brackets = true,
            ')' => is_in_brackets = false,
            _ => {}
        }
        if is_in_brackets && character == ' ' { '\u{a0}' } else { character }
    };
    sentence.chars().map(keep_together).collect()
}

/// The commonest of some values, which is what "the" size of a set of boards means. The greatest wins a tie.
pub(crate) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut tally = std::collections::BTreeMap::new();
    for value in values {
        *tally.entry(value).or_insert(0usize) += 1;
    }
    tally.into_iter().max_by_key(|&(_, times)| times).map(|(value, _)| value)
}

/// The user's text on one line, with nothing in it that could steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// A piece of the user's input, made short and printable enough to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown = printable(&text.chars().take(LONGEST).collect::<String>());
    format!("\"{shown}{}\"", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!([grouped(0), grouped(999), grouped(1000), grouped(14_772_512)], ["0", "999", "1,000", "14,772,512"]);
        assert_eq!([counted(1, "way"), counted(2680, "way")], ["1 way", "2,680 ways"]);
        assert_eq!(listed(["a", "b", "c"].map(String::from)), "a, b and c");
        assert_eq!(listed(["a".to_owned()]), "a");
    }

    #[test]
    fn quoted_input_cannot_steer_a_terminal() {
        assert_eq!(quoted("\x1b[2J"), "\"?[2J\"");
        assert_eq!(quoted(&"x".repeat(99)).chars().count(), 27);
    }
}
