//! The line between the board and the controls: what the filter leaves, and work that waits to be asked for.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder};

use super::sequence::Sequence;
use super::{Command, SolutionsTab, View, controls, words};
use crate::app::tabs::Tab;
use crate::app::tabs::status::sentence;
use crate::app::ui::theme::{self, CONTROL};

/// Shows the line if there is anything to say, and returns the room above it.
pub fn show(view: &mut View, ui: &mut Ui) -> Rect {
    let tab = view.tab;
    let room = ui.available_rect_before_wrap();
    let offer = offer(tab);
    let remark = remark(view, ui);
    // While squares or thumbnails take clicks, the line keeps its room, so that they stay under the pointer.
    if remark.is_none() && offer.is_none() && !tab.gallery.is_open {
        return room;
    }
    let (above, line) = room.split_top_bottom_at_y(room.bottom() - CONTROL);
    let builder = UiBuilder::new().id_salt("filter").max_rect(controls::span(line));
    let mut ui = ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
    if tab.filter().is_active() {
        view.button(&mut ui, Command::ShowAll);
    }
    if offer.is_some_and(|offer| ui.button(offer).clicked()) {
        view.send(Command::GoOn);
    }
    if let Some(remark) = remark {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(remark).truncate()));
    }
    above.with_max_y(above.bottom() - 2.0)
}

fn remark(view: &View, ui: &Ui) -> Option<RichText> {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    if tab.filter().is_active() && tab.match_count() == Some(0) {
        Some(theme::strong(words::why_none(tab, view.context.notation)).color(tokens.bad))
    } else if let Some(matching) = words::matching(tab) {
        Some(theme::strong(sentence(&matching).trim_end_matches('.')).color(tokens.accent))
    } else if tab.shown().is_some() && tab.number().is_none() && tab.statistics.all.numbering.is_none() {
        Some(RichText::new("Too many come before it to count").weak())
    } else {
        tab.is_pinning.then(|| RichText::new("Nothing is pinned").weak())
    }
}

/// The words on the button for work that waits to be asked for, if there is any.
fn offer(tab: &SolutionsTab) -> Option<&'static str> {
    if tab.activity().is_some() || tab.match_count() == Some(0) {
        None
    } else if tab.shown().is_none() {
        Some("Search again")
    } else if tab.on_screen().is_some_and(Sequence::is_left_unfinished) {
        Some("Go on")
    } else if tab.statistics.matches().numbering.is_none() {
        None
    } else if tab.match_count().is_none() || tab.total().is_none() && tab.statistics.all.numbering.is_some() {
        Some("Count the solutions")
    } else if tab.position().is_none() {
        Some("Number this solution")
    } else if tab.shows_heat && tab.heat().is_none() {
        Some("Make the heat map")
    } else {
        None
    }
}
