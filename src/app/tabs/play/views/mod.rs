//! The tab's layout, the verdict and the buttons under the board.

mod board;
mod card;
mod controls;
mod dialogs;
mod earlier_games;
mod hint;
mod how_to_play;
mod list;
mod new_puzzle;
mod paper;
mod side;
mod summary;
mod warning;

use egui::{Frame, Margin, Panel, RichText, Ui};

use super::verdict::Verdict;
use super::{Command, View};
use crate::app::ui::side_panel::{self, Width};
use crate::app::ui::{self, ControlRow, Icon, layout, theme};
use crate::words::counted;

/// In a narrow window, the card's width beside the board, and its height below it.
const CARD_WIDTH: f32 = 210.0;
const CARD_HEIGHT: f32 = 130.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    side_panel::show(view, ui, Width::USUAL, main, side::show);
    dialogs::show(view, ui);
}

fn main(view: &mut View, ui: &mut Ui) {
    layout::bottom_bar(ui, |ui| layout::centred(ui, "verdict", |ui| verdict_line(view, ui)));
    if layout::is_narrow(ui) {
        narrow_card(view, ui);
    }
    let (room, row) = ControlRow::under_board(ui, view.tab.game().board.size());
    board::show(view, ui, room);
    controls::show(view, ui, row);
}

/// With no side panel in sight, the card takes the room that the board can better spare.
fn narrow_card(view: &mut View, ui: &mut Ui) {
    if ui.available_width() > ui.available_height() {
        let frame = Frame::new().inner_margin(Margin { left: 6, ..Margin::ZERO });
        let panel = Panel::right("card").exact_size(CARD_WIDTH).resizable(false).show_separator_line(false);
        panel.frame(frame).show(ui, |ui| {
            let below_heading = ui.available_height() - theme::CONTROL - ui.spacing().item_spacing.y;
            summary::show(view, ui, below_heading);
        });
    } else {
        let panel = Panel::bottom("card below").resizable(false).show_separator_line(false);
        panel.frame(Frame::new()).show(ui, |ui| summary::show(view, ui, CARD_HEIGHT));
    }
}

fn verdict_line(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let tokens = theme::tokens(ui);
    let board = &tab.game().board;
    let Some(verdict) = tab.verdict() else {
        ui.weak(format!("{} of {}", board.queens().len(), counted(board.size(), "queen")));
        view.button(ui, Command::Ask);
        return;
    };
    let (icon, colour) = match verdict {
        Verdict::NotSure => (Icon::Blank, tokens.weak_text),
        Verdict::DeadEnd => (Icon::Cross, tokens.bad),
        Verdict::Finished(_) => (Icon::Tick, tokens.good),
        Verdict::CanBeFinished | Verdict::Ways(_) => (Icon::Tick, tokens.text),
    };
    ui::icon(ui, icon, colour);
    ui::live(&ui.label(RichText::new(verdict.words()).font(theme::bold(theme::text::TITLE)).color(colour)));
    if board.has_conflict() {
        ui.weak(counted(board.attacking_pairs(), "attacking pair"));
    }
    if tab.assessment.has_given_up() && ui.button("Keep trying").clicked() {
        view.send(Command::Ask);
    }
}
