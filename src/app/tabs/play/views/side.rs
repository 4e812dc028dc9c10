//! The side panel: the modes, and under them the game in hand.

use egui::{PointerButton, Ui};

use super::{calendar, card, dailies, heading, hint, rules, warning, win};
use crate::app::tabs::play::{Command, Dialog, Mode, Tool, View};
use crate::app::ui::theme::space;
use crate::app::ui::{self, ControlRow, filling, layout, side_panel};

const MODES: [(Mode, &str); 3] = [(Mode::Daily, "Daily"), (Mode::Puzzle, "Puzzle"), (Mode::Free, "Free board")];

pub fn show(view: &mut View, ui: &mut Ui) {
    let game = view.tab.game();
    ui.spacing_mut().item_spacing.y = if layout::is_low(ui) { space::S } else { space::M };
    view.segments(ui, game.mode(), MODES, Command::SetMode);
    // The calendar of a solved daily takes the footer's room.
    if game.is_won() && game.day.is_some() {
        return game_in_hand(view, ui);
    }
    let (mut body, footer) = side_panel::split_off_footer(ui);
    game_in_hand(view, &mut body);
    self::footer(view, ui, footer);
}

/// In a narrow window this also stands beside the board.
pub fn game_in_hand(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    if tab.game().is_won() {
        return without_double_clicks(view, ui, won);
    }
    heading::show(view, ui);
    let mut room = ui.available_rect_before_wrap();
    let mut rows = None;
    if tab.game().day.is_some() && room.height() >= card::USUAL_HEIGHT + space::S + dailies::height(ui) {
        rows = Some(room.with_min_y(room.bottom() - dailies::height(ui)));
        room.max.y -= dailies::height(ui) + space::S;
    }
    match (tab.warning, tab.shown_hint(), tab.carried) {
        (Some(help), ..) => warning::show(view, ui, room, help),
        (None, Some((hint, index)), None) => hint::show(view, ui, room, hint, index),
        _ => {
            let mut ui = layout::column_in(ui, "no card", room);
            without_double_clicks(view, &mut ui, |view, ui| no_card(view, ui, rows.is_none()));
        }
    }
    if let (Some(day), Some(rows)) = (tab.game().day, rows) {
        dailies::show(view, &mut layout::column_in(ui, "dailies", rows), day);
    }
}

/// For what takes a card's place: the second half of a double click on the card's button is not meant for it.
fn without_double_clicks(view: &mut View, ui: &mut Ui, contents: impl FnOnce(&mut View, &mut Ui)) {
    let earlier = view.commands.len();
    side_panel::scrolled(ui, |ui| contents(view, ui));
    if ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary)) {
        view.commands.truncate(earlier);
    }
}

fn no_card(view: &mut View, ui: &mut Ui, has_dailies: bool) {
    let game = view.tab.game();
    if has_dailies && let Some(day) = game.day {
        dailies::show(view, ui, day);
    }
    rules::show(view, ui);
    rules::moves(view, ui);
    if game.mode() == Mode::Free {
        ui.spacing_mut().item_spacing.y = space::XS;
        view.switch(ui, Command::ToggleVerdict);
        view.short_switch(ui, Command::ToggleTool(Tool::Block), "Block squares");
        ui.horizontal_wrapped(|ui| {
            view.button(ui, Command::Solve);
            view.control(ui, Command::BrowseCompletions, |ui, _| ui.button("All completions"));
        });
    }
    links(view, ui);
}

fn won(view: &mut View, ui: &mut Ui) {
    win::show(view, ui);
    if let Some(day) = view.tab.game().day {
        ui.spacing_mut().item_spacing.y = space::XS;
        dailies::show(view, ui, day);
        calendar::show(view, ui);
    } else {
        links(view, ui);
    }
}

fn links(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    // Their words line up with the panel's edge.
    let place = ui.available_rect_before_wrap().with_max_y(ui.cursor().top() + ui.spacing().interact_size.y);
    ui.allocate_rect(place, egui::Sense::hover());
    let mut row = layout::row_in(ui, "links", place);
    row.spacing_mut().button_padding.x = 0.0;
    row.spacing_mut().item_spacing.x = space::L;
    if tab.game().is_puzzle() {
        view.control(&mut row, Command::OpenDialog(Dialog::BestTimes), ui::link);
    }
    if !tab.games.earlier().is_empty() {
        view.control(&mut row, Command::OpenDialog(Dialog::EarlierGames), ui::link);
    }
}

fn footer(view: &mut View, ui: &mut Ui, footer: ControlRow) {
    let [left, right] = footer.equal_cells();
    let [mut left, mut right] = [filling(ui, "left", left), filling(ui, "right", right)];
    let dialog = match view.tab.game().mode() {
        Mode::Daily => Dialog::Calendar,
        Mode::Puzzle => Dialog::NewPuzzle,
        Mode::Free => {
            view.control(&mut left, Command::Restart, |ui, _| ui.button("Clear"));
            return view.export_button(&mut right);
        }
    };
    view.button(&mut left, Command::OpenDialog(dialog));
    view.button(&mut right, Command::OpenDialog(Dialog::HowToPlay));
}
