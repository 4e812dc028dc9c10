//! What Learn exports: this moment, a run of moments as slides or as a handout, and the tree.

mod handout;
mod run;
mod slide;
mod slides;

use std::sync::Arc;

use handout::Handout;
use run::MomentRange;
use slides::Slides;

use super::methods::{DisplayOptions, Lesson, Search, about};
use super::tree::WholeTree;
use super::{LearnTab, Outbox, strips};
use crate::app::tabs::export::{Exportable, Picture};
use crate::app::tabs::status::Status;
use crate::board::Notation;
use crate::words::{grouped, unbroken};

/// The board as the window shows it, with its label and sentence.
pub fn picture(lesson: &dyn Lesson, display: DisplayOptions, notation: Notation) -> Picture {
    Picture {
        marks: lesson.marks(display),
        strips: strips::of(lesson, display),
        sentence: format!("{}: {}", lesson.label(display).name(), unbroken(&lesson.sentence(display, notation))),
        ..Picture::new(lesson.board(), format!("{}-step-{}", lesson.method(), lesson.steps_of(display.version)))
    }
}

pub fn exportables(tab: &LearnTab) -> Vec<Arc<dyn Exportable>> {
    let here = tab.course.search.clone();
    let is_of_this_search = |mark: &Search| mark.method() == here.method() && mark.setup() == here.setup();
    let mark = tab.mark.clone().filter(is_of_this_search);
    let run = MomentRange { here, mark, display: DisplayOptions { question: None, ..tab.display() } };
    let mut exportables: Vec<Arc<dyn Exportable>> =
        vec![Arc::new(Slides { run: run.clone(), language: tab.language }), Arc::new(Handout(run))];
    if let Some(branch) = tab.lesson().branch() {
        let steps = grouped(tab.lesson().steps_of(tab.version));
        let title = format!("{} on {1}×{1}, up to step {steps}", about(tab.method()).title, branch.size);
        exportables.push(Arc::new(WholeTree {
            title,
            method: tab.method(),
            branch,
            display: tab.display(),
            is_folded: tab.is_tree_folded(),
        }));
    }
    exportables
}

impl LearnTab {
    pub(super) fn mark_moment(&mut self, outbox: &mut Outbox) {
        self.mark = Some(self.course.search.clone());
        outbox.say(Status::info("This moment is marked. Go to another, and export the steps between as slides."));
    }
}
