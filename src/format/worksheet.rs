//! Puzzles on paper, and their answers.

use std::io::Write;

use super::{WriteError, Writer};
use crate::board::Board;
use crate::solve::PuzzleId;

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
    title: &'static str,
    note: &'static str,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    number: usize,
    id: Option<PuzzleId>,
    board: Board,
}

impl Worksheet {
    /// An empty sheet that states the rule.
    pub fn of_puzzles() -> Self {
        Self { title: "Queens puzzles", note: RULE, entries: Vec::new() }
    }

    /// An empty answer key.
    pub fn of_answers() -> Self {
        Self { title: "Queens puzzles: the answers", note: "", entries: Vec::new() }
    }

    /// Adds a board. An answer has the `number` of its puzzle.
    pub fn add(&mut self, number: usize, id: Option<PuzzleId>, board: Board) {
        self.entries.push(Entry { number, id, board });
    }

    /// Writes all the boards with a writer for a [set](Writer::set), and returns its remarks.
    pub fn write(&self, writer: Writer<impl Write>) -> Result<Vec<String>, WriteError> {
        let mut writer = writer.title(self.title).note(self.note).for_writing(self.note == RULE);
        for entry in &self.entries {
            writer.check(&entry.board)?;
        }
        for Entry { number, id, board } in &self.entries {
            let caption = match (writer.form().is_picture(), id) {
                (true, Some(id)) => format!("{number} · {}", id.code()),
                (true, None) => number.to_string(),
                (false, Some(id)) => id.to_string(),
                (false, None) => String::new(),
            };
            writer.write(board, &caption)?;
        }
        writer.finish()
    }
}
