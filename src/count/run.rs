//! Runs the parts of a plan on several threads.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::plan::Plan;
use super::split::Capacity;
use crate::task::{Stopped, Task, locked};
use crate::vector::Backend;

/// What a count runs on. Nothing here changes its result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Machine {
    pub threads: NonZeroUsize,
    pub(super) backend: Backend,
    pub(super) capacity: Capacity,
}

impl Default for Machine {
    fn default() -> Self {
        Self { threads: crate::task::cores(), backend: Backend::default(), capacity: Capacity::DEFAULT }
    }
}

/// Counts the `pending` parts, and hands each result to `finished`, one at a time.
pub(super) fn run_parts(
    plan: &Plan,
    pending: Vec<usize>,
    machine: Machine,
    task: &Task,
    finished: impl FnMut(usize, u128) + Send,
) -> Result<(), Stopped> {
    let total: u64 = (0..plan.len()).map(|part| plan.effort(part)).sum();
    let left: u64 = pending.iter().map(|&part| plan.effort(part)).sum();
    let report = |left: u64| task.report(1.0 - left as f64 / total.max(1) as f64);
    report(left);

    let shared = Mutex::new((left, finished));
    let outcomes = crate::task::share_out(&plan.in_order(pending), machine.threads, |parts| {
        let mut count = plan.worker(machine.backend, machine.capacity);
        for &part in parts {
            task.check()?;
            let solutions = count(part, task)?;
            let (left, finished) = &mut *locked(&shared);
            finished(part, solutions);
            *left -= plan.effort(part);
            report(*left);
        }
        Ok(())
    });
    outcomes.into_iter().collect()
}
