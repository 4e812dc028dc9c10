//! The row of controls under the board.

use egui::{Label, Ui};

use super::{Command, View, words};
use crate::app::ui::{self, ControlRow, Icon, filling, inputs, layout, theme};
use crate::backtrack::Direction::{Backward, Forward};
use crate::words::grouped;

/// From this width on, Previous has its word as Next has, and both have this width.
const ROOMY_WIDTH: f32 = 480.0;
const BUTTON_WIDTH: f32 = 104.0;
const NARROW_NEXT_WIDTH: f32 = 56.0;
/// What the number's field and the words round it need: for each character, for the field's frame and "of", and
/// for the word "Solution".
const CHARACTER_WIDTH: f32 = 8.8;
const FIELD_AND_OF: f32 = 44.0;
const WORD_WIDTH: f32 = 66.0;
/// The field has room for the total if that is no longer than this, and otherwise grows with the number.
const USUAL_DIGITS: usize = 5;

pub fn show(view: &mut View, ui: &mut Ui, mut row: ControlRow) {
    announce(view, ui);
    let square = row.rest.height();
    let is_roomy = row.rest.width() >= ROOMY_WIDTH;
    let first = row.take_left(square);
    let previous = row.take_left(if is_roomy { BUTTON_WIDTH } else { square });
    let last = row.take_right(square);
    let next = row.take_right(if is_roomy { BUTTON_WIDTH } else { NARROW_NEXT_WIDTH });

    view.icon_button(&mut filling(ui, "first", first), Command::End(Backward), Icon::First);
    if is_roomy {
        view.button(&mut filling(ui, "previous", previous), Command::Step(Backward));
    } else {
        view.icon_button(&mut filling(ui, "previous", previous), Command::Step(Backward), Icon::Previous);
    }
    number(view, &mut layout::row_in(ui, "number", row.rest));
    view.primary_button(&mut filling(ui, "next", next), Command::Step(Forward));
    view.icon_button(&mut filling(ui, "last", last), Command::End(Forward), Icon::Last);
}

fn announce(view: &View, ui: &Ui) {
    let tab = view.tab;
    match (tab.shown(), words::matching(tab)) {
        (Some(_), Some(matching)) => ui::announce(ui, "title", &format!("{} · {matching}", tab.title())),
        (Some(_), None) => ui::announce(ui, "title", &tab.title()),
        (None, _) if tab.match_count() == Some(0) => {
            ui::announce(ui, "title", &words::why_none(tab, view.context.notation));
        }
        (None, _) => {}
    }
}

/// "Solution [3] of 92". Short of room it drops the word, then rounds the total, then drops that.
fn number(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let width = ui.available_width();
    if tab.total() == Some(0) {
        ui.centered_and_justified(|ui| ui.label(theme::strong("No solutions")));
        return;
    }
    let number = tab.number().map(grouped).unwrap_or_default();
    let total = tab.total();
    let room = ((width - FIELD_AND_OF) / CHARACTER_WIDTH) as usize;
    let digits = total.map_or(USUAL_DIGITS, |total| grouped(total).len().min(USUAL_DIGITS)).max(number.len());
    let left = room.saturating_sub(digits);
    let total = total.and_then(|total| words::fitted(total, left));
    let digits = digits.min(room + 2);
    let needed = FIELD_AND_OF + CHARACTER_WIDTH * (digits.max(2) + total.as_ref().map_or(0, String::len)) as f32;
    let has_word = needed + WORD_WIDTH <= width + CHARACTER_WIDTH;
    ui.add_space(((width - needed - if has_word { WORD_WIDTH } else { 0.0 }) / 2.0).max(0.0).floor());
    if has_word {
        ui.label(theme::strong("Solution"));
    }
    let typed = inputs::number_field(ui, "Solution number", &number, "?", digits);
    view.commands.extend(typed.map(|number| Command::Number(number.unwrap_or(0))));
    if let Some(total) = total {
        ui.add(Label::new(theme::strong(format!("of {total}"))).extend());
    }
}
