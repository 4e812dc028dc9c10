//! What the panel says while it has no card: the rule, and how to move.

use egui::{Grid, RichText, Ui, vec2};

use crate::app::tabs::play::{Tool, View};
use crate::app::ui::theme::{space, text};
use crate::app::ui::{self, layout};
use crate::words::counted;

/// How to move with the queen in hand, and with the cross.
const WITH_QUEEN: [(&str, &str); 4] = [
    ("Queen", "Click, or arrows and Enter"),
    ("Cross", "Right-click, or X"),
    ("A run", "Right-drag, or Shift+arrows"),
    ("Hint", "H"),
];
const WITH_CROSS: [(&str, &str); 4] = [
    ("Queen", "Switch to Queen, or press Q"),
    ("Cross", "Click, or arrows and Enter"),
    ("A run", "Drag, or Shift+arrows"),
    ("Hint", "H"),
];

pub fn show(view: &View, ui: &mut Ui) {
    let tab = view.tab;
    let words = if tab.carried.is_some() {
        "Move the cursor, then press Enter to put her down.".to_owned()
    } else if tab.tool == Tool::Block {
        "Click a square to block or unblock it. A blocked square takes no queen, and stops no attack.".to_owned()
    } else if tab.is_revealed() {
        "The solution was revealed, so this sets no best time and counts towards no streak.".to_owned()
    } else {
        format!(
            "Place {} so that no two share a row, a column or a diagonal.",
            counted(tab.game().board.size(), "queen")
        )
    };
    ui.label(ui::paragraph(ui, words));
}

pub fn moves(view: &View, ui: &mut Ui) {
    let moves = if view.tab.tool == Tool::Cross { WITH_CROSS } else { WITH_QUEEN };
    let size = if layout::is_low(ui) { text::SMALL } else { text::NOTE };
    Grid::new("moves").min_row_height(0.0).min_col_width(0.0).spacing(vec2(space::S, space::XS)).show(ui, |ui| {
        for (what, how) in moves {
            ui.label(RichText::new(what).size(size));
            ui.label(RichText::new(how).size(size).weak());
            ui.end_row();
        }
    });
}
