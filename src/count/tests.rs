//! The kernel against `backtrack`, with the choices that the public interface makes by itself forced each way.

use super::split::Capacity;
use super::*;
use crate::backtrack::Solutions;
use crate::board::Square;

/// Small enough that every list and part is worked through in pieces.
const CRAMPED: Capacity = Capacity { placements: 5, counters: 500, tails: 300 };

fn forced(board: &Board, scheme: Scheme, backend: Backend, capacity: Capacity) -> u128 {
    let open = OpenRows::new(&board.open_columns());
    let plans = [Plan::new(open.clone(), scheme, Shard::WHOLE), Plan::unrecorded(open, scheme)];
    let [recorded, unrecorded] = plans.map(|plan| {
        let plan = plan.unwrap();
        let mut worker = plan.worker(backend, capacity);
        (0..plan.len()).map(|part| worker(part, &Task::new()).unwrap()).sum::<u128>()
    });
    assert_eq!(recorded, unrecorded, "{board:?}");
    recorded
}

fn random_board(dice: &mut fastrand::Rng) -> Board {
    let size = dice.u32(1..=12);
    let mut board = Board::new(size).unwrap();
    let queens = dice.u32(0..=size / 4);
    let blocked = dice.u32(0..=size * size / 3);
    for index in 0..queens + blocked {
        let square = Square::new(dice.u32(..size), dice.u32(..size));
        if index < queens {
            board.place(square);
        } else {
            board.block(square);
        }
    }
    board
}

#[test]
fn every_back_end_and_scheme_agrees_with_backtrack_on_random_boards() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut solvable = 0;
    for _ in 0..150 {
        let board = random_board(&mut dice);
        let expected = Solutions::new(&board).unwrap().count() as u128;
        solvable += u32::from(expected > 0);
        assert_eq!(forced(&board, Scheme::TightestRow, Backend::PORTABLE, CRAMPED), expected, "{board:?}");
        for backend in Backend::available() {
            for capacity in [Capacity::DEFAULT, CRAMPED] {
                assert_eq!(forced(&board, Scheme::ColourSplit, backend, capacity), expected, "{backend} {board:?}");
            }
        }
    }
    assert!(solvable > 50, "only {solvable} boards had a solution");
}

#[test]
fn boards_that_are_their_own_mirror_image_agree_with_backtrack() {
    let mut dice = fastrand::Rng::with_seed(2);
    let mut solvable = 0;
    for _ in 0..120 {
        let size = dice.u32(2..=12);
        let mut board = Board::new(size).unwrap();
        if size % 2 == 1 && dice.bool() {
            board.place(Square::new(dice.u32(..size), size / 2));
        }
        for _ in 0..dice.u32(1..=size * size / 8 + 1) {
            let (row, column) = (dice.u32(..size), dice.u32(..size));
            board.block(Square::new(row, column));
            board.block(Square::new(row, size - 1 - column));
        }
        let expected = Solutions::new(&board).unwrap().count() as u128;
        solvable += u32::from(expected > 0);
        for capacity in [Capacity::DEFAULT, CRAMPED] {
            assert_eq!(forced(&board, Scheme::ColourSplit, Backend::default(), capacity), expected, "{board:?}");
        }
    }
    assert!(solvable > 40, "only {solvable} boards had a solution");
}

#[test]
fn the_symmetry_weights_are_right_for_every_small_size() {
    for (size, backend) in
        (1..=13).flat_map(|size| Backend::available().into_iter().map(move |backend| (size, backend)))
    {
        for capacity in [Capacity::DEFAULT, CRAMPED] {
            let count = forced(&Board::new(size).unwrap(), Scheme::ColourSplit, backend, capacity);
            assert_eq!(count, published(size).unwrap().all, "{size} on {backend}");
        }
    }
}

#[test]
fn the_widest_boards_use_every_bit_of_a_lane() {
    for size in [31, 32] {
        let solution = crate::solve::Solver::new(&Board::new(size).unwrap()).run(&Task::new()).unwrap().unwrap();
        // The outer rows stay open, so the corner diagonals are in play.
        let board = Board::with_queens(size, solution.queens()[7..size as usize - 7].to_vec()).unwrap();
        let expected = Solutions::new(&board).unwrap().count() as u128;
        for backend in Backend::available() {
            assert_eq!(forced(&board, Scheme::ColourSplit, backend, Capacity::DEFAULT), expected);
        }
    }
}
