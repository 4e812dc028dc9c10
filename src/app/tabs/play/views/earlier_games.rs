//! The games that later ones have replaced.

use egui::Ui;

use super::list::{self, Detail};
use crate::app::tabs::play::{Command, View};

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let tab = view.tab;
    for (index, game) in tab.games.earlier() {
        let name = match game.id() {
            Some(id) => format!("{} · {}", game.title(), id.code()),
            None => game.title(),
        };
        let progress = if game.board.is_solution() { "Solved".to_owned() } else { game.progress() };
        view.send_on_click(list::row(ui, &name, &Detail::Plain(progress), false), Command::Resume(index));
    }
}
