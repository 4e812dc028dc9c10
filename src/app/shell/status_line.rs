//! What just happened, errors, and the progress of long work.

use std::time::Duration;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, ProgressBar, RichText, Ui, vec2};

use super::Shell;
use crate::app::platform::jobs::Activity;
use crate::app::state::State;
use crate::app::state::command::Command;
use crate::app::tabs::status::Status;
use crate::app::ui::{self, Icon, theme};

/// A shorter window has no room for an empty line.
const HEIGHT_FOR_EMPTY_LINE: f32 = 440.0;
/// What a label, its bar, the time left and Cancel need side by side.
const PROGRESS_WIDTH: f32 = 520.0;
/// Shorter work comes and goes unseen.
const NOTICEABLE: Duration = Duration::from_millis(250);

pub fn show(shell: &mut Shell, ui: &mut Ui) {
    let activity = shell.state.activity().filter(|activity| activity.elapsed > NOTICEABLE);
    let has_room_to_spare = ui.ctx().content_rect().height() >= HEIGHT_FOR_EMPTY_LINE && !shell.state.is_presenting();
    if !has_room_to_spare && activity.is_none() && shell.state.status.text.is_empty() && shell.state.notices.is_empty()
    {
        return;
    }
    let frame = Frame::new().fill(theme::tokens(ui).surface).inner_margin(Margin::symmetric(12, 3));
    Panel::bottom("status").resizable(false).frame(frame).show(ui, |ui| {
        let spacing = ui.spacing_mut();
        spacing.interact_size.y = 22.0;
        spacing.button_padding = vec2(8.0, 1.0);
        spacing.item_spacing.y = 2.0;
        ui.style_mut().override_font_id = Some(egui::FontId::proportional(13.0));
        let state = shell.state;
        for notice in &state.notices {
            ui.horizontal_wrapped(|ui| {
                let is_answered = message(shell, ui, notice);
                if is_answered || notice.offers.is_empty() && button(ui, "Dismiss") {
                    shell.send(Command::DismissNotice(notice.text.clone()));
                }
            });
        }
        match activity {
            None => status(shell, ui),
            Some(activity) if state.status.text.is_empty() => {
                ui.horizontal(|ui| progress(shell, ui, &activity));
            }
            // A second row would push the tab's controls from under the pointer.
            Some(activity) if ui.available_width() >= 2.0 * PROGRESS_WIDTH => {
                ui.horizontal_top(|ui| {
                    let width = ui.available_width() - PROGRESS_WIDTH;
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        status(shell, ui);
                    });
                    ui.horizontal(|ui| progress(shell, ui, &activity));
                });
            }
            Some(activity) => {
                status(shell, ui);
                ui.horizontal(|ui| progress(shell, ui, &activity));
            }
        }
    });
}

fn status(shell: &mut Shell, ui: &mut Ui) {
    let state = shell.state;
    ui.horizontal_wrapped(|ui| {
        message(shell, ui, &state.status);
        if state.status.is_error && button(ui, "Dismiss") {
            shell.send(Command::DismissStatus);
        }
        hidden_work(state, ui);
    });
}

/// Returns whether one of its offers was taken.
fn message(shell: &mut Shell, ui: &mut Ui, status: &Status<Command>) -> bool {
    let tokens = theme::tokens(ui);
    ui.set_min_height(22.0);
    if status.is_error {
        ui::icon(ui, Icon::Warning, tokens.bad);
    }
    let colour = if status.is_error { tokens.bad } else { tokens.text };
    ui::live(&ui.add(Label::new(RichText::new(&status.text).color(colour)).wrap()));
    let mut is_answered = false;
    for (label, command) in &status.offers {
        if button(ui, label) {
            shell.send(command.clone());
            is_answered = true;
        }
    }
    is_answered
}

fn button(ui: &mut Ui, label: &str) -> bool {
    ui.add(Button::new(label).wrap_mode(egui::TextWrapMode::Extend)).clicked()
}

/// A reminder of work that goes on behind the tab in front.
fn hidden_work(state: &State, ui: &mut Ui) {
    if let Some((tab, work)) = state.tabs.background_work()
        && state.tabs.front() != Some(tab)
        && state.status.text.is_empty()
    {
        ui.weak(work);
    }
}

fn progress(shell: &mut Shell, ui: &mut Ui, Activity { label, task, elapsed }: &Activity) {
    ui.label(format!("{label}…"));
    if let Some(done) = task.progress() {
        ui.add(ProgressBar::new(done as f32).desired_width(120.0).desired_height(6.0).fill(theme::tokens(ui).primary));
    } else {
        ui.weak(format!("{} s", elapsed.as_secs()));
    }
    if let Some(left) = task.time_left() {
        ui.weak(format!("{} left", ui::about(left)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.button("Cancel").clicked() {
            shell.send(Command::Stop);
        }
    });
}
