//! Finds the rows of grids and matrices among the runs.

use super::cells::push_rows;
use super::labels::Labels;
use super::row::{BLANK, GridRow};
use crate::format::read::text::atoms::{atoms, cells, is_empty_sign, is_queen_sign};
use crate::format::read::text::chunk::{Chunk, RunRole};
use crate::format::read::text::kind::{RunKind, is_header};
use crate::format::read::text::runs::{Gap, Run};
use crate::format::read::text::source::LOST_BYTE;
use crate::format::{ReadError, ReadOptions};
use crate::words::commonest;

/// The signs of empty squares with which a line between boards is drawn too.
const RULE_SIGNS: [char; 5] = ['-', '_', '~', '—', '#'];

/// Enough rows to show which signs the boards are drawn with.
const SAMPLE_ROWS: usize = 256;

/// A blank line or a piece of a frame may stand between two rows.
const MAX_LINES_BETWEEN_ROWS: u32 = 2;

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
        pair.iter().all(|run| run.kind == RunKind::Signs && is_patterned(run)) && pair[0].len == pair[1].len
    };
    chunk.of_kind(RunKind::Signs).any(has_queen) || chunk.runs.windows(2).any(are_rows)
}

/// The rows of the grids, or of the matrices.
pub fn find<'a>(chunk: &Chunk<'a>, is_matrix: bool) -> Result<Vec<GridRow<'a>>, ReadError> {
    let labels = Labels::of(chunk);
    let mut rows = Vec::with_capacity(chunk.runs.len());
    for (index, run) in chunk.runs.iter().enumerate() {
        let before = rows.len();
        push_rows(&mut rows, chunk.source, run, labels, is_matrix)?;
        for row in &mut rows[before..] {
            row.run = index;
        }
    }
    if rows.iter().any(GridRow::has_blanks) && !blanks_are_squares(&rows) {
        for row in &mut rows {
            row.set_signs(row.signs().replace(BLANK, ""));
        }
    }

    let roles = roles(chunk, &rows);
    rows.retain(|row| roles[row.run] == RunRole::Taken);
    let runs = chunk.select_by(|index, _| roles[index]);
    for (run, rows) in runs.iter().zip(rows.chunk_by_mut(|first, second| first.run == second.run)) {
        rows[0].gap = if rows.len() > 1 { Gap::Break } else { run.gap };
    }
    Ok(rows)
}

/// Where some sign shows the empty squares of most rows, blank cells are only layout.
fn blanks_are_squares(rows: &[GridRow]) -> bool {
    let is_mark = |sign| sign != BLANK && !is_empty_sign(sign);
    let marked = rows.iter().filter(|row| row.signs().contains(is_mark));
    let with_empty_sign = marked.clone().filter(|row| row.signs().contains(is_empty_sign)).count();
    match marked.count() {
        0 => rows.iter().any(|row| row.text.contains('|') && row.only_sign() == Some(BLANK)),
        count => 2 * with_empty_sign < count,
    }
}

/// The width and the signs that the rows of the boards have in common.
struct GridStyle {
    width: usize,
    signs: Vec<char>,
}

impl GridStyle {
    fn of(rows: &[GridRow]) -> Self {
        let rows = rows.iter().filter(|row| row.width() > 0).take(SAMPLE_ROWS);
        let patterned = rows.clone().filter(|row| row.only_sign().is_none());
        // A stray Q, as in `./q`, does not outvote the rows of a board that has none.
        let votes =
            patterned.clone().flat_map(|row| std::iter::repeat_n(row.width(), 1 + usize::from(row.has_queen())));
        let width = commonest(votes).or_else(|| commonest(rows.map(GridRow::width))).unwrap_or_default();

        let sample: Vec<&GridRow> = patterned.filter(|row| row.width() == width).collect();
        let mut signs: Vec<char> = sample.iter().flat_map(|row| row.signs().chars()).collect();
        signs.sort_unstable();
        signs.dedup();
        let is_shared =
            |sign: char| sample.iter().filter(|row| row.signs().contains(sign)).count() > (sample.len() / 3).max(1);
        if signs.iter().copied().any(is_shared) {
            signs.retain(|&sign| is_shared(sign));
        }
        Self { width, signs }
    }

    /// With no patterned row to go by, any sign may be a board's.
    fn has(&self, sign: char) -> bool {
        self.signs.is_empty() || self.signs.contains(&sign)
    }

    /// Whether most signs of a row could be a board's, so that the others are slips.
    fn suits(&self, row: &GridRow) -> bool {
        let is_known =
            |&sign: &char| self.has(sign) || is_queen_sign(sign) || sign == LOST_BYTE || (sign == '*' && self.has('.'));
        (row.width() == self.width && row.has_queen())
            || 2 * row.signs().chars().filter(is_known).count() >= row.width()
    }

    /// Whether a row is a part of some board, given its `neighbours` and whether its line has words too.
    fn takes(&self, row: &GridRow, neighbours: [Option<&GridRow>; 2], is_in_prose: bool) -> bool {
        if row.width() == 0 {
            return false;
        }
        let mut neighbours = neighbours.into_iter().flatten();
        if row.width() == self.width {
            return match row.only_sign() {
                Some(sign) if !row.has_queen() && !is_in_prose => self.has(sign) || !RULE_SIGNS.contains(&sign),
                _ => self.suits(row),
            };
        }
        let is_patterned = |row: &GridRow| row.only_sign().is_none();
        let is_of_other_size = neighbours.clone().any(|other| other.width() == row.width() && is_patterned(other));
        if is_of_other_size {
            return self.suits(row) && (row.has_queen() || !is_in_prose);
        }
        // A row of the wrong length has the board's signs, and stands among its rows.
        let has_own_signs = row.signs().chars().all(|sign| self.has(sign) || matches!(sign, BLANK | LOST_BYTE));
        let is_rule = row.only_sign().is_some_and(|sign| RULE_SIGNS.contains(&sign));
        let is_near = row.has_queen() || (row.width().abs_diff(self.width) == 1 && !is_rule);
        let is_among_rows = neighbours.any(|other| other.width() == self.width || other.has_queen());
        has_own_signs && is_near && is_among_rows && !is_in_prose
    }
}

/// What each run is. Some only look like a row: a line of dashes between boards, `#1` above one, a shell's prompt, or
/// some signs in a line of prose.
fn roles(chunk: &Chunk, rows: &[GridRow]) -> Vec<RunRole> {
    let has_prose = |line: &[Run]| line.iter().any(|run| run.kind == RunKind::Prose);
    let is_in_prose: Vec<bool> =
        chunk.lines().flat_map(|line| std::iter::repeat_n(has_prose(line), line.len())).collect();
    let role_without_rows = |run: &Run| match run.kind {
        RunKind::Rule | RunKind::Blanks => RunRole::Rule,
        RunKind::Numbers if is_header(run.text) => RunRole::Rule,
        _ => RunRole::Other,
    };
    let mut roles: Vec<RunRole> = chunk.runs.iter().map(role_without_rows).collect();
    let style = GridStyle::of(rows);
    for (index, row) in rows.iter().enumerate() {
        // Nearly every row of a long output ends here.
        if row.width() == style.width && row.signs().as_bytes().contains(&b'Q') {
            roles[row.run] = RunRole::Taken;
            continue;
        }
        let is_close =
            |other: &&GridRow| chunk.runs[other.run].line.abs_diff(chunk.runs[row.run].line) <= MAX_LINES_BETWEEN_ROWS;
        let neighbours = [index.wrapping_sub(1), index + 1].map(|other| rows.get(other).filter(is_close));
        if style.takes(row, neighbours, is_in_prose[row.run]) {
            roles[row.run] = RunRole::Taken;
        } else if roles[row.run] != RunRole::Taken && row.width() > 1 && row.only_sign().is_some() {
            roles[row.run] = RunRole::Rule;
        }
    }
    roles
}
