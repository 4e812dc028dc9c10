//! The length of a whole search, and where its solutions lie.

use crate::app::tabs::learn::methods::{Lesson, Search};
use crate::backtrack::Direction::Forward;
use crate::methods::Event;
use crate::task::{Stopped, Task};

/// Up to this size a complete search takes well under a second, step by step.
const MAX_SIZE: u32 = 10;

pub struct Timeline {
    pub steps: u128,
    /// The step of each solution.
    pub solutions: Vec<u128>,
}

impl Timeline {
    /// Whether the search of this lesson is short enough to have one.
    pub fn is_short(lesson: &dyn Lesson) -> bool {
        !lesson.method().is_complete() || lesson.size() <= MAX_SIZE
    }

    /// `search` stands at its start.
    pub fn of(mut search: Search, task: &Task) -> Result<Self, Stopped> {
        let lesson = search.lesson_mut();
        let mut solutions = Vec::new();
        while !lesson.is_over() {
            lesson.go_to_next(Forward, Event::is_solution, task)?;
            if lesson.event().is_some_and(Event::is_solution) {
                solutions.push(lesson.steps());
            }
        }
        Ok(Self { steps: lesson.steps(), solutions })
    }
}
