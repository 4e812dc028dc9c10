//! The tokeniser under every reader but RON's and Essence's. It cuts text into runs of atoms, at line ends, brackets,
//! quotes and colons, and notes how far apart they stand. It knows no form.

use super::kind::{self, Kind};
use super::source::{MAX_DEPTH, Source};
use crate::report::Malformed;

/// How much stands between two runs, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    SameLine,
    Line,
    /// A line of dashes or a piece of a frame.
    Rule,
    BlankLine,
    BlankLines,
    /// A line of other text, or the end of an enclosing bracket.
    Break,
}

#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// What stands between this run and the one before.
    pub gap: Gap,
    /// The innermost bracket or quote around it, or 0.
    pub bracket: u8,
    pub line: u32,
    /// How many atoms it has.
    pub len: u32,
    depth: u8,
    /// The least depth since the run before.
    floor: u8,
}

impl Run<'_> {
    /// Whether no bracket opens or closes between `earlier`, the run before, and this one.
    pub fn is_in_brackets_of(&self, earlier: &Self) -> bool {
        self.depth == earlier.depth && self.floor == self.depth
    }
}

#[derive(Clone)]
pub struct Runs<'a> {
    pub all: Vec<Run<'a>>,
    /// The outermost bracket that never closes.
    pub unclosed: Option<&'a str>,
    /// Whether the brackets of the last run are among those that never close.
    pub ends_inside_run: bool,
}

/// The runs that a reader took, and the lines of text that it passed over.
pub struct Selection<'a> {
    /// Each with the whole gap since the last one taken.
    pub runs: Vec<Run<'a>>,
    pub skipped_lines: usize,
    pub first_skipped_line: u32,
}

struct Cutter<'a> {
    runs: Vec<Run<'a>>,
    open: Vec<&'a str>,
    gap: Gap,
    floor: usize,
    line: u32,
}

impl<'a> Cutter<'a> {
    fn cut(&mut self, text: &'a str, is_label: bool) {
        // Commas between brackets are no cells; a spreadsheet's row of them is.
        let is_whole_line = self.open.is_empty() && self.gap > Gap::SameLine;
        let (depth, bracket) = (self.open.len(), self.open.last().map_or(0, |bracket| bracket.as_bytes()[0]));
        let Some((text, kind, len)) = kind::classify(text, is_label, is_whole_line, bracket == b'[') else { return };
        let (gap, line) = (self.gap, self.line);
        self.runs.push(Run { text, kind, gap, bracket, line, len, depth: depth as u8, floor: self.floor as u8 });
        (self.gap, self.floor) = (Gap::SameLine, depth);
    }

    fn close(&mut self) {
        self.open.pop();
        self.floor = self.floor.min(self.open.len());
    }
}

pub fn cut<'a>(source: &'a Source) -> Result<Runs<'a>, Malformed> {
    let (text, bytes) = (&*source.text, source.text.as_bytes());
    let mut cutter = Cutter { runs: Vec::new(), open: Vec::new(), gap: Gap::Break, floor: 0, line: 1 };
    let (mut start, mut at, mut line_start, mut cell_end) = (0, 0, 0, None);
    while at < bytes.len() {
        let (before, mut end) = (&text.as_bytes()[start..at], at + 1);
        match bytes[at] {
            b'\n' => {
                let line = text[line_start..at].trim();
                // Inside brackets, a comma carries a run over to the next line.
                let carries_on = !cutter.open.is_empty() && line.ends_with(',') && before.trim_ascii().len() > 1;
                if !carries_on {
                    cutter.cut(&text[start..at], false);
                    start = end;
                    cutter.gap = cutter.gap.max(match cutter.gap {
                        Gap::BlankLine if line.is_empty() => Gap::BlankLines,
                        _ if line.is_empty() => Gap::BlankLine,
                        _ if line.starts_with("==") => Gap::Rule,
                        _ => Gap::Line,
                    });
                }
                (line_start, cutter.line) = (end, cutter.line + 1);
            }
            b'[' | b'(' | b'{' => {
                let follows_cell = cell_end
                    .is_some_and(|cell_end| text[cell_end..at].len() <= 1 && !text[cell_end..at].contains([',', '\n']));
                let precedes_cell = |len: &usize| {
                    wrapped_cell(text[at + len..].strip_prefix(' ').unwrap_or(&text[at + len..])).is_some()
                };
                if let Some(len) = wrapped_cell(&text[at..]).filter(|len| follows_cell || precedes_cell(len)) {
                    (end, cell_end) = (at + len, Some(at + len));
                } else if cutter.open.len() == MAX_DEPTH {
                    return Err(source.too_deep(&text[at..]));
                } else {
                    cutter.cut(&text[start..at], true);
                    cutter.open.push(&text[at..end]);
                    start = end;
                }
            }
            b']' | b')' | b'}' => {
                cutter.cut(&text[start..at], cutter.open.is_empty());
                cutter.close();
                start = end;
            }
            quote @ (b'"' | b'\'') if !before.last().is_some_and(u8::is_ascii_alphanumeric) => {
                if let Some(len) = bytes[end..]
                    .iter()
                    .position(|&byte| byte == quote || byte == b'\n')
                    .filter(|len| bytes[end + len] == quote)
                {
                    let inside = &text[end..end + len];
                    end += len + 1;
                    if !kind::is_one_cell(inside) {
                        cutter.cut(&text[start..at], true);
                        cutter.open.push(&text[at..=at]);
                        // A string may hold a whole board, with its line ends spelt out.
                        inside.split("\\n").for_each(|row| cutter.cut(row, false));
                        cutter.close();
                        start = end;
                    }
                }
            }
            b':' | b'=' => {
                cutter.cut(&text[start..at], true);
                end += usize::from(bytes.get(end) == Some(&b'>'));
                start = end;
            }
            b'>' if before.ends_with(b"-") => {
                cutter.cut(text[start..at].trim_end_matches('-'), true);
                start = end;
            }
            _ => {}
        }
        at = end;
    }
    cutter.cut(&text[start..], false);
    let ends_inside_run = cutter.runs.last().is_some_and(|run| cutter.floor == run.depth.into());
    Ok(Runs { all: cutter.runs, unclosed: cutter.open.first().copied(), ends_inside_run })
}

/// The length of `[Q]` or `[ ]` at the start of `text`.
fn wrapped_cell(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(['[', '('])?;
    let (len, _) = inside.char_indices().take(4).find(|(_, c)| matches!(c, ']' | ')'))?;
    (len > 0 && inside[..len].trim_matches(' ').chars().count() <= 1 && !inside[..len].contains(['[', '(', '\n']))
        .then_some(len + 2)
}

impl<'a> Runs<'a> {
    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Run<'a>> + Clone {
        self.all.iter().filter(move |run| run.kind == kind)
    }

    /// The runs of each line.
    pub fn lines(&self) -> impl Iterator<Item = &[Run<'a>]> + Clone {
        self.all.chunk_by(|first, second| first.line == second.line)
    }

    /// Takes the runs for which `is_wanted` holds, given each run's index.
    pub fn select(&self, mut is_wanted: impl FnMut(usize, &Run<'a>) -> bool) -> Selection<'a> {
        let mut selection = Selection { runs: Vec::new(), skipped_lines: 0, first_skipped_line: 0 };
        let (mut gap, mut floor) = (Gap::Break, 0);
        let mut index = 0;
        for line in self.lines() {
            let taken_before = selection.runs.len();
            for run in line {
                (gap, floor) = (gap.max(run.gap), run.floor.min(floor));
                if is_wanted(index, run) {
                    let has_left_group = selection.runs.last().is_some_and(|last| last.depth >= floor + 2);
                    selection.runs.push(Run { gap: if has_left_group { Gap::Break } else { gap }, ..*run });
                    (gap, floor) = (Gap::SameLine, run.depth);
                }
                index += 1;
            }
            if selection.runs.len() > taken_before {
                continue;
            }
            if line.iter().all(|run| matches!(run.kind, Kind::Rule | Kind::Blanks)) {
                gap = gap.max(Gap::Rule);
            } else {
                gap = Gap::Break;
                selection.skipped_lines += 1;
                if selection.skipped_lines == 1 {
                    selection.first_skipped_line = line[0].line;
                }
            }
        }
        selection
    }
}

impl Selection<'_> {
    /// Tells of the skipped lines, so that a board mistaken for prose does not vanish without a word.
    pub fn remark(&self) -> Option<String> {
        let first = self.first_skipped_line;
        match self.skipped_lines {
            0 => None,
            1 => Some(format!("Line {first} is other text, and was skipped.")),
            lines => Some(format!("Skipped {} lines of other text, from line {first}.", crate::words::grouped(lines))),
        }
    }
}

/// Cuts `items` at its widest gaps, and the pieces likewise, until each `is_whole` or has no gap wider than the rest.
pub fn divide<T>(items: &[T], gap: impl Fn(&T) -> Gap + Copy, is_whole: impl Fn(&[T]) -> bool + Copy) -> Vec<&[T]> {
    let gaps = items.iter().skip(1).map(gap);
    let widest = gaps.clone().max().unwrap_or(Gap::SameLine);
    if gaps.min().is_none_or(|narrowest| narrowest == widest) || widest < Gap::Break && is_whole(items) {
        return vec![items];
    }
    items.chunk_by(|_, next| gap(next) < widest).flat_map(|piece| divide(piece, gap, is_whole)).collect()
}
