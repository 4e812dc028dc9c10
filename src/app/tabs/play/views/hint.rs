//! The card of a hint: a line for each step so far, over buttons that keep their places.

use egui::{Align, Align2, FontId, Label, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use super::card;
use crate::app::tabs::play::walkthrough::{HintStep, Walkthrough};
use crate::app::tabs::play::{Command, View};
use crate::app::ui::theme::{self, space, text};
use crate::app::ui::{self, Card, Icon, layout};
use crate::board::{Notation, legible};

/// The side of the number or the cross in front of a line.
const BADGE: f32 = 20.0;

pub fn show(view: &mut View, ui: &mut Ui, room: Rect, hint: &Walkthrough, index: usize) {
    let notation = view.context.notation;
    let whole_height = height_of(ui, hint, notation, card::inner_width(room));
    let (mut body, buttons) = card::paint(ui, Card::Accent, room, whole_height);
    let has_moved = layout::has_changed(ui, "step of the hint", (index, hint.steps[index]));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false).show(&mut body, |ui| {
        lines(ui, hint, index, notation);
        if has_moved {
            ui.scroll_to_cursor(Some(Align::Max));
        }
    });

    let step = hint.steps[index];
    ui::announce(ui, "hint", &hint.words(step, notation));
    let next = if index == hint.last() {
        hint.action(notation).unwrap_or_else(|| "Close".to_owned())
    } else if step.is_task() {
        "Show me".to_owned()
    } else {
        "Next".to_owned()
    };
    let back = if index == 0 { "Close" } else { "Back" };
    card::buttons(view, ui, buttons, (back, Command::HintBack), (&legible(&next), Command::Hint));
}

/// The steps up to the one with this `index`. A task gives way to its answer.
pub fn lines(ui: &mut Ui, hint: &Walkthrough, index: usize, notation: Notation) {
    ui.spacing_mut().item_spacing = Vec2::splat(space::S);
    ui.spacing_mut().interact_size.y = BADGE;
    for (number, &step) in hint.steps.iter().enumerate().take(index + 1) {
        if step.is_task() && number < index {
            continue;
        }
        ui.horizontal_top(|ui| {
            badge(ui, step, number);
            let words = hint.words(step, notation);
            let shown = RichText::new(for_the_eye(&words)).font(font(ui, step)).line_height(Some(BADGE));
            let label = ui.add(Label::new(shown).wrap());
            ui::read_as(&label, words);
        });
    }
}

/// A queen of the chain has the number that her ghost has on the board.
fn badge(ui: &mut Ui, step: HintStep, number: usize) {
    if !has_badge(step) {
        return;
    }
    let tokens = theme::tokens(ui);
    let (_, rect) = ui.allocate_space(Vec2::splat(BADGE));
    if step.chain_queen().is_some() {
        ui.painter().circle_filled(rect.center(), BADGE / 2.0, tokens.primary);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, number, theme::bold(text::SMALL), tokens.on_primary);
    } else {
        Icon::Cross.paint(ui.painter(), rect.shrink2(vec2(2.0, 2.0)), tokens.bad);
    }
}

fn has_badge(step: HintStep) -> bool {
    step.chain_queen().is_some() || is_contradiction(step)
}

fn is_contradiction(step: HintStep) -> bool {
    matches!(step, HintStep::Attacker(..) | HintStep::Contradiction(..))
}

fn font(ui: &Ui, step: HintStep) -> FontId {
    let size = if layout::is_low(ui) { text::NOTE } else { text::BODY };
    if is_contradiction(step) { theme::bold(size) } else { FontId::proportional(size) }
}

/// Keeps each "row 4" and "column c" on one line.
fn for_the_eye(sentence: &str) -> String {
    legible(sentence).replace(" row ", " row\u{a0}").replace(" column ", " column\u{a0}")
}

/// The height of all the lines of the answer, so that the card need not grow from step to step.
fn height_of(ui: &Ui, hint: &Walkthrough, notation: Notation, width: f32) -> f32 {
    let mut height = -space::S;
    for &step in hint.steps.iter().filter(|step| !step.is_task()) {
        let width = if has_badge(step) { width - BADGE - space::S } else { width };
        let words = for_the_eye(&hint.words(step, notation));
        let rows = ui.painter().layout(words, font(ui, step), theme::tokens(ui).text, width).rows.len();
        height += rows as f32 * BADGE + space::S;
    }
    height
}
