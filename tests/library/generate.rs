//! Seeded random boards for the property tests.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use queens::board::{Board, Square};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(92), failure_persistence: None, ..Config::default() }
}

fn squares(size: u32, most: u32) -> impl Strategy<Value = Vec<Square>> {
    vec((0..size, 0..size).prop_map(Square::from), 0..=most as usize)
}

/// Any board: conflicts, blocked squares and locked queens included.
pub fn any_board(max_size: u32) -> impl Strategy<Value = Board> {
    (1..=max_size)
        .prop_flat_map(|size| (Just(size), squares(size, size + 1), squares(size, size * 2), 0..4usize, any::<bool>()))
        .prop_map(|(size, queens, blocked, locked, has_blocked)| {
            let board = build(size, &queens, if has_blocked { &blocked } else { &[] });
            let locked = board.queens().iter().copied().take(locked.saturating_sub(2)).collect::<Vec<_>>();
            board.locking(locked).unwrap()
        })
}

/// A board with few enough queens that it often has a solution.
pub fn sparse_board(max_size: u32) -> impl Strategy<Value = Board> {
    (1..=max_size)
        .prop_flat_map(|size| (Just(size), squares(size, size / 3), squares(size, size * size / 2)))
        .prop_map(|(size, queens, blocked)| build(size, &queens, &blocked))
}

fn build(size: u32, queens: &[Square], blocked: &[Square]) -> Board {
    let mut board = Board::new(size).unwrap();
    for &square in queens {
        board.place(square);
    }
    for &square in blocked {
        board.block(square);
    }
    board
}
