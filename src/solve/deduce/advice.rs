//! A hint that knows the player's pencil marks.

use super::remaining::Remaining;
use super::{Deduction, plan};
use crate::board::{Board, Notation, Solution, Square};
use crate::solve::{Hint, Reason, Solver, hint};
use crate::task::{Stopped, Task};
use crate::words::listed;

/// What a player should do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// The few steps that lead to the next queen. The last one places her.
    Deduce(Vec<Deduction>),
    /// The marks rule out every solution, and leave one once these are gone.
    Unmark(Vec<Square>),
    /// A queen is wrong, the board is finished, or no deduction leads to a queen.
    Plain(Hint),
}

impl Advice {
    /// The first thing to do as a sentence, for a board of `size`.
    pub fn explain(&self, notation: Notation, size: u32) -> String {
        match self {
            Self::Deduce(steps) => steps.first().map(|step| step.explain(notation, size)).unwrap_or_default(),
            Self::Unmark(marks) => {
                let squares = listed(marks.iter().map(|&mark| notation.square(mark, size)));
                if marks.len() == 1 {
                    format!("Rub out the cross on {squares}: that square needs a queen.")
                } else {
                    format!("Rub out the crosses on {squares}: those squares need queens.")
                }
            }
            Self::Plain(hint) => hint.explain(notation, size),
        }
    }
}

/// Advice for a player who has marked some squares of `board` as taking no queen. Wrong queens come first, then wrong
/// marks. A mark under a queen says nothing.
///
/// In a puzzle with no mistake the advice is always [`Advice::Deduce`], with no step harder than the puzzle's level.
/// Past 64×64 there are no deductions.
pub fn advise(board: &Board, marks: &[Square], task: &Task) -> Result<Advice, Stopped> {
    let mut marked = board.clone();
    for &mark in marks {
        marked.block(mark);
    }
    let Some(solution) = Solver::new(&marked).run(task)? else {
        return match Solver::new(board).run(task)? {
            Some(solution) => wrong_marks(marked, &solution, task).map(Advice::Unmark),
            None => hint(board, task).map(Advice::Plain),
        };
    };
    if board.size() <= Solution::MAX_SIZE
        && let Some(steps) = plan::to_next_queen(&Remaining::of(&marked), task)?
    {
        return Ok(Advice::Deduce(steps));
    }
    Ok(Advice::Plain(match hint(board, task)? {
        // A move that ignores the marks could make them wrong.
        Hint::Place(square, _) if marked != *board && !solution.has_queen(square) => {
            let missing = solution.queens().iter().find(|&&queen| !board.has_queen(queen));
            Hint::Place(*missing.expect("a board with a move is unfinished"), Reason::LeadsToSolution)
        }
        plain => plain,
    }))
}

/// The marks on the queens of `solution`, less those that another solution can do without.
fn wrong_marks(mut marked: Board, solution: &Board, task: &Task) -> Result<Vec<Square>, Stopped> {
    let suspects: Vec<Square> = solution.queens().iter().copied().filter(|&queen| marked.is_blocked(queen)).collect();
    for &suspect in &suspects {
        marked.clear(suspect);
    }
    let mut wrong = Vec::new();
    for suspect in suspects {
        marked.block(suspect);
        if Solver::new(&marked).run(task)?.is_none() {
            marked.clear(suspect);
            wrong.push(suspect);
        }
    }
    Ok(wrong)
}
