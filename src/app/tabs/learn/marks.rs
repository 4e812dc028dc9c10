//! What the board shows of the search.

use crate::app::tabs::marks::attacked;
use crate::board::{Board, Line, Square};
use crate::scene::Mark;
use crate::trace::{Step, Trace};

/// For the `board` of the trace's queens.
pub fn of(trace: &Trace, board: &Board) -> Vec<Mark> {
    let row = trace.queens().len() as u32;
    let mut marks = attacked(board, row);
    if row < trace.size() && !trace.is_finished() {
        marks.push(Mark::FocusLine(Line::Row, Square::new(row, 0)));
    }
    match trace.last_step() {
        Some(Step::Place(square)) => marks.push(Mark::Placed(square)),
        Some(Step::Solution(_)) => marks.extend(trace.queen_squares().map(Mark::Placed)),
        Some(Step::Reject(square)) => {
            marks.push(Mark::Rejected(square));
            marks.extend(trace.attacker(square).map(|attacker| Mark::Attack(attacker, square)));
        }
        Some(Step::Remove(square)) if !trace.is_finished() => {
            marks.extend([Mark::TakenBack(square), Mark::Ghost(square)]);
        }
        _ => {}
    }
    marks
}
