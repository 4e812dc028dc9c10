//! A run of moments as one deck.

use std::io::Write;

use super::run::MomentRange;
use super::slide::{EXTENT, Slide};
use crate::app::tabs::export::{ExportError, ExportSpec, Exportable, Options, Rendered, Setting, Subject, Written};
use crate::app::tabs::learn::Language;
use crate::format::{Document, Form, Page};
use crate::task::Task;
use crate::words::counted;

pub struct Slides {
    pub run: MomentRange,
    pub language: Language,
}

impl Exportable for Slides {
    fn subject(&self) -> Subject {
        Subject::Slides
    }

    fn stem(&self, _: &Options) -> String {
        self.run.stem("slides")
    }

    fn settings(&self, _: Form) -> Vec<Setting> {
        self.run.settings()
    }

    fn render(&self, _: &mut dyn Write, spec: &ExportSpec, task: &Task) -> Result<Rendered, ExportError> {
        let ExportSpec { theme, notation, .. } = *spec;
        let title = self.run.title();
        let mut pages = Vec::new();
        for moment in self.run.moments(&spec.options, task)? {
            let slide = Slide {
                title: title.clone(),
                moment,
                display: self.run.display,
                language: self.language,
                theme,
                notation,
            };
            pages.push(Page::of_shapes(EXTENT, theme.palette().page, move || slide.shapes()));
        }
        let written = Written { what: counted(pages.len(), "slide"), remarks: Vec::new() };
        Ok(Rendered { written, document: Some(Document { title, pages, points_per_pixel: Document::SCREEN_PIXEL }) })
    }
}
