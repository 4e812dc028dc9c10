//! The one place that picks a reader, asks or refuses.
//!
//! Every reader that fits gives a reading. A reading *explains* a line that looks like a board if it reads that line,
//! or if the line is one of its own boards again in another form. The first reading in the table that explains every
//! such line is taken. If none does, the user is asked.

use std::collections::HashSet;

use super::readers::{Fit, READERS, Reader};
use super::text::atoms::{atoms, integer, is_empty_sign, is_placeholder, is_queen_sign};
use super::text::chunk::Chunk;
use super::text::kind::{self, Kind, MIN_BOARD_SIZE};
use super::text::runs::Run;
use super::{Choice, Entry, Question, ReadError, ReadOptions, Reading};
use crate::board::{Board, Square, Symmetry};
use crate::format::Form;

pub(super) struct Chooser {
    /// The user's options, and what the chunks so far have settled.
    options: ReadOptions,
    /// The reader of the chunks so far.
    reader: Option<&'static Reader>,
    latest_choice: Option<&'static Reader>,
    reading: Option<Reading>,
    /// The last board before this chunk, whose other form may open it.
    previous: Option<Board>,
}

struct Candidate<'a> {
    reader: &'static Reader,
    fit: Fit<'a>,
}

impl Chooser {
    pub fn new(options: &ReadOptions) -> Self {
        Self { options: *options, reader: None, latest_choice: None, reading: None, previous: None }
    }

    /// The reading of a chunk, or `None` if no reader fits it.
    pub fn choose<'a>(&mut self, chunk: &Chunk<'a>) -> Result<Option<Fit<'a>>, ReadError> {
        let others = READERS.iter().filter(|&reader| {
            self.options.only.is_none_or(|form| form == reader.form)
                && self.reader.is_none_or(|chosen| !std::ptr::eq(chosen, reader))
        });
        let mut candidates: Vec<Candidate> = Vec::new();
        for reader in self.reader.into_iter().chain(others) {
            let fit = match (reader.read)(chunk, &self.options) {
                Ok(Some(fit)) if !fit.entries.is_empty() => fit,
                // Beside lists or grids, pairs are moves or remarks, and what they count from does not matter.
                Err(ReadError::Ambiguous(_))
                    if reader.form == Form::Squares && chunk.runs.iter().any(looks_like_board) =>
                {
                    continue;
                }
                Err(error) if candidates.is_empty() => return Err(error),
                // What a later reader fails on is unexplained, if it looks like a board.
                _ => continue,
            };
            let is_settled = candidates.is_empty() && self.needs_no_second_opinion(chunk, &fit);
            candidates.push(Candidate { reader, fit });
            if is_settled {
                return Ok(Some(self.pick(candidates, 0)));
            }
        }
        let mut first_doubt = None;
        for (index, candidate) in candidates.iter().enumerate() {
            let is_sound = index == 0 || candidate.fit.entries.iter().all(|entry| entry.board.is_ok());
            match self.first_unexplained(chunk, candidate, &candidates) {
                None if is_sound => return Ok(Some(self.pick(candidates, index))),
                None => {}
                Some(text) => first_doubt = first_doubt.or(Some(text)),
            }
        }
        match first_doubt {
            Some(text) => Err(self.ask(chunk.source.line(text), &candidates).into()),
            None => Ok(None),
        }
    }

    fn needs_no_second_opinion(&self, chunk: &Chunk, fit: &Fit) -> bool {
        let mut unread = outside(chunk, &fit.entries);
        if self.options.only.is_some() {
            true
        } else if self.reader.is_some() {
            !unread.any(looks_like_board)
        } else {
            unread.all(|run| matches!(run.kind, Kind::Rule | Kind::Blanks))
        }
    }

    fn pick<'a>(&mut self, mut candidates: Vec<Candidate<'a>>, index: usize) -> Fit<'a> {
        let Candidate { reader, mut fit } = candidates.remove(index);
        self.latest_choice = Some(reader);
        // A bare grid does not show how its author counts, but a list of the same board does.
        if fit.reading.notation.is_none() {
            let has_full_board = |other: &&Candidate| boards(&other.fit.entries).any(is_full);
            fit.reading.notation = candidates.iter().find(has_full_board).and_then(|other| other.fit.reading.notation);
        }
        fit
    }

    /// Notes that the boards of `fit`, the latest choice, are handed over.
    pub fn accept(&mut self, fit: &Fit) {
        self.reader = self.latest_choice;
        self.options.base = self.options.base.or(fit.base);
        self.options.queen_sign = self.options.queen_sign.or(fit.queen_sign);
        self.previous = boards(&fit.entries).next_back().cloned();
        let reading = self.reading.get_or_insert_with(|| fit.reading.clone());
        for remark in &fit.reading.remarks {
            if !reading.remarks.contains(remark) {
                reading.remarks.push(remark.clone());
            }
        }
    }

    pub fn into_reading(self) -> Reading {
        self.reading.unwrap_or_else(|| Fit::none().reading)
    }

    /// The first text that looks like a board, and that `chosen` does not explain.
    fn first_unexplained<'a>(
        &self,
        chunk: &Chunk<'a>,
        chosen: &Candidate<'a>,
        all: &[Candidate<'a>],
    ) -> Option<&'a str> {
        let source = chunk.source;
        let own = &chosen.fit.entries;
        let known: HashSet<&[Square]> = boards(own).chain(&self.previous).map(Board::queens).collect();
        let sizes: HashSet<u32> = boards(own).map(Board::size).collect();
        let mut doubts: Vec<&str> =
            outside(chunk, own).filter(|run| looks_like_board(run)).map(|run| run.text).collect();
        // One line of prose that holds a row is a legend; the rows of a board come together.
        let rows_in_prose: Vec<&str> = outside(chunk, own).filter(|run| hides_row(run)).map(|run| run.text).collect();
        if rows_in_prose.len() >= MIN_BOARD_SIZE {
            doubts.extend(rows_in_prose);
        }
        for other in all.iter().filter(|other| !std::ptr::eq(other.reader, chosen.reader)) {
            let elsewhere: Vec<&Entry> =
                other.fit.entries.iter().filter(|entry| !overlaps(chunk, own, entry.text)).collect();
            let (restated, new) = split_by_match(&elsewhere, &known);
            doubts.retain(|text| !overlaps(chunk, &restated, text));
            // Stray numbers make a list of some kind, but hardly a solution.
            let is_telling = |board: &Board| {
                sizes.contains(&board.size())
                    && is_full(board)
                    && (other.reader.form != Form::List || board.is_solution())
            };
            doubts
                .extend(new.iter().filter(|entry| entry.board.as_ref().is_ok_and(is_telling)).map(|entry| entry.text));
        }
        // What follows the last whole board is looked at with the next chunk.
        let end = match whole_entries(chunk, own) {
            _ if chunk.is_last => usize::MAX,
            0 => 0,
            count => source.end(own[count - 1].text),
        };
        doubts.into_iter().filter(|text| source.offset(text) < end).min_by_key(|text| source.offset(text))
    }

    fn ask(&self, line: usize, candidates: &[Candidate]) -> Question {
        let mut choices: Vec<Choice> = Vec::new();
        for form in candidates.iter().map(|candidate| candidate.reader.form) {
            if choices.iter().all(|choice| choice.options.only != Some(form)) {
                let options = ReadOptions { only: Some(form), ..self.options };
                choices.push(Choice::new(format!("Read only the {}", plural(form)), format!("--only {form}"), options));
            }
        }
        let read = plural(candidates[0].reader.form);
        Question { text: format!("Line {line} looks like a board, but is none of the {read} in this text."), choices }
    }
}

fn plural(form: Form) -> &'static str {
    match form {
        Form::List => "lists",
        Form::Squares => "squares and pairs",
        Form::Fen => "FEN positions",
        _ => "grids",
    }
}

fn boards<'e>(entries: &'e [Entry]) -> impl DoubleEndedIterator<Item = &'e Board> {
    entries.iter().filter_map(|entry| entry.board.as_ref().ok())
}

fn is_full(board: &Board) -> bool {
    board.queens().len() == board.size() as usize && board.queens().len() >= MIN_BOARD_SIZE
}

/// How many entries of a chunk that is not the last are surely whole, and share no run with the next.
pub(super) fn whole_entries(chunk: &Chunk, entries: &[Entry]) -> usize {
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
fn overlaps<'e>(chunk: &Chunk, entries: &[impl std::borrow::Borrow<Entry<'e>>], text: &str) -> bool {
    let source = chunk.source;
    let before = entries.partition_point(|entry| source.end(entry.borrow().text) <= source.offset(text));
    entries.get(before).is_some_and(|entry| source.offset(entry.borrow().text) < source.end(text))
}

/// The runs that no entry covers.
fn outside<'a>(chunk: &Chunk<'a>, entries: &[Entry]) -> impl Iterator<Item = &'a Run<'a>> {
    let source = chunk.source;
    let mut entries = entries.iter().peekable();
    chunk.runs.iter().filter(move |run| {
        while entries.next_if(|entry| source.end(entry.text) <= source.offset(run.text)).is_some() {}
        entries.peek().is_none_or(|entry| source.offset(entry.text) >= source.end(run.text))
    })
}

/// Parts the entries whose queens are `known` from the rest. A program's two forms may differ by one symmetry, as a
/// list by column and a grid do.
fn split_by_match<'e, 'a>(
    entries: &[&'e Entry<'a>],
    known: &HashSet<&[Square]>,
) -> (Vec<&'e Entry<'a>>, Vec<&'e Entry<'a>>) {
    let mut best = (Vec::new(), entries.to_vec());
    for symmetry in Symmetry::ALL {
        if best.1.is_empty() {
            break;
        }
        let is_known = |board: &Board| known.contains(board.transformed(symmetry).queens());
        let split: (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.board.as_ref().is_ok_and(is_known));
        if split.0.len() > best.0.len() {
            best = split;
        }
    }
    best
}

/// Whether a run could be a board or a row of one, whatever stands around it.
fn looks_like_board(run: &Run) -> bool {
    let is_long = run.len as usize >= MIN_BOARD_SIZE;
    match run.kind {
        Kind::Fen => true,
        Kind::Signs => {
            run.text.contains(is_queen_sign) && atoms(run.text).flat_map(str::chars).count() >= MIN_BOARD_SIZE
        }
        Kind::Numbers => {
            let is_column =
                |atom| integer(atom).map_or(is_placeholder(atom), |value| (-1..=run.len.into()).contains(&value));
            is_long && !kind::is_header(run.text) && atoms(run.text).all(is_column)
        }
        Kind::Squares => is_long && !kind::is_one_file(run.text),
        Kind::Blanks | Kind::Rule | Kind::Prose => false,
    }
}

/// Whether prose has a row of a grid in it, as `. Q . .  <- row 1` has.
fn hides_row(run: &Run) -> bool {
    if run.kind != Kind::Prose || !run.text.contains(is_queen_sign) {
        return false;
    }
    let is_signs = |atom: &str, _| atom.chars().all(|sign| is_queen_sign(sign) || is_empty_sign(sign));
    kind::longest_stretch(run.text, atoms(run.text), is_signs).is_some_and(|(row, _)| {
        row.contains(is_queen_sign) && atoms(row).flat_map(str::chars).count() >= MIN_BOARD_SIZE
    })
}
