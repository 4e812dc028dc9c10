//! Work on other threads. The UI thread starts it, polls it and drops it, and never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use crate::task::Task;

/// How long closing waits for a job. Work checks its task far more often, so only a stuck disk takes this long.
const CLOSING_PATIENCE: Duration = Duration::from_secs(3);

/// Starts jobs, and wakes the window when one has something to say.
#[derive(Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    has_panicked: Arc<AtomicBool>,
}

/// Running work that sends messages of type `T`. Dropping it cancels the work, and with that any stale result.
pub struct Job<T> {
    pub task: Task,
    started: Instant,
    messages: Receiver<T>,
}

/// A job's end of the line.
pub struct Sender<T> {
    sender: Option<mpsc::Sender<T>>,
    workers: Workers,
}

/// Work whose progress is shown.
pub struct Activity {
    pub label: String,
    pub task: Task,
    pub elapsed: Duration,
}

impl Workers {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), has_panicked: Arc::default() }
    }

    /// Carries a worker's panic over to this thread, which would otherwise start the same work again and again.
    pub fn pass_on_panic(&self) {
        if self.has_panicked.load(Ordering::Relaxed) {
            std::panic::resume_unwind(Box::new("a worker panicked"));
        }
    }

    /// Starts work that sends any number of messages.
    pub fn stream<T: Send + 'static>(&self, work: impl FnOnce(&Task, &Sender<T>) + Send + 'static) -> Job<T> {
        let (sender, messages) = mpsc::channel();
        let sender = Sender { sender: Some(sender), workers: self.clone() };
        let task = Task::new();
        let workers_task = task.clone();
        std::thread::spawn(move || work(&workers_task, &sender));
        Job { task, started: Instant::now(), messages }
    }

    /// Starts work that has one result.
    pub fn run<T: Send + 'static>(&self, work: impl FnOnce(&Task) -> T + Send + 'static) -> Job<T> {
        self.stream(|task, sender| sender.send(work(task)))
    }
}

impl<T> Sender<T> {
    pub fn send(&self, message: T) {
        if self.sender.as_ref().is_some_and(|sender| sender.send(message).is_ok()) {
            (self.workers.wake)();
        }
    }
}

/// The window must also learn that a job has ended.
impl<T> Drop for Sender<T> {
    fn drop(&mut self) {
        self.workers.has_panicked.fetch_or(std::thread::panicking(), Ordering::Relaxed);
        self.sender = None;
        (self.workers.wake)();
    }
}

impl<T> Job<T> {
    pub fn activity(&self, label: impl Into<String>) -> Activity {
        Activity { label: label.into(), task: self.task.clone(), elapsed: self.started.elapsed() }
    }

    /// Cancels the work and gives its last messages. This does wait, so it is only for closing down.
    pub fn shut_down(self) -> Vec<T> {
        self.task.cancel();
        std::iter::from_fn(|| self.messages.recv_timeout(CLOSING_PATIENCE).ok()).collect()
    }

    /// Gives work with one result a little time to end by itself, and then winds it up.
    pub fn let_end(self) -> Option<T> {
        self.messages.recv_timeout(CLOSING_PATIENCE).ok().or_else(|| self.shut_down().pop())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.task.cancel();
    }
}

/// The messages that have arrived from the job in `slot`, which is emptied once the job has ended.
pub fn messages<T>(slot: &mut Option<Job<T>>) -> Vec<T> {
    let mut arrived = Vec::new();
    while let Some(job) = slot {
        match job.messages.try_recv() {
            Ok(message) => arrived.push(message),
            Err(TryRecvError::Empty) => break,
            Err(TryRecvError::Disconnected) => *slot = None,
        }
    }
    arrived
}

/// The result of the one-result job in `slot`, if it is there. That empties the slot.
pub fn result<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = messages(slot).pop()?;
    *slot = None;
    Some(result)
}
