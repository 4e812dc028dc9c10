//! The stretch of matches around the shown one, which workers extend at both ends.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::app::platform::jobs::{self, Activity, Job, Workers};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::Solution;
use crate::count::Filter;
use crate::solve::Walk;

/// How long an end is extended when nobody is waiting for it.
const UNASKED_TIME: Duration = Duration::from_secs(3);
/// Matches are sent about every other frame, so that the list grows as they are found.
const BATCH_TIME: Duration = Duration::from_millis(30);

enum Growth {
    More(Vec<Solution>),
    /// There are no more matches this way.
    End,
    OutOfTime,
}

#[derive(Default)]
struct Edge {
    job: Option<Job<Growth>>,
    is_end: bool,
    is_stalled: bool,
}

pub struct Page {
    pub matches: VecDeque<Solution>,
    /// The index of the shown one.
    pub current: usize,
    /// The position of the first among all the matches, from 1.
    pub first_position: Option<u128>,
    /// Forward, then backward.
    edges: [Edge; 2],
}

impl Page {
    pub fn new(solution: Solution, position: Option<u128>) -> Self {
        Self { matches: VecDeque::from([solution]), current: 0, first_position: position, edges: Default::default() }
    }

    pub fn shown(&self) -> Solution {
        self.matches[self.current]
    }

    pub fn position(&self, index: usize) -> Option<u128> {
        Some(self.first_position? + index as u128)
    }

    /// The match at `position`, if it is on the page.
    pub fn at(&self, position: u128) -> Option<Solution> {
        self.matches.get(usize::try_from(position.checked_sub(self.first_position?)?).ok()?).copied()
    }

    /// The page's last match in `direction`.
    pub fn edge(&self, direction: Direction) -> Solution {
        self.matches[if direction == Forward { self.matches.len() - 1 } else { 0 }]
    }

    pub fn index_of(&self, solution: &Solution) -> Option<usize> {
        self.matches.binary_search(solution).ok()
    }

    pub fn is_end(&self, direction: Direction) -> bool {
        self.edges[direction as usize].is_end
    }

    /// Notes that the page reaches the last match in `direction`.
    pub fn mark_end(&mut self, direction: Direction) {
        self.edges[direction as usize].is_end = true;
        if direction == Backward {
            self.first_position = Some(1);
        }
    }

    /// How many matches the page has beyond the shown one.
    pub fn room(&self, direction: Direction) -> usize {
        if direction == Forward { self.matches.len() - 1 - self.current } else { self.current }
    }

    /// How far the page reaches each way: to every solution up to 11×11, and less far as each takes longer to find.
    fn reach(&self) -> usize {
        match self.shown().size() {
            ..=11 => 3000,
            12..=18 => 300,
            _ => 40,
        }
    }

    pub fn is_growing(&self) -> bool {
        self.edges.iter().any(|edge| edge.job.is_some())
    }

    pub fn activity(&self, direction: Direction) -> Option<Activity> {
        self.edges[direction as usize].job.as_ref().map(|job| job.activity("Searching"))
    }

    pub fn stall(&mut self) {
        for edge in &mut self.edges {
            edge.job = None;
            edge.is_stalled = true;
        }
    }

    /// Takes in new matches and asks for more. The user is waiting for those in the `awaited` direction.
    pub fn poll(&mut self, filter: &Filter, awaited: Option<Direction>, workers: &Workers) {
        for direction in [Forward, Backward] {
            for growth in jobs::messages(&mut self.edges[direction as usize].job) {
                match growth {
                    Growth::More(more) if direction == Forward => self.matches.extend(more),
                    Growth::More(more) => {
                        self.current += more.len();
                        self.first_position =
                            self.first_position.and_then(|first| first.checked_sub(more.len() as u128));
                        for solution in more {
                            self.matches.push_front(solution);
                        }
                    }
                    Growth::End => self.mark_end(direction),
                    Growth::OutOfTime => self.edges[direction as usize].is_stalled = true,
                }
            }
            let room = self.room(direction);
            let reach = self.reach();
            let is_awaited = awaited == Some(direction);
            let edge = &self.edges[direction as usize];
            if room > 2 * reach {
                self.trim(direction, room - reach);
            } else if room < reach / 2 && edge.job.is_none() && !edge.is_end && (is_awaited || !edge.is_stalled) {
                self.grow(filter, direction, is_awaited, workers);
            }
        }
    }

    fn trim(&mut self, direction: Direction, count: usize) {
        self.edges[direction as usize] = Edge::default();
        if direction == Forward {
            self.matches.truncate(self.matches.len() - count);
        } else {
            self.matches.drain(..count);
            self.current -= count;
            self.first_position = self.position(count);
        }
    }

    fn grow(&mut self, filter: &Filter, direction: Direction, is_awaited: bool, workers: &Workers) {
        let mut walk = Walk::new(&filter, Some(self.edge(direction)), direction);
        let wanted = self.reach();
        let job = workers.stream(move |task, sender| {
            let limited = task.limited_to(UNASKED_TIME);
            let mut batch = Vec::new();
            let mut sent_at = Instant::now();
            let mut last_word = None;
            for found in 0..wanted {
                match walk.next(if is_awaited && found == 0 { task } else { &limited }) {
                    Ok(Some(solution)) => batch.push(solution),
                    other => {
                        last_word = Some(if other.is_ok() { Growth::End } else { Growth::OutOfTime });
                        break;
                    }
                }
                if found == 0 || sent_at.elapsed() > BATCH_TIME {
                    sender.send(Growth::More(std::mem::take(&mut batch)));
                    sent_at = Instant::now();
                }
            }
            sender.send(Growth::More(batch));
            if let Some(word) = last_word {
                sender.send(word);
            }
        });
        self.edges[direction as usize] = Edge { job: Some(job), ..Edge::default() };
    }
}
