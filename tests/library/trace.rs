use proptest::prelude::*;
use queens::backtrack::Direction;
use queens::task::Task;
use queens::trace::{Step, Trace};

use crate::generate::seeded;
use crate::{empty, solutions};

fn is_solution(step: Step) -> bool {
    matches!(step, Step::Solution(_))
}

/// Every moment of the search, by single steps.
fn moments(size: u32) -> Vec<Trace> {
    let mut trace = Trace::new(size).unwrap();
    std::iter::once(trace.clone()).chain(std::iter::from_fn(|| trace.next().map(|_| trace.clone()))).collect()
}

#[test]
fn the_counts_are_the_published_ones() {
    // OEIS A140450 and A319284.
    for (size, tried) in [(4, 26), (6, 171), (8, 876), (10, 975)] {
        let mut trace = Trace::new(size).unwrap();
        trace.run_until(Direction::Forward, is_solution, &Task::new()).unwrap();
        assert_eq!(trace.counters().tried, tried);
    }
    let end = moments(8).pop().unwrap();
    let counters = end.counters();
    let costs = end.costs(&Task::new()).unwrap();
    assert_eq!((counters.tried, counters.placed, counters.backtracks, counters.solutions), (15_720, 2056, 2056, 92));
    assert_eq!((costs.tried, costs.placed), (15_720, 2056));
}

#[test]
fn comparisons_are_those_of_a_scan_from_the_top() {
    let scans = moments(7).into_iter().map(|moment| match moment.last_step() {
        Some(Step::Reject(square)) => moment.attacker(square).unwrap().row + 1,
        Some(Step::Place(square)) => square.row,
        _ => 0,
    });
    assert_eq!(Trace::new(7).unwrap().costs(&Task::new()).unwrap().comparisons, u128::from(scans.sum::<u32>()));
}

#[test]
fn it_finds_the_solutions_of_backtrack_and_then_removes_the_last_queen() {
    for size in 1..=8 {
        let all = moments(size);
        let found: Vec<_> = all.windows(2).filter(|pair| pair[0].last_step().is_some_and(is_solution)).collect();
        assert!(
            found
                .iter()
                .map(|pair| pair[0].queens())
                .eq(solutions(&empty(size)).iter().map(|solution| solution.columns()))
        );
        assert!(
            found.iter().all(|pair| matches!(pair[1].last_step(), Some(Step::Remove(queen)) if queen.row == size - 1))
        );
    }
}

#[test]
fn the_ends_stay_put() {
    for size in 1..=5 {
        let all = moments(size);
        let mut start = all[0].clone();
        let mut end = all[all.len() - 1].clone();
        assert_eq!((start.back(), end.next(), end.is_finished()), (None, None, true));
        assert_eq!([&start, &end], [&all[0], &all[all.len() - 1]]);
    }
    assert!(Trace::new(0).is_err() && Trace::new(33).is_err());
}

#[test]
fn an_unreachable_path_is_refused() {
    let mut trace = Trace::new(4).unwrap();
    for path in [&[0, 0, 0][..], &[4], &[1, 3, 0, 2, 0], &[255]] {
        assert_eq!(trace.go_to(path, &Task::new()), Ok(false));
    }
    assert_eq!(trace, Trace::new(4).unwrap());
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_walk_lands_where_running_straight_does(size in 1..=7u32, walk in proptest::collection::vec((0..8, any::<prop::sample::Index>()), 0..40)) {
        let all = moments(size);
        let task = Task::new();
        let mut trace = all[0].clone();
        let mut at = 0;
        let last = all.len() - 1;
        let is_solved = |index: &usize| all[*index].last_step().is_some_and(is_solution);
        for (action, pick) in walk {
            let target = pick.index(all.len());
            at = match action {
                0 => trace.next().map_or(at, |_| at + 1),
                1 | 2 => trace.back().map_or(at, |_| at - 1),
                3 => trace.go_to_step(target as u128, &task).map(|()| target)?,
                4 => trace.run_until(Direction::Forward, is_solution, &task).map(|()| (at + 1..last).find(is_solved).unwrap_or(last))?,
                5 => trace.run_until(Direction::Backward, is_solution, &task).map(|()| (0..at).rfind(is_solved).unwrap_or(0))?,
                6 => {
                    trace.step_over(&task)?;
                    let from = if all[at].queens().is_empty() { last.min(at + 1) } else { at };
                    (from..=last).find(|&index| all[index].queens().len() < all[from].queens().len()).unwrap_or(from)
                }
                _ => {
                    let Some(Step::Place(square) | Step::Reject(square)) = all[target].last_step() else { continue };
                    let path = [&all[target].queens()[..square.row as usize], &[square.column as u8]].concat();
                    prop_assert!(trace.go_to(&path, &task)?);
                    target
                }
            };
            prop_assert_eq!(&trace, &all[at]);
        }
    }
}
