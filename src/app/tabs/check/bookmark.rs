//! The assignment, which survives a restart. Outputs do not.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::grade::{Assignment, Goal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    #[serde(with = "StoredGoal")]
    goal: Goal,
    size: Option<u32>,
}

/// Keeps serde out of the library's public type.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Goal")]
enum StoredGoal {
    One,
    All,
    Last,
}

impl Bookmark {
    pub fn of(assignment: &Assignment) -> Self {
        Self { goal: assignment.goal, size: assignment.reading.size }
    }

    pub fn assignment(&self) -> Assignment {
        Assignment::new(self.size.filter(|size| (1..=Board::MAX_SIZE).contains(size)), self.goal)
    }
}
