//! Moments as pictures: this one, or a run of them as numbered files or on one sheet.

use std::io;
use std::path::{Path, PathBuf};

use super::methods::{Lesson, Manner, Search, about, unbroken};
use super::{LearnTab, Outbox, strips};
use crate::app::platform::file_dialog::SaveAs;
use crate::app::platform::jobs;
use crate::app::tabs::export::{
    Export, ExportError, Picture, PictureExport, Style, Written, form_label, set_label, write_file,
};
use crate::app::tabs::status::Status;
use crate::backtrack::Direction::Forward;
use crate::board::Notation;
use crate::format::{Form, Writer};
use crate::methods::Event;
use crate::store::{self, FileError};
use crate::task::{Stopped, Task};
use crate::words::{counted, grouped};

/// Enough for any method to reach its first solution on 6×6, and more than a lecture shows.
const MAX_SLIDES: u128 = 250;

/// Which moments get a slide. Both ends do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// From the start. A search that finds none runs to its end.
    ToFirstSolution,
    /// Between the marked moment and this one, whichever comes first.
    FromMark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Pictures,
    Sheet,
}

pub enum Gathered {
    Slides(Slides),
    /// With the length of the run.
    TooLong(u128),
    Stopped,
}

pub struct Slides {
    /// There is one at least.
    moments: Vec<Search>,
    manner: Manner,
    binding: Binding,
    form: Form,
}

/// The board as the window shows it, with its label and sentence.
pub fn picture(lesson: &dyn Lesson, manner: Manner, notation: Notation) -> Picture {
    Picture {
        marks: lesson.marks(manner),
        strips: strips::of(lesson, manner),
        sentence: format!("{}: {}", lesson.label(manner).name(), unbroken(&lesson.sentence(manner, notation))),
        ..Picture::new(lesson.board(), format!("{}-step-{}", lesson.method(), lesson.steps_of(manner.version)))
    }
}

impl LearnTab {
    pub(super) fn mark_moment(&mut self, outbox: &mut Outbox) {
        self.mark = Some(self.course.search.clone());
        outbox
            .say(Status::info("This moment is marked. Go to another, and Search → Slides exports the steps between."));
    }

    /// The mark, if it lies in the search on show.
    pub(super) fn marked_moment(&self) -> Option<&Search> {
        let search = &self.course.search;
        self.mark.as_ref().filter(|mark| mark.method() == search.method() && mark.setup() == search.setup())
    }

    /// The length of a run is known only once it has been gone through, and nobody should choose a file before that.
    pub(super) fn gather_slides(&mut self, span: Span, binding: Binding, form: Form) {
        self.pause();
        let here = self.course.search.clone();
        let mark = self.marked_moment().filter(|_| span == Span::FromMark).cloned();
        let slides = Slides { moments: Vec::new(), manner: Manner { question: None, ..self.manner() }, binding, form };
        self.gathering = Some(self.workers.run(move |task| match ends(here, mark, task) {
            Ok((first, last)) => slides.between(first, &last),
            Err(Stopped) => Gathered::Stopped,
        }));
    }

    pub(super) fn poll_slides(&mut self, outbox: &mut Outbox) {
        match jobs::result(&mut self.gathering) {
            Some(Gathered::Slides(slides)) => outbox.export(slides),
            Some(Gathered::TooLong(length)) => outbox.say(Status::error(format!(
                "that would be {} slides, and the limit is {MAX_SLIDES}. Mark a moment with M, and export from there",
                grouped(length)
            ))),
            Some(Gathered::Stopped) | None => {}
        }
    }
}

/// The first and the last moment: of `here` and the `mark`, or else of the way to the first solution.
fn ends(here: Search, mark: Option<Search>, task: &Task) -> Result<(Search, Search), Stopped> {
    match mark {
        Some(mark) if mark.lesson().steps() <= here.lesson().steps() => Ok((mark, here)),
        Some(mark) => Ok((here, mark)),
        None => {
            let mut last = here.at_start();
            last.lesson_mut().go_to_next(Forward, Event::is_solution, task)?;
            Ok((here.at_start(), last))
        }
    }
}

impl Slides {
    fn between(mut self, mut moment: Search, last: &Search) -> Gathered {
        let version = self.manner.version;
        let length = last.lesson().steps_of(version).saturating_sub(moment.lesson().steps_of(version)) + 1;
        if length > MAX_SLIDES {
            return Gathered::TooLong(length);
        }
        for _ in 0..length {
            self.moments.push(moment.clone());
            moment.lesson_mut().step_in(version, Forward);
        }
        Gathered::Slides(self)
    }

    fn pictures(&self, notation: Notation) -> impl Iterator<Item = Picture> {
        self.moments.iter().map(move |moment| picture(moment.lesson(), self.manner, notation))
    }

    fn write_sheet(&self, path: &Path, form: Form, style: Style, task: &Task) -> Result<(), ExportError> {
        let lesson = self.moments[0].lesson();
        let title = format!("{} on {1}×{1}", about(lesson.method()).title, lesson.size());
        write_file(path, task, |file| {
            let mut writer = Writer::set(file, form).style(style.sheet_theme, style.notation).title(title);
            for (number, picture) in (1..).zip(self.pictures(style.notation)) {
                let caption = format!("{number}. {}", picture.sentence);
                writer.write_with_strips(&picture.board, &picture.marks, &picture.strips, &caption)?;
            }
            writer.finish().map(drop)
        })
    }

    /// Draws them all before it writes any, so that a cancelled export leaves no file.
    fn write_pictures(&self, paths: &[PathBuf], form: Form, style: Style, task: &Task) -> Result<(), ExportError> {
        // The dialog has asked about the name without a number, so nobody has agreed to lose these.
        if let Some(taken) = paths.iter().find(|path| path.exists()) {
            let cause = io::Error::other("it exists already; give the slides another name");
            return Err(FileError::writing(taken, cause).into());
        }
        let mut drawn = Vec::new();
        for picture in self.pictures(style.notation) {
            task.check()?;
            task.report(drawn.len() as f64 / paths.len() as f64);
            let mut bytes = Vec::new();
            PictureExport { picture, form }.write(&mut bytes, form, style)?;
            drawn.push(bytes);
        }
        task.check()?;
        for (path, bytes) in paths.iter().zip(drawn) {
            store::write(path, &bytes)?;
        }
        Ok(())
    }
}

impl Export for Slides {
    fn save_as(&self) -> SaveAs {
        let lesson = self.moments[0].lesson();
        let (name, kind) = match self.binding {
            Binding::Pictures => ("slide", form_label(self.form)),
            Binding::Sheet => ("slides", set_label(self.form)),
        };
        SaveAs {
            stem: format!("queens-{}-{}-{name}", lesson.size(), lesson.method()),
            extension: self.form.extension(),
            kind,
        }
    }

    fn write_to(&self, path: &Path, style: Style, task: &Task) -> Result<Written, ExportError> {
        let form = Form::of_path(path).filter(|form| form.is_picture()).unwrap_or(self.form);
        let mut written = Written { what: counted(self.moments.len(), "slide"), remarks: Vec::new() };
        if self.binding == Binding::Sheet {
            self.write_sheet(path, form, style, task)?;
            return Ok(written);
        }
        let stem = path.file_stem().unwrap_or_default().display();
        let name = |number: usize| format!("{stem}-{number:03}.{}", form.extension());
        let paths: Vec<PathBuf> = (1..=self.moments.len()).map(|number| path.with_file_name(name(number))).collect();
        self.write_pictures(&paths, form, style, task)?;
        written.remarks.push(format!("Each has a number in its name, from {} to {}.", name(1), name(paths.len())));
        Ok(written)
    }
}
