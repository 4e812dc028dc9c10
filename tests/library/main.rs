//! The library and `queens-cli`, through their public interfaces. One test program links faster than many.
#![allow(clippy::unwrap_used)]

mod backtrack;
mod board;
#[path = "../fuzz/calm.rs"]
mod calm;
mod check_cli;
mod checkpoints;
mod cli;
mod codes;
mod count;
mod dailies;
mod deductions;
mod generate;
mod grade;
mod grade_causes;
mod grade_logs;
mod grade_styles;
mod levels;
mod marks;
mod methods;
mod puzzle_commands;
mod read_choice;
mod read_kinds;
mod read_limits;
mod read_long;
mod referee;
mod released;
mod report;
#[cfg(unix)]
mod signals;
mod solve;
mod store;
mod student;
mod symmetric;
mod trace;
mod traits;
mod write;

use std::path::{Path, PathBuf};

use queens::backtrack::Solutions;
use queens::board::{Board, Solution};

fn empty(size: u32) -> Board {
    Board::new(size).unwrap()
}

fn solutions(board: &Board) -> Vec<Solution> {
    Solutions::new(board).unwrap().collect()
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}
