//! What a hint draws on the board: the queens of its chain so far, and what this step needs.

use super::{HintStep, Walkthrough};
use crate::board::{Line, Square};
use crate::scene::Mark;
use crate::solve::{Advice, Hint, RowOrColumn};

impl Walkthrough {
    /// Those of the step with this `index`.
    pub fn marks(&self, index: usize) -> Vec<Mark> {
        let chain: Vec<Square> = self.steps[..=index].iter().filter_map(|step| step.chain_queen()).collect();
        let mut marks: Vec<Mark> =
            chain.iter().zip(1..).map(|(&queen, number)| Mark::NumberedGhost(queen, number)).collect();
        match self.steps[index] {
            HintStep::FindQueen(line) | HintStep::FindAttacker(line) => marks.push(on_line(Mark::FocusLine, line)),
            HintStep::OnlySquare(forced) => {
                marks.extend([on_line(Mark::FocusLine, forced.line), Mark::Ghost(forced.square)])
            }
            HintStep::Attacker(square, line) => {
                marks.extend([on_line(Mark::WipedOut, line), Mark::Ghost(square)]);
                marks.extend(self.taken(line, &[square]));
            }
            HintStep::FollowChain(square, line) => marks.extend([Mark::Focus(square), on_line(Mark::FocusLine, line)]),
            HintStep::Suppose(_) => {}
            HintStep::Forced(forced) => {
                marks.push(on_line(Mark::FocusLine, forced.line));
                marks.extend(self.taken(forced.line, &chain[..chain.len() - 1]));
            }
            HintStep::Contradiction(_, line) => {
                marks.push(on_line(Mark::WipedOut, line));
                marks.extend(self.taken(line, &chain));
            }
            HintStep::Plain => marks.extend(self.plain_marks()),
        }
        marks
    }

    /// Strikes out the free squares of `line` that the `ghosts` attack, each with a line from the nearest of them.
    fn taken(&self, line: RowOrColumn, ghosts: &[Square]) -> Vec<Mark> {
        let mut marks = Vec::new();
        for square in self.free_squares_in(line) {
            let distance = |ghost: &&Square| ghost.row.abs_diff(square.row) + ghost.column.abs_diff(square.column);
            if let Some(&ghost) = ghosts.iter().filter(|ghost| ghost.attacks(square)).min_by_key(distance) {
                marks.extend([Mark::StruckOut(square), Mark::Attack(ghost, square)]);
            }
        }
        marks
    }

    fn plain_marks(&self) -> Vec<Mark> {
        match &self.advice {
            Advice::Plain(Hint::Place(square, _)) => vec![Mark::Focus(*square), Mark::Ghost(*square)],
            Advice::Plain(Hint::TakeBack(squares)) | Advice::Unmark(squares) => {
                squares.iter().copied().map(Mark::TakenBack).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn on_line(mark: fn(Line, Square) -> Mark, line: RowOrColumn) -> Mark {
    match line {
        RowOrColumn::Row(row) => mark(Line::Row, Square::new(row, 0)),
        RowOrColumn::Column(column) => mark(Line::Column, Square::new(0, column)),
    }
}
