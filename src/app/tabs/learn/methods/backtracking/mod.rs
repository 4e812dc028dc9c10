//! Backtracking, in three versions.

mod version;

use version::Clash;
pub use version::Version;

use super::{Branch, DisplayOptions, Lesson, Question, StepKind, branch};
use crate::app::tabs::learn::code::{Language, Program, Variable};
use crate::app::tabs::marks::attacked;
use crate::backtrack::Direction;
use crate::board::{Line, Notation, Square};
use crate::methods::{Event, Method, RowOrder};
use crate::scene::Mark;
use crate::task::{Stopped, Task};
use crate::trace::{Step, Trace};

fn branch_of(trace: &Trace) -> Branch {
    Branch {
        size: trace.size(),
        order: RowOrder::FromTheTop,
        checks_forward: false,
        queens: trace.queen_squares().collect(),
        event: trace.event(),
        tested: None,
        solutions: trace.counters().solutions,
        is_over: trace.is_finished(),
    }
}

impl Lesson for Trace {
    fn method(&self) -> Method {
        Method::Backtracking
    }

    fn size(&self) -> u32 {
        self.size()
    }

    fn steps(&self) -> u128 {
        self.counters().steps()
    }

    fn steps_of(&self, version: Version) -> u128 {
        let counters = self.counters();
        let rejections = counters.tried.saturating_sub(counters.placed);
        self.steps() - if version == Version::Masks { rejections } else { 0 }
    }

    fn event(&self) -> Option<Event> {
        self.last_step().map(Event::from)
    }

    fn is_over(&self) -> bool {
        self.is_finished()
    }

    fn step(&mut self, direction: Direction) -> bool {
        if direction == Direction::Forward { self.next() } else { self.back() }.is_some()
    }

    fn marks(&self, display: DisplayOptions) -> Vec<Mark> {
        let branch = branch_of(self).at(display.question);
        if let Some(Question::IsSafe(square)) = display.question {
            return vec![Mark::Focus(square), Mark::Ghost(square)];
        }
        let row = branch.row();
        let mut marks = if display.has_hints { shading(&branch) } else { Vec::new() };
        if row < branch.size && !branch.is_over {
            marks.push(Mark::FocusLine(Line::Row, Square::new(row, 0)));
        }
        if let Some(Event::Reject(square)) = branch.event {
            marks.push(Mark::Rejected(square));
            marks.extend(self.culprit(square, display.version).map(|queen| Mark::Attack(queen, square)));
        }
        marks.extend(branch.marks());
        marks
    }

    fn culprit(&self, square: Square, version: Version) -> Option<Square> {
        let branch = branch_of(self);
        let above: Vec<Square> = self.queen_squares().filter(|queen| queen.row < square.row).collect();
        if square.row >= branch.row() { version.culprit(&above, square) } else { None }
    }

    fn label(&self, display: DisplayOptions) -> StepKind {
        branch_of(self).at(display.question).label()
    }

    fn sentence(&self, display: DisplayOptions, notation: Notation) -> String {
        let size = self.size();
        let branch = branch_of(self);
        let name = |square| notation.square(square, size);
        match display.question {
            Some(Question::IsSafe(square)) => return format!("Is {} safe?", name(square)),
            Some(Question::WhichSquare(square)) => {
                return format!("Which square of row {} is tried next?", notation.row(square.row, size));
            }
            None => {}
        }
        match self.last_step() {
            None => format!("The search begins in row {}, and tries its squares from the left.", notation.row(0, size)),
            Some(Step::Place(queen)) if display.version == Version::Masks && !branch.is_full() => format!(
                "The lowest bit in the mask free stands for {}. A queen goes there, and the search calls itself for row {}.",
                name(queen),
                notation.row(queen.row + 1, size)
            ),
            Some(Step::Place(queen)) if branch.is_full() => {
                format!("{} is safe, so the last queen goes there, and the search calls itself once more.", name(queen))
            }
            Some(Step::Place(queen)) if display.version == Version::Arrays => format!(
                "{} is safe, so a queen goes there. Her three cells turn true, and the search calls itself for row {}.",
                name(queen),
                notation.row(queen.row + 1, size)
            ),
            Some(Step::Place(queen)) => format!(
                "{} is safe, so a queen goes there, and the search calls itself for row {}.",
                name(queen),
                notation.row(queen.row + 1, size)
            ),
            Some(Step::Reject(_)) => rejection(&branch, display.version, notation),
            Some(Step::Solution(_)) => branch.solution_sentence(),
            Some(Step::Remove(queen)) => {
                branch.removal_sentence(queen, Some(queen.row + 1).filter(|&row| row < size), notation)
            }
        }
    }

    fn counts(&self, version: Version) -> [(u128, &'static str); 4] {
        let counters = self.counters();
        // With bitmasks, only safe squares are ever tried.
        let tried = if version == Version::Masks { counters.placed } else { counters.tried };
        [
            (tried, "Squares tried"),
            (counters.placed, "Queens placed"),
            (counters.backtracks, "Backtracks"),
            (counters.solutions, "Solutions"),
        ]
    }

    fn program(&self, version: Version, language: Language) -> Program {
        Program::new(version.sources(), language, self.size())
    }

    fn lit_lines(&self, display: DisplayOptions) -> &'static [&'static str] {
        match (display.version, self.label(display)) {
            (Version::Scan, StepKind::ChooseAndExplore) => &["safe", "choose", "explore"],
            (Version::Scan, StepKind::Reject) => &["clash", "reject"],
            (_, label) => branch::lit_lines(label),
        }
    }

    fn failed_test(&self, display: DisplayOptions) -> &'static [&'static str] {
        match (display.version, display.version.clash(&branch_of(self).at(display.question)).map(|clash| clash.line)) {
            (Version::Masks, _) | (_, None) => &[],
            (Version::Scan, Some(Line::Column)) => &["gap == 0"],
            (Version::Scan, Some(_)) => &["gap == row - r", "gap == row.abs_diff(r)"],
            (Version::Arrays, Some(Line::Column)) => &["cols[c]"],
            (Version::Arrays, Some(Line::Diagonal)) => &["diag[d]"],
            (Version::Arrays, Some(_)) => &["anti[a]"],
        }
    }

    fn variables(&self, display: DisplayOptions) -> Vec<Variable> {
        display.version.variables(&branch_of(self).at(display.question))
    }

    fn branch(&self) -> Option<Branch> {
        Some(branch_of(self))
    }

    fn skip_subtree(&mut self, task: &Task) -> Result<(), Stopped> {
        self.step_over(task)
    }

    fn go_to_node(&mut self, path: &[u8], task: &Task) -> Result<(), Stopped> {
        self.go_to(path, task).map(drop)
    }

    fn go_to_moment(&mut self, steps: u128, task: &Task) -> Result<(), Stopped> {
        self.go_to_step(steps, task)
    }
}

/// The attacked squares from the framed row down. That row shows what its call was given, even once it has a queen.
fn shading(branch: &Branch) -> Vec<Mark> {
    let row = branch.row();
    let mut marks = attacked(&branch.board(), row + 1);
    let callers = &branch.queens[..row as usize];
    let squares = (0..branch.size).map(|column| Square::new(row, column));
    let is_attacked = |square: &Square| row < branch.size && callers.iter().any(|queen| queen.attacks(*square));
    marks.extend(squares.filter(is_attacked).map(Mark::Attacked));
    marks
}

/// Blames the queen and the line at which the code stops.
fn rejection(branch: &Branch, version: Version, notation: Notation) -> String {
    let size = branch.size;
    let Clash { square, queen, line } = version.clash(branch).expect("a rejected square is attacked");
    let (_, array) = Version::LINES.into_iter().find(|&(other, _)| other == line).expect("she stands in another row");
    let relation = match line {
        Line::Column => "in the same column as",
        Line::AntiDiagonal if version != Version::Scan => "on an anti-diagonal with",
        _ => "on a diagonal with",
    };
    let in_code = match version {
        Version::Scan => String::new(),
        Version::Arrays => format!(", so {array}[{}] is true", line.index(square, size)),
        Version::Masks => format!(". The mask {array} rules it out, so it is never tried"),
    };
    format!("{} is {relation} the queen on {}{in_code}.", notation.square(square, size), notation.square(queen, size))
}
