//! The timeline, and the buttons that move the search.

use egui::{Label, RichText, Ui, vec2};

use crate::app::tabs::learn::playback::{FULL_SPEED, SPEEDS};
use crate::app::tabs::learn::{Command, View};
use crate::app::ui::theme::{self, SMALL_CONTROL};
use crate::app::ui::{Icon, inputs, layout};
use crate::backtrack::Direction::{Backward, Forward};
use crate::words::grouped;

/// The width in which the row of buttons has room for the word "Step" and for the speed.
const ROOMY_WIDTH: f32 = 420.0;
const SPEED_SLIDER_WIDTH: f32 = 70.0;
const SPEED_LABEL_WIDTH: f32 = 36.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let is_roomy = ui.available_width() > ROOMY_WIDTH;
    if is_roomy {
        timeline(view, ui, ui.available_width());
    } else {
        ui.horizontal(|ui| {
            let speed_width = SPEED_SLIDER_WIDTH + SPEED_LABEL_WIDTH + 2.0 * ui.spacing().item_spacing.x;
            timeline(view, ui, ui.available_width() - speed_width);
            speed(view, ui);
        });
    }
    layout::centred(ui, "buttons", |ui| {
        buttons(view, ui, is_roomy);
        if is_roomy {
            speed(view, ui);
        }
    });
}

/// For a search that is too long to have one, it is a bare rail.
fn timeline(view: &mut View, ui: &mut Ui, width: f32) {
    let tab = view.tab;
    let timeline = tab.figures.timeline();
    let last = timeline.map_or(0, |timeline| timeline.steps);
    let solutions = timeline.filter(|_| tab.has_hints).map_or(&[][..], |timeline| &timeline.solutions);
    let now = tab.lesson().steps().min(last);
    match inputs::slider(ui, "Timeline", width, now, last, solutions) {
        // One step of the chosen version may be several of the timeline's.
        Some(step) if step + 1 == now => view.send(Command::Step(Backward)),
        Some(step) => view.send(Command::Scrub(step)),
        None => {}
    }
}

pub fn play_button(view: &mut View, ui: &mut Ui) {
    let is_playing = view.tab.is_playing;
    let play = view.icon_button(ui, Command::PlayPause, if is_playing { Icon::Pause } else { Icon::Play });
    // The name stays as it is, and a screen reader cannot see the icon.
    ui.ctx().accesskit_node_builder(play.id, |node| node.set_toggled(is_playing.into()));
}

fn buttons(view: &mut View, ui: &mut Ui, is_roomy: bool) {
    view.icon_button(ui, Command::Restart, Icon::Restart);
    view.icon_button(ui, Command::Solution(Backward), Icon::PreviousSolution);
    view.icon_button(ui, Command::Step(Backward), Icon::Previous);
    play_button(view, ui);
    if is_roomy {
        view.labelled_button(ui, Command::Step(Forward), Icon::Next);
    } else {
        view.icon_button(ui, Command::Step(Forward), Icon::Next);
    }
    view.icon_button(ui, Command::Solution(Forward), Icon::NextSolution);
    view.icon_button(ui, Command::StepOver, Icon::StepOver);
    view.icon_button(ui, Command::NextBacktrack, Icon::Backtrack);
}

fn speed(view: &mut View, ui: &mut Ui) {
    let speed = view.tab.speed;
    if let Some(speed) = inputs::slider(ui, "Speed", SPEED_SLIDER_WIDTH, speed as u128, FULL_SPEED as u128, &[]) {
        view.send(Command::SetSpeed(speed as usize));
    }
    let speed = match SPEEDS.get(speed) {
        Some(&speed) if speed < 1000 => format!("{speed}/s"),
        Some(&speed) => format!("{}k/s", grouped(speed / 1000)),
        None => "max".to_owned(),
    };
    ui.add_sized(
        vec2(SPEED_LABEL_WIDTH, SMALL_CONTROL),
        Label::new(RichText::new(speed).size(theme::text::NOTE).weak()).extend(),
    );
}
