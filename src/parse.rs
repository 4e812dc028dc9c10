//! Reading back what a value displays.

use std::fmt::Display;

use crate::words::quoted;

/// Some text is not the value that it was parsed as. The message shows what one looks like.
///
/// ```
/// use queens::solve::Level;
///
/// let error = "tough".parse::<Level>().unwrap_err();
/// assert_eq!(error.to_string(), r#""tough" is not a level: easy, medium or hard"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{quoted_text} is not {expected}")]
pub struct ParseError {
    quoted_text: String,
    expected: &'static str,
}

/// What `read` makes of `text` without the space around it, or an error that says what was `expected`.
pub(crate) fn parse<T>(
    text: &str,
    expected: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, ParseError> {
    read(text.trim()).ok_or_else(|| ParseError { quoted_text: quoted(text), expected })
}

/// The one of `values` that displays as `text`, in any letter case.
pub(crate) fn parse_name<T: Display>(
    text: &str,
    expected: &'static str,
    values: impl IntoIterator<Item = T>,
) -> Result<T, ParseError> {
    parse(text, expected, |name| values.into_iter().find(|value| value.to_string().eq_ignore_ascii_case(name)))
}
