//! Cancelling long work, and following its progress.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The link between long work and whoever waits for it. Clones share one state.
///
/// ```
/// use queens::task::Task;
///
/// let task = Task::new();
/// task.clone().cancel();
/// assert!(task.check().is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Task {
    switch: Arc<Switch>,
    meter: Arc<Mutex<Option<Meter>>>,
    /// The stretch of the whole that this task's own progress from 0 to 1 stands for.
    span: (f64, f64),
}

/// The work was cancelled, or ran out of time, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the end")]
pub struct Stopped;

#[derive(Debug, Default)]
struct Switch {
    cancelled: AtomicBool,
    deadline: Option<Instant>,
    parent: Option<Arc<Switch>>,
}

#[derive(Clone, Copy, Debug)]
struct Meter {
    started: Instant,
    /// Where the work stood at `started`. A resumed run does not begin at 0.
    initial: f64,
    fraction: f64,
}

impl Default for Task {
    fn default() -> Self {
        Self::new()
    }
}

impl Task {
    /// A task that runs until it is cancelled.
    pub fn new() -> Self {
        Self { switch: Arc::default(), meter: Arc::default(), span: (0.0, 1.0) }
    }

    /// A task that stops when this one does, or once `time` has passed. Cancelling it leaves this one running.
    pub fn limited_to(&self, time: Duration) -> Self {
        self.child(Instant::now().checked_add(time))
    }

    /// A task that stops when this one does, and can also be cancelled alone.
    pub(crate) fn branch(&self) -> Self {
        self.child(None)
    }

    fn child(&self, deadline: Option<Instant>) -> Self {
        let switch = Switch { cancelled: AtomicBool::new(false), deadline, parent: Some(self.switch.clone()) };
        Self { switch: Arc::new(switch), ..self.clone() }
    }

    /// Asks the work to stop. It does so at its next [`check`](Self::check).
    pub fn cancel(&self) {
        self.switch.cancelled.store(true, Ordering::Relaxed);
    }

    /// Fails once the task is cancelled or out of time.
    pub fn check(&self) -> Result<(), Stopped> {
        let mut chain = std::iter::successors(Some(&self.switch), |switch| switch.parent.as_ref());
        let stopped = chain.any(|switch| {
            switch.cancelled.load(Ordering::Relaxed) || switch.deadline.is_some_and(|end| Instant::now() >= end)
        });
        if stopped { Err(Stopped) } else { Ok(()) }
    }

    /// How much is done, from 0 to 1, if the work can tell.
    pub fn progress(&self) -> Option<f64> {
        self.meter().map(|meter| meter.fraction)
    }

    /// The time left at the pace so far. Returns `None` until enough is done to judge by.
    pub fn time_left(&self) -> Option<Duration> {
        /// The first moments go to setting up, and say little of the pace.
        const MIN_SECONDS: f64 = 1.0;
        /// After that, either this much of the work or this much time is a fair sample.
        const FAIR_FRACTION: f64 = 0.01;
        const FAIR_SECONDS: f64 = 10.0;

        let meter = (*self.meter())?;
        let elapsed = meter.started.elapsed().as_secs_f64();
        let gained = meter.fraction - meter.initial;
        let is_settled = elapsed >= MIN_SECONDS && (gained >= FAIR_FRACTION || elapsed >= FAIR_SECONDS);
        if !is_settled {
            return None;
        }
        Duration::try_from_secs_f64(elapsed * (1.0 - meter.fraction) / gained).ok()
    }

    /// Records that `fraction` of this task's work is done. Progress never goes back.
    pub(crate) fn report(&self, fraction: f64) {
        let fraction = self.within_span(fraction);
        let mut meter = self.meter();
        let meter = meter.get_or_insert_with(|| Meter { started: Instant::now(), initial: fraction, fraction });
        meter.fraction = meter.fraction.max(fraction);
    }

    /// The task for one step of the work, which takes it from fraction `from` to `to`.
    pub(crate) fn stage(&self, from: f64, to: f64) -> Self {
        Self { span: (self.within_span(from), self.within_span(to)), ..self.clone() }
    }

    /// The task for one of `of` equal steps, when `done` of them are behind it.
    pub(crate) fn step(&self, done: usize, of: usize) -> Self {
        self.stage(done as f64 / of as f64, (done + 1) as f64 / of as f64)
    }

    /// The task for side work, whose progress nobody sees.
    pub(crate) fn unmetered(&self) -> Self {
        Self { switch: self.switch.clone(), ..Self::new() }
    }

    fn within_span(&self, fraction: f64) -> f64 {
        self.span.0 + (self.span.1 - self.span.0) * fraction.clamp(0.0, 1.0)
    }

    fn meter(&self) -> MutexGuard<'_, Option<Meter>> {
        locked(&self.meter)
    }
}

/// Locks a mutex whose value is whole between any two statements, so that a panic elsewhere cannot have spoilt it.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` under a task that nobody else holds, so that it cannot be stopped.
pub(crate) fn to_the_end<T>(work: impl FnOnce(&Task) -> Result<T, Stopped>) -> T {
    work(&Task::new()).expect("nobody can cancel a private task")
}

/// How many threads can run at once.
pub(crate) fn cores() -> NonZeroUsize {
    // Asking reads files on Linux, and small counts ask often.
    static CORES: LazyLock<NonZeroUsize> =
        LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    *CORES
}

/// Runs `work` on up to `threads` threads, this one among them, which take `items` from one queue.
///
/// There are fewer if there are fewer items, or if the system refuses a thread. The threads are the call's own, so that
/// an hour's count never holds up a short one.
pub(crate) fn share_out<I: Sync, T: Send>(
    items: &[I],
    threads: NonZeroUsize,
    work: impl Fn(&mut dyn Iterator<Item = &I>) -> T + Sync,
) -> Vec<T> {
    let queue = Mutex::new(items.iter());
    let work = || work(&mut std::iter::from_fn(|| locked(&queue).next()));
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads.get().min(items.len()))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)));
        }
        results
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_stops_with_its_parent_but_not_the_reverse() {
        let parent = Task::new();
        let first = parent.branch();
        let second = parent.limited_to(Duration::MAX);
        first.cancel();
        assert_eq!([first.check(), second.check(), parent.check()], [Err(Stopped), Ok(()), Ok(())]);
        parent.cancel();
        assert_eq!(second.check(), Err(Stopped));
        assert_eq!(Task::new().limited_to(Duration::ZERO).check(), Err(Stopped));
    }

    #[test]
    fn stages_add_up_to_the_whole() {
        let task = Task::new();
        assert_eq!(task.progress(), None);
        task.stage(0.5, 1.0).stage(0.0, 0.5).report(0.5);
        task.unmetered().report(1.0);
        task.report(0.1);
        assert_eq!(task.progress(), Some(0.625));
    }
}
