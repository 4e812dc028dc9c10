//! What the board shows beside its queens.

use super::PlayTab;
use crate::app::tabs::marks::attacked;
use crate::scene::Mark;
use crate::solve::Hint;

pub fn of(tab: &PlayTab) -> Vec<Mark> {
    let game = tab.game();
    let mut marks = if tab.is_shading { attacked(&game.board, 0) } else { Vec::new() };
    marks.extend(game.marks.iter().copied().map(Mark::Pencil));
    match &tab.hint {
        Some(Hint::Place(square, _)) => marks.extend([Mark::Focus(*square), Mark::Ghost(*square)]),
        Some(Hint::TakeBack(queens)) => marks.extend(queens.iter().copied().map(Mark::TakenBack)),
        _ => {}
    }
    marks
}
