//! The methods, against plain reference implementations that share no code with them.

mod cli;
mod forward;
mod local;

use queens::board::Board;
use queens::methods::{Method, Options};

fn lines(method: Method, start: &Board, options: Options) -> Vec<String> {
    method.events(start, options).unwrap().map(|event| event.to_string()).collect()
}

fn attacks((row, column): (usize, usize), (other_row, other_column): (usize, usize)) -> bool {
    column == other_column || row.abs_diff(other_row) == column.abs_diff(other_column)
}
