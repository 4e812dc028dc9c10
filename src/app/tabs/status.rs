//! A message: what just happened, and what can be done about it.

use crate::words::sentence;

/// `C` is the type of the commands that it offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Status<C> {
    pub text: String,
    pub is_error: bool,
    /// It stays until it is dismissed or replaced, and not just until the next command.
    pub is_lasting: bool,
    /// Buttons beside the text.
    pub offers: Vec<(String, C)>,
}

impl<C> Default for Status<C> {
    fn default() -> Self {
        Self::info("")
    }
}

impl<C> Status<C> {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_error: false, is_lasting: false, offers: Vec::new() }
    }

    /// The library's errors are clauses, and the window shows sentences.
    pub fn error(error: impl ToString) -> Self {
        Self { is_error: true, ..Self::info(sentence(&error.to_string())) }
    }

    /// An error with a file, which must not be missed.
    pub fn failure(error: impl ToString) -> Self {
        Self { is_lasting: true, ..Self::error(error) }
    }

    pub fn offering(mut self, label: impl Into<String>, command: C) -> Self {
        self.offers.push((label.into(), command));
        self
    }

    /// The same status, for a wider type of command.
    pub fn widen<W: From<C>>(self) -> Status<W> {
        let offers = self.offers.into_iter().map(|(label, command)| (label, command.into())).collect();
        Status { text: self.text, is_error: self.is_error, is_lasting: self.is_lasting, offers }
    }
}
