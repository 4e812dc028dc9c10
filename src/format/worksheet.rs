//! Puzzles on paper, and their answers.

use std::io::Write;

use super::{Form, WriteError, Writer};
use crate::board::Board;
use crate::solve::{PuzzleId, Solver};
use crate::task::{Stopped, Task};

const RULE: &str = "Put one queen in every row and every column, with no two on a diagonal. The queens shown are given. \
    A hatched square takes no queen, but does not stop an attack. Each puzzle has one solution.";

/// Numbered boards with their puzzles' names. As a picture it has a heading, and a code under each board.
///
/// ```
/// use queens::format::{Form, Worksheet, Writer};
/// use queens::solve::{Level, PuzzleId};
/// use queens::task::Task;
///
/// let mut sheet = Worksheet::of_puzzles();
/// for (number, (id, board)) in (1..).zip(PuzzleId::new(8, Level::Easy, 1).series(6, &Task::new())?) {
///     sheet.add(number, Some(id), board);
/// }
/// let mut svg = Vec::new();
/// sheet.write(Writer::set(&mut svg, Form::Svg))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    kind: SheetKind,
    entries: Vec<SheetEntry>,
    /// The answers that follow the puzzles in a PDF.
    key: Option<Box<Self>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SheetKind {
    Puzzles,
    Answers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SheetEntry {
    number: usize,
    id: Option<PuzzleId>,
    board: Board,
}

impl Worksheet {
    /// An empty sheet that states the rule.
    pub fn of_puzzles() -> Self {
        Self { kind: SheetKind::Puzzles, entries: Vec::new(), key: None }
    }

    /// An empty answer key.
    pub fn of_answers() -> Self {
        Self { kind: SheetKind::Answers, entries: Vec::new(), key: None }
    }

    /// Adds a board. An answer has the `number` of its puzzle.
    pub fn add(&mut self, number: usize, id: Option<PuzzleId>, board: Board) {
        self.entries.push(SheetEntry { number, id, board });
    }

    /// Solves the boards so far. A PDF then has their answers after them, on pages of their own.
    pub fn add_answers(&mut self, task: &Task) -> Result<(), Stopped> {
        let mut key = Self::of_answers();
        for SheetEntry { number, id, board } in &self.entries {
            if let Some(solution) = Solver::new(board).run(task)? {
                key.add(*number, *id, solution);
            }
        }
        self.key = Some(Box::new(key));
        Ok(())
    }

    /// Writes all the boards with a writer for a [set](Writer::set), and returns its remarks.
    pub fn write(&self, writer: Writer<impl Write>) -> Result<Vec<String>, WriteError> {
        self.fill(writer)?.finish()
    }

    /// Gives `writer` the boards, and leaves it to be finished.
    pub(crate) fn fill<W: Write>(&self, writer: Writer<W>) -> Result<Writer<W>, WriteError> {
        let mut writer = match self.kind {
            SheetKind::Puzzles => writer.title("Queens puzzles").note(RULE).for_writing(true),
            SheetKind::Answers => writer.title("Queens puzzles: the answers").note("").for_writing(false),
        };
        for entry in &self.entries {
            writer.check(&entry.board)?;
        }
        for SheetEntry { number, id, board } in &self.entries {
            let caption = match (writer.form().is_picture(), id) {
                (true, Some(id)) => format!("{number} · {}", id.code()),
                (true, None) => number.to_string(),
                (false, Some(id)) => id.to_string(),
                (false, None) => String::new(),
            };
            writer.write(board, &caption)?;
        }
        if let (Some(key), Form::Pdf) = (&self.key, writer.form()) {
            writer.end_section();
            return key.fill(writer);
        }
        Ok(writer)
    }
}
