//! A row's columns as the bits of a word, with column 0 in the lowest.

/// The columns that a `queen`, given as her column's bit, attacks in a row at this `distance` from hers.
pub(crate) fn attacked_by(queen: u64, distance: u32) -> u64 {
    queen | queen << distance | queen >> distance
}

/// The columns that queens in the rows from the top, in these `columns`, attack in the next row.
pub(crate) fn attacked_below(columns: &[u8]) -> u64 {
    columns.iter().rev().zip(1..).fold(0, |attacked, (&column, distance)| attacked | attacked_by(1 << column, distance))
}

/// A word with its lowest `count` bits set.
pub(crate) fn low_bits(count: u32) -> u64 {
    u64::MAX.checked_shr(64 - count).unwrap_or(0)
}

/// Some of `size` columns, as the mirror shows them.
pub(crate) fn mirrored(columns: u64, size: u32) -> u64 {
    columns.reverse_bits() >> (64 - size)
}

/// The positions of the set bits of `word`, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(position)
    })
}
