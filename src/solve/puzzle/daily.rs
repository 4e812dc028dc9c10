//! The three puzzles of each day. They come from the date alone, and are the same in every release.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use super::{PuzzleError, PuzzleId};
use crate::solve::Level;
use crate::task::Task;

/// The years that have dailies. With four digits to a year, no random seed is mistaken for a date.
#[doc(hidden)]
pub const DAILY_YEARS: RangeInclusive<i32> = 2000..=9999;
/// Each day searches its own seeds for a hard puzzle, so no two days find the same. About one seed in seven will do.
const HARD_SEEDS_PER_DAY: u64 = 1000;

/// Where worksheets start on a day, well past its hard puzzle. The seeds after a daily's own would spoil later days.
pub(crate) fn first_spare_seed(date: NaiveDate) -> u64 {
    date_number(date) * HARD_SEEDS_PER_DAY + HARD_SEEDS_PER_DAY / 2
}

impl PuzzleId {
    /// The puzzle of this `level` on a `date`, for the window and `queens-cli`.
    #[doc(hidden)]
    pub fn daily(date: NaiveDate, level: Level, task: &Task) -> Result<Self, PuzzleError> {
        let size = level.daily_size();
        if level == Level::Hard {
            Ok(Self::new(size, level, date_number(date) * HARD_SEEDS_PER_DAY).next_gentle(task)?.0)
        } else {
            Ok(Self::new(size, level, date_number(date)))
        }
    }

    /// The date whose daily this is, if any.
    pub(crate) fn date(self, task: &Task) -> Result<Option<NaiveDate>, PuzzleError> {
        let number = if self.level == Level::Hard { self.seed / HARD_SEEDS_PER_DAY } else { self.seed };
        match date_of_number(number) {
            Some(date) if DAILY_YEARS.contains(&date.year()) && Self::daily(date, self.level, task)? == self => {
                Ok(Some(date))
            }
            _ => Ok(None),
        }
    }
}

impl Level {
    pub(crate) fn daily_size(self) -> u32 {
        match self {
            Self::Easy => 10,
            Self::Medium => 11,
            Self::Hard => 9,
        }
    }
}

/// 20261225 for 25 December 2026.
pub(crate) fn date_number(date: NaiveDate) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day())
}

pub(crate) fn date_of_number(number: u64) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(&format!("{number:08}"), "%Y%m%d").ok()
}
