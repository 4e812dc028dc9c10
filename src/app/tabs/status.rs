//! A message: what just happened, and what can be done about it.

use crate::words::sentence;

/// `C` is the type of the commands that it offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Status<C> {
    pub text: String,
    pub severity: Severity,
    /// Buttons beside the text.
    pub actions: Vec<(String, C)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Info,
    Error,
    /// An error that stays until it is dismissed or replaced, and not just until the next command.
    Failure,
}

impl<C> Default for Status<C> {
    fn default() -> Self {
        Self::info("")
    }
}

impl<C> Status<C> {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), severity: Severity::Info, actions: Vec::new() }
    }

    /// The library's errors are clauses, and the window shows sentences.
    pub fn error(error: impl ToString) -> Self {
        Self { severity: Severity::Error, ..Self::info(sentence(&error.to_string())) }
    }

    /// An error with a file, which must not be missed.
    pub fn failure(error: impl ToString) -> Self {
        Self { severity: Severity::Failure, ..Self::error(error) }
    }

    pub fn is_error(&self) -> bool {
        self.severity != Severity::Info
    }

    pub fn with_action(mut self, label: impl Into<String>, command: C) -> Self {
        self.actions.push((label.into(), command));
        self
    }

    /// The same status, for a wider type of command.
    pub fn widen<W: From<C>>(self) -> Status<W> {
        let actions = self.actions.into_iter().map(|(label, command)| (label, command.into())).collect();
        Status { text: self.text, severity: self.severity, actions }
    }
}
