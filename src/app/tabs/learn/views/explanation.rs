//! The label and the sentence of a step.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, FontId, Galley, Label, Rect, RichText, Ui, vec2};

use crate::app::tabs::learn::methods::StepKind;
use crate::app::tabs::learn::{LearnTab, View};
use crate::app::ui::theme::{self, Tokens, text};
use crate::app::ui::{self, layout};
use crate::words::{counted, grouped, unbroken};

// These are in ems.
/// A long sentence, with some room lost at the end of each line. A longer one is set smaller.
const LONG_SENTENCE: f32 = 58.0;
/// "Choose and explore" takes two lines of this.
const LABEL_WIDTH: f32 = 6.6;
const LINE_HEIGHT: f32 = 1.25;
/// At a desk, the label has a line of its own.
const LABEL_HEIGHT: f32 = 1.35;
const MAX_DESK_SIZE: f32 = 22.0;
const MIN_SIZE: f32 = 11.0;

/// The size of the type under a board of about this `width`, and the height that any step needs there.
pub fn desk_measures(width: f32) -> (f32, f32) {
    let size = (2.0 * width / LONG_SENTENCE).clamp(text::NOTE, MAX_DESK_SIZE).floor();
    (size, (LABEL_HEIGHT * size).round() + height(size, width))
}

/// It has room for any sentence, so that the board does not jump from one to the next.
fn height(size: f32, width: f32) -> f32 {
    (size * LINE_HEIGHT).ceil() * (LONG_SENTENCE * size / width).ceil().max(2.0)
}

pub fn at_desk(view: &View, ui: &mut Ui, rect: Rect, size: f32) {
    let (heading, rest) = rect.split_top_bottom_at_y(rect.top() + (LABEL_HEIGHT * size).round());
    let small = (size * 0.85).round().max(text::SMALL);
    let label = label(view.tab, ui, heading, small);
    let fits =
        |words: &String| label.width() + size + ui::text_width(ui, words, FontId::proportional(small)) < rect.width();
    if let Some(words) = progress(view.tab).into_iter().find(fits) {
        let width = ui::text_width(ui, &words, FontId::proportional(small));
        let place = Align2::RIGHT_TOP.align_size_within_rect(vec2(width, heading.height()), heading);
        layout::column_in(ui, "progress", place).add(Label::new(RichText::new(words).size(small).weak()).extend());
    }
    sentence(view, ui, rest, size);
}

pub fn presented_height(size: f32, width: f32) -> f32 {
    height(size, width - LABEL_WIDTH * size)
}

pub fn presented(view: &View, ui: &mut Ui, rect: Rect, size: f32) {
    let (left, right) = rect.split_left_right_at_x(rect.left() + LABEL_WIDTH * size);
    label(view.tab, ui, left.with_max_x(left.right() - size / 2.0), size);
    sentence(view, ui, right, size);
}

/// "Step 1,101 · 1 solution so far", and a shorter form for less room.
pub fn progress(tab: &LearnTab) -> [String; 2] {
    let lesson = tab.lesson();
    let step = format!("Step {}", grouped(lesson.steps_of(tab.version)));
    if !tab.has_hints {
        return [format!("{step} · Hints hidden (H)"), "Hints hidden".to_owned()];
    }
    let whole = match lesson.branch() {
        Some(branch) if branch.is_over => format!("{step} · {}", counted(branch.solutions, "solution")),
        Some(branch) if branch.solutions > 0 => format!("{step} · {} so far", counted(branch.solutions, "solution")),
        _ => step.clone(),
    };
    [whole, step]
}

/// Returns the part of `rect` that it took.
fn label(tab: &LearnTab, ui: &mut Ui, rect: Rect, size: f32) -> Rect {
    let label = tab.lesson().label(tab.display());
    let galley = paragraph(ui, label.name(), theme::bold(size), colour(label, theme::tokens(ui)), rect.width());
    layout::column_in(ui, "label", rect).label(galley).rect
}

fn sentence(view: &View, ui: &mut Ui, rect: Rect, size: f32) {
    let tab = view.tab;
    let words = tab.lesson().sentence(tab.display(), view.context.notation);
    let set_in =
        |size| paragraph(ui, &unbroken(&words), FontId::proportional(size), theme::tokens(ui).text, rect.width());
    let mut size = size;
    while size > MIN_SIZE && set_in(size).size().y > rect.height() + 1.0 {
        size -= 1.0;
    }
    let galley = set_in(size);
    let sentence = layout::column_in(ui, "sentence", rect).label(galley);
    ui::read_as(&sentence, words);
    // Spoken sentences keep up with one step a second.
    if !tab.is_playing() || tab.speed == 0 {
        ui::live(&sentence);
    }
}

fn paragraph(ui: &Ui, words: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let line_height = Some((font.size * LINE_HEIGHT).ceil());
    let format = TextFormat { line_height, ..TextFormat::simple(font, colour) };
    ui::wrapped(ui, LayoutJob::single_section(words.to_owned(), format), width, usize::MAX)
}

fn colour(label: StepKind, tokens: &Tokens) -> Color32 {
    match label {
        StepKind::Start | StepKind::Restart => tokens.weak_text,
        StepKind::Question | StepKind::ChooseAndExplore | StepKind::Choose | StepKind::Pick | StepKind::Move => {
            tokens.accent
        }
        StepKind::Reject | StepKind::Wipeout | StepKind::Stuck => tokens.bad,
        StepKind::Unchoose | StepKind::Sideways => tokens.caution,
        StepKind::Solution => tokens.good,
    }
}
