//! One board in each of the text forms, with no line end after it.

use std::io::{self, Write};

use crate::board::{Board, Notation, Square};
use crate::format::RON_VERSION;

/// Past this size a RON file has no picture in its comments.
const MAX_PICTURED_SIZE: u32 = 32;
/// A longer list of squares is broken into lines of this many.
const SQUARES_PER_LINE: usize = 12;

/// Each row in `Q`, `.` and `*`.
fn rows(board: &Board) -> impl Iterator<Item = String> {
    let mut queens = board.queens().iter().peekable();
    let mut blocked = board.blocked().iter().peekable();
    (0..board.size()).map(move |row| {
        let sign = |column| {
            let is_here = |square: &&Square| **square == Square::new(row, column);
            match (queens.next_if(is_here), blocked.next_if(is_here)) {
                (Some(_), _) => 'Q',
                (_, Some(_)) => '*',
                _ => '.',
            }
        };
        (0..board.size()).map(sign).collect()
    })
}

fn separated<W: Write, T>(
    out: &mut W,
    separator: &str,
    items: impl Iterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.write_all(separator.as_bytes())?;
        }
        write(out, item)?;
    }
    Ok(())
}

pub(super) fn grid(out: &mut impl Write, board: &Board) -> io::Result<()> {
    separated(out, "\n", rows(board), |out, row| out.write_all(row.as_bytes()))
}

pub(super) fn json(out: &mut impl Write, board: &Board) -> io::Result<()> {
    out.write_all(b"[")?;
    separated(out, ",", rows(board), |out, row| write!(out, "\"{row}\""))?;
    out.write_all(b"]")
}

/// The board has at most one queen in a row.
pub(super) fn list(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let mut queens = board.queens().iter().peekable();
    let mut digits = itoa::Buffer::new();
    separated(out, " ", 0..board.size(), |out, row| {
        out.write_all(
            queens.next_if(|queen| queen.row == row).map_or(".", |queen| digits.format(queen.column + 1)).as_bytes(),
        )
    })
}

pub(super) fn squares(out: &mut impl Write, board: &Board) -> io::Result<()> {
    separated(out, " ", board.queens().iter(), |out, &queen| {
        out.write_all(Notation::Chess.square(queen, board.size()).as_bytes())
    })
}

pub(super) fn fen(out: &mut impl Write, board: &Board) -> io::Result<()> {
    separated(out, "/", rows(board), |out, row| {
        separated(
            out,
            "Q",
            row.split('Q'),
            |out, gap| if gap.is_empty() { Ok(()) } else { write!(out, "{}", gap.len()) },
        )
    })?;
    out.write_all(b" w - - 0 1")
}

/// Every line starts with `indent`.
pub(super) fn ron(out: &mut impl Write, board: &Board, caption: &str, indent: &str) -> io::Result<()> {
    for line in
        caption.split(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')).filter(|line| !line.is_empty())
    {
        writeln!(out, "{indent}// {line}")?;
    }
    if board.size() <= MAX_PICTURED_SIZE {
        for row in rows(board) {
            writeln!(out, "{indent}//{}", row.chars().flat_map(|sign| [' ', sign]).collect::<String>())?;
        }
    }
    writeln!(out, "{indent}Board(\n{indent}    version: {RON_VERSION},\n{indent}    size: {},", board.size())?;
    writeln!(out, "{indent}    // (row, column), counted from 0 at the top left")?;
    for (field, squares) in [("queens", board.queens()), ("blocked", board.blocked()), ("locked", board.locked())] {
        if field != "queens" && squares.is_empty() {
            continue;
        }
        write!(out, "{indent}    {field}: [")?;
        let is_long = squares.len() > SQUARES_PER_LINE;
        for line in squares.chunks(SQUARES_PER_LINE) {
            if is_long {
                write!(out, "\n{indent}        ")?;
            }
            separated(out, ", ", line.iter(), |out, square| write!(out, "{square}"))?;
            if is_long {
                out.write_all(b",")?;
            }
        }
        if is_long {
            write!(out, "\n{indent}    ")?;
        }
        out.write_all(b"],\n")?;
    }
    write!(out, "{indent})")
}
