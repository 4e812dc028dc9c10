//! The standard traits of the library's types.

use std::fmt::{Debug, Display};
use std::iter::FusedIterator;
use std::str::FromStr;

use proptest::prelude::*;
use queens::backtrack::Solutions;
use queens::board::{Board, Line, NotASolution, Solution, Square, Symmetry};
use queens::count::Backend;
use queens::format::ParseBoardError;
use queens::solve::{Level, PuzzleId};
use queens::trace::{Step, Trace};

use crate::generate::{any_board, seeded};
use crate::{empty, solutions};

fn parses_back<T: Display + FromStr + PartialEq + Debug>(values: impl IntoIterator<Item = T>, refused: &[&str]) {
    for value in values {
        assert_eq!(format!(" {value}\n").parse().ok(), Some(value));
    }
    for text in refused.iter().chain(&["", "not one, é"]) {
        assert_eq!(text.parse::<T>().ok(), None, "{text}");
    }
}

#[test]
fn what_displays_is_parsed_back() {
    parses_back([Square::new(0, 7), Square::new(u32::MAX, 1)], &["(1, 2", "(1, -2)", "1", "(1, 2, 3)"]);
    parses_back([1, 4, 10].into_iter().flat_map(|size| solutions(&empty(size))), &["1 2 3 4", "1 3 0 2", "2 4 1", "2"]);
    parses_back(Level::ALL.iter().copied(), &["easy going"]);
    parses_back(Symmetry::ALL, &["turn"]);
    parses_back([Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal], &["rank"]);
    parses_back(Backend::available(), &["mmx"]);
    parses_back::<Step>(Trace::new(4).unwrap(), &["place 1", "solution 1 2", "move 0 0"]);
    parses_back([PuzzleId::new(12, Level::Hard, u64::MAX)], &["Puzzle 8×9, easy, seed 7", "Puzzle 8×8, easy"]);
    parses_back::<Board>(solutions(&empty(6)).into_iter().map(Board::from).chain([empty(8), empty(1001)]), &[]);
    assert!(matches!("2 4 1 3\n3 1 4 2".parse::<Board>(), Err(ParseBoardError::NotOne(2))));
}

#[test]
fn a_board_becomes_a_solution_or_says_why_not() {
    let solution = solutions(&empty(4))[0];
    assert_eq!(Solution::try_from(Board::from(solution)), Ok(solution));
    assert_eq!(Solution::try_from(Board::with_queens(2, [(0, 0), (1, 1)]).unwrap()), Err(NotASolution::Conflict));
    assert_eq!(Solution::try_from(Board::with_queens(2, [(0, 0)]).unwrap()), Err(NotASolution::Unfinished));
    assert!(matches!(Solution::try_from(empty(65)), Err(NotASolution::TooLarge(_))));
}

#[test]
fn the_iterators_stay_at_their_end() {
    fn stays(mut items: impl FusedIterator) -> bool {
        items.by_ref().count() > 0 && items.next().is_none() && items.next().is_none()
    }
    assert!(stays(Solutions::new(&empty(5)).unwrap()));
    assert!(stays(Trace::new(5).unwrap()));
}

#[test]
fn a_random_puzzle_has_a_short_seed() {
    let ids: Vec<PuzzleId> = (0..100).map(|_| PuzzleId::random(9, Level::Medium)).collect();
    assert!(ids.iter().all(|id| id.size == 9 && id.level == Level::Medium && id.seed < 1_000_000));
    assert!(ids.iter().any(|id| *id != ids[0]));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_alternate_display_holds_every_board(board in any_board(12)) {
        prop_assert_eq!(format!("{board:#}").parse::<Board>()?, board);
    }
}
