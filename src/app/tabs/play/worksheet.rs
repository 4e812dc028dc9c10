//! Puzzles for paper.

use std::io::Write;

use crate::app::tabs::export::{ExportError, ExportSpec, Exportable, Options, Rendered, Setting, Subject};
use crate::format::{Form, Worksheet, Writer};
use crate::solve::PuzzleId;
use crate::task::Task;
use crate::words::counted;

/// The puzzles from a seed on. The dialog chooses their level, their size and their number.
pub struct Puzzles {
    pub first_seed: u64,
}

impl Puzzles {
    fn first(&self, options: &Options) -> PuzzleId {
        PuzzleId::new(options.size, options.level, self.first_seed)
    }
}

impl Exportable for Puzzles {
    fn subject(&self) -> Subject {
        Subject::Worksheet
    }

    fn stem(&self, options: &Options) -> String {
        format!("queens-worksheet-{}", self.first(options).code())
    }

    fn settings(&self, form: Form) -> Vec<Setting> {
        if form == Form::Pdf { vec![Setting::Puzzles, Setting::AnswerKey] } else { vec![Setting::Puzzles] }
    }

    fn render(&self, out: &mut dyn Write, spec: &ExportSpec, task: &Task) -> Result<Rendered, ExportError> {
        let options = &spec.options;
        let mut sheet = Worksheet::of_puzzles();
        for (number, (id, board)) in (1..).zip(self.first(options).series(options.count as usize, task)?) {
            sheet.add(number, Some(id), board);
        }
        let mut what = counted(options.count, "puzzle");
        if options.has_key && spec.form == Form::Pdf {
            sheet.add_answers(task)?;
            what += " with the key";
        }
        let mut rendered = Rendered::by(sheet.fill(spec.styled(Writer::set(out, spec.form)))?, what)?;
        if options.has_key && spec.form != Form::Pdf {
            rendered.written.remarks.push("Only a PDF has the answer key.".to_owned());
        }
        Ok(rendered)
    }
}
