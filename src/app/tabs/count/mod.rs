//! The Count tab: a table of counts, filled by a run that can be paused and that survives a restart.

mod bookmark;
mod command;
mod counts;
mod loading;
mod plot;
mod side;
mod table;
mod view;
mod worker;

use std::num::NonZeroUsize;
use std::time::Duration;

pub use bookmark::Bookmark;
pub use command::Command;
use counts::{Counts, SizeResult};
use loading::Loaded;
use worker::CountUpdate;

use crate::app::platform::jobs::{self, Job, Workers};
use crate::app::platform::leftovers::Leftover;
use crate::app::platform::storage::Storage;
use crate::app::tabs::menu::Menu;
use crate::app::tabs::outbox::Handover;
use crate::app::tabs::pace::Pace;
use crate::app::tabs::status::Status;
use crate::app::tabs::{Common, Tab, Tick};
use crate::board::Board;
use crate::count::MAX_EMPTY_SIZE;
use crate::task;

type View<'a> = crate::app::tabs::view::View<'a, CountTab>;
type Outbox = crate::app::tabs::outbox::Outbox<Command>;

/// Up to this size, counting takes a moment on any machine.
const MAX_UNASKED_SIZE: u32 = 16;

pub struct CountTab {
    workers: Workers,
    counts: Counts,
    loading: Option<Job<Loaded>>,
    /// What loading has found, until the files have been dealt with.
    is_file_damaged: bool,
    merged: Vec<Leftover>,
    is_saved: bool,
    has_been_shown: bool,
    from: u32,
    to: u32,
    chosen_threads: Option<NonZeroUsize>,
    is_running: bool,
    /// After a pause it stays until it has sent its last checkpoint.
    counting: Option<Counting>,
}

struct Counting {
    /// After Cancel, this is not the size that waits.
    size: u32,
    job: Job<CountUpdate>,
}

impl CountTab {
    pub fn new(bookmark: &Bookmark, storage: &mut Storage, workers: Workers) -> Self {
        let from = bookmark.from.clamp(1, MAX_EMPTY_SIZE);
        Self {
            loading: loading::start(storage, &workers),
            is_file_damaged: false,
            merged: Vec::new(),
            workers,
            counts: Counts::empty(),
            is_saved: true,
            has_been_shown: false,
            from,
            to: bookmark.to.clamp(from, MAX_EMPTY_SIZE),
            chosen_threads: bookmark.threads,
            is_running: false,
            counting: None,
        }
    }

    fn threads(&self) -> NonZeroUsize {
        self.chosen_threads.map_or(task::cores(), |threads| threads.min(task::cores()))
    }

    fn take_stored(&mut self, Loaded { counts, is_own_file_damaged, merged }: Loaded) {
        self.is_file_damaged = is_own_file_damaged;
        self.is_saved = merged.is_empty();
        self.merged = merged;
        self.counts = counts;
        // Version 1 of the settings has no range.
        self.fit_range_to_queue();
    }

    /// Makes the two fields say what Resume would count, unless they do.
    fn fit_range_to_queue(&mut self) {
        let Counts { rows, queue, .. } = &self.counts;
        let (Some(&first), Some(&last)) = (queue.iter().min(), queue.iter().max()) else { return };
        let holds_queue = self.from <= first && last <= self.to;
        let will_be_counted = (self.from..=self.to).all(|size| rows.contains_key(&size) || queue.contains(&size));
        if !holds_queue || !will_be_counted {
            self.from = first;
            self.to = last;
        }
    }

    /// The size that is being counted or is paused, and how much of it is done.
    pub fn progress(&self) -> Option<(u32, f64)> {
        let size = *self.counts.queue.first()?;
        let live = match &self.counting {
            Some(counting) if counting.size == size => counting.job.task.progress(),
            _ => None,
        };
        Some((size, live.unwrap_or_else(|| self.counts.fraction_done(size))))
    }

    /// The chosen sizes that are not in the table.
    fn missing(&self) -> Vec<u32> {
        (self.from..=self.to).filter(|size| !self.counts.rows.contains_key(size)).collect()
    }

    /// That of the running count once it can tell, and until then that of the largest in the table.
    fn pace(&self) -> Option<Pace> {
        let running = self.counting.as_ref().and_then(|Counting { size, job }| {
            Pace::of(*size, job.task.time_left()?.as_secs_f64() / (1.0 - job.task.progress()?))
        });
        running.or_else(|| self.counts.rows.last_key_value().and_then(|(&size, row)| Pace::of(size, row.seconds)))
    }

    /// How long what is left of these `sizes` would take.
    fn time_for(&self, sizes: &[u32]) -> Option<Duration> {
        let pace = self.pace()?;
        let done = |size| match self.progress() {
            Some((current, done)) if current == size => done,
            _ => self.counts.fraction_done(size),
        };
        Some(
            sizes
                .iter()
                .map(|&size| pace.time_for(size, 1.0 - done(size)))
                .fold(Duration::ZERO, Duration::saturating_add),
        )
    }

    /// Goes on with the sizes that wait, or else starts on the chosen ones that are not in the table.
    fn start(&mut self, outbox: &mut Outbox) {
        let missing = self.missing();
        if !self.counts.queue.is_empty() {
            self.is_running = true;
        } else if !missing.is_empty() {
            self.begin(missing);
        } else {
            outbox
                .say(Status::info("These sizes are all in the table.").with_action("Count again", Command::CountAgain));
        }
    }

    fn begin(&mut self, sizes: Vec<u32>) {
        self.counts.begin(sizes);
        self.is_saved = false;
        self.is_running = true;
    }

    /// Has the worker send its checkpoint and end.
    fn interrupt(&self) {
        if let Some(Counting { job, .. }) = &self.counting {
            job.task.cancel();
        }
    }

    fn pause(&mut self) {
        self.is_running = false;
        self.interrupt();
    }

    fn receive(&mut self, size: u32, messages: Vec<CountUpdate>) {
        for progress in messages {
            self.is_saved = false;
            match progress {
                CountUpdate::Partial(unfinished) => {
                    self.counts.unfinished.insert(size, unfinished);
                }
                CountUpdate::Done(row) => self.counts.finish(size, row),
            }
        }
    }
}

impl Tab for CountTab {
    type Command = Command;
    type Stored = Bookmark;

    fn menu(&self) -> Menu<Command> {
        command::menu()
    }

    fn command_for(&self, common: Common) -> Option<Command> {
        (common == Common::Undo).then_some(Command::Undo)
    }

    fn is_enabled(&self, command: &Command) -> bool {
        if self.loading.is_some() {
            return false;
        }
        match command {
            Command::SetFrom(_) | Command::SetTo(_) | Command::CountAgain => self.counts.queue.is_empty(),
            Command::Cancel => !self.counts.queue.is_empty(),
            Command::ClearTable => !self.counts.rows.is_empty(),
            Command::Undo => self.counts.can_undo(),
            Command::SetThreads(_) | Command::StartPause | Command::OpenInSolutions(_) => true,
        }
    }

    fn apply(&mut self, command: Command, outbox: &mut Outbox) {
        match command {
            Command::SetFrom(size) => {
                self.from = size.clamp(1, MAX_EMPTY_SIZE);
                self.to = self.to.max(self.from);
            }
            Command::SetTo(size) => {
                self.to = size.clamp(1, MAX_EMPTY_SIZE);
                self.from = self.from.min(self.to);
            }
            Command::SetThreads(threads) => {
                self.chosen_threads = NonZeroUsize::new(threads as usize);
                // The next poll goes on from the checkpoint, with the new threads.
                self.interrupt();
            }
            Command::StartPause if self.is_running => self.pause(),
            Command::StartPause => self.start(outbox),
            Command::CountAgain => self.begin((self.from..=self.to).collect()),
            Command::Cancel => {
                self.pause();
                self.counts.clear_queue();
                self.is_saved = false;
                outbox.say(
                    Status::info("The count is cancelled, and its progress is kept.")
                        .with_action("Undo", Command::Undo),
                );
            }
            Command::ClearTable => {
                self.counts.clear_rows();
                self.is_saved = false;
                outbox.say(Status::info("The table is cleared.").with_action("Undo", Command::Undo));
            }
            Command::OpenInSolutions(size) => {
                outbox.hand_over(Handover::Completions(Board::new(size).expect("the tab's sizes are valid")));
            }
            Command::Undo => {
                self.counts.undo();
                self.fit_range_to_queue();
                self.is_saved = false;
            }
        }
    }

    fn poll(&mut self, tick: Tick, _: &mut Outbox) {
        if let Some(loaded) = jobs::result(&mut self.loading) {
            self.take_stored(loaded);
        }
        if tick.is_in_front() && self.loading.is_none() && !self.has_been_shown {
            self.has_been_shown = true;
            if self.counts.is_unused() {
                self.begin((1..=MAX_UNASKED_SIZE).collect());
            }
        }
        if let Some(Counting { size, job }) = self.counting.take() {
            let mut job = Some(job);
            self.receive(size, jobs::messages(&mut job));
            self.counting = job.map(|job| Counting { size, job });
        }
        if self.counts.queue.is_empty() {
            self.is_running = false;
        }
        if self.is_running && self.counting.is_none() {
            let size = self.counts.queue[0];
            let job = worker::start(size, self.counts.unfinished.get(&size).cloned(), self.threads(), &self.workers);
            self.counting = Some(Counting { size, job });
        }
    }

    fn show(view: &mut View, ui: &mut egui::Ui) {
        view::show(view, ui);
    }

    fn background_work(&self) -> Option<String> {
        if !self.is_running {
            return None;
        }
        let (size, done) = self.progress()?;
        Some(format!("Counting {size}×{size} in the Count tab: {:.0}%", (done * 100.0).floor()))
    }

    fn is_busy(&self) -> bool {
        self.counting.is_some() || self.loading.is_some()
    }

    fn can_cancel(&self) -> bool {
        self.is_running
    }

    fn cancel(&mut self) {
        self.pause();
    }

    fn stored(&self) -> Bookmark {
        Bookmark { from: self.from, to: self.to, threads: self.chosen_threads }
    }

    fn save(&mut self, storage: &mut Storage) {
        if self.is_file_damaged {
            storage.reject::<Counts>();
            self.is_file_damaged = false;
        }
        for leftover in self.merged.drain(..) {
            storage.mark_seen(leftover);
        }
        if !self.is_saved {
            storage.save(self.counts.clone());
            self.is_saved = true;
        }
    }

    fn shut_down(&mut self) {
        self.is_running = false;
        if let Some(Counting { size, job }) = self.counting.take() {
            self.receive(size, job.shut_down());
        }
    }

    #[cfg(test)]
    fn users_work(&self) -> Vec<String> {
        let Counts { rows, queue, unfinished, .. } = &self.counts;
        let counted = rows.iter().map(|(size, row)| format!("size {size}: {} and {}", row.all, row.distinct));
        // A count may finish while the window closes.
        let wanted = rows.keys().chain(queue).map(|size| format!("size {size} is counted or waits"));
        let begun = rows.keys().chain(unfinished.keys()).map(|size| format!("size {size} is counted or begun"));
        counted.chain(wanted).chain(begun).collect()
    }
}
