//! A board that is drawn in numbers, such as how many queens attack each square. Its rows look like wrong lists.

use foldhash::HashSet;

use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::atoms::{atoms, integer};
use crate::format::read::text::chunk::Chunk;
use crate::format::read::text::kind::RunKind;
use crate::format::read::text::runs::{Gap, Run};
use crate::format::{Choice, Form, Question, ReadOptions};

/// The question to ask before the lists of a chunk are judged, if some may be the rows of such a picture.
pub fn question(chunk: &Chunk, options: &ReadOptions) -> Option<Question> {
    let is_row_below = |above: &Run, below: &Run| {
        below.gap == Gap::Line && below.len == above.len && matches!(below.kind, RunKind::Numbers | RunKind::Signs)
    };
    let picture = chunk.runs.chunk_by(is_row_below).find(|rows| is_picture(rows))?;
    let line = chunk.source.line(picture[0].text);
    let as_lists = ReadOptions { only: Some(Form::List), ..*options };
    Some(Question {
        text: format!(
            "Line {line} may start a picture of a board in numbers, which cannot be judged, or several lists."
        ),
        choices: vec![Choice::new("Read each line as a list", "--only list", as_lists)],
        lines: vec![line],
    })
}

/// Lists use every column between them, unless one list is printed again and again. A picture has a few codes.
fn is_picture(rows: &[Run]) -> bool {
    let size = rows[0].len as usize;
    if size == 1 {
        return is_one_square_a_line(rows);
    }
    if size < MIN_BOARD_SIZE || !rows.len().is_multiple_of(size) || rows.iter().all(|row| row.text == rows[0].text) {
        return false;
    }
    let mut codes = HashSet::default();
    for number in rows.iter().flat_map(|row| atoms(row.text)).filter_map(integer) {
        codes.insert(number);
        if codes.len() == size {
            return false;
        }
    }
    // Zeros and ones are a matrix.
    codes.iter().any(|&code| code > 1)
}

/// A row of a matrix, from a program that ends a line after every square.
fn is_one_square_a_line(lines: &[Run]) -> bool {
    let numbers = || lines.iter().filter_map(|line| integer(line.text.trim()));
    let queens = numbers().filter(|&number| number == 1).count();
    let blanks = numbers().filter(|&number| number == 0).count();
    0 < queens && queens < blanks && queens + blanks == numbers().count() && lines.len() >= MIN_BOARD_SIZE
}
