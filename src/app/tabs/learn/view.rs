//! The board, the sentence and the controls.

use std::time::Duration;

use egui::{Align, Label, Layout, Rect, RichText, Ui, vec2};

use super::playback::{FULL_SPEED, SPEEDS};
use super::sentence::{self, Phase};
use super::{Command, Version, View, costs_view, lines_view, marks, side};
use crate::app::ui::theme::{self, CONTROL};
use crate::app::ui::{self, BoardOptions, BoardWidget, Icon, inputs, layout};
use crate::backtrack::Direction::{Backward, Forward};
use crate::scene::Mark;
use crate::words::grouped;

/// Faster than this, gliding queens and spoken sentences would only lag behind.
const FOLLOWABLE_SPEED: usize = 2;
/// Below this, the counters would take height that the board needs.
const SHORT_HEIGHT: f32 = 600.0;
/// The width in which the longest sentence fits on two lines.
const TWO_LINE_WIDTH: f32 = 400.0;
/// The width in which the row of buttons has room for the word "Step".
const ROOMY_WIDTH: f32 = 420.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    layout::with_side_panel(view, ui, (0.45, 760.0), main, side::show);
    if let Some(wait) = view.tab.next_step_in(Duration::from_secs_f64(ui.input(|input| input.time))) {
        ui.ctx().request_repaint_after(wait);
    }
}

/// In a short window the counters move to the side panel.
pub fn is_short(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < SHORT_HEIGHT
}

fn main(view: &mut View, ui: &mut Ui) {
    let is_short = is_short(ui);
    layout::bottom_bar(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, if is_short { 4.0 } else { 8.0 });
        explanation(view, ui, is_short);
        timeline(view, ui);
        layout::centred(ui, "buttons", |ui| buttons(view, ui));
        if !is_short {
            costs_view::counters(view.tab, ui);
        }
    });
    board(view, ui);
}

fn board(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let board = tab.board();
    let trace = &tab.trace;
    let room = ui.available_rect_before_wrap();
    let strip_height = (room.height() / 22.0).clamp(13.0, 22.0).floor();
    let below = if tab.version == Version::Scan { 0.0 } else { 3.0 * strip_height + 2.0 };
    let mut widget = BoardWidget::new(ui, room, &board, BoardOptions { below, ..view.board_options() });
    let row = trace.queens().len() as u32;
    widget.is_moving &= !tab.is_playing || tab.speed <= FOLLOWABLE_SPEED;
    widget
        .describe(ui, |square| (square.row >= row && trace.attacker(square).is_some()).then(|| "attacked".to_owned()));
    view.commands.extend(widget.pressed.and_then(|square| tab.command_for_click(square)));

    widget.marks = marks::of(trace, &board);
    let grid = widget.scene.grid;
    if below > 0.0 && !trace.is_finished() {
        let top = grid.corner[1] + grid.side() + crate::scene::Grid::margin_for(room.size().min_elem());
        let rect = Rect::from_min_size([grid.corner[0], top].into(), vec2(grid.side(), 3.0 * strip_height));
        lines_view::show(tab, ui, rect, &mut widget);
    }
    if let Some(square) = widget.pointed
        && square.row >= row
        && let Some(attacker) = trace.attacker(square)
    {
        widget.marks.push(Mark::Attack(attacker, square));
    }
    widget.show_attacks();
    widget.paint(ui, |_| {});
}

fn explanation(view: &View, ui: &mut Ui, is_short: bool) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    let (phase, text) = sentence::explain(&tab.trace, tab.version, view.context.notation);
    let colour = match phase {
        Phase::Start => tokens.weak_text,
        Phase::Choose => tokens.good,
        Phase::Explore => tokens.accent,
        Phase::Unchoose => tokens.caution,
    };
    let size = (ui.available_width() / 33.0).clamp(13.0, 24.0).round();
    // The height is fixed, so that the board does not jump from one sentence to the next.
    let lines = if ui.available_width() < TWO_LINE_WIDTH { 3.0 } else { 2.0 };
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width(), size * 1.25 * lines + if is_short { 6.0 } else { 14.0 }));
    ui.painter().rect(rect, theme::RADIUS + 2, tokens.surface, (1.0, tokens.line), egui::StrokeKind::Inside);
    let (label, body) = rect.shrink2(vec2(10.0, 2.0)).split_left_right_at_x(rect.left() + 16.0 + size * 5.2);
    let part = |ui: &mut Ui, rect| {
        ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
    };
    part(ui, label).label(RichText::new(phase.name()).font(theme::bold(size)).color(colour));
    let sentence = part(ui, body).add(Label::new(RichText::new(text).size(size)).wrap());
    if !tab.is_playing || tab.speed == 0 {
        ui::live(&sentence);
    }
}

fn timeline(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    if tab.trace.size() > super::summary::MAX_TIMELINE_SIZE {
        return;
    }
    let timeline = tab.summary.as_ref().and_then(|summary| summary.timeline.as_ref());
    let (last, marks) = timeline.map_or((0, &[][..]), |timeline| (timeline.steps, &timeline.solutions));
    let now = tab.trace.counters().steps().min(last);
    match inputs::slider(ui, "Timeline", ui.available_width(), now, last, marks) {
        // One step of the chosen version may be several of the timeline's.
        Some(step) if step + 1 == now => view.send(Command::Step(Backward)),
        Some(step) => view.send(Command::Scrub(step)),
        None => {}
    }
}

fn buttons(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let is_roomy = ui.max_rect().width() > ROOMY_WIDTH;
    for (command, icon) in [
        (Command::Restart, Icon::Restart),
        (Command::Solution(Backward), Icon::PreviousSolution),
        (Command::Step(Backward), Icon::Previous),
        (Command::PlayPause, if tab.is_playing { Icon::Pause } else { Icon::Play }),
        (Command::Step(Forward), Icon::Next),
        (Command::Solution(Forward), Icon::NextSolution),
        (Command::StepOver, Icon::StepOver),
        (Command::NextBacktrack, Icon::Backtrack),
    ] {
        if icon == Icon::Next && is_roomy {
            view.labelled_button(ui, command, icon)
        } else {
            view.icon_button(ui, command, icon)
        };
    }
    if let Some(speed) = inputs::slider(ui, "Speed", 70.0, tab.speed as u128, FULL_SPEED as u128, &[]) {
        view.send(Command::SetSpeed(speed as usize));
    }
    let speed = SPEEDS.get(tab.speed).map_or("max".to_owned(), |&speed| {
        if speed < 1000 { format!("{speed}/s") } else { format!("{}k/s", grouped(speed / 1000)) }
    });
    ui.add_sized(vec2(36.0, CONTROL), Label::new(RichText::new(speed).size(13.0).weak()).extend());
}
