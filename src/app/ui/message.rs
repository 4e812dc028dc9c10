//! A message on the window's bottom edge. It keeps to the margin there whatever it says, so it covers no control.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, CornerRadius, FontId, Galley, Label, Layout, Popup, Rect, ScrollArea, Ui, vec2};

use super::theme::{self, MESSAGE, space, text};
use super::{Card, Icon, layout};

/// That of a message with one row too, which leaves a gap above it.
pub const BUTTON_HEIGHT: f32 = MESSAGE - space::XS;
const SIGN_WIDTH: f32 = 16.0 + space::XS;
/// It opens what the message has no room for.
const MORE: &str = "More…";
const MORE_WIDTH: f32 = 440.0;

pub struct Message<'a> {
    pub text: &'a str,
    pub is_error: bool,
    /// The labels of its buttons.
    pub actions: Vec<&'a str>,
    pub can_be_dismissed: bool,
}

pub enum Reply {
    /// By its place among the actions.
    Action(usize),
    Dismiss,
}

/// Paints the ground of a message, and returns the row on it.
pub fn ground(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, rect: Rect, card: Card) -> Ui {
    let frame = card.frame(ui);
    let corners = CornerRadius { sw: 0, se: 0, ..frame.corner_radius };
    ui.painter().rect(rect, corners, frame.fill, frame.stroke, egui::StrokeKind::Outside);
    let inside = rect.with_min_x(rect.left() + space::M).with_max_x(rect.right() - space::XS);
    let mut row = layout::row_in(ui, name, inside);
    let spacing = row.spacing_mut();
    spacing.interact_size.y = BUTTON_HEIGHT;
    spacing.button_padding = vec2(space::S, 0.0);
    spacing.item_spacing.x = space::XS;
    row.style_mut().override_font_id = Some(FontId::proportional(text::NOTE));
    row
}

/// With the gap before it.
fn button_width(ui: &Ui, label: &str) -> f32 {
    super::text_width(ui, label, FontId::proportional(text::NOTE)) + 2.0 * space::S + space::XS
}

impl Message<'_> {
    /// The width in which all of it fits one row.
    pub fn width(&self, ui: &Ui) -> f32 {
        let words = super::text_width(ui, self.text, FontId::proportional(text::NOTE));
        let sign = if self.is_error { SIGN_WIDTH } else { 0.0 };
        space::M + sign + words + self.actions_width(ui) + self.end_width() + space::S
    }

    fn actions_width(&self, ui: &Ui) -> f32 {
        self.actions.iter().map(|label| button_width(ui, label)).sum()
    }

    fn end_width(&self) -> f32 {
        if self.can_be_dismissed { BUTTON_HEIGHT + space::XS } else { space::XS }
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Reply> {
        let tokens = theme::tokens(ui);
        let (card, colour) = if self.is_error { (Card::Bad, tokens.bad) } else { (Card::Accent, tokens.text) };
        let has_one_row = self.width(ui) <= rect.width().ceil();
        let rect = if has_one_row { rect.with_min_y(rect.bottom() - BUTTON_HEIGHT) } else { rect };
        let ui = &mut ground(ui, self.text, rect, card);
        if self.is_error {
            super::icon(ui, Icon::Warning, colour);
        }
        let mut reply = self.words_and_actions(ui, colour).map(Reply::Action);
        if self.can_be_dismissed {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
                if super::icon_button(ui, Icon::Cross, "Dismiss").clicked() {
                    reply = Some(Reply::Dismiss);
                }
            });
        }
        reply
    }

    fn words_and_actions(&self, ui: &mut Ui, colour: Color32) -> Option<usize> {
        let room = ui.available_width() - self.end_width();
        let actions_width = self.actions_width(ui);
        let words = fit(ui, self.text, colour, room - actions_width);
        if !words.elided {
            super::live(&ui.add(Label::new(words)));
            return self.action_buttons(ui);
        }
        // The actions stay in sight for as long as they leave the words half of the room.
        let room = room - button_width(ui, MORE);
        let are_actions_in_sight = actions_width <= room / 2.0;
        let words = fit(ui, self.text, colour, if are_actions_in_sight { room - actions_width } else { room });
        super::live(&ui.add(Label::new(words)));
        let mut pressed = None;
        let window = ui.ctx().content_rect().size();
        Popup::from_toggle_button_response(&super::link(ui, MORE)).align(egui::RectAlign::TOP).show(|ui| {
            ui.set_width(MORE_WIDTH);
            ScrollArea::vertical().max_height(window.y / 2.0).show(ui, |ui| ui.add(Label::new(self.text).wrap()));
            if !are_actions_in_sight {
                pressed = ui.horizontal_wrapped(|ui| self.action_buttons(ui)).inner;
            }
        });
        if are_actions_in_sight { self.action_buttons(ui) } else { pressed }
    }

    fn action_buttons(&self, ui: &mut Ui) -> Option<usize> {
        let mut pressed = None;
        for (index, label) in self.actions.iter().enumerate() {
            if super::link(ui, label).clicked() {
                pressed = Some(index);
            }
        }
        pressed
    }
}

/// The text in one row, or else smaller in two, or else as much of it as those hold.
fn fit(ui: &Ui, words: &str, color: Color32, width: f32) -> Arc<Galley> {
    let lay_out = |size, line_height, rows| {
        let format = TextFormat { font_id: FontId::proportional(size), color, line_height, ..TextFormat::default() };
        super::wrapped(ui, LayoutJob::single_section(words.to_owned(), format), width.max(1.0), rows)
    };
    let one_row = lay_out(text::NOTE, None, 1);
    if one_row.elided { lay_out(text::SMALL, Some(text::SMALL + 1.0), 2) } else { one_row }
}
