//! What just happened, errors, and the progress of long work. Messages start at the left, and progress is at the right.

use std::time::Duration;

use egui::{Align, Label, Layout, Rect, RichText, Ui, vec2};

use super::Shell;
use crate::app::platform::jobs::Activity;
use crate::app::state::command::Command;
use crate::app::tabs::status::Status;
use crate::app::ui::message::{self, Message, Reply};
use crate::app::ui::theme::{MESSAGE, space};
use crate::app::ui::{self, Card};

/// What a label, its bar, the time left and Cancel need side by side.
const PROGRESS_WIDTH: f32 = 560.0;
/// Beside a message, progress takes no more of the window's width than this.
const PROGRESS_SHARE: f32 = 0.45;
/// The bar's share of what Cancel leaves.
const BAR_SHARE: f32 = 0.2;
/// A notice waits its turn rather than leave each message less than this.
const MIN_MESSAGE_WIDTH: f32 = 240.0;
/// Shorter work comes and goes unseen.
const NOTICEABLE: Duration = Duration::from_millis(250);

/// They lie in the margin at the bottom of the `window`.
pub fn show(shell: &mut Shell, ui: &mut Ui, window: Rect) {
    let state = shell.state;
    let mut room = window.with_min_y(window.bottom() - MESSAGE).shrink2(vec2(space::S, 0.0));
    let mut statuses: Vec<(&Status<Command>, Command)> = Vec::new();
    if !state.status.text.is_empty() {
        statuses.push((&state.status, Command::DismissStatus));
    }
    statuses.extend(state.notices.iter().rev().map(|notice| (notice, Command::DismissNotice(notice.text.clone()))));

    let activity = state.activity().filter(|activity| activity.elapsed > NOTICEABLE);
    let share = if statuses.is_empty() { 1.0 } else { PROGRESS_SHARE };
    let progress_rect = room.with_min_x(room.right() - PROGRESS_WIDTH.min(room.width() * share));
    let progress_rect = progress_rect.with_min_y(room.bottom() - message::BUTTON_HEIGHT);
    if activity.is_some() {
        room.max.x = progress_rect.left() - space::S;
    }
    statuses.truncate(((room.width() / MIN_MESSAGE_WIDTH) as usize).max(1));
    let mut waiting = statuses.len();
    for (status, dismissal) in &statuses {
        let taken =
            self::status(shell, ui, status, dismissal, room.with_max_x(room.left() + room.width() / waiting as f32));
        room.min.x = taken.right() + space::S;
        waiting -= 1;
    }
    match activity {
        Some(activity) => progress(shell, &mut message::ground(ui, "progress", progress_rect, Card::Plain), &activity),
        None if statuses.is_empty() => hidden_work(shell, ui, room),
        None => {}
    }
}

/// Returns the part of `room` that it took. A notice with actions stays until one is taken.
fn status(shell: &mut Shell, ui: &mut Ui, status: &Status<Command>, dismissal: &Command, room: Rect) -> Rect {
    let is_notice = *dismissal != Command::DismissStatus;
    let message = Message {
        text: &status.text,
        is_error: status.is_error(),
        actions: status.actions.iter().map(|(label, _)| label.as_str()).collect(),
        can_be_dismissed: if is_notice { status.actions.is_empty() } else { status.is_error() },
    };
    let rect = room.with_max_x(room.left() + message.width(ui).min(room.width()));
    match message.show(ui, rect) {
        Some(Reply::Action(index)) => {
            shell.send(status.actions[index].1.clone());
            if is_notice {
                shell.send(dismissal.clone());
            }
        }
        Some(Reply::Dismiss) => shell.send(dismissal.clone()),
        None => {}
    }
    rect
}

/// A reminder of work that goes on behind the tab in front.
fn hidden_work(shell: &Shell, ui: &mut Ui, room: Rect) {
    let tabs = &shell.state.tabs;
    if let Some((tab, work)) = tabs.background_work()
        && tabs.front() != tab
    {
        let width = Message { text: &work, is_error: false, actions: Vec::new(), can_be_dismissed: false }.width(ui);
        message::ground(
            ui,
            "hidden work",
            Rect::from_min_max(room.max - vec2(width, message::BUTTON_HEIGHT), room.max),
            Card::Plain,
        )
        .weak(work);
    }
}

/// It is filled from the right, so that Cancel stays where it is. Short of room, the words are cut.
fn progress(shell: &mut Shell, ui: &mut Ui, Activity { label, task, elapsed }: &Activity) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        shell.send_on_click(ui::link(ui, "Cancel"), Command::Stop);
        match task.progress() {
            Some(done) => ui::progress_bar(ui, done, ui.available_width() * BAR_SHARE),
            None => ui.weak(format!("{} s", elapsed.as_secs())),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(format!("{label}…")).truncate());
            if let Some(left) = task.time_left() {
                ui.add(Label::new(RichText::new(format!("{} left", ui::estimate(left))).weak()).truncate());
            }
        });
    });
}
