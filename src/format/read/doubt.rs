//! What speaks against a candidate: boards that another reader finds, and rows that no reader does.

use std::cell::LazyCell;

use foldhash::HashSet;

use super::BoardEntry;
use super::candidate::Candidate;
use super::text::MIN_BOARD_SIZE;
use super::text::chunk::Chunk;
use super::text::kind::{self, RunKind};
use super::text::runs::Run;
use super::text::unread::has_row_with_queen;
use super::weight::{Weight, uses_every_column};
use crate::board::{Board, Square, Symmetry};
use crate::format::Form;

/// One line that holds a row is a legend. The rows of a board come together.
const MIN_UNREAD_ROWS: usize = MIN_BOARD_SIZE - 1;

/// The first text that looks like a board, and is none of `chosen`'s in another form. `previous` is the board before
/// this chunk, whose other form may open it.
pub(super) fn first<'a>(
    chunk: &Chunk<'a>,
    chosen: &Candidate<'a>,
    all: &[Candidate<'a>],
    previous: Option<&Board>,
) -> Option<&'a str> {
    let source = chunk.source;
    let own = &chosen.fit.entries;
    let known = LazyCell::new(|| chosen.boards().chain(previous).map(Board::queens).collect::<HashSet<_>>());
    let size = chosen.boards().map(Board::size).min().unwrap_or(0);
    let is_credible = chosen.weight().is_credible();
    let is_row = |run: &&Run| {
        let is_signs = run.kind == RunKind::Signs && kind::is_patterned_row(run.text);
        has_row_with_queen(run.text) || (is_signs && !is_credible)
    };
    let mut unread_rows: Vec<&str> = outside(chunk, own).filter(is_row).map(|run| run.text).collect();
    let mut doubts = Vec::new();
    for rival in all.iter().filter(|rival| !std::ptr::eq(*rival, chosen)) {
        let whole: Vec<&BoardEntry> = rival.fit.entries.iter().filter(|entry| entry.board.is_ok()).collect();
        unread_rows.retain(|row| !overlaps(chunk, &whole, row));
        // A few stray numbers make a list of some kind, but hardly one that uses every column.
        let is_stray =
            |board: &Board| rival.reader.form == Form::List && board.size() < size && !uses_every_column(board);
        let attempts = rival.fit.entries.iter().zip(&rival.weights).filter(|(_, weight)| **weight == Weight::Attempt);
        let elsewhere = attempts.map(|(entry, _)| entry).filter(|entry| !overlaps(chunk, own, entry.text));
        let elsewhere: Vec<&BoardEntry> = elsewhere.filter(|entry| !entry.board.as_ref().is_ok_and(is_stray)).collect();
        doubts.extend(unknown(&elsewhere, &known).first().map(|entry| entry.text));
    }
    if unread_rows.len() >= MIN_UNREAD_ROWS {
        doubts.push(unread_rows[0]);
    }
    // What follows the last whole board is looked at with the next chunk.
    let end = match whole_entries(chunk, own) {
        _ if chunk.is_last => usize::MAX,
        0 => 0,
        count => source.end(own[count - 1].text),
    };
    doubts.into_iter().filter(|text| source.offset(text) < end).min_by_key(|text| source.offset(text))
}

/// The entries whose queens are not `known`. A program's two forms may differ by one symmetry, as a list by column and
/// a grid do.
fn unknown<'e, 'a>(entries: &[&'e BoardEntry<'a>], known: &HashSet<&[Square]>) -> Vec<&'e BoardEntry<'a>> {
    let mut fewest = entries.to_vec();
    for symmetry in Symmetry::ALL {
        if fewest.is_empty() {
            break;
        }
        let is_known = |board: &Board| known.contains(board.transformed(symmetry).queens());
        let rest: Vec<_> = entries.iter().copied().filter(|entry| !entry.board.as_ref().is_ok_and(is_known)).collect();
        if rest.len() < fewest.len() {
            fewest = rest;
        }
    }
    fewest
}

/// How many entries of a chunk that is not the last are surely whole, and share no run with the next.
pub(super) fn whole_entries(chunk: &Chunk, entries: &[BoardEntry]) -> usize {
    let source = chunk.source;
    let starts_afresh = |&index: &usize| {
        let start = source.offset(entries[index].text);
        let runs_before = chunk.runs.partition_point(|run| source.offset(run.text) <= start);
        let end = source.end(entries[index - 1].text);
        let shares_run = chunk.runs[..runs_before]
            .last()
            .is_some_and(|run| source.offset(run.text) < end && source.end(run.text) > start);
        end <= start && !shares_run
    };
    (1..entries.len()).rev().find(starts_afresh).unwrap_or(0)
}

/// Whether `text` shares a character with one of some entries, which are in order.
fn overlaps<'e>(chunk: &Chunk, entries: &[impl std::borrow::Borrow<BoardEntry<'e>>], text: &str) -> bool {
    let source = chunk.source;
    let before = entries.partition_point(|entry| source.end(entry.borrow().text) <= source.offset(text));
    entries.get(before).is_some_and(|entry| source.offset(entry.borrow().text) < source.end(text))
}

/// The runs that no entry covers.
pub(super) fn outside<'a>(chunk: &Chunk<'a>, entries: &[BoardEntry]) -> impl Iterator<Item = &'a Run<'a>> {
    let source = chunk.source;
    let mut entries = entries.iter().peekable();
    chunk.runs.iter().filter(move |run| {
        while entries.next_if(|entry| source.end(entry.text) <= source.offset(run.text)).is_some() {}
        entries.peek().is_none_or(|entry| source.offset(entry.text) >= source.end(run.text))
    })
}
