//! What survives a restart, apart from the game and the counts.

use serde::{Deserialize, Serialize};

use crate::app::platform::storage::Stored;
use crate::app::tabs::{learn, solutions};
use crate::board::Notation;
use crate::store::Versioned;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Solutions,
    Learn,
    Play,
    Count,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Solutions, Self::Learn, Self::Play, Self::Count];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: ThemeChoice,
    pub notation: Notation,
    /// Learn has labels of its own, to match the code.
    pub learn_notation: Notation,
    pub has_motion: bool,
    pub zoom_percent: u32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            notation: Notation::Chess,
            learn_notation: Notation::ZeroBased,
            has_motion: true,
            zoom_percent: 100,
        }
    }
}

impl Preferences {
    pub const ZOOMS: [u32; 10] = [60, 75, 90, 100, 110, 125, 150, 175, 200, 300];

    /// Takes the zoom so many stops from the nearest one.
    pub fn zoom_by(&mut self, stops: isize) {
        let nearest = (0..Self::ZOOMS.len())
            .min_by_key(|&stop| Self::ZOOMS[stop].abs_diff(self.zoom_percent))
            .unwrap_or_default();
        self.zoom_percent = Self::ZOOMS[nearest.saturating_add_signed(stops).min(Self::ZOOMS.len() - 1)];
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub version: u32,
    #[serde(default)]
    pub preferences: Preferences,
    #[serde(default)]
    pub tab: Tab,
    #[serde(default)]
    pub solutions: solutions::Bookmark,
    #[serde(default)]
    pub learn: learn::Bookmark,
}

impl Default for Settings {
    fn default() -> Self {
        let (preferences, tab, solutions, learn) = Default::default();
        Self { version: Self::VERSION, preferences, tab, solutions, learn }
    }
}

impl Versioned for Settings {
    const NAME: &'static str = "settings file";
    const VERSION: u32 = 1;
}

impl Stored for Settings {
    const FILE: &'static str = "settings.ron";
}
