//! The listed solutions in one file.

use std::io::Write;

use crate::app::tabs::export::{ExportError, ExportSpec, Exportable, Options, Rendered, Subject};
use crate::board::Notation;
use crate::count::Filter;
use crate::format::{Listing, MAX_SHEET_BOARDS, WriteError, Writer};
use crate::task::Task;
use crate::words::{counted, grouped};

/// A file's name lists at most this many pins, and counts more.
const MAX_NAMED_PINS: usize = 4;

pub struct Matches {
    pub filter: Filter,
    /// How many there are, if that is known.
    pub count: Option<u128>,
}

impl Exportable for Matches {
    fn subject(&self) -> Subject {
        Subject::Solutions
    }

    fn stem(&self, _: &Options) -> String {
        file_stem(&self.filter)
    }

    fn render(&self, out: &mut dyn Write, spec: &ExportSpec, task: &Task) -> Result<Rendered, ExportError> {
        if let Some(count) = self.count
            && spec.form.is_picture()
            && count > MAX_SHEET_BOARDS as u128
        {
            let limit = WriteError::SheetTooLong;
            return Err(ExportError::Refused(format!(
                "{limit}, and {} are listed. A form of text holds them all",
                grouped(count)
            )));
        }
        let writer = spec.styled(Writer::set(out, spec.form));
        let (writer, count) = Listing::of_matches(self.filter.clone()).fill(writer, task)?;
        Rendered::by(writer, counted(count, "solution"))
    }
}

/// The name of a file of the matches: "queens-8-distinct-solutions-c5".
fn file_stem(filter: &Filter) -> String {
    let board = &filter.board;
    let mut words = vec![format!("queens-{}", board.size()), format!("{}s", filter.noun().replace(' ', "-"))];
    let pins = board.queens();
    if pins.len() <= MAX_NAMED_PINS {
        words.extend(pins.iter().map(|&pin| Notation::Chess.square(pin, board.size())));
    } else {
        words.push(format!("{}-pins", pins.len()));
    }
    if !board.blocked().is_empty() {
        words.push(format!("{}-blocked", board.blocked().len()));
    }
    words.join("-")
}
