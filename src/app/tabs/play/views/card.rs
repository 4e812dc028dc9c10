//! A card with words and two buttons, as a hint or a warning has.

use egui::{FontId, Rect, Ui};

use crate::app::tabs::play::{Command, View};
use crate::app::ui::theme::{space, text};
use crate::app::ui::{self, Card, ControlRow, filling, layout};

/// It holds the hints of a daily, so their buttons are always in one place.
pub const USUAL_HEIGHT: f32 = 216.0;
/// A narrower card has narrower margins.
const ROOMY_WIDTH: f32 = 260.0;
/// The share of the card's width that the blue button takes.
const MAIN_BUTTON_SHARE: f32 = 0.62;

fn padding(room: Rect) -> f32 {
    if room.width() >= ROOMY_WIDTH { space::L } else { space::S }
}

pub fn inner_width(room: Rect) -> f32 {
    room.width() - 2.0 * padding(room)
}

/// Paints it at the top of `room`, high enough for `words_height` if it can be. Returns the places of words and buttons.
pub fn paint(ui: &mut Ui, card: Card, room: Rect, words_height: f32) -> (Ui, ControlRow) {
    let padding = padding(room);
    let buttons_height = ControlRow::height(ui);
    let height = (words_height + space::S + buttons_height + 2.0 * padding).max(USUAL_HEIGHT).min(room.height());
    let rect = room.with_max_y(room.top() + height);
    card.paint(ui, rect);
    let inside = rect.shrink(padding);
    let (words, buttons) = inside.split_top_bottom_at_y(inside.bottom() - buttons_height);
    let words = words.with_max_y(words.bottom() - space::XS);
    (layout::column_in(ui, "card", words), ControlRow { rest: buttons })
}

/// Each has its label and its command.
pub fn buttons(view: &mut View, ui: &mut Ui, mut row: ControlRow, back: (&str, Command), main: (&str, Command)) {
    let beside_back = row.rest.width() - ui::text_width(ui, back.0, FontId::proportional(text::BODY)) - space::S;
    let main_cell = row.take_right((row.rest.width() * MAIN_BUTTON_SHARE).round().min(beside_back));
    view.send_on_click(ui::link(&mut filling(ui, "back", row.rest), back.0), back.1);
    view.send_on_click(ui::primary(&mut filling(ui, "onwards", main_cell), main.0), main.1);
}
