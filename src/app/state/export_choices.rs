//! What the export dialog remembers.

use serde::{Deserialize, Serialize};

use super::preferences::PictureTheme;
use crate::app::tabs::export::{Options, Subject};
use crate::format::{Form, Paper};
use crate::solve::PUZZLE_SIZES;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportChoices {
    pub paper: Paper,
    options: Options,
    /// One for each subject that has been chosen, the latest last.
    subjects: Vec<SubjectChoice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Choice")]
struct SubjectChoice {
    subject: Subject,
    /// Its name on the command line.
    form: String,
    theme: PictureTheme,
}

impl ExportChoices {
    /// Within their limits, whatever was stored or typed.
    pub fn options(&self) -> Options {
        let size = self.options.size.clamp(*PUZZLE_SIZES.start(), *PUZZLE_SIZES.end());
        Options { size, count: self.options.count.clamp(1, Options::MAX_COUNT), ..self.options }
    }

    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    /// The later a subject was chosen, the greater this is.
    pub fn recency(&self, subject: Subject) -> Option<usize> {
        self.subjects.iter().position(|choice| choice.subject == subject)
    }

    pub fn form(&self, subject: Subject) -> Form {
        let chosen = self.recency(subject).map(|index| self.subjects[index].form.as_str());
        let forms = subject.forms();
        *forms.iter().find(|form| chosen == Some(form.name())).unwrap_or(&forms[0])
    }

    pub fn theme(&self, subject: Subject) -> PictureTheme {
        self.recency(subject).map_or(PictureTheme::Automatic, |index| self.subjects[index].theme)
    }

    pub fn choose(&mut self, subject: Subject, form: Form, theme: PictureTheme) {
        self.subjects.retain(|choice| choice.subject != subject);
        self.subjects.push(SubjectChoice { subject, form: form.name().to_owned(), theme });
    }
}
