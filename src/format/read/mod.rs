//! The one reader behind every way in. Reading a board never judges it.
//!
//! RON and Essence announce themselves. All else is cut into runs by `text`, and `stream` takes those a chunk at a
//! time. Each of the `readers` makes a `candidate` of a chunk, whose boards have a `weight`. `choose` picks one, or asks
//! if each leaves some `doubt`.

mod candidate;
mod choose;
mod doubt;
mod essence;
mod outcome;
mod prose;
mod readers;
mod ron;
mod stream;
mod text;
mod weight;

use std::ops::ControlFlow;

pub(crate) use outcome::BoardEntry;
pub use outcome::{Base, Choice, MAX_BOARDS, Malformed, Question, ReadError, ReadOptions, Reading};
pub(crate) use prose::statement::{Denial, Statement, Total};
pub(crate) use readers::counts::{CountRow, table as table_of_counts};
pub(crate) use stream::Item;
use stream::Sink;
pub(crate) use text::MIN_BOARD_SIZE;
pub(crate) use text::axis::Axis;
pub(crate) use text::source::Source;
pub(crate) use text::tokens::{Term, terms};
pub(crate) use text::unread::{first_like_a_board, says_something};

use crate::board::{Board, TooLarge};
use crate::words::grouped;

/// Why a text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// To open any board, such as a puzzle that a person has typed.
    Open,
    /// To find a program's answer, which has about a queen for each row.
    Grade,
    /// To find the last board that a program prints, in whatever form.
    GradeLast,
}

/// Reads the boards in some text, whose form is detected from its content. It is UTF-8, or UTF-16 with a byte order
/// mark.
///
/// One malformed board among several is an entry of the [`Reading`]; one that stands alone is an error.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut boards = Vec::new();
    let reading = read_up_to(usize::MAX, bytes, options, |board| boards.push(board))?;
    if let [Err(malformed)] = &boards[..] {
        return Err(malformed.clone().into());
    }
    Ok(Reading { boards, ..reading })
}

/// Reads like [`read`], but hands each board to `take` and keeps none, so that memory does not grow with their number.
///
/// It refuses more than [`MAX_BOARDS`]. An error may come after some boards have been handed over.
///
/// ```
/// use queens::format;
///
/// let mut solutions = 0;
/// format::read_each(b"2 4 1 3\n1 2 3 4\n", &Default::default(), |board| {
///     solutions += usize::from(board.is_ok_and(|board| board.is_solution()));
/// })?;
/// assert_eq!(solutions, 1);
/// # Ok::<(), format::ReadError>(())
/// ```
pub fn read_each(
    bytes: &[u8],
    options: &ReadOptions,
    take: impl FnMut(Result<Board, Malformed>),
) -> Result<Reading, ReadError> {
    read_up_to(MAX_BOARDS, bytes, options, take)
}

fn read_up_to(
    max_boards: usize,
    bytes: &[u8],
    options: &ReadOptions,
    mut take: impl FnMut(Result<Board, Malformed>),
) -> Result<Reading, ReadError> {
    let mut skipped = 0;
    let mut first_skipped = None;
    let mut source = Source::decode(bytes.into())?;
    let mut reading = scan(&mut source, options, Purpose::Open, max_boards, &mut |source, item| {
        match item {
            Item::Text(line) if says_something(line) => {
                skipped += 1;
                first_skipped.get_or_insert_with(|| source.line(line));
            }
            Item::Text(_) => {}
            Item::Board(entry) => take(board_of_size(source, entry, options.size)),
        }
        ControlFlow::Continue(())
    })?;
    // A board that is mistaken for prose must not vanish without a word.
    if let Some(first) = first_skipped
        && reading.count > 0
    {
        reading.remarks.push(match skipped {
            1 => format!("Line {first} is other text, and was skipped."),
            _ => format!("Skipped {} lines of other text, from line {first}.", grouped(skipped)),
        });
    }
    Ok(reading)
}

fn board_of_size(source: &Source, entry: BoardEntry, size: Option<u32>) -> Result<Board, Malformed> {
    match (entry.board, size) {
        (Ok(board), Some(size)) if board.size() != size => {
            let problem = format!("expected a {size}×{size} board, and this one is {0}×{0}", board.size());
            Err(source.error(entry.text.trim_start(), problem))
        }
        (board, _) => board,
    }
}

/// Whether a text says that it is a board's file. RON that does not may be any record that a program prints.
pub(crate) fn is_board_file(text: &str) -> bool {
    ron::names_board(text) || essence::is_essence(text)
}

/// Hands `take` each board and each other line, in order, until it breaks off. A board may be of any size.
pub(crate) fn scan(
    source: &mut Source,
    options: &ReadOptions,
    purpose: Purpose,
    max_boards: usize,
    take: &mut dyn FnMut(&Source, Item) -> ControlFlow<()>,
) -> Result<Reading, ReadError> {
    TooLarge::check(options.size.unwrap_or(1), Board::MAX_SIZE, "a board")?;
    let mut sink = Sink::new(take, max_boards);
    let mut reading = if ron::is_ron(&source.text) {
        ron::read(source, &mut sink)?
    } else if essence::is_essence(&source.text) {
        essence::read(source, &mut sink)?
    } else {
        text::dialects::simplify(&mut source.text);
        stream::read(source, options, purpose, &mut sink)?
    };
    reading.count = sink.boards();
    if reading.count == 0 {
        reading.how = "an empty set".to_owned();
    }
    Ok(reading)
}
