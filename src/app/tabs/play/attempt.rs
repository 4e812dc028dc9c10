//! What is known of the player's work on one puzzle. Undo does not reach it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub time: Duration,
    pub hints: u32,
    pub has_seen_verdict: bool,
    /// By Solve or Browse completions.
    pub is_given_away: bool,
    /// The puzzle was finished before, or came with moves already made.
    pub is_repeat: bool,
    pub is_finished: bool,
    /// Its time was the best so far when it finished.
    pub has_set_best: bool,
}

impl Attempt {
    /// The attempt that follows this one, which is finished.
    pub fn again(self) -> Self {
        Self { is_repeat: true, is_given_away: self.is_given_away, ..Self::default() }
    }

    /// This attempt, with what another window knows of the same puzzle. Merging twice changes nothing more.
    pub fn merged(self, other: Self) -> Self {
        if self.is_finished || self.is_repeat {
            self
        } else if other.is_finished {
            other
        } else {
            Self {
                time: self.time.max(other.time),
                hints: self.hints.max(other.hints),
                has_seen_verdict: self.has_seen_verdict || other.has_seen_verdict,
                is_given_away: self.is_given_away || other.is_given_away,
                is_repeat: other.is_repeat,
                ..self
            }
        }
    }

    /// Whether it is a first attempt, and has had no help.
    pub fn is_unaided(self) -> bool {
        !self.is_given_away && !self.is_repeat && self.hints == 0 && !self.has_seen_verdict
    }
}

/// "0:07", "12:34" or "1:02:03".
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_shows_whole_seconds() {
        let faces = [7_999, 754_000, 3_723_000].map(|millis| clock_face(Duration::from_millis(millis)));
        assert_eq!(faces, ["0:07", "12:34", "1:02:03"]);
    }
}
