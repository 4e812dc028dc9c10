//! The tokeniser under every reader but RON's and Essence's. It cuts text into runs of atoms, at line ends, brackets,
//! quotes and colons, and notes how far apart they stand.

use super::atoms::atoms;
use super::kind::{self, Context, RunKind};
use super::prompt;
use super::source::{MAX_DEPTH, Source, has_byte, span};
use crate::board::Board;
use crate::format::Malformed;

/// Only a board with a run for each queen has more before it ends. Its further runs are joined, to save memory.
const MAX_SEPARATE_RUNS: usize = 1 << 18;

/// This many differ from their neighbours, as labels and pairs do, before the text is taken to run on without end.
const MAX_RUNS: usize = 2_000_000;

/// The longest list, with some words around it.
const MAX_ATOMS: usize = Board::MAX_SIZE as usize + 100;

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
    pub kind: RunKind,
    /// What stands between this run and the one before.
    pub gap: Gap,
    /// The innermost bracket or quote around it.
    pub bracket: Option<u8>,
    /// The same for all the runs of a line.
    pub line: u32,
    /// How many atoms it has, or each of its parts if it is joined from several.
    pub len: u32,
    pub(super) depth: u8,
    /// The least depth since the run before.
    pub(super) floor: u8,
}

impl<'a> Run<'a> {
    /// The runs that it is joined from, which is nearly always itself alone.
    pub fn parts(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let Self { text, len, .. } = *self;
        let mut atoms = atoms(text);
        std::iter::from_fn(move || {
            let first = atoms.next()?;
            Some(span(text, first, atoms.by_ref().take(len as usize - 1).last().unwrap_or(first)))
        })
    }

    /// Whether it may name the next queen of the same board as `earlier`.
    fn continues(&self, earlier: &Self) -> bool {
        let is_alike = (self.kind, self.len, self.bracket) == (earlier.kind, earlier.len, earlier.bracket);
        is_alike && self.gap <= Gap::Line && self.kind != RunKind::Signs
    }

    /// Whether no bracket opens or closes between `earlier`, the run before, and this one.
    pub fn is_in_brackets_of(&self, earlier: &Self) -> bool {
        self.depth == earlier.depth && self.floor == self.depth
    }
}

/// A bracket that is still open where the text ends.
#[derive(Clone, Copy)]
pub struct Unclosed<'a> {
    pub bracket: &'a str,
    /// Whether the brackets of the last run are among those that never close.
    pub ends_inside_run: bool,
}

pub struct Tokeniser<'a> {
    source: &'a Source<'a>,
    /// The runs that are cut and not yet read.
    pub runs: Vec<Run<'a>>,
    /// How many runs were joined to one of those.
    pub joined: usize,
    open: Vec<&'a str>,
    gap: Gap,
    floor: usize,
    line: u32,
    /// Where the run that is not yet cut starts.
    start: usize,
    at: usize,
    line_start: usize,
    /// Where the latest `[Q]` or `[ ]` ends.
    cell_end: Option<usize>,
    /// A run that is too long for any board, and so is not looked at.
    endless_run: Option<&'a str>,
    is_finished: bool,
}

impl<'a> Tokeniser<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            runs: Vec::new(),
            joined: 0,
            open: Vec::new(),
            gap: Gap::Break,
            floor: 0,
            line: 1,
            start: 0,
            at: 0,
            line_start: 0,
            cell_end: None,
            endless_run: None,
            is_finished: false,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The outermost bracket that never closes, unless the text ends in prose.
    pub fn unclosed(&self) -> Option<Unclosed<'a>> {
        let last = self.runs.last().filter(|run| self.is_finished && run.kind != RunKind::Prose)?;
        Some(Unclosed { bracket: self.open.first()?, ends_inside_run: self.floor == last.depth.into() })
    }

    /// Goes on until it holds `max_runs`, or several that span `max_bytes`, or the text ends.
    pub fn fill(&mut self, max_runs: usize, max_bytes: usize) -> Result<(), Malformed> {
        let text = self.text();
        let end = self.runs.first().map_or(self.at, |run| self.source.offset(run.text)) + max_bytes;
        while self.runs.len() + self.joined < max_runs && (self.at < end || self.runs.len() < 2) && !self.is_finished {
            if self.runs.len() > MAX_RUNS {
                return Err(self.source.endless(self.runs[0].text, MAX_RUNS as u32));
            }
            let Some(skipped) = text.as_bytes()[self.at..].iter().position(|&byte| may_end_run(byte)) else {
                self.at = text.len();
                self.cut_line_end(&text[self.start..]);
                self.close_stray_brackets();
                self.is_finished = true;
                break;
            };
            self.at += skipped;
            self.at = self.take_sign()?;
        }
        self.endless_run.map_or(Ok(()), |run| Err(self.source.endless(run, Board::MAX_SIZE)))
    }

    /// Lets go of the runs that start before `offset`, and returns whether there were any.
    pub fn drop_runs_before(&mut self, offset: usize) -> bool {
        let done = self.runs.partition_point(|run| self.source.offset(run.text) < offset);
        self.runs.drain(..done);
        if done > 0 && self.joined > 0 {
            self.joined = self.runs.iter().map(|run| run.parts().skip(1).count()).sum();
        }
        done > 0
    }

    fn text(&self) -> &'a str {
        &self.source.text
    }

    /// Acts on the sign that it stands on, and returns where to go on.
    fn take_sign(&mut self) -> Result<usize, Malformed> {
        let text = self.text();
        let before = &text[self.start..self.at];
        let mut end = self.at + 1;
        match text.as_bytes()[self.at] {
            b'\n' => {
                self.end_line(before);
                return Ok(end);
            }
            b'[' | b'(' | b'{' => return self.open_bracket(before),
            b'"' | b'\'' => return Ok(self.take_string(before)),
            b']' | b')' | b'}' => {
                self.cut(before, self.open.is_empty());
                self.close();
            }
            b':' | b'=' => {
                self.cut(before, true);
                end += usize::from(text[end..].starts_with('>'));
            }
            b'>' if before.ends_with('-') => self.cut(before.trim_end_matches('-'), true),
            _ => return Ok(end),
        }
        self.start = end;
        Ok(end)
    }

    fn end_line(&mut self, before: &'a str) {
        let line = self.text()[self.line_start..self.at].trim_ascii();
        // Inside brackets, a comma carries a run over to the next line.
        let carries_on = !self.open.is_empty() && line.ends_with(',') && before.trim_ascii().len() > 1;
        if !carries_on {
            self.cut_line_end(before);
            self.close_stray_brackets();
            self.start = self.at + 1;
            let gap = if line.is_empty() && self.gap == Gap::BlankLine {
                Gap::BlankLines
            } else if line.is_empty() {
                Gap::BlankLine
            } else if line.starts_with("==") {
                Gap::Rule
            } else {
                Gap::Line
            };
            self.gap = self.gap.max(gap);
        }
        self.line_start = self.at + 1;
        self.line += 1;
    }

    /// Cuts the last piece of a line, which may be a prompt and the start of the answer.
    fn cut_line_end(&mut self, text: &'a str) {
        let may_have_prompt = has_byte(text, |byte| (byte == b'>') | (byte >= b'a'));
        let next_line = || self.text()[self.at..].lines().nth(1).unwrap_or_default();
        if may_have_prompt && let Some((prompt, answer)) = prompt::split(text, next_line()) {
            self.cut(prompt, true);
            self.cut(answer, false);
        } else {
            self.cut(text, false);
        }
    }

    /// A sentence may leave a bracket open, as `No luck :(` does. A call such as `array(` means to, and numbers at the
    /// very end were cut off.
    fn close_stray_brackets(&mut self) {
        let is_in_numbers = self.runs.last().is_some_and(|run| run.kind == RunKind::Numbers && run.bracket.is_some());
        if is_in_numbers && self.floor == self.open.len() && self.text()[self.at..].trim_ascii_start().is_empty() {
            return;
        }
        while let Some(&bracket) = self.open.last() {
            let offset = self.source.offset(bracket);
            let is_call = self.text()[..offset].ends_with(char::is_alphanumeric);
            let mut on_line = self.runs.iter().rev().take_while(|run| run.line == self.line);
            if bracket != "(" || offset < self.line_start || is_call || !on_line.any(|run| run.kind == RunKind::Prose) {
                return;
            }
            self.close();
        }
    }

    fn open_bracket(&mut self, before: &'a str) -> Result<usize, Malformed> {
        let text = self.text();
        let rest = &text[self.at..];
        if let Some(len) = wrapped_cell(rest) {
            let follows_cell =
                self.cell_end.is_some_and(|end| self.at - end <= 1 && !text[end..self.at].contains([',', '\n']));
            let after = &rest[len..];
            if follows_cell || wrapped_cell(after.strip_prefix(' ').unwrap_or(after)).is_some() {
                self.cell_end = Some(self.at + len);
                return Ok(self.at + len);
            }
        }
        if self.open.len() == MAX_DEPTH {
            return Err(self.source.too_deep(rest));
        }
        self.cut(before, true);
        self.open.push(&rest[..1]);
        self.start = self.at + 1;
        Ok(self.start)
    }

    fn take_string(&mut self, before: &'a str) -> usize {
        let (quote, rest) = self.text()[self.at..].split_at(1);
        let is_apostrophe = before.ends_with(|c: char| c.is_ascii_alphanumeric());
        if is_apostrophe {
            return self.at + 1;
        }
        let len = rest.bytes().position(|byte| byte == quote.as_bytes()[0] || byte == b'\n');
        let Some(len) = len.filter(|&len| rest[len..].starts_with(quote)) else { return self.at + 1 };
        let inside = &rest[..len];
        let end = self.at + len + 2;
        if !kind::is_one_cell(inside) {
            self.cut(before, true);
            self.open.push(quote);
            // A string may hold a whole board, with its line ends spelt out.
            if inside.contains('\\') {
                for row in inside.split("\\n") {
                    self.cut(row, false);
                }
            } else {
                self.cut(inside, false);
            }
            self.close();
            self.start = end;
        }
        end
    }

    fn cut(&mut self, text: &'a str, is_label: bool) {
        if text.len() > " 10000000,".len() * MAX_ATOMS && atoms(text).nth(MAX_ATOMS).is_some() {
            self.endless_run = self.endless_run.or(Some(text));
            return;
        }
        // Commas between brackets are no cells; a spreadsheet's row of them is.
        let is_whole_line = self.open.is_empty() && self.gap > Gap::SameLine;
        let depth = self.open.len();
        let bracket = self.open.last().map(|bracket| bracket.as_bytes()[0]);
        let context = Context { is_label, is_whole_line, is_in_list: bracket == Some(b'[') };
        let Some((text, kind, len)) = kind::classify(text, context) else { return };
        let floor = self.floor as u8;
        let run = Run { text, kind, gap: self.gap, bracket, line: self.line, len, depth: depth as u8, floor };
        let is_crowded = self.runs.len() >= MAX_SEPARATE_RUNS;
        match self.runs.last_mut() {
            Some(last) if is_crowded && run.continues(last) => {
                last.text = self.source.span(last.text, text);
                self.joined += 1;
            }
            _ => self.runs.push(run),
        }
        self.gap = Gap::SameLine;
        self.floor = depth;
    }

    fn close(&mut self) {
        self.open.pop();
        self.floor = self.floor.min(self.open.len());
    }
}

fn may_end_run(byte: u8) -> bool {
    matches!(byte, b'\n' | b'[' | b'(' | b'{' | b']' | b')' | b'}' | b'"' | b'\'' | b':' | b'=' | b'>')
}

/// The length of `[Q]` or `[ ]` at the start of `text`.
fn wrapped_cell(text: &str) -> Option<usize> {
    /// A sign with a space on each side, and the closing bracket.
    const LONGEST: usize = 4;
    let inside = text.strip_prefix(['[', '('])?;
    let (len, _) = inside.char_indices().take(LONGEST).find(|(_, c)| matches!(c, ']' | ')'))?;
    (len > 0 && inside[..len].trim_matches(' ').chars().count() <= 1 && !inside[..len].contains(['[', '(', '\n']))
        .then_some(len + 2)
}
