//! What just happened, errors, and the progress of long work.

use std::time::Duration;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, ProgressBar, RichText, Ui, vec2};

use crate::app::platform::jobs::Activity;
use crate::app::state::State;
use crate::app::state::command::Command;
use crate::app::state::settings::Tab;
use crate::app::tabs::status::Status;
use crate::app::ui::{self, Icon, View, theme};

/// Shorter work comes and goes unseen.
const NOTICEABLE: Duration = Duration::from_millis(250);

pub fn show(view: &mut View, ui: &mut Ui) {
    let activity = view.state.activity().filter(|activity| activity.elapsed > NOTICEABLE);
    // A very short window has no room for an empty line.
    if ui.ctx().content_rect().height() < 440.0
        && activity.is_none()
        && view.state.status.text.is_empty()
        && view.state.warning.is_none()
    {
        return;
    }
    let frame = Frame::new().fill(theme::tokens(ui).surface).inner_margin(Margin::symmetric(12, 3));
    Panel::bottom("status").resizable(false).frame(frame).show(ui, |ui| {
        let spacing = ui.spacing_mut();
        (spacing.interact_size.y, spacing.button_padding, spacing.item_spacing.y) = (22.0, vec2(8.0, 1.0), 2.0);
        ui.style_mut().override_font_id = Some(egui::FontId::proportional(13.0));
        let state = view.state;
        if let Some(warning) = &state.warning {
            ui.horizontal_wrapped(|ui| message(view, ui, warning, Command::DismissWarning));
        }
        if !state.status.text.is_empty() || activity.is_none() && state.warning.is_none() {
            ui.horizontal_wrapped(|ui| {
                message(view, ui, &state.status, Command::DismissStatus);
                hidden_count(state, ui);
            });
        }
        if let Some(activity) = activity {
            ui.horizontal(|ui| progress(view, ui, &activity));
        }
    });
}

fn message(view: &mut View, ui: &mut Ui, status: &Status, dismiss: Command) {
    let tokens = theme::tokens(ui);
    ui.set_min_height(22.0);
    if status.is_error {
        ui::icon(ui, Icon::Warning, tokens.bad);
    }
    let colour = if status.is_error { tokens.bad } else { tokens.text };
    ui::live(&ui.add(Label::new(RichText::new(&status.text).color(colour)).wrap()));
    let dismiss = status.is_error.then(|| ("Dismiss".to_owned(), dismiss));
    for (label, command) in status.offers.iter().cloned().chain(dismiss) {
        if ui.add(Button::new(label).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
            view.send(command);
        }
    }
}

/// A reminder of a count that runs behind another tab.
fn hidden_count(state: &State, ui: &mut Ui) {
    let is_hidden = state.count.is_busy() && state.front_tab() != Some(Tab::Count);
    if let Some((size, done)) = state.count.progress().filter(|_| is_hidden && state.status.text.is_empty()) {
        ui.weak(format!("Counting {size}×{size} in the Count tab: {:.0}%", (done * 100.0).floor()));
    }
}

fn progress(view: &mut View, ui: &mut Ui, Activity { label, task, elapsed }: &Activity) {
    ui.label(format!("{label}…"));
    match task.progress() {
        Some(done) => {
            _ = ui.add(
                ProgressBar::new(done as f32).desired_width(120.0).desired_height(6.0).fill(theme::tokens(ui).primary),
            )
        }
        None => _ = ui.weak(format!("{} s", elapsed.as_secs())),
    }
    if let Some(left) = task.time_left() {
        ui.weak(format!("{} left", ui::about(left)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.button("Cancel").clicked() {
            view.send(Command::Stop);
        }
    });
}
