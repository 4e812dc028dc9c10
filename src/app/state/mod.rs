//! The whole app: which tab is in front, preferences, and boards on their way in, out and between. Nothing here draws.

mod apply;
mod cancel;
pub mod command;
mod dialog;
mod export;
mod export_choices;
pub mod export_dialog;
mod import;
mod landing;
pub mod preferences;
pub mod preview;
mod settings;
pub mod tabs;

use std::path::PathBuf;
use std::time::Duration;

use command::Command;
use dialog::FileDialog;
use export::Exporter;
use export_choices::ExportChoices;
use export_dialog::ExportDialog;
use import::Importer;
use preferences::Preferences;
use settings::{Autosave, Settings};
use tabs::{Tabs, with_front};

use crate::app::platform::jobs::{Activity, Workers};
use crate::app::platform::storage::{self, Storage};
use crate::app::tabs::status::Status;
use crate::app::tabs::{Size, Tab, Visibility};
use crate::board::Notation;
use crate::format::Question;
use crate::scene::Theme;
use crate::store::Versioned;

/// How often progress is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// What is shown over the whole window.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Help,
    About,
    /// The licences of Queens and of what it contains.
    Notices,
    Export,
    /// The stand-in for a file dialog.
    Path,
    Question(Question),
    /// The window closes once its exports are done.
    Quitting,
}

/// What only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    CopyText(String),
    CopyPng(Vec<u8>),
    RequestPaste,
    ShowFileDialog,
    Quit,
}

pub struct State {
    pub preferences: Preferences,
    /// The theme in force, which may be the system's.
    pub theme: Theme,
    /// The zoom past which the window, at its present size, would have to clip.
    pub max_zoom_percent: u32,
    /// Whether the window can be seen, and has the keyboard.
    pub is_window_in_use: bool,
    pub tabs: Tabs,
    pub dialog: FileDialog,
    pub sheet: Option<Sheet>,
    /// There is one while that sheet is open.
    pub export_dialog: Option<ExportDialog>,
    pub status: Status<Command>,
    /// What has to do with the stored files. No news takes their place.
    pub notices: Vec<Status<Command>>,
    pub effects: Vec<Effect>,
    /// The window has been told to close, and nothing may keep it open.
    is_quitting: bool,
    export_choices: ExportChoices,
    importer: Importer,
    exporter: Exporter,
    workers: Workers,
    storage: Storage,
    autosave: Autosave,
}

impl State {
    /// Picks up from the files in `folder`.
    pub fn new(folder: Option<PathBuf>, workers: &Workers) -> Self {
        let mut storage = Storage::new(folder, workers.clone());
        let settings: Settings = storage.load(Some).unwrap_or_default();
        let mut preferences = settings.preferences;
        preferences.zoom_by(0);
        Self {
            preferences,
            theme: Theme::Light,
            max_zoom_percent: u32::MAX,
            is_window_in_use: true,
            tabs: Tabs::new(&settings, &mut storage, workers),
            dialog: FileDialog::default(),
            sheet: None,
            export_dialog: None,
            status: Status::default(),
            notices: Vec::new(),
            effects: Vec::new(),
            is_quitting: false,
            export_choices: settings.export.clone(),
            importer: Importer::new(workers.clone()),
            exporter: Exporter::new(workers.clone()),
            workers: workers.clone(),
            storage,
            autosave: Autosave::new(settings),
        }
    }

    pub fn notation(&self) -> Notation {
        self.preferences.notation_in(self.tabs.front())
    }

    /// The zoom in force.
    pub fn zoom_percent(&self) -> u32 {
        self.preferences.zoom_percent.min(self.max_zoom_percent)
    }

    /// The size of the board in front, if it can be changed.
    pub fn size(&self) -> Option<Size> {
        with_front!(&self.tabs, |tab| tab.size())
    }

    /// Whether the tab in front has the whole screen.
    pub fn is_presenting(&self) -> bool {
        with_front!(&self.tabs, |tab| tab.is_presenting())
    }

    /// The long work whose progress is shown.
    pub fn activity(&self) -> Option<Activity> {
        let files = self.importer.activity().or_else(|| self.exporter.activity());
        files.or_else(|| with_front!(&self.tabs, |tab| tab.activity()))
    }

    /// Whether any worker still has something to bring.
    pub fn is_busy(&self) -> bool {
        let is_previewing = self.export_dialog.as_ref().is_some_and(|dialog| dialog.preview.activity().is_some());
        self.activity().is_some() || self.tabs.is_busy() || is_previewing
    }

    /// Whether a request to close the window has to go through [`Command::Quit`] first.
    pub fn must_ask_before_closing(&self) -> bool {
        self.exporter.is_writing_files() && !self.is_quitting
    }

    fn quit(&mut self) {
        self.is_quitting = true;
        self.effects.push(Effect::Quit);
    }

    fn open_sheet(&mut self, sheet: Sheet) {
        self.close_sheet();
        self.sheet = Some(sheet);
    }

    fn close_sheet(&mut self) {
        self.export_dialog = None;
        if self.sheet.take() == Some(Sheet::Path) {
            self.dialog.close();
        }
    }

    /// Takes in what the workers have done, and saves what has changed. `now` is the time since any fixed moment.
    pub fn poll(&mut self, now: Duration) {
        self.workers.pass_on_panic();
        self.poll_exporter();
        self.poll_export_dialog();
        self.poll_importer();
        let is_in_sight = self.is_window_in_use && self.sheet.is_none();
        let requests = self.tabs.poll(now, if is_in_sight { Visibility::InSight } else { Visibility::Covered });
        self.route(requests);

        self.tabs.save(&mut self.storage);
        self.autosave.poll(self.settings(), now, &mut self.storage);
        for event in self.storage.poll(now) {
            match event {
                storage::StorageEvent::Problem(problem) => self.notices.push(Status::error(problem)),
                storage::StorageEvent::Solved(problem) => {
                    let outdated = Status::error(problem);
                    self.notices.retain(|notice| *notice != outdated);
                    self.status = Status::info("Saving works again, and everything is saved.");
                }
            }
        }
    }

    /// How soon the next poll is needed, even if nothing wakes the window.
    pub fn next_poll_in(&self, now: Duration) -> Option<Duration> {
        if self.activity().is_some() || self.tabs.background_work().is_some() {
            return Some(PROGRESS_INTERVAL);
        }
        let due = [self.autosave.due(), self.storage.retry_due()].into_iter().flatten().min();
        due.map(|due| due.saturating_sub(now).max(PROGRESS_INTERVAL))
    }

    fn settings(&self) -> Settings {
        Settings {
            version: Settings::VERSION,
            preferences: self.preferences,
            export: self.export_choices.clone(),
            tab: self.tabs.front(),
            solutions: self.tabs.solutions.stored(),
            learn: self.tabs.learn.stored(),
            play: self.tabs.play.stored(),
            count: self.tabs.count.stored(),
            check: self.tabs.check.stored(),
        }
    }

    /// Stops all work and writes all files.
    pub fn close(&mut self) {
        // The game goes first, in case the rest is what has failed.
        self.tabs.play.save(&mut self.storage);
        self.storage.flush();
        self.tabs.shut_down();
        self.exporter.shut_down();
        self.tabs.save(&mut self.storage);
        self.autosave.save(self.settings(), &mut self.storage);
        self.storage.flush();
    }
}

/// A panic, too, leaves the game saved.
impl Drop for State {
    fn drop(&mut self) {
        // A second panic that got out of here would abort before the user is told of the first.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.close())).ok();
    }
}
