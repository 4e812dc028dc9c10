//! What just happened, errors, and the progress of long work.
//!
//! The line has one height whatever it holds, or it would push the tab's controls from under the pointer.

use std::sync::Arc;
use std::time::Duration;

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Button, Color32, FontId, Frame, Galley, Label, Layout, Margin, Panel, Popup, ProgressBar, Rect, RichText,
    ScrollArea, Ui, UiBuilder, vec2,
};

use super::Shell;
use crate::app::platform::jobs::Activity;
use crate::app::state::State;
use crate::app::state::command::Command;
use crate::app::tabs::status::Status;
use crate::app::ui::{self, Icon, theme};

const HEIGHT: f32 = 30.0;
const BUTTON_HEIGHT: f32 = 22.0;
const TEXT_SIZE: f32 = 13.0;
/// A message that needs two rows is set smaller and closer.
const SMALL_TEXT_SIZE: f32 = 12.0;
const SMALL_ROW_HEIGHT: f32 = 14.0;
/// What a label, its bar, the time left and Cancel need side by side.
const PROGRESS_WIDTH: f32 = 520.0;
/// Beside a message, progress takes no more of the line than this.
const PROGRESS_SHARE: f32 = 0.45;
/// The bar's width, with and without that room.
const BAR_WIDTH: f32 = 120.0;
const SHORT_BAR_WIDTH: f32 = 44.0;
/// It opens what the line has no room for.
const MORE: &str = "More…";
const MORE_WIDTH: f32 = 440.0;
/// Shorter work comes and goes unseen.
const NOTICEABLE: Duration = Duration::from_millis(250);

type Offer = (String, Command);

pub fn show(shell: &mut Shell, ui: &mut Ui) {
    let state = shell.state;
    let activity = state.activity().filter(|activity| activity.elapsed > NOTICEABLE);
    let frame = Frame::new().fill(theme::tokens(ui).surface).inner_margin(Margin::symmetric(12, 0));
    // A presentation has its controls at the top, and no room for an empty line.
    if !state.is_presenting() || activity.is_some() || !state.status.text.is_empty() {
        Panel::bottom("status").exact_size(HEIGHT).resizable(false).frame(frame).show(ui, |ui| {
            dress(ui);
            line(shell, ui, activity);
        });
    }
    if !state.notices.is_empty() {
        let frame = frame.inner_margin(Margin::symmetric(12, 3));
        Panel::bottom("notices").resizable(false).frame(frame).show(ui, |ui| {
            dress(ui);
            for notice in &state.notices {
                ui.horizontal_wrapped(|ui| self::notice(shell, ui, notice));
            }
        });
    }
}

fn dress(ui: &mut Ui) {
    let spacing = ui.spacing_mut();
    spacing.interact_size.y = BUTTON_HEIGHT;
    spacing.button_padding = vec2(8.0, 1.0);
    spacing.item_spacing.y = 2.0;
    ui.style_mut().override_font_id = Some(FontId::proportional(TEXT_SIZE));
}

fn line(shell: &mut Shell, ui: &mut Ui, activity: Option<Activity>) {
    let room = ui.available_rect_before_wrap();
    let progress_width = match activity {
        None => 0.0,
        Some(_) if shell.state.status.text.is_empty() => room.width(),
        Some(_) => PROGRESS_WIDTH.min(room.width() * PROGRESS_SHARE),
    };
    let (left, right) = room.split_left_right_at_x(room.right() - progress_width);
    let mut part = |name: &str, rect: Rect| {
        ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(Align::Center)))
    };
    status(shell, &mut part("status", left));
    match activity {
        Some(activity) => progress(shell, &mut part("progress", right), &activity),
        None => hidden_work(shell.state, &mut part("hidden work", room)),
    }
}

fn status(shell: &mut Shell, ui: &mut Ui) {
    let status = &shell.state.status;
    let colour = sign(ui, status);
    let dismiss = Vec::from_iter(status.is_error.then(|| ("Dismiss".to_owned(), Command::DismissStatus)));
    let room = ui.available_width() - width_of_buttons(ui, &dismiss) - ui.spacing().item_spacing.x;
    let offers_width = width_of_buttons(ui, &status.offers);
    let text = fit(ui, &status.text, colour, room - offers_width);
    if !text.elided {
        ui::live(&ui.add(Label::new(text)));
        buttons(shell, ui, &status.offers);
    } else {
        // The offers stay on the line for as long as they leave the words half of it.
        let room = room - button_width(ui, MORE);
        let (beside, behind) = status.offers.split_at(if offers_width <= room / 2.0 { status.offers.len() } else { 0 });
        let text = fit(ui, &status.text, colour, room - width_of_buttons(ui, beside));
        ui::live(&ui.add(Label::new(text)));
        more(shell, ui, &status.text, behind);
        buttons(shell, ui, beside);
    }
    buttons(shell, ui, &dismiss);
}

/// The text in one row, or else in two, or else as much of it as those hold.
fn fit(ui: &Ui, text: &str, color: Color32, width: f32) -> Arc<Galley> {
    let lay_out = |size, line_height, rows| {
        let format = TextFormat { font_id: FontId::proportional(size), color, line_height, ..TextFormat::default() };
        let mut job = LayoutJob::single_section(text.to_owned(), format);
        job.wrap.max_width = width.max(1.0);
        job.wrap.max_rows = rows;
        ui.painter().layout_job(job)
    };
    let one_row = lay_out(TEXT_SIZE, None, 1);
    if one_row.elided { lay_out(SMALL_TEXT_SIZE, Some(SMALL_ROW_HEIGHT), 2) } else { one_row }
}

fn more(shell: &mut Shell, ui: &mut Ui, text: &str, offers: &[Offer]) {
    let window = ui.ctx().content_rect().size();
    Popup::from_toggle_button_response(&ui.button(MORE)).align(egui::RectAlign::TOP).show(|ui| {
        ui.set_width(MORE_WIDTH);
        ScrollArea::vertical().max_height(window.y / 2.0).show(ui, |ui| ui.add(Label::new(text).wrap()));
        if !offers.is_empty() {
            ui.horizontal_wrapped(|ui| buttons(shell, ui, offers));
        }
    });
}

/// A notice stays until it is answered, and so may have all the rows that it needs.
fn notice(shell: &mut Shell, ui: &mut Ui, notice: &Status<Command>) {
    let colour = sign(ui, notice);
    ui::live(&ui.add(Label::new(RichText::new(&notice.text).color(colour)).wrap()));
    let is_answered = buttons(shell, ui, &notice.offers);
    if is_answered || notice.offers.is_empty() && button(ui, "Dismiss") {
        shell.send(Command::DismissNotice(notice.text.clone()));
    }
}

/// Puts a sign before an error, and returns the colour of the words.
fn sign(ui: &mut Ui, status: &Status<Command>) -> Color32 {
    let tokens = theme::tokens(ui);
    if !status.is_error {
        return tokens.text;
    }
    ui::icon(ui, Icon::Warning, tokens.bad);
    tokens.bad
}

/// Returns whether one of them was pressed.
fn buttons(shell: &mut Shell, ui: &mut Ui, offers: &[Offer]) -> bool {
    let mut is_pressed = false;
    for (label, command) in offers {
        if button(ui, label) {
            shell.send(command.clone());
            is_pressed = true;
        }
    }
    is_pressed
}

fn button(ui: &mut Ui, label: &str) -> bool {
    ui.add(Button::new(label).wrap_mode(egui::TextWrapMode::Extend)).clicked()
}

/// With the gap before it.
fn button_width(ui: &Ui, label: &str) -> f32 {
    let text = ui.painter().layout_no_wrap(label.to_owned(), FontId::proportional(TEXT_SIZE), Color32::PLACEHOLDER);
    text.size().x + 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x
}

fn width_of_buttons(ui: &Ui, offers: &[Offer]) -> f32 {
    offers.iter().map(|(label, _)| button_width(ui, label)).sum()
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

/// Short of room, it drops the time left and cuts its label.
fn progress(shell: &mut Shell, ui: &mut Ui, Activity { label, task, elapsed }: &Activity) {
    const CANCEL: &str = "Cancel";
    let is_roomy = ui.available_width() >= PROGRESS_WIDTH || shell.state.status.text.is_empty();
    let bar_width = if is_roomy { BAR_WIDTH } else { SHORT_BAR_WIDTH };
    let label_width = ui.available_width() - bar_width - ui.spacing().item_spacing.x - button_width(ui, CANCEL);
    ui.allocate_ui(vec2(label_width, BUTTON_HEIGHT), |ui| ui.add(Label::new(format!("{label}…")).truncate()));
    if let Some(done) = task.progress() {
        let bar = ProgressBar::new(done as f32).desired_width(bar_width).desired_height(6.0);
        ui.add(bar.fill(theme::tokens(ui).primary));
    } else {
        ui.weak(format!("{} s", elapsed.as_secs()));
    }
    if let Some(left) = task.time_left().filter(|_| is_roomy) {
        let room = vec2((ui.available_width() - button_width(ui, CANCEL)).max(0.0), BUTTON_HEIGHT);
        let words = RichText::new(format!("{} left", ui::about(left))).weak();
        ui.allocate_ui(room, |ui| ui.add(Label::new(words).truncate()));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.button(CANCEL).clicked() {
            shell.send(Command::Stop);
        }
    });
}
