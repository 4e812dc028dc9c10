//! The words and numbers of a sentence.

use super::atoms::split_off;

/// Runs of letters, runs of digits, and single other signs, without the spaces and quotes.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        text = text.trim_start_matches([' ', '\t', '"', '\'']);
        let len = match text.chars().next()? {
            first if first.is_alphabetic() => text.find(|c: char| !c.is_alphabetic()),
            '0'..='9' => text.find(|c: char| !c.is_ascii_digit()),
            '-' if text[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                text[1..].find(|c: char| !c.is_ascii_digit()).map(|len| len + 1)
            }
            first => Some(first.len_utf8()),
        };
        let len = len.unwrap_or(text.len());
        Some(split_off(&mut text, len))
    })
}

/// A word, a sign or a number of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term<'a> {
    Word(&'a str),
    /// With or without separators between its thousands.
    Whole(u128),
    /// A fraction or a negative number.
    OtherNumber,
    /// `8x8`
    Size(u32),
    Sign(&'a str),
}

/// The terms of a line.
pub fn terms(line: &str) -> Vec<Term<'_>> {
    let mut terms = Vec::new();
    let mut rest = line.trim_start();
    while let Some(token) = tokens(rest).next() {
        rest = &rest[token.as_ptr() as usize - rest.as_ptr() as usize..];
        if token.starts_with(|c: char| c.is_ascii_digit()) {
            let number = take_number(&mut rest);
            match (number, &terms[..]) {
                (Term::Whole(side), [.., Term::Whole(other), Term::Word("x" | "X" | "by") | Term::Sign("×" | "*")])
                    if side == *other =>
                {
                    terms.truncate(terms.len() - 2);
                    terms.push(side.try_into().map_or(Term::OtherNumber, Term::Size));
                }
                _ => terms.push(number),
            }
            continue;
        }
        rest = &rest[token.len()..];
        terms.push(if token.starts_with(char::is_alphabetic) {
            Term::Word(token)
        } else if token.len() > 1 && token.starts_with('-') {
            Term::OtherNumber
        } else {
            Term::Sign(token)
        });
    }
    terms
}

/// Takes `92`, `14,200`, `2.680` or `0.25` off the start of `text`.
fn take_number(text: &mut &str) -> Term<'static> {
    const GROUP: usize = 3;
    const TIME_UNITS: [&str; 7] = ["s", "ms", "us", "µs", "sec", "secs", "seconds"];
    let digits_of = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let first_len = digits_of(text);
    let mut digits = split_off(text, first_len).to_owned();
    let mut has_point = false;
    let can_be_grouped = first_len <= GROUP && !digits.starts_with('0');
    while let Some(rest) = text.strip_prefix([',', '.', '_', '\'']) {
        let len = digits_of(rest);
        let is_point = text.starts_with('.');
        if len != GROUP || !can_be_grouped {
            if is_point && len > 0 {
                *text = &rest[len..];
                return Term::OtherNumber;
            }
            break;
        }
        has_point |= is_point;
        digits.push_str(&rest[..len]);
        *text = &rest[len..];
    }
    let is_time = has_point && tokens(text).next().is_some_and(|unit| TIME_UNITS.contains(&unit));
    if is_time { Term::OtherNumber } else { digits.parse().map_or(Term::OtherNumber, Term::Whole) }
}

/// The whole numbers of a line, with one for `8x8`.
pub fn whole_numbers(line: &str) -> Vec<u128> {
    // In `9,352` alone, the comma is a spreadsheet's.
    let is_csv = !line.trim().contains([' ', '\t', ';', '|']);
    let number = |term| match term {
        Term::Whole(number) => Some(number),
        Term::Size(size) => Some(size.into()),
        _ => None,
    };
    line.split(|c| is_csv && c == ',').flat_map(terms).filter_map(number).collect()
}

/// The first run of letters, by which the lines of one piece of code are told from others.
pub fn first_word(text: &str) -> Option<&str> {
    text.split(|sign: char| !sign.is_alphabetic()).find(|word| !word.is_empty())
}
