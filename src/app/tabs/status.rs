//! The status line: what just happened, and what can be done about it.

use crate::app::state::command::Command;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub text: String,
    pub is_error: bool,
    /// It stays until it is dismissed or replaced, and not just until the next command.
    pub is_lasting: bool,
    /// Buttons beside the text.
    pub offers: Vec<(String, Command)>,
}

impl Status {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The library's errors are clauses, and the window shows sentences.
    pub fn error(error: impl ToString) -> Self {
        Self { text: sentence(&error.to_string()), is_error: true, ..Self::default() }
    }

    /// An error with a file, which must not be missed.
    pub fn failure(error: impl ToString) -> Self {
        Self { is_lasting: true, ..Self::error(error) }
    }
}

pub fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let ending = if clause.ends_with(['.', '?']) { "" } else { "." };
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(ending.chars()).collect()
}
