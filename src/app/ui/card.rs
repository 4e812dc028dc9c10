//! Cards: grounds with round corners, whose colour says what kind of thing is on them.

use egui::{Frame, Margin, Rect, Stroke, Ui};

use super::theme::{self, RADIUS, space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// A sheet on the page.
    Plain,
    /// Set off a little from a side panel.
    Quiet,
    /// Where to look.
    Accent,
    Good,
    Caution,
    Bad,
}

impl Card {
    pub fn frame(self, ui: &Ui) -> Frame {
        let tokens = theme::tokens(ui);
        let (fill, stroke) = match self {
            Self::Plain => (tokens.surface, Stroke::new(1.0, tokens.line)),
            Self::Quiet => (tokens.well, Stroke::NONE),
            Self::Accent => (tokens.accent_wash, Stroke::NONE),
            Self::Good => (tokens.good_wash, Stroke::NONE),
            Self::Caution => (tokens.caution_wash, Stroke::NONE),
            Self::Bad => (tokens.bad_wash, Stroke::NONE),
        };
        Frame::new().fill(fill).stroke(stroke).corner_radius(RADIUS + 2).inner_margin(Margin::from(space::M))
    }

    /// For a card whose size does not depend on what it holds.
    pub fn paint(self, ui: &Ui, rect: Rect) {
        let frame = self.frame(ui);
        ui.painter().add(frame.paint(rect - frame.total_margin()));
    }
}
