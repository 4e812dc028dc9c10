use std::num::NonZeroUsize;
use std::time::Duration;

use proptest::prelude::*;
use queens::board::{Board, Notation, Solution, Square};
use queens::count::Count;
use queens::format::{Form, to_text};
use queens::solve::{Hint, Level, PuzzleError, Solver, hint, puzzle};
use queens::task::{Stopped, Task};

use crate::generate::{any_board, seeded, sparse_board};
use crate::levels::level_of;
use crate::{empty, solutions};

fn solve(board: &Board) -> Option<Board> {
    let finished = Solver::new(board).run(&Task::new()).unwrap()?;
    assert!(finished.is_solution() && finished.blocked() == board.blocked());
    assert!(board.queens().iter().all(|&queen| finished.has_queen(queen)));
    Some(finished)
}

#[test]
fn two_queens_have_their_one_completion() {
    let board = Board::with_queens(8, [(0, 1), (1, 3)]).unwrap();
    assert_eq!(Solution::from_board(&solve(&board).unwrap()).unwrap().to_string(), "2 4 6 8 3 1 7 5");
    assert_eq!(solutions(&board).len(), 1);
}

#[test]
fn every_empty_board_from_four_has_a_solution() {
    for size in (1..=130).chain([1000, 2001, 50_000]) {
        assert_eq!(solve(&empty(size)).is_some(), !matches!(size, 2 | 3), "{size}");
    }
}

#[test]
fn a_large_board_keeps_its_queens_however_many() {
    let finished = Solver::new(&empty(3000)).seed(7).run(&Task::new()).unwrap().unwrap();
    for open_every in [2, 10, 40, 100, 1000] {
        let kept = finished.queens().iter().copied().filter(|queen| queen.row % open_every != 0);
        assert!(solve(&Board::with_queens(3000, kept).unwrap()).is_some());
    }
}

#[test]
fn dead_boards_that_search_alone_would_never_settle_are_proved_dead() {
    let inner = solve(&empty(21)).unwrap();
    let centred = inner.queens().iter().map(|queen| (queen.row + 21, queen.column + 21));
    assert_eq!(solve(&Board::with_queens(63, centred).unwrap()), None);
    for size in [40, 100, 2500] {
        assert_eq!(solve(&empty(size).blocking((0..size).map(|row| (row, 7))).unwrap()), None);
    }
    // Three rows with two columns between them.
    assert_eq!(
        solve(
            &empty(100)
                .blocking([10, 40, 80].into_iter().flat_map(|row| (2..100).map(move |column| (row, column))))
                .unwrap()
        ),
        None
    );
}

/// Boards at the edge between solvable and not, large enough to outlast the restarts.
#[test]
fn hard_boards_get_one_verdict_on_any_number_of_threads() {
    let mut verdicts = Vec::new();
    for seed in 0..8 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut squares: Vec<(u32, u32)> = (0..44).flat_map(|row| (0..44).map(move |column| (row, column))).collect();
        squares.sort_by_cached_key(|_| dice.u64(..));
        let board = empty(44).blocking(squares.split_off(44 * 7 + 6)).unwrap();
        let run = |threads| Solver::new(&board).threads(NonZeroUsize::new(threads).unwrap()).run(&Task::new()).unwrap();
        assert_eq!(run(1), run(1));
        verdicts.push(run(1).is_some());
        assert_eq!(run(3).is_some(), verdicts[seed as usize]);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn running_out_of_time_is_not_a_verdict() {
    for size in [30, 100_000] {
        assert_eq!(Solver::new(&empty(size)).run(&Task::new().limited_to(Duration::ZERO)), Err(Stopped));
    }
}

#[test]
fn a_hint_gives_its_reason() {
    let explain = |queens: &[(u32, u32)], size| {
        hint(&Board::with_queens(size, queens.to_vec()).unwrap(), &Task::new()).unwrap().explain(Notation::Chess, size)
    };
    assert_eq!(explain(&[(0, 1)], 4), "d3 is the only safe square in row 3.");
    assert_eq!(explain(&[(0, 0)], 4), "Take back the queen on a4.");
    assert_eq!(explain(&[(0, 0), (1, 2)], 4), "Take back the queens on a4 and c3.");
    assert!(explain(&[(0, 1), (1, 3)], 8).contains("leads to a dead end"));
    assert!(explain(&[], 3).contains("no solution"));
}

#[test]
fn every_puzzle_has_one_solution_and_its_level() {
    for (size, seed) in (4..=14).flat_map(|size| (0..3).map(move |seed| (size, seed))).chain([(20, 0), (32, 0)]) {
        for &level in Level::ALL {
            let board = match puzzle(size, level, seed, &Task::new()) {
                Err(PuzzleError::NoSuchLevel(4, Level::Hard)) => continue,
                other => other.unwrap(),
            };
            assert_eq!(Count::of(&board).run(&Task::new()).unwrap(), 1, "{size} {level} {seed}");
            assert_eq!((Level::of(&board), board.locked()), (Some(level), board.queens()));
            assert_eq!(level_of(&board), Some(level), "{size} {seed}");
            assert!(2 * board.queens().len() <= size as usize);
        }
    }
    assert_eq!(
        [3, 33].map(|size| puzzle(size, Level::Easy, 0, &Task::new())),
        [3, 33].map(|size| Err(PuzzleError::Size(size)))
    );
}

#[test]
fn no_four_by_four_board_is_hard() {
    // A given queen only takes squares away, so blocked squares alone cover every case.
    for blocked in 0..=u16::MAX {
        let squares = (0..16).filter(|bit| blocked >> bit & 1 == 1).map(|bit| Square::new(bit / 4, bit % 4));
        assert_ne!(Level::of(&empty(4).blocking(squares).unwrap()), Some(Level::Hard));
    }
}

#[test]
fn a_seed_gives_the_same_result_on_every_platform() {
    let grid = to_text(&puzzle(8, Level::Hard, 1, &Task::new()).unwrap(), Form::Grid).unwrap();
    assert_eq!(grid.replace('\n', "/"), ".....*../......../......Q./...*..../..*...../.......Q/......../*...*.../");
    let solved = Solver::new(&empty(70)).seed(5).run(&Task::new()).unwrap().unwrap();
    assert!(to_text(&solved, Form::List).unwrap().starts_with("9 56 41 22 44 57 52 1 26 2 51 "));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn verdicts_agree_with_backtrack(board in prop_oneof![sparse_board(12), any_board(9)]) {
        let mut search = queens::backtrack::Solutions::new(&board).unwrap();
        prop_assert_eq!(solve(&board).is_some(), search.next().is_some());
    }

    #[test]
    fn levels_agree_with_their_definition(board in sparse_board(9)) {
        prop_assert_eq!(Level::of(&board), if board.has_conflict() { None } else { level_of(&board) });
    }

    #[test]
    fn following_hints_ends_in_a_solution(mut board in prop_oneof![sparse_board(10), any_board(10)]) {
        let given = Board::with_queens(board.size(), board.locked().to_vec()).unwrap().blocking(board.blocked().to_vec()).unwrap();
        for step in 0..=board.size() + 1 {
            match hint(&board, &Task::new()).unwrap() {
                Hint::Place(square, _) => prop_assert!(board.place(square)),
                Hint::TakeBack(queens) => {
                    prop_assert!(step == 0 && !queens.is_empty() && !queens.iter().any(|&queen| board.is_locked(queen)));
                    for queen in queens {
                        board.clear(queen);
                    }
                }
                _ => break,
            }
        }
        prop_assert_eq!(board.is_solution(), !solutions(&given).is_empty());
    }
}
