//! How the user wants the whole window to look.

use serde::{Deserialize, Serialize};

use crate::app::tabs::TabName;
use crate::board::Notation;
use crate::scene::Theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

/// The theme of exported and copied pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureTheme {
    /// The usual one for what is exported.
    #[default]
    Automatic,
    Light,
    Dark,
    Print,
}

impl PictureTheme {
    pub fn or(self, automatic: Theme) -> Theme {
        match self {
            Self::Automatic => automatic,
            Self::Light => Theme::Light,
            Self::Dark => Theme::Dark,
            Self::Print => Theme::Print,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: ThemeChoice,
    /// An earlier release had one theme for all pictures. It holds until the export dialog is given another.
    pub picture_theme: PictureTheme,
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
            picture_theme: PictureTheme::Automatic,
            notation: Notation::Chess,
            learn_notation: Notation::ZeroBased,
            has_motion: true,
            zoom_percent: 100,
        }
    }
}

impl Preferences {
    pub const ZOOMS: [u32; 10] = [60, 75, 90, 100, 110, 125, 150, 175, 200, 300];

    /// The labels while `front` is in front.
    pub fn notation_in(&self, front: TabName) -> Notation {
        if front == TabName::Learn { self.learn_notation } else { self.notation }
    }

    pub fn toggle_notation(&mut self, front: TabName) {
        let notation = if front == TabName::Learn { &mut self.learn_notation } else { &mut self.notation };
        *notation = if *notation == Notation::Chess { Notation::ZeroBased } else { Notation::Chess };
    }

    /// Takes the zoom this many stops from the nearest one.
    pub fn zoom_by(&mut self, stops: isize) {
        let nearest = (0..Self::ZOOMS.len())
            .min_by_key(|&stop| Self::ZOOMS[stop].abs_diff(self.zoom_percent))
            .unwrap_or_default();
        self.zoom_percent = Self::ZOOMS[nearest.saturating_add_signed(stops).min(Self::ZOOMS.len() - 1)];
    }
}
