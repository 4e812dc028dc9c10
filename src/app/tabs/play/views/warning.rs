//! The card that says what help costs, before it is given.

use egui::{Rect, Ui};

use super::card;
use crate::app::tabs::play::{Command, Help, View};
use crate::app::ui::{self, Card};

pub fn show(view: &mut View, ui: &mut Ui, room: Rect, help: Help) {
    let (noun, key, label, command) = match help {
        Help::Hint => ("A hint", 'H', "Show the hint", Command::Hint),
        Help::Verdict => ("The answer", 'C', "Tell me", Command::Ask),
    };
    let streak = if view.tab.game().day.is_some() { " It still counts for your streak." } else { "" };
    let (mut body, buttons) = card::paint(ui, Card::Caution, room, 0.0);
    ui::live(&body.label(format!("{noun} rules out a best time for this puzzle.{streak}")));
    ui::note(&mut body, format!("Press {key} again to go on."));
    card::buttons(view, ui, buttons, ("Not now", Command::DeclineHelp), (label, command));
}
