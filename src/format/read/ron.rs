//! The app's own file: one board, or a list of them.
//!
//! The `ron` crate does the parsing. A light scan around it finds the version before any other error, cuts a list into
//! boards so that one broken board does not hide the rest, and finds the place of a square that is wrong.

use serde::Deserialize;

use super::stream::Sink;
use super::text::atoms::split_off;
use super::text::source::{MAX_DEPTH, Source, end_of};
use super::{BoardEntry, ReadError, Reading};
use crate::board::{Board, BoardError, Square};
use crate::format::{Form, Malformed, RON_VERSION};
use crate::words::quoted;

#[derive(Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct Record {
    #[serde(default = "first_version")]
    version: u32,
    size: u32,
    queens: Vec<Square>,
    #[serde(default)]
    blocked: Vec<Square>,
    #[serde(default)]
    locked: Vec<Square>,
}

fn first_version() -> u32 {
    1
}

/// The words, numbers, strings and single signs of RON text, without its comments.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        loop {
            text = text.trim_start();
            text = &text[match text.as_bytes() {
                [b'/', b'/', ..] | [b'#', b'!', ..] => text.find('\n').unwrap_or(text.len()),
                [b'/', b'*', ..] => block_comment_len(text.as_bytes()),
                _ => break,
            }..];
        }
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let len = match text.chars().next()? {
            '"' => text[1..].find('"').map_or(text.len(), |end| end + 2),
            first if is_in_word(first) => text.find(|c| !is_in_word(c)).unwrap_or(text.len()),
            first => first.len_utf8(),
        };
        Some(split_off(&mut text, len))
    })
}

/// Block comments nest.
fn block_comment_len(text: &[u8]) -> usize {
    let mut at = "/*".len();
    let mut depth = 1;
    while depth > 0 && at < text.len() {
        let change = match text[at..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    at
}

/// Whether the text opens like a record or a list of records.
pub(super) fn is_ron(text: &str) -> bool {
    /// `[`, `Board`, `(`, a field and `:`.
    const OPENING_TOKENS: usize = 5;
    let start: Vec<&str> = tokens(text).take(OPENING_TOKENS).collect();
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    let is_field = |word| matches!(word, "version" | "size" | "queens" | "blocked" | "locked");
    match start.strip_prefix(&["["]).unwrap_or(&start) {
        ["Board", "("] | ["Board", "(", ")", ..] => true,
        ["Board", "(", field] => is_name(field),
        ["Board", "(", field, ":", ..] => is_name(field),
        ["(", field, ":", ..] => is_name(field) && !matches!(*field, "row" | "col" | "column"),
        [name, "(", field, ..] => is_name(name) && is_field(field),
        _ => false,
    }
}

/// Whether the text opens with a record by the name that we write.
pub(super) fn names_board(text: &str) -> bool {
    is_ron(text) && tokens(text).find(|&token| token != "[") == Some("Board")
}

pub(super) fn read(source: &Source, sink: &mut Sink) -> Result<Reading, ReadError> {
    let text = &*source.text;
    let is_list = tokens(text).next() == Some("[");
    let board_depth = usize::from(is_list);
    let mut records = Vec::new();
    let mut start = None;
    let mut depth = 0usize;
    let mut recent = ["", ""];
    let mut after_list = None;
    for token in tokens(text) {
        if recent == ["version", ":"]
            && depth == board_depth + 1
            && let Some(version) = token.parse().ok().filter(|&version| version > u64::from(RON_VERSION))
        {
            return Err(ReadError::NewerVersion(version));
        }
        if is_list && depth == 0 && !recent[1].is_empty() {
            after_list = after_list.or(Some(token));
        } else if is_list && depth == 1 && matches!(token, "," | "]") {
            records.extend(start.take().map(|start| &text[start..source.offset(token)]));
        } else if depth == board_depth {
            start = start.or(Some(source.offset(token)));
        }
        match token {
            "(" | "[" | "{" if depth == MAX_DEPTH => return Err(source.too_deep(token).into()),
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        recent = [recent[1], token];
        sink.check_room(records.len())?;
    }
    records.extend(start.map(|start| &text[start..]));

    let mut is_last_sound = true;
    for record in records {
        if sink.is_closed() {
            break;
        }
        // No file has room for this many different squares.
        if record.bytes().filter(|&byte| byte == b'(').count() > 3 * Board::MAX_SIZE as usize {
            return Err(source.endless(record, Board::MAX_SIZE).into());
        }
        let board = board(source, record);
        is_last_sound = board.is_ok();
        sink.board(source, BoardEntry::new(record, board))?;
    }
    if let Some(token) = after_list {
        let error = source.unexpected(token, "nothing after the list");
        sink.board(source, BoardEntry::new(token, Err(error)))?;
    } else if is_list && depth > 0 && is_last_sound {
        let end = end_of(text.trim_end());
        let error = source.error(end, "the text ends before the list's closing ]");
        sink.board(source, BoardEntry { text: end, board: Err(error), is_fragment: true })?;
    }
    Ok(Reading::new(Some(Form::Ron), "RON"))
}

fn board(source: &Source, text: &str) -> Result<Board, Malformed> {
    // The parser wants a line end after a closing comment.
    let with_line_end = text.rsplit('\n').next().is_some_and(|last| last.contains("//")).then(|| format!("{text}\n"));
    let record: Record = ron::from_str(with_line_end.as_deref().unwrap_or(text)).map_err(|error| {
        let line = text.split('\n').nth(error.span.end.line - 1).unwrap_or(end_of(text));
        let rest = line.char_indices().nth(error.span.end.col - 1).map_or(end_of(line), |(at, _)| &line[at..]);
        let is_cut_short =
            text[source.offset(rest) - source.offset(text)..].trim().is_empty() && !text.trim_end().ends_with(')');
        let place = match &error.code {
            ron::Error::NoSuchStructField { found, .. } => tokens(text).find(|token| token == found).unwrap_or(rest),
            _ => rest,
        };
        let problem =
            if is_cut_short { "the text ends before the board's closing )".to_owned() } else { explain(&error.code) };
        let character = tokens(place).next().unwrap_or(place);
        source.lost_byte(character).unwrap_or_else(|| source.error(place, problem))
    })?;
    if record.version == 0 {
        return Err(source.error(field(text, "version"), "versions start at 1"));
    }
    let place = |error: &BoardError, name: &str| match *error {
        BoardError::Size(_) => field(text, "size"),
        BoardError::RepeatedQueen(square) => square_in(field(text, name), square, 1),
        BoardError::OffBoard(square, _)
        | BoardError::QueenOnBlocked(square)
        | BoardError::LockedWithoutQueen(square) => square_in(field(text, name), square, 0),
    };
    let in_field = |name| move |error| source.error(place(&error, name), error);
    let board = Board::with_queens(record.size, record.queens).map_err(in_field("queens"))?;
    board.blocking(record.blocked).map_err(in_field("blocked"))?.locking(record.locked).map_err(in_field("locked"))
}

fn explain(error: &ron::Error) -> String {
    use ron::Error;
    match error {
        Error::NoSuchStructField { found, .. } => {
            format!("unknown field {}; a board has version, size, queens, blocked and locked", quoted(found))
        }
        Error::MissingStructField { field, .. } => format!("the field \"{field}\" is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field \"{field}\" is given twice"),
        Error::ExpectedDifferentStructName { found, .. } => format!("expected a Board, found {}", quoted(found)),
        Error::ExpectedInteger | Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => {
            format!("expected a whole number from 0 to {}", crate::words::grouped(Board::MAX_SIZE))
        }
        Error::ExpectedStructLike | Error::ExpectedDifferentLength { .. } => {
            "expected a square as (row, column)".to_owned()
        }
        Error::TrailingCharacters => {
            "expected nothing after the board; several boards go in [ ] with commas".to_owned()
        }
        other => {
            let text = other.to_string();
            let mut letters = text.chars();
            letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
        }
    }
}

/// The text from `token`, a slice of it, to its end.
fn from_token<'a>(text: &'a str, token: &str) -> &'a str {
    &text[token.as_ptr() as usize - text.as_ptr() as usize..]
}

fn field<'a>(text: &'a str, name: &str) -> &'a str {
    tokens(text).find(|&token| token == name).map_or(text, |token| from_token(text, token))
}

/// Where `square` stands in `text`, after `skipped` earlier mentions.
fn square_in(text: &str, square: Square, skipped: usize) -> &str {
    let all = tokens(text);
    let windows = all.clone().zip(all.clone().skip(1)).zip(all.skip(3));
    let mut mentions = windows.filter(|((open, row), column)| {
        *open == "(" && row.parse() == Ok(square.row) && column.parse() == Ok(square.column)
    });
    mentions.nth(skipped).map_or(text, |((open, _), _)| from_token(text, open))
}
