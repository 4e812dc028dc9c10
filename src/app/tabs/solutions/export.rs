//! Export all: the listed solutions in one file.

use std::path::Path;

use super::query::Query;
use crate::app::platform::file_dialog::SaveAs;
use crate::app::tabs::export::{Export, ExportError, Style, Written, form_for, set_label};
use crate::format::{Form, Listing, Writer};
use crate::scene::Theme;
use crate::store::AtomicFile;
use crate::task::Task;
use crate::words::counted;

pub struct ListingExport {
    pub query: Query,
    pub form: Form,
}

impl Export for ListingExport {
    fn save_as(&self) -> SaveAs {
        let filter = if self.query.distinct { "distinct-" } else { "" };
        let stem = format!("queens-{}-{filter}solutions", self.query.board.size());
        SaveAs { stem, extension: self.form.extension(), kind: set_label(self.form) }
    }

    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError> {
        let mut file = AtomicFile::create(path)?;
        // A sheet is for printing.
        let writer = Writer::set(&mut file, form_for(path, self.form)).style(Theme::Light, style.notation);
        let written = Listing::of(&self.query.board).distinct(self.query.distinct).write(writer, task)?;
        file.commit()?;
        Ok(Written { what: counted(written, "solution"), remarks: Vec::new() })
    }
}
