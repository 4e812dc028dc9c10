//! The board and the controls below it.

use egui::{Align2, Ui, vec2};

use super::{Command, SolutionsTab, View, side};
use crate::app::tabs::Tab;
use crate::app::ui::theme;
use crate::app::ui::{self, BoardOptions, BoardWidget, Icon, inputs, layout, paint};
use crate::backtrack::Direction::{Backward, Forward};
use crate::scene::{Grid, Mark, Scene};
use crate::words::{counted, grouped};

/// What the row of steps needs with words on its buttons, and what each digit of the total adds to that.
const ROOMY_WIDTH: f32 = 540.0;
const WIDTH_PER_DIGIT: f32 = 18.0;
/// A total of at most this many digits leaves room for the word "Solution" even in the narrowest window.
const SHORT_TOTAL: usize = 3;
const DIGITS_WITHOUT_TOTAL: usize = 4;

pub fn show(view: &mut View, ui: &mut Ui) {
    layout::with_side_panel(view, ui, (0.27, 400.0), main, side::show);
}

fn main(view: &mut View, ui: &mut Ui) {
    // The controls are laid out first, to leave the board the rest.
    layout::bottom_bar(ui, |ui| controls(view, ui));
    board(view, ui);
}

fn board(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let board = tab.shown_board();
    let heat = tab.heat();
    let room = ui.available_rect_before_wrap();
    let legend = Scene::legend_height(Grid::margin_for(room.size().min_elem()));
    let below = if tab.statistics.shows_heat { legend } else { 0.0 };
    let mut widget = BoardWidget::new(ui, room, &board, BoardOptions { below, ..view.board_options() });
    widget.describe(ui, |square| {
        let uses = heat.map(|heat| format!("in {}", counted(heat.through(square), "solution")));
        if board.is_locked(square) { Some("pinned".to_owned()) } else { uses }
    });
    widget.marks = tab.marks();
    widget.show_attacks();
    if let Some(square) = widget.pointed.filter(|&square| tab.is_pinning && !board.has_queen(square)) {
        widget.marks.push(Mark::Ghost(square));
    }
    if let Some(square) = widget.pressed.filter(|_| tab.is_pinning) {
        view.send(Command::TogglePin(square));
    }
    let grid = widget.scene.grid;
    let pointed = widget.pointed;
    let rect = paint::grid_rect(grid);
    widget.paint(ui, |scene| {
        if let Some(heat) = heat {
            scene.heat_legend(heat, &board);
        }
    });

    if let Some((heat, square)) = heat.zip(pointed) {
        let text = format!(
            "{}: {}",
            view.context.notation.square(square, board.size()),
            counted(heat.through(square), "solution")
        );
        let side = if square.row == 0 { 1.0 } else { -1.0 };
        let beside = paint::square_rect(grid, square).center() + vec2(0.0, side * (grid.cell / 2.0 + 8.0));
        banner(ui, beside, &text, 13.0);
    }
    if tab.statistics.matches == Some(0) {
        banner(ui, rect.center(), &why_none(tab), 17.0);
    }
}

fn why_none(tab: &SolutionsTab) -> String {
    match tab.board_size() {
        size @ (2 | 3) => format!("No solution exists on {size}×{size}"),
        _ => "No solution matches the filter".to_owned(),
    }
}

fn banner(ui: &Ui, centre: egui::Pos2, text: &str, size: f32) {
    let tokens = theme::tokens(ui);
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::bold(size), tokens.text);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
    ui.painter().rect(
        rect.expand2(vec2(size, size * size / 32.0)),
        2 * theme::RADIUS,
        tokens.surface,
        (1.0, tokens.line),
        egui::StrokeKind::Inside,
    );
    ui.painter().galley(rect.min, galley, tokens.text);
}

fn controls(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let statistics = &tab.statistics;
    let width = ui.available_width();
    let matching = tab.query.is_filtered().then(|| match (tab.position().map(grouped), statistics.matches) {
        (Some(position), Some(matches)) => format!("match {position} of {}", grouped(matches)),
        (Some(position), None) => format!("match {position}"),
        (None, Some(matches)) => format!("{} matching", grouped(matches)),
        (None, None) => "filtered".to_owned(),
    });
    match (tab.shown(), &matching) {
        (Some(_), Some(matching)) => ui::announce(ui, "title", &format!("{} · {matching}", tab.title())),
        (Some(_), None) => ui::announce(ui, "title", &tab.title()),
        (None, _) if statistics.matches == Some(0) => ui::announce(ui, "title", &why_none(tab)),
        (None, _) => {}
    }

    layout::centred(ui, "slider", |ui| {
        let position = tab.sought_position().or(tab.position());
        let (value, last) = position
            .zip(statistics.matches)
            .map_or((0, 0), |(position, matches)| (position - 1, matches.saturating_sub(1)));
        if let Some(value) = inputs::slider(ui, "Position", (width - 30.0).min(620.0), value, last, &[]) {
            view.send(Command::Position(value + 1));
        }
    });
    let is_roomy =
        width > ROOMY_WIDTH + WIDTH_PER_DIGIT * statistics.total.map_or(2, |total| grouped(total).len()) as f32;
    layout::centred(ui, "steps", |ui| {
        view.icon_button(ui, Command::End(Backward), Icon::First);
        let step = |view: &mut View, ui: &mut Ui, direction, icon| {
            if is_roomy {
                view.labelled_button(ui, Command::Step(direction), icon)
            } else {
                view.icon_button(ui, Command::Step(direction), icon)
            }
        };
        step(view, ui, Backward, Icon::Previous);
        number(view, ui, is_roomy);
        step(view, ui, Forward, Icon::Next);
        view.icon_button(ui, Command::End(Forward), Icon::Last);
        ui.add_space(if is_roomy { 16.0 } else { 0.0 });
        view.export_button(ui);
    });

    let offer = offer(tab);
    let is_unnumbered = tab.shown().is_some() && tab.number().is_none() && statistics.all.is_none();
    // With the filter open the row is always there, so that a pin does not move the board under the pointer.
    if matching.is_some() || offer.is_some() || tab.is_pinning || is_unnumbered {
        layout::centred(ui, "filter", |ui| {
            if is_unnumbered && matching.is_none() {
                ui.weak("Too many come before it to count");
            } else if matching.is_none() && offer.is_none() {
                ui.weak("Nothing is pinned");
            }
            if let Some(matching) = matching {
                ui.label(
                    theme::strong(crate::app::tabs::status::sentence(&matching).trim_end_matches('.'))
                        .color(theme::tokens(ui).accent),
                );
                view.button(ui, Command::ShowAll);
            }
            if offer.is_some_and(|offer| ui.button(offer).clicked()) {
                view.send(Command::GoOn);
            }
        });
    }
}

/// The words on the button for work that waits to be asked for, if there is any.
fn offer(tab: &SolutionsTab) -> Option<&'static str> {
    let statistics = &tab.statistics;
    if tab.activity().is_some() || statistics.matches == Some(0) {
        None
    } else if tab.shown().is_none() {
        Some("Search again")
    } else if !statistics.can_be_asked(tab.page.as_ref()) {
        None
    } else if statistics.matches.is_none() || statistics.total.is_none() {
        Some("Count the solutions")
    } else if tab.position().is_none() {
        Some("Number this solution")
    } else {
        Some("Make the heat map")
    }
}

fn number(view: &mut View, ui: &mut Ui, is_roomy: bool) {
    let tab = view.tab;
    if tab.statistics.total == Some(0) {
        ui.label(theme::strong("No solutions"));
        return;
    }
    let number = tab.number().map(grouped).unwrap_or_default();
    let total = tab.statistics.total.map(grouped);
    if is_roomy {
        ui.add_space(4.0);
    }
    if is_roomy || total.as_ref().is_none_or(|total| total.len() <= SHORT_TOTAL) {
        ui.label(theme::strong("Solution"));
    }
    let digits = total.as_ref().map_or(DIGITS_WITHOUT_TOTAL, String::len).max(number.len());
    let typed = inputs::number_field(ui, "Solution number", &number, digits);
    view.commands.extend(typed.map(|number| Command::Number(number.unwrap_or(0))));
    ui.add(egui::Label::new(theme::strong(format!("of {}", total.as_deref().unwrap_or("?")))).extend());
    if is_roomy {
        ui.add_space(4.0);
    }
}
