//! Listing the solutions that a half turn leaves unchanged.

use queens::board::{Solution, Symmetry};
use queens::format::{Form, Listing, Writer};
use queens::task::Task;

use crate::empty;

fn listed(listing: Listing) -> Vec<Solution> {
    let mut text = Vec::new();
    listing.symmetric(true).write(Writer::set(&mut text, Form::List), &Task::new()).unwrap();
    String::from_utf8(text).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn they_are_as_many_as_published_and_in_order() {
    // OEIS A032522 and A033148.
    for (size, by_half_turn, by_quarter_turn) in
        [(1, 1, 1), (3, 0, 0), (8, 4, 0), (12, 80, 8), (13, 136, 8), (16, 3000, 64)]
    {
        let found = listed(Listing::of(&empty(size)));
        let unchanged = |turn| found.iter().filter(|solution| solution.transformed(turn) == **solution).count();
        assert_eq!(found.len(), by_half_turn);
        assert_eq!(unchanged(Symmetry::HalfTurn), by_half_turn);
        assert_eq!(unchanged(Symmetry::QuarterTurn), by_quarter_turn);
        assert!(found.is_sorted_by(|first, second| first < second));
    }
}
