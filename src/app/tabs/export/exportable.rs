//! What a tab has for the export dialog, and what the user chooses there.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Export, ExportError, Written, form_label, write_file};
use crate::app::platform::file_dialog::SaveAs;
use crate::board::Notation;
use crate::format::{Document, Form, Paper, Writer};
use crate::scene::Theme;
use crate::solve::Level;
use crate::task::Task;
use crate::words::listed;

/// Something that can be exported, as it stood when the user asked.
pub trait Exportable: Send + Sync {
    fn subject(&self) -> Subject;

    /// The name of its file, without an extension.
    fn stem(&self, options: &Options) -> String;

    /// Those that the dialog should show for it.
    fn settings(&self, _: Form) -> Vec<Setting> {
        Vec::new()
    }

    /// Writes a text to `out`, or lays out a picture. The form is one of its subject's.
    fn render(&self, out: &mut dyn Write, spec: &ExportSpec, task: &Task) -> Result<Rendered, ExportError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Board,
    Solutions,
    Slides,
    Handout,
    Tree,
    Worksheet,
}

/// A part of the [`Options`] that only some subjects have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Their level, their size and how many there are.
    Puzzles,
    AnswerKey,
    StartAtMark,
    SkipRejections,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub level: Level,
    pub size: u32,
    pub count: u32,
    pub has_key: bool,
    /// Learn's mark is gone by the next start, and so is this.
    #[serde(skip)]
    pub starts_at_mark: bool,
    pub skips_rejections: bool,
}

/// All that the user chooses for one export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportSpec {
    pub form: Form,
    pub theme: Theme,
    pub notation: Notation,
    pub paper: Paper,
    pub options: Options,
}

pub struct Rendered {
    pub written: Written,
    /// A picture, which is still to be written.
    pub document: Option<Document>,
}

/// An exportable on its way to a file.
pub struct FileExport {
    pub exportable: Arc<dyn Exportable>,
    pub spec: ExportSpec,
    /// The picture, if a preview has made it already.
    pub rendered: Option<Arc<Rendered>>,
}

impl Subject {
    pub fn label(self) -> &'static str {
        match self {
            Self::Board => "This board",
            Self::Solutions => "All listed",
            Self::Slides => "Slides",
            Self::Handout => "Handout",
            Self::Tree => "Tree",
            Self::Worksheet => "Worksheet",
        }
    }

    /// The usual one is first.
    pub fn forms(self) -> &'static [Form] {
        use Form::{Fen, Grid, Json, List, Pdf, Png, Ron, Squares, Svg};
        match self {
            Self::Board | Self::Solutions => &[Pdf, Png, Svg, Ron, Grid, List, Squares, Fen, Json],
            Self::Slides => &[Pdf],
            Self::Handout => &[Pdf, Png, Svg],
            Self::Tree => &[Pdf, Svg],
            Self::Worksheet => &[Pdf, Png, Svg, Ron],
        }
    }

    /// Slides and the tree have pages of their own size.
    pub fn is_on_paper(self, form: Form) -> bool {
        form == Form::Pdf && !matches!(self, Self::Slides | Self::Tree)
    }

    /// What is likely to be printed is light or black on white. The rest looks like the `window`.
    pub fn usual_theme(self, form: Form, window: Theme) -> Theme {
        match self {
            Self::Worksheet => Theme::Print,
            Self::Slides => window,
            Self::Board | Self::Tree if form != Form::Pdf => window,
            _ => Theme::Light,
        }
    }
}

impl Options {
    /// Twenty pages of small puzzles. The command line makes more.
    pub const MAX_COUNT: u32 = 120;
}

impl Default for Options {
    fn default() -> Self {
        Self { level: Level::Easy, size: 8, count: 6, has_key: true, starts_at_mark: true, skips_rejections: false }
    }
}

impl ExportSpec {
    pub fn styled<W: Write>(&self, writer: Writer<W>) -> Writer<W> {
        writer.style(self.theme, self.notation).paper(self.paper)
    }
}

impl Rendered {
    /// From a writer that has all its boards. `what` they are is as in "Exported … to".
    pub fn by(mut writer: Writer<impl Write>, what: String) -> Result<Self, ExportError> {
        let (remarks, document) = writer.conclude()?;
        Ok(Self { written: Written { what, remarks }, document })
    }

    /// Ends the output that [`Exportable::render`] was given.
    pub fn finish(&self, out: impl Write, form: Form) -> Result<Written, ExportError> {
        if let Some(document) = &self.document {
            document.write(out, form)?;
        }
        Ok(self.written.clone())
    }
}

impl Export for FileExport {
    fn save_as(&self) -> SaveAs {
        let form = self.spec.form;
        SaveAs { stem: self.exportable.stem(&self.spec.options), extension: form.extension(), kind: form_label(form) }
    }

    fn refusal(&self, path: &Path) -> Option<String> {
        let forms = self.exportable.subject().forms();
        let is_other_form = Form::of_path(path).is_some_and(|form| !forms.contains(&form));
        if !is_other_form && Form::check_extension(path).is_ok() {
            return None;
        }
        let mut endings: Vec<String> = forms.iter().map(|form| format!(".{}", form.extension())).collect();
        endings.dedup();
        let name = path.file_name().unwrap_or_default().display();
        Some(format!(
            "\"{name}\" was not written: this can be saved only as {}",
            listed(endings).replace(" and ", " or ")
        ))
    }

    /// Someone who types board.png wants a picture, whichever form they had chosen.
    fn write_to(&self, path: &Path, task: &Task) -> Result<Written, ExportError> {
        let form = Form::of_path(path).unwrap_or(self.spec.form);
        write_file(path, task, |mut file| match &self.rendered {
            Some(rendered) if form == self.spec.form => rendered.finish(file, form),
            _ => self.exportable.render(&mut file, &ExportSpec { form, ..self.spec }, task)?.finish(file, form),
        })
    }
}
