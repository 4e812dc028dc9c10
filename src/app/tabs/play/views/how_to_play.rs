//! The rules, and a worked example of each deduction. The examples are drawn and worded as hints are.

use std::sync::LazyLock;

use egui::{Role, Sense, Ui, Vec2, WidgetInfo};

use super::hint;
use crate::app::tabs::marks::attacked;
use crate::app::tabs::play::View;
use crate::app::tabs::play::walkthrough::Walkthrough;
use crate::app::ui::{self, modal, paint, theme};
use crate::board::{Board, Notation};
use crate::scene::{Grid, Scene};
use crate::solve::{self, Advice, Level};
use crate::task::Task;

const SIZE: u32 = 5;
/// The side of an example, with its coordinates.
const SIDE: f32 = 156.0;
const RULES: &str = "Every row and every column needs one queen, and no two queens may share a diagonal. A puzzle \
    gives some queens and blocks some squares, which take no queen but stop no attack. It has one solution, and never \
    needs a guess.";
const CONTROLS: &str = "Click or press Enter for a queen. Right-click or press X to cross out a square, and right-drag \
    or hold Shift with the arrows for a run. With Cross chosen under the board, a plain click or drag does that. Hint \
    sets a task, then shows the reason a step at a time, and then offers the move.";

struct WorkedExample {
    board: Board,
    level: Level,
    hint: Walkthrough,
}

/// Boards this small are explained in microseconds.
static EXAMPLES: LazyLock<[WorkedExample; 3]> = LazyLock::new(|| {
    [
        example(&[(0, 0), (1, 2)], &[]),
        example(&[(0, 0)], &[(3, 1)]),
        example(&[], &[(0, 1), (0, 2), (0, 4), (1, 3), (2, 4)]),
    ]
});

/// The first deduction on a board with these queens and blocked squares.
fn example(queens: &[(u32, u32)], blocked: &[(u32, u32)]) -> WorkedExample {
    let board = Board::with_queens(SIZE, queens.iter().copied())
        .and_then(|board| board.blocking(blocked.iter().copied()))
        .expect("the examples are boards");
    let steps = solve::explain(&board, &Task::new()).expect("the examples are small").steps;
    WorkedExample {
        level: steps[0].level(),
        hint: Walkthrough::new(board.clone().into(), Advice::Deduce(steps)),
        board,
    }
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let notation = view.context.notation;
    modal::scroll_by_keys(ui);
    ui.label(RULES);
    for example in &*EXAMPLES {
        ui.horizontal_top(|ui| {
            picture(ui, example, notation);
            ui.vertical(|ui| words(ui, example, notation));
        });
    }
    ui::note(ui, CONTROLS);
}

fn words(ui: &mut Ui, example: &WorkedExample, notation: Notation) {
    let (title, method) = match example.level {
        Level::Easy => ("Easy: the only square left", "Find a row or a column with one free square, and place her."),
        Level::Medium => (
            "Medium: a queen who empties a line",
            "If a queen would attack all that a line has left, cross out her square.",
        ),
        Level::Hard => (
            "Hard: the same after forced moves",
            "Imagine a queen, and the queens that she forces. If a line runs out, cross out her square.",
        ),
    };
    ui.label(theme::strong(title));
    ui::note(ui, method);
    hint::lines(ui, &example.hint, example.hint.last(), notation);
}

fn picture(ui: &mut Ui, WorkedExample { board, level, hint }: &WorkedExample, notation: Notation) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("The {level} example")));
    let margin = Grid::margin_for(SIDE);
    let inside = rect.with_min_x(rect.left() + margin).with_max_y(rect.bottom() - margin);
    let mut scene = Scene::new(paint::fit(ui, inside, SIZE), theme::of(ui));
    scene.coordinates(notation, margin);
    scene.contents(board, &[attacked(board, 0), hint.marks(hint.last())].concat());
    paint::shapes(ui.painter(), &scene.shapes);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_an_example_of_each_level() {
        assert_eq!(EXAMPLES.each_ref().map(|example| example.level), Level::ALL);
    }
}
