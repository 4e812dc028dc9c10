//! The side panel: the rule, the hint, puzzles and options.

use egui::{Frame, Margin, ScrollArea, Ui};

use super::{Command, View};
use crate::app::tabs::Tab;
use crate::app::ui::{self, inputs, layout, theme};
use crate::solve::{Level, PUZZLE_SIZES};
use crate::words::counted;

pub fn show(view: &mut View, ui: &mut Ui) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let tab = view.tab;
        let size = tab.game().board.size();
        ui.add_space(6.0);
        ui.label(format!("Place {} so that no two share a row, a column or a diagonal.", counted(size, "queen")));
        hint(view, ui);
        ui.separator();
        puzzle(view, ui);
        ui.separator();
        ui.spacing_mut().item_spacing.y = 4.0;
        if layout::fold(ui, "Board options", false) {
            view.checkbox(ui, Command::ToggleShading);
            view.checkbox(ui, Command::ToggleEditing);
            ui.horizontal_wrapped(|ui| {
                view.button(ui, Command::BrowseCompletions);
                if tab.game().is_puzzle() {
                    view.button(ui, Command::Clear);
                }
            });
        }
        let advice = if tab.carried.is_some() {
            "Move the cursor, then press Enter to put her down."
        } else if tab.is_editing {
            "Editing: click a square to block or unblock it."
        } else {
            "Click to place or remove a queen, drag to move her, and right-click for a pencil mark."
        };
        ui::note(ui, advice);
    });
}

pub fn hint(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let Some(hint) = &tab.hint else { return };
    Frame::new().fill(theme::tokens(ui).accent_wash).corner_radius(theme::RADIUS).inner_margin(Margin::same(10)).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            ui::live(&ui.label(hint.explain(view.context.notation, tab.game().board.size())));
            if tab.is_enabled(&Command::FollowHint) {
                view.primary_button(ui, Command::FollowHint);
            }
        },
    );
}

fn puzzle(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let game = tab.game();
    if !PUZZLE_SIZES.contains(&game.board.size()) {
        ui::note(ui, format!("There are puzzles for sizes {} to {}.", PUZZLE_SIZES.start(), PUZZLE_SIZES.end()));
        return;
    }
    ui.horizontal(|ui| {
        view.choice(
            ui,
            tab.level,
            [(Level::Easy, "Easy"), (Level::Medium, "Medium"), (Level::Hard, "Hard")],
            Command::SetLevel,
        )
    });
    ui::note(
        ui,
        match tab.level {
            Level::Easy => "Some row or column always has just one safe square.",
            Level::Medium => "Needs looking one move ahead.",
            Level::Hard => "Needs looking several moves ahead.",
        },
    );
    view.primary_button(ui, Command::NewPuzzle(None));
    if let Some(recipe) = game.recipe {
        ui.horizontal(|ui| {
            ui::note(ui, format!("This one: {}, seed", recipe.level));
            let typed = inputs::number_field(ui, "Seed", &recipe.seed.to_string(), 6).flatten();
            view.commands
                .extend(typed.and_then(|seed| seed.try_into().ok()).map(|seed| Command::NewPuzzle(Some(seed))));
        });
    }
}
