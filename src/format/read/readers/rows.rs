//! Finds the rows of grids and matrices among the runs, and reduces each cell to one sign.

use super::signs::is_empty_sign;
use crate::board::TooLarge;
use crate::format::MAX_GRID_SIZE;
use crate::format::read::text::atoms::{atoms, cells, integer, is_placeholder, is_queen_sign, truth};
use crate::format::read::text::kind::Kind;
use crate::format::read::text::runs::{Gap, Run, Runs};
use crate::format::read::text::source::Source;
use crate::format::read::{ReadError, ReadOptions};
use crate::words::commonest;

pub const BLANK: char = ' ';

/// Room for coordinates and a spreadsheet's empty columns beside the widest grid.
const WIDEST_ROW: usize = MAX_GRID_SIZE as usize + 64;

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub gap: Gap,
    /// A character for each cell.
    pub signs: String,
}

impl Row<'_> {
    pub fn width(&self) -> usize {
        self.signs.chars().count()
    }

    /// The sign, if the row has only one.
    pub fn only_sign(&self) -> Option<char> {
        self.signs.chars().next().filter(|&first| self.signs.chars().all(|sign| sign == first))
    }
}

/// Which ends of the rows carry a row number.
#[derive(Clone, Copy)]
struct Labels {
    left: bool,
    right: bool,
}

impl Labels {
    fn of(runs: &Runs) -> Self {
        let rows =
            runs.all.iter().filter(|run| matches!(run.kind, Kind::Signs | Kind::Numbers) && !is_header(run)).take(200);
        let count_up = |numbers: Vec<Option<i64>>| {
            let steps =
                numbers.windows(2).filter(|pair| pair[0].zip(pair[1]).is_some_and(|(a, b)| a.abs_diff(b) == 1)).count();
            2 * steps >= numbers.len() && numbers.iter().flatten().any(|&number| number >= 2)
        };
        let rows = rows.filter(|run| run.len >= 2 || cells(run.text).count() > 2);
        let last = |run: &Run| atoms(run.text).skip(1).last().and_then(integer);
        let left = count_up(rows.clone().map(|run| atoms(run.text).next().and_then(integer)).collect());
        Self { left, right: count_up(rows.map(last).collect()) }
    }

    fn strip<'a>(self, run: &Run<'a>) -> Vec<&'a str> {
        let mut cells: Vec<&str> = cells(run.text).take(WIDEST_ROW + 1).collect();
        let is_number = |cells: &[&str], at: &usize| integer(cells[*at]).is_some() && cells.len() > 1;
        if let Some(at) = cells.iter().position(|cell| !cell.is_empty()).filter(|at| self.left && is_number(&cells, at))
        {
            cells.drain(..=at);
        }
        if let Some(at) =
            cells.iter().rposition(|cell| !cell.is_empty()).filter(|at| self.right && is_number(&cells, at))
        {
            cells.truncate(at);
        }
        cells
    }
}

/// `0 1 2 3` or `1 2 3 4`, above or below a board.
pub fn is_header(run: &Run) -> bool {
    let mut numbers = atoms(run.text).map(integer);
    let first = numbers.next().flatten().filter(|first| matches!(first, 0 | 1));
    run.len >= 3
        && first.is_some_and(|first| numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected)))
}

fn is_bits(atom: &str) -> bool {
    atom.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// For numbers that could be a row of a matrix, how many cells there are and how many of them are not 0.
fn matrix_row(cells: &[&str]) -> Option<(usize, usize)> {
    let cells = cells.iter().filter(|cell| !cell.is_empty());
    if cells.clone().all(|cell| cell.len() >= 3 && is_bits(cell)) {
        return cells.map(|cell| (cell.len(), cell.matches('1').count())).next();
    }
    let marks = cells.clone().filter(|cell| !is_placeholder(cell) && integer(cell) != Some(0));
    let (width, count) = (cells.clone().count(), marks.clone().count());
    // Some programs number their queens.
    let is_numbered =
        count == 1 && width >= 4 && cells.clone().all(|cell| integer(cell).is_some_and(|value| value >= 0));
    (width >= 2 && (is_numbered || marks.clone().all(|cell| integer(cell) == Some(1)))).then_some((width, count))
}

/// Whether the numbers in the text are rows of a matrix, and not lists or pairs.
pub fn is_matrix(runs: &Runs) -> bool {
    let labels = Labels::of(runs);
    let numbers =
        runs.of_kind(Kind::Numbers).filter(|run| !is_header(run) && (run.len > 1 || run.text.trim().len() >= 3));
    // The start of a long file decides, so that a list of millions is not taken apart twice.
    let sample: Vec<_> =
        numbers.clone().take(2 * WIDEST_ROW).map(|run| (run, matrix_row(&labels.strip(run)))).collect();
    let rows: Vec<(usize, usize)> = sample.iter().filter_map(|&(_, row)| row).collect();
    let Some(width) = commonest(rows.iter().map(|&(width, _)| width)) else { return false };
    let (marks, first) = (rows.iter().map(|&(_, marks)| marks).sum::<usize>(), sample[0].0);
    let has_placeholders = sample.iter().any(|(run, _)| atoms(run.text).any(is_placeholder));
    let blank_rows = runs.of_kind(Kind::Signs).filter(|run| has_placeholders && run.len as usize == width).count();
    let is_square = (numbers.count() + blank_rows).is_multiple_of(width);
    match rows.len() {
        _ if 2 * rows.len() < sample.len() => false,
        // Pairs.
        _ if width == 2 => rows.len() == 2 && sample.len() == 2 && first.bracket != b'(',
        1 if first.len > 1 && atoms(first.text).all(|atom| atom.len() == width) => true,
        1 if blank_rows == 0 => width >= 16 && marks * marks == width,
        _ => is_square || marks > 0 && !has_placeholders,
    }
}

/// Whether some run is unmistakably a row of a grid.
pub fn has_grid(runs: &Runs, options: &ReadOptions) -> bool {
    let is_queen = |sign| is_queen_sign(sign) || Some(sign) == options.queen_sign;
    let has_queen = |run: &Run| {
        run.text.contains(is_queen) && cells(run.text).flat_map(|cell| cell.chars().chain([BLANK])).nth(2).is_some()
    };
    let is_patterned = |run: &Run| {
        let mut signs = atoms(run.text).flat_map(str::chars);
        signs.next().is_some_and(|first| signs.any(|sign| sign != first))
    };
    let are_rows = |pair: &[Run]| {
        pair.iter().all(|run| run.kind == Kind::Signs && is_patterned(run)) && pair[0].len == pair[1].len
    };
    runs.of_kind(Kind::Signs).any(has_queen) || runs.all.windows(2).any(are_rows)
}

/// The rows, and a remark on what was skipped.
pub fn find<'a>(
    source: &Source,
    runs: &Runs<'a>,
    is_matrix: bool,
) -> Result<(Vec<Row<'a>>, Option<String>), ReadError> {
    let labels = Labels::of(runs);
    let mut found: Vec<Vec<Row>> = Vec::with_capacity(runs.all.len());
    for run in &runs.all {
        let is_candidate = matches!(run.kind, Kind::Signs | Kind::Blanks | Kind::Numbers);
        let cells = if is_candidate { labels.strip(run) } else { Vec::new() };
        let is_row = match run.kind {
            Kind::Numbers if is_header(run) => false,
            Kind::Numbers if is_matrix => matrix_row(&cells).is_some(),
            Kind::Numbers => cells
                .iter()
                .all(|cell| cell.is_empty() || is_placeholder(cell) || cell.bytes().all(|digit| digit == b'0')),
            _ => is_candidate,
        };
        if is_row && cells.len() > WIDEST_ROW {
            TooLarge::check(run.len, MAX_GRID_SIZE, "a grid")?;
        }
        found.push(if is_row { rows_of(source, run, &cells, is_matrix)? } else { Vec::new() });
    }

    if !blanks_are_squares(found.iter().flatten()) {
        found.iter_mut().flatten().for_each(|row| row.signs.retain(|sign| sign != BLANK));
    }

    let is_stray = strays(runs, &found);
    let mut taken = Vec::new();
    let mut runs_with_rules = runs.clone();
    for (index, run) in runs_with_rules.all.iter_mut().enumerate() {
        if is_stray[index] && found[index][0].signs.chars().count() != 1 && found[index][0].only_sign().is_some()
            || is_header(run)
        {
            run.kind = Kind::Rule;
        }
    }
    let selection = runs_with_rules.select(|index, _| {
        let is_wanted = !found[index].is_empty() && !is_stray[index];
        taken.extend(is_wanted.then_some(index));
        is_wanted
    });
    let mut rows = Vec::new();
    for (run, index) in selection.runs.iter().zip(taken) {
        let mut these = std::mem::take(&mut found[index]);
        these[0].gap = if these.len() > 1 { Gap::Break } else { run.gap };
        rows.append(&mut these);
    }
    Ok((rows, selection.remark()))
}

/// Where some sign shows the empty squares, blank cells are only layout.
fn blanks_are_squares<'a>(rows: impl Iterator<Item = &'a Row<'a>> + Clone) -> bool {
    let is_mark = |sign| sign != BLANK && !is_empty_sign(sign);
    let mut marked = rows.clone().filter(|row| row.signs.contains(is_mark)).peekable();
    if marked.peek().is_some() {
        return !marked.any(|row| row.signs.contains(is_empty_sign));
    }
    rows.into_iter().any(|row| row.text.contains('|') && row.only_sign() == Some(BLANK))
}

/// For each run, whether it only looks like a row: a line of dashes between boards, `#1` above one, or some signs
/// in a line of prose.
fn strays(runs: &Runs, found: &[Vec<Row>]) -> Vec<bool> {
    let has_prose = |line: &[Run]| line.iter().any(|run| run.kind == Kind::Prose);
    let is_in_prose: Vec<bool> =
        runs.lines().flat_map(|line| std::iter::repeat_n(has_prose(line), line.len())).collect();
    let rows = found.iter().flatten();
    let patterned = rows.clone().filter(|row| row.only_sign().is_none() && !row.signs.is_empty());
    let has_queen = |row: &Row| row.signs.contains(is_queen_sign);
    let width = commonest(patterned.clone().filter(|row| has_queen(row)).map(Row::width))
        .or_else(|| commonest(patterned.clone().map(Row::width)))
        .or_else(|| commonest(rows.clone().map(Row::width)));
    let width = width.unwrap_or_default();
    let signs: std::collections::BTreeSet<char> =
        patterned.filter(|row| row.width() == width).flat_map(|row| row.signs.chars()).collect();
    let width_at = |index: usize| found.get(index).and_then(|rows| rows.first()).map(Row::width);
    let is_stray = |(index, rows): (usize, &Vec<Row>)| {
        let [row] = &rows[..] else { return false };
        let is_alone = width_at(index.wrapping_sub(1)) != Some(row.width()) && width_at(index + 1) != Some(row.width());
        match row.only_sign() {
            _ if row.signs.is_empty() => true,
            _ if has_queen(row) => false,
            Some(sign) if row.width() == width => {
                matches!(sign, '-' | '_' | '~' | '—' | '#') && !signs.is_empty() && !signs.contains(&sign)
            }
            _ if is_alone && is_in_prose[index] && row.width() != width => true,
            Some('.') => row.width() == 1 && width > 1 || is_alone && row.width().abs_diff(width) > 1,
            Some(_) => is_alone,
            None => is_alone && row.width().abs_diff(width) > 1,
        }
    };
    found.iter().enumerate().map(is_stray).collect()
}

/// The one row that some cells make, or the several when each is a row itself, as in `[.Q.., ...Q, Q..., ..Q.]`.
fn rows_of<'a>(source: &Source, run: &Run<'a>, cells: &[&'a str], is_matrix: bool) -> Result<Vec<Row<'a>>, ReadError> {
    let row = |text, signs: String| {
        let width = signs.trim_matches(BLANK).chars().count();
        TooLarge::check(width as u32, MAX_GRID_SIZE, "a grid").map(|()| Row { text, gap: Gap::SameLine, signs })
    };
    let visible: Vec<&str> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    let is_float = |cell: &str| integer(cell).is_some() && (cell.find('.') == Some(1) || cell.contains('+'));
    let is_row_itself =
        |cell: &str| cell.chars().count() > 3 && truth(cell).is_none() && !is_placeholder(cell) && !is_float(cell);
    if let [only] = visible[..]
        && truth(only).is_none()
        && !is_placeholder(only)
        && (cells.len() == 1 || is_row_itself(only))
    {
        return Ok(vec![row(only, only.to_owned())?]);
    }
    let long = visible.iter().filter(|cell| is_row_itself(cell)).count();
    if 2 * long > visible.len() || run.text.contains('/') && visible.len() > 1 {
        let width = commonest(visible.iter().map(|cell| cell.chars().count())).unwrap_or_default();
        if visible.len() + 1 < width && run.bracket == 0 && !run.text.contains('/') {
            return Err(source
                .error(visible[1], "expected one row a line; put boards below each other, not side by side")
                .into());
        }
        return Ok(visible.into_iter().map(|cell| row(cell, cell.to_owned())).collect::<Result<_, _>>()?);
    }

    let mut signs = String::new();
    cells.iter().for_each(|cell| push_cell(&mut signs, cell, is_matrix));
    let side = signs.len().isqrt();
    if is_matrix && side >= 4 && side * side == signs.len() && signs.matches('1').count() == side && signs.is_ascii() {
        return Ok((0..side)
            .map(|at| row(run.text, signs[at * side..][..side].to_owned()))
            .collect::<Result<_, _>>()?);
    }
    Ok(vec![row(run.text.trim_start_matches(' '), signs)?])
}

fn push_cell(signs: &mut String, cell: &str, is_matrix: bool) {
    let Some(first) = cell.chars().next() else { return signs.push(BLANK) };
    let unpadded = cell.trim_matches(|c: char| matches!(c, '_' | '-' | '<' | '>') || c.is_ascii_digit());
    match (truth(cell), integer(cell)) {
        (Some(false), _) | (_, Some(0)) => signs.push('0'),
        (Some(true), _) | (_, Some(1)) => signs.push('1'),
        (_, Some(_)) if is_matrix => signs.push('1'),
        _ if cell.len() > 1 && is_placeholder(cell) => signs.push('.'),
        // Wide cells: `_Q_`, `Q3`, `--`.
        _ if unpadded.chars().count() == 1 && unpadded.starts_with(is_queen_sign) => signs.push_str(unpadded),
        _ if first != '.' && cell.chars().all(|sign| sign == first) => signs.push(first),
        _ => signs.push_str(cell),
    }
}
