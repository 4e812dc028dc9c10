//! Writes the solutions of a board as they are found.

use std::io::Write;
use std::marker::PhantomData;

use super::{Form, MAX_SHEET_BOARDS, WriteError, Writer};
use crate::backtrack::Direction;
use crate::board::{Board, Notation, Solution, TooLarge};
use crate::count::numbering::{MAX_ENUMERATED_SIZE, MAX_NUMBERED_SIZE};
use crate::count::{Filter, Numbering};
use crate::task::{Stopped, Task};
use crate::walk::Walk;
use crate::words::{counted, grouped, listed};

/// The largest board whose solutions are listed.
pub const MAX_LISTING_SIZE: u32 = 32;

/// A title names at most so many given queens, and counts more.
const MAX_NAMED_QUEENS: usize = 6;
/// Often enough for a smooth bar, and rarely enough to cost nothing.
const SOLUTIONS_PER_REPORT: u128 = 4096;
/// Progress is told by so many queens, which gives a bar thousands of marks.
const PROGRESS_QUEENS: usize = 4;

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
    filter: Filter,
    skipped: u128,
    limit: u128,
    /// The filter has a copy, but the lifetime is part of the released type.
    board: PhantomData<&'a Board>,
}

impl<'a> Listing<'a> {
    /// Lists the solutions that keep the queens of `board` and avoid its blocked squares.
    pub fn of(board: &'a Board) -> Self {
        Self::of_matches(Filter::of(board.clone()))
    }

    pub(crate) fn of_matches(filter: Filter) -> Self {
        Self { filter, skipped: 0, limit: u128::MAX, board: PhantomData }
    }

    /// Lists only those that are first in their family.
    pub fn distinct(self, distinct: bool) -> Self {
        Self { filter: Filter { distinct, ..self.filter }, ..self }
    }

    /// Lists only those that a half turn leaves unchanged.
    pub fn symmetric(self, symmetric: bool) -> Self {
        Self { filter: Filter { symmetric, ..self.filter }, ..self }
    }

    /// Leaves out so many at the start.
    pub fn skip(self, skipped: u128) -> Self {
        Self { skipped, ..self }
    }

    /// Stops after so many.
    pub fn limit(self, limit: u128) -> Self {
        Self { limit, ..self }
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
        let size = self.filter.board.size();
        TooLarge::check(size, MAX_LISTING_SIZE, "listing solutions")?;
        let mut captions = Captions::new(self, writer.form(), task)?;
        let mut sheet = Vec::new();
        let written = self.visit(task, |solution, position| {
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
        let title = self.title(sheet.len(), writer.notation());
        let mut writer = writer.title(title);
        if sheet.iter().any(|(solution, _)| self.filter.flags(solution)) {
            writer =
                writer.note("A half turn leaves each of them unchanged. So does a quarter turn, where it says 90°.");
        }
        for (solution, caption) in sheet {
            let board = solution.to_board().blocking(self.filter.board.blocked().to_vec());
            let board = board.and_then(|board| board.locking(self.filter.board.queens().to_vec()));
            let flag = if self.filter.flags(solution) { " · 90°" } else { "" };
            writer.write(&board.expect("a solution keeps to its board"), &format!("{caption}{flag}"))?;
        }
        Ok(writer)
    }

    /// "4 distinct solutions of the 8×8 board with a queen on a8".
    fn title(&self, count: usize, notation: Notation) -> String {
        let size = self.filter.board.size();
        let names: Vec<String> = self.filter.board.queens().iter().map(|&queen| notation.square(queen, size)).collect();
        let mut conditions = Vec::new();
        match names.len() {
            0 => {}
            1 => conditions.push(format!("a queen on {}", names[0])),
            2..=MAX_NAMED_QUEENS => conditions.push(format!("queens on {}", listed(names))),
            many => conditions.push(counted(many, "given queen")),
        }
        if !self.filter.board.blocked().is_empty() {
            conditions.push(counted(self.filter.board.blocked().len(), "blocked square"));
        }
        let with = if conditions.is_empty() { "" } else { " with " };
        let solutions = counted(count, &self.filter.noun());
        format!("{solutions} of the {size}×{size} board{with}{}", conditions.join(", and "))
    }

    /// Hands each solution to `take`, with its position among all that match.
    fn visit(
        &self,
        task: &Task,
        mut take: impl FnMut(&Solution, u128) -> Result<(), ListingError>,
    ) -> Result<u128, ListingError> {
        let mut position = 0;
        let mut first = None;
        if !Walk::is_quicker_than_counting(&self.filter.board, self.skipped)
            && let Ok(mut numbering) = Numbering::of(&self.filter)
        {
            first = numbering.solution(self.skipped, &task.unmetered())?;
            if first.is_none() {
                return Ok(0);
            }
            position = self.skipped;
        }
        let mut walk = Walk::new(&self.filter, first, Direction::Forward);
        while position < self.skipped.saturating_add(self.limit)
            && let Some(solution) = walk.next(task)?
        {
            position += 1;
            if position > self.skipped {
                take(&solution, position)?;
            }
            if position.is_multiple_of(SOLUTIONS_PER_REPORT) {
                task.report(self.progress(&solution, position));
            }
        }
        Ok(position.saturating_sub(self.skipped))
    }

    /// How far the listing is, by its limit or by where the first free queens stand, whichever is further.
    fn progress(&self, solution: &Solution, position: u128) -> f64 {
        let size = f64::from(solution.size());
        let free = solution
            .queens()
            .filter(|&queen| !self.filter.board.has_queen(queen))
            .take(PROGRESS_QUEENS)
            .collect::<Vec<_>>();
        let by_place = free.iter().rev().fold(0.0, |rest, queen| (f64::from(queen.column) + rest) / size);
        let by_limit = position as f64 / self.skipped.saturating_add(self.limit) as f64;
        // Distinct solutions all start in the left half.
        by_limit.max(if self.filter.distinct { by_place * 2.0 } else { by_place })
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
    fn new(listing: &Listing, form: Form, task: &Task) -> Result<Self, Stopped> {
        let is_filtered = listing.filter.is_active();
        let largest = match form {
            Form::Ron if is_filtered => MAX_ENUMERATED_SIZE,
            Form::Ron => MAX_NUMBERED_SIZE,
            _ if form.is_picture() => MAX_NUMBERED_SIZE,
            _ => 0,
        };
        let empty = Board::new(listing.filter.board.size()).ok().filter(|empty| empty.size() <= largest);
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
