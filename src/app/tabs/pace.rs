//! How fast this machine counts, from which the time for any other size follows.

use std::time::{Duration, Instant};

use crate::board::Board;
use crate::count::Count;
use crate::task::Task;

/// A smaller board takes no time that matters, and says nothing of the pace.
const MIN_SIZE: u32 = 15;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    seconds_per_work: f64,
}

impl Pace {
    /// From a count of `size` that takes `seconds` in all. Returns `None` if it is too small to judge by.
    pub fn of(size: u32, seconds: f64) -> Option<Self> {
        (size >= MIN_SIZE && seconds.is_finite()).then(|| Self { seconds_per_work: seconds / work(size) })
    }

    /// Counts ever larger boards until one takes long enough to judge by. Returns `None` if it is cancelled.
    pub fn measure(task: &Task) -> Option<Self> {
        const FAIR_SECONDS: f64 = 0.2;
        let mut size = MIN_SIZE;
        loop {
            let started = Instant::now();
            Count::of(&Board::new(size).ok()?).run(&task.unmetered()).ok()?;
            let seconds = started.elapsed().as_secs_f64();
            if seconds >= FAIR_SECONDS {
                return Self::of(size, seconds);
            }
            size += 1;
        }
    }

    /// The time for a `share` of the count of `size`.
    pub fn time_for(self, size: u32, share: f64) -> Duration {
        Duration::try_from_secs_f64(self.seconds_per_work * work(size) * share).unwrap_or(Duration::MAX)
    }
}

/// As measured from 17×17 to 24×24: a board of size N takes (N − 5) / 3 times as long as the one before.
fn work(size: u32) -> f64 {
    if size < MIN_SIZE {
        return 0.0;
    }
    (MIN_SIZE..=size).map(|size| f64::from(size - 5) / 3.0).product()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_count_foretells_the_others_within_a_factor_of_two() {
        let pace = Pace::of(18, 0.35).unwrap();
        // The figures of `docs/performance.md`.
        for (size, seconds) in
            [(16, 0.028), (17, 0.097), (19, 2.0), (20, 8.5), (24, 3.0 * 3600.0), (27, 1500.0 * 3600.0)]
        {
            let ratio = pace.time_for(size, 1.0).as_secs_f64() / seconds;
            assert!((0.5..2.0).contains(&ratio), "{size}: {ratio}");
        }
        assert!(Pace::of(8, 0.001).is_none());
    }
}
