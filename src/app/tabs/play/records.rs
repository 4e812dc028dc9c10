//! `records.ron`: the days of the streak, the best times, and the latest attempts.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use ron::error::SpannedError;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::day::Day;
use super::game::Game;
use crate::app::platform::storage::Stored;
use crate::board::Board;
use crate::solve::Level;
use crate::store::Versioned;

/// The file is written after every move, so it keeps the attempts on this many puzzles and no more.
const MAX_ATTEMPTS: usize = 500;

/// Tells puzzles apart by what they give, so that one is known again even if it comes without its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    version: u32,
    /// Those with a puzzle that was finished and not given away.
    days: BTreeSet<Day>,
    /// The seconds that each of those puzzles took, when it was first finished.
    #[serde(default)]
    dailies: BTreeMap<(Day, Level), u64>,
    /// By size and level.
    best_times: BTreeMap<(u32, Level), Duration>,
    /// The one that changed last is at the end.
    attempts: Vec<(Fingerprint, Attempt)>,
}

impl Fingerprint {
    /// The CRC-32 of the size, the given queens and the blocked squares.
    pub fn of(board: &Board) -> Self {
        let mut hasher = crc32fast::Hasher::new();
        for squares in [board.locked(), board.blocked()] {
            hasher.update(&board.size().to_le_bytes());
            for square in squares {
                hasher.update(&square.row.to_le_bytes());
                hasher.update(&square.column.to_le_bytes());
            }
        }
        Self(hasher.finalize())
    }
}

impl Default for Records {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            days: BTreeSet::new(),
            dailies: BTreeMap::new(),
            best_times: BTreeMap::new(),
            attempts: Vec::new(),
        }
    }
}

impl Versioned for Records {
    const NAME: &'static str = "file of records";
    const VERSION: u32 = 2;

    /// Version 1 lacks the times of the dailies.
    fn migrate(_: u32, bytes: &[u8]) -> Result<Self, SpannedError> {
        Ok(Self { version: Self::VERSION, ..ron::de::from_bytes(bytes)? })
    }
}

impl Stored for Records {
    const FILE: &'static str = "records.ron";
}

impl Records {
    pub fn attempt(&self, puzzle: Fingerprint) -> Option<Attempt> {
        self.attempts.iter().rfind(|(known, _)| *known == puzzle).map(|&(_, attempt)| attempt)
    }

    /// The attempt on a puzzle, which starts now if there is none.
    pub fn attempt_mut(&mut self, puzzle: Fingerprint) -> &mut Attempt {
        let attempt = self.attempt(puzzle).unwrap_or_default();
        self.attempts.retain(|(known, _)| *known != puzzle);
        if self.attempts.len() >= MAX_ATTEMPTS {
            self.attempts.remove(0);
        }
        &mut self.attempts.push_mut((puzzle, attempt)).1
    }

    pub fn best_time(&self, size: u32, level: Level) -> Option<Duration> {
        self.best_times.get(&(size, level)).copied()
    }

    pub fn sizes_with_best_times(&self) -> impl Iterator<Item = u32> {
        self.best_times.keys().map(|&(size, _)| size)
    }

    pub fn daily_time(&self, day: Day, level: Level) -> Option<Duration> {
        self.dailies.get(&(day, level)).copied().map(Duration::from_secs)
    }

    pub fn is_done(&self, day: Day) -> bool {
        self.days.contains(&day)
    }

    pub fn streak(&self, today: Day) -> usize {
        today.streak(&self.days)
    }

    /// Adds another window's records. Attempts that only it has count as the oldest.
    pub fn merge(&mut self, other: Self) {
        self.days.extend(other.days);
        for (daily, seconds) in other.dailies {
            self.dailies.entry(daily).or_insert(seconds);
        }
        for (kind, time) in other.best_times {
            let best = self.best_times.entry(kind).or_insert(time);
            *best = time.min(*best);
        }
        for (puzzle, attempt) in other.attempts.into_iter().rev() {
            if let Some((_, own)) = self.attempts.iter_mut().find(|(known, _)| *known == puzzle) {
                *own = own.merged(attempt);
            } else if self.attempts.len() < MAX_ATTEMPTS {
                self.attempts.insert(0, (puzzle, attempt));
            }
        }
    }

    /// Ends the attempt on a puzzle, unless it has ended already. Only a puzzle with a code has a best time or a day.
    pub fn finish(&mut self, game: &Game) {
        let puzzle = Fingerprint::of(&game.board);
        let mut attempt = *self.attempt_mut(puzzle);
        if attempt.is_finished {
            return;
        }
        attempt.is_finished = true;
        if let Some(id) = game.id() {
            if attempt.is_unaided() && self.best_time(id.size, id.level).is_none_or(|best| attempt.time < best) {
                self.best_times.insert((id.size, id.level), attempt.time);
                attempt.has_set_best = true;
            }
            if !attempt.is_given_away {
                self.days.extend(game.day.or(Day::of_weekday_puzzle(id)));
                if let Some(day) = game.day {
                    self.dailies.entry((day, id.level)).or_insert(attempt.time.as_secs());
                }
            }
        }
        *self.attempt_mut(puzzle) = attempt;
    }

    /// A line for each record. An attempt that is under way has a time that does not stand still.
    #[cfg(test)]
    pub fn facts(&self) -> Vec<String> {
        let days = self.days.iter().map(|day| format!("done: {day:?}"));
        let dailies = self.dailies.iter().map(|daily| format!("daily: {daily:?}"));
        let times = self.best_times.iter().map(|best| format!("best time: {best:?}"));
        let attempts = self.attempts.iter().map(|(puzzle, attempt)| {
            let time = attempt.is_finished.then_some(attempt.time);
            format!("{puzzle:?}: {} hints, finished in {time:?}", attempt.hints)
        });
        days.chain(dailies).chain(times).chain(attempts).collect()
    }
}
