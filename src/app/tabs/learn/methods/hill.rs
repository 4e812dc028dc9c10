//! Hill climbing. A step is a move and the look that follows it, so the board always has the numbers for the next.

use super::local::NO_PROOF;
use super::{DisplayOptions, Lesson, Local, Setup, StepKind, Version};
use crate::app::tabs::learn::code::{Language, Program, Variable, sources};
use crate::backtrack::Direction;
use crate::board::{Notation, Square};
use crate::methods::{Event, Method, Rule};
use crate::scene::Mark;

/// The sideways moves in a row with which the textbook has its 94%.
const SIDEWAYS: u32 = 100;
/// On 8×8, all of these fail once in millions of runs.
const RESTARTS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hill(Local);

/// The sideways moves in a row that a setup allows.
fn sideways(setup: &Setup) -> u32 {
    if setup.moves_sideways { SIDEWAYS } else { 0 }
}

fn restarts(setup: &Setup) -> u32 {
    if setup.restarts { RESTARTS } else { 0 }
}

fn rule(setup: &Setup) -> Rule {
    Rule::HillClimbing { sideways: sideways(setup), restarts: restarts(setup) }
}

impl Hill {
    pub fn new(setup: &Setup) -> Self {
        Self(Local::new(setup, rule(setup)))
    }

    /// Keeps the run as far as it stays the same.
    pub fn change_options(&mut self, change: impl FnOnce(&mut Setup)) {
        change(&mut self.0.setup);
        self.0.search.change_rule(rule(&self.0.setup));
    }

    /// The fewest pairs after a move, and the moves that leave so few. 1×1 has no move.
    fn best(&self) -> (u32, Vec<Square>) {
        let counted = self.0.search.line_counts();
        let moves = counted.best_moves();
        (moves.first().map_or(0, |&square| counted.pairs_after(square)), moves)
    }

    /// A sentence to add, on the next move.
    fn outlook(&self) -> String {
        let pairs = self.0.search.pairs();
        let (best, moves) = self.best();
        if pairs == 0 {
            String::new()
        } else if best > pairs {
            " Any next move would make more.".to_owned()
        } else if best == pairs {
            " No next move would leave fewer.".to_owned()
        } else if moves.len() == 1 {
            format!(" The next move will leave {best}.")
        } else {
            format!(" The next move, one of {} that tie, will leave {best}.", moves.len())
        }
    }

    fn stuck_sentence(&self) -> String {
        let pairs = self.0.pairs();
        let place = if self.0.search.sideways() == SIDEWAYS {
            format!("After {SIDEWAYS} sideways moves the climb is stuck on a plateau, with {pairs}.")
        } else if self.best().0 == self.0.search.pairs() {
            format!("The best moves would still leave {pairs}, so the climb is stuck on a plateau.")
        } else {
            format!("Every move makes more than {pairs}, so the climb is stuck in a local minimum.")
        };
        format!("{place} {NO_PROOF}")
    }
}

impl Lesson for Hill {
    fn method(&self) -> Method {
        Method::HillClimbing
    }

    fn size(&self) -> u32 {
        self.0.setup.size
    }

    fn steps(&self) -> u128 {
        self.0.search.steps() as u128
    }

    fn event(&self) -> Option<Event> {
        self.0.search.last_event()
    }

    fn is_over(&self) -> bool {
        self.0.search.is_finished()
    }

    fn step(&mut self, direction: Direction) -> bool {
        self.0.step(direction)
    }

    fn marks(&self, display: DisplayOptions) -> Vec<Mark> {
        let mut marks = self.0.marks();
        let pairs = self.0.search.pairs();
        if !display.has_hints || pairs == 0 {
            return marks;
        }
        let counted = self.0.search.line_counts();
        let board = self.board();
        let empty = Square::all(self.size()).filter(|&square| !board.has_queen(square));
        marks.extend(empty.map(|square| Mark::Number(square, counted.pairs_after(square))));
        let (best, moves) = self.best();
        // Moves that the climb would never take are not marked.
        if best < pairs || (best == pairs && self.0.setup.moves_sideways) {
            marks.extend(moves.into_iter().map(Mark::Best));
        }
        marks
    }

    fn label(&self, _: DisplayOptions) -> StepKind {
        let label = self.0.label();
        if label == StepKind::Move && self.0.search.sideways() > 0 { StepKind::Sideways } else { label }
    }

    fn sentence(&self, display: DisplayOptions, notation: Notation) -> String {
        let name = |square| notation.square(square, self.size());
        let outlook = if display.has_hints { self.outlook() } else { String::new() };
        let pairs = self.0.pairs();
        match self.event() {
            Some(Event::Move { from, to, .. }) if self.0.search.sideways() > 0 => {
                format!("The queen on {} moves to {}: still {pairs}.{outlook}", name(from), name(to))
            }
            Some(Event::Move { from, to, .. }) => {
                format!("The queen on {} moves to {}, which leaves {pairs}.{outlook}", name(from), name(to))
            }
            Some(Event::Stuck(_)) => self.stuck_sentence(),
            Some(Event::Restart) => format!("The climb starts again from a random board, with {pairs}.{outlook}"),
            Some(Event::Solution(_)) => self.0.solution_sentence(),
            _ if outlook.is_empty() => self.0.start_sentence(),
            _ => format!(
                "The queens make {pairs}. Each square shows how many there would be with its row's queen on it."
            ),
        }
    }

    fn counts(&self, _: Version) -> [(u128, &'static str); 4] {
        let search = &self.0.search;
        [
            (search.pairs().into(), "Attacking pairs"),
            (search.moves().into(), "Moves"),
            (search.sideways().into(), "Sideways"),
            (search.restarts().into(), "Restarts"),
        ]
    }

    fn program(&self, _: Version, language: Language) -> Program {
        let setup = &self.0.setup;
        self.0.program(sources!("hill"), language).with("LIMIT", sideways(setup)).with("RESTARTS", restarts(setup))
    }

    fn lit_lines(&self, display: DisplayOptions) -> &'static [&'static str] {
        match self.label(display) {
            StepKind::Move => &["move", "look"],
            StepKind::Sideways => &["sideways", "move", "look"],
            StepKind::Restart => &["restart", "look"],
            StepKind::Stuck => &["stuck"],
            StepKind::Solution => &["solution"],
            _ => &["look"],
        }
    }

    fn variables(&self, _: DisplayOptions) -> Vec<Variable> {
        let most_pairs = self.size() * (self.size() - 1) / 2;
        vec![
            self.0.queens_variable(),
            Variable::number("now", Some(self.0.search.pairs()), most_pairs),
            Variable::number("best", Some(self.best().0), most_pairs).hint(),
            Variable::number("sideways", Some(self.0.search.sideways()), SIDEWAYS),
            Variable::number("LIMIT", Some(sideways(&self.0.setup)), SIDEWAYS),
        ]
    }

    fn local(&self) -> Option<&Local> {
        Some(&self.0)
    }
}
