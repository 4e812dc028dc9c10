//! A stretch of the text with its runs. Most files are one chunk, and a long one is read a chunk at a time.

use super::MIN_BOARD_SIZE;
use super::kind::RunKind;
use super::runs::{Gap, Run};
use super::source::Source;

#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    pub source: &'a Source<'a>,
    pub text: &'a str,
    pub runs: &'a [Run<'a>],
    /// The first runs of the whole text, where a table has its heading.
    pub opening: &'a [Run<'a>],
    /// Whether no board has been read before it.
    pub is_first: bool,
    /// Whether it reaches the end of the text. If not, its last board may be only a part of one.
    pub is_last: bool,
    /// Only lists of this shape are read.
    pub list_shape: Option<ListShape>,
}

impl<'a> Chunk<'a> {
    pub fn of_kind(&self, kind: RunKind) -> impl Iterator<Item = &'a Run<'a>> + Clone + use<'a> {
        self.runs.iter().filter(move |run| run.kind == kind)
    }

    pub fn has(&self, kind: RunKind) -> bool {
        self.of_kind(kind).next().is_some()
    }

    /// The runs of each line.
    pub fn lines(&self) -> impl Iterator<Item = &'a [Run<'a>]> + Clone + use<'a> {
        self.runs.chunk_by(|first, second| first.line == second.line)
    }

    /// The runs for which `is_wanted` holds, given each run's index. Each has the whole gap since the last one taken.
    pub fn select(&self, mut is_wanted: impl FnMut(usize, &Run<'a>) -> bool) -> Vec<Run<'a>> {
        self.select_by(|index, run| match run.kind {
            _ if is_wanted(index, run) => RunRole::Taken,
            RunKind::Rule | RunKind::Blanks => RunRole::Rule,
            _ => RunRole::Other,
        })
    }

    /// Like [`Self::select`], for a reader that knows better which runs are only lines between boards.
    pub fn select_by(&self, mut role: impl FnMut(usize, &Run<'a>) -> RunRole) -> Vec<Run<'a>> {
        let mut taken: Vec<Run> = Vec::new();
        let mut gap = Gap::Break;
        let mut floor = 0;
        let mut index = 0;
        for line in self.lines() {
            let taken_before = taken.len();
            let mut gap_if_skipped = Gap::Rule;
            for run in line {
                gap = gap.max(run.gap);
                floor = run.floor.min(floor);
                match role(index, run) {
                    RunRole::Taken => {
                        let has_left_group = taken.last().is_some_and(|last| last.depth >= floor + 2);
                        taken.push(Run { gap: if has_left_group { Gap::Break } else { gap }, ..*run });
                        gap = Gap::SameLine;
                        floor = run.depth;
                    }
                    RunRole::Rule => {}
                    RunRole::Other => gap_if_skipped = Gap::Break,
                }
                index += 1;
            }
            if taken.len() == taken_before {
                gap = gap.max(gap_if_skipped);
            }
        }
        taken
    }
}

/// What stands around a list, and between its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListShape {
    bracket: Option<u8>,
    has_commas: bool,
}

impl ListShape {
    pub fn of(run: &Run) -> Self {
        Self { bracket: run.bracket, has_commas: run.text.trim_matches([' ', ',']).contains(',') }
    }

    /// The shapes of a chunk's lists, each once.
    pub fn all_in(chunk: &Chunk) -> Vec<Self> {
        let mut shapes = Vec::new();
        for shape in chunk.of_kind(RunKind::Numbers).filter(|run| run.len as usize >= MIN_BOARD_SIZE).map(Self::of) {
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes
    }
}

/// What a run is to a reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunRole {
    Taken,
    /// A line between rows or boards.
    Rule,
    Other,
}

/// Cuts `items` at its widest gaps, and the pieces likewise, until each `is_whole` or has no gap wider than the rest.
pub fn divide<T>(items: &[T], gap: impl Fn(&T) -> Gap + Copy, is_whole: impl Fn(&[T]) -> bool + Copy) -> Vec<&[T]> {
    let gaps = items.iter().skip(1).map(gap);
    let widest = gaps.clone().max().unwrap_or(Gap::SameLine);
    if gaps.min().is_none_or(|narrowest| narrowest == widest) || (widest < Gap::Break && is_whole(items)) {
        return vec![items];
    }
    items.chunk_by(|_, next| gap(next) < widest).flat_map(|piece| divide(piece, gap, is_whole)).collect()
}
