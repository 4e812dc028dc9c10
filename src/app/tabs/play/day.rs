//! The days of the calendar, and the streak.

use std::collections::BTreeSet;

use chrono::{Datelike, Local, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use crate::solve::{Level, PuzzleId, date_number, date_of_number};

/// It is stored as its number, which is 20261225 for 25 December 2026.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u64", try_from = "u64")]
pub struct Day(pub NaiveDate);

impl Day {
    pub fn today() -> Self {
        Self(Local::now().date_naive())
    }

    /// An earlier release had one puzzle a day, whose size and level went by the weekday. It still counts for its day.
    pub fn of_weekday_puzzle(id: PuzzleId) -> Option<Self> {
        let date = date_of_number(id.seed)?;
        let kind = match date.weekday() {
            Weekday::Mon => (9, Level::Easy),
            Weekday::Tue => (10, Level::Easy),
            Weekday::Wed => (10, Level::Medium),
            Weekday::Thu => (11, Level::Medium),
            Weekday::Fri => (12, Level::Medium),
            Weekday::Sat => (11, Level::Hard),
            Weekday::Sun => (12, Level::Hard),
        };
        ((id.size, id.level) == kind).then_some(Self(date))
    }

    /// "25 Dec 2026".
    pub fn short_name(self) -> String {
        self.0.format("%-d %b %Y").to_string()
    }

    /// "Friday 25 December".
    pub fn long_name(self) -> String {
        self.0.format("%A %-d %B").to_string()
    }

    /// The days in a row that are `done`, up to this one. Until this one is done, they are counted from the day before.
    pub fn streak(self, done: &BTreeSet<Self>) -> usize {
        let day_before = |day: &Self| day.0.pred_opt().map(Self);
        let last = if done.contains(&self) { Some(self) } else { day_before(&self) };
        std::iter::successors(last, day_before).take_while(|day| done.contains(day)).count()
    }
}

impl From<Day> for u64 {
    fn from(Day(date): Day) -> Self {
        date_number(date)
    }
}

impl TryFrom<u64> for Day {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        date_of_number(number).map(Self).ok_or("no such date")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u64) -> Day {
        number.try_into().unwrap()
    }

    #[test]
    fn only_the_puzzle_of_its_weekday_belongs_to_a_day() {
        let of = |code: &str| Day::of_weekday_puzzle(code.parse().unwrap());
        for (kind, date) in ["Q9E", "Q10E", "Q10M", "Q11M", "Q12M", "Q11H", "Q12H"].into_iter().zip(20261221..) {
            assert_eq!(of(&format!("{kind}-{date}")), Some(day(date)));
        }
        assert_eq!([of("Q12E-20261225"), of("Q12M-20261232"), of("Q9E-18446744073709551615")], [None; 3]);
    }

    #[test]
    fn a_streak_crosses_the_year_waits_for_today_and_breaks_at_a_gap() {
        let done = BTreeSet::from([20261228, 20261230, 20261231, 20270101].map(day));
        assert_eq!([20261231, 20270101, 20270102, 20270103].map(|today| day(today).streak(&done)), [2, 3, 3, 0]);
    }
}
