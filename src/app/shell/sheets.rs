//! What is shown over the whole window: Help, About, questions, and the path field.

use std::path::PathBuf;

use egui::Ui;

use super::{Shell, export, help};
use crate::app::platform::file_dialog::{Answer, Request};
use crate::app::state::Sheet;
use crate::app::state::command::Command;
use crate::app::ui::{self, inputs, layout, modal, theme};
use crate::format::Question;

const NOTICES: &str = "Licence and third-party notices";

pub fn show(shell: &mut Shell, ui: &mut Ui) {
    let is_new = layout::has_changed(ui, "sheet", shell.state.sheet.clone());
    let Some(sheet) = &shell.state.sheet else { return };
    let width = match sheet {
        Sheet::Export => 680.0,
        Sheet::Help | Sheet::Notices => 600.0,
        _ => 470.0,
    };
    let should_close = modal::show(ui, ("sheet", std::mem::discriminant(sheet)), width, |ui, height| match sheet {
        Sheet::Help => titled(shell, ui, "Help", |shell, ui| help::tabs_and_keys(shell.state, ui, height, is_new)),
        Sheet::Export => export::show(shell, ui, height, is_new),
        Sheet::About => about(shell, ui),
        Sheet::Notices => titled(shell, ui, NOTICES, |_, ui| help::notices(ui, height)),
        Sheet::Quitting => quitting(shell, ui),
        Sheet::Path => path(shell, ui, is_new),
        Sheet::Question(question) => ask(shell, ui, question),
    });
    if should_close {
        shell.send(Command::Cancel);
    }
}

fn titled(shell: &mut Shell, ui: &mut Ui, title: &str, contents: impl FnOnce(&Shell, &mut Ui)) {
    ui.heading(title);
    contents(shell, ui);
    shell.send_on_click(ui.button("Close"), Command::Cancel);
}

fn about(shell: &mut Shell, ui: &mut Ui) {
    ui.heading(concat!("Queens ", env!("CARGO_PKG_VERSION")));
    help::about(ui);
    ui.horizontal(|ui| {
        shell.send_on_click(ui.button("Close"), Command::Cancel);
        shell.send_on_click(ui.button(NOTICES), Command::Notices);
    });
}

fn ask(shell: &mut Shell, ui: &mut Ui, question: &Question) {
    ui.heading("Which is meant?");
    ui::live(&ui.label(&question.text));
    ui.horizontal_wrapped(|ui| {
        let choices = question.choices.iter().map(|choice| (&*choice.label, Command::Reread(choice.options)));
        for (label, command) in choices.chain([("Cancel", Command::Cancel)]) {
            shell.send_on_click(ui.button(label), command);
        }
    });
}

fn quitting(shell: &mut Shell, ui: &mut Ui) {
    ui.heading("An export is still running");
    ui::live(&ui.label("Queens closes when it is done. If you quit now, its file is not written."));
    ui.horizontal_wrapped(|ui| {
        shell.send_on_click(ui::primary(ui, "Stay open"), Command::Cancel);
        shell.send_on_click(ui.button("Quit now"), Command::QuitNow);
    });
}

fn path(shell: &mut Shell, ui: &mut Ui, is_new: bool) {
    let dialog = &shell.state.dialog;
    let home = std::env::home_dir().unwrap_or_default();
    let name = if let Some(Request::Save(save_as)) = dialog.request() { Some(save_as.file_name()) } else { None };
    let suggested = dialog.folder().unwrap_or(&home).join(name.as_deref().unwrap_or_default()).display().to_string();

    ui.heading(if name.is_some() { "Export to a file" } else { "Open a file or a folder" });
    ui::note(ui, "This system offers no file dialog, so type the path here.");
    let (field, text) = inputs::text_field(ui, "Path", "", is_new.then_some(suggested));
    let is_entered = inputs::is_entered(&field);
    modal::focus_by_default(&field, is_new);
    let path = text.trim().strip_prefix("~/").map_or_else(|| PathBuf::from(text.trim()), |rest| home.join(rest));
    if let Some(refusal) = dialog.refusal() {
        ui::live(&ui.colored_label(theme::tokens(ui).bad, refusal));
    }
    let would_replace = name.is_some() && path.is_file();
    if would_replace {
        ui.colored_label(theme::tokens(ui).caution, "That file exists. Choose Replace to write over it.");
    }
    ui.horizontal(|ui| {
        let verb = if would_replace {
            "Replace"
        } else if name.is_some() {
            "Save"
        } else {
            "Open"
        };
        let is_confirmed = ui::primary(ui, verb).clicked() || (is_entered && !would_replace);
        if is_confirmed && !text.trim().is_empty() {
            shell.send(Command::Dialog(Answer::Picked(path)));
        }
        shell.send_on_click(ui.button("Cancel"), Command::Cancel);
    });
}
