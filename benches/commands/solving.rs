//! Finishing boards, making puzzles, and hints.

use std::time::{Duration, Instant};

use queens::board::{Board, Square};
use queens::format::{self, Form};
use queens::solve::{self, Advice, Deduction, Level, Solver};
use queens::task::Task;

use crate::measure::{Run, Unit, cli, median, met, once, scratch};
use crate::suite::{Problem, Suite};

pub fn run(unit: Unit, suites: &[Suite]) {
    let million = median(&mut cli("solve -n 1000000 --seed 5 --threads 1"));
    unit.report("solve 1,000,000", million, Some(0.3));
    println!("    target 100 MB: {}", met(million.megabytes < 100.0));

    let puzzles = (0..50).map(|seed| once(&mut cli(&format!("puzzle -n 12 --level hard --seed {seed}"))));
    unit.report("slowest of 50 hard 12×12 puzzles", slowest(puzzles.inspect(assert_done)), Some(0.2));
    hints(unit, 12, 50, 0.05);
    hints(unit, 32, 10, 0.5);

    let mut random = fastrand::Rng::with_seed(92);
    let boards = (20..=64).flat_map(|size| (0..=size / 3).map(move |queens| (size, queens)));
    let runs: Vec<Run> = boards.map(|(size, queens)| once(&mut solve(&scattered(size, queens, &mut random)))).collect();
    assert!(runs.iter().all(|run| matches!(run.status, Some(0 | 1))));
    unit.report(&format!("slowest of {} random boards", runs.len()), slowest(runs), Some(0.05));

    for suite in suites {
        published_boards(unit, suite);
    }
    unit.report("solve 1,000,000 with a tenth fixed", median(&mut solve(&tenth_of_a_million())), Some(1.0));
}

/// Follows the hints through hard puzzles. Before each queen it also asks with a wrong queen and with a wrong mark.
fn hints(unit: Unit, size: u32, puzzles: u64, target: f64) {
    let task = Task::new();
    let mut slowest = Duration::ZERO;
    let mut advise = |board: &Board, marks: &[Square]| {
        let started = Instant::now();
        let advice = solve::advise(board, marks, &task).expect("nothing stops the task");
        slowest = slowest.max(started.elapsed());
        advice
    };
    for seed in 0..puzzles {
        let mut board = solve::puzzle(size, Level::Hard, seed, &task).expect("the size has hard puzzles");
        let mut marks = Vec::new();
        while let Advice::Deduce(steps) = advise(&board, &marks) {
            let before = board.clone();
            let mut crossed = Vec::new();
            for step in steps {
                match step {
                    Deduction::Place(forced) => {
                        assert!(matches!(advise(&board, &[forced.square]), Advice::Unmark(_)));
                        board.place(forced.square);
                    }
                    Deduction::Cross(squares, _) => crossed.extend(squares),
                    _ => unreachable!("there are two kinds of deduction"),
                }
            }
            if let Some(&wrong) = crossed.last() {
                let mut mistaken = before;
                mistaken.place(wrong);
                assert!(matches!(advise(&mistaken, &marks), Advice::Plain(_)));
            }
            marks.extend(crossed);
        }
        assert!(board.is_solution());
    }
    let name = format!("slowest hint in {puzzles} hard {size}×{size} puzzles");
    let units = unit.of(slowest);
    println!("{name:<52} {slowest:>9.2?} {units:>8.4} U  wall time  target {target} U: {}", met(units <= target));
}

fn assert_done(run: &Run) {
    assert_eq!(run.status, Some(0));
}

fn slowest(runs: impl IntoIterator<Item = Run>) -> Run {
    runs.into_iter().max_by_key(|run| run.cpu).expect("there are runs")
}

fn solve(board: &Board) -> std::process::Command {
    let file = scratch("board.ron");
    std::fs::write(&file, format::to_text(board, Form::Ron).expect("RON holds any board")).expect("a scratch file");
    let mut command = cli("solve --threads 1");
    command.arg(file);
    command
}

/// A board with so many queens on random squares, none attacking another.
fn scattered(size: u32, queens: u32, random: &mut fastrand::Rng) -> Board {
    let mut board = Board::new(size).expect("a valid size");
    while board.queens().len() < queens as usize {
        let square = Square::new(random.u32(..size), random.u32(..size));
        if !board.queens().iter().any(|queen| queen.attacks(square)) {
            board.place(square);
        }
    }
    board
}

fn tenth_of_a_million() -> Board {
    let empty = Board::new(1_000_000).expect("a valid size");
    let solution = Solver::new(&empty).seed(1).run(&Task::new()).ok().flatten().expect("an empty board has solutions");
    Board::with_queens(empty.size(), solution.queens().iter().copied().step_by(10)).expect("these are on the board")
}

fn published_boards(unit: Unit, suite: &Suite) {
    let solve = |board: &Problem| {
        let run = once(&mut board.solve());
        assert_eq!(run.status, Some(i32::from(!board.is_solvable)), "the verdict of {:?}", board.solve());
        run
    };
    let runs: Vec<Run> = suite.boards.iter().map(solve).collect();
    let hardest = slowest(runs.iter().copied());
    let all = Run { cpu: runs.iter().map(|run| run.cpu).sum(), ..hardest };
    unit.report(&format!("{}, every verdict right", suite.name), all, None);
    unit.report("    the slowest", hardest, None);
}
