//! `settings.ron`: the preferences, the tab that was chosen, and each tab's bookmark.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::export_choices::ExportChoices;
use super::preferences::Preferences;
use crate::app::platform::storage::{Storage, Stored};
use crate::app::tabs::{TabName, check, count, learn, play, solutions};
use crate::store::Versioned;

/// A change waits this long to be saved, so that holding a key down does not write the file for every step.
const SAVE_DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub version: u32,
    #[serde(default)]
    pub preferences: Preferences,
    #[serde(default)]
    pub export: ExportChoices,
    #[serde(default)]
    pub tab: TabName,
    #[serde(default)]
    pub solutions: solutions::Bookmark,
    #[serde(default)]
    pub learn: learn::Bookmark,
    #[serde(default)]
    pub play: play::Bookmark,
    #[serde(default)]
    pub count: count::Bookmark,
    #[serde(default)]
    pub check: check::Bookmark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            preferences: Preferences::default(),
            export: ExportChoices::default(),
            tab: TabName::default(),
            solutions: solutions::Bookmark::default(),
            learn: learn::Bookmark::default(),
            play: play::Bookmark::default(),
            count: count::Bookmark::default(),
            check: check::Bookmark::default(),
        }
    }
}

impl Versioned for Settings {
    const NAME: &'static str = "settings file";
    /// Earlier versions only lack fields, all of which have defaults.
    const VERSION: u32 = 4;
}

impl Stored for Settings {
    const FILE: &'static str = "settings.ron";
}

/// Saves the settings a moment after any change, whether a command or a worker made it.
pub struct Autosave {
    saved: Settings,
    due: Option<Duration>,
}

impl Autosave {
    pub fn new(saved: Settings) -> Self {
        Self { saved, due: None }
    }

    pub fn poll(&mut self, settings: Settings, now: Duration, storage: &mut Storage) {
        if settings == self.saved {
            self.due = None;
        } else if now >= *self.due.get_or_insert(now + SAVE_DELAY) {
            self.save(settings, storage);
        }
    }

    /// When it next has to be polled.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn save(&mut self, settings: Settings, storage: &mut Storage) {
        self.due = None;
        if settings != self.saved {
            storage.save(settings.clone());
            self.saved = settings;
        }
    }
}
