//! The export dialog: what is on offer, what is chosen, and its preview.

use std::sync::Arc;

use super::command::ExportCommand;
use super::dialog::FilePurpose;
use super::preview::Preview;
use super::tabs::with_front;
use super::{Sheet, State};
use crate::app::tabs::Tab;
use crate::app::tabs::export::{ExportSpec, Exportable, FileExport, Subject};
use crate::format::Form;

pub struct ExportDialog {
    exportables: Vec<Arc<dyn Exportable>>,
    pub exportable: Arc<dyn Exportable>,
    pub spec: ExportSpec,
    pub preview: Preview,
    /// Why the name that was picked would not do.
    pub refusal: Option<String>,
    /// The user has confirmed, and the preview may yet find that it cannot be done.
    is_confirmed: bool,
}

impl ExportDialog {
    pub fn subjects(&self) -> impl Iterator<Item = Subject> {
        self.exportables.iter().map(|exportable| exportable.subject())
    }
}

impl State {
    /// What was last chosen for `subject`, but in this `form`.
    pub(super) fn spec_for(&self, subject: Subject, form: Form) -> ExportSpec {
        let choices = &self.export_choices;
        let mut usual = subject.usual_theme(form, self.theme);
        if subject != Subject::Worksheet {
            usual = self.preferences.picture_theme.or(usual);
        }
        let theme = choices.theme(subject).or(usual);
        ExportSpec { form, theme, notation: self.notation(), paper: choices.paper, options: choices.options() }
    }

    pub(super) fn open_export_dialog(&mut self) {
        let Some(picture) = self.picture() else { return };
        let mut exportables: Vec<Arc<dyn Exportable>> = vec![Arc::new(picture)];
        exportables.extend(with_front!(&self.tabs, |tab| tab.exportables()));
        // Of those that were never chosen, the first is taken.
        let latest =
            exportables.iter().rev().max_by_key(|exportable| self.export_choices.recency(exportable.subject()));
        let exportable = latest.expect("there is the board").clone();
        let spec = self.spec_for(exportable.subject(), self.export_choices.form(exportable.subject()));
        let mut preview = Preview::new(self.workers.clone());
        preview.start(exportable.clone(), spec);
        self.open_sheet(Sheet::Export);
        self.export_dialog =
            Some(ExportDialog { exportables, exportable, spec, preview, refusal: None, is_confirmed: false });
    }

    pub(super) fn apply_in_export_dialog(&mut self, command: ExportCommand) {
        let Some(dialog) = &mut self.export_dialog else { return };
        let choices = &mut self.export_choices;
        dialog.refusal = None;
        dialog.is_confirmed = command == ExportCommand::Confirm;
        if let ExportCommand::SetSubject(subject) = command
            && let Some(exportable) = dialog.exportables.iter().find(|exportable| exportable.subject() == subject)
        {
            dialog.exportable = exportable.clone();
        }
        let subject = dialog.exportable.subject();
        let (mut form, mut theme) = (choices.form(subject), choices.theme(subject));
        match command {
            ExportCommand::SetForm(chosen) => form = chosen,
            ExportCommand::SetTheme(chosen) => theme = chosen,
            ExportCommand::SetPaper(paper) => choices.paper = paper,
            ExportCommand::SetOptions(options) => choices.set_options(options),
            ExportCommand::ShowPage(index) => return dialog.preview.turn_to(index),
            ExportCommand::SetSubject(_) | ExportCommand::Confirm => {}
        }
        choices.choose(subject, form, theme);

        let spec = self.spec_for(subject, self.export_choices.form(subject));
        if let Some(dialog) = &mut self.export_dialog
            && !dialog.is_confirmed
        {
            dialog.spec = spec;
            dialog.preview.start(dialog.exportable.clone(), spec);
        }
        self.poll_export_dialog();
    }

    pub(super) fn poll_export_dialog(&mut self) {
        let Some(dialog) = &mut self.export_dialog else { return };
        dialog.preview.poll();
        // Nobody should choose a file only to learn that it cannot be made. A long listing's first lines may be far off.
        let must_wait = dialog.preview.activity().is_some() && dialog.exportable.subject() != Subject::Solutions;
        if dialog.is_confirmed && !must_wait {
            dialog.is_confirmed = false;
            if !dialog.preview.is_refused() {
                let export = FileExport {
                    exportable: dialog.exportable.clone(),
                    spec: dialog.spec,
                    rendered: dialog.preview.rendered(),
                };
                self.ask_for_file(FilePurpose::Save(Box::new(export)));
            }
        }
    }
}
