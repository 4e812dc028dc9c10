//! What the complete methods cost on one board, all in one unit: queens placed.

use crate::backtrack::Solutions;
use crate::board::Board;
use crate::methods::{Event, Method, Options};
use crate::task::{Stopped, Task};

/// Up to this size all the searches together take about a second.
pub const MAX_COSTED_SIZE: u32 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placed {
    /// `None` on a board with no solution.
    pub to_first: Option<u128>,
    pub in_all: u128,
}

pub struct MethodCosts {
    /// Brute force, which tests only full boards: with any column in each row, and with no column twice.
    pub any_columns: Placed,
    pub distinct_columns: Placed,
    pub methods: Vec<(Method, Placed)>,
    /// By backtracking that tries every square.
    pub squares_tried: u128,
}

impl MethodCosts {
    pub fn of(size: u32, task: &Task) -> Result<Self, Stopped> {
        let board = Board::new(size).expect("the tab's sizes are valid");
        let mut methods = Vec::new();
        let mut squares_tried = 0;
        for &method in Method::ALL.iter().filter(|method| method.is_complete()) {
            let mut placed = Placed::default();
            for event in method.events(&board, Options::default()).expect("the board is small and empty") {
                match event {
                    Event::Place(_) => placed.in_all += 1,
                    Event::Solution(1) => placed.to_first = Some(placed.in_all),
                    // They come often enough for a quick stop.
                    Event::Solution(_) => task.check()?,
                    _ => {}
                }
                if method == Method::Backtracking && matches!(event, Event::Place(_) | Event::Reject(_)) {
                    squares_tried += 1;
                }
            }
            methods.push((method, placed));
        }
        let first = Solutions::new(&board).expect("the board is small").next();
        let first = first.as_ref().map(|solution| solution.columns());
        let any_columns = brute_force(size, first, false);
        let distinct_columns = brute_force(size, first, true);
        Ok(Self { any_columns, distinct_columns, methods, squares_tried })
    }
}

/// Adds up the nodes of each level of the tree: all of them, and those up to the `first` solution's.
fn brute_force(size: u32, first: Option<&[u8]>, has_distinct_columns: bool) -> Placed {
    let mut nodes = 1;
    let mut nodes_before = 0;
    let mut in_all = 0;
    let mut to_first = 0;
    for row in 0..size as usize {
        let choices = u128::from(size) - if has_distinct_columns { row as u128 } else { 0 };
        nodes *= choices;
        in_all += nodes;
        if let Some(columns) = first {
            let is_choice = |column: &u8| !has_distinct_columns || !columns[..row].contains(column);
            nodes_before = nodes_before * choices + (0..columns[row]).filter(is_choice).count() as u128;
            to_first += nodes_before + 1;
        }
    }
    Placed { to_first: first.map(|_| to_first), in_all }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn try_everything(size: u32, queens: &mut Vec<u32>, has_distinct_columns: bool, placed: &mut Placed) {
        if queens.len() == size as usize {
            if Board::with_queens(size, (0..).zip(queens.iter().copied())).is_ok_and(|board| board.is_solution()) {
                placed.to_first.get_or_insert(placed.in_all);
            }
            return;
        }
        for column in 0..size {
            if !has_distinct_columns || !queens.contains(&column) {
                placed.in_all += 1;
                queens.push(column);
                try_everything(size, queens, has_distinct_columns, placed);
                queens.pop();
            }
        }
    }

    #[test]
    fn brute_force_costs_what_running_it_does() -> Result<(), Stopped> {
        for size in 1..=6 {
            let costs = MethodCosts::of(size, &Task::new())?;
            for (stated, has_distinct_columns) in [(costs.any_columns, false), (costs.distinct_columns, true)] {
                let mut placed = Placed::default();
                try_everything(size, &mut Vec::new(), has_distinct_columns, &mut placed);
                assert_eq!(stated, placed, "{size}×{size}");
            }
        }
        Ok(())
    }
}
