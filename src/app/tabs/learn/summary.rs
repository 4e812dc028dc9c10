//! What is known about the whole search on a small board.

use crate::task::{Stopped, Task};
use crate::trace::{Costs, Step, Trace};

/// Up to these sizes the whole search takes well under a second: step by step, and by counting subtrees.
pub const MAX_TIMELINE_SIZE: u32 = 10;
pub const MAX_COSTED_SIZE: u32 = 12;

pub struct Summary {
    pub costs: Costs,
    pub timeline: Option<Timeline>,
}

pub struct Timeline {
    pub steps: u128,
    /// The step of each solution.
    pub solutions: Vec<u128>,
}

impl Summary {
    /// `trace` stands at its start.
    pub fn of(trace: Trace, task: &Task) -> Result<Self, Stopped> {
        let costs = trace.costs(task)?;
        let timeline = (trace.size() <= MAX_TIMELINE_SIZE).then(|| Timeline::of(trace));
        Ok(Self { costs, timeline })
    }
}

impl Timeline {
    fn of(trace: Trace) -> Self {
        let mut timeline = Self { steps: 0, solutions: Vec::new() };
        for step in trace {
            timeline.steps += 1;
            if let Step::Solution(_) = step {
                timeline.solutions.push(timeline.steps);
            }
        }
        timeline
    }
}
