//! The whole state of the app, and what each command does to it. Nothing here draws.

pub mod command;
pub mod files;
mod routing;
pub mod settings;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use crate::app::platform::jobs::{Activity, Workers};
use crate::app::platform::storage::Storage;
use crate::app::state::command::Command;
use crate::app::state::files::Files;
use crate::app::state::settings::{Preferences, Settings, Tab};
use crate::app::tabs::status::Status;
use crate::app::tabs::{count, learn, play, report, solutions};
use crate::board::{Notation, Square};
use crate::format::{Form, Question};
use crate::scene::Theme;
use crate::store::Versioned;

/// What is shown in front of the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Help,
    About,
    /// The stand-in for a file dialog.
    Path,
    Question(Question),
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
    pub most_zoom_percent: u32,
    pub tab: Tab,
    pub solutions: solutions::SolutionsTab,
    pub learn: learn::LearnTab,
    pub play: play::PlayTab,
    pub count: count::CountTab,
    /// While there is one, it covers the tab.
    pub report: Option<report::ReportTab>,
    pub files: Files,
    pub sheet: Option<Sheet>,
    pub status: Status,
    /// Trouble with the stored files. No news takes its place.
    pub warning: Option<Status>,
    pub effects: Vec<Effect>,
    cursors: [Square; Tab::ALL.len()],
    workers: Workers,
    storage: Storage,
    saved: Settings,
}

impl State {
    /// Picks up from the files in `folder`.
    pub fn new(folder: Option<PathBuf>, workers: &Workers) -> Self {
        let mut storage = Storage::new(folder, workers.clone());
        let saved: Settings = storage.load(Some).unwrap_or_default();
        let mut preferences = saved.preferences;
        preferences.zoom_by(0);
        Self {
            preferences,
            theme: Theme::Light,
            most_zoom_percent: u32::MAX,
            tab: saved.tab,
            solutions: solutions::SolutionsTab::new(&saved.solutions, workers.clone()),
            learn: learn::LearnTab::new(&saved.learn, workers.clone()),
            play: play::PlayTab::new(&mut storage, workers.clone()),
            count: count::CountTab::new(&mut storage, workers.clone()),
            report: None,
            files: Files::new(workers.clone()),
            sheet: None,
            status: Status::default(),
            warning: None,
            effects: Vec::new(),
            cursors: Default::default(),
            workers: workers.clone(),
            storage,
            saved,
        }
    }

    /// The tab that the user sees.
    pub fn front_tab(&self) -> Option<Tab> {
        self.report.is_none().then_some(self.tab)
    }

    pub fn notation(&self) -> Notation {
        if self.front_tab() == Some(Tab::Learn) { self.preferences.learn_notation } else { self.preferences.notation }
    }

    /// The size of the front tab's board, and the sizes that it can have.
    pub fn size(&self) -> Option<(u32, RangeInclusive<u32>)> {
        match self.front_tab()? {
            Tab::Solutions => Some((self.solutions.size(), 1..=solutions::MAX_SIZE)),
            Tab::Learn => Some((self.learn.trace.size(), 1..=learn::MAX_SIZE)),
            Tab::Play => Some((self.play.game().board.size(), 1..=play::MAX_SIZE)),
            Tab::Count => None,
        }
    }

    /// The keyboard's square on a board of `size`.
    pub fn cursor(&self, size: u32) -> Square {
        let Square { row, column } = self.cursors[self.tab as usize];
        Square::new(row.min(size - 1), column.min(size - 1))
    }

    pub fn is_enabled(&self, command: &Command) -> bool {
        let solution = self.solutions.shown();
        match command {
            Command::Open => self.files.request.is_none(),
            Command::Export(_) => self.files.request.is_none() && self.has_board(),
            Command::ExportAll(_) => {
                self.files.request.is_none() && self.front_tab() == Some(Tab::Solutions) && solution.is_some()
            }
            Command::Copy(_) => self.has_board(),
            Command::Larger => self.size().is_some_and(|(size, sizes)| size < *sizes.end()),
            Command::Smaller => self.size().is_some_and(|(size, sizes)| size > *sizes.start()),
            Command::ShowInLearn => solution.is_some_and(|solution| solution.size() <= learn::MAX_SIZE),
            Command::SendToPlay => solution.is_some(),
            Command::BrowseCompletions => self.play.game().board.size() <= solutions::MAX_SIZE,
            Command::Solutions(command) => self.solutions.is_enabled(*command),
            Command::Learn(command) => self.learn.is_enabled(command),
            Command::Play(command) => self.front_tab() == Some(Tab::Play) && self.play.is_enabled(*command),
            Command::Count(command) => self.count.is_enabled(*command),
            _ => true,
        }
    }

    /// For a command that is a switch or one of several choices, whether it is on.
    pub fn is_on(&self, command: &Command) -> Option<bool> {
        Some(match command {
            Command::Show(tab) => self.front_tab() == Some(*tab),
            Command::SetTheme(theme) => self.preferences.theme == *theme,
            Command::ToggleNotation => self.notation() == Notation::ZeroBased,
            Command::ToggleMotion => self.preferences.has_motion,
            Command::Solutions(solutions::Command::ToggleDistinct) => self.solutions.query().distinct,
            Command::Solutions(solutions::Command::ToggleHeat) => self.solutions.statistics.shows_heat,
            Command::Play(play::Command::ToggleEditing) => self.play.is_editing,
            Command::Play(play::Command::ToggleShading) => self.play.is_shading,
            _ => return None,
        })
    }

    pub fn apply(&mut self, command: Command) {
        if !self.is_enabled(&command) {
            return;
        }
        // News is stale once the user moves on.
        let is_browsing = matches!(command, Command::MoveCursor(_) | Command::Report(report::Command::Select(_)));
        if !(self.status.is_lasting || is_browsing || self.status.is_error && command == Command::Cancel) {
            self.status = Status::default();
        }
        let preferences = &mut self.preferences;
        match command {
            Command::Open => self.ask_to_open(),
            Command::OpenPath(path) => self.files.open(path),
            Command::Paste => self.effects.push(Effect::RequestPaste),
            Command::Pasted(text) => self.files.paste(text),
            Command::Reread(options) => self.reread(options),
            Command::Export(form) => self.ask_to_export(form),
            Command::ExportAll(form) => self.ask_to_export_all(form),
            Command::Picked(path) => {
                self.sheet = None;
                self.files.picked(path);
            }
            Command::NoDialog => self.sheet = Some(Sheet::Path),
            Command::Copy(form) => self.copy(form),
            Command::Quit => self.effects.push(Effect::Quit),

            Command::Cancel => self.cancel(),
            Command::Stop => self.stop(),
            Command::DismissStatus => self.status = Status::default(),
            Command::DismissWarning => self.warning = None,
            Command::Show(tab) => self.show(tab),
            Command::Resize(size) => self.resize(size),
            Command::Larger => self.resize(self.size().map_or(0, |(size, _)| size + 1)),
            Command::Smaller => self.resize(self.size().map_or(0, |(size, _)| size - 1)),
            Command::MoveCursor(square) => self.cursors[self.tab as usize] = square,
            Command::SetTheme(theme) => preferences.theme = theme,
            Command::ToggleNotation => {
                let is_learn = self.report.is_none() && self.tab == Tab::Learn;
                let notation = if is_learn { &mut preferences.learn_notation } else { &mut preferences.notation };
                *notation = if *notation == Notation::Chess { Notation::ZeroBased } else { Notation::Chess };
            }
            Command::ToggleMotion => preferences.has_motion ^= true,
            Command::ZoomIn if preferences.zoom_percent >= self.most_zoom_percent => {
                self.status = Status::info("That is as far as a window of this size zooms.");
            }
            Command::ZoomIn => preferences.zoom_by(1),
            Command::ZoomOut => {
                preferences.zoom_percent = preferences.zoom_percent.min(self.most_zoom_percent);
                preferences.zoom_by(-1);
            }
            Command::ResetZoom => preferences.zoom_percent = 100,
            Command::Help => self.sheet = Some(Sheet::Help),
            Command::About => self.sheet = Some(Sheet::About),

            Command::ShowInLearn => self.show_in_learn(),
            Command::SendToPlay => self.send_to_play(),
            Command::BrowseCompletions => self.browse_completions(),
            Command::Solutions(command) => self.solutions.apply(command),
            Command::Learn(learn::Command::CopyCode) => {
                self.effects.push(Effect::CopyText(self.learn.program()));
                self.status = Status::info("Copied the program.");
            }
            Command::Learn(command) => self.learn.apply(command),
            Command::Play(command) => self.play.apply(command, self.cursor(self.play.game().board.size())),
            Command::Count(command) => {
                if let Some(status) = self.count.apply(command) {
                    self.status = status;
                }
            }
            Command::Report(report::Command::Close) => self.report = None,
            Command::Report(report::Command::Select(selection)) => {
                self.report.iter_mut().for_each(|review| review.selection = Some(selection))
            }
        }
    }

    pub(super) fn show(&mut self, tab: Tab) {
        if tab != Tab::Learn {
            self.learn.pause();
        }
        (self.tab, self.report) = (tab, None);
    }

    fn resize(&mut self, size: u32) {
        let Some((old, sizes)) = self.size() else { return };
        match self.tab {
            _ if size == old => {}
            _ if !sizes.contains(&size) => {
                self.status = Status::error(format!("the size here is from {} to {}", sizes.start(), sizes.end()))
            }
            Tab::Solutions => self.solutions.resize(size),
            Tab::Learn => self.learn.resize(size),
            Tab::Play | Tab::Count => self.play.resize(size),
        }
    }

    /// One press does one thing, the nearest first.
    fn cancel(&mut self) {
        if let Some(sheet) = self.sheet.take() {
            self.files.request.take_if(|_| sheet == Sheet::Path);
        } else if self.activity().is_some() {
            self.stop();
        } else if self.status.is_error {
            self.status = Status::default();
        } else if self.warning.take().is_none() && self.report.take().is_none() {
            self.stop();
        }
    }

    fn stop(&mut self) {
        match self.tab {
            _ if self.files.activity().is_some() => self.files.cancel(),
            Tab::Solutions => self.solutions.cancel(),
            Tab::Learn => self.learn.pause(),
            Tab::Play => self.play.cancel(),
            Tab::Count => self.count.pause(),
        }
    }

    /// The long work that Cancel would stop.
    pub fn activity(&self) -> Option<Activity> {
        self.files.activity().or_else(|| match self.front_tab()? {
            Tab::Solutions => self.solutions.activity(),
            Tab::Learn => self.learn.activity(),
            Tab::Play => self.play.activity(),
            Tab::Count => None,
        })
    }

    /// Whether any worker still has something to bring.
    pub fn is_busy(&self) -> bool {
        self.files.activity().is_some()
            || self.solutions.is_busy()
            || self.learn.is_busy()
            || self.play.is_busy()
            || self.count.is_busy()
    }

    /// Takes in what the workers have done. `now` is the time since any fixed moment.
    pub fn poll(&mut self, now: Duration) {
        self.workers.pass_on_panic();
        for event in self.files.poll() {
            self.receive(event);
        }
        let news = [self.solutions.poll(), self.play.poll(self.tab == Tab::Play, &mut self.storage)];
        self.learn.poll(now, self.tab == Tab::Learn);
        self.count.poll(&mut self.storage);
        if let Some(status) = news.into_iter().flatten().last() {
            self.status = status;
        }
        self.warning = self.storage.poll().map(Status::error).or(self.warning.take());
    }

    fn settings(&self) -> Settings {
        let (preferences, tab) = (self.preferences, self.tab);
        Settings {
            version: Settings::VERSION,
            preferences,
            tab,
            solutions: self.solutions.bookmark(),
            learn: self.learn.bookmark(),
        }
    }

    pub fn has_unsaved_settings(&self) -> bool {
        self.settings() != self.saved
    }

    pub fn save_settings(&mut self) {
        if self.has_unsaved_settings() {
            self.saved = self.settings();
            self.storage.save(self.saved.clone());
        }
    }

    /// Stops all work and writes all files.
    pub fn close(&mut self) {
        // The game goes first, in case the rest is what has failed.
        self.play.poll(false, &mut self.storage);
        self.storage.flush();
        self.count.wind_up(&mut self.storage);
        self.files.wind_up();
        self.save_settings();
        self.storage.flush();
    }

    pub(super) fn copied(&mut self, form: Form, bytes: Vec<u8>) {
        self.effects.push(if form == Form::Png {
            Effect::CopyPng(bytes)
        } else {
            Effect::CopyText(String::from_utf8_lossy(&bytes).into_owned())
        });
    }
}

/// A panic, too, leaves the game saved.
impl Drop for State {
    fn drop(&mut self) {
        // A second panic that got out of here would abort before the user is told of the first.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.close())).ok();
    }
}
