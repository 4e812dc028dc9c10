//! The side panel: the card, puzzles, and options.

use egui::{Popup, PopupCloseBehavior, RectAlign, Ui};

use super::summary;
use crate::app::tabs::play::worksheet::{Kind, MOST_PUZZLES};
use crate::app::tabs::play::{Command, Dialog, Mode, Tool, View};
use crate::app::ui::theme::CONTROL;
use crate::app::ui::{self, Icon, inputs, layout};
use crate::solve::Level;
use crate::words::counted;

/// Room for the hint of a usual chain: it takes more lines in a narrow panel. A longer one is abridged.
const CARD_HEIGHT: f32 = 184.0;
/// A shorter panel holds all that is not folded only with less space between the rows.
const ROOMY_HEIGHT: f32 = 420.0;
/// The least that [`puzzles`] and [`options`] take.
const PUZZLES_HEIGHT: f32 = 120.0;
const OPTIONS_HEIGHT: f32 = 276.0;
const POPUP_WIDTH: f32 = 212.0;
/// The room for Copy code, and for a code with a seed of eight digits.
const COPY_WIDTH: f32 = 90.0;
const WIDEST_CODE: f32 = 136.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    if ui.available_height() < ROOMY_HEIGHT {
        ui.spacing_mut().item_spacing.y = 4.0;
    }
    let modes = [(Mode::Daily, "Daily"), (Mode::Puzzle, "Puzzle"), (Mode::Free, "Free board")];
    view.segments(ui, view.tab.game().mode(), modes, Command::SetMode);
    // In a narrow window the card stays with the board.
    if !layout::is_narrow(ui) {
        summary::show(view, ui, CARD_HEIGHT);
    }
    // What does not fit pops up. Scrolling to it would move its heading from under the pointer.
    if ui.available_height() < PUZZLES_HEIGHT + CONTROL {
        ui.horizontal(|ui| {
            pop_up(view, ui, "Puzzles", puzzles);
            pop_up(view, ui, "Options", options);
        });
        return;
    }
    puzzles(view, ui);
    if ui.available_height() < CONTROL + OPTIONS_HEIGHT {
        pop_up(view, ui, "Options", options);
    } else if layout::fold(ui, "Options and worksheets", false) {
        options(view, ui);
    }
}

/// A button that shows `contents` above itself, until one of them acts.
fn pop_up(view: &mut View, ui: &mut Ui, title: &str, contents: fn(&mut View, &mut Ui)) {
    let button = ui.button((title, Icon::Down.atom()));
    let popup = Popup::from_toggle_button_response(&button).align(RectAlign::TOP_START);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(POPUP_WIDTH);
        let earlier = view.commands.len();
        contents(view, ui);
        let only_prepares = |command: &Command| matches!(command, Command::SetLevel(_) | Command::SetSheetCount(_));
        if !view.commands[earlier..].iter().all(only_prepares) {
            ui.close();
        }
    });
}

fn puzzles(view: &mut View, ui: &mut Ui) {
    new_puzzle(view, ui);
    code(view, ui);
}

fn options(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 4.0;

    view.switch(ui, Command::ToggleClock);
    view.switch(ui, Command::ToggleTool(Tool::Block));
    view.button(ui, Command::BrowseCompletions);
    ui.separator();
    paper(view, ui);
}

fn new_puzzle(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let levels = [(Level::Easy, "Easy"), (Level::Medium, "Medium"), (Level::Hard, "Hard")];
    view.segments(ui, tab.level, levels, Command::SetLevel);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        view.primary_button(ui, Command::NewPuzzle);
        view.button(ui, Command::OpenDialog(Dialog::EarlierGames));
    });
    let today = (tab.today)();
    let records = &tab.scorer.records;

    let state = if records.is_done(today) { "done".to_owned() } else { "waiting".to_owned() };
    let streak = match records.streak(today) {
        0 => String::new(),
        days => format!(" · streak {days}"),
    };
    ui::note(ui, format!("Today: {state}{streak}"));
}

fn code(view: &mut View, ui: &mut Ui) {
    let code = view.tab.game().id().map(|id| id.code()).unwrap_or_default();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 5.0;
        let width = (ui.available_width() - COPY_WIDTH).min(WIDEST_CODE);
        if let Some(typed) = inputs::text_field(ui, "Puzzle code", &code, width) {
            view.send(Command::EnterCode(typed.parse().ok()));
        }
        view.button(ui, Command::CopyCode);
    });
}

fn paper(view: &mut View, ui: &mut Ui) {
    let sheet = view.tab.worksheet(Kind::Puzzles);
    ui.horizontal(|ui| {
        ui.label("Puzzles");
        let count = inputs::stepper(ui, "Puzzles on a sheet", sheet.count, &(1..=MOST_PUZZLES));
        view.commands.extend(count.map(Command::SetSheetCount));
    });
    view.button(ui, Command::ExportSheet(Kind::Puzzles));
    view.button(ui, Command::ExportSheet(Kind::Answers));
    ui::note(ui, format!("{}, from {} on.", counted(sheet.count, "puzzle"), sheet.first.code()));
}
