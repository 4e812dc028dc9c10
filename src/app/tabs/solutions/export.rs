//! Export all: the listed solutions in one file.

use std::path::Path;

use crate::app::platform::file_dialog::SaveAs;
use crate::app::tabs::export::{Export, ExportError, Style, Written, form_for, set_label, write_file};
use crate::board::Notation;
use crate::count::Filter;
use crate::format::{Form, Listing, Writer};
use crate::task::Task;
use crate::words::counted;

/// A file's name lists at most so many pins, and counts more.
const MAX_NAMED_PINS: usize = 4;

pub struct ListingExport {
    pub filter: Filter,
    pub form: Form,
}

impl Export for ListingExport {
    fn save_as(&self) -> SaveAs {
        SaveAs { stem: file_stem(&self.filter), extension: self.form.extension(), kind: set_label(self.form) }
    }

    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError> {
        let written = write_file(path, task, |file| {
            let writer = Writer::set(file, form_for(path, self.form)).style(style.sheet_theme, style.notation);
            Listing::of_matches(self.filter.clone()).write(writer, task)
        })?;
        Ok(Written { what: counted(written, "solution"), remarks: Vec::new() })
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
