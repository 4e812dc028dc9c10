//! The board and the verdict.

use egui::{Key, Pos2, RichText, Sense, Ui};

use super::verdict::Verdict;
use super::{Command, View, marks, side};
use crate::app::ui::theme;
use crate::app::ui::{self, BoardOptions, BoardWidget, Icon, layout};
use crate::board::{Line, Square};
use crate::scene::{Mark, Scene};
use crate::solve::Hint;
use crate::words::counted;

const CELEBRATION_SECONDS: f32 = 1.1;
/// A smaller square is easily missed, so a hint draws its row and column too.
const CONSPICUOUS_CELL: f32 = 24.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    layout::with_side_panel(view, ui, (0.27, 400.0), main, side::show);
}

fn main(view: &mut View, ui: &mut Ui) {
    layout::bottom_bar(ui, |ui| {
        if layout::is_narrow(ui) {
            side::hint(view, ui);
        }
        layout::centred(ui, "verdict", |ui| verdict_line(view, ui));
        layout::centred(ui, "buttons", |ui| {
            view.icon_button(ui, Command::Undo, Icon::Undo);
            view.icon_button(ui, Command::Redo, Icon::Redo);
            if view.tab.is_editing {
                ui.label("Clicks block squares.");
                if ui::primary(ui, "Done editing").clicked() {
                    view.send(Command::ToggleEditing);
                }
                return;
            }
            for command in [
                Command::Hint,
                Command::Solve,
                if view.tab.game().is_puzzle() { Command::Restart } else { Command::Clear },
            ] {
                view.button(ui, command);
            }
            view.export_button(ui);
        });
    });
    board(view, ui);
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
    ui::live(&ui.label(RichText::new(verdict.words()).font(theme::bold(18.0)).color(colour)));
    if board.has_conflict() {
        ui.weak(counted(board.attacking_pairs(), "attacking pair"));
    }
    if verdict == Verdict::NotSure && tab.is_assessed && tab.assessing.is_none() && ui.button("Keep trying").clicked() {
        view.send(Command::Ask);
    }
}

fn board(view: &mut View, ui: &mut Ui) {
    let tab = view.tab;
    let game = tab.game();
    let room = ui.available_rect_before_wrap();
    let board = &game.board;
    let mut widget =
        BoardWidget::new(ui, room, board, BoardOptions { sense: Sense::click_and_drag(), ..view.board_options() });
    if widget.cursor != tab.cursor {
        view.send(Command::MoveCursor(widget.cursor));
    }
    // Here the arrow keys mean nothing else, so they lead straight to the board.
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let is_unfocused = ui.memory(|memory| memory.focused().is_none()) && !view.context.is_covered;
    if is_unfocused && ui.input(|input| arrows.iter().any(|&key| input.key_pressed(key))) {
        widget.response.request_focus();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    let attacked: Vec<Square> =
        board.conflicts().iter().flat_map(|conflict| [conflict.first, conflict.second]).collect();
    widget.describe(ui, |square| {
        let facts = [
            (board.is_locked(square), "given"),
            (attacked.contains(&square), "attacked"),
            (game.marks.contains(&square), "pencil mark"),
        ];
        Some(facts.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect::<Vec<_>>().join(", "))
            .filter(|words| !words.is_empty())
    });
    view.commands.extend(widget.pressed.map(Command::Press));
    if let Some(square) = widget.pointed.filter(|_| widget.response.secondary_clicked()) {
        view.send(Command::Mark(square));
    }
    let dragged = drag(view, ui, &widget);
    let carried = tab.carried.map(|from| (from, widget.scene.grid.centre(widget.cursor).into()));
    let in_hand = dragged.or(carried);
    widget.lifted = in_hand.map(|(from, _)| from);

    widget.marks = marks::of(tab);
    if board.is_solution() {
        celebrate(ui, &mut widget);
    } else {
        layout::remember(ui, "solved at", None::<f64>);
    }
    if let Some(Hint::Place(square, _)) = tab.hint
        && widget.scene.grid.cell < CONSPICUOUS_CELL
    {
        widget.marks.extend([Line::Row, Line::Column].map(|line| Mark::FocusLine(line, square)));
    }
    if in_hand.is_none() {
        widget.show_attacks();
    }
    widget.paint(ui, |scene: &mut Scene| {
        if let Some((_, at)) = in_hand {
            scene.queen([at.x, at.y], scene.ink.queen);
        }
    });
}

/// The queen that is being dragged, and where she is.
fn drag(view: &mut View, ui: &Ui, widget: &BoardWidget) -> Option<(Square, Pos2)> {
    let response = &widget.response;
    let tab = view.tab;
    if response.drag_started_by(egui::PointerButton::Primary) {
        layout::remember(
            ui,
            "dragged",
            ui.input(|input| input.pointer.press_origin()).and_then(|at| widget.square_at(at)),
        );
    }
    let (from, at) = layout::remembered(ui, "dragged", None::<Square>).zip(response.interact_pointer_pos())?;
    let board = &tab.game().board;
    let is_movable = board.has_queen(from) && !board.is_locked(from) && !tab.is_editing;
    if response.drag_stopped() {
        layout::remember(ui, "dragged", None::<Square>);
        match widget.square_at(at) {
            // A slow or shaky click is still a click.
            Some(to) if to == from && !is_movable => view.send(Command::Press(to)),
            Some(to) if !tab.is_editing => view.send(Command::Move(from, to)),
            _ => {}
        }
    }
    (is_movable && (response.dragged() || response.drag_stopped())).then_some((from, at))
}

/// A wave of green runs down the queens, and stays.
fn celebrate(ui: &Ui, widget: &mut BoardWidget) {
    let now = ui.input(|input| input.time);
    let since = layout::remembered(ui, "solved at", None).unwrap_or(now);
    layout::remember(ui, "solved at", Some(since));
    let share = if widget.is_moving { (now - since) as f32 / CELEBRATION_SECONDS } else { 1.0 };
    let grid = widget.scene.grid;
    for queen in widget.board.queens().iter().copied() {
        let own = (share * 2.0 - queen.row as f32 / grid.size as f32).clamp(0.0, 1.0);
        if own > 0.0 {
            widget.marks.push(Mark::Placed(queen));
        }
        if own > 0.0 && own < 1.0 {
            widget.scene.shapes.push(crate::scene::Shape::Disc {
                centre: grid.centre(queen),
                radius: grid.cell * (0.3 + own),
                colour: widget.scene.ink.good_tint.faded(1.0 - own),
            });
        }
    }
    if share < 1.0 {
        ui.ctx().request_repaint();
    }
}
