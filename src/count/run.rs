//! Runs the parts of a plan on several threads.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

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

/// Items that threads take in order, each of them once.
struct Queue<T> {
    items: Vec<T>,
    next: AtomicUsize,
}

impl<T> Queue<T> {
    fn new(items: Vec<T>) -> Self {
        Self { items, next: AtomicUsize::new(0) }
    }

    fn take(&self) -> impl Iterator<Item = &T> {
        std::iter::from_fn(|| self.items.get(self.next.fetch_add(1, Ordering::Relaxed)))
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
    /// 2⁶⁴ divided by the golden ratio, whose multiples scatter most evenly.
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

    let total: u64 = (0..plan.len()).map(|part| plan.effort(part)).sum();
    let left: u64 = pending.iter().map(|&part| plan.effort(part)).sum();
    let report = |left: u64| task.report(1.0 - left as f64 / total.max(1) as f64);
    report(left);

    let threads = machine.threads.get().min(pending.len());
    let mut series: Vec<_> = (1u64..).zip(plan.series(pending)).collect();
    // Parts differ widely in cost. Taking them in a scattered order makes the pace so far a fair guide to the rest.
    series.sort_unstable_by_key(|(number, _)| number.wrapping_mul(SCATTER));
    let series = Queue::new(series.into_iter().map(|(_, parts)| Queue::new(parts)).collect());

    let shared = Mutex::new((left, finished));
    let work = || {
        let mut count = plan.worker(machine.backend, machine.capacity);
        // Once every series is begun, a thread helps with those of the others.
        for &part in series.take().chain(&series.items).flat_map(Queue::take) {
            task.check()?;
            let solutions = count(part, task)?;
            let (left, finished) = &mut *locked(&shared);
            finished(part, solutions);
            *left -= plan.effort(part);
            report(*left);
        }
        Ok(())
    };
    crate::task::on_threads(threads, work).into_iter().collect()
}
