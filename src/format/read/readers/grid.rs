//! Grids and matrices: puts rows together into square boards.

use super::labels::Labels;
use super::row::{BLANK, GridRow};
use super::rows;
use super::signs::{Legend, SignMeaning};
use super::{Fit, ReaderResult, matrix};
use crate::board::Board;
use crate::format::read::BoardEntry;
use crate::format::read::text::MIN_BOARD_SIZE;
use crate::format::read::text::chunk::{Chunk, divide};
use crate::format::read::text::source::{Source, end_of};
use crate::format::{Choice, Form, Malformed, ReadError, ReadOptions};
use crate::words::{commonest, counted, quoted};

/// Reads grids in which some row shows what it is.
pub fn read_signs<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    if !rows::has_grid(chunk, options) {
        return Ok(None);
    }
    read(chunk, false, options)
}

pub fn read_matrix<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    if !matrix::is_matrix(chunk) {
        return Ok(None);
    }
    read(chunk, true, options)
}

/// Reads rows of one sign.
pub fn read_without_queens<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> ReaderResult<'a> {
    if rows::has_grid(chunk, options) {
        return Ok(None);
    }
    read(chunk, false, options)
}

fn read<'a>(chunk: &Chunk<'a>, is_matrix: bool, options: &ReadOptions) -> ReaderResult<'a> {
    let mut rows = rows::find(chunk, is_matrix)?;
    if rows.is_empty() {
        return Ok(None);
    }
    let had_margins = drop_margins(&mut rows);
    let is_json = !is_matrix && chunk.runs.iter().any(|run| matches!(run.bracket, Some(b'"' | b'\'')));
    let how = if is_matrix {
        "a matrix, with 0 for an empty square"
    } else if is_json {
        "row strings"
    } else {
        "a grid"
    };
    let mut fit = assemble(chunk, &rows, how, options)?;
    if is_json {
        fit.reading.form = Some(Form::Json);
    }
    if had_margins {
        fit.reading.remarks.push("The blank cells around the board were left out.".to_owned());
    }
    Ok(Some(fit))
}

/// Puts rows together into boards, and works out their signs.
pub fn assemble<'a>(
    chunk: &Chunk<'a>,
    rows: &[GridRow<'a>],
    how: &str,
    options: &ReadOptions,
) -> Result<Fit<'a>, ReadError> {
    let source = chunk.source;
    let mut pieces = Vec::new();
    for block in divide(rows, |row| row.gap, |rows| rows.len() == width(rows)) {
        cut_into_boards(block, &mut pieces);
    }
    let is_square = |piece: &&Piece| piece.rows.len() == piece.size && piece.has_even_rows();
    let squares: Vec<&[GridRow]> = pieces.iter().filter(is_square).map(|piece| piece.rows).collect();
    let legend = Legend::of(&squares, options)?;
    let entry = |piece: &Piece<'_, 'a>| BoardEntry {
        text: source.span(piece.rows[0].text, piece.rows[piece.rows.len() - 1].text),
        board: piece.check(source).and_then(|()| board(source, piece.rows, &legend)),
        is_fragment: piece.is_fragment(),
    };
    let mut fit = Fit::new(Some(Form::Grid), how, pieces.iter().map(entry).collect());
    if legend.remark.is_some() {
        fit.queen_sign = legend.queen;
    }
    fit.reading.notation = Labels::of(chunk).notation(chunk);

    let mut boards = fit.entries.iter().filter_map(|entry| entry.board.as_ref().ok()).peekable();
    let has_only_blocked =
        boards.peek().is_some() && boards.all(|board| board.queens().is_empty() && !board.blocked().is_empty());
    if options.queen_sign.is_none() && legend.remark.is_none() && has_only_blocked {
        fit.reading.remarks.push("* is a blocked square.".to_owned());
        fit.reading.alternatives.push(Choice::with_queen("Read * as a queen", '*', options));
    }
    fit.reading.remarks.extend(legend.remark);
    Ok(fit)
}

fn width(rows: &[GridRow]) -> usize {
    if let Some(first) = rows.first().filter(|first| rows.iter().all(|row| row.width() == first.width())) {
        return first.width();
    }
    // The number of rows settles a tie.
    let widths = rows.iter().map(GridRow::width);
    commonest(widths.clone().chain(widths.filter(|&width| width == rows.len()).take(1))).unwrap_or(1)
}

/// In a sheet whose empty squares are blank, removes the blank rows and columns around the boards, and says if it did.
fn drop_margins(rows: &mut Vec<GridRow>) -> bool {
    let is_blank = |row: &GridRow| row.only_sign() == Some(BLANK);
    let is_framed = |row: &GridRow| row.text.contains(['|', '│', '[']);
    let is_one_framed_board = || rows.len() == width(rows) && rows.iter().any(is_framed);
    if !rows.iter().any(GridRow::has_blanks) || rows.iter().all(is_blank) || is_one_framed_board() {
        return false;
    }
    let filled = rows.iter().filter(|row| !is_blank(row));
    let left =
        filled.clone().map(|row| row.signs().len() - row.signs().trim_start_matches(BLANK).len()).min().unwrap_or(0);
    let right = filled.clone().map(|row| row.signs().trim_end_matches(BLANK).chars().count()).max().unwrap_or(0);
    // Only boards with something in every row show where their edges are.
    let side = right.saturating_sub(left);
    let has_boards = side >= MIN_BOARD_SIZE && rows.split(is_blank).all(|piece| piece.len().is_multiple_of(side));
    let has_margins = has_boards && (left > 0 || rows.iter().any(|row| row.width() > right));
    if has_boards {
        rows.retain(|row| !is_blank(row));
        for row in rows {
            row.set_signs(row.signs().chars().chain(std::iter::repeat(BLANK)).take(right).skip(left).collect());
        }
    }
    has_margins
}

/// Rows that should make one board of `size`.
struct Piece<'r, 'a> {
    rows: &'r [GridRow<'a>],
    size: usize,
}

/// Cuts rows with no wider gap between them into boards.
fn cut_into_boards<'r, 'a>(rows: &'r [GridRow<'a>], pieces: &mut Vec<Piece<'r, 'a>>) {
    let size = width(rows).max(1);
    // A line between boards may be drawn with the sign of an empty square.
    let is_rule = |row: &GridRow| matches!(row.only_sign(), Some('-' | '_' | '*' | '#'));
    let are_ruled = rows.len() != size
        && rows.iter().any(is_rule)
        && !rows.iter().all(is_rule)
        && rows.split(is_rule).all(|piece| piece.len() == size || piece.is_empty());
    if are_ruled {
        pieces.extend(rows.split(is_rule).filter(|rows| !rows.is_empty()).map(|rows| Piece { rows, size }));
    } else if rows.len() < 2 * size {
        pieces.extend((!rows.is_empty()).then_some(Piece { rows, size }));
    } else {
        pieces.extend(rows.chunks(size).map(|rows| Piece { rows, size }));
    }
}

impl Piece<'_, '_> {
    fn has_even_rows(&self) -> bool {
        self.rows.iter().all(|row| row.width() == self.size)
    }

    /// Whether it could be the start or the end of a board.
    fn is_fragment(&self) -> bool {
        let Some((last, above)) = self.rows.split_last() else { return false };
        let is_short = self.rows.len() < self.size || (self.rows.len() == self.size && last.width() < self.size);
        is_short && last.width() <= self.size && above.iter().all(|row| row.width() == self.size)
    }

    fn check(&self, source: &Source) -> Result<(), Malformed> {
        let Self { rows, size } = *self;
        if let Some(error) = rows.iter().find_map(|row| source.lost_byte(row.text)) {
            return Err(error);
        }
        if let Some(row) = rows.iter().find(|row| row.width() != size) {
            let place = if row.width() < size { end_of(row.text.trim_end()) } else { row.text };
            let problem = format!("expected {} in this row, found {}", counted(size, "square"), row.width());
            return Err(source.error(place, problem));
        }
        if rows.len() != size {
            let problem =
                format!("expected {} of {}, found {}", counted(size, "row"), counted(size, "square"), rows.len());
            return Err(source.error(rows[size.min(rows.len() - 1)].text, problem));
        }
        Ok(())
    }
}

fn board(source: &Source, rows: &[GridRow], legend: &Legend) -> Result<Board, Malformed> {
    let mut queens = Vec::with_capacity(rows.len());
    let mut blocked = Vec::new();
    let mut latest_empty = None;
    for (row, line) in (0..).zip(rows) {
        for (column, sign) in (0..).zip(line.signs().chars()) {
            if latest_empty == Some(sign) {
                continue;
            }
            match legend.meaning(sign) {
                Some(SignMeaning::Queen) => queens.push((row, column)),
                Some(SignMeaning::Blocked) => blocked.push((row, column)),
                Some(SignMeaning::Empty) => latest_empty = Some(sign),
                None => {
                    let place = &line.text[line.text.find(sign).unwrap_or(0)..];
                    let found = quoted(&sign.to_string());
                    return Err(source.error(
                        place,
                        format!("expected a queen (Q), an empty square (.) or a blocked one (*), found {found}"),
                    ));
                }
            }
        }
    }
    let board = Board::with_queens(rows.len() as u32, queens).and_then(|board| board.blocking(blocked));
    board.map_err(|error| source.error(rows[0].text, error))
}
