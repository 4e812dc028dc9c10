//! The board: what the pointer and the keys do on it, and what is drawn.

use egui::{Key, PointerButton, Pos2, Rect, Sense, Ui};

use crate::app::tabs::play::{Command, Tool, View, marks};
use crate::app::ui::{BoardOptions, BoardWidget, layout};
use crate::board::{Line, Square};
use crate::scene::{Mark, Scene};
use crate::solve::{Advice, Hint};

/// When the wave began. A board that came solved, or was revealed, has none to come.
const SOLVED_AT: &str = "solved at";
const CELEBRATION_SECONDS: f32 = 1.1;
/// A smaller square is easily missed, so a hint draws its row and column too.
const CONSPICUOUS_CELL: f32 = 24.0;

pub fn show(view: &mut View, ui: &mut Ui, room: Rect) {
    let tab = view.tab;
    let board = &tab.game().board;

    let options = BoardOptions { sense: Sense::click_and_drag(), ..view.board_options() };
    let mut widget = BoardWidget::new(ui, room, board, options);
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
    describe(view, ui, &mut widget);
    view.commands.extend(widget.pressed.map(Command::Press));
    mark(view, ui, &widget);
    let dragged = drag(view, ui, &widget);
    let carried = tab.carried.map(|from| (from, widget.scene.grid.centre(widget.cursor).into()));
    let in_hand = dragged.or(carried);
    widget.lifted = in_hand.map(|(from, _)| from);

    widget.marks = marks::of(tab);
    let is_other_game = layout::has_changed(ui, "game on the board", (tab.game().id(), board.size()));
    if !board.is_solution() {
        layout::remember(ui, SOLVED_AT, None::<f64>);
    } else if is_other_game || tab.is_revealed() {
        layout::remember(ui, SOLVED_AT, Some(f64::NEG_INFINITY));
    } else {
        celebrate(ui, &mut widget);
    }
    let advice = tab.shown_hint().map(|(hint, _)| &hint.advice);
    if let Some(&Advice::Plain(Hint::Place(square, _))) = advice
        && widget.scene.grid.cell < CONSPICUOUS_CELL
    {
        widget.marks.extend([Line::Row, Line::Column].map(|line| Mark::FocusLine(line, square)));
    }
    // Her lines would be mistaken for a hint's.
    if in_hand.is_none() && advice.is_none() && !tab.game().is_won() {
        widget.show_attacks();
    }
    widget.paint(ui, |scene: &mut Scene| {
        if let Some((_, at)) = in_hand {
            scene.queen([at.x, at.y], scene.ink.queen);
        }
    });
}

fn describe(view: &View, ui: &Ui, widget: &mut BoardWidget) {
    let game = view.tab.game();
    let attacked = marks::in_conflict(&game.board);
    widget.describe(ui, |square| {
        let facts = [
            (game.board.is_locked(square), "given"),
            (attacked.contains(&square), "attacked"),
            (game.marks.contains(&square) && !game.board.has_queen(square), "crossed out"),
        ];
        let words: Vec<&str> = facts.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
        (!words.is_empty()).then(|| words.join(", "))
    });
}

/// Crosses: one by a right click, and a run by a right drag, a drag with the cross, or Shift and the arrows.
fn mark(view: &mut View, ui: &Ui, widget: &BoardWidget) {
    let response = &widget.response;
    let run = view.tab.run;
    let under_pointer = response.interact_pointer_pos().and_then(|at| widget.square_at(at));
    let buttons: &[PointerButton] = match view.tab.tool {
        Tool::Cross => &[PointerButton::Primary, PointerButton::Secondary],
        Tool::Queen | Tool::Block => &[PointerButton::Secondary],
    };
    let is_dragging = buttons.iter().any(|&button| response.dragged_by(button));
    if response.secondary_clicked() {
        view.commands.extend(under_pointer.map(Command::Mark));
    } else if let Some(to) = under_pointer
        && (is_dragging || buttons.iter().any(|&button| response.drag_stopped_by(button)))
        && run.is_none_or(|run| run.end != to)
    {
        let origin = ui.input(|input| input.pointer.press_origin()).and_then(|at| widget.square_at(at));
        let from = run.map(|run| run.end).or(origin);
        view.send(Command::MarkRun(from.unwrap_or(to), to));
    }
    for &(from, to) in &widget.shifted_steps {
        view.send(Command::MarkRun(from, to));
    }
    if run.is_some() && !is_dragging && !ui.input(|input| input.modifiers.shift) {
        view.send(Command::EndRun);
    }
}

/// The queen that is being dragged, and where she is.
fn drag(view: &mut View, ui: &Ui, widget: &BoardWidget) -> Option<(Square, Pos2)> {
    let response = &widget.response;
    let tab = view.tab;
    if response.drag_started_by(PointerButton::Primary) && tab.tool != Tool::Cross {
        layout::remember(
            ui,
            "dragged",
            ui.input(|input| input.pointer.press_origin()).and_then(|at| widget.square_at(at)),
        );
    }
    let (from, at) = layout::remembered(ui, "dragged", None::<Square>).zip(response.interact_pointer_pos())?;
    let board = &tab.game().board;
    let is_movable = board.has_queen(from) && !board.is_locked(from) && tab.tool == Tool::Queen && !tab.game().is_won();
    if response.drag_stopped() {
        layout::remember(ui, "dragged", None::<Square>);
        match widget.square_at(at) {
            // A slow or shaky click is still a click.
            Some(to) if to == from && !is_movable => view.send(Command::Press(to)),
            Some(to) if tab.tool == Tool::Queen => view.send(Command::Move(from, to)),
            _ => {}
        }
    }
    (is_movable && (response.dragged() || response.drag_stopped())).then_some((from, at))
}

/// A wave of green runs down the queens.
fn celebrate(ui: &Ui, widget: &mut BoardWidget) {
    let now = ui.input(|input| input.time);
    let since = layout::remembered(ui, SOLVED_AT, None).unwrap_or(now);
    layout::remember(ui, SOLVED_AT, Some(since));
    let share = if widget.is_moving { (now - since) as f32 / CELEBRATION_SECONDS } else { 1.0 };
    let grid = widget.scene.grid;
    for queen in widget.board.queens().iter().copied() {
        let own = (share * 2.0 - queen.row as f32 / grid.size as f32).clamp(0.0, 1.0);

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
