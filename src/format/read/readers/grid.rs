//! Grids and matrices: puts rows together into square boards.

use super::rows::{self, BLANK, Row};
use super::signs::{Legend, Meaning};
use crate::board::Board;
use crate::format::Form;
use crate::format::read::text::atoms::is_queen_sign;
use crate::format::read::text::runs::{Gap, Runs, divide};
use crate::format::read::text::source::{Source, end_of};
use crate::format::read::{Choice, Malformed, ReadError, ReadOptions, Reading};
use crate::words::commonest;
use crate::words::{counted, quoted};

pub fn read(source: &Source, runs: &Runs, is_matrix: bool, options: &ReadOptions) -> Result<Reading, ReadError> {
    let (mut rows, skipped) = rows::find(source, runs, is_matrix)?;
    if rows.is_empty() {
        return Err(ReadError::NoBoard);
    }
    let margins = drop_margins(&mut rows).then(|| "The blank cells around the board were left out.".to_owned());
    spread_lone_queens(source, &mut rows)?;
    let pieces = divide(&rows, |row| row.gap, |rows| rows.len() == width(rows));
    let squares: Vec<Result<&[Row], Malformed>> =
        pieces.into_iter().flat_map(|piece| cut_into_boards(source, piece)).collect();
    let legend = Legend::of(&squares.iter().flatten().copied().collect::<Vec<_>>(), options)?;
    let boards = squares.into_iter().map(|rows| board(source, rows?, &legend)).collect();

    let is_json = runs.all.iter().any(|run| matches!(run.bracket, b'"' | b'\''));
    let (form, how) = match (is_matrix, is_json) {
        (true, _) => (Form::Grid, "a matrix, with 0 for an empty square"),
        (_, true) => (Form::Json, "row strings"),
        _ => (Form::Grid, "a grid"),
    };
    let mut reading = Reading::new(Some(form), how, boards);
    let has_only_blocked = |board: &Board| board.queens().is_empty() && !board.blocked().is_empty();
    if options.queen_sign.is_none()
        && legend.remark.is_none()
        && reading.boards.iter().flatten().all(has_only_blocked)
        && reading.boards.iter().any(Result::is_ok)
    {
        reading.remarks.push("* is a blocked square.".to_owned());
        let as_queens = ReadOptions { queen_sign: Some('*'), ..*options };
        reading.alternatives.push(Choice::new("Read * as a queen", "--queen '*'", as_queens));
    }
    reading.remarks.extend(legend.remark.into_iter().chain(margins).chain(skipped));
    Ok(reading)
}

fn width(rows: &[Row]) -> usize {
    // The number of rows settles a tie.
    let widths = rows.iter().map(Row::width);
    commonest(widths.clone().chain(widths.filter(|&width| width == rows.len()).take(1))).unwrap_or(1)
}

/// In a sheet whose empty squares are blank, removes the blank rows and columns around the boards, and says if it did.
fn drop_margins(rows: &mut Vec<Row>) -> bool {
    let is_blank = |row: &Row| row.only_sign() == Some(BLANK);
    let is_framed = |row: &Row| row.text.contains(['|', '│', '[']);
    if !rows.iter().any(|row| row.signs.contains(BLANK))
        || rows.iter().all(is_blank)
        || rows.len() == width(rows) && rows.iter().any(is_framed)
    {
        return false;
    }
    let filled = rows.iter().filter(|row| !is_blank(row));
    let left = filled.clone().map(|row| row.signs.len() - row.signs.trim_start_matches(BLANK).len()).min().unwrap_or(0);
    let right = filled.clone().map(|row| row.signs.trim_end_matches(BLANK).chars().count()).max().unwrap_or(0);
    // Only boards with something in every row show where their edges are.
    let side = right.saturating_sub(left);
    let has_boards = side >= 4 && rows.split(is_blank).all(|piece| piece.len().is_multiple_of(side));
    let has_margins = has_boards && (left > 0 || rows.iter().any(|row| row.width() > right));
    if has_boards {
        rows.retain(|row| !is_blank(row));
        for row in rows {
            row.signs = row.signs.chars().chain(std::iter::repeat(BLANK)).take(right).skip(left).collect();
        }
    }
    has_margins
}

/// Turns lines that hold a queen and nothing but spaces into rows, by how far in each stands.
fn spread_lone_queens(source: &Source, rows: &mut [Row]) -> Result<(), Malformed> {
    let is_lone = |row: &Row| row.width() == 1 && row.signs.starts_with(is_queen_sign);
    if rows.len() < 2 || !rows.iter().all(is_lone) || rows[1].gap > Gap::Line {
        return Ok(());
    }
    let indents: Vec<usize> = rows.iter().map(|row| source.position(row.text).1).collect();
    let mut columns = indents.clone();
    columns.sort_unstable();
    columns.dedup();
    let is_even = columns.windows(3).all(|three| three[1] - three[0] == three[2] - three[1]);
    if columns.len() < 4
        || columns.len() > crate::format::MAX_GRID_SIZE as usize
        || !is_even
        || !rows.len().is_multiple_of(columns.len())
    {
        return Err(source.error(rows[0].text, "expected a sign for each empty square, such as a dot"));
    }
    for (row, indent) in rows.iter_mut().zip(indents) {
        row.signs = columns.iter().map(|&column| if column == indent { 'Q' } else { '.' }).collect();
    }
    Ok(())
}

/// Cuts rows with no telling gap between them into boards.
fn cut_into_boards<'r, 'a>(source: &Source, rows: &'r [Row<'a>]) -> Vec<Result<&'r [Row<'a>], Malformed>> {
    if let Some(error) = rows.iter().find_map(|row| source.lost_byte(row.text)) {
        return vec![Err(error)];
    }
    let size = width(rows);
    // A line between boards may be drawn with the sign of an empty square.
    let is_rule = |row: &Row| matches!(row.only_sign(), Some('-' | '_' | '*' | '#'));
    let rules = rows.iter().filter(|row| is_rule(row)).count();
    let are_ruled = rules > 0
        && rules < rows.len()
        && rows.len() != size
        && rows.split(is_rule).all(|piece| piece.len() == size || piece.is_empty());
    if are_ruled {
        return rows
            .split(is_rule)
            .filter(|piece| !piece.is_empty())
            .map(|piece| square(source, piece, size))
            .collect();
    }
    if !rows.len().is_multiple_of(size) && rows.len() < 2 * size {
        return vec![square(source, rows, size)];
    }
    rows.chunks(size).map(|piece| square(source, piece, size)).collect()
}

fn square<'r, 'a>(source: &Source, rows: &'r [Row<'a>], size: usize) -> Result<&'r [Row<'a>], Malformed> {
    if let Some(row) = rows.iter().find(|row| row.width() != size) {
        let place = if row.width() < size { end_of(row.text.trim_end()) } else { row.text };
        return Err(
            source.error(place, format!("expected {} in this row, found {}", counted(size, "square"), row.width()))
        );
    }
    if rows.len() != size {
        let problem = format!("expected {} of {}, found {}", counted(size, "row"), counted(size, "square"), rows.len());
        return Err(source.error(rows[size.min(rows.len() - 1)].text, problem));
    }
    Ok(rows)
}

fn board(source: &Source, rows: &[Row], legend: &Legend) -> Result<Board, Malformed> {
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (row, line) in (0..).zip(rows) {
        for (column, sign) in (0..).zip(line.signs.chars()) {
            match legend.meaning(sign) {
                Some(Meaning::Queen) => queens.push((row, column)),
                Some(Meaning::Blocked) => blocked.push((row, column)),
                Some(Meaning::Empty) => {}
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
