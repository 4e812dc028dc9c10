use proptest::prelude::*;
use queens::board::{Board, BoardError, Line, Notation, Square, Symmetry};

use crate::generate::{any_board, seeded};
use crate::{empty, solutions};

#[test]
fn eight_queens_have_twelve_families_and_one_has_four_members() {
    let distinct: Vec<_> = solutions(&empty(8)).into_iter().filter(|solution| solution.is_distinct()).collect();
    assert_eq!(distinct.len(), 12);
    let small: Vec<_> = distinct.iter().filter(|solution| solution.family().len() != 8).collect();
    assert_eq!((small.len(), small[0].to_string(), small[0].family().len()), (1, "3 5 2 8 1 7 4 6".to_owned(), 4));
}

#[test]
fn bad_squares_are_refused_by_name() {
    let square = Square::new(1, 2);
    assert_eq!(Board::new(0), Err(BoardError::Size(0)));
    assert_eq!(Board::new(10_000_001), Err(BoardError::Size(10_000_001)));
    assert_eq!(Board::with_queens(2, [square]), Err(BoardError::OffBoard(square, 2)));
    assert_eq!(Board::with_queens(3, [square, square]), Err(BoardError::RepeatedQueen(square)));
    assert_eq!(Board::with_queens(3, [square]).unwrap().blocking([square]), Err(BoardError::QueenOnBlocked(square)));
    assert_eq!(empty(3).locking([square]), Err(BoardError::LockedWithoutQueen(square)));
}

#[test]
fn a_blocked_square_does_not_stop_an_attack() {
    let board = Board::with_queens(3, [(0, 0), (2, 2)]).unwrap().blocking([(1, 1)]).unwrap();
    assert_eq!(board.conflicts().iter().map(|conflict| conflict.line).collect::<Vec<_>>(), [Line::Diagonal]);
}

#[test]
fn files_go_on_after_z() {
    let names = [25, 26, 27, 701, 702].map(|column| Notation::Chess.square(Square::new(999, column), 1000));
    assert_eq!(names, ["z1", "aa1", "ab1", "zz1", "aaa1"]);
}

#[test]
fn a_quarter_turn_is_clockwise() {
    let turned = Board::with_queens(4, [(0, 1)]).unwrap().transformed(Symmetry::QuarterTurn);
    assert_eq!(turned.queens(), [Square::new(1, 3)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn conflicts_are_the_pairs_that_see_each_other(board in any_board(70)) {
        let queens = board.queens();
        let mut expected = Vec::new();
        for (index, &first) in queens.iter().enumerate() {
            for line in [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal] {
                let nearest = queens[index + 1..].iter().find(|&&other| first.line_to(other) == Some(line));
                expected.extend(nearest.map(|&second| (first, second, line)));
            }
        }
        expected.sort();
        prop_assert_eq!(board.conflicts().iter().map(|c| (c.first, c.second, c.line)).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_symmetries_form_a_group_that_keeps_conflicts(board in any_board(12), first in 0..8usize, second in 0..8usize) {
        let image = board.transformed(Symmetry::ALL[first]);
        prop_assert_eq!(image.conflicts().len(), board.conflicts().len());
        prop_assert!(Symmetry::ALL.iter().any(|&back| image.transformed(back) == board));
        let twice = image.transformed(Symmetry::ALL[second]);
        prop_assert!(Symmetry::ALL.iter().any(|&once| board.transformed(once) == twice));
    }
}

#[test]
fn a_few_queens_on_a_vast_board_conflict_as_on_a_small_one() {
    let queens = [(0, 0), (0, 5), (2, 2), (3, 2), (4, 4), (4, 1), (7, 6)];
    let [small, vast] = [8, Board::MAX_SIZE].map(|size| Board::with_queens(size, queens).unwrap());
    assert!(vast.has_conflict() && small.conflicts().len() > 4);
    assert_eq!(vast.conflicts(), small.conflicts());
}
