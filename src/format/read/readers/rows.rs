//! Finds the rows of grids and matrices among the runs.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::cells::push_rows;
use super::labels::Labels;
use crate::format::read::text::atoms::{atoms, cells, is_empty_sign, is_queen_sign};
use crate::format::read::text::chunk::{Chunk, Role};
use crate::format::read::text::kind::{Kind, is_header};
use crate::format::read::text::runs::{Gap, Run};
use crate::format::{ReadError, ReadOptions};
use crate::words::commonest;

pub const BLANK: char = ' ';

/// The signs of empty squares with which a line between boards is drawn too.
const RULE_SIGNS: [char; 5] = ['-', '_', '~', '—', '#'];

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub gap: Gap,
    /// A character for each cell.
    signs: Cow<'a, str>,
    width: usize,
    /// The index of its run.
    run: usize,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, gap: Gap, signs: impl Into<Cow<'a, str>>) -> Self {
        let signs = signs.into();
        Self { text, gap, width: signs.chars().count(), signs, run: 0 }
    }

    pub fn signs(&self) -> &str {
        &self.signs
    }

    pub fn set_signs(&mut self, signs: String) {
        self.width = signs.chars().count();
        self.signs = signs.into();
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The sign, if the row has only one.
    pub fn only_sign(&self) -> Option<char> {
        self.signs.chars().next().filter(|&first| self.signs.chars().all(|sign| sign == first))
    }

    /// Only a row that was put together from cells can have any.
    pub fn has_blanks(&self) -> bool {
        matches!(&self.signs, Cow::Owned(signs) if signs.contains(BLANK))
    }

    fn has_queen(&self) -> bool {
        self.signs.contains(is_queen_sign)
    }
}

/// Whether some run is unmistakably a row of a grid.
pub fn has_grid(chunk: &Chunk, options: &ReadOptions) -> bool {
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
    chunk.of_kind(Kind::Signs).any(has_queen) || chunk.runs.windows(2).any(are_rows)
}

/// The rows of the grids, or of the matrices.
pub fn find<'a>(chunk: &Chunk<'a>, is_matrix: bool) -> Result<Vec<Row<'a>>, ReadError> {
    let labels = Labels::of(chunk);
    let mut rows = Vec::with_capacity(chunk.runs.len());
    for (index, run) in chunk.runs.iter().enumerate() {
        let before = rows.len();
        push_rows(&mut rows, chunk.source, run, labels, is_matrix)?;
        for row in &mut rows[before..] {
            row.run = index;
        }
    }
    if rows.iter().any(Row::has_blanks) && !blanks_are_squares(&rows) {
        for row in &mut rows {
            row.set_signs(row.signs.replace(BLANK, ""));
        }
    }

    let roles = roles(chunk, &rows);
    rows.retain(|row| roles[row.run] == Role::Taken);
    let runs = chunk.select_by(|index, _| roles[index]);
    for (run, rows) in runs.iter().zip(rows.chunk_by_mut(|first, second| first.run == second.run)) {
        rows[0].gap = if rows.len() > 1 { Gap::Break } else { run.gap };
    }
    Ok(rows)
}

/// Where some sign shows the empty squares, blank cells are only layout.
fn blanks_are_squares(rows: &[Row]) -> bool {
    let is_mark = |sign| sign != BLANK && !is_empty_sign(sign);
    let mut marked = rows.iter().filter(|row| row.signs.contains(is_mark)).peekable();
    if marked.peek().is_some() {
        return !marked.any(|row| row.signs.contains(is_empty_sign));
    }
    rows.iter().any(|row| row.text.contains('|') && row.only_sign() == Some(BLANK))
}

/// What each run is. Some only look like a row: a line of dashes between boards, `#1` above one, or some signs in a
/// line of prose.
fn roles(chunk: &Chunk, rows: &[Row]) -> Vec<Role> {
    let has_prose = |line: &[Run]| line.iter().any(|run| run.kind == Kind::Prose);
    let is_in_prose: Vec<bool> =
        chunk.lines().flat_map(|line| std::iter::repeat_n(has_prose(line), line.len())).collect();
    let patterned = rows.iter().filter(|row| row.only_sign().is_none() && row.width > 0);
    let width = commonest(patterned.clone().filter(|row| row.has_queen()).map(Row::width))
        .or_else(|| commonest(patterned.clone().map(Row::width)))
        .or_else(|| commonest(rows.iter().map(Row::width)))
        .unwrap_or_default();
    let board_rows = patterned.filter(|row| row.width == width);
    let rule_signs = LazyCell::new(|| {
        let is_unused = |&sign: &char| {
            board_rows.clone().next().is_some() && !board_rows.clone().any(|row| row.signs.contains(sign))
        };
        RULE_SIGNS.into_iter().filter(is_unused).collect::<Vec<_>>()
    });
    let by_run = || rows.chunk_by(|first, second| first.run == second.run);
    let mut widths = vec![None; chunk.runs.len()];
    for rows in by_run() {
        widths[rows[0].run] = Some(rows[0].width);
    }
    let is_stray = |row: &Row| {
        if row.width == 0 || row.has_queen() {
            return row.width == 0;
        }
        let is_alone =
            [row.run.wrapping_sub(1), row.run + 1].iter().all(|&run| widths.get(run) != Some(&Some(row.width)));
        let is_far_off = row.width.abs_diff(width) > 1;
        match row.only_sign() {
            Some(sign) if row.width == width => rule_signs.contains(&sign),
            _ if is_alone && is_in_prose[row.run] && row.width != width => true,
            Some('.') => row.width == 1 && width > 1 || is_alone && is_far_off,
            Some(_) => is_alone,
            None => is_alone && is_far_off,
        }
    };

    let role_without_rows = |run: &Run| match run.kind {
        Kind::Rule | Kind::Blanks => Role::Rule,
        Kind::Numbers if is_header(run.text) => Role::Rule,
        _ => Role::Other,
    };
    let mut roles: Vec<Role> = chunk.runs.iter().map(role_without_rows).collect();
    for rows in by_run() {
        match rows {
            [row] if !is_stray(row) => roles[row.run] = Role::Taken,
            [row] if row.width != 1 && row.only_sign().is_some() => roles[row.run] = Role::Rule,
            [_] => {}
            _ => roles[rows[0].run] = Role::Taken,
        }
    }
    roles
}
