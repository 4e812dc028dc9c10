//! The timeline, and the buttons that move the search.

use egui::{Button, Rect, TextWrapMode, Ui};

use crate::app::tabs::learn::command::SKIPS;
use crate::app::tabs::learn::playback::SPEED_NAMES;
use crate::app::tabs::learn::{Command, View};
use crate::app::ui::{self, ControlRow, Icon, filling, inputs, layout};
use crate::backtrack::Direction::{Backward, Forward};

/// From this width on, the row's buttons have the first of their widths, and below it the second.
const ROOMY_WIDTH: f32 = 420.0;
const BUTTON_WIDTHS: (f32, f32) = (72.0, 52.0);
const STEP_WIDTHS: (f32, f32) = (104.0, 56.0);
const MENU_WIDTHS: (f32, f32) = (104.0, 92.0);

pub fn show(view: &mut View, ui: &mut Ui, mut row: ControlRow) {
    let is_roomy = row.rest.width() >= ROOMY_WIDTH;
    let width = |(roomy, narrow)| if is_roomy { roomy } else { narrow };
    let restart = row.take_left(row.rest.height());
    let back = row.take_left(width(BUTTON_WIDTHS));
    let step = row.take_left(width(STEP_WIDTHS));
    let play = row.take_left(width(BUTTON_WIDTHS));
    let menu = row.take_right(width(MENU_WIDTHS));
    view.icon_button(&mut filling(ui, "restart", restart), Command::Restart, Icon::First);
    back_button(view, &mut filling(ui, "back", back));
    view.primary_button(&mut filling(ui, "step", step), Command::Step(Forward));
    play_button(view, &mut filling(ui, "play", play));
    skips_or_speed(view, &mut filling(ui, "menu", menu));
}

pub fn back_button(view: &mut View, ui: &mut Ui) {
    view.control(ui, Command::Step(Backward), |ui, _| ui.add(Button::new("Back").wrap_mode(TextWrapMode::Extend)));
}

pub fn play_button(view: &mut View, ui: &mut Ui) {
    let is_playing = view.tab.is_playing();
    let button = Button::new(if is_playing { "Pause" } else { "Play" }).wrap_mode(TextWrapMode::Extend);
    let play = view.control(ui, Command::PlayPause, |ui, _| ui.add(button));
    // To a screen reader, a bare "Play" is the tab of that name.
    ui.ctx().accesskit_node_builder(play.id, |node| {
        node.set_label("Play or pause");
        node.set_toggled(is_playing.into());
    });
}

/// The speed matters only while the search plays, and a skip would stop it.
pub fn skips_or_speed(view: &mut View, ui: &mut Ui) {
    if !view.tab.is_playing() {
        view.menu_button(ui, SKIPS);
    } else if let Some(speed) = ui::drop_down(ui, "Speed", view.tab.speed, SPEED_NAMES.into_iter().enumerate()) {
        view.send(Command::SetSpeed(speed));
    }
}

/// For a search that is too long to have one, it is a bare rail.
pub fn timeline(view: &mut View, ui: &mut Ui, rect: Rect) {
    let tab = view.tab;
    let timeline = tab.figures.timeline();
    let last = timeline.map_or(0, |timeline| timeline.steps);
    let solutions = match timeline {
        Some(timeline) if tab.has_hints => &timeline.solutions[..],
        _ => &[],
    };
    let now = tab.lesson().steps().min(last);
    match inputs::slider(&mut layout::row_in(ui, "timeline", rect), "Timeline", rect.width(), now, last, solutions) {
        // One step of the chosen version may be several of the timeline's.
        Some(step) if step + 1 == now => view.send(Command::Step(Backward)),
        Some(step) => view.send(Command::Scrub(step)),
        None => {}
    }
}
