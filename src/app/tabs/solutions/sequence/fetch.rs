//! How a sequence comes by its entries: first those that the user waits for, then some to spare on either side.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::{Index, Sequence, offset};
use crate::app::platform::jobs::{self, Activity, Job, Sender, Workers};
use crate::app::tabs::solutions::entries::EntryWalk;
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Solution;
use crate::task::{Stopped, Task, locked};

/// How long entries are looked for when nobody is waiting for them.
const UNASKED_TIME: Duration = Duration::from_secs(3);
/// Entries are sent about every other frame, so that the list grows as they are found.
const BATCH_TIME: Duration = Duration::from_millis(30);
/// This many entries are kept each way from the screen, for scrolling back.
const KEPT: Index = 10_000;

/// What may be fetched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Allowance {
    Anything,
    /// Looking ahead has taken too long.
    Awaited,
    /// The user has cancelled.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FetchPlan {
    /// Finds a far entry by its index, and starts afresh from it.
    Jump(Index),
    /// Adds this many entries that the user is waiting for.
    Extend(Direction, Index),
    /// Adds some that nobody has asked for yet.
    LookAhead(Direction),
}

enum Fetched {
    Entries(Vec<Solution>),
    /// There are no more this way.
    End,
    OutOfTime,
}

pub(super) struct Fetch {
    plan: FetchPlan,
    job: Option<Job<Fetched>>,
}

impl Sequence {
    /// How far it looks ahead: to every solution up to 11×11, and less far as each takes longer to find.
    fn reach(&self) -> Index {
        match self.current.size() {
            ..=11 => 3000,
            12..=18 => 300,
            _ => 40,
        }
    }

    pub fn is_fetching(&self) -> bool {
        self.fetch.is_some()
    }

    /// The fetch that the user is waiting for.
    pub fn activity(&self) -> Option<Activity> {
        let Fetch { plan: FetchPlan::Jump(_) | FetchPlan::Extend(..), job: Some(job) } = self.fetch.as_ref()? else {
            return None;
        };
        Some(job.activity(if self.entries.are_families { "Finding the families" } else { "Finding solutions" }))
    }

    pub fn cancel(&mut self) {
        self.fetch = None;
        self.allowance = Allowance::Nothing;
    }

    pub fn resume(&mut self) {
        self.allowance = Allowance::Anything;
    }

    /// Whether cancelling has left gaps on the screen.
    pub fn is_left_unfinished(&self) -> bool {
        self.allowance == Allowance::Nothing
            && matches!(self.plan(&self.seen), Some(FetchPlan::Jump(_) | FetchPlan::Extend(..)))
    }

    pub fn receive(&mut self) {
        let Some(fetch) = &mut self.fetch else { return };
        let plan = fetch.plan;
        let messages = jobs::messages(&mut fetch.job);
        if fetch.job.is_none() {
            self.fetch = None;
        }
        for found in messages {
            match (found, plan) {
                (Fetched::Entries(entries), FetchPlan::Jump(index)) => self.restart_at(entries[0], index),
                (Fetched::Entries(entries), FetchPlan::Extend(direction, _) | FetchPlan::LookAhead(direction)) => {
                    self.extend(direction, entries);
                }
                (Fetched::End, FetchPlan::Extend(direction, _) | FetchPlan::LookAhead(direction)) => {
                    self.reach_end(self.edge(direction), direction);
                }
                // Only a stored number that is wrong leads past the end.
                (Fetched::End, FetchPlan::Jump(_)) => self.allowance = Allowance::Nothing,
                (Fetched::OutOfTime, _) => self.allowance = Allowance::Awaited,
            }
        }
    }

    fn extend(&mut self, direction: Direction, entries: Vec<Solution>) {
        if direction == Forward {
            self.known.extend(entries);
            return;
        }
        self.start -= entries.len() as Index;
        for entry in entries {
            self.known.push_front(entry);
        }
    }

    /// The index of the last known entry in `direction`.
    fn edge(&self, direction: Direction) -> Index {
        if direction == Forward { self.known_indices().end - 1 } else { self.start }
    }

    /// Sets the worker to what is needed most: the entry that a `step` waits for, or else those on the screen.
    pub fn request(&mut self, step: Option<Direction>, workers: &Workers) {
        let stepped_to = step.map(|direction| self.current_index + offset(direction));
        let wanted = stepped_to.map_or(self.seen.clone(), |index| index..index + 1);
        let plan = self.plan(&wanted).filter(|plan| self.allows(*plan));
        if self.fetch.as_ref().is_some_and(|fetch| self.is_still_useful(fetch.plan, plan, &wanted)) {
            return;
        }
        self.forget_far_entries(&wanted);
        self.fetch = plan.map(|plan| Fetch { plan, job: Some(self.start_job(plan, workers)) });
    }

    fn allows(&self, plan: FetchPlan) -> bool {
        match self.allowance {
            Allowance::Anything => true,
            Allowance::Awaited => !matches!(plan, FetchPlan::LookAhead(_)),
            Allowance::Nothing => false,
        }
    }

    /// How far the `wanted` entries reach past the known ones. It is negative where some are to spare.
    fn lack(&self, wanted: &Range<Index>, direction: Direction) -> Index {
        if direction == Forward { wanted.end - self.known_indices().end } else { self.start - wanted.start }
    }

    fn plan(&self, wanted: &Range<Index>) -> Option<FetchPlan> {
        let reach = self.reach();
        let known = self.known_indices();
        let is_far = wanted.start > known.end + reach || wanted.end < known.start - reach;
        if is_far && self.extent() != known {
            // The ends are found without counting.
            let last = self.extent().end - 1;
            let near_end = [0, last].into_iter().find(|end| (end - wanted.start).abs() < reach);
            return Some(FetchPlan::Jump(near_end.unwrap_or(wanted.start)));
        }
        let open = [Backward, Forward]
            .into_iter()
            .filter(|&direction| self.last_index(direction) != Some(self.edge(direction)));
        let direction = open.max_by_key(|&direction| self.lack(wanted, direction))?;
        match self.lack(wanted, direction) {
            lack if lack > 0 => Some(FetchPlan::Extend(direction, lack)),
            lack if lack > -reach / 2 => Some(FetchPlan::LookAhead(direction)),
            _ => None,
        }
    }

    /// Whether a `running` plan may go on, now that the best would be this `new` one.
    fn is_still_useful(&self, running: FetchPlan, new: Option<FetchPlan>, wanted: &Range<Index>) -> bool {
        match (running, new) {
            (FetchPlan::Jump(to), Some(FetchPlan::Jump(instead))) => (to - instead).abs() < self.reach(),
            (FetchPlan::Extend(direction, _), Some(FetchPlan::Extend(..))) => self.lack(wanted, direction) > 0,
            (FetchPlan::LookAhead(_), Some(FetchPlan::LookAhead(_)) | None) => true,
            _ => false,
        }
    }

    /// One entry always stays, for a walk to start from.
    fn forget_far_entries(&mut self, wanted: &Range<Index>) {
        let spare =
            |this: &Self, direction| (-this.lack(wanted, direction) - KEPT).clamp(0, this.known.len() as Index - 1);
        self.known.truncate(self.known.len() - spare(self, Forward) as usize);
        let before = spare(self, Backward);
        self.known.drain(..before as usize);
        self.start += before;
    }

    fn start_job(&self, plan: FetchPlan, workers: &Workers) -> Job<Fetched> {
        let (from, direction, count) = match plan {
            FetchPlan::Extend(direction, count) => (self.get(self.edge(direction)), direction, count),
            FetchPlan::LookAhead(direction) => (self.get(self.edge(direction)), direction, self.reach()),
            FetchPlan::Jump(0) => (None, Forward, 1),
            FetchPlan::Jump(index) if Some(index) == self.last_index(Forward) => (None, Backward, 1),
            FetchPlan::Jump(index) => return self.start_jump(index, workers),
        };
        let entries = self.entries.walk(from, direction);
        workers.stream(move |task, sender| {
            let limited = task.limited_to(UNASKED_TIME);
            walk(entries, count, if matches!(plan, FetchPlan::LookAhead(_)) { &limited } else { task }, sender);
        })
    }

    fn start_jump(&self, index: Index, workers: &Workers) -> Job<Fetched> {
        let numbering = self.numbering.clone().expect("only a numbering takes the extent past what is known");
        workers.run(move |task| match locked(&numbering).solution(index as u128 + 1, task) {
            Ok(Some(entry)) => Fetched::Entries(vec![entry]),
            Ok(None) | Err(Stopped) => Fetched::End,
        })
    }
}

/// Sends up to `count` entries. No batch is empty.
fn walk(mut entries: EntryWalk, count: Index, task: &Task, sender: &Sender<Fetched>) {
    let mut batch = Vec::new();
    let mut sent_at = Instant::now();
    let mut ending = None;
    for found in 0..count {
        match entries.next(task) {
            Ok(Some(entry)) => batch.push(entry),
            Ok(None) => ending = Some(Fetched::End),
            Err(Stopped) => ending = Some(Fetched::OutOfTime),
        }
        if ending.is_some() {
            break;
        }
        if found == 0 || sent_at.elapsed() > BATCH_TIME {
            sender.send(Fetched::Entries(std::mem::take(&mut batch)));
            sent_at = Instant::now();
        }
    }
    if !batch.is_empty() {
        sender.send(Fetched::Entries(batch));
    }
    if let Some(ending) = ending {
        sender.send(ending);
    }
}
