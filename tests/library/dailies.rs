//! The three puzzles of a day.

use std::collections::HashSet;

use chrono::NaiveDate;
use queens::solve::{self, Level, PuzzleId};
use queens::task::Task;

fn january() -> impl Iterator<Item = NaiveDate> {
    NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(31)
}

fn daily(date: NaiveDate, level: Level) -> PuzzleId {
    PuzzleId::daily(date, level, &Task::new()).unwrap()
}

/// Everyone must have the same puzzle on a day, whichever release they run. Never change these.
#[test]
fn a_month_of_codes_is_frozen() {
    const HARD: &str = "\
        Q9H-20270101014 Q9H-20270102000 Q9H-20270103014 Q9H-20270104006 Q9H-20270105002 Q9H-20270106010 \
        Q9H-20270107011 Q9H-20270108000 Q9H-20270109003 Q9H-20270110006 Q9H-20270111002 Q9H-20270112001 \
        Q9H-20270113011 Q9H-20270114001 Q9H-20270115008 Q9H-20270116004 Q9H-20270117006 Q9H-20270118010 \
        Q9H-20270119048 Q9H-20270120007 Q9H-20270121017 Q9H-20270122006 Q9H-20270123000 Q9H-20270124000 \
        Q9H-20270125006 Q9H-20270126014 Q9H-20270127002 Q9H-20270128000 Q9H-20270129009 Q9H-20270130009 \
        Q9H-20270131002";
    let hard: Vec<String> = january().map(|date| daily(date, Level::Hard).code()).collect();
    assert_eq!(hard.join(" "), HARD);
    for (day, date) in (1..).zip(january()) {
        assert_eq!(daily(date, Level::Easy).code(), format!("Q10E-202701{day:02}"));
        assert_eq!(daily(date, Level::Medium).code(), format!("Q11M-202701{day:02}"));
    }
}

#[test]
fn a_hard_daily_needs_one_to_four_chains_of_at_most_two_queens_and_is_no_other_days() {
    let mut boards = HashSet::new();
    for date in january() {
        let board = daily(date, Level::Hard).board(&Task::new()).unwrap();
        let printed = solve::explain(&board, &Task::new()).unwrap().to_string();
        let chains: Vec<&str> = printed.lines().filter_map(|line| Some(line.split_once(" via ")?.1)).collect();
        assert!((1..=4).contains(&chains.len()), "{date}: {printed}");
        // Two words for each forced queen, and two for the line that runs out.
        assert!(chains.iter().all(|chain| chain.split(' ').count() <= 6), "{date}: {printed}");
        assert!(boards.insert(board), "{date}");
    }
}
