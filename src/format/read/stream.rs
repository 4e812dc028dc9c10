//! Reads a text a chunk at a time, so that memory does not grow with the number of boards.
//!
//! The first chunk chooses the reader and settles what the text leaves open. The last board of a chunk may be cut
//! in two, so it is held back and read again with the next.

use std::ops::ControlFlow;

use super::choose::Chooser;
use super::readers::{Fit, phrases};
use super::text::chunk::Chunk;
use super::text::kind::RunKind;
use super::text::runs::{Gap, Run, Tokeniser, Unclosed};
use super::text::source::{Source, end_of};
use super::{BoardEntry, Purpose, ReadError, ReadOptions, Reading, doubt};
use crate::board::Board;

/// Enough runs to hold thousands of boards, and few enough to stay in the processor's cache.
const CHUNK_RUNS: usize = 1 << 15;
/// Where runs are longer than this, a chunk has fewer of them.
const BYTES_PER_RUN: usize = 64;
/// A chunk in which no board ends is read again, this many times as long.
const GROWTH: usize = 4;
/// The largest board with a run for each queen, and some text around it.
const MAX_CHUNK_RUNS: usize = Board::MAX_SIZE as usize + CHUNK_RUNS;

/// A piece of the text.
pub(crate) enum Item<'a> {
    Board(BoardEntry<'a>),
    /// A line that holds no part of a board.
    Text(&'a str),
}

/// Hands items to whoever asked for them, and counts the boards.
pub(super) struct Sink<'a> {
    take: &'a mut dyn FnMut(&Source, Item) -> ControlFlow<()>,
    boards: usize,
    max_boards: usize,
    is_closed: bool,
}

impl<'a> Sink<'a> {
    pub fn new(take: &'a mut dyn FnMut(&Source, Item) -> ControlFlow<()>, max_boards: usize) -> Self {
        Self { take, boards: 0, max_boards, is_closed: false }
    }

    pub fn boards(&self) -> usize {
        self.boards
    }

    /// Whether nothing more is wanted.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Fails if `more` boards would be too many.
    pub fn check_room(&self, more: usize) -> Result<(), ReadError> {
        if self.boards + more > self.max_boards { Err(ReadError::TooManyBoards) } else { Ok(()) }
    }

    pub fn board(&mut self, source: &Source, entry: BoardEntry) -> Result<(), ReadError> {
        self.check_room(1)?;
        self.boards += 1;
        self.send(source, Item::Board(entry));
        Ok(())
    }

    fn send(&mut self, source: &Source, item: Item) {
        if !self.is_closed {
            self.is_closed = (self.take)(source, item).is_break();
        }
    }
}

/// How far the text has been handed over.
#[derive(Default)]
struct ReadPosition {
    offset: usize,
}

impl ReadPosition {
    /// Hands over the whole lines before `end`.
    fn pass_text(&mut self, source: &Source, end: usize, sink: &mut Sink) {
        let mut text = &source.text[self.offset..end.max(self.offset)];
        if self.offset > 0 || sink.boards > 0 {
            text = text.split_once('\n').map_or(end_of(text), |(_, rest)| rest);
        }
        if end < source.text.len() {
            text = text.rsplit_once('\n').map_or(end_of(text), |(lines, _)| lines);
        }
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            sink.send(source, Item::Text(line));
        }
        self.offset = self.offset.max(end);
    }

    fn pass_boards(&mut self, source: &Source, entries: Vec<BoardEntry>, sink: &mut Sink) -> Result<(), ReadError> {
        for entry in entries {
            self.pass_text(source, source.offset(entry.text), sink);
            self.offset = self.offset.max(source.end(entry.text));
            sink.board(source, entry)?;
        }
        Ok(())
    }
}

pub(super) fn read(
    source: &Source,
    options: &ReadOptions,
    purpose: Purpose,
    sink: &mut Sink,
) -> Result<Reading, ReadError> {
    let mut tokeniser = Tokeniser::new(source);
    let mut chooser = Chooser::new(options, purpose);
    let mut position = ReadPosition::default();
    let mut opening = Vec::new();
    let mut wanted = CHUNK_RUNS;
    while !sink.is_closed() {
        // Looking twice as far keeps the last chunk from being too short to judge.
        tokeniser.fill((2 * wanted).min(MAX_CHUNK_RUNS), 2 * wanted * BYTES_PER_RUN)?;
        if tokeniser.runs.len() + tokeniser.joined >= MAX_CHUNK_RUNS {
            return Err(source.endless(tokeniser.runs[0].text, Board::MAX_SIZE).into());
        }
        let is_first = sink.boards == 0;
        if is_first {
            opening = tokeniser.runs[..tokeniser.runs.len().min(CHUNK_RUNS)].to_vec();
        }
        let (text, runs) = next_chunk(source, &tokeniser, position.offset);
        let chunk = Chunk {
            source,
            text,
            runs,
            opening: &opening,
            is_first,
            is_last: tokeniser.is_finished(),
            list_shape: None,
        };
        let choice = chooser.choose(&chunk);
        if chunk.is_last {
            let mut fit = match choice? {
                Some(candidate) => candidate.fit,
                None if chunk.is_first => without_boards(&chunk, options)?,
                None => Fit::none(),
            };
            if let Some(unclosed) = tokeniser.unclosed() {
                break_off(&chunk, unclosed, &mut fit.entries);
            }
            chooser.note(&fit.reading);
            position.pass_boards(source, fit.entries, sink)?;
            position.pass_text(source, source.text.len(), sink);
            break;
        }
        let start = position.offset;
        match choice {
            Ok(Some(mut candidate)) => {
                let whole = doubt::whole_entries(&chunk, &candidate.fit.entries);
                candidate.fit.entries.truncate(whole);
                if whole > 0 {
                    chooser.accept(&candidate);
                    position.pass_boards(source, candidate.fit.entries, sink)?;
                }
            }
            Ok(None) if 2 * chunk.of_kind(RunKind::Numbers).count() <= chunk.runs.len() => {
                let end = source.end(chunk.text);
                position.pass_text(source, end, sink);
                // The next line is found by the line end before it.
                position.offset -= usize::from(chunk.text.ends_with('\n'));
            }
            // More text may settle the question, or show that lone numbers are one long list.
            Ok(None) => {}
            Err(ReadError::Ambiguous(_)) if chunk.is_first && wanted <= CHUNK_RUNS * GROWTH => {}
            Err(error) => return Err(error),
        }
        let has_moved_on = tokeniser.drop_runs_before(position.offset) && position.offset > start;
        wanted = if has_moved_on { CHUNK_RUNS } else { wanted * GROWTH };
    }
    Ok(chooser.into_reading())
}

/// All that is left, or about half the runs, up to a gap that is likely to lie between two boards.
fn next_chunk<'a>(source: &'a Source, tokeniser: &'a Tokeniser, start: usize) -> (&'a str, &'a [Run<'a>]) {
    let runs: &[Run] = &tokeniser.runs;
    if tokeniser.is_finished() {
        return (&source.text[start..], runs);
    }
    let wanted = runs.len() / 2;
    let len = (wanted - wanted / 4..wanted).max_by_key(|&index| runs[index].gap).unwrap_or(wanted);
    let mut text = &source.text[start..source.offset(runs[len].text)];
    if runs[len].gap > Gap::SameLine
        && let Some(line_end) = text.rfind('\n')
    {
        text = &text[..=line_end];
    }
    (text, &runs[..len])
}

/// The reading of a text that no reader fits, if it says that there is no solution.
fn without_boards<'a>(chunk: &Chunk<'a>, options: &ReadOptions) -> Result<Fit<'a>, ReadError> {
    let source = chunk.source;
    if phrases::says_none(&source.text) {
        return Ok(Fit::none());
    }
    phrases::read_empty_lists(chunk, options)
        .ok_or_else(|| source.lost_byte(&source.text).map_or(ReadError::NoBoard, ReadError::from))
}

/// Output that was cut off must not pass for a smaller board or a shorter list.
fn break_off<'a>(chunk: &Chunk<'a>, unclosed: Unclosed, entries: &mut Vec<BoardEntry<'a>>) {
    let source = chunk.source;
    let Unclosed { bracket, ends_inside_run } = unclosed;
    let end = end_of(source.text.trim_end());
    let problem = format!("the text ends before the {bracket} on line {} is closed", source.line(bracket));
    let mut text = end;
    let is_alone = chunk.is_first && entries.len() == 1;
    if let Some(last) = entries.pop_if(|last| ends_inside_run || is_alone || last.board.is_err()) {
        text = source.span(last.text, end);
    }
    entries.push(BoardEntry { text, board: Err(source.error(end, problem)), is_fragment: true });
}
