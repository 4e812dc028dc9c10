//! Min-conflicts. Each move is two steps, so that a class can see the queen's row before she moves.

use super::local::NO_PROOF;
use super::{DisplayOptions, Lesson, Local, Setup, StepKind, Version};
use crate::app::tabs::learn::code::{Language, Program, Variable, sources};
use crate::backtrack::Direction::{self, Backward, Forward};
use crate::board::{Line, Notation, Square};
use crate::methods::{Event, Method, Rule};
use crate::scene::Mark;
use crate::words::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MinConflicts {
    local: Local,
    /// The queen of the next move, between the two steps.
    picked: Option<Square>,
}

impl MinConflicts {
    pub fn new(setup: &Setup) -> Self {
        Self { local: Local::new(setup, Rule::MinConflicts), picked: None }
    }

    /// The queen who is picked, or who has just moved.
    fn queen(&self) -> Option<Square> {
        match self.event() {
            Some(Event::Move { to, .. }) => Some(to),
            _ => self.picked,
        }
    }

    /// The attackers of each square in `row`. Its own queen is none of them, so her move changes nothing here.
    fn attackers(&self, row: u32) -> Vec<u32> {
        let counted = self.local.search.line_counts();
        (0..self.size()).map(|column| counted.attackers(Square::new(row, column))).collect()
    }

    fn attackers_of(&self, square: Square) -> String {
        match self.local.search.line_counts().attackers(square) {
            0 => "no attacker".to_owned(),
            attackers => counted(attackers, "attacker"),
        }
    }
}

/// The queen who moves in `event`, where she stood before.
fn mover(event: Option<Event>) -> Option<Square> {
    if let Some(Event::Move { from, .. }) = event { Some(from) } else { None }
}

impl Lesson for MinConflicts {
    fn method(&self) -> Method {
        Method::MinConflicts
    }

    fn size(&self) -> u32 {
        self.local.setup.size
    }

    fn steps(&self) -> u128 {
        let search = &self.local.search;
        search.steps() as u128 + u128::from(search.moves()) + u128::from(self.picked.is_some())
    }

    fn event(&self) -> Option<Event> {
        if self.picked.is_some() { None } else { self.local.search.last_event() }
    }

    fn is_over(&self) -> bool {
        self.local.search.is_finished()
    }

    fn step(&mut self, direction: Direction) -> bool {
        let was_picked = self.picked.take().is_some();
        match (direction, was_picked) {
            (Forward, true) => self.local.step(Forward),
            (Forward, false) => {
                self.picked = mover(self.local.search.next_event());
                self.picked.is_some() || self.local.step(Forward)
            }
            (Backward, true) => true,
            (Backward, false) => {
                self.picked = mover(self.local.search.last_event());
                self.local.step(Backward)
            }
        }
    }

    fn marks(&self, display: DisplayOptions) -> Vec<Mark> {
        let mut marks = if self.picked.is_some() { Vec::new() } else { self.local.marks() };
        let Some(queen) = self.queen() else { return marks };
        marks.extend([Mark::FocusLine(Line::Row, queen), Mark::Focus(queen)]);
        if display.has_hints || self.picked.is_none() {
            let squares = (0..).map(|column| Square::new(queen.row, column));
            marks.extend(squares.zip(self.attackers(queen.row)).map(|(square, count)| Mark::Number(square, count)));
        }
        if display.has_hints && self.picked.is_some() {
            marks.extend(self.local.search.line_counts().safest_in(queen.row).into_iter().map(Mark::Best));
        }
        marks
    }

    fn label(&self, _: DisplayOptions) -> StepKind {
        if self.picked.is_some() { StepKind::Pick } else { self.local.label() }
    }

    fn sentence(&self, display: DisplayOptions, notation: Notation) -> String {
        let name = |square| notation.square(square, self.size());
        let pairs = self.local.pairs();
        if let Some(queen) = self.picked {
            let picked = format!("Of the attacked queens, the one on {} is picked at random.", name(queen));
            return if display.has_hints {
                picked + " Her row shows how many queens attack each square."
            } else {
                picked
            };
        }
        match self.event() {
            Some(Event::Move { from, to, .. }) if from == to => format!(
                "The queen stays on {}, where she has {}: no square of her row has fewer. Still {pairs}.",
                name(to),
                self.attackers_of(to)
            ),
            Some(Event::Move { from, to, .. }) => format!(
                "The queen on {} moves to {}, where she has {}. The board now has {pairs}.",
                name(from),
                name(to),
                self.attackers_of(to)
            ),
            Some(Event::Stuck(_)) => {
                format!("After {} moves this run is stuck, with {pairs}. {NO_PROOF}", grouped(Rule::MAX_MOVES))
            }
            Some(Event::Solution(_)) => self.local.solution_sentence(),
            _ => self.local.start_sentence(),
        }
    }

    fn counts(&self, _: Version) -> [(u128, &'static str); 4] {
        let search = &self.local.search;
        [
            (search.pairs().into(), "Attacking pairs"),
            (search.line_counts().attacked_queens().len() as u128, "Attacked queens"),
            (search.moves().into(), "Moves"),
            ((Rule::MAX_MOVES - search.moves()).into(), "Moves left"),
        ]
    }

    fn program(&self, _: Version, language: Language) -> Program {
        self.local.program(sources!("conflicts"), language).with("LIMIT", Rule::MAX_MOVES)
    }

    fn lit_lines(&self, display: DisplayOptions) -> &'static [&'static str] {
        match self.label(display) {
            StepKind::Pick => &["pick", "count"],
            StepKind::Move => &["move"],
            StepKind::Stuck => &["stuck"],
            StepKind::Solution => &["solution"],
            _ => &[],
        }
    }

    fn variables(&self, _: DisplayOptions) -> Vec<Variable> {
        let size = self.size();
        let row = self.queen().map(|queen| queen.row);
        let column = if self.picked.is_some() { None } else { self.queen().map(|queen| queen.column) };
        let counts = Variable::list("counts", row.map(|row| self.attackers(row)), size, size - 1);
        vec![
            Variable::number("moves", Some(self.local.search.moves()), Rule::MAX_MOVES),
            Variable::number("row", row, size),
            Variable::number("col", column, size),
            Variable { is_hint: self.picked.is_some(), ..counts },
            self.local.queens_variable(),
        ]
    }

    fn local(&self) -> Option<&Local> {
        Some(&self.local)
    }
}
