//! One row of a grid, with a sign for each cell.

use std::borrow::Cow;

use crate::format::read::text::atoms::is_queen_sign;
use crate::format::read::text::runs::Gap;

pub const BLANK: char = ' ';

#[derive(Clone, Debug)]
pub struct GridRow<'a> {
    pub text: &'a str,
    pub gap: Gap,
    /// A character for each cell.
    signs: Cow<'a, str>,
    width: usize,
    /// The index of its run.
    pub run: usize,
}

impl<'a> GridRow<'a> {
    pub fn new(text: &'a str, gap: Gap, signs: impl Into<Cow<'a, str>>) -> Self {
        let signs = signs.into();
        Self { text, gap, width: signs.chars().count(), signs, run: 0 }
    }

    pub fn signs(&self) -> &str {
        &self.signs
    }

    pub fn set_signs(&mut self, signs: String) {
        self.width = signs.chars().count();
        self.signs = signs.into();
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The sign, if the row has only one.
    pub fn only_sign(&self) -> Option<char> {
        self.signs.chars().next().filter(|&first| self.signs.chars().all(|sign| sign == first))
    }

    /// Only a row that was put together from cells can have any.
    pub fn has_blanks(&self) -> bool {
        matches!(&self.signs, Cow::Owned(signs) if signs.contains(BLANK))
    }

    pub fn has_queen(&self) -> bool {
        self.signs.contains(is_queen_sign)
    }
}
