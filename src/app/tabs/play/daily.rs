//! The daily puzzle, which comes from the date alone. Its rule is a promise: every release gives the same puzzle.

use std::collections::BTreeSet;

use chrono::{Datelike, Local, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use crate::solve::{Level, PuzzleId};

/// A date in the calendar. It is stored as its number, which is 20261225 for 25 December 2026.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u64", try_from = "u64")]
pub struct Day(NaiveDate);

impl Day {
    pub fn today() -> Self {
        Self(Local::now().date_naive())
    }

    /// The day whose puzzle this is, if any.
    pub fn of_puzzle(id: PuzzleId) -> Option<Self> {
        Self::try_from(id.seed).ok().filter(|day| day.puzzle() == id)
    }

    pub fn puzzle(self) -> PuzzleId {
        let (size, level) = match self.0.weekday() {
            Weekday::Mon => (9, Level::Easy),
            Weekday::Tue => (10, Level::Easy),
            Weekday::Wed => (10, Level::Medium),
            Weekday::Thu => (11, Level::Medium),
            Weekday::Fri => (12, Level::Medium),
            Weekday::Sat => (11, Level::Hard),
            Weekday::Sun => (12, Level::Hard),
        };
        PuzzleId::new(size, level, self.into())
    }

    /// "25 Dec".
    pub fn short_name(self) -> String {
        self.0.format("%-d %b").to_string()
    }

    /// The days in a row that are `done`, up to this one. Until this one is done, they are counted from the day before.
    pub fn streak(self, done: &BTreeSet<Self>) -> usize {
        let backwards = std::iter::successors(Some(self), |day| day.0.pred_opt().map(Self));
        backwards.skip(usize::from(!done.contains(&self))).take_while(|day| done.contains(day)).count()
    }
}

impl From<Day> for u64 {
    fn from(Day(date): Day) -> Self {
        Self::from(date.year().unsigned_abs()) * 10_000 + Self::from(date.month() * 100 + date.day())
    }
}

impl TryFrom<u64> for Day {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        NaiveDate::parse_from_str(&format!("{number:08}"), "%Y%m%d").map(Self).or(Err("no such date"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u64) -> Day {
        number.try_into().unwrap()
    }

    #[test]
    fn the_week_grows_from_easy_to_hard() {
        let codes: Vec<String> = (20261221..=20261227).map(|number| day(number).puzzle().code()).collect();
        assert_eq!(
            codes.join(" "),
            "Q9E-20261221 Q10E-20261222 Q10M-20261223 Q11M-20261224 Q12M-20261225 Q11H-20261226 Q12H-20261227"
        );
    }

    #[test]
    fn only_a_days_own_puzzle_belongs_to_it() {
        let of = |code: &str| Day::of_puzzle(code.parse().unwrap());
        assert_eq!(of("Q12M-20261225"), Some(day(20261225)));
        assert_eq!([of("Q12E-20261225"), of("Q12M-20261232"), of("Q9E-18446744073709551615")], [None; 3]);
    }

    #[test]
    fn a_streak_crosses_the_year_waits_for_today_and_breaks_at_a_gap() {
        let done = BTreeSet::from([20261228, 20261230, 20261231, 20270101].map(day));
        assert_eq!([20261231, 20270101, 20270102, 20270103].map(|today| day(today).streak(&done)), [2, 3, 3, 0]);
    }
}
