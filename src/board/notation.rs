use serde::{Deserialize, Serialize};

use super::Square;

/// Files are counted in the letters from a to z.
const LETTERS: u32 = 26;

/// How rows, columns and squares are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Notation {
    /// Files a, b, … z, aa, ab from the left, and ranks from 1 at the bottom.
    #[default]
    Chess,
    /// (row, column) from 0 at the top left.
    ZeroBased,
    /// (row, column) from 1 at the top left, as many programs print them.
    OneBased,
}

impl Notation {
    /// The name of `square` on a board of `size`. A square below the board has only its 0-based name.
    ///
    /// ```
    /// use queens::board::{Notation, Square};
    ///
    /// assert_eq!(Notation::Chess.square(Square::new(0, 0), 8), "a8");
    /// assert_eq!(Notation::Chess.square(Square::new(0, 27), 30), "ab30");
    /// assert_eq!(Notation::ZeroBased.square(Square::new(1, 3), 8), "(1, 3)");
    /// assert_eq!(Notation::OneBased.square(Square::new(1, 3), 8), "(2, 4)");
    /// ```
    pub fn square(self, square: Square, size: u32) -> String {
        match self {
            Self::Chess if square.row < size => self.column(square.column) + &self.row(square.row, size),
            Self::OneBased => format!("({}, {})", self.row(square.row, size), self.column(square.column)),
            _ => square.to_string(),
        }
    }

    pub(crate) fn row(self, row: u32, size: u32) -> String {
        match self {
            Self::Chess => (size - row).to_string(),
            Self::ZeroBased => row.to_string(),
            Self::OneBased => (u64::from(row) + 1).to_string(),
        }
    }

    pub(crate) fn column(self, column: u32) -> String {
        if self != Self::Chess {
            return (u64::from(column) + u64::from(self == Self::OneBased)).to_string();
        }
        let mut letters = String::new();
        let mut rest = u64::from(column) + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'a' + ((rest - 1) % u64::from(LETTERS)) as u8));
            rest = (rest - 1) / u64::from(LETTERS);
        }
        letters
    }
}

/// For the eye alone: the column l is written ℓ, since "l6" looks like sixteen.
pub(crate) fn legible(text: &str) -> String {
    let mut legible = String::new();
    for word in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let letters = word.trim_end_matches(|letter: char| !letter.is_alphabetic());
        if letters == "l" {
            legible += &word.replace('l', "ℓ");
        } else {
            legible += word;
        }
    }
    legible
}

/// The column that a chess file names, in either case.
pub(crate) fn column_of_file(letters: &str) -> Option<u32> {
    let from_one = letters.bytes().try_fold(0u32, |value, letter| {
        let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
        value.checked_mul(LETTERS)?.checked_add(digit.into())
    })?;
    from_one.checked_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_column_l_is_written_otherwise() {
        assert_eq!(legible("Column l would leave l6, l12 and al3: all."), "Column ℓ would leave ℓ6, ℓ12 and al3: all.");
    }
}
