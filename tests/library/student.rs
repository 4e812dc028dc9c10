//! The textbook program, with a choice of the mistakes that students make.

use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    StopsAtFirst,
    BaseCaseEarly,
    AbsoluteDiagonal,
    NoUnchoose,
    NoAntiDiagonal,
    SkipsFirstColumn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Place(usize, usize),
    Reject(usize, usize),
    Remove(usize, usize),
    /// The column of each row's queen so far.
    Found(Vec<usize>),
}

struct Program {
    size: usize,
    bug: Bug,
    queens: Vec<usize>,
    marks: HashSet<(&'static str, isize)>,
    events: Vec<Event>,
}

pub fn run(size: usize, bug: Bug) -> Vec<Event> {
    let mut program = Program { size, bug, queens: Vec::new(), marks: HashSet::new(), events: Vec::new() };
    program.solve(0);
    program.events
}

pub fn boards(size: usize, bug: Bug) -> Vec<Vec<usize>> {
    run(size, bug)
        .into_iter()
        .filter_map(|event| if let Event::Found(queens) = event { Some(queens) } else { None })
        .collect()
}

impl Program {
    fn marks_of(&self, row: isize, column: isize) -> Vec<(&'static str, isize)> {
        let difference = if self.bug == Bug::AbsoluteDiagonal { (row - column).abs() } else { row - column };
        let mut marks = vec![("column", column), ("diagonal", difference)];
        if self.bug != Bug::NoAntiDiagonal {
            marks.push(("anti-diagonal", row + column));
        }
        marks
    }

    /// Returns whether to stop.
    fn solve(&mut self, row: usize) -> bool {
        if row == self.size - usize::from(self.bug == Bug::BaseCaseEarly) {
            self.events.push(Event::Found(self.queens.clone()));
            return self.bug == Bug::StopsAtFirst;
        }
        for column in usize::from(self.bug == Bug::SkipsFirstColumn && row > 0)..self.size {
            let marks = self.marks_of(row as isize, column as isize);
            if marks.iter().any(|mark| self.marks.contains(mark)) {
                self.events.push(Event::Reject(row, column));
                continue;
            }
            self.marks.extend(&marks);
            self.queens.push(column);
            self.events.push(Event::Place(row, column));
            if self.solve(row + 1) {
                return true;
            }
            self.queens.pop();
            self.events.push(Event::Remove(row, column));
            if self.bug != Bug::NoUnchoose {
                self.marks.retain(|mark| !marks.contains(mark));
            }
        }
        false
    }
}
