//! What the local searches have and say alike.

use super::{Setup, StepKind};
use crate::app::tabs::learn::code::{Language, Program, Variable};
use crate::backtrack::Direction;
use crate::methods::{Event, LocalSearch, Rule};
use crate::scene::Mark;
use crate::words::counted;

/// What follows the news of being stuck, which must not be taken for "no solution".
pub(super) const NO_PROOF: &str = "Only this run has failed.";

/// A local search, with what it started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Local {
    pub setup: Setup,
    pub search: LocalSearch,
}

impl Local {
    pub(super) fn new(setup: &Setup, rule: Rule) -> Self {
        let search = LocalSearch::new(&setup.board(), rule, setup.seed).expect("the setup has been checked");
        Self { setup: setup.clone(), search }
    }

    pub fn columns(&self) -> Vec<u8> {
        self.search.queens().map(|queen| queen.column as u8).collect()
    }

    pub(super) fn step(&mut self, direction: Direction) -> bool {
        if direction == Direction::Forward { self.search.next() } else { self.search.back() }.is_some()
    }

    /// Those of a move, and of a solution.
    pub(super) fn marks(&self) -> Vec<Mark> {
        match self.search.last_event() {
            Some(Event::Move { from, to, .. }) if from != to => vec![Mark::Move(from, to)],
            Some(Event::Solution(_)) => self.search.queens().map(Mark::Placed).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn label(&self) -> StepKind {
        match self.search.last_event() {
            Some(Event::Move { .. }) => StepKind::Move,
            Some(Event::Stuck(_)) => StepKind::Stuck,
            Some(Event::Restart) => StepKind::Restart,
            Some(Event::Solution(_)) => StepKind::Solution,
            _ => StepKind::Start,
        }
    }

    /// "17 attacking pairs".
    pub(super) fn pairs(&self) -> String {
        match self.search.pairs() {
            0 => "no attacking pair".to_owned(),
            pairs => counted(pairs, "attacking pair"),
        }
    }

    pub(super) fn start_sentence(&self) -> String {
        format!("Each row starts with a queen, and they make {}.", self.pairs())
    }

    pub(super) fn solution_sentence(&self) -> String {
        format!("No queen attacks another: this is a solution, after {}.", counted(self.search.moves(), "move"))
    }

    /// The program, set to take this very run.
    pub(super) fn program(&self, sources: [&str; 3], language: Language) -> Program {
        Program::new(sources, language, self.setup.size)
            .with("SEED", self.setup.seed)
            .with_list("START", &self.setup.start)
    }

    pub(super) fn queens_variable(&self) -> Variable {
        Variable::list("queens", Some(self.columns()), self.setup.size, self.setup.size - 1)
    }
}
