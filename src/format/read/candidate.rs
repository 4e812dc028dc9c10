//! What one reader makes of a chunk, weighed.

use super::readers::{Fit, Reader, picture};
use super::text::chunk::{Chunk, ListShape};
use super::weight::{self, Weight};
use super::{Choice, Purpose, Question, ReadError, ReadOptions};
use crate::board::Board;

pub(super) struct Candidate<'a> {
    pub reader: &'static Reader,
    pub list_shape: Option<ListShape>,
    pub fit: Fit<'a>,
    /// One for each entry.
    pub weights: Vec<Weight>,
    /// What must be asked before the boards can be taken. They are those of the likeliest answer.
    pub question: Option<Question>,
}

impl<'a> Candidate<'a> {
    /// Returns `None` if the reader finds nothing.
    pub fn read(
        reader: &'static Reader,
        chunk: &Chunk<'a>,
        options: &ReadOptions,
        purpose: Purpose,
    ) -> Result<Option<Self>, ReadError> {
        match Self::read_as(reader, chunk, options, purpose) {
            Err(ReadError::Ambiguous(question)) => {
                let Some((mut best, is_clear)) = Self::best_of(&question.choices, reader, chunk, purpose) else {
                    return Err(question.into());
                };
                if purpose == Purpose::Open || !is_clear {
                    let first = best.fit.entries.first().map(|entry| chunk.source.line(entry.text.trim_start()));
                    best.question = Some(Question { lines: Vec::from_iter(first), ..question });
                }
                Ok(Some(best))
            }
            // What would be blocked squares in a puzzle are queens in a program's answer.
            Ok(Some(plain)) if purpose != Purpose::Open && plain.weight() == Weight::Faint => {
                let mut signs = plain.fit.reading.alternatives.clone();
                signs.retain(|choice| choice.options.queen_sign != options.queen_sign);
                Ok(Some(match Self::best_of(&signs, reader, chunk, purpose) {
                    Some((best, true)) => best,
                    _ => plain,
                }))
            }
            other => other,
        }
    }

    fn read_as(
        reader: &'static Reader,
        chunk: &Chunk<'a>,
        options: &ReadOptions,
        purpose: Purpose,
    ) -> Result<Option<Self>, ReadError> {
        let Some(mut fit) = (reader.read)(chunk, options)? else { return Ok(None) };
        fit.reading.only = Some(reader.form);
        let mut weights: Vec<Weight> = fit.entries.iter().map(|entry| Weight::of(entry, options.size)).collect();
        let mut question = None;
        if purpose != Purpose::Open {
            weight::drop_strays(chunk.source, &mut fit.entries, &mut weights);
            if reader.tells_shapes_apart && options.only.is_none() {
                question = picture::question(chunk, options);
            }
        }
        Ok((!weights.is_empty()).then_some(Self { reader, list_shape: chunk.list_shape, fit, weights, question }))
    }

    /// The weightiest of some choices, and whether it alone is credible.
    fn best_of(
        choices: &[Choice],
        reader: &'static Reader,
        chunk: &Chunk<'a>,
        purpose: Purpose,
    ) -> Option<(Self, bool)> {
        let read = |choice: &Choice| {
            let mut candidate = Self::read_as(reader, chunk, &choice.options, purpose).ok()??;
            if let Some(sign) = choice.options.queen_sign {
                candidate.fit.queen_sign = Some(sign);
                candidate.fit.reading.remarks.push(format!("{sign} is taken for the queen."));
            }
            Some(candidate)
        };
        let candidates: Vec<Self> = choices.iter().filter_map(read).collect();
        let is_clear = candidates.iter().filter(|candidate| candidate.weight().is_credible()).count() == 1;
        Some((candidates.into_iter().max_by_key(Self::weight)?, is_clear))
    }

    /// The weight of its weightiest board.
    pub fn weight(&self) -> Weight {
        self.weights.iter().copied().max().unwrap_or(Weight::Tiny)
    }

    pub fn boards(&self) -> impl DoubleEndedIterator<Item = &Board> {
        self.fit.entries.iter().filter_map(|entry| entry.board.as_ref().ok())
    }
}
