//! The words by which a text says which of its numbers are rows, and which are columns.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

const ROW_WORDS: &[&str] = &["row", "r", "y", "zeile", "reihe", "ligne", "fila", "linha", "riga", "rij", "строка"];
const COLUMN_WORDS: &[&str] =
    &["column", "col", "c", "x", "spalte", "colonne", "columna", "coluna", "colonna", "kolom", "столбец"];

impl Axis {
    /// The axis that `word` names, where its number comes after it.
    pub fn named(word: &str) -> Option<Self> {
        let is_among = |names: &[&str]| names.iter().any(|name| word.trim().eq_ignore_ascii_case(name));
        if is_among(ROW_WORDS) { Some(Self::Row) } else { is_among(COLUMN_WORDS).then_some(Self::Column) }
    }

    /// The axis of the number before `word`, as Chinese and Japanese have it.
    pub fn of_suffix(word: &str) -> Option<Self> {
        match word.chars().next()? {
            '行' => Some(Self::Row),
            '列' => Some(Self::Column),
            _ => None,
        }
    }
}
