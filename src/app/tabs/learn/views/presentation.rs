//! The whole screen for a lecture: the board, the sentence and one panel, in type that the back row can read.

use egui::{Align, FontId, Layout, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::{board, code, controls, explanation, figures, plot, tree};
use crate::app::tabs::learn::methods::about;
use crate::app::tabs::learn::{Command, Panel, View};
use crate::app::ui::theme::{self, SMALL_CONTROL};
use crate::app::ui::{self, Choice};
use crate::backtrack::Direction::Forward;
use crate::methods::Method;

/// The least of the usual projectors in each direction. The measures below are for this, and scale with the screen.
const SCREEN: egui::Vec2 = vec2(1024.0, 720.0);
const SENTENCE_SIZE: f32 = 28.0;
const PANEL_SIZE: f32 = 20.0;
const MARGIN: f32 = 12.0;
/// The share of the width that the tree or the figures take at least.
const PANEL_SHARE: f32 = 0.46;
/// The code is set smaller rather than take more of the width than this.
const MAX_PANEL_SHARE: f32 = 0.63;
/// With less width than this, the bar has no room for the method's name.
const WIDTH_FOR_TITLE: f32 = 760.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let scale = (ui.ctx().content_rect().size() / SCREEN).min_elem();
    let size = (PANEL_SIZE * scale).floor();
    let sentence_size = (SENTENCE_SIZE * scale).floor();
    let margin = MARGIN * scale;
    ui.spacing_mut().interact_size.y = SMALL_CONTROL;
    let screen = ui.available_rect_before_wrap();
    ui.painter().rect_filled(screen, 0.0, theme::tokens(ui).page);

    let room = screen.shrink(margin);
    let (bar, room) = room.split_top_bottom_at_y(room.top() + SMALL_CONTROL);
    let (room, sentence) =
        room.split_top_bottom_at_y(room.bottom() - explanation::presented_height(sentence_size, room.width()));
    let room = room.shrink2(vec2(0.0, margin * 0.75));
    let least_width = if tab.panel == Panel::Code {
        code::presented_width(tab, size).min(room.width() * MAX_PANEL_SHARE)
    } else {
        room.width() * PANEL_SHARE
    };
    // The board is square, and the panel gets what that leaves.
    let board_width = room.height().min(room.width() - least_width - margin);
    let (board_rect, panel_rect) = room.split_left_right_at_x(room.left() + board_width);
    let panel_rect = panel_rect.with_min_x(panel_rect.left() + margin);

    let part = |ui: &mut Ui, name: &str, rect: Rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part(ui, "bar", bar).horizontal(|ui| top_bar(view, ui));
    board::show(view, ui, board_rect);
    explanation::presented(view, ui, sentence, sentence_size);
    let ui = &mut part(ui, "panel", panel_rect);
    match (tab.panel, tab.lesson().local()) {
        (Panel::Code, _) => code::presented(tab, ui, size),
        (Panel::Tree, None) => tree::show(view, ui, size),
        (Panel::Tree, Some(local)) => plot::show(local, ui, size),
        (Panel::Figures, _) => {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                figures::show(view, ui, size * 1.1);
            });
        }
    }
}

/// For a whiteboard or a mouse. Every control has its key.
fn top_bar(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let has_title = ui.available_width() >= WIDTH_FOR_TITLE;
    ui.spacing_mut().item_spacing.x = 4.0;
    controls::back_button(view, ui);
    view.primary_button(ui, Command::Step(Forward));
    controls::play_button(view, ui);
    controls::skips_or_speed(view, ui);
    if has_title {
        ui.add_space(MARGIN);
        let mut title = about(tab.method()).title.to_owned();
        if tab.method() == Method::Backtracking {
            title += &format!(": {}", tab.version.name());
        }
        ui.label(RichText::new(title).font(theme::bold(PANEL_SIZE)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.style_mut().override_font_id = Some(FontId::proportional(theme::text::NOTE));
        let leave = ui.button("Leave");
        ui::tip(&leave, "Leave the presentation (Esc)");
        if leave.clicked() {
            view.send(Command::TogglePresenting);
        }
        ui.add_space(MARGIN);
        let hints = ui::switch(ui, !tab.has_hints, "Hide hints");
        ui::tip(&hints, "Let the class find the attacked squares (H)");
        if hints.clicked() {
            view.send(Command::ToggleHints);
        }
        ui.add_space(MARGIN);
        let panels = Panel::ALL.into_iter().zip(["Key C", "Key T", "Key F"]);
        let choices = panels.map(|(value, tip)| Choice { value, label: value.name(tab.method()), tip });
        view.segments(ui, tab.panel, choices, Command::ShowPanel);
    });
}
