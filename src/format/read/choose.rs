//! The one place that picks the answer from what the readers find, asks or refuses.
//!
//! A program prints its boards from one piece of code, so one reader finds them all. Of the weightiest candidates, the
//! first that leaves no doubt is the answer, and all else is other text. If each leaves some, the user is asked.

use std::cmp::Reverse;

use super::candidate::Candidate;
use super::readers::{Fit, READERS, Reader};
use super::text::MIN_BOARD_SIZE;
use super::text::chunk::{Chunk, ListShape};
use super::text::kind::RunKind;
use super::text::runs::Run;
use super::text::source::end_of;
use super::weight::Weight;
use super::{Choice, Purpose, Question, ReadError, ReadOptions, Reading, doubt};
use crate::board::Board;
use crate::format::Form;

pub(super) struct Chooser {
    /// The user's options, and what the chunks so far have settled.
    options: ReadOptions,
    purpose: Purpose,
    /// What found the boards of the chunks so far.
    settled: Option<(&'static Reader, Option<ListShape>)>,
    reading: Option<Reading>,
    /// The last board before this chunk.
    previous: Option<Board>,
}

impl Chooser {
    pub fn new(options: &ReadOptions, purpose: Purpose) -> Self {
        Self { options: *options, purpose, settled: None, reading: None, previous: None }
    }

    /// The answer in a chunk, or `None` if it has none.
    pub fn choose<'a>(&self, chunk: &Chunk<'a>) -> Result<Option<Candidate<'a>>, ReadError> {
        let mut candidates = self.candidates(chunk)?;
        let Some(top) = candidates.first().map(|first| self.weight(first)) else { return Ok(None) };
        let contenders = candidates.iter().take_while(|other| self.weight(other) == top || !top.is_credible());
        let index = if self.purpose == Purpose::GradeLast && top.is_credible() {
            let end =
                |candidate: &Candidate| candidate.fit.entries.last().map(|entry| chunk.source.line(end_of(entry.text)));
            contenders.enumerate().min_by_key(|(_, candidate)| Reverse(end(candidate))).map_or(0, |(index, _)| index)
        } else {
            let doubt = |candidate| doubt::first(chunk, candidate, &candidates, self.previous.as_ref());
            match (contenders.map(doubt).position(|doubt| doubt.is_none()), self.options.only) {
                (Some(index), _) => index,
                (None, Some(_)) => 0,
                (None, None) => return Err(self.ask(chunk, &candidates).into()),
            }
        };
        let mut chosen = candidates.remove(index);
        if let Some(question) = chosen.question.take() {
            return Err(question.into());
        }
        // A bare grid does not show how its author counts, but a list of the same board does.
        if chosen.fit.reading.notation.is_none() {
            let other_form = candidates.iter().find(|other| other.weight().is_credible());
            chosen.fit.reading.notation = other_form.and_then(|other| other.fit.reading.notation);
        }
        Ok(Some(chosen))
    }

    /// What each reader finds, weightiest first. A candidate that leaves nothing of note unread needs no rival.
    fn candidates<'a>(&self, chunk: &Chunk<'a>) -> Result<Vec<Candidate<'a>>, ReadError> {
        let mut candidates: Vec<Candidate> = Vec::new();
        let mut first_error = None;
        for (reader, list_shape) in self.settled.into_iter().chain(self.other_readers(chunk)) {
            match Candidate::read(reader, &Chunk { list_shape, ..*chunk }, &self.options, self.purpose) {
                Ok(Some(candidate)) if self.is_chance(chunk, &candidate) => {}
                Ok(Some(candidate)) if candidates.is_empty() && self.leaves_nothing(chunk, &candidate) => {
                    return Ok(vec![candidate]);
                }
                Ok(candidate) => candidates.extend(candidate),
                Err(error @ (ReadError::Malformed(_) | ReadError::Ambiguous(_))) => {
                    first_error = first_error.or(Some(error))
                }
                Err(refusal) if candidates.is_empty() => return Err(refusal),
                Err(_) => {}
            }
        }
        if let Some(error) = first_error
            && !candidates.iter().any(|candidate| self.weight(candidate) >= Weight::Faint)
        {
            return Err(error);
        }
        candidates.sort_by_cached_key(|candidate| Reverse(self.weight(candidate)));
        Ok(candidates)
    }

    /// The readers to try after the settled one. A program's lists have one shape, and a person's may have several.
    fn other_readers(&self, chunk: &Chunk) -> impl Iterator<Item = (&'static Reader, Option<ListShape>)> {
        let readers = READERS.iter().filter(|reader| self.options.only.is_none_or(|form| form == reader.form));
        let with_shapes = readers.flat_map(move |reader| {
            let mut shapes = Vec::new();
            if reader.tells_shapes_apart && self.purpose != Purpose::Open {
                shapes.extend(ListShape::all_in(chunk).into_iter().map(Some));
            }
            if shapes.is_empty() || self.options.only.is_some() {
                shapes.push(None);
            }
            shapes.into_iter().map(move |shape| (reader, shape))
        });
        with_shapes.filter(|&(reader, shape)| !self.is_settled(reader, shape))
    }

    fn is_settled(&self, reader: &Reader, shape: Option<ListShape>) -> bool {
        self.settled.is_some_and(|settled| std::ptr::eq(settled.0, reader) && settled.1 == shape)
    }

    /// Whatever follows in the shape of the boards so far is one of them.
    fn weight(&self, candidate: &Candidate) -> Weight {
        if self.is_settled(candidate.reader, candidate.list_shape) { Weight::Attempt } else { candidate.weight() }
    }

    /// Whether a program's output holds these boards only by chance. A tiny one counts if it is drawn, or is all there is.
    fn is_chance(&self, chunk: &Chunk, candidate: &Candidate) -> bool {
        if self.purpose == Purpose::Open {
            return false;
        }
        let asked = self.options.size;
        // `724`, `1` and `None` are a program's total, whatever board they would make.
        if let ([entry], [run]) = (&candidate.fit.entries[..], chunk.runs)
            && run.len == 1
            && run.bracket.is_none()
            && run.kind != RunKind::Fen
        {
            let text = run.text.trim();
            let queens = entry.board.as_ref().map_or(0, |board| board.queens().len());
            return match text {
                "0" => asked != Some(1),
                "Q" | "1" => asked.is_some_and(|size| size > 1),
                _ if text.len() < MIN_BOARD_SIZE || queens <= 1 => true,
                _ => asked.map_or(queens != text.len(), |size| {
                    size as usize != text.len() && !candidate.weight().is_credible()
                }),
            };
        }
        let is_misread = candidate.boards().all(|board| board.size() == 1 && (asked.is_some() || !board.is_solution()));
        let is_drawn = candidate.reader.form == Form::Grid && !is_misread;
        let is_harmless =
            |run: &Run| matches!(run.kind, RunKind::Rule | RunKind::Blanks) || (is_drawn && run.kind == RunKind::Prose);
        self.weight(candidate) == Weight::Tiny && !doubt::outside(chunk, &candidate.fit.entries).all(is_harmless)
    }

    fn leaves_nothing(&self, chunk: &Chunk, candidate: &Candidate) -> bool {
        let is_settled = self.is_settled(candidate.reader, candidate.list_shape);
        let is_harmless = |run: &Run| match run.kind {
            RunKind::Rule | RunKind::Blanks => true,
            RunKind::Prose => is_settled,
            RunKind::Numbers => is_settled && run.len == 1,
            _ => false,
        };
        let is_sure = is_settled || (candidate.question.is_none() && candidate.weight().is_credible());
        is_sure && doubt::outside(chunk, &candidate.fit.entries).all(is_harmless)
    }

    /// Notes that the boards of a candidate are handed over.
    pub fn accept(&mut self, candidate: &Candidate) {
        let fit = &candidate.fit;
        self.settled = Some((candidate.reader, candidate.list_shape));
        self.options.base = self.options.base.or(fit.base);
        self.options.queen_sign = self.options.queen_sign.or(fit.queen_sign);
        self.previous = candidate.boards().next_back().cloned();
        self.note(&fit.reading);
    }

    /// Notes how some boards were read.
    pub fn note(&mut self, latest: &Reading) {
        let reading = self.reading.get_or_insert_with(|| latest.clone());
        for remark in &latest.remarks {
            if !reading.remarks.contains(remark) {
                reading.remarks.push(remark.clone());
            }
        }
    }

    pub fn into_reading(self) -> Reading {
        self.reading.unwrap_or_else(|| Fit::none().reading)
    }

    fn ask(&self, chunk: &Chunk, candidates: &[Candidate]) -> Question {
        let first = &candidates[0];
        let mut choices: Vec<Choice> = Vec::new();
        for candidate in candidates.iter().filter(|other| other.weight() >= first.weight().min(Weight::OtherSize)) {
            let form = candidate.reader.form;
            if choices.iter().all(|choice| choice.options.only != Some(form)) {
                let options = ReadOptions { only: Some(form), ..self.options };
                choices.push(Choice::new(format!("Read only the {}", plural(form)), format!("--only {form}"), options));
            }
        }
        let doubt = doubt::first(chunk, first, candidates, self.previous.as_ref()).unwrap_or(chunk.text);
        let mut lines = [doubt, first.fit.entries[0].text].map(|text| chunk.source.line(text));
        lines.sort_unstable();
        let text =
            format!("Line {} looks like a board, but disagrees with what starts on line {}.", lines[1], lines[0]);
        Question { text, choices, lines: lines.to_vec() }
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
