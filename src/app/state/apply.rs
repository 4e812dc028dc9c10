//! What each command does, and when it can.

use super::command::{Command, ExportCommand};
use super::dialog::FilePurpose;
use super::preferences::Preferences;
use super::tabs::{Arrival, with_front};
use super::{Effect, Sheet, State};
use crate::app::tabs::outbox::{Import, Request};
use crate::app::tabs::status::{Severity, Status};
use crate::app::tabs::{Common, Tab, TabName};
use crate::board::Notation;

impl State {
    pub fn is_enabled(&self, command: &Command) -> bool {
        let has_picture = || with_front!(&self.tabs, |tab| tab.has_picture());
        match command {
            Command::Open | Command::OpenFolder => !self.dialog.is_open(),
            // In Check the labels count as the output does.
            Command::ToggleNotation => self.tabs.front() != TabName::Check,
            Command::Export | Command::OpenExportDialog => !self.dialog.is_open() && has_picture(),
            Command::Copy(_) => has_picture(),
            Command::Cancel => self.can_cancel(),
            Command::ZoomOut => self.zoom_percent() > Preferences::ZOOMS[0],
            Command::ResetZoom => self.preferences.zoom_percent != 100,
            Command::Larger => self.size().is_some_and(|size| size.value < size.max),
            Command::Smaller => self.size().is_some_and(|size| size.value > 1),
            Command::InExportDialog(ExportCommand::Confirm) => !self.dialog.is_open(),
            Command::Common(common) => self.tabs.command_for(*common).is_some_and(|own| self.tabs.is_enabled(&own)),
            Command::Tab(command) => self.tabs.is_enabled(command),
            _ => true,
        }
    }

    /// For a command that is a switch or one of several choices, whether it is on.
    pub fn is_on(&self, command: &Command) -> Option<bool> {
        match command {
            Command::Show(tab) => Some(self.tabs.front() == *tab),
            Command::SetTheme(theme) => Some(self.preferences.theme == *theme),

            Command::ToggleNotation => Some(self.notation() == Notation::ZeroBased),
            Command::ToggleMotion => Some(self.preferences.has_motion),
            Command::Tab(command) => self.tabs.is_on(command),
            _ => None,
        }
    }

    pub fn apply(&mut self, command: Command) {
        if !self.is_enabled(&command) {
            return;
        }
        if !self.keeps_status(&command) {
            self.status = Status::default();
        }
        match command {
            Command::Open => self.ask_for_file(FilePurpose::Open),
            Command::OpenFolder => self.ask_for_file(FilePurpose::OpenFolder),
            Command::OpenPaths(paths) => self.open_paths(paths),
            Command::Paste => self.effects.push(Effect::RequestPaste),
            Command::Pasted(text) => self.paste(text),
            Command::Reread(options) => {
                self.close_sheet();
                self.reread(options);
            }
            Command::CheckLatest => self.check_latest(),
            Command::Export => self.export_as_ron(),
            Command::OpenExportDialog => self.open_export_dialog(),
            Command::InExportDialog(command) => self.apply_in_export_dialog(command),
            Command::Dialog(answer) => self.answer_dialog(answer),
            Command::Copy(form) => self.copy(form),
            Command::Quit if self.must_ask_before_closing() => self.open_sheet(Sheet::Quitting),
            Command::Quit => self.quit(),
            Command::QuitNow => {
                self.exporter.cancel();
                self.quit();
            }

            Command::Cancel => self.cancel(),
            Command::Stop => self.stop(),
            Command::DismissStatus => self.status = Status::default(),
            Command::DismissNotice(text) => self.notices.retain(|notice| notice.text != text),
            Command::Show(tab) => self.tabs.show(tab),
            Command::Larger => self.resize(|size| size + 1),
            Command::Smaller => self.resize(|size| size - 1),
            Command::SetTheme(theme) => self.preferences.theme = theme,
            Command::ToggleNotation => self.preferences.toggle_notation(self.tabs.front()),

            Command::ToggleMotion => self.preferences.has_motion = !self.preferences.has_motion,
            Command::ZoomIn if self.preferences.zoom_percent >= self.max_zoom_percent => {
                self.status = Status::info("That is as far as a window of this size zooms.");
            }
            Command::ZoomIn => self.preferences.zoom_by(1),
            Command::ZoomOut => {
                self.preferences.zoom_percent = self.zoom_percent();
                self.preferences.zoom_by(-1);
            }
            Command::ResetZoom => self.preferences.zoom_percent = 100,
            Command::Help => self.open_sheet(Sheet::Help),
            Command::About => self.open_sheet(Sheet::About),
            Command::Notices => self.open_sheet(Sheet::Notices),

            Command::Common(Common::Resize(size)) => self.resize(|_| size),
            Command::Common(common) => self.apply_common(common),
            Command::Tab(command) => {
                let requests = self.tabs.apply(command);
                self.route(requests);
            }
        }
    }

    /// News is stale once the user moves on.
    fn keeps_status(&self, command: &Command) -> bool {
        match command {
            Command::Tab(command) if self.tabs.keeps_status(command) => true,
            // Escape has to find the error, in order to close that and nothing else.
            Command::Cancel if self.status.is_error() => true,
            _ => self.status.severity == Severity::Failure,
        }
    }

    fn apply_common(&mut self, common: Common) {
        if let Some(command) = self.tabs.command_for(common) {
            self.apply(Command::Tab(command));
        }
    }

    /// Carries out what tabs have asked for.
    pub fn route(&mut self, requests: Vec<Request<Command>>) {
        for request in requests {
            match request {
                Request::Status(status) => self.status = status,
                Request::Notice(notice) => self.notices.push(notice),
                Request::CopyText(text) => self.effects.push(Effect::CopyText(text)),
                Request::Export(export) => self.ask_for_file(FilePurpose::Save(export)),
                Request::Handover(handover) => {
                    let Arrival { tab, way_back } = self.tabs.hand_over(handover);
                    if !way_back.is_empty() {
                        self.status = Status::info(format!("Opened the board in {}{way_back}.", tab.label()));
                    }
                }
                Request::Show(tab) => self.tabs.show(tab),
                Request::Import(Import::Clipboard) => self.apply(Command::Paste),
                Request::Import(Import::Files) => self.apply(Command::Open),
                Request::Import(Import::Folder) => self.apply(Command::OpenFolder),
            }
        }
    }

    fn resize(&mut self, change: impl FnOnce(u32) -> u32) {
        let Some(size) = self.size() else { return };
        let wanted = change(size.value);
        if !(1..=size.max).contains(&wanted) {
            self.status = Status::error(format!("the size here is from 1 to {}", size.max));
        } else if wanted != size.value {
            self.apply_common(Common::Resize(wanted));
        }
    }
}
