//! CSPLib's Essence parameter files: `n`, with `blocks` (1-based) or `init` (0-based).

use super::text::source::Source;
use super::{Malformed, ReadError, Reading};
use crate::board::{Board, Square};
use crate::words::quoted;

pub(super) fn is_essence(text: &str) -> bool {
    words(text).take(16).any(|word| word == "letting") && matches!(words(text).next(), Some("letting" | "language"))
}

/// Names and numbers, without comments, which run from `$` to the end of the line.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().map(|line| line.split('$').next().unwrap_or(line));
    let pieces =
        code.flat_map(|line| line.split(|c: char| c.is_whitespace() || matches!(c, ',' | '=' | '[' | '{' | '(' | ')')));
    // A closing bracket is kept as a word, to tell a whole list from one that was cut short.
    pieces.flat_map(|piece| piece.split_inclusive([']', '}'])).flat_map(|piece| {
        let (word, bracket) = piece.split_at(piece.trim_end_matches([']', '}']).len());
        [word, bracket].into_iter().filter(|word| !word.is_empty())
    })
}

pub(super) fn read(source: &Source) -> Result<Reading, ReadError> {
    Ok(Reading::new(None, "Essence parameters", vec![Ok(board(source)?)]))
}

fn board(source: &Source) -> Result<Board, Malformed> {
    let text = &*source.text;
    let mut values: [Option<(&str, Vec<&str>)>; 3] = Default::default();
    let mut words = words(text).skip_while(|&word| word != "letting").peekable();
    while let Some(letting) = words.next() {
        let name = words.next().unwrap_or(letting);
        let slot = ["n", "blocks", "init"].iter().position(|known| known.eq_ignore_ascii_case(name));
        let slot =
            slot.ok_or_else(|| source.error(name, format!("expected n, blocks or init, found {}", quoted(name))))?;
        words.next_if_eq(&"be");
        let value = std::iter::from_fn(|| words.next_if(|&word| word != "letting")).collect();
        if values[slot].replace((name, value)).is_some() {
            return Err(source.error(name, format!("{name} is given twice")));
        }
    }
    let brackets = |kinds: [char; 2]| {
        text.lines().map(|line| line.split('$').next().unwrap_or(line).matches(kinds).count()).sum::<usize>()
    };
    if brackets(['[', '{']) != brackets([']', '}']) {
        return Err(source.error(super::text::source::end_of(text.trim_end()), "the brackets do not close"));
    }

    let number = |word: &str| {
        word.parse::<u32>().map_err(|_| source.error(word, format!("expected a whole number, found {}", quoted(word))))
    };
    let [size, blocks, init] = values;
    let (size_word, size) = match size {
        Some((_, value)) if value.len() == 1 => (value[0], number(value[0])?),
        Some((name, _)) => return Err(source.error(name, "expected one number for n")),
        None => return Err(source.error(text, "expected \"letting n = …\"")),
    };
    Board::new(size).map_err(|error| source.error(size_word, error))?;
    let squares = |value: &Option<(&str, Vec<&str>)>, first: u32| -> Result<Vec<Square>, Malformed> {
        let numbers: Vec<&str> =
            value.iter().flat_map(|(_, words)| words).copied().filter(|word| !matches!(*word, "]" | "}")).collect();
        let square = |pair: &[&str]| {
            let &[row, column] = pair else { return Err(source.error(pair[0], "expected a pair [row, column]")) };
            let square = Square::new(number(row)?.wrapping_sub(first), number(column)?.wrapping_sub(first));
            let off_board = || {
                source.error(row, format!("[{row}, {column}] is off the {size}×{size} board, counting from {first}"))
            };
            square.is_on(size).then_some(square).ok_or_else(off_board)
        };
        numbers.chunks(2).map(square).collect()
    };
    let (blocked, queens) = (squares(&blocks, 1)?, squares(&init, 0)?);
    let board = Board::with_queens(size, queens).and_then(|board| board.blocking(blocked));
    board.map_err(|error| source.error(init.map_or(text, |(name, _)| name), error))
}
