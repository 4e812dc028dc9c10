//! Exporting a worksheet, or its answer key.

use std::path::Path;

use crate::app::platform::file_dialog::SaveAs;
use crate::app::tabs::export::{Export, ExportError, Style, Written, form_for, form_label, write_file};
use crate::format::{Form, Worksheet, Writer};
use crate::scene::Theme;
use crate::solve::{PuzzleId, Solver};
use crate::task::Task;
use crate::words::counted;

/// Two across and three down fill a page, with squares large enough to write in.
pub const USUAL_PUZZLES: u32 = 6;
/// More would be too small to solve on one page.
pub const MOST_PUZZLES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Puzzles,
    Answers,
}

pub struct WorksheetExport {
    pub first: PuzzleId,
    pub count: u32,
    pub kind: Kind,
}

impl Export for WorksheetExport {
    fn save_as(&self) -> SaveAs {
        let kind = if self.kind == Kind::Puzzles { "worksheet" } else { "answers" };
        let stem = format!("queens-{kind}-{}", self.first.code());
        SaveAs { stem, extension: Form::Png.extension(), kind: form_label(Form::Png) }
    }

    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError> {
        let (mut sheet, noun) = match self.kind {
            Kind::Puzzles => (Worksheet::of_puzzles(), "puzzle"),
            Kind::Answers => (Worksheet::of_answers(), "answer"),
        };
        for (number, (id, mut board)) in (1..).zip(self.first.series(self.count as usize, task)?) {
            if self.kind == Kind::Answers {
                board = Solver::new(&board).run(task)?.expect("a puzzle has a solution");
            }
            sheet.add(number, Some(id), board);
        }
        let remarks = write_file(path, task, |file| {
            sheet.write(Writer::set(file, form_for(path, Form::Png)).style(Theme::Print, style.notation))
        })?;
        Ok(Written { what: counted(self.count, noun), remarks })
    }
}
