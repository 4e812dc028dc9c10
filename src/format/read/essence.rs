//! CSPLib's Essence parameter files: `n`, with `blocks` (from 1), `init` (from 0), or `numdiags` and `diags`.
//!
//! `letting` may be left out, and so may the index that follows a `;` in a matrix.

use super::stream::Sink;
use super::text::source::{Source, end_of};
use super::text::tokens::tokens;
use super::{BoardEntry, ReadError, Reading};
use crate::board::{Board, Square, TooLarge};
use crate::format::{MAX_GRID_SIZE, Malformed};
use crate::words::{counted, grouped, quoted};

const NAMES: [&str; 5] = ["n", "blocks", "init", "numdiags", "diags"];

/// For one name: a pair for each square of the largest grid.
const MAX_NUMBERS: usize = 2 * (MAX_GRID_SIZE as usize).pow(2);

/// Enough for a `language` line and the first two names.
const OPENING_TOKENS: usize = 16;

pub(super) fn is_essence(text: &str) -> bool {
    let start: Vec<&str> = code(text).take(OPENING_TOKENS).collect();
    let is_name = |word: &str| NAMES.contains(&word);
    match start[..] {
        ["letting" | "language", ..] => start.contains(&"letting"),
        // A program may well print `n = 8` or `init = …` before its boards.
        [first, "=", ..] if is_name(first) => {
            let has_queens = start.windows(8).any(|words| matches!(words, ["init", "=", "[", "[", _, ",", _, "]"]));
            has_queens || start.windows(2).any(|pair| matches!(pair, ["blocks" | "numdiags" | "diags", "="]))
        }
        _ => false,
    }
}

/// The tokens, without comments, which run from `$` to the end of the line.
fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| tokens(line).take_while(|&token| token != "$"))
}

pub(super) fn read(source: &Source, sink: &mut Sink) -> Result<Reading, ReadError> {
    let board = board(source, &parameters(source)?)?;
    sink.board(source, BoardEntry::new(&source.text, Ok(board)))?;
    Ok(Reading::new(None, "Essence parameters"))
}

/// A name, and the numbers that it is given.
struct Parameter<'a> {
    name: &'a str,
    numbers: Vec<&'a str>,
}

fn parameters<'a>(source: &'a Source) -> Result<Vec<Parameter<'a>>, Malformed> {
    let mut parameters: Vec<Parameter> = Vec::new();
    let mut depth = 0;
    // The depth of the matrix whose index is being passed over.
    let mut index_depth = None;
    let has_language_line = code(&source.text).next() == Some("language");
    for token in code(&source.text).skip_while(|&token| has_language_line && token != "letting") {
        match token {
            "[" | "{" | "(" => depth += 1,
            "]" | "}" | ")" => {
                index_depth = index_depth.filter(|&index_depth| index_depth != depth);
                depth -= 1;
            }
            _ if index_depth.is_some() => {}
            ";" if depth > 0 => index_depth = Some(depth),
            "letting" | "be" | "=" | "," | ";" => {}
            name if depth == 0 && name.starts_with(char::is_alphabetic) => {
                if !NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                    return Err(source.unexpected(name, "n, blocks, init, numdiags or diags"));
                }
                if parameters.iter().any(|earlier| earlier.name.eq_ignore_ascii_case(name)) {
                    return Err(source.error(name, format!("{name} is given twice")));
                }
                parameters.push(Parameter { name, numbers: Vec::new() });
            }
            number => match parameters.last_mut() {
                Some(parameter) if parameter.numbers.len() < MAX_NUMBERS => parameter.numbers.push(number),
                Some(_) => {
                    return Err(source.error(number, format!("expected at most {} numbers", grouped(MAX_NUMBERS))));
                }
                None => return Err(source.unexpected(number, "a name")),
            },
        }
    }
    if depth != 0 {
        return Err(source.error(end_of(source.text.trim_end()), "the brackets do not close"));
    }
    Ok(parameters)
}

impl<'a> Parameter<'a> {
    fn number(&self, source: &Source) -> Result<u32, Malformed> {
        match self.numbers[..] {
            [word] => number(source, word),
            _ => Err(source.error(self.name, format!("expected one number for {}", self.name))),
        }
    }

    fn pairs(&self, source: &Source) -> Result<&[[&'a str; 2]], Malformed> {
        match self.numbers.as_chunks() {
            (pairs, []) => Ok(pairs),
            (_, [odd, ..]) => Err(source.error(odd, "expected a pair of numbers")),
        }
    }

    fn squares(&self, source: &Source, size: u32, first: u32) -> Result<Vec<Square>, Malformed> {
        let square = |&[row, column]: &[&str; 2]| {
            let square =
                Square::new(number(source, row)?.wrapping_sub(first), number(source, column)?.wrapping_sub(first));
            if !square.is_on(size) {
                let problem = format!("[{row}, {column}] is off the {size}×{size} board, counting from {first}");
                return Err(source.error(row, problem));
            }
            Ok(square)
        };
        self.pairs(source)?.iter().map(square).collect()
    }

    /// The squares of the first `count` diagonals. `[d, 1]` is where row + column = d, and `[d, 0]` where
    /// row − column = d − (n − 1).
    fn diagonals(&self, source: &Source, size: u32, count: Option<u32>) -> Result<Vec<Square>, Malformed> {
        let pairs = self.pairs(source)?;
        let Some(pairs) = pairs.get(..count.map_or(pairs.len(), |count| count as usize)) else {
            let problem = format!("numdiags is more than the {} here", counted(pairs.len(), "diagonal"));
            return Err(source.error(self.name, problem));
        };
        let last = 2 * (size - 1);
        let mut is_excluded = [vec![false; last as usize + 1], vec![false; last as usize + 1]];
        for &[index, kind] in pairs {
            let Some(of_kind) = is_excluded.get_mut(number(source, kind)? as usize) else {
                return Err(source.unexpected(kind, "0 or 1 for the direction of a diagonal"));
            };
            let Some(is_excluded) = of_kind.get_mut(number(source, index)? as usize) else {
                return Err(
                    source.error(index, format!("expected a diagonal from 0 to {last}, found {}", quoted(index)))
                );
            };
            *is_excluded = true;
        }
        let [differences, sums] = is_excluded;
        let is_blocked = |&Square { row, column }: &Square| {
            differences[(row + size - 1 - column) as usize] || sums[(row + column) as usize]
        };
        Ok(Square::all(size).filter(is_blocked).collect())
    }
}

fn number(source: &Source, word: &str) -> Result<u32, Malformed> {
    word.parse().map_err(|_| source.unexpected(word, "a whole number"))
}

fn board(source: &Source, parameters: &[Parameter]) -> Result<Board, ReadError> {
    let find = |name: &str| parameters.iter().find(|parameter| parameter.name.eq_ignore_ascii_case(name));
    let n = find("n").ok_or_else(|| source.error(&source.text, "expected \"letting n = …\""))?;
    let size = n.number(source)?;
    Board::new(size).map_err(|error| source.error(n.numbers[0], error))?;

    let squares = |name, first| find(name).map_or(Ok(Vec::new()), |parameter| parameter.squares(source, size, first));
    let mut blocked = squares("blocks", 1)?;
    let count = find("numdiags").map(|parameter| parameter.number(source)).transpose()?;
    if let Some(diags) = find("diags") {
        TooLarge::check(size, MAX_GRID_SIZE, "excluded diagonals")?;
        blocked.extend(diags.diagonals(source, size, count)?);
    } else if count.is_some_and(|count| count > 0) {
        return Err(source.error(end_of(source.text.trim_end()), "expected diags, as numdiags is given").into());
    }
    let board = Board::with_queens(size, squares("init", 0)?).and_then(|board| board.blocking(blocked));
    Ok(board.map_err(|error| source.error(find("init").unwrap_or(n).name, error))?)
}
