//! The board on show, in any form.

use std::io::Write;

use super::{ExportError, ExportSpec, Exportable, Options, Rendered, Subject};
use crate::app::tabs::identity::Identity;
use crate::board::Board;
use crate::format::{Form, Writer};
use crate::scene::{FlagStrip, Mark};
use crate::task::Task;

/// The board that the user sees, with its marks and the words for it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub board: Board,
    /// The board in a picture, where that shows more than the other forms should hold: pins, say.
    pub drawn: Option<Board>,
    pub marks: Vec<Mark>,
    pub strips: Vec<FlagStrip>,
    /// A comment in RON.
    pub caption: String,
    /// It stands under the board in a picture.
    pub sentence: String,
    pub puzzle: Option<Identity>,
    /// The end of a file's name: "solution-3", say.
    pub name: String,
}

impl Picture {
    pub fn new(board: Board, name: impl Into<String>) -> Self {
        Self {
            board,
            drawn: None,
            marks: Vec::new(),
            strips: Vec::new(),
            caption: String::new(),
            sentence: String::new(),
            puzzle: None,
            name: name.into(),
        }
    }

    /// With what keeps it a `puzzle`, if it is one.
    pub fn of_puzzle(self, puzzle: Option<Identity>) -> Self {
        let caption = if let Some(Identity::Named(id)) = puzzle { id.to_string() } else { self.caption };
        Self { puzzle, caption, ..self }
    }
}

impl Exportable for Picture {
    fn subject(&self) -> Subject {
        Subject::Board
    }

    fn stem(&self, _: &Options) -> String {
        format!("queens-{}-{}", self.board.size(), self.name)
    }

    fn render(&self, out: &mut dyn Write, spec: &ExportSpec, _: &Task) -> Result<Rendered, ExportError> {
        let form = spec.form;
        let board = match &self.drawn {
            Some(drawn) if form.is_picture() => drawn,
            _ => &self.board,
        };
        let mut writer = spec.styled(Writer::single(&mut *out, form)).note(&self.sentence);
        writer.write_with_strips(board, &self.marks, &self.strips, &self.caption)?;
        let mut rendered = Rendered::by(writer, "the board".to_owned())?;
        let remarks = &mut rendered.written.remarks;
        if let Some(puzzle) = self.puzzle {
            if form == Form::Grid {
                // The footer says all that the grid does not.
                writeln!(out, "{}", puzzle.footer(board))?;
                remarks.clear();
            }
            remarks.extend(puzzle.loss(form));
        }
        if !form.is_picture() && self.marks.iter().any(|mark| matches!(mark, Mark::Pencil(_))) {
            remarks.push("It leaves out the crosses, which only a picture shows.".to_owned());
        }
        Ok(rendered)
    }
}
