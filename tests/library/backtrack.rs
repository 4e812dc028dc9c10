use proptest::prelude::*;
use queens::backtrack::{Direction, Solutions};
use queens::board::Square;
use queens::task::{Stopped, Task};

use crate::generate::{seeded, sparse_board};
use crate::{empty, solutions};

/// Shares nothing with the library: plain recursion that looks at every queen above.
fn naive(size: i32, columns: &mut Vec<i32>, found: &mut Vec<Vec<u8>>) {
    if columns.len() == size as usize {
        return found.push(columns.iter().map(|&column| column as u8).collect());
    }
    for column in 0..size {
        if columns.iter().rev().zip(1..).all(|(&above, distance)| above != column && (above - column).abs() != distance)
        {
            columns.push(column);
            naive(size, columns, found);
            columns.pop();
        }
    }
}

#[test]
fn the_order_is_that_of_a_naive_solver() {
    for size in 1..=9 {
        let mut expected = Vec::new();
        naive(size, &mut Vec::new(), &mut expected);
        assert_eq!(
            solutions(&empty(size as u32)).iter().map(|found| found.columns().to_vec()).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn the_counts_are_the_published_ones() {
    // OEIS A000170 and A002562.
    let all: Vec<_> = (1..=12).map(|size| solutions(&empty(size))).collect();
    assert_eq!(all.iter().map(Vec::len).collect::<Vec<_>>(), [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]);
    let distinct = all.iter().map(|all| all.iter().filter(|solution| solution.is_distinct()).count());
    assert_eq!(distinct.collect::<Vec<_>>(), [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]);
}

#[test]
fn a_stopped_search_goes_on_where_it_was() {
    let cancelled = Task::new();
    let mut search = Solutions::new(&empty(20)).unwrap();
    let mut stops = 0;
    cancelled.cancel();
    let first = loop {
        match search.step(Direction::Forward, &cancelled) {
            Ok(solution) => break solution,
            Err(Stopped) => stops += 1,
        }
    };
    assert!(stops > 0);
    assert_eq!(first, Solutions::new(&empty(20)).unwrap().next());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_board_has_the_solutions_that_fit_it(board in sparse_board(9)) {
        let fits = |queens: Vec<Square>| {
            board.queens().iter().all(|queen| queens.contains(queen)) && !queens.iter().any(|&queen| board.is_blocked(queen))
        };
        let expected: Vec<_> = solutions(&empty(board.size())).into_iter().filter(|all| fits(all.queens().collect())).collect();
        prop_assert_eq!(solutions(&board), expected);
    }

    #[test]
    fn any_walk_is_an_index_into_the_list(board in sparse_board(8), walk in proptest::collection::vec(any::<bool>(), 0..60)) {
        let all = solutions(&board);
        let mut search = Solutions::new(&board).unwrap();
        let mut index = -1isize;
        for is_forward in walk {
            index = (index + if is_forward { 1 } else { -1 }).clamp(-1, all.len() as isize);
            prop_assert_eq!(if is_forward { search.next() } else { search.previous() }, all.get(index as usize).copied());
        }
    }

    #[test]
    fn seeking_any_solution_finds_its_neighbours(board in sparse_board(8), pick in any::<prop::sample::Index>()) {
        let everything = solutions(&empty(board.size()));
        let matches = solutions(&board);
        prop_assume!(!everything.is_empty());
        let target = pick.get(&everything);
        let mut search = Solutions::new(&board).unwrap();
        search.seek(target);
        prop_assert_eq!(search.clone().next(), matches.iter().find(|&other| other > target).copied());
        prop_assert_eq!(search.previous(), matches.iter().rfind(|&other| other < target).copied());
    }
}
