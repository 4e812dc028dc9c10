//! Where a complete method is in its tree, and what all of them say and show alike.

use super::{Question, StepKind};
use crate::app::tabs::learn::code::Program;
use crate::board::{Board, Notation, Square};
use crate::methods::forward::Domains;
use crate::methods::{Event, RowOrder};
use crate::scene::Mark;
use crate::words::{counted, grouped};

/// The way from the root of the search tree to a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub size: u32,
    pub order: RowOrder,
    /// Whether the method backs up as soon as any row has no square left.
    pub checks_forward: bool,
    /// In the order in which they were placed.
    pub queens: Vec<Square>,
    pub event: Option<Event>,
    /// The square whose test is under way, in place of an event.
    pub tested: Option<Square>,
    pub solutions: u128,
    pub is_over: bool,
}

impl Branch {
    /// With a `question`, the program has come to the test of the next step.
    pub fn at(self, question: Option<Question>) -> Self {
        match question {
            Some(question) => Self { event: None, tested: Some(question.square()), ..self },
            None => self,
        }
    }

    /// The squares down to the node of the tree that the latest step is about.
    pub fn node(&self) -> Vec<Square> {
        let mut node = self.queens.clone();
        if let Some(Event::Reject(square) | Event::Remove(square)) = self.event {
            node.push(square);
        }
        node.extend(self.tested);
        node
    }

    /// The row of each call of `solve` that has not returned, outermost first. The last took the latest step.
    pub fn calls(&self) -> Vec<u32> {
        let mut rows: Vec<u32> = self.node().iter().map(|square| square.row).collect();
        if self.square().is_none() {
            rows.push(self.next_row());
        }
        rows
    }

    /// That of the call which took the latest step.
    pub fn row(&self) -> u32 {
        self.square().map_or_else(|| self.next_row(), |square| square.row)
    }

    /// That of a call below all the queens. On a full board it is the size.
    pub fn next_row(&self) -> u32 {
        Domains::with(self.size, &self.queens).next_row(self.order).unwrap_or(self.size)
    }

    /// Where the loop of the innermost call is, once it has come to it.
    pub fn square(&self) -> Option<Square> {
        match self.event {
            None | Some(Event::Solution(_)) => self.tested,
            Some(_) => self.node().pop(),
        }
    }

    pub fn board(&self) -> Board {
        Board::with_queens(self.size, self.queens.iter().copied()).expect("the search stays on the board")
    }

    /// Whether the latest step filled the board.
    pub fn is_full(&self) -> bool {
        self.queens.len() == self.size as usize
    }

    pub fn label(&self) -> StepKind {
        match self.event {
            Some(Event::Place(_)) => StepKind::ChooseAndExplore,
            Some(Event::Reject(_)) => StepKind::Reject,
            Some(Event::Wipeout(_)) => StepKind::Wipeout,
            Some(Event::Remove(_)) => StepKind::Unchoose,
            Some(Event::Solution(_)) => StepKind::Solution,
            _ if self.tested.is_some() => StepKind::Question,
            _ => StepKind::Start,
        }
    }

    /// Those of a queen who has come or gone, and of a solution.
    pub fn marks(&self) -> Vec<Mark> {
        match self.event {
            Some(Event::Place(square)) => vec![Mark::Placed(square)],
            Some(Event::Solution(_)) => self.queens.iter().copied().map(Mark::Placed).collect(),
            Some(Event::Remove(square)) => vec![Mark::TakenBack(square), Mark::Ghost(square)],
            _ => Vec::new(),
        }
    }

    pub fn solution_sentence(&self) -> String {
        format!("Every row has a queen: this is solution {}.", grouped(self.solutions))
    }

    /// For a `queen` who comes off once the call below her has returned. That call had `row_below`, or a full board.
    pub fn removal_sentence(&self, queen: Square, row_below: Option<u32>, notation: Notation) -> String {
        let size = self.size;
        let had_choices = row_below.is_some_and(|row| Domains::with(size, &self.queens).after(queen).columns(row) != 0);
        let queen = notation.square(queen, size);
        if self.is_over {
            let found = match self.solutions {
                0 => "no solution".to_owned(),
                solutions => counted(solutions, "solution"),
            };
            format!("The last queen comes off, and the search is over: {size}×{size} has {found}.")
        } else if let Some(row) = row_below {
            let name = notation.row(row, size);
            if had_choices {
                format!("With the queen on {queen}, every choice for row {name} has been tried, so she comes off.")
            } else {
                format!("With the queen on {queen}, row {name} had no safe square, so she comes off.")
            }
        } else {
            format!("The solution is counted, so the queen on {queen} comes off.")
        }
    }
}

/// The lines that a step with this label runs, as far as all complete methods agree.
pub fn lit_lines(label: StepKind) -> &'static [&'static str] {
    match label {
        StepKind::ChooseAndExplore => &["choose", "explore"],
        StepKind::Question => &[Program::TEST],
        StepKind::Reject => &["reject"],
        StepKind::Unchoose => &["unchoose"],
        StepKind::Solution => &["solution"],
        _ => &[],
    }
}
