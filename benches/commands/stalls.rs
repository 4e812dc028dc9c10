//! Boards that the solver settles at once, and on which backtracking or counting could go on for hours.

use queens::board::{Board, Square};
use queens::format::{self, Form};

use crate::measure::{Unit, cli, once, scratch};

const TARGET: f64 = 0.1;

pub fn run(unit: Unit) {
    let time = |name: &str, words: &str, board: Board| {
        let path = scratch("stall.ron");
        std::fs::write(&path, format::to_text(&board, Form::Ron).expect("RON holds any board"))
            .expect("a scratch file");
        // A board with no solution gives the status 1.
        let mut runs = [(); 3].map(|()| once(cli(words).arg(&path)));
        assert!(runs.iter().all(|run| matches!(run.status, Some(0 | 1))), "{name}");
        runs.sort_by_key(|run| run.cpu);
        unit.report(name, runs[1], Some(TARGET));
    };
    let first = "list --limit 1";
    time("first of 18×18, last column open at the top", first, blocking(18, |at| at.column == 17 && at.row > 0));
    time("first of 18×18, last column blocked", first, blocking(18, |at| at.column == 17));
    time("count 20×20, three columns in two rows", "count", blocking(20, |at| at.column >= 17 && at.row > 1));

    time("first of 21×21, a corner blocked", first, blocking(21, |at| at.row + at.column > 30));
    time("count 22×22, a corner blocked", "count", blocking(22, |at| at.row + at.column > 31));

    // The worst kind that a random search has found: the earlier squares fail for reasons that are hard to prove.
    let mut random = fastrand::Rng::with_seed(92);
    for size in [20, 24, 28] {
        let [sums, differences] = [(); 2].map(|()| random.choose_multiple(0..2 * size - 1, size as usize / 4));
        let is_blocked =
            |at: Square| sums.contains(&(at.row + at.column)) || differences.contains(&(at.row + size - 1 - at.column));
        time(&format!("first of {size}×{size} with blocked diagonals"), first, blocking(size, is_blocked));
    }
}

fn blocking(size: u32, is_blocked: impl Fn(Square) -> bool) -> Board {
    let squares = (0..size * size).map(|index| Square::new(index / size, index % size));
    Board::new(size)
        .and_then(|board| board.blocking(squares.filter(|&square| is_blocked(square))))
        .expect("they are on it")
}
