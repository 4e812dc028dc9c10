//! Whether the board can still be finished.

use std::time::Duration;

use crate::app::platform::jobs::{Job, Workers};
use crate::board::{Board, Solution};
use crate::count::Count;
use crate::report::Rank;
use crate::solve::Solver;
use crate::words::{counted, grouped};

/// A count this quick goes first, so that the words do not flicker.
const QUICK_COUNTING_TIME: Duration = Duration::from_millis(50);
/// After this, "can be finished" has to do.
const COUNTING_TIME: Duration = Duration::from_secs(2);
/// How long the solver runs when nobody has asked it to.
const UNASKED_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NotSure,
    DeadEnd,
    CanBeFinished,
    Ways(u128),
    Finished(Option<Rank>),
}

impl Verdict {
    /// What is plain without any search.
    pub fn at_a_glance(board: &Board) -> Self {
        if board.is_solution() { Self::Finished(None) } else { Self::NotSure }
    }

    pub fn words(self) -> String {
        match self {
            Self::NotSure => "Not sure yet".to_owned(),
            Self::DeadEnd => "Dead end".to_owned(),
            Self::CanBeFinished => "Can be finished".to_owned(),
            Self::Ways(ways) => format!("{} to finish", counted(ways, "way")),
            Self::Finished(None) => "Solved!".to_owned(),
            Self::Finished(Some(rank)) => {
                format!("Solved! Solution {} of {}", grouped(rank.number), grouped(rank.total))
            }
        }
    }

    /// Starts a job that sends ever better verdicts.
    pub fn assess(board: Board, is_asked: bool, workers: &Workers) -> Job<Self> {
        workers.stream(move |task, sender| {
            if let Some(solution) = Solution::from_board(&board) {
                if let Ok(rank) = Rank::of(solution, task) {
                    sender.send(Self::Finished(rank));
                }
                return;
            }
            match Solver::new(&board).run(&if is_asked { task.clone() } else { task.limited_to(UNASKED_TIME) }) {
                Ok(Some(_)) => {}
                Ok(None) => return sender.send(Self::DeadEnd),
                Err(_) => return,
            }
            for time in [QUICK_COUNTING_TIME, COUNTING_TIME] {
                match Count::of(&board).run(&task.limited_to(time)) {
                    Ok(ways) => return sender.send(Self::Ways(ways)),
                    Err(_) => sender.send(Self::CanBeFinished),
                }
            }
        })
    }
}
