//! What is said of a solved puzzle: on its card, and in the line to share.

use super::PlayTab;
use super::attempt::{Attempt, clock_face};
use super::day::Day;
use crate::words::{counted, sentence};

/// The lines under the time.
pub fn lines(tab: &PlayTab) -> Vec<String> {
    let game = tab.game();
    let records = &tab.scorer.records;
    let Some(attempt) = tab.winning_attempt() else {
        let is_revealed = tab.is_revealed();
        return vec![if is_revealed { "It does not count." } else { "It came with its solution." }.to_owned()];
    };
    let how = sentence(&help_used(attempt));
    let Some(id) = game.id() else { return vec![how] };
    let mut lines = vec![match records.best_time(id.size, id.level) {
        Some(best) if attempt.has_set_best && best == attempt.time => {
            format!("{how} Your best {} {1}×{1}.", id.level, id.size)
        }
        Some(best) => format!("{how} Your best is {}.", clock_face(best)),
        None => format!("{how} No best time yet."),
    }];
    if game.day.or(Day::of_weekday_puzzle(id)).is_some() {
        lines.extend(streak(tab).map(|streak| streak + "."));
    }
    lines
}

/// "4 days in a row", unless there are none.
pub fn streak(tab: &PlayTab) -> Option<String> {
    match tab.scorer.records.streak((tab.today)()) {
        0 => None,
        1 => Some("Streak: 1 day".to_owned()),
        days => Some(format!("{days} days in a row")),
    }
}

/// One line, which gives nothing away. Pasted into Queens, its code opens the puzzle.
pub fn to_share(tab: &PlayTab) -> Option<String> {
    let game = tab.game();
    let (attempt, id) = (tab.winning_attempt()?, game.id()?);
    let daily = game.day.map_or(String::new(), |day| format!(" daily, {}", day.short_name()));
    let kind = game.title().to_lowercase();
    Some(format!("Queens{daily}: {kind} solved in {}, {}. {}", clock_face(attempt.time), help_used(attempt), id.code()))
}

fn help_used(attempt: Attempt) -> String {
    if attempt.hints > 0 {
        format!("with {}", counted(attempt.hints, "hint"))
    } else if attempt.has_seen_verdict {
        "with a check".to_owned()
    } else if attempt.is_repeat {
        "not a first attempt".to_owned()
    } else {
        "no hints".to_owned()
    }
}
