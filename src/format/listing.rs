//! Writes the solutions of a board as they are found.

use std::io::Write;
use std::marker::PhantomData;

use super::{Form, MAX_SHEET_BOARDS, WriteError, Writer};
use crate::board::{Board, Notation, Solution, TooLarge};
use crate::count::numbering::{MAX_ENUMERATED_SIZE, MAX_NUMBERED_SIZE};
use crate::count::{Filter, Numbering};
use crate::task::{Stopped, Task};
use crate::walk::MatchRange;
use crate::words::{counted, grouped, listed};

/// The largest board whose solutions are listed.
pub const MAX_LISTING_SIZE: u32 = 32;

/// A title names at most this many given queens, and counts more.
const MAX_NAMED_QUEENS: usize = 6;

/// Why a listing did not reach its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListingError {
    /// The board is past [`MAX_LISTING_SIZE`].
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The task was cancelled or ran out of time.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A board could not be written.
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// Some or all of the solutions of a board, in depth-first order, ready to [write](Self::write).
#[derive(Clone, Debug)]
#[must_use]
pub struct Listing<'a> {
    range: MatchRange,
    /// The filter has a copy, but the lifetime is part of the released type.
    board: PhantomData<&'a Board>,
}

impl<'a> Listing<'a> {
    /// Lists the solutions that keep the queens of `board` and avoid its blocked squares.
    pub fn of(board: &'a Board) -> Self {
        Self::of_matches(Filter::of(board.clone()))
    }

    pub(crate) fn of_matches(filter: Filter) -> Self {
        Self { range: MatchRange { filter, skipped: 0, limit: u128::MAX }, board: PhantomData }
    }

    /// Lists only those that are first in their family.
    pub fn distinct(mut self, distinct: bool) -> Self {
        self.range.filter.distinct = distinct;
        self
    }

    /// Lists only those that a half turn leaves unchanged.
    pub fn symmetric(mut self, symmetric: bool) -> Self {
        self.range.filter.symmetric = symmetric;
        self
    }

    /// Leaves out the first `skipped`.
    pub fn skip(mut self, skipped: u128) -> Self {
        self.range.skipped = skipped;
        self
    }

    /// Stops after `limit` of them.
    pub fn limit(mut self, limit: u128) -> Self {
        self.range.limit = limit;
        self
    }

    /// Writes them and finishes the `writer`, which should be for a [set](Writer::set). A sheet gets a title that says
    /// what is on it. Returns how many there were.
    pub fn write(&self, writer: Writer<impl Write>, task: &Task) -> Result<u128, ListingError> {
        let (writer, written) = self.fill(writer, task)?;
        writer.finish()?;
        Ok(written)
    }

    /// The same, but it leaves the writer to be finished.
    pub(crate) fn fill<W: Write>(&self, mut writer: Writer<W>, task: &Task) -> Result<(Writer<W>, u128), ListingError> {
        let size = self.range.filter.board.size();
        TooLarge::check(size, MAX_LISTING_SIZE, "listing solutions")?;
        let mut captions = Captions::new(&self.range.filter, writer.form(), task)?;
        let mut sheet = Vec::new();
        let written = self.range.visit(task, |solution, position| -> Result<(), ListingError> {
            let caption = captions.of(solution, position, task)?;
            if captions.form.is_picture() {
                // The heading gives the number of boards, so it has to wait for them.
                sheet.push((*solution, caption));
                return if sheet.len() > MAX_SHEET_BOARDS { Err(WriteError::SheetTooLong.into()) } else { Ok(()) };
            }
            Ok(writer.write(&solution.to_board(), &caption)?)
        })?;
        if captions.form.is_picture() {
            writer = self.fill_sheet(writer, &sheet)?;
        }
        Ok((writer, written))
    }

    /// The board's own queens are drawn as given, and its blocked squares as blocked.
    fn fill_sheet<W: Write>(&self, writer: Writer<W>, sheet: &[(Solution, String)]) -> Result<Writer<W>, WriteError> {
        let filter = &self.range.filter;
        let title = self.title(sheet.len(), writer.notation());
        let mut writer = writer.title(title);
        if sheet.iter().any(|(solution, _)| filter.flags(solution)) {
            writer =
                writer.note("A half turn leaves each of them unchanged. So does a quarter turn, where it says 90°.");
        }
        for (solution, caption) in sheet {
            let board = solution.to_board().blocking(filter.board.blocked().to_vec());
            let board = board.and_then(|board| board.locking(filter.board.queens().to_vec()));
            let flag = if filter.flags(solution) { " · 90°" } else { "" };
            writer.write(&board.expect("a solution keeps to its board"), &format!("{caption}{flag}"))?;
        }
        Ok(writer)
    }

    /// "4 distinct solutions of the 8×8 board with a queen on a8".
    fn title(&self, count: usize, notation: Notation) -> String {
        let filter = &self.range.filter;
        let size = filter.board.size();
        let names: Vec<String> = filter.board.queens().iter().map(|&queen| notation.square(queen, size)).collect();
        let mut conditions = Vec::new();
        match names.len() {
            0 => {}
            1 => conditions.push(format!("a queen on {}", names[0])),
            2..=MAX_NAMED_QUEENS => conditions.push(format!("queens on {}", listed(names))),
            many => conditions.push(counted(many, "given queen")),
        }
        if !filter.board.blocked().is_empty() {
            conditions.push(counted(filter.board.blocked().len(), "blocked square"));
        }
        let with = if conditions.is_empty() { "" } else { " with " };
        let solutions = counted(count, &filter.noun());
        format!("{solutions} of the {size}×{size} board{with}{}", conditions.join(", and "))
    }
}

/// Names the solutions, in the forms that have a place for that. A solution keeps its number under any filter.
struct Captions {
    form: Form,
    total: Option<u128>,
    is_filtered: bool,
    numbering: Option<Numbering>,
}

impl Captions {
    fn new(filter: &Filter, form: Form, task: &Task) -> Result<Self, Stopped> {
        let is_filtered = filter.is_active();
        let largest = match form {
            Form::Ron if is_filtered => MAX_ENUMERATED_SIZE,
            Form::Ron => MAX_NUMBERED_SIZE,
            _ if form.is_picture() => MAX_NUMBERED_SIZE,
            _ => 0,
        };
        let empty = Board::new(filter.board.size()).ok().filter(|empty| empty.size() <= largest);
        let mut numbering = empty.and_then(|empty| Numbering::new(&empty).ok());
        let total = numbering.as_mut().map(|numbering| numbering.total(&task.unmetered())).transpose()?;
        Ok(Self { form, total, is_filtered, numbering })
    }

    fn of(&mut self, solution: &Solution, position: u128, task: &Task) -> Result<String, Stopped> {
        if self.form != Form::Ron && !self.form.is_picture() {
            return Ok(String::new());
        }
        let number = if !self.is_filtered {
            Some(position)
        } else if let Some(numbering) = &mut self.numbering {
            numbering.number_of(solution, &task.unmetered())?
        } else {
            None
        };
        Ok(match (number.map(grouped), self.total) {
            (None, _) => format!("Match {}", grouped(position)),
            (Some(number), _) if self.form.is_picture() => number,
            (Some(number), Some(total)) => format!("Solution {number} of {}", grouped(total)),
            (Some(number), None) => format!("Solution {number}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_names_the_filter() -> Result<(), crate::board::BoardError> {
        let empty = Board::new(8)?;
        let pinned = Board::with_queens(8, [(3, 2)])?;
        let both = Board::with_queens(8, [(0, 0), (1, 4)])?.blocking([(7, 7)])?;
        assert_eq!(Listing::of(&empty).title(92, Notation::Chess), "92 solutions of the 8×8 board");
        assert_eq!(
            Listing::of(&empty).distinct(true).symmetric(true).title(1, Notation::Chess),
            "1 distinct symmetric solution of the 8×8 board"
        );
        assert_eq!(Listing::of(&pinned).title(4, Notation::Chess), "4 solutions of the 8×8 board with a queen on c5");
        assert_eq!(
            Listing::of(&both).title(1, Notation::ZeroBased),
            "1 solution of the 8×8 board with queens on (0, 0) and (1, 4), and 1 blocked square"
        );
        Ok(())
    }
}
