//! Runs the clock, and keeps the records up to date with what happens in a puzzle.

use std::time::Duration;

use super::attempt::Attempt;
use super::game::Game;
use super::records::{Fingerprint, Records};
use crate::app::platform::jobs::{self, Job};
use crate::app::platform::storage::Storage;

/// A running clock is saved this often even without a move, which is all that a crash can take off it.
const SAVE_INTERVAL: Duration = Duration::from_secs(60);

pub struct Scorer {
    pub records: Records,
    is_saved: bool,
    unsaved_time: Duration,
    /// The puzzle whose clock runs, and the moment up to which its time is counted.
    running: Option<(Fingerprint, Duration)>,
    /// A move has solved the puzzle. The next tick knows the time, and so ends the attempt.
    just_solved: Option<Game>,
    /// The player may have come from another window, whose records are theirs too.
    wants_others: bool,
    reading_others: Option<Job<Vec<Records>>>,
    was_in_sight: bool,
}

impl Scorer {
    pub fn new(storage: &mut Storage) -> Self {
        let records = storage.load(Some).unwrap_or_default();
        Self {
            records,
            is_saved: true,
            unsaved_time: Duration::ZERO,
            running: None,
            just_solved: None,
            wants_others: true,
            reading_others: None,
            was_in_sight: false,
        }
    }

    /// Returns `None` on an open board.
    pub fn attempt(&self, game: &Game) -> Option<Attempt> {
        self.records.attempt(fingerprint(game)?)
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.reading_others.is_some()
    }

    /// Changes the attempt on `game`, if that is a puzzle.
    pub fn note(&mut self, game: &Game, change: impl FnOnce(&mut Attempt)) {
        if let Some(puzzle) = fingerprint(game) {
            change(self.records.attempt_mut(puzzle));
            self.is_saved = false;
        }
    }

    /// Notes help, which is no longer help once the attempt is over.
    pub fn note_help(&mut self, game: &Game, change: impl FnOnce(&mut Attempt)) {
        if self.attempt(game).is_some_and(|attempt| !attempt.is_finished) {
            self.note(game, change);
        }
    }

    /// Hears that `game` is on the board, by whatever way. If its earlier moves are not on record, nor is their time.
    pub fn meet(&mut self, game: &Game) {
        if self.attempt(game).is_none() {
            self.note(game, |attempt| attempt.is_repeat = game.is_begun());
        }
    }

    /// Hears that `game` is started, or started again. An unfinished attempt goes on, with its time and its help.
    pub fn start(&mut self, game: &Game) {
        self.note(game, |attempt| {
            if attempt.is_finished && !game.board.is_solution() {
                *attempt = attempt.again();
            }
        });
    }

    pub fn on_move(&mut self, game: &Game) {
        if game.is_puzzle() {
            self.is_saved = false;
            if game.board.is_solution() {
                self.just_solved = Some(game.clone());
            }
        }
    }

    /// Counts the time since the last tick. The clock goes on only for a puzzle that is `in_sight` and unfinished.
    pub fn tick(&mut self, now: Duration, in_sight: Option<&Game>) {
        if in_sight.is_some() && !self.was_in_sight {
            self.wants_others = true;
        }
        self.was_in_sight = in_sight.is_some();
        for other in jobs::result(&mut self.reading_others).unwrap_or_default() {
            let before = self.records.clone();
            self.records.merge(other);
            if self.records != before {
                self.is_saved = false;
            }
        }
        if let Some((puzzle, since)) = self.running {
            let passed = now.saturating_sub(since);
            let attempt = self.records.attempt_mut(puzzle);
            attempt.time = attempt.time.saturating_add(passed);
            self.unsaved_time += passed;
        }
        if let Some(game) = self.just_solved.take() {
            self.records.finish(&game);
            self.is_saved = false;
        }
        let is_under_way =
            |game: &&Game| !game.board.is_solution() && self.attempt(game).is_some_and(|attempt| !attempt.is_finished);
        self.running = in_sight.filter(is_under_way).and_then(fingerprint).map(|puzzle| (puzzle, now));
    }

    /// Stops the clock for good, and ends an attempt that the last move has finished.
    pub fn shut_down(&mut self) {
        self.running = None;
        self.tick(Duration::ZERO, None);
    }

    pub fn save(&mut self, storage: &mut Storage) {
        if std::mem::take(&mut self.wants_others) {
            self.reading_others = storage.read_others();
        }
        let has_stopped = !self.is_running() && !self.unsaved_time.is_zero();
        if !self.is_saved || has_stopped || self.unsaved_time >= SAVE_INTERVAL {
            storage.save(self.records.clone());
            self.is_saved = true;
            self.unsaved_time = Duration::ZERO;
        }
    }
}

fn fingerprint(game: &Game) -> Option<Fingerprint> {
    game.is_puzzle().then(|| Fingerprint::of(&game.board))
}
