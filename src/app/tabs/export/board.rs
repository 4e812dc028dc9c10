//! The board on show, in any form.

use crate::app::tabs::identity::Identity;
use crate::board::Board;
use crate::scene::{FlagStrip, Mark};

/// The board that the user sees, with its marks and the words for it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub board: Board,
    /// The board in SVG and PNG, where that shows more than the other forms should hold: pins, say.
    pub drawn: Option<Board>,
    pub marks: Vec<Mark>,
    pub strips: Vec<FlagStrip>,
    /// A comment in RON.
    pub caption: String,
    /// It stands under the board in SVG and PNG.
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
