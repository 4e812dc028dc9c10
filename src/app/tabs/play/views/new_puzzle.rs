//! The dialog that starts a puzzle: by its size and level, or by its code.

use egui::{Align, Layout, Response, RichText, Ui, vec2};

use crate::app::tabs::play::{Command, View};
use crate::app::ui::theme::{self, text};
use crate::app::ui::{self, inputs, layout};
use crate::solve::{Level, MAX_GENTLE_SIZE, PUZZLE_SIZES, PuzzleId};

/// Two lines, so that no button moves with the words.
const NOTE_HEIGHT: f32 = 34.0;

/// Returns the button that starts the puzzle.
pub fn show(view: &mut View, ui: &mut Ui, is_new: bool) -> Response {
    let tab = view.tab;
    size_and_level(view, ui);
    let tokens = theme::tokens(ui);
    let (words, colour) = match (&tab.refusal, tab.level) {
        (Some(refusal), _) => (refusal.clone(), tokens.bad),
        (None, Level::Hard) if tab.size > MAX_GENTLE_SIZE => {
            let words = format!("The chains will be long. Up to {MAX_GENTLE_SIZE}×{MAX_GENTLE_SIZE} they are short.");
            (words, tokens.caution)
        }
        (None, level) => (what_it_takes(level).to_owned(), tokens.weak_text),
    };
    ui.allocate_ui(vec2(ui.available_width(), NOTE_HEIGHT), |ui| {
        ui.set_min_height(NOTE_HEIGHT);
        ui::live(&ui.label(RichText::new(words).size(text::NOTE).color(colour)));
    });
    let (field, typed) = inputs::text_field(ui, "Puzzle code", "Or a code, such as Q9H-4711", is_new.then(String::new));
    let has_code = !typed.trim().is_empty();
    let is_entered = inputs::is_entered(&field);

    let buttons = ui.horizontal(|ui| {
        let start = ui::primary(ui, if has_code { "Open" } else { "Start" });
        view.send_on_click(ui.button("Cancel"), Command::CloseDialog);
        if let Some(id) = tab.game().id() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                view.control(ui, Command::CopyCode, |ui, _| ui::link(ui, &format!("Copy {}", id.code())))
            });
        }
        start
    });
    if (buttons.inner.clicked() || is_entered) && has_code {
        view.send(Command::EnterCode(PuzzleId::named_in(&typed).next()));
        // If it is refused, it can be corrected at once.
        field.request_focus();
    } else if buttons.inner.clicked() || is_entered {
        view.send(Command::NewPuzzle);
    }
    buttons.inner
}

fn size_and_level(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let levels = Level::ALL.iter().map(|&level| (level, level.label()));
    ui.horizontal(|ui| {
        view.segments(ui, tab.level, levels, Command::SetLevel);
        let mut rest = layout::row_in(ui, "size", ui.available_rect_before_wrap());
        rest.weak("Size");
        let size = inputs::stepper(&mut rest, "Puzzle size", tab.size, &PUZZLE_SIZES);
        view.commands.extend(size.map(Command::SetSize));
    });
}

fn what_it_takes(level: Level) -> &'static str {
    match level {
        Level::Easy => "Some row or column always has just one free square.",
        Level::Medium => "You cross out squares where a queen would leave a row or a column with no free square.",
        Level::Hard => "You also follow short chains: a queen, and one or two more that she forces.",
    }
}
