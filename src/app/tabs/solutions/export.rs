//! Export all: the listed solutions in one file.

use std::path::Path;

use super::query::Query;
use crate::app::platform::file_dialog::SaveAs;
use crate::app::tabs::export::{Export, ExportError, Style, Written, form_for, set_label, write_file};
use crate::format::{Form, Listing, Writer};
use crate::task::Task;
use crate::words::counted;

pub struct ListingExport {
    pub query: Query,
    pub form: Form,
}

impl Export for ListingExport {
    fn save_as(&self) -> SaveAs {
        SaveAs { stem: self.query.file_stem(), extension: self.form.extension(), kind: set_label(self.form) }
    }

    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError> {
        let Query { board, distinct, symmetric } = &self.query;
        let written = write_file(path, task, |file| {
            let writer = Writer::set(file, form_for(path, self.form)).style(style.sheet_theme, style.notation);
            Listing::of(board).distinct(*distinct).symmetric(*symmetric).write(writer, task)
        })?;
        Ok(Written { what: counted(written, "solution"), remarks: Vec::new() })
    }
}
