use std::num::NonZeroUsize;

use proptest::prelude::*;
use queens::board::{Board, Square};
use queens::count::{self, Backend, Count, CountError, HeatMap, Numbering, Shard};
use queens::task::Task;

use crate::generate::{seeded, sparse_board};
use crate::{empty, solutions};

#[test]
fn a_large_board_that_is_plainly_dead_is_not_searched() {
    // Three columns cannot share two rows. Any way of counting would take hours to find that out.
    let blocked =
        (0..24).filter(|row| ![11, 12].contains(row)).flat_map(|row| (21..24).map(move |column| (row, column)));
    let board = empty(24).blocking(blocked).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let count = Count::of(&board);
    for count in [count.clone().distinct(true), count.clone().checkpoint(folder.path().join("dead.ron")), count] {
        assert_eq!(count.run(&Task::new()).unwrap(), 0);
    }
}

#[test]
fn every_back_end_gives_the_published_counts() {
    for (size, backend) in
        (1..=14).flat_map(|size| Backend::available().into_iter().map(move |backend| (size, backend)))
    {
        let board = empty(size);
        let published = count::published(size).unwrap();
        let counts = [false, true]
            .map(|distinct| Count::of(&board).backend(backend).distinct(distinct).run(&Task::new()).unwrap());
        assert_eq!(counts, [published.all, published.distinct], "{size} on {backend}");
    }
}

#[test]
fn shards_add_up_and_do_not_depend_on_the_machine() {
    let crowded = Board::with_queens(13, [(0, 3), (5, 6), (9, 0)]).unwrap();
    for board in [empty(1), empty(6), empty(12), empty(13), crowded] {
        let share = |number, backend, threads| {
            let count = Count::of(&board).shard(Shard::new(number, 3).unwrap()).backend(backend);
            count.threads(NonZeroUsize::new(threads).unwrap()).run(&Task::new()).unwrap()
        };
        let shares = [1, 2, 3].map(|number| share(number, Backend::PORTABLE, 1));
        assert_eq!(shares, [1, 2, 3].map(|number| share(number, Backend::default(), 3)));
        assert_eq!(shares.iter().sum::<u128>(), solutions(&board).len() as u128);
    }
}

/// These are large enough for a counter of the tally to fill up. The values are those of the first release.
#[test]
fn a_shard_of_a_large_board_keeps_its_value() {
    for (size, shard, expected) in
        [(17, "5/64", 3_467_152), (20, "200/400", 126_353_248), (21, "1500/4000", 10_386_396)]
    {
        let board = empty(size);
        assert_eq!(Count::of(&board).shard(shard.parse().unwrap()).run(&Task::new()).unwrap(), expected);
    }
}

#[test]
fn limits_and_cancelling_are_errors() {
    let cancelled = Task::new();
    cancelled.cancel();
    let run = |board: Board, distinct| Count::of(&board).distinct(distinct).run(&cancelled).unwrap_err();
    assert!(run(empty(29), false).to_string().contains("28×28"));
    assert!(run(Board::with_queens(65, [(0, 0)]).unwrap(), false).to_string().contains("64×64"));
    let pinned = Board::with_queens(8, [(0, 0)]).unwrap();
    let sharded = Count::of(&pinned).distinct(true).shard("1/2".parse().unwrap());
    assert!(matches!(sharded.run(&cancelled), Err(CountError::NotEmpty)));
    assert!(matches!(run(empty(20), false), CountError::Stopped(_)));
}

#[test]
fn a_crowded_board_of_64_is_counted() {
    let finished = queens::solve::Solver::new(&empty(64)).run(&Task::new()).unwrap().unwrap();
    let board = Board::with_queens(64, finished.queens()[..44].to_vec()).unwrap();
    assert_eq!(Count::of(&board).run(&Task::new()).unwrap(), solutions(&board).len() as u128);
}

fn assert_numbers(mut numbering: Numbering, all: &[queens::board::Solution], every: usize) {
    let task = Task::new();
    assert_eq!(numbering.total(&task), Ok(all.len() as u128));
    for (number, solution) in (1..).zip(all).step_by(every) {
        assert_eq!(numbering.solution(number, &task), Ok(Some(*solution)));
        assert_eq!(numbering.number_of(solution, &task), Ok(Some(number)));
    }
    assert_eq!([0, all.len() as u128 + 1].map(|number| numbering.solution(number, &task)), [Ok(None), Ok(None)]);
}

#[test]
fn numbers_are_places_in_depth_first_order() {
    for (size, every) in [(1, 1), (2, 1), (5, 1), (8, 1), (9, 7), (13, 2999)] {
        let board = empty(size);
        let all = solutions(&empty(size));
        assert_numbers(Numbering::new(&board).unwrap(), &all, every);
        let distinct: Vec<_> = all.into_iter().filter(|solution| solution.is_distinct()).collect();
        assert_numbers(Numbering::distinct(&board).unwrap(), &distinct, every);
    }
}

#[test]
fn a_first_question_and_a_later_one_get_the_same_answer() {
    for board in [empty(13), empty(14), empty(14).blocking([(0, 2), (5, 5)]).unwrap()] {
        let all = solutions(&board);
        let middle = all.len() / 2;
        let mut used = Numbering::new(&board).unwrap();
        for index in (0..all.len()).step_by(all.len() / 11).chain([middle - 1, middle, all.len() - 1]) {
            let number = index as u128 + 1;
            for numbering in [&mut Numbering::new(&board).unwrap(), &mut used] {
                assert_eq!(numbering.solution(number, &Task::new()), Ok(Some(all[index])));
            }
            for numbering in [&mut Numbering::new(&board).unwrap(), &mut used] {
                assert_eq!(numbering.number_of(&all[index], &Task::new()), Ok(Some(number)));
            }
        }
    }
}

#[test]
fn a_wrong_guess_at_the_border_of_a_subtree_is_put_right() {
    let board = empty(14);
    let all = solutions(&board);
    let borders = (1..all.len() / 2).filter(|&index| all[index - 1].columns()[0] != all[index].columns()[0]);
    for index in borders.flat_map(|index| [index - 1, index]) {
        let found = Numbering::new(&board).unwrap().solution(index as u128 + 1, &Task::new());
        assert_eq!(found, Ok(Some(all[index])));
    }
}

fn assert_heat(map: HeatMap, all: &[queens::board::Solution], size: u32) {
    for square in (0..size).flat_map(|row| (0..size).map(move |column| Square::new(row, column))) {
        let through = all.iter().filter(|solution| u32::from(solution.columns()[square.row as usize]) == square.column);
        assert_eq!(map.through(square), through.count() as u128, "{square}");
    }
}

#[test]
fn a_heat_map_counts_the_solutions_through_each_square() {
    assert_eq!(HeatMap::of(&empty(8), &Task::new()).unwrap().through(Square::new(0, 0)), 4);
    for board in [empty(3), empty(11), empty(12).blocking([(0, 1)]).unwrap()] {
        let mut all = solutions(&board);
        assert_heat(HeatMap::of(&board, &Task::new()).unwrap(), &all, board.size());
        all.retain(|solution| solution.is_distinct());
        assert_heat(HeatMap::of_distinct(&board, &Task::new()).unwrap(), &all, board.size());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_board_is_numbered_like_its_list(board in sparse_board(10)) {
        let mut all = solutions(&board);
        assert_numbers(Numbering::new(&board).unwrap(), &all, 5);
        all.retain(|solution| solution.is_distinct());
        assert_numbers(Numbering::distinct(&board).unwrap(), &all, 3);
    }
}
