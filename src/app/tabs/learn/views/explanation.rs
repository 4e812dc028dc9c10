//! The label and the sentence of a step.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, FontId, Label as Text, Layout, Rect, Ui, UiBuilder, vec2};

use crate::app::tabs::learn::View;
use crate::app::tabs::learn::methods::{Label, unbroken};
use crate::app::ui;
use crate::app::ui::theme::{self, Tokens};

// These are in ems.
/// The longest sentence, with some room lost at the end of each line.
const LONGEST_SENTENCE: f32 = 62.0;
/// "Choose and explore" takes two lines of this.
const LABEL_WIDTH: f32 = 6.4;
/// In less width than this, the label runs into the sentence, which saves a line.
const WIDTH_FOR_COLUMN: f32 = 30.0;
const PADDING: f32 = 0.5;
const LINE_HEIGHT: f32 = 1.25;
/// At a desk the type grows with the width, which is this many ems.
const DESK_WIDTH: f32 = 39.0;

pub fn at_desk(view: &View, ui: &mut Ui) {
    let size = (ui.available_width() / DESK_WIDTH).clamp(13.0, 24.0).round();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height(size, ui.available_width())));
    show(view, ui, rect, size);
}

/// It has room for any sentence, so that the board does not jump from one to the next.
pub fn height(size: f32, width: f32) -> f32 {
    let inside = width / size - 2.0 * PADDING;
    let lines = if width / size < WIDTH_FOR_COLUMN {
        (LABEL_WIDTH + LONGEST_SENTENCE) / inside
    } else {
        LONGEST_SENTENCE / (inside - LABEL_WIDTH)
    };
    let lines = lines.ceil().max(2.0);
    (size * (LINE_HEIGHT * lines + PADDING)).round()
}

pub fn show(view: &View, ui: &mut Ui, rect: Rect, size: f32) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    let label = tab.lesson().label(tab.manner());
    let words = tab.lesson().sentence(tab.manner(), view.context.notation);
    ui::Card::Plain.paint(ui, rect);
    let mut inside = rect.shrink2(vec2(size * PADDING, 0.0));
    let mut write = |rect, job: LayoutJob| {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        ui.add(Text::new(job).wrap())
    };
    let label_format = TextFormat::simple(theme::bold(size), colour(label, tokens));
    let mut job = LayoutJob::single_section(format!("{}  ", label.name()), label_format);
    if rect.width() / size >= WIDTH_FOR_COLUMN {
        write(inside.with_max_x(inside.left() + size * LABEL_WIDTH), std::mem::take(&mut job));
        inside.min.x += size * LABEL_WIDTH;
    }
    job.append(&unbroken(&words), 0.0, TextFormat::simple(FontId::proportional(size), tokens.text));
    let sentence = write(inside, job);
    ui.ctx().accesskit_node_builder(sentence.id, |node| node.set_value(words));
    // Spoken sentences keep up with one step a second.
    if !tab.is_playing || tab.speed == 0 {
        ui::live(&sentence);
    }
}

fn colour(label: Label, tokens: &Tokens) -> Color32 {
    match label {
        Label::Start | Label::Restart => tokens.weak_text,
        Label::ChooseAndExplore | Label::Choose | Label::Pick | Label::Move => tokens.accent,
        Label::Reject | Label::Wipeout | Label::Stuck => tokens.bad,
        Label::Unchoose | Label::Sideways => tokens.caution,
        Label::Solution => tokens.good,
    }
}
