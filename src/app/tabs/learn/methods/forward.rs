//! Forward checking, with the rows from the top or with the fewest squares first.

use std::cmp::Ordering;

use super::lesson::walk;
use super::{Branch, DisplayOptions, Lesson, StepKind, Version, branch};
use crate::app::tabs::learn::code::{Language, Program, Variable, sources};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::{Line, Notation, Square, low_bits, ones};
use crate::methods::forward::Domains;
use crate::methods::{Event, ForwardSearch, Method, RowOrder};
use crate::scene::Mark;
use crate::task::{Stopped, Task};
use crate::words::counted;

/// What the programs have in `queens` for a row with none.
const OPEN: i64 = -1;

fn branch_of(search: &ForwardSearch) -> Branch {
    Branch {
        size: search.size(),
        order: search.order(),
        checks_forward: true,
        queens: search.queens().to_vec(),
        event: search.last_event(),
        tested: None,
        solutions: search.counters().solutions,
        is_over: search.is_finished(),
    }
}

impl Lesson for ForwardSearch {
    fn method(&self) -> Method {
        if self.order() == RowOrder::FromTheTop { Method::ForwardChecking } else { Method::FewestSquaresFirst }
    }

    fn size(&self) -> u32 {
        self.size()
    }

    fn steps(&self) -> u128 {
        self.counters().steps()
    }

    fn event(&self) -> Option<Event> {
        self.last_event()
    }

    fn is_over(&self) -> bool {
        self.is_finished()
    }

    fn step(&mut self, direction: Direction) -> bool {
        if direction == Forward { self.next() } else { self.back() }.is_some()
    }

    fn marks(&self, display: DisplayOptions) -> Vec<Mark> {
        let mut marks = if display.has_hints { remaining_squares(self) } else { Vec::new() };
        let may_name_row = display.has_hints && self.domains().wiped_out().is_none() && !self.is_finished();
        if let Some(Event::Wipeout(row)) = self.last_event() {
            marks.push(Mark::WipedOut(Line::Row, Square::new(row, 0)));
        } else if may_name_row && let Some(row) = self.next_row() {
            marks.push(Mark::FocusLine(Line::Row, Square::new(row, 0)));
        }
        marks.extend(branch_of(self).marks());
        marks
    }

    /// The first to strike it out.
    fn culprit(&self, square: Square, _: Version) -> Option<Square> {
        let is_open = self.domains().open_rows().any(|row| row == square.row);
        self.queens().iter().copied().find(|queen| is_open && queen.attacks(square))
    }

    fn label(&self, display: DisplayOptions) -> StepKind {
        let label = branch_of(self).label();
        // Whether the search goes deeper is the very thing to ask a class.
        let is_exploring = display.has_hints && self.domains().wiped_out().is_none();
        if label == StepKind::ChooseAndExplore && !is_exploring { StepKind::Choose } else { label }
    }

    fn sentence(&self, display: DisplayOptions, notation: Notation) -> String {
        let size = self.size();
        let branch = branch_of(self);
        let name = |square| notation.square(square, size);
        let row_name = |row| notation.row(row, size);
        match self.last_event() {
            Some(Event::Place(queen)) if !display.has_hints => format!("A queen goes on {}.", name(queen)),
            Some(Event::Place(queen)) if branch.is_full() => format!(
                "The last queen goes on {}. No row is open, so the next call gets N, which is {size}.",
                name(queen)
            ),
            Some(Event::Place(queen)) => {
                let struck = match struck_out(self).len() {
                    0 => "nothing new".to_owned(),
                    squares => counted(squares, "square"),
                };
                format!("A queen goes on {} and strikes out {struck}.{}", name(queen), next_row(self, notation))
            }
            Some(Event::Wipeout(row)) => {
                format!(
                    "Row {} has no square left: its domain is empty, so the search goes no deeper here.",
                    row_name(row)
                )
            }
            Some(Event::Solution(_)) => branch.solution_sentence(),
            Some(Event::Remove(queen)) => {
                let below = self.domains().after(queen);
                match below.wiped_out() {
                    Some(row) if !branch.is_over => format!(
                        "The queen on {} wiped out row {}, so she comes off, and what she struck out comes back.",
                        name(queen),
                        row_name(row)
                    ),
                    _ => branch.removal_sentence(queen, below.next_row(self.order()), notation),
                }
            }
            _ => format!("Every row has all its squares, so the search begins at the top, in row {}.", row_name(0)),
        }
    }

    fn counts(&self, _: Version) -> [(u128, &'static str); 4] {
        let counters = self.counters();
        [
            (counters.placed, "Queens placed"),
            (counters.wipeouts, "Wipe-outs"),
            (counters.backtracks, "Backtracks"),
            (counters.solutions, "Solutions"),
        ]
    }

    fn program(&self, _: Version, language: Language) -> Program {
        let sources = if self.order() == RowOrder::FromTheTop { sources!("forward") } else { sources!("fewest") };
        Program::new(sources, language, self.size())
    }

    fn lit_lines(&self, display: DisplayOptions) -> &'static [&'static str] {
        match self.label(display) {
            StepKind::ChooseAndExplore => &["choose", "strike", "next", "explore"],
            StepKind::Choose => &["choose", "strike"],
            StepKind::Wipeout => &["wipe-out"],
            label => branch::lit_lines(label),
        }
    }

    fn failed_test(&self, display: DisplayOptions) -> &'static [&'static str] {
        match self.label(display) {
            StepKind::Wipeout => &["wipedOut(rest)", "wiped_out(rest)", "wiped_out(queens, &rest)"],
            _ => &[],
        }
    }

    fn variables(&self, _: DisplayOptions) -> Vec<Variable> {
        let size = self.size();
        let branch = branch_of(self);
        let square = branch.square();
        let mut queens = vec![OPEN; size as usize];
        for queen in self.queens() {
            queens[queen.row as usize] = queen.column.into();
        }
        let given = self.domains_after(branch.calls().len() - 1);
        let free = square.map(|square| ones(given.columns(square.row)).collect());
        let is_exploring = branch.label() == StepKind::ChooseAndExplore && self.domains().wiped_out().is_none();
        vec![
            Variable::list("queens", Some(queens), size, OPEN),
            Variable::number("row", Some(branch.row()), size),
            Variable::number("col", square.map(|square| square.column), size),
            Variable::list("free[row]", free, size, size - 1).hint(),
            Variable::number("next", is_exploring.then(|| branch.next_row()), size).hint(),
        ]
    }

    fn branch(&self) -> Option<Branch> {
        Some(branch_of(self))
    }

    fn skip_subtree(&mut self, task: &Task) -> Result<(), Stopped> {
        if self.queens().is_empty() {
            self.next();
        }
        let depth = self.queens().len();
        walk(self, Forward, task, |search| search.queens().len() < depth)
    }

    fn go_to_node(&mut self, path: &[u8], task: &Task) -> Result<(), Stopped> {
        if !is_reachable(self, path) {
            return Ok(());
        }
        let direction = if compare(self, path).is_lt() { Forward } else { Backward };
        walk(self, direction, task, |search| compare(search, path).is_eq())
    }
}

/// The squares that the newest queen took from the open rows, while she is news.
fn struck_out(search: &ForwardSearch) -> Vec<Square> {
    if !matches!(search.last_event(), Some(Event::Place(_) | Event::Wipeout(_))) {
        return Vec::new();
    }
    let before = search.domains_after(search.queens().len() - 1);
    let after = search.domains();
    let in_row = |row| ones(before.columns(row) & !after.columns(row)).map(move |column| Square::new(row, column));
    after.open_rows().flat_map(in_row).collect()
}

/// Shades what the open rows have lost, which leaves their remaining squares bare.
fn remaining_squares(search: &ForwardSearch) -> Vec<Mark> {
    let struck_out = struck_out(search);
    let mut marks = vec![Mark::Shading];
    for row in search.domains().open_rows() {
        let columns = search.domains().columns(row);
        for column in ones(low_bits(search.size()) & !columns) {
            let square = Square::new(row, column);
            marks.push(if struck_out.contains(&square) { Mark::StruckOut(square) } else { Mark::Attacked(square) });
        }
        if search.order() == RowOrder::FewestSquares {
            marks.push(Mark::RowCount(row, columns.count_ones()));
        }
    }
    marks
}

/// A sentence to add, on which row is next and why, unless a wipe-out comes first.
fn next_row(search: &ForwardSearch, notation: Notation) -> String {
    let domains = search.domains();
    let (Some(row), None) = (search.next_row(), domains.wiped_out()) else { return String::new() };
    let name = notation.row(row, search.size());
    let left = domains.columns(row).count_ones();
    let equals = domains.open_rows().filter(|&other| domains.columns(other).count_ones() == left).count();
    if search.order() == RowOrder::FromTheTop || domains.open_rows().count() == 1 {
        format!(" The next call takes row {name}, with {} left.", counted(left, "square"))
    } else if equals == 1 {
        format!(" The next call takes row {name}, which has the fewest left: {left}.")
    } else {
        format!(" The next call takes row {name}, the topmost of the rows with the fewest left: {left}.")
    }
}

/// Whether the search ever places queens in these columns, one for each call.
fn is_reachable(search: &ForwardSearch, path: &[u8]) -> bool {
    let mut domains = Domains::new(search.size());
    for &column in path {
        let (Some(row), None) = (domains.next_row(search.order()), domains.wiped_out()) else { return false };
        if !ones(domains.columns(row)).any(|open| open == u32::from(column)) {
            return false;
        }
        domains = domains.after(Square::new(row, column.into()));
    }
    true
}

/// Whether this moment comes before or after the step that places the last queen of `path`.
fn compare(search: &ForwardSearch, path: &[u8]) -> Ordering {
    // A node's later steps sort after everything below it.
    let (removed, is_later) = match search.last_event() {
        Some(Event::Remove(queen)) => (Some(queen), true),
        Some(Event::Wipeout(_) | Event::Solution(_)) => (None, true),
        _ => (None, false),
    };
    let columns = search.queens().iter().chain(&removed).map(|queen| queen.column as u8);
    columns.chain(is_later.then_some(u8::MAX)).cmp(path.iter().copied())
}
