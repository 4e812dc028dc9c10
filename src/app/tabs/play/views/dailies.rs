//! The three puzzles of the day on show, and how each stands.

use egui::{Align, Layout, Ui};

use super::list::{self, Detail};
use crate::app::tabs::play::attempt::clock_face;
use crate::app::tabs::play::game::kind_name;
use crate::app::tabs::play::{Command, Day, PlayTab, View, result};
use crate::app::ui::{self, ControlRow, layout, theme};
use crate::solve::Level;

pub fn height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y + Level::ALL.len() as f32 * ControlRow::height(ui)
}

pub fn show(view: &mut View, ui: &mut Ui, day: Day) {
    let tab = view.tab;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| heading(view, ui, day));
        for &level in Level::ALL {
            let is_current = tab.game().daily() == Some((day, level));
            let row = list::row(ui, &kind_name(level.daily_size(), level), &standing(tab, day, level), is_current);
            if row.clicked() && !is_current {
                view.send(Command::OpenDaily(day, level));
            }
        }
    });
}

fn heading(view: &mut View, ui: &mut Ui, day: Day) {
    let tab = view.tab;
    let is_low = layout::is_low(ui);
    ui.label(theme::strong(if is_low { day.short_name() } else { day.long_name() }));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().button_padding.x = theme::space::XS;
        if day != (tab.today)() {
            view.control(ui, Command::Today, |ui, _| ui::link(ui, "Today"));
        } else if !tab.game().is_won()
            && let Some(streak) = result::streak(tab)
        {
            ui::note(ui, streak);
        }
    });
}

fn standing(tab: &PlayTab, day: Day, level: Level) -> Detail {
    if let Some(time) = tab.scorer.records.daily_time(day, level) {
        return Detail::Done(clock_face(time));
    }
    let Some((_, game)) = tab.games.daily(day, level) else {
        return Detail::Action("Play");
    };
    if tab.scorer.attempt(game).is_some_and(|attempt| attempt.is_given_away) {
        Detail::Plain("Revealed".to_owned())
    } else if game.is_won() {
        Detail::Plain("Solved".to_owned())
    } else if game == tab.game() {
        Detail::Plain("Playing".to_owned())
    } else if game.is_begun() {
        Detail::Action("Continue")
    } else {
        Detail::Action("Play")
    }
}
