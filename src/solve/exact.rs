//! The exact search, which finds a solution or proves that there is none.
//!
//! ```text
//! search:
//!     make the forced moves; if a line has run out, blame it and go back
//!     take the row or column with the fewest squares for how often it was blamed
//!     try a queen on one of its squares; if that fails, ban the square and go on
//! ```
//!
//! Blame follows the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais (2004).

use std::num::NonZeroUsize;

use super::candidates::{Candidate, Candidates, LineId};
use super::position::{DeadEnd, Position};
use super::random::Random;
use super::{SearchResult, packed};
use crate::task::{self, Stopped, Task};

/// Each line starts as if it had run out so often, so that its first real failures change little.
const FIRST_FAILURES: f32 = 20.0;
/// The dead ends from which the attempts grow: enough for a roomy board, and no loss on a hard one.
const FIRST_DEAD_ENDS: u64 = 50;
/// Each attempt is longer than the last by one part in this many.
const GROWTH: u64 = 8;
/// Subtrees differ widely in cost, so each thread gets up to 2 to this power of them.
const SUBTREES_PER_THREAD_LOG2: u32 = 6;
/// Threads beyond 2 to this power add no subtrees, since one thread has to list them all first.
const MAX_THREADS_LOG2: u32 = 8;
/// A step can take a good part of a millisecond on a large board, so a cancel is looked for often.
const STEPS_PER_CHECK: u64 = 64;

#[derive(Clone, Copy)]
enum Decision {
    Place(Candidate),
    Ban(Candidate),
}

#[derive(Clone)]
pub(super) struct ExactSearch<'a> {
    position: Position<'a>,
    /// For each row and column, how often it has run out.
    failures: Vec<f32>,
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

impl<'a> ExactSearch<'a> {
    /// Returns `None` if the forced moves alone lead to a dead end.
    pub fn new(candidates: &'a Candidates, seed: u64) -> Option<Self> {
        let mut position = Position::new(candidates);
        position.make_forced_moves().ok()?;
        let weights: Vec<f32> = candidates.needy_lines().map(|line| first_weight(candidates, line)).collect();
        Some(Self {
            position,
            failures: vec![FIRST_FAILURES; weights.len()],
            weights,
            random: Random::with_seed(seed),
            has_looked_for_pigeonhole: false,
        })
    }

    /// Makes ever longer attempts from the start, so that one unlucky early choice cannot cost much.
    pub fn with_restarts(&mut self, mut dead_ends: u64, task: &Task) -> Result<SearchResult, Stopped> {
        let mut attempt = FIRST_DEAD_ENDS;
        while dead_ends > 0 {
            attempt = dead_ends.min(attempt + attempt / GROWTH);
            dead_ends -= attempt;
            match self.run(attempt, true, task)? {
                SearchResult::Unsettled => {}
                answer => return Ok(answer),
            }
            if !self.has_looked_for_pigeonhole {
                self.has_looked_for_pigeonhole = true;
                if self.position.candidates.is_overcrowded() {
                    return Ok(SearchResult::Impossible);
                }
            }
        }
        Ok(SearchResult::Unsettled)
    }

    /// Searches to the end. Several threads share out the subtrees near the root.
    pub fn exhaust(&mut self, threads: NonZeroUsize, task: &Task) -> Result<SearchResult, Stopped> {
        let mut subtrees = Vec::new();
        let depth = if threads == NonZeroUsize::MIN {
            0
        } else {
            threads.ilog2().min(MAX_THREADS_LOG2) + SUBTREES_PER_THREAD_LOG2
        };
        self.divide(depth, &mut Vec::new(), &mut subtrees);
        let race = task.branch();
        let answers = task::share_out(&subtrees, threads, |subtrees| {
            let mut search = self.clone();
            let root = search.position.savepoint();
            for decisions in subtrees {
                if search.follow(decisions).is_ok()
                    && let found @ SearchResult::Found(_) = search.finish(&race)?
                {
                    race.cancel();
                    return Ok(found);
                }
                search.position.undo(root);
            }
            Ok(SearchResult::Impossible)
        });
        if let Some(found) = answers.iter().flatten().find(|answer| matches!(answer, SearchResult::Found(_))) {
            return Ok(found.clone());
        }
        if answers.contains(&Err(Stopped)) { Err(Stopped) } else { Ok(SearchResult::Impossible) }
    }

    fn finish(&mut self, task: &Task) -> Result<SearchResult, Stopped> {
        let mut nodes = u64::MAX;
        packed::search(&self.position, &self.weights, &mut nodes, task)
            .unwrap_or_else(|| self.run(u64::MAX, false, task))
    }

    /// One attempt with no randomness, which hands each position to the packed search as soon as it is tight. It is
    /// the quickest way through a middling board. If `nodes` run out, the position is the first one again, less the
    /// squares proved useless.
    pub fn dive(&mut self, nodes: &mut u64, task: &Task) -> Result<SearchResult, Stopped> {
        /// A step here, with the packing that may follow, takes as long as this many nodes of the packed search.
        const NODES_PER_STEP: u64 = 200;

        loop {
            if let Some(answer) = packed::search(&self.position, &self.weights, nodes, task) {
                return answer;
            }
            task.check()?;
            let Some(left) = nodes.checked_sub(NODES_PER_STEP) else { return Ok(SearchResult::Unsettled) };
            *nodes = left;
            let savepoint = self.position.savepoint();
            let candidate = self.choose(false);
            let answer = if self.decide(Decision::Place(candidate)).is_ok() {
                self.dive(nodes, task)?
            } else {
                SearchResult::Impossible
            };
            self.position.undo(savepoint);
            if answer != SearchResult::Impossible || self.decide(Decision::Ban(candidate)).is_err() {
                return Ok(answer);
            }
        }
    }

    fn divide(&mut self, depth: u32, path: &mut Vec<Decision>, subtrees: &mut Vec<Vec<Decision>>) {
        if depth == 0 || self.position.is_complete() {
            subtrees.push(path.clone());
            return;
        }
        let savepoint = self.position.savepoint();
        let candidate = self.choose(false);
        for decision in [Decision::Place(candidate), Decision::Ban(candidate)] {
            if self.decide(decision).is_ok() {
                path.push(decision);
                self.divide(depth - 1, path, subtrees);
                path.pop();
            }
            self.position.undo(savepoint);
        }
    }

    fn follow(&mut self, decisions: &[Decision]) -> Result<(), DeadEnd> {
        for &decision in decisions {
            self.decide(decision)?;
        }
        Ok(())
    }

    fn decide(&mut self, decision: Decision) -> Result<(), DeadEnd> {
        match decision {
            Decision::Place(candidate) => self.position.place(candidate),
            Decision::Ban(candidate) => self.position.ban(candidate),
        }
        self.position.make_forced_moves()
    }

    /// One attempt. If it is unsettled, the position is the first one again, less the squares proved useless.
    fn run(&mut self, mut dead_ends: u64, is_random: bool, task: &Task) -> Result<SearchResult, Stopped> {
        let mut tried = Vec::new();
        for step in 0u64.. {
            if self.position.is_complete() {
                break;
            }
            if step.is_multiple_of(STEPS_PER_CHECK) {
                task.check()?;
            }
            if dead_ends == 0 {
                if let Some(&(savepoint, _)) = tried.first() {
                    self.position.undo(savepoint);
                }
                return Ok(SearchResult::Unsettled);
            }
            let candidate = self.choose(is_random);
            tried.push((self.position.savepoint(), candidate));
            let mut outcome = self.decide(Decision::Place(candidate));
            while let Err(DeadEnd(line)) = outcome {
                self.blame(line);
                dead_ends = dead_ends.saturating_sub(1);
                let Some((savepoint, candidate)) = tried.pop() else { return Ok(SearchResult::Impossible) };
                self.position.undo(savepoint);
                outcome = self.decide(Decision::Ban(candidate));
            }
        }
        Ok(SearchResult::Found(self.position.queens().collect()))
    }

    /// A line's weight falls with the square root of its failures. These operations round alike on every platform.
    fn blame(&mut self, line: LineId) {
        let failures = &mut self.failures[line as usize];
        self.weights[line as usize] *= (*failures / (*failures + 1.0)).sqrt();
        *failures += 1.0;
    }

    fn choose(&mut self, is_random: bool) -> Candidate {
        let line = self.tightest();
        let skipped = if is_random { self.random.below(self.position.counts()[line as usize]) } else { 0 };
        self.position.left_on(line).nth(skipped as usize).expect("the line has that many candidates left")
    }

    /// The first open line with the least score. Finding the score before the line lets the first loop run on vectors.
    fn tightest(&self) -> LineId {
        // Floats that are not negative are in the order of their bits.
        let score = |(&count, weight): (&u32, &f32)| {
            let score = ((count as i32 - 1) as f32 * weight).to_bits() as i32;
            if Position::is_open(count) { score } else { i32::MAX }
        };
        let mut scores = self.position.counts().iter().zip(&self.weights).map(score);
        let least = scores.clone().fold(i32::MAX, i32::min);
        scores.position(|score| score == least).expect("there are lines") as LineId
    }
}
