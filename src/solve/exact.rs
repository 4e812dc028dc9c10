//! The exact search, which finds a solution or proves that there is none.
//!
//! ```text
//! search:
//!     make the forced moves; if a line has run out, blame it and go back
//!     take the row or column with the fewest squares for its blame
//!     try a queen on one of its squares; if that fails, ban the square and go on
//! ```
//!
//! Blame follows the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais (2004).

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::candidates::{Candidate, Candidates, LineId};
use super::packed;
use super::position::{DeadEnd, Position};
use super::random::Random;
use crate::board::Square;
use crate::task::{self, Stopped, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// The queens that were missing.
    Found(Vec<Square>),
    Impossible,
    /// The search met as many dead ends as it was allowed.
    Unsettled,
}

/// A queen on a candidate, or a ban on it.
type Decision = (Candidate, bool);

#[derive(Clone)]
pub(super) struct Search<'a> {
    position: Position<'a>,
    /// For each row and column, how often it has run out.
    blame: Vec<f32>,
    /// For each row and column, how unattractive each spare square makes it to branch on.
    weights: Vec<f32>,
    random: Random,
    has_looked_for_pigeonhole: bool,
}

/// A queen on crowded diagonals rules out more, so her line is a better one to branch on.
fn first_weight(candidates: &Candidates, line: LineId) -> f32 {
    let diagonals = candidates.on(line).iter().flat_map(|&candidate| &candidates.lines[candidate as usize][2..]);
    let room = candidates.on(line).len() as f32
        / diagonals.map(|&diagonal| candidates.on(diagonal).len()).sum::<usize>() as f32;
    room * room * room
}

impl<'a> Search<'a> {
    /// Returns `None` if the forced moves alone lead to a dead end.
    pub fn new(candidates: &'a Candidates, seed: u64) -> Option<Self> {
        let mut position = Position::new(candidates);
        position.make_forced_moves().ok()?;
        let weights: Vec<f32> = candidates.needy_lines().map(|line| first_weight(candidates, line)).collect();
        Some(Self {
            position,
            blame: vec![20.0; weights.len()],
            weights,
            random: Random::with_seed(seed),
            has_looked_for_pigeonhole: false,
        })
    }

    /// Makes ever longer attempts from the start, so that one unlucky early choice cannot cost much.
    pub fn with_restarts(&mut self, mut dead_ends: u64, task: &Task) -> Result<Answer, Stopped> {
        let mut attempt = 50;
        while dead_ends > 0 {
            attempt = dead_ends.min(attempt + attempt / 8);
            dead_ends -= attempt;
            match self.run(attempt, true, task)? {
                Answer::Unsettled => {}
                answer => return Ok(answer),
            }
            if !std::mem::replace(&mut self.has_looked_for_pigeonhole, true)
                && self.position.candidates.is_overcrowded()
            {
                return Ok(Answer::Impossible);
            }
        }
        Ok(Answer::Unsettled)
    }

    /// Searches to the end. Several threads share out the subtrees near the root.
    pub fn exhaust(&mut self, threads: NonZeroUsize, task: &Task) -> Result<Answer, Stopped> {
        let mut subtrees = Vec::new();
        let depth = if threads == NonZeroUsize::MIN { 0 } else { threads.ilog2().min(8) + 6 };
        self.divide(depth, &mut Vec::new(), &mut subtrees);
        let (next, race) = (AtomicUsize::new(0), task.branch());
        let answers = task::on_threads(threads.get().min(subtrees.len()), |_| {
            let mut search = self.clone();
            let root = search.position.mark();
            while let Some(decisions) = subtrees.get(next.fetch_add(1, Ordering::Relaxed)) {
                let is_alive = decisions.iter().all(|&decision| search.decide(decision).is_ok());
                if is_alive && let found @ Answer::Found(_) = search.finish(&race)? {
                    race.cancel();
                    return Ok(found);
                }
                search.position.undo(root);
            }
            Ok(Answer::Impossible)
        });
        match answers.iter().flatten().find(|answer| matches!(answer, Answer::Found(_))) {
            Some(found) => Ok(found.clone()),
            None => answers.into_iter().try_fold(Answer::Impossible, |_, answer| answer),
        }
    }

    fn finish(&mut self, task: &Task) -> Result<Answer, Stopped> {
        match packed::search(&self.position, &self.weights, task).transpose()? {
            Some(Some(rest)) => Ok(Answer::Found(self.position.queens().chain(rest).collect())),
            Some(None) => Ok(Answer::Impossible),
            None => self.run(u64::MAX, false, task),
        }
    }

    fn divide(&mut self, depth: u32, path: &mut Vec<Decision>, subtrees: &mut Vec<Vec<Decision>>) {
        if depth == 0 || self.position.is_complete() {
            return subtrees.push(path.clone());
        }
        let (mark, candidate) = (self.position.mark(), self.choose(false));
        for decision in [(candidate, true), (candidate, false)] {
            if self.decide(decision).is_ok() {
                path.push(decision);
                self.divide(depth - 1, path, subtrees);
                path.pop();
            }
            self.position.undo(mark);
        }
    }

    fn decide(&mut self, (candidate, has_queen): Decision) -> Result<(), DeadEnd> {
        if has_queen {
            self.position.place(candidate)
        } else {
            self.position.ban(candidate)
        }
        self.position.make_forced_moves()
    }

    /// One attempt. If it is unsettled, the position is the first one again, less the squares proved useless.
    fn run(&mut self, mut dead_ends: u64, is_random: bool, task: &Task) -> Result<Answer, Stopped> {
        let mut tried = Vec::new();
        for step in 0u64.. {
            if self.position.is_complete() {
                break;
            } else if step % 64 == 0 {
                task.check()?;
            }
            if dead_ends == 0 {
                tried.first().inspect(|&&(mark, _)| self.position.undo(mark));
                return Ok(Answer::Unsettled);
            }
            let candidate = self.choose(is_random);
            tried.push((self.position.mark(), candidate));
            let mut outcome = self.decide((candidate, true));
            while let Err(DeadEnd(line)) = outcome {
                self.blame(line);
                dead_ends = dead_ends.saturating_sub(1);
                let Some((mark, candidate)) = tried.pop() else { return Ok(Answer::Impossible) };
                self.position.undo(mark);
                outcome = self.decide((candidate, false));
            }
        }
        Ok(Answer::Found(self.position.queens().collect()))
    }

    /// A line's weight falls with the square root of its blame. These operations round alike on every platform.
    fn blame(&mut self, line: LineId) {
        let blame = &mut self.blame[line as usize];
        self.weights[line as usize] *= (*blame / (*blame + 1.0)).sqrt();
        *blame += 1.0;
    }

    fn choose(&mut self, is_random: bool) -> Candidate {
        let count = |line: LineId| self.position.counts()[line as usize];
        let scores =
            self.position.open_lines().map(|line| ((count(line) - 1) as f32 * self.weights[line as usize], line));
        let (_, line) = scores.min_by(|first, second| first.0.total_cmp(&second.0)).expect("some line is still open");
        let skipped = if is_random { self.random.below(count(line)) } else { 0 };
        self.position.left_on(line).nth(skipped as usize).expect("the line has that many candidates left")
    }
}
