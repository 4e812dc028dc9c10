use queens::board::Board;
use queens::methods::{Event, ForwardSearch, Method, Options, RowOrder};

use super::{attacks, lines};
use crate::{empty, solutions};

const ORDERS: [RowOrder; 2] = [RowOrder::FromTheTop, RowOrder::FewestSquares];

/// The recursion as a textbook has it. `open` has each open row, from the top, with its columns.
fn reference(open: &[(usize, Vec<usize>)], is_fewest_first: bool, found: &mut usize, out: &mut Vec<String>) {
    let chosen = if is_fewest_first { open.iter().min_by_key(|(_, columns)| columns.len()) } else { open.first() };
    let Some(&(row, ref columns)) = chosen else {
        *found += 1;
        return out.push(format!("solution {found}"));
    };
    for &column in columns {
        out.push(format!("place {row} {column}"));
        let mut rest = open.to_vec();
        rest.retain(|&(other, _)| other != row);
        for (other, columns) in &mut rest {
            columns.retain(|&other_column| !attacks((row, column), (*other, other_column)));
        }
        match rest.iter().find(|(_, columns)| columns.is_empty()) {
            Some((wiped_out, _)) => out.push(format!("wipeout {wiped_out}")),
            None => reference(&rest, is_fewest_first, found, out),
        }
        out.push(format!("remove {row} {column}"));
    }
}

#[test]
fn every_step_is_that_of_the_plain_recursion() {
    for size in 1..=9 {
        for method in [Method::ForwardChecking, Method::FewestSquaresFirst] {
            let open: Vec<_> = (0..size).map(|row| (row, (0..size).collect())).collect();
            let mut expected = Vec::new();
            reference(&open, method == Method::FewestSquaresFirst, &mut 0, &mut expected);
            assert_eq!(lines(method, &empty(size as u32), Options::default()), expected, "{method} on {size}");
        }
    }
}

#[test]
fn the_counts_are_the_known_ones() {
    use RowOrder::{FewestSquares, FromTheTop};
    for (size, order, placed, wipeouts, to_first) in [
        (4, FromTheTop, 16, 4, 8),
        (4, FewestSquares, 16, 4, 8),
        (6, FromTheTop, 130, 44, 27),
        (6, FewestSquares, 118, 36, 27),
        (8, FromTheTop, 1724, 560, 88),
        (8, FewestSquares, 1360, 292, 75),
    ] {
        let mut search = ForwardSearch::new(&empty(size), order).unwrap();
        search.find(|event| matches!(event, Event::Solution(_))).unwrap();
        assert_eq!(search.counters().placed, to_first);
        search.by_ref().last();
        let counters = search.counters();
        assert_eq!((counters.placed, counters.wipeouts, counters.backtracks), (placed, wipeouts, placed));
    }
}

#[test]
fn both_orders_find_the_solutions_of_backtrack() {
    let expected: Vec<Board> = solutions(&empty(8)).iter().map(|solution| solution.to_board()).collect();
    for order in ORDERS {
        let mut search = ForwardSearch::new(&empty(8), order).unwrap();
        let mut found = Vec::new();
        while search.any(|event| matches!(event, Event::Solution(_))) {
            found.push(Board::with_queens(8, search.queens().iter().copied()).unwrap());
        }
        found.sort_by_key(|board| board.queens().to_vec());
        assert_eq!(found, expected);
    }
}

#[test]
fn stepping_back_passes_through_the_same_moments() {
    for size in [1, 2, 3, 4, 5, 6, 7, 32] {
        for order in ORDERS {
            let mut search = ForwardSearch::new(&empty(size), order).unwrap();
            let mut moments = Vec::new();
            while !search.is_finished() && moments.len() < 2000 {
                moments.push(search.clone());
                search.next().unwrap();
            }
            while let Some(moment) = moments.pop() {
                assert_eq!(search.last_event(), search.back());
                assert_eq!(search, moment);
            }
            assert_eq!(search.back(), None);
        }
    }
}

#[test]
fn a_row_with_a_queen_or_off_the_board_has_no_squares() {
    let mut search = ForwardSearch::new(&empty(4), RowOrder::FromTheTop).unwrap();
    search.next();
    assert_eq!([0, 1, 4, u32::MAX].map(|row| search.remaining(row).count()), [0, 2, 0, 0]);
}
